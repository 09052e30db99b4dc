"""Replaces the personal values in a text with stand-ins.

One value always gets the same stand-in, however it is typed, and a stand-in is left as it is. So a text that was
scrubbed, corrected by hand and scrubbed again still names the orders that were scrubbed with it.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from functions.chat import order_numbers
from functions.identifiers import visible
from functions.staff import personal_patterns, personal_values, stand_ins
from functions.staff.stand_ins import Kind

_DONE = "\0"  # In the place of each character that has been dealt with. `visible` takes it out of what people type.
_END_OF_PLACE = r"(?:[都道府県市区町村區시구]|-(?:ku|shi)| city|営業所|支店|センター|郵便局|ベース)"
_TRIES = 8
_LONG_NUMBER = 7  # With fewer digits, a number can be something else by chance.


class Scrubber:
    def __init__(self, tag: str, language: str, real_words: str, shops_words: str) -> None:
        """No name or town in `real_words` is used as a stand-in. The shop's own address, phone or link is kept."""
        self._shops_words = _folded(shops_words)
        self._tag, self._language, self._real_words = tag, language, _folded(real_words).casefold()
        self._made: Counter[Kind] = Counter()
        self._by_value: dict[tuple[Kind, str], str] = {}
        self._known: dict[str, tuple[Kind, str]] = {}  # By spelling.

    def stand_in(self, kind: Kind, value: str, chosen: str | None = None) -> str:
        """From now on, the value is replaced wherever it stands."""
        value = _folded(_composed(value)).strip()
        key = (kind, "".join(filter(str.isalnum, value)).casefold())
        if key not in self._by_value:
            made = self._by_value[key] = chosen or self._make(kind, value)
            self._known.setdefault(value, (kind, made))
            for part, stand_in in _parts(kind, value, made):
                self._known.setdefault(part, (kind, stand_in))
        return self._by_value[key]

    def scrub(self, text: str) -> str:
        work = self._begin(text)
        self._replace_forms(work, personal_patterns.WHOLE)
        self._replace_known(work, but_for=("name", "place"))
        self._replace_forms(work, personal_patterns.LABELLED)
        for number in order_numbers.called_orders_in(work.left.replace(_DONE, ";")):
            self.stand_in("order", number)
        self._replace_known(work)
        for kind, start, end in personal_patterns.long_numbers(work.left):
            work.replace(start, end, self._unless_the_shops(kind, work.left[start:end]))
        return work.result()

    def scrub_goods(self, text: str) -> str:
        """A product's name is full of numbers that are nobody's, but it can hold a name that is to be engraved."""
        work = self._begin(text)
        self._replace_forms(work, personal_patterns.WHOLE)
        self._replace_known(work)
        return work.result()

    def _make(self, kind: Kind, value: str) -> str:
        for _ in range(_TRIES):
            self._made[kind] += 1
            made = stand_ins.make(kind, value, self._made[kind], self._tag, self._language)
            if kind not in ("name", "place") or not any(part in self._real_words for part in made.casefold().split()):
                break
        return made

    def _begin(self, text: str) -> "_Work":
        work = _Work(text)
        for made in sorted({made for _, made in self._known.values()}, key=lambda made: (-len(made), made)):
            for found in re.finditer(rf"(?<![A-Za-z0-9_.-]){re.escape(made)}(?![A-Za-z0-9@]|[-.]\w)", work.left):
                work.replace(*found.span(), made)
        for name in personal_values.names_in(work.left):
            self.stand_in("name", name)
        return work

    def _replace_forms(self, work: "_Work", forms: Iterable[tuple[Kind, str]]) -> None:
        for kind, pattern in forms:
            for found in re.finditer(pattern, work.left.replace(_DONE, "\n")):  # No value goes over a line's end.
                group = "it" if "it" in found.groupdict() else 0
                work.replace(*found.span(group), self._unless_the_shops(kind, found[group]))

    def _unless_the_shops(self, kind: Kind, value: str) -> str:
        is_the_shops = re.search(rf"(?<![\w.@-]){re.escape(value)}(?![\w@-])", self._shops_words, re.ASCII)
        is_a_way_to_reach_it = kind in ("email", "link", "phone", "address") and value not in self._known
        return value if is_the_shops and is_a_way_to_reach_it else self.stand_in(kind, value)

    def _replace_known(self, work: "_Work", but_for: tuple[Kind, ...] = ()) -> None:
        for value, (kind, made) in sorted(self._known.items(), key=lambda entry: -len(entry[0])):
            is_a_cards_end = kind == "digits" and len(value) < _LONG_NUMBER  # It must not break up the whole number.
            if kind in but_for or is_a_cards_end or not any(map(str.isalnum, value)):
                continue
            for found in re.finditer(_pattern(kind, value), work.left):
                if not (value.isdigit() and _is_another_number(work.left, found)):
                    work.replace(*found.span(), made)


class _Work:
    """A text, and beside it what is `left` to search: the same length, in half-width, without what is replaced."""

    def __init__(self, text: str) -> None:
        self._pieces = list(_composed(text))
        self.left = _folded(_composed(text))

    def replace(self, start: int, end: int, stand_in: str) -> None:
        self._pieces[start:end] = [stand_in, *[""] * (end - start - 1)]
        self.left = self.left[:start] + _DONE * (end - start) + self.left[end:]

    def result(self) -> str:
        return "".join(self._pieces)


def _composed(text: str) -> str:
    """Half-width kana are the only letters whose count changes with their width."""
    text = re.sub("[ｦ-ﾟ]+", lambda kana: unicodedata.normalize("NFKC", kana[0]), visible(text))
    return unicodedata.normalize("NFC", text)


def _folded(text: str) -> str:
    narrow = (unicodedata.normalize("NFKC", character) for character in text)
    folded = "".join(new if len(new) == 1 else old for old, new in zip(text, narrow, strict=True))
    folded = re.sub("(?<=[a-z])。(?=[a-z])", ".", folded)  # As a Japanese keyboard types an e-mail address.
    return re.sub("[‐‑‒–—―−]|(?<=[0-9A-Za-z])ー", "-", folded)


def _parts(kind: Kind, value: str, made: str) -> list[tuple[str, str]]:
    """The shorter ways to say a value, each with its stand-in."""
    if kind == "name":
        first, last = made.split()
        parts = sorted(personal_values.parts_of_name(value))
        return [(part, first if value.title().startswith(part) else last) for part in parts if len(part) > 1]
    if kind == "place":
        names = re.split(rf"(?i)(?<=..){_END_OF_PLACE}+|[,/()]|(?<![a-z]) ", value)
        return [(name.strip(), made) for name in names if len(name.strip()) > (2 if name.isascii() else 1)]
    if kind == "order" and (digits := re.fullmatch(r"\D+(\d{4,})", value)):
        return [(digits[1], made)]
    return []


def _pattern(kind: Kind, value: str) -> str:
    """However its parts are joined. It must not be a piece of a longer word or number."""
    characters = list(filter(str.isalnum, value))
    if kind == "gift":  # A message has every kind of mark between its words.
        return "(?i)(?<![a-z0-9])" + r"[^\w\0]{0,9}".join(characters) + "(?![a-z0-9])"
    spelled = r"[-\s.,、()#@_+/:・'?=&%]{0,3}".join(characters)
    if kind == "name" and len(characters) == 1:
        return rf"{spelled}(?=様|さま|さん|です|と申|先生|女士|小姐)"
    if kind == "name" and value.isascii() and value.casefold() in personal_values.NAMES_THAT_ARE_WORDS:
        return rf"\b(?:{value.title()}|{value.upper()})\b"
    if kind in ("name", "place"):
        ending = f"{_END_OF_PLACE}*" if kind == "place" else ""
        return rf"(?i)(?<![a-z]){spelled}{ending}(?![a-z])"
    if value.isdigit() and len(value) < _LONG_NUMBER:
        return rf"(?i)(?<![a-z0-9]){value}(?![a-z0-9])"
    sign = r"[+(]?" if kind == "phone" else ""
    return rf"(?i){sign}(?<![0-9]){spelled}(?![0-9])"


def _is_another_number(text: str, found: re.Match[str]) -> bool:
    """Where ids are plain numbers, the same digits can be a price, a count, or a part of a date or a phone number."""
    if len(found[0]) >= _LONG_NUMBER:
        return False
    if len(found[0]) < 3:
        return found[0] not in order_numbers.named_in(text[max(0, found.start() - 30) : found.end() + 20])
    is_joined = re.search(r"\d[-/.]$", text[: found.start()]) or re.match(r"[-/.]\d", text[found.end() :])
    return bool(is_joined or re.match(r" ?(?:円|元|원|yen|年)", text[found.end() :]))
