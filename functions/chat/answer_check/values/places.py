"""Finds the places of places.txt in a text, in any language."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from functions.chat.answer_check.values.kinds import Place

_LONGEST = 8  # Of the names that are not in Latin letters.
_WITHOUT_MACRONS = str.maketrans("āīūēōŌ", "aiueoO")


def places_in(text: str) -> Iterator[tuple[int, int, Place]]:
    """With the start and the end of each. A Latin name needs its capital, so that a "china mug" is no country."""
    places = _by_name()
    for word in re.finditer(r"\b[A-Z][A-Za-z]+", text.translate(_WITHOUT_MACRONS), re.ASCII):
        if place := places.get(word[0].capitalize()):
            yield word.start(), word.end(), place
    end = 0  # From left to right, so that 東京都 holds no 京都.
    for first in re.finditer(_first_letters(), text):
        start = first.start()
        names = (text[start : start + length] for length in range(_LONGEST, 0, -1))
        if start >= end and (name := next(filter(places.__contains__, names), None)):
            end = start + len(name)
            yield start, end, places[name]


@cache
def _by_name() -> dict[str, Place]:
    places: dict[str, Place] = {}
    around: list[str] = []
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            names, depth = line.split(), (len(line) - len(line.lstrip())) // 2
            places |= dict.fromkeys(names, Place(names[0], tuple(around[:depth])))
            around[depth:] = names[:1]
    return places


@cache
def _first_letters() -> str:
    return f"[{''.join({name[0] for name in _by_name() if not name.isascii()})}]"
