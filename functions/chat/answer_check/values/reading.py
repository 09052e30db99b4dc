"""Finds the values in a text. Answers, questions and policies are all read here, so a quotation always agrees.

Where two values overlap, the longer stands. The ways to name one day are joined: 明日1月3日(日) is one Day.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from string import ascii_lowercase, ascii_uppercase

from functions import locales
from functions.chat.answer_check.values import calendar
from functions.chat.answer_check.values.kinds import Day, Place, Time, Value
from functions.chat.answer_check.values.places import places_in
from functions.chat.answer_check.values.shapes import Written, written_in
from functions.locales.value_words import ValueWords

# str.lower() makes some letters longer, which would shift every position after them.
_LOWER = str.maketrans(ascii_uppercase + "\u2019", ascii_lowercase + "'")
_NEARBY = 24  # Characters.


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    readings: tuple[Value, ...]  # 3日 is a day of the month, or a period.


@dataclass(frozen=True)
class Text:
    lower: str
    languages: Sequence[ValueWords]  # One text may mix them.
    values: Sequence[Found]

    def has(self, words: str, start: int, end: int) -> bool:
        """Whether this part holds what a field of ValueWords matches, in any of the text's languages."""
        return any(re.search(getattr(language, words), self.lower[start:end]) for language in self.languages)


def read(text: str, today: date, also: Sequence[Written] = ()) -> Text:
    """`text` is plain, as `agent.grounding.plain` makes it. `also` are values that no shape would find."""
    lower = text.translate(_LOWER)
    declared = dict.fromkeys(locale.value_words for locale in locales.declared())
    languages = [words for words in declared if re.search(words.letters, lower)] or [
        locales.of(locales.COMMON).value_words
    ]

    blanked = lower
    for words in languages:
        blanked = re.sub(words.no_value, lambda found: "_" * len(found[0]), blanked)
    written = [Written(*place) for place in places_in(text) if blanked[place[0]] != "_"]
    listed = [range(place.start, place.end) for place in written]
    for words in languages:
        for each in written_in(blanked, words, today):
            written += _unlisted_part(each, text, listed) if isinstance(each.value, Place) else [each]
    return Text(lower, languages, _with_days_joined(_longest([*written, *also]), lower, languages))


def _unlisted_part(site: Written, text: str, listed: Sequence[range]) -> list[Written]:
    """Of 横浜港北営業所, the list knows 横浜, and 港北 is left. A word in small Latin letters is no name."""
    start = max([site.start, *(each.stop for each in listed if each.start < site.end and each.stop > site.start)])
    name = text[start : site.end].lstrip("都道府県市")
    if len(name) < 2 or name[0].islower():
        return []
    return [Written(site.end - len(name), site.end, Place(name.lower(), is_listed=False))]


def _longest(written: list[Written]) -> list[Found]:
    kept: dict[tuple[int, int], list[Value]] = {}
    taken: set[int] = set()
    for start, end, value in sorted(written, key=lambda each: each.start - each.end):
        if (start, end) in kept or taken.isdisjoint(range(start, end)):
            kept.setdefault((start, end), []).append(value)
            taken.update(range(start, end))
    return [Found(start, end, tuple(dict.fromkeys(values))) for (start, end), values in sorted(kept.items())]


def _with_days_joined(values: list[Found], text: str, languages: Sequence[ValueWords]) -> list[Found]:
    """A time also takes the day that stands beside it."""
    links = "|".join(words.same_day for words in languages)
    joined: list[Found] = []
    exact = [each for each in values if isinstance(each.readings[0], Time) and not each.readings[0].is_vague]
    for found in values:
        is_vague = isinstance(found.readings[0], Time) and found.readings[0].is_vague
        if is_vague and any(0 < found.start - each.end < 8 for each in exact):
            continue  # "At 6:12 this morning" is one time.
        last = joined[-1] if joined else None
        if (
            not last
            or found.start - last.end > _NEARBY
            or not re.fullmatch(rf"(?:[ ,()t]|{links})*", text[last.end : found.start])
        ):
            joined.append(found)
            continue
        match last.readings[0], found.readings[0]:
            case Day() as first, Day() as second if _could_be_one(first, second):
                joined[-1] = Found(last.start, found.end, (calendar.both(first, second),))
            case Day() as day, Time() as time:
                joined.append(replace(found, readings=(replace(time, day=day),)))
            case Time(day=None) as time, Day() as day:
                joined[-1:] = [replace(last, readings=(replace(time, day=day),)), found]
            case _:
                joined.append(found)
    return joined


def _could_be_one(first: Day, second: Day) -> bool:
    """Two dates, two weekdays or "today, tomorrow" are a list."""
    if first.is_weekday or second.is_weekday:
        return first.is_weekday != second.is_weekday
    return first.is_relative != second.is_relative
