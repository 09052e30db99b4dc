"""Starts ministack so that it unpacks each zip once. This file runs as a script, in the emulator's own environment.

ministack unpacks a Lambda's code and layers anew for every worker. That is 3,000 files, which took most of a cold start
to write, and most of the stack's last half minute to delete. Its version is pinned, so this cannot come apart unseen.
"""

import os
import tempfile
import threading
import zipfile
from importlib import import_module
from types import SimpleNamespace
from typing import Any

_unpacked: dict[tuple[tuple[str, int], ...], str] = {}
_unpacking = threading.Lock()


class UnpackedOnce(zipfile.ZipFile):
    def extractall(self, path: Any = None, members: Any = None, pwd: bytes | None = None) -> None:
        """Turn the empty folder `path` into a link to the one copy."""
        content = tuple((entry.filename, entry.CRC) for entry in self.infolist())
        with _unpacking:
            if content not in _unpacked:
                folder = tempfile.mkdtemp(prefix="unpacked-")
                super().extractall(folder)
                _unpacked[content] = folder
        os.rmdir(path)
        os.symlink(_unpacked[content], path)


if __name__ == "__main__":
    workers: Any = import_module("ministack.core.lambda_runtime")
    workers.zipfile = SimpleNamespace(**vars(zipfile) | {"ZipFile": UnpackedOnce})
    import_module("ministack.app").main()
