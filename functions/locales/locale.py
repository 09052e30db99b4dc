"""What one language declares. Its folder's other files are read on first use, so that a cold start waits for none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property, reduce
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from functions.locales.cues import Cues
    from functions.locales.grammar import Grammar
    from functions.locales.recognition import Recognition
    from functions.locales.urgent_words import UrgentWords
    from functions.locales.value_words import ValueWords

_ANY_CURRENCY = "{amount:,} {currency}"


@dataclass(frozen=True, kw_only=True)
class Locale:
    code: str  # Its BCP 47 tag.
    folder: Path
    name: str  # In English, as the model is told it.
    position: int = 100  # In lists of languages. Equal ones go by their code.
    for_staff: bool = True  # It has the words of the desk, and of mail to the staff.

    weekdays: tuple[str, ...]  # From Monday.
    day_format: str  # With {day} and {weekday}.
    slot_format: str  # With {day}, as written above, and the hours {start} and {end}.
    moment_format: str  # With {at} and {weekday}.
    # By currency, each with {amount}. Any other currency is written with its code.
    money_formats: Mapping[str, str] = field(default_factory=dict)  # In a sentence.
    price_formats: Mapping[str, str] = field(default_factory=dict)  # On a card.
    sentence_separator: str = " "
    list_separator: str = ", "

    # What a shopper can type on LINE to press a button: a pattern for the whole message, in lower case.
    typed_buttons: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def messages(self) -> dict[str, Any]:
        """Every fixed sentence that Python writes, by section."""
        return self._read("messages*.toml")

    @cached_property
    def browser_messages(self) -> dict[str, Any]:
        """Those of the widget, the desk and the pages. They are apart, so that a question does not wait for them."""
        return _merged(self._read("browser*.toml"), self._read("desk*.toml") if self.for_staff else {})

    @cached_property
    def recognition(self) -> "Recognition":
        declared: Recognition = self._import("recognition").RECOGNITION
        return declared

    @cached_property
    def cues(self) -> "Cues":
        declared: Cues = self._import("cues").CUES
        return declared

    @cached_property
    def grammar(self) -> "Grammar":
        declared: Grammar = self._import("grammar").GRAMMAR
        return declared

    @cached_property
    def value_words(self) -> "ValueWords":
        declared: ValueWords = self._import("value_words").VALUE_WORDS
        return declared

    @cached_property
    def urgent_words(self) -> "UrgentWords | None":
        """Without the file, its shoppers are still answered, and are read for the other languages' words."""
        if find_spec(f"{__package__}.{self.folder.name}.urgent_words") is None:
            return None
        declared: UrgentWords = self._import("urgent_words").URGENT_WORDS
        return declared

    def say(self, key: str, /, **values: object) -> str:
        """The sentence under a dotted key, with each `{placeholder}` filled in."""
        entry: Any = self.messages
        for name in key.split("."):
            entry = entry[name]
        return str(entry).format(**values)

    def joined(self, *sentences: str | None) -> str:
        return self.sentence_separator.join(filter(None, sentences))

    def day(self, day: date) -> str:
        return self.day_format.format(day=day, weekday=self.weekdays[day.weekday()])

    def days(self, first: date | None, last: date | None) -> str:
        """A range, or one day if its ends are the same."""
        return "–".join(self.day(day) for day in dict.fromkeys([first, last]) if day)

    def slot(self, day: date, start: int, end: int) -> str:
        return self.slot_format.format(day=self.day(day), start=start, end=end)

    def moment(self, at: datetime) -> str:
        """In the time zone that `at` has."""
        return self.moment_format.format(at=at, weekday=self.weekdays[at.weekday()])

    def money(self, amount: Decimal, currency: str) -> str:
        return self.money_formats.get(currency, _ANY_CURRENCY).format(amount=amount, currency=currency)

    def price(self, amount: Decimal, currency: str) -> str:
        return self.price_formats.get(currency, _ANY_CURRENCY).format(amount=amount, currency=currency).strip()

    def _read(self, pattern: str) -> dict[str, Any]:
        import tomllib  # Here, since most answers hold no fixed sentence.

        texts = (path.read_text(encoding="utf-8") for path in sorted(self.folder.glob(pattern)))
        return reduce(_merged, map(tomllib.loads, texts), {})

    def _import(self, module: str) -> Any:
        return import_module(f"{__package__}.{self.folder.name}.{module}")


def _merged(tables: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    """Several files can add to the same tables, such as `desk.errors`."""
    in_both = {name: _merged(tables[name], more[name]) for name in tables.keys() & more.keys()}
    return tables | more | in_both
