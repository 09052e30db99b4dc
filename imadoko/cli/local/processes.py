"""Child processes that never outlive this one, and the ports that they listen on."""

import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from imadoko.cli.errors import CommandError
from imadoko.cli.local import tether

HOST = "127.0.0.1"
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@dataclass(frozen=True)
class Child:
    process: subprocess.Popen[bytes]
    log: Path

    def failure(self, what: str) -> CommandError:
        last_line = self.log.read_text(errors="replace").strip().rpartition("\n")[2]
        return CommandError(f"{what}: {last_line or 'it gave no reason'} (more in {self.log})")

    def finish(self, otherwise: str) -> None:
        if self.process.wait():
            raise self.failure(otherwise)


@contextmanager
def start(command: Sequence[str | Path], log: Path, environment: Mapping[str, str] | None = None) -> Iterator[Child]:
    log.parent.mkdir(parents=True, exist_ok=True)
    tethered = [sys.executable, "-I", "-S", tether.__file__, *command]
    # In a session of its own, Ctrl-C does not reach it: we stop things in order.
    with (
        log.open("wb") as output,
        subprocess.Popen(
            tethered, stdin=subprocess.PIPE, stdout=output, stderr=output, env=environment, start_new_session=True
        ) as process,
    ):
        try:
            yield Child(process, log)
        finally:
            process.communicate()  # Closes the pipe, and waits.


def interrupt_on_signals() -> None:
    """Make every polite way of stopping this process unwind it, as Ctrl-C does."""
    for number in _STOP_SIGNALS:
        # A shell starts a background job with SIGINT ignored. Only nohup's wish is respected.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)


def ignore_signals() -> None:
    """For the last work before exiting, which a second Ctrl-C must not cut short."""
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def reserve(port: int = 0) -> socket.socket:
    """Hold a port, or any free one, until the socket is closed just before its server starts."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        raise CommandError(f"Port {port} cannot be used: {error.strerror}. Choose another, or leave it out.") from None
