"""As much of a long description as there is room for: its start, and the later sentences that were asked about."""

import re
from collections.abc import Callable

from agent import ranking

MOST_SENTENCES = 3


def excerpt(text: str, words: str, room: int, size: Callable[[str], int]) -> str:
    """Each gap is marked with …"""
    if size(text) <= room:
        return text
    start = _cut(text, room // 2, size)
    seen = ranking.query(start)
    wanted = {term: weight for term, weight in ranking.query(words).items() if term not in seen and weight >= 0.5}

    def weight(sentence: str) -> float:
        return sum(wanted.get(term, 0) for term in ranking.query(sentence))

    sentences = re.split(r"(?<=[。！？\n])|(?<=[.!?] )", text)
    best = sorted(filter(weight, sentences), key=weight, reverse=True)[:MOST_SENTENCES]
    later = "".join(f"{sentence.strip()}…" for sentence in best)
    later = _cut(later, room // 2, size)
    return _cut(text, room - size(later), size) + later


def _cut(text: str, room: int, size: Callable[[str], int]) -> str:
    while len(text) > 1 and (taken := size(text)) > room:
        text = text[: max(0, len(text) * room // taken - 1)] + "…"
    return text
