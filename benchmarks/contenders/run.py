"""Measures one contender in this new process: `run.py NAME JOB [IMPORT_PATH...]`.

It answers one question and prints what that cost. Then each input line, `warm N` or `long N`, gets a line of figures.
A contender's `prepare(job)` returns a function that starts a conversation, which is a function of a question.
It runs in environments that do not hold this project, so it imports nothing of it.
"""

import json
import os
import resource
import sys
import time
from importlib import import_module


def main() -> None:
    name, job = sys.argv[1], json.loads(sys.argv[2])
    sys.path[:0] = [os.path.dirname(__file__), *sys.argv[3:]]
    report, sys.stdout = sys.stdout, open(os.devnull, "w")  # noqa: SIM115  Logs are written, and cost what they cost.
    converse = import_module(f"with_{name}").prepare(job)

    def check(answer: str) -> None:
        assert "2026-10-29" in answer or "DEMO-001" in answer, answer

    def warm(questions: int) -> dict[str, float]:
        cpu, wall = time.process_time(), time.monotonic()
        for _ in range(questions):
            check(converse()(job["question"]))
        cpu, wall = time.process_time() - cpu, time.monotonic() - wall
        return {"warm_ms": cpu * 1000 / questions, "wall_ms": wall * 1000 / questions, "peak_mib": peak_mib()}

    def long(questions: int) -> dict[str, float]:
        from urllib.request import urlopen

        def sent_kb() -> float:
            return int(urlopen(f"{os.environ['AWS_ENDPOINT_URL']}/bytes").read()) / 1000

        ask, sizes = converse(), []
        sent_kb()
        for _ in range(questions + 1):
            check(ask(job["question"]))
            sizes.append(sent_kb())
        return {"first_kb": sizes[0], "request_kb": sizes[-1]}

    check(converse()(job["question"]))
    print(json.dumps({"cold_ms": time.process_time() * 1000}), file=report, flush=True)
    for kind, questions in map(str.split, sys.stdin):
        print(json.dumps({"warm": warm, "long": long}[kind](int(questions))), file=report, flush=True)


def peak_mib() -> float:
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    with open("/proc/self/status") as status:  # On Linux, ru_maxrss starts at the parent's.
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


main()
