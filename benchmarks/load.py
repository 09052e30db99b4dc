"""Many shoppers and staff at once on the local stack: in peace, then with a failing model and killed workers."""

import random
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import httpx
import psutil

from benchmarks.load_conversation import MUST_BE_NONE, Conversation, add_order
from imadoko.cli import staff
from imadoko.cli.local import run, stand_in
from imadoko.cli.local.converse_server import ConverseServer, Raw

# The emulator reads a whole table for each query of an index. With many more at once, two cores fall behind for good.
AT_ONCE = 7
CALM_SHARE = 0.15  # As many again, with no faults, to compare with.
KILL_SECONDS = 2
PROGRESS_SECONDS = 10
STAFF_ADDRESS = "load@shop.example"

SETTINGS = {
    "model": "stand-in",
    "requests_per_second": 1000,
    "tokens_per_day": 10**10,
    "tickets_per_shopper_per_day": 99,
}


def main(conversations: int = 2000, most_at_once: int = AT_ONCE) -> dict[str, Counter[str]]:
    numbers, figures = count(), {}
    with (
        tempfile.TemporaryDirectory() as logs,
        ConverseServer(stand_in.respond) as model,
        run.running(run.local_settings(SETTINGS), logs=Path(logs), model_url=model.url, say=_say) as stack,
    ):
        # The emulator starts every worker on this machine's cores, and many cold starts at once outlast any deadline.
        for at_once in range(1, most_at_once + 1, 3):
            _play(stack, f"Rising to {at_once} at a time", islice(numbers, 3 * at_once), at_once)
        figures["calm"] = _play(stack, "Calm", islice(numbers, round(conversations * CALM_SHARE)), most_at_once)

        chance = random.Random(1)
        failure = Raw(500, {"message": "A fault that the benchmark asked for."}, "InternalServerException")
        model.respond = lambda name, request: failure if chance.random() < 0.2 else stand_in.respond(name, request)
        done = threading.Event()
        with ThreadPoolExecutor(1) as pool:
            killed = pool.submit(kill_workers, stack, ["tool", "orchestrator", "approvals", "desk"], done)
            try:
                figures["faults"] = _play(stack, "With faults", islice(numbers, conversations), most_at_once)
            finally:
                done.set()
        figures["faults"].update(killed.result())
        stopping = time.monotonic()

    print("| | Calm | With faults |\n|---|---|---|")
    for name in sorted({*MUST_BE_NONE, *figures["calm"], *figures["faults"]}):
        print(f"| {name} | {figures['calm'][name]} | {figures['faults'][name]} |")
    print(f"\nThe stack stopped in {time.monotonic() - stopping:.1f} s.")
    for counts in figures.values():
        assert not any(counts[name] for name in MUST_BE_NONE), counts
    return figures


def _say(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


def _play(stack: run.LocalStack, title: str, numbers: Iterator[int], at_once: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    times: list[float] = []
    staff.add_with_password(stack, STAFF_ADDRESS)
    member = staff.find(stack, STAFF_ADDRESS)
    assert member
    with httpx.Client(base_url=stack.api_url, timeout=40, trust_env=False) as http, ThreadPoolExecutor(at_once) as pool:

        def play(number: int) -> Conversation:
            add_order(number)
            return Conversation(stack, http, number, member).play()

        playing, said_at = [pool.submit(play, number) for number in numbers], 0.0
        for finished, each in enumerate(playing, 1):
            counts.update(each.result().counts)
            times += each.result().ms
            if time.monotonic() > said_at + PROGRESS_SECONDS or finished == len(playing):
                _say(f"{title}: {finished:,} of {len(playing):,} conversations")
                said_at = time.monotonic()
    cuts = statistics.quantiles(times, n=20)
    counts.update({"conversations": len(playing), "p50 ms": round(cuts[9]), "p95 ms": round(cuts[18])})
    return counts


def kill_workers(stack: run.LocalStack, kinds: list[str], done: threading.Event) -> Counter[str]:
    """Of those that this run's own emulator started. Each kind has its turn, so a write can be cut off halfway."""
    chance, killed = random.Random(2), Counter[str]()
    emulator = stack.emulator.child.process.pid
    while not done.wait(KILL_SECONDS):
        kind = chance.choice(kinds)
        try:
            living = (each for each in psutil.Process(emulator).children(True) if each.status() != psutil.STATUS_ZOMBIE)
            workers = [each for each in living if f"-{kind}" in each.environ().get("AWS_LAMBDA_FUNCTION_NAME", "")]
            if workers:
                chance.choice([each for each in workers if each.status() == psutil.STATUS_RUNNING] or workers).kill()
                killed[f"{kind} workers killed"] += 1
        except psutil.Error:  # It ended by itself meanwhile.
            continue
    return killed
