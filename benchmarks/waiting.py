"""What a person waits for: a reply from the whole local stack when each model call takes 1 s, and the commands."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import DEVNULL

import httpx

from benchmarks import job, mock
from benchmarks.agents import Contender

IMADOKO = Path(sys.executable).with_name("imadoko")
HEAD_START_SECONDS = 5  # From opening the panel to sending the question.
COLD_ROUNDS = 3
STACKS = {
    "briefing": ["-c", "briefing=true"],
    "look_ahead": ["-c", "briefing=false", "-c", "look_ahead=true"],
    "neither": ["-c", "briefing=false"],
}


def main(rounds: int = 7) -> dict[str, float]:
    work = job.describe()
    samples: dict[str, list[float]] = defaultdict(list)
    samples["imadoko --help"] = [_seconds_for_help() for _ in range(rounds)]
    with mock.running(work, model_seconds=1) as url:
        for label, options in STACKS.items():
            with _dev("--model-url", url, *options):
                pass  # The first start synthesizes.
            for head_start in [0, HEAD_START_SECONDS] * COLD_ROUNDS:
                start = time.monotonic()
                with _client(url, options) as client:
                    samples["imadoko dev, ready with a token"].append(time.monotonic() - start)
                    samples[f"{label}, cold, {head_start} s head start"].append(_seconds_when_cold(client, head_start))
                    start = time.monotonic()
                samples["imadoko dev, stopped"].append(time.monotonic() - start)

        with ExitStack() as keep:
            clients = {label: keep.enter_context(_client(url, options)) for label, options in STACKS.items()}
            bare = keep.enter_context(Contender("bare", [sys.executable]).running(work, url))
            bare()
            for client in clients.values():
                _seconds_to_ask(client)
            for _ in range(rounds):
                samples["bare"].append(bare("warm", 1)["wall_ms"] / 1000)
                for label, client in clients.items():
                    samples[f"{label}, warm"].append(_seconds_to_ask(client))
    figures = {label: statistics.median(values) for label, values in sorted(samples.items())}

    print("| | Seconds | Against bare |\n|---|---|---|")
    for label, seconds in figures.items():
        ratio = "" if label.startswith("imadoko") else f"{seconds / figures['bare']:.3f}×"
        print(f"| {label} | {seconds:.2f} | {ratio} |")
    return figures


def _seconds_when_cold(client: httpx.Client, head_start: float) -> float:
    """The question goes when the head start is over, whether or not the panel has its orders by then."""
    with ThreadPoolExecutor(1) as pool:
        opened = pool.submit(_open_the_panel, client) if head_start else None
        time.sleep(head_start)
        seconds = _seconds_to_ask(client)
        assert opened is None or opened.result()
    return seconds


def _open_the_panel(client: httpx.Client) -> bool:
    """What the widget sends as it opens: the browser's preflight, and the request for the shopper's orders."""
    client.options("/v1/orders")
    return client.get("/v1/orders").is_success


def _seconds_for_help() -> float:
    start = time.monotonic()
    subprocess.run([IMADOKO, "--help"], check=True, capture_output=True)
    return time.monotonic() - start


def _seconds_to_ask(client: httpx.Client) -> float:
    start = time.monotonic()
    reply = client.post("/v1/chat", json={"message": job.QUESTION}, headers={"Idempotency-Key": str(start)}).json()
    seconds = time.monotonic() - start
    assert reply["text"] == job.ANSWER, reply
    return seconds


@contextmanager
def _dev(*options: str) -> Iterator[Path]:
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([IMADOKO, "dev", *options], cwd=folder, stdout=DEVNULL, stderr=DEVNULL) as process,
    ):
        try:
            while not Path(folder, ".imadoko/local.json").exists():
                assert process.poll() is None, "imadoko dev stopped"
                time.sleep(0.02)
            yield Path(folder)
        finally:
            process.terminate()


@contextmanager
def _client(model_url: str, options: list[str]) -> Iterator[httpx.Client]:
    with _dev("--model-url", model_url, *options) as folder:
        token = subprocess.check_output([IMADOKO, "token", "--customer", "C001"], cwd=folder, text=True).strip()
        url = json.loads((folder / ".imadoko/local.json").read_bytes())["api_url"]
        headers = {"Authorization": f"Bearer {token}"}
        with httpx.Client(base_url=url, headers=headers, timeout=35, trust_env=False) as client:
            yield client
