"""Unpacks an .xlsx workbook in a process of its own, which is ended if it takes too much memory or time.

A small workbook can unpack to gigabytes, in more ways than can be listed: a row, a table of styles, a text that every
cell repeats. So what the archive declares is checked first, and then the reader is watched.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import psutil

MB = 1_000_000
MAX_UNPACKED = 300 * MB
MAX_RATIO = 100  # Real sheets unpack to some tens of times their size.
MAX_MEMORY = 500 * MB
MAX_SECONDS = 120
MAX_ROW_CHARACTERS = 1_000_000
LAST_ROW = 1_048_576  # Of any spreadsheet.

_DAMAGED = "it is not an .xlsx workbook, or is damaged or has a password"
_TOO_MUCH_TEXT = 3  # The reader's exit status.


class Refused(Exception):
    """Says why, as the end of a sentence about the file."""


def unpack(path: Path) -> IO[bytes]:
    """A temporary file of JSON lines: `[sheet, row number, cells]` for each row of a visible sheet that has a value."""
    _check_declared_size(path)
    rows = tempfile.TemporaryFile()  # noqa: SIM115
    # This file needs nothing of ours, and -P keeps its neighbours from hiding modules of the same name.
    command = [sys.executable, "-P", __file__, str(path)]
    with psutil.Popen(command, stdout=rows, stderr=subprocess.DEVNULL) as reader:
        try:
            status = _watch(reader)
        finally:
            with suppress(psutil.NoSuchProcess):
                reader.kill()
    if status:
        raise _too_large("its cells hold too much text") if status == _TOO_MUCH_TEXT else Refused(_DAMAGED)
    return rows


def _check_declared_size(path: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())  # zipfile reads no more than is declared.
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refused(_DAMAGED) from None
    if unpacked > MAX_UNPACKED:
        raise _too_large(f"it unpacks to more than {MAX_UNPACKED // MB} MB")
    if unpacked > max(10 * MB, MAX_RATIO * path.stat().st_size):
        raise _too_large(f"it unpacks to more than {MAX_RATIO} times its size")


def _watch(reader: psutil.Popen) -> int:
    deadline = time.monotonic() + MAX_SECONDS
    while (status := reader.poll()) is None:
        with suppress(psutil.NoSuchProcess):
            if reader.memory_info().rss > MAX_MEMORY:
                raise _too_large(f"reading it takes more than {MAX_MEMORY // MB} MB of memory")
        if time.monotonic() > deadline:
            raise _too_large(f"reading it takes more than {MAX_SECONDS} seconds")
        time.sleep(0.02)
    return int(status)


def _too_large(why: str) -> Refused:
    return Refused(f"{why}. If it is a real export, save it as CSV, which has no such limit")


def _print_rows(path: str) -> None:
    """Runs in the reader's process. Whatever it raises means a damaged workbook."""
    import openpyxl

    warnings.simplefilter("ignore")  # They are about styles.
    book = openpyxl.load_workbook(path, read_only=True, data_only=True)
    characters = 0
    sheet: Any
    visible = [each for each in book.worksheets if each.sheet_state == "visible"]
    for number, sheet in enumerate(visible):
        sheet.reset_dimensions()  # Some programs write them wrong, and rows would be left out.
        for line, row in enumerate(sheet.iter_rows(), 1):
            if line > LAST_ROW:
                raise ValueError
            cells = [_shown(cell) for cell in row]
            size = sum(map(len, cells))
            characters += size
            if size > MAX_ROW_CHARACTERS or characters > MAX_UNPACKED:
                sys.exit(_TOO_MUCH_TEXT)
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                print(json.dumps([number, line, cells]))


def _shown(cell: Any) -> str:
    """With the format 00000, staff see 00123 and the workbook holds 123."""
    shown = text(cell.value)
    padded = cell.data_type == "n" and shown.isdigit() and re.fullmatch("0+", cell.number_format)
    return shown.zfill(len(cell.number_format)) if padded else shown


def text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"  # All that a spreadsheet keeps. A longer number comes out with its exponent.
    if isinstance(value, int) and abs(value) >= 10**15:
        return f"{value:.14e}"
    return "" if value is None else str(value)


if __name__ == "__main__":
    _print_rows(sys.argv[1])
