"""Cuts a policy in Markdown into passages: one a section, or several of a long one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_CHARACTERS = 700  # Five passages of Japanese, escaped as JSON, still fit in a tool's result.
MAX_HEADING = 150

# A shop's readers see neither front matter nor comments, so its shoppers must not be told them.
_UNSEEN = re.compile(r"\A---\n\w+:.*?\n---\n|<!--.*?(-->|\Z)", re.DOTALL)
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))([^\s#|-].*)\n(?:(=)=+|---+) *$", re.MULTILINE)
_HEADING = re.compile(r"^([#＃]{1,6})(?![#＃\d])[ \t　]*(\S.*)$", re.MULTILINE)
_BREAKS = ("\n\n", "\n", "。", ". ", " ")  # The best place to cut comes first.


class Passage(NamedTuple):
    source: str
    heading: str  # With those above it: "Returns > Refunds".
    text: str


def passages(source: str, markdown: str) -> list[Passage]:
    text = "\n".join(markdown.removeprefix("\ufeff").splitlines()) + "\n"
    text = _UNSEEN.sub("", text)
    text = _UNDERLINED.sub(_as_marked_heading, text)
    # After the opening text, the split gives three strings for each section: its # marks, its title and its body.
    opening, *sections = _HEADING.split(text)
    found = [Passage(source, "", piece) for piece in _pieces(opening)]
    titles: dict[int, str] = {}  # Of this section and those that it is in, by level.
    for marks, title, body in zip(sections[::3], sections[1::3], sections[2::3], strict=True):
        level = len(marks)
        titles = {outer: name for outer, name in titles.items() if outer < level}
        titles[level] = title.strip("# ")
        heading = " > ".join(titles.values())[-MAX_HEADING:]
        found += [Passage(source, heading, piece) for piece in _pieces(body)]
    return found


def _as_marked_heading(underlined: re.Match[str]) -> str:
    """A title that is underlined with = is of the first level, and one underlined with - of the second."""
    title, equals_sign = underlined.groups()
    return f"# {title}" if equals_sign else f"## {title}"


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = _end_of_piece(text, start)
        piece = text[start:end].strip()
        if piece:
            yield piece
        start = end


def _end_of_piece(text: str, start: int) -> int:
    """Just after the last break of the best kind that leaves the piece neither too long nor very short."""
    earliest, latest = start + MAX_CHARACTERS // 4, start + MAX_CHARACTERS
    if latest >= len(text):
        return latest
    for mark in _BREAKS:
        position = text.rfind(mark, earliest, latest)
        if position > 0:
            return position + len(mark)
    return latest
