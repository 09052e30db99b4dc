"""What is slow to make and the same for every folder. Entries are named by their content, and safe to delete."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from infra.bundle import cache_directory

UNUSED_DAYS = 14


def folder() -> Path:
    return cache_directory() / "local"


def entry(kind: str, *content: str | bytes) -> Path:
    """The folder for this content, which exists only once it is complete."""
    parts = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in content)
    return folder() / f"{kind}-{hashlib.sha256(b''.join(parts)).hexdigest()[:24]}"


def has(path: Path) -> bool:
    try:
        os.utime(path)  # Marks it as used.
    except FileNotFoundError:
        return False
    return True


@contextmanager
def filling(path: Path) -> Iterator[Path]:
    """A folder to fill, which then becomes the entry in one step."""
    _drop_unused()
    folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder(), prefix="partial-", ignore_cleanup_errors=True) as scratch:
        draft = Path(scratch, path.name)
        draft.mkdir()
        yield draft
        try:
            draft.rename(path)
        except OSError:
            if not path.exists():  # Otherwise another stack made the same entry first.
                raise


def _drop_unused() -> None:
    for path in folder().glob("*"):
        with suppress(OSError):  # Another stack may be doing the same.
            if path.stat().st_mtime < time.time() - UNUSED_DAYS * 86_400:
                shutil.rmtree(path.rename(path.with_name(f"partial-{path.name}")))
