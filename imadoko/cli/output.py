"""The terminal. Results go to standard output; progress and failures to standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

# Control characters start escape sequences, and the direction marks reorder what is read.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

# With markup and emoji codes off, "[red]" in a product's name is only text.
out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


def text(value: object, style: str = "") -> Text:
    """Anything that came from a shopper, a model or a shop's data, made safe to print."""
    return Text(_UNPRINTABLE.sub("\ufffd", str(value).replace("\r\n", "\n")), style=style)


def print_json(value: object, *, indent: int | None = 2) -> None:
    is_unicode = (sys.stdout.encoding or "utf").lower().startswith("utf")
    document = json.dumps(value, ensure_ascii=not is_unicode, indent=indent, default=str)
    print(_UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", document), flush=True)


def fail(line: str) -> None:
    err.print(Text.assemble(("Error: ", "bold red"), text(" ".join(line.split()))), soft_wrap=True)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function that says what is being done: beside a spinner in a terminal, otherwise on a line of its own."""
    if not err.is_terminal:
        yield lambda doing: err.print(text(f"{doing}…"), soft_wrap=True)
        return
    with err.status("") as status:
        yield lambda doing: status.update(text(f"{doing}…"))
