"""Searches a text with a table of patterns, and says which one matched. At each place the first that matches wins."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TypeVar

from functions.locales.value_words import NOTHING

Key = TypeVar("Key")


def keyed(patterns: Mapping[Key, str], text: str) -> Iterator[tuple[Key, re.Match[str]]]:
    """Each match in the text, with the key of its pattern."""
    for found in _one_of(*patterns.values()).finditer(text):
        yield _key_of(found, patterns), found


def key_at(patterns: Mapping[str, str], text: str, gap: str) -> tuple[str, int] | None:
    """The key of the pattern that the text begins with, and the length of the match."""
    found = _one_of(*patterns.values(), before=gap).match(text)
    return found and (_key_of(found, patterns), found.end())


def key_before(patterns: Mapping[str, str], text: str) -> tuple[str, int] | None:
    """The same, of the pattern that the text ends with."""
    found = _one_of(*patterns.values(), after=" ?$").search(text)
    return found and (_key_of(found, patterns), len(found[0]))


@cache
def _one_of(*patterns: str, before: str = "", after: str = "") -> re.Pattern[str]:
    """Each pattern's group is named for its place in the table."""
    groups = "|".join(f"(?P<_{index}>{pattern})" for index, pattern in enumerate(patterns))
    return re.compile(f"{before}(?:{groups or NOTHING}){after}")


def _key_of(found: re.Match[str], patterns: Mapping[Key, str]) -> Key:
    return list(patterns)[int(str(found.lastgroup)[1:])]
