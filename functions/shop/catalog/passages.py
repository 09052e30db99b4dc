"""Cuts a policy in Markdown into passages: one a section, or several of a long one."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from functions.shop.catalog import markdown_tables

MAX_CHARACTERS = 700  # Five passages of Japanese, escaped as JSON, still fit in a tool's result.
MAX_HEADING = 150
MAX_PASSAGES = 20_000  # Of one policy.

# A shop's readers see neither front matter nor comments, so its shoppers must not be told them.
_UNSEEN = re.compile(r"\A---\n\w+:.*?\n---\n|(?<!\\)<!--.*?(-->|\Z)", re.DOTALL)
# Markdown's own comment is a link that nothing uses: [//]: # (old fee).
_COMMENT = re.compile(r"(?m)^ {0,3}\[[^\[\]\n]+\]: *(?:#|<>)(?: +\((?:[^()\n]|\n(?!\n))*\) *| .*)?$")
# ~~Struck out~~, within one paragraph, item or cell. Between two digits, as in 3~~5日, the marks are a range.
_STRUCK = re.compile(
    r"(?<![~\\])(?!(?<=\d)~~\d)~~(?![~\s])(?:[^~|\n]|~(?!~)|\n(?![\n#*+-]|\d+\. ))++(?<!\s)~~",
)
_ESCAPED = re.compile(r"\\(?=~|<!--)")
_UNDERLINED = re.compile(r"(?:\A|(?<=\n\n))([^\s#|-].*)\n(?:(=)=+|---+) *$", re.MULTILINE)
_HEADING = re.compile(r"^([#＃]{1,6})(?![#＃\d])[ \t　]*(\S.*)$", re.MULTILINE)
_BREAKS = ("\n\n", "\n", "。", ". ", " ")  # The best place to cut comes first.


class Passage(NamedTuple):
    source: str
    heading: str  # With those above it: "Returns > Refunds".
    text: str


def passages(source: str, markdown: str) -> list[Passage]:
    found = (Passage(source, heading, piece) for heading, body in _sections(markdown) for piece in _pieces(body))
    first = list(islice(found, MAX_PASSAGES + 1))
    if len(first) > MAX_PASSAGES:
        raise ValueError(f"it has more than {MAX_PASSAGES:,} passages")
    return first


def _sections(markdown: str) -> Iterator[tuple[str, str]]:
    """The heading and the body of each."""
    text = "\n".join(markdown.removeprefix("\ufeff").splitlines()) + "\n"
    text = _UNDERLINED.sub(_as_marked_heading, _COMMENT.sub("", _UNSEEN.sub("", text)))
    # After the opening text, the split gives three strings for each section: its # marks, its title and its body.
    opening, *sections = _HEADING.split(text)
    yield "", _as_read(opening)
    titles: dict[int, str] = {}  # Of this section and those that it is in, by level.
    for marks, title, body in zip(sections[::3], sections[1::3], sections[2::3], strict=True):
        level, title = len(marks), _as_read(title).strip("# ")
        titles = {outer: name for outer, name in titles.items() if outer < level}
        titles[level] = title[-MAX_HEADING:]
        if len(title) > MAX_HEADING:  # The heading has no room for all of it.
            body = f"{title}\n{body}"
        yield " > ".join(filter(None, titles.values()))[-MAX_HEADING:], _as_read(body)


def _as_read(text: str) -> str:
    return _ESCAPED.sub("", _STRUCK.sub("", without_struck_letters(text)))


def without_struck_letters(text: str) -> str:
    """Where there is no markup, people strike out a price with a combining stroke after each character."""
    return re.sub(".?[\u0335\u0336]+", "", text)


def _as_marked_heading(underlined: re.Match[str]) -> str:
    """A title that is underlined with = is of the first level, and one underlined with - of the second."""
    title, equals_sign = underlined.groups()
    return f"# {title}" if equals_sign else f"## {title}"


def _pieces(body: str) -> Iterator[str]:
    """Parts that are next to each other share a passage when they fit, so a note stays with its table."""
    if len(body.strip()) <= MAX_CHARACTERS:
        yield from filter(None, [body.strip()])
        return
    piece = ""
    for part in markdown_tables.parts(body, MAX_CHARACTERS):
        for text in _cut(part):
            if piece and len(piece) + len(text) + 2 > MAX_CHARACTERS:
                yield piece
                piece = ""
            piece = f"{piece}\n\n{text}".lstrip()
    yield from filter(None, [piece])


def _cut(text: str) -> Iterator[str]:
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
