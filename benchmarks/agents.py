"""CPU, memory and request size of the A1001 question: imadoko, a bare loop and three frameworks, taking turns."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE
from typing import Any

from uv import find_uv_bin

from benchmarks import chart, job, mock
from benchmarks.chart import Figures
from functions import tools
from functions.settings import Settings
from imadoko.cli.stack import emulator_environment
from infra import bundle

HERE = Path(__file__).parent
PEERS = ("strands", "langgraph", "pydantic_ai")
# A shared machine's speed drifts within seconds, so warm contenders take many short turns.
TURNS, QUESTIONS_A_TURN = 10, 10
LONG_QUESTIONS = 50
WITH_SIZES = {"bare", "orchestrator", "orchestrator, no briefing", "orchestrator, two tools", *PEERS}


@dataclass(frozen=True)
class Contender:
    name: str
    python: Sequence[str]
    path: Sequence[Path] = ()
    settings: Settings = Settings()  # noqa: RUF009  It is frozen.
    one_core: bool = False  # A Lambda of 1,024 MB has less than one.

    @contextmanager
    def running(self, work: dict[str, Any], url: str) -> Iterator[Callable[..., dict[str, float]]]:
        """Gives a function of run.py's commands. Its first call takes none, and gives the cold start."""
        arguments = [HERE / "contenders/run.py", self.name, json.dumps(work), *self.path]
        environment = emulator_environment(url, self.settings.region) | self.settings.to_environment()
        environment |= {"OTEL_SDK_DISABLED": "true", "LANGSMITH_TRACING": "false", "PYDANTIC_AI_NO_BANNER": "1"}
        command = [*self.python, "-I", "-B", *map(str, arguments)]
        with subprocess.Popen(command, env=environment, stdin=PIPE, stdout=PIPE, text=True) as process:
            if self.one_core:
                os.sched_setaffinity(process.pid, [min(os.sched_getaffinity(0))])

            def measure(*words: object) -> dict[str, float]:
                assert process.stdout
                if words:
                    print(*words, file=process.stdin, flush=True)
                return dict(json.loads(process.stdout.readline()))

            yield measure


def main(rounds: int = 7, only: Sequence[str] = ()) -> Figures:
    work = job.describe()
    samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder, mock.running(work) as url:
        contenders = {label: each for label, each in _contenders(Path(folder)).items() if not only or label in only}
        for number in range(rounds):
            for label, measured in _round(contenders, work, url, with_long=number == 0):
                for figure, value in measured.items():
                    samples[label][figure].append(value)
    figures = {
        label: {name: (max if name == "peak_mib" else statistics.median)(values) for name, values in each.items()}
        for label, each in samples.items()
    }
    _print(figures)
    if not only:
        chart.draw(figures, HERE.parent / ".imadoko/benchmark.svg")
    return figures


def _round(
    contenders: dict[str, Contender], work: dict[str, Any], url: str, with_long: bool
) -> Iterator[tuple[str, dict[str, float]]]:
    with ExitStack() as keep:
        started = {}
        for label, contender in contenders.items():
            started[label] = keep.enter_context(contender.running(work, url))
            yield label, started[label]()
        for label in [label for label in started if "bytecode" not in label] * TURNS:
            yield label, started[label]("warm", QUESTIONS_A_TURN)
        for label in started.keys() & WITH_SIZES if with_long else ():
            yield label, started[label]("long", LONG_QUESTIONS)


def _contenders(folder: Path) -> dict[str, Contender]:
    # With every service's data, as on AWS: finding a service among them is part of a cold start.
    host = bundle.Target.host()
    target = bundle.Target(host.python, host.arm, host.wheels, host.compiler)
    compiled, source = folder / "compiled", folder / "source"
    for archive in (bundle.code_zip(target, folder), bundle.layer_zip(target, bundle.BASE)):
        zipfile.ZipFile(archive).extractall(compiled)
    shutil.copytree(compiled, source, ignore=shutil.ignore_patterns("__pycache__"))

    alone, peers = [sys.executable, "-S"], [str(_peers_environment())]
    path, without_bytecode = [compiled, compiled / "python"], [source, source / "python"]
    on_one_core = ("bare", "engine") if sys.platform == "linux" else ()
    two_tools = Settings(tools_off=[name for name in tools.BUILT_IN if name not in job.TOOLS])
    as_deployed = Settings(briefing=True)  # As `imadoko init` sets it.
    return {
        **{name: Contender(name, peers) for name in PEERS},
        **{name: Contender(name, alone, path) for name in ("bare", "engine", "get_item", "tool")},
        "orchestrator": Contender("orchestrator", alone, path, as_deployed),
        "orchestrator, no briefing": Contender("orchestrator", alone, path),
        **{f"{name}, one core": Contender(name, alone, path, one_core=True) for name in on_one_core},
        "orchestrator, two tools": Contender("orchestrator", alone, path, two_tools),
        "orchestrator, no bytecode": Contender("orchestrator", alone, without_bytecode, as_deployed),
        "tool, no bytecode": Contender("tool", alone, without_bytecode),
    }


def _peers_environment() -> Path:
    folder = HERE.parent / ".imadoko/peers"
    subprocess.run([find_uv_bin(), "venv", "-q", "--allow-existing", "-p", sys.executable, folder], check=True)
    sync = [find_uv_bin(), "pip", "sync", "-q", "--compile-bytecode", "-p", folder, HERE / "peers.txt"]
    subprocess.run(list(map(os.fspath, sync)), check=True)
    return folder / "bin/python"


def _print(figures: Figures) -> None:
    print("| | Cold CPU | Warm CPU a question | Peak MiB | Request kB | After 50 |\n|---|---|---|---|---|---|")
    for label, each in figures.items():
        bare = "bare, one core" if "one core" in label else "bare"
        floor = figures["get_item" if label.startswith(("tool", "get_item")) else bare]
        times = [f"{each[n]:.4g} ms, {each[n] / floor[n]:.2f}×" if n in each else "" for n in ("cold_ms", "warm_ms")]
        sizes = [f"{each[name]:.1f}" if name in each else "" for name in ("peak_mib", "first_kb", "request_kb")]
        print("|", " | ".join([label, *times, *sizes]), "|")
    if figures.keys() >= {"orchestrator", "strands"}:
        ratio = figures["orchestrator"]["cold_ms"] / figures["strands"]["cold_ms"]
        print(f"\nThe whole orchestrator's cold CPU is {ratio:.2f}× that of Strands' engine.")
