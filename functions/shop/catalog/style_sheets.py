"""A page's style sheets, in their order: its `<style>` blocks, and the sheets that it links to or imports."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import urljoin

from bs4 import BeautifulSoup

MAX_LINKED = 100
MAX_LINKED_CHARACTERS = 3_000_000  # Of all of them. A sheet past either limit counts as one that cannot be read.

Reader = Callable[[str], str | None]  # Gives the text of a linked sheet by its address, if it is at hand.

_COMMENT = re.compile(r"/\*.*?(\*/|$)", re.DOTALL)
_IMPORT = re.compile(
    r"""@import\s*(?:url\(\s*)?(?:"([^"]{1,500})"|'([^']{1,500})'|([^\s"');]{1,500}))\s*+\)?([^;{}]{0,200})""",
    re.IGNORECASE,
)


class Sheet(NamedTuple):
    css: str
    media: str
    is_linked: bool = False


class Sheets(NamedTuple):
    read: list[Sheet]
    unread: list[str]  # Their addresses.


def of(page: BeautifulSoup, reader: Reader | None) -> Sheets:
    seen: set[tuple[str, str]] = set()
    unread: list[str] = []
    room = MAX_LINKED_CHARACTERS

    def linked(address: str, media: str) -> Iterator[Sheet]:
        nonlocal room
        if (address, media) in seen or media.strip().lower() == "print":
            return
        seen.add((address, media))
        css = reader(address) if reader and len(seen) <= MAX_LINKED else None
        if css is None or len(css) > room:
            unread.append(address)
        else:
            room -= len(css)
            yield from with_imports(Sheet(css, media, is_linked=True), address)

    def with_imports(sheet: Sheet, base: str) -> Iterator[Sheet]:
        for *spellings, media in _IMPORT.findall(_COMMENT.sub("", sheet.css)):
            media = re.sub(r"(layer|supports)(\([^)]*\))?", "", media).strip()
            # `urljoin` would drop a ../ that leaves the page's folder, so only a whole address goes through it.
            address = "".join(spellings)
            is_relative = not re.match(r"/|\w+:", address) and "//" not in base
            folder = base.partition("?")[0].rpartition("/")
            address = "".join([*folder[:2], address]) if is_relative else urljoin(base, address)
            yield from linked(address, media or sheet.media)
        yield sheet

    read: list[Sheet] = []
    for tag in page.select(":is(style, link[rel~=stylesheet i][href]):not(noscript *, [rel~=alternate], [disabled])"):
        # A sheet that loads late is marked for print until it has arrived.
        media = "" if tag.has_attr("onload") else str(tag.get("media", ""))
        if tag.name == "style":
            read += with_imports(Sheet(str(tag.string), media), "")
        else:
            read += linked(str(tag["href"]).strip(), media)
    return Sheets(read, unread)
