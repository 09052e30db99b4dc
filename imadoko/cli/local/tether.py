"""Run a command, and end it with all its descendants when standard input closes.

A pipe closes however its writer dies, so not even `kill -9` of `imadoko dev` leaves an emulator behind.
This file runs as a script, on the standard library alone.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress


def main(command: list[str]) -> int:
    with tempfile.TemporaryDirectory(prefix="imadoko-", ignore_cleanup_errors=True) as scratch:
        environment = os.environ | {"TMPDIR": scratch}
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, env=environment, process_group=0)

        def end_group(*_: object) -> None:
            with suppress(ProcessLookupError, PermissionError):  # macOS gives the second for a group of zombies.
                os.killpg(child.pid, signal.SIGKILL)

        def watch_input() -> None:
            os.read(sys.stdin.fileno(), 1)
            end_group()

        signal.signal(signal.SIGTERM, end_group)
        threading.Thread(target=watch_input, daemon=True).start()
        status = child.wait()
        end_group()
        return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
