"""Where an answer names an order that is known: by its number, a tracking number or a product."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase

from agent.grounding import plain
from functions import locales
from functions.chat.order_numbers import is_quantity

_TO_UPPER = str.maketrans(ascii_lowercase, ascii_uppercase)


@dataclass(frozen=True)
class Names:
    """What an order can be called."""

    order_id: str
    tracking_numbers: Iterable[str] = ()
    products: Iterable[str] = ()


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    order_ids: frozenset[str]  # Several when their products share the name.
    by_number: bool


def mentions_in(text: str, orders: Iterable[Names]) -> list[Mention]:
    """The mentions in a `plain` text, from left to right. Where two overlap, the longer stands."""
    upper = _upper(text)
    katakana = set(re.findall("[ァ-ー]{3,}", text))
    numbers: dict[str, set[str]] = defaultdict(set)
    products: dict[str, set[str]] = defaultdict(set)
    for order in orders:
        for spelling in _spellings(order):
            numbers[spelling].add(order.order_id)
        for product in order.products:
            for word in _words(product, katakana):
                products[word].add(order.order_id)

    return _without_overlaps([*_find(upper, numbers, by_number=True), *_find(upper, products, by_number=False)])


def products_in(text: str, products: Iterable[str]) -> list[tuple[int, int, frozenset[str]]]:
    """Where a `plain` text names these products. Each is its name and then its options, one to a line."""
    upper, katakana = _upper(text), set(re.findall("[ァ-ー]{2,}", text))
    words: dict[str, set[str]] = defaultdict(set)
    for product in products:
        name, *options = plain(product).upper().split("\n")
        for word in _words(name, katakana) | _variant_words(name, options):
            words[word].add(product)
    # The "s" of "it's" is no size.
    mentions = [
        each
        for each in _find(upper, words, by_number=False)
        if each.end - each.start > 2 or not text[each.start].islower()
    ]
    return [(each.start, each.end, each.order_ids) for each in _without_overlaps(mentions)]


def _variant_words(name: str, options: Iterable[str]) -> set[str]:
    """Even one letter tells a variant, as 青 or L does."""
    parts = [
        *re.split(r"[ ()/・,-]+", re.sub("【.*?】", "", name)),
        *(option.partition(": ")[2] or option for option in options),
    ]
    return {
        part
        for part in parts
        if part
        and not part.isdigit()
        and not re.fullmatch(f"{locales.cues().common_word}|[A-Z]{{2}}(?<!XL)(?<!XS)(?<!LL)|[AI&]", part)
    }


def _upper(text: str) -> str:
    """Other letters are left alone, since some grow in upper case (ß becomes SS) and would shift the positions."""
    return text.translate(_TO_UPPER)


def _without_overlaps(every: Iterable[Mention]) -> list[Mention]:
    mentions: list[Mention] = []
    for mention in sorted(every, key=lambda each: (each.start, -each.end)):
        if not mentions or mention.start >= mentions[-1].end:
            mentions.append(mention)
    return mentions


def short_form(order_id: str) -> str:
    """People leave out the zeros of 000000123."""
    if not order_id.isdigit():
        return order_id
    return order_id.lstrip("0") or order_id


def _spellings(order: Names) -> Iterator[str]:
    yield order.order_id
    yield short_form(order.order_id)
    for number in order.tracking_numbers:
        yield number
        yield "-".join(re.findall(".{1,4}", number))  # Carriers print it in fours, as 9999-0000-0013.


def _words(product: str, katakana: set[str]) -> set[str]:
    """The whole name and its longer words. キーボード also names a ワイヤレスキーボード."""
    name = plain(product).upper().strip()
    words = set(re.findall("[A-Z]{3,}|[ァ-ー]{3,}|[一-鿿]{3,}", name))
    words |= {word for word in katakana if word in name}
    words = {word for word in words if not re.fullmatch(locales.cues().common_word, word)}
    if len(name) > 1:
        words.add(name)
    return words


def _find(text: str, names: dict[str, set[str]], by_number: bool) -> Iterator[Mention]:
    for name, order_ids in names.items():
        start = text.find(name)
        while start >= 0:
            end = start + len(name)
            if not by_number and text[end : end + 1] == "S":
                end += 1  # A product may be named in the plural.
            if _stands_alone(text, start, end) and (not name.isdigit() or _is_a_name(text, start, end)):
                yield Mention(start, end, frozenset(order_ids), by_number)
            start = text.find(name, end)


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether it is not part of a longer code, date or decimal, as 1001 is of A-1001."""
    left_edge = text[max(0, start - 2) : start + 1]
    right_edge = text[end - 1 : end + 2]
    continues_left = re.search(r"[A-Z0-9]-?[A-Z0-9]$|\d[/.]\d$", left_edge)
    continues_right = re.match(r"[A-Z0-9]-?[A-Z0-9]|\d[/.]\d", right_edge)
    return not (continues_left or continues_right)


def _is_a_name(text: str, start: int, end: int) -> bool:
    """57 is not an order in "57 yen", and a number that could be a day or a count is one only after "order"."""
    if end - start >= 9:
        return True
    follows_a_label = re.search(f"{locales.cues().number_label}$", text[max(0, start - 12) : start])
    if not follows_a_label and int(text[start:end]) <= 31:
        return False
    return not is_quantity(text, start, end)
