"""Ranks texts for a query by BM25, in Japanese and English, with no dictionary.

Japanese has no spaces, so its terms are pairs of characters, and single kanji too: 返せる still finds 返品.
"""

import heapq
import json
import math
import re
import unicodedata
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

TITLE_WEIGHT = 3
_SATURATION, _LENGTH_PENALTY = 1.2, 0.6  # BM25's k1 and b.
_TOP_SCORE = 63  # A term's score in a document is scaled to this, so that it is stored in one byte.

_HIRAGANA, _KATAKANA, _KANJI = "ぁ-ゖ", "ァ-ヶー", "一-鿿々"
_LETTER = rf"[^\W\d_{_HIRAGANA}{_KATAKANA}{_KANJI}]"
# Compiled on first use: a class of all kanji takes milliseconds, and most cold starts rank nothing.
_RUN = rf"([{_HIRAGANA}{_KATAKANA}{_KANJI}]+)|((?:{_LETTER}|\d)+(?:-(?:{_LETTER}|\d)+)*)"
_WORD = rf"{_LETTER}+|\d+"
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|ies|ied|es|e|y|(?<![su])s)$")
_GRAMMAR = re.compile(
    r"a|about|an|and|any|are|at|be|by|can|could|d|did|do|does|for|from|get|ha[ds]|have|how|i|if|in|is|it|its|ll|m|me|"
    r"my|of|on|or|our|please|s|t|that|the|there|this|to|us|ve|was|we|what|will|with|would|you|your"
)

Query = Mapping[str, float]


def terms(text: str) -> Iterator[tuple[str, float]]:
    """Each term, with how much it says in a query. Stored indexes hold these: to change them is to change a format."""
    for japanese, other in re.findall(_RUN, unicodedata.normalize("NFKC", text).casefold()):
        if japanese:
            yield from _japanese_terms(japanese)
        else:
            yield from _words(other)


def _japanese_terms(run: str) -> Iterator[tuple[str, float]]:
    folded = run.translate(_TO_HIRAGANA)  # りんご is リンゴ.
    for at, character in enumerate(run):
        if character >= "一":  # The kanji follow the kana in Unicode.
            yield character, 0.5
        pair = run[at : at + 2]
        if len(pair) == 2:
            yield folded[at : at + 2], _weight_of_pair(pair)


def _weight_of_pair(pair: str) -> float:
    """Hiragana are mostly grammar, so each one makes a pair say less."""
    hiragana = sum("ぁ" <= character <= "ゖ" for character in pair)
    if hiragana == 2:
        return 0.1
    if hiragana == 1:
        return 0.3
    begins_with_kanji = pair[0] >= "一"
    return 1 if begins_with_kanji else 0.6


def _words(run: str) -> Iterator[tuple[str, float]]:
    words = re.findall(_WORD, run)
    if len(words) > 1:
        yield _stem("".join(words)), 1  # E-mail is email, and KB-100 is KB100.
    for word in words:
        yield _stem(word), 0.1 if _GRAMMAR.fullmatch(word) else 1


def _stem(word: str) -> str:
    if not (word.isascii() and word.isalpha()):
        return word
    stem = _SUFFIX.sub("", _SUFFIX.sub("", word))  # A word may have two suffixes, as "ratings" has.
    stem = re.sub(r"(?<=\w{2})(\w)\1$", r"\1", stem)  # "Shipping" has left "shipp", which becomes "ship".
    return stem[:6]  # Cancel and cancellation, deliver and delivery.


def query(text: str) -> dict[str, float]:
    return dict(sorted(terms(text), key=lambda term: term[1]))  # Of a term's weights, the highest stays.


class Document(NamedTuple):
    title: str
    body: str


def _count_terms(title: str, body: str) -> Counter[str]:
    in_title = [term for term, _ in terms(title)]
    in_body = [term for term, _ in terms(body)]
    return Counter(in_title * TITLE_WEIGHT + in_body)


class Weighed(NamedTuple):
    scores: list[float]  # Of each document.
    held: list[float]  # The weight of the query's terms that it has.

    def best(self, most: int, least: float) -> list[int]:
        matches = (position for position, weight in enumerate(self.held) if weight and weight >= least)
        return heapq.nlargest(most, matches, key=self.scores.__getitem__)


@dataclass(frozen=True)
class Index:
    """Flat arrays with the scores worked out beforehand, so that loading one is little more than a copy."""

    size: int
    numbers: dict[str, int]  # Term n's postings lie between starts[n] and starts[n + 1].
    starts: Sequence[int]
    positions: Sequence[int]
    scores: bytes

    @classmethod
    def of(cls, documents: Sequence[Document]) -> Self:
        counts = [_count_terms(title, body) for title, body in documents]
        total_length = sum(count.total() for count in counts)
        average_length = total_length / len(counts) if total_length else 1

        # A term's postings are the positions of the documents that hold it, and its score in each.
        postings: defaultdict[str, tuple[list[int], bytearray]] = defaultdict(lambda: ([], bytearray()))
        for position, count in enumerate(counts):
            damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * count.total() / average_length)
            for term, times in count.items():
                term_positions, term_scores = postings[term]
                term_positions.append(position)
                term_scores.append(math.ceil(_TOP_SCORE * times / (times + damping)))

        # All the postings are then laid end to end.
        starts, positions, scores = array("I", [0]), array("I"), bytearray()
        for term_positions, term_scores in postings.values():
            positions.extend(term_positions)
            scores.extend(term_scores)
            starts.append(len(positions))
        numbers = {term: number for number, term in enumerate(postings)}
        return cls(len(documents), numbers, starts, positions, bytes(scores))

    def search(self, wanted: Query, most: int, least: float = 0) -> list[int]:
        """The positions of the best documents whose terms weigh `least` or more in the query. Ties keep their order."""
        return self.weigh(wanted).best(most, least)

    def weigh(self, wanted: Query, counted: Query | None = None) -> Weighed:
        """With `counted`, only those terms count as held, at those weights."""
        totals, held = [0.0] * self.size, [0.0] * self.size
        for term, weight in wanted.items():
            number = self.numbers.get(term)
            if number is None:
                continue
            start, end = self.starts[number], self.starts[number + 1]
            with_the_term = end - start
            rarity = math.log(1 + (self.size - with_the_term + 0.5) / (with_the_term + 0.5))  # BM25's IDF.
            worth = weight * rarity
            counts_for = weight if counted is None else counted.get(term, 0)
            for position, score in zip(self.positions[start:end], self.scores[start:end], strict=True):
                totals[position] += worth * score
                held[position] += counts_for
        return Weighed(totals, held)

    def to_bytes(self) -> bytes:
        """A line of JSON with the size and terms, then `starts` and `positions` at four bytes each, then `scores`."""
        header = json.dumps([self.size, list(self.numbers)], ensure_ascii=False).encode()
        return b"".join([header, b"\n", array("I", [*self.starts, *self.positions]).tobytes(), self.scores])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        header, _, rest = data.partition(b"\n")
        size, vocabulary = json.loads(header)
        positions_at = 4 * (len(vocabulary) + 1)
        starts = array("I", rest[:positions_at])
        scores_at = positions_at + 4 * starts[-1]
        positions = array("I", rest[positions_at:scores_at])
        numbers = {term: number for number, term in enumerate(vocabulary)}
        return cls(size, numbers, starts, positions, rest[scores_at:])
