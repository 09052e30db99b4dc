"""ministack, an AWS emulator that runs Lambda code without Docker: on loopback only, with IAM enforced."""

import os
import socket
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from uv import find_uv_bin

from imadoko.cli.local import cache, processes
from imadoko.cli.local.processes import HOST, Child
from imadoko.cli.stack import emulator_environment

PINS = Path(__file__).with_name("emulator.txt")
MAIN = Path(__file__).with_name("emulator_main.py")
START_SECONDS = 120


@dataclass(frozen=True)
class Emulator:
    child: Child
    port: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self.child.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex((HOST, self.port)) == 0:
                    return
            time.sleep(0.05)
        raise self.child.failure("The emulator did not start")


def is_installed() -> bool:
    return cache.has(_home())


def install(log: Path) -> None:
    """Lambda code runs on the emulator's Python, which must therefore be the one that it is bundled for: this one."""
    uv = find_uv_bin()
    with cache.filling(_home()) as home:
        for command in (
            [uv, "venv", "--no-project", "--python", sys.executable, str(home)],
            [uv, "pip", "install", "--python", str(home), "--compile-bytecode", "--requirements", str(PINS)],
        ):
            with processes.start(command, log) as child:
                child.finish(otherwise="The emulator could not be installed")


@contextmanager
def start(port: int, region: str, for_lambdas: Mapping[str, str], log: Path) -> Iterator[Emulator]:
    """Returns at once. Every Lambda inherits the emulator's environment, so nothing of the user's is put in it."""
    environment = {
        **emulator_environment(f"http://{HOST}:{port}", region),
        **for_lambdas,
        "PATH": os.defpath,
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",
        "AUTH": "true",
        "MINISTACK_REGION": region,
        # Left to itself it listens on every interface, opens two more ports, and removes Docker containers.
        "BIND_HOST": HOST,
        "MINISTACK_HOST": HOST,
        "GATEWAY_PORT": str(port),
        "IOT_MTLS_ENABLED": "0",
        "SFTP_ENABLED": "0",
        "DOCKER_HOST": f"unix://{_home() / 'no-docker.sock'}",
    }
    with processes.start([_home() / "bin" / "python", "-P", MAIN], log, environment) as child:
        yield Emulator(child, port)


def _home() -> Path:
    return cache.entry("emulator", PINS.read_bytes(), sys.version, os.path.realpath(sys.executable))
