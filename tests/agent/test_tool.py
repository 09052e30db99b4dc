from datetime import date
from typing import Annotated

import pytest
from pydantic import Field

from agent.tool import ToolError, tool
from agent.views import FOR_LOG, Private, Ref, View


class Seat(Ref):
    row: int
    letter: str


class Booking(View):
    seat: Seat
    passenger: Private


class StoredBooking(Booking):
    passport: str


@tool()
def book(caller: str, row: Annotated[int, Field(ge=1)], passenger: Private, day: date | None = None) -> Booking:
    """Book a seat
    for someone.

    Not for trains.
    """
    return StoredBooking(seat=Seat(row=row, letter=caller), passenger=passenger, passport="TK1234567")


def test_the_schema_comes_from_the_types_and_leaves_the_caller_out():
    assert book.description == "Book a seat for someone.\nNot for trains."
    assert book.input_schema == {
        "type": "object",
        "additionalProperties": False,
        "required": ["row", "passenger"],
        "properties": {
            "row": {"type": "integer", "minimum": 1},
            "passenger": {"type": "string"},
            "day": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}], "default": None},
        },
    }


def test_a_model_is_sent_a_shorter_schema_and_is_still_held_to_the_whole():
    @tool()
    def find(
        code: Annotated[str, Field(pattern="^[A-Z]+$", min_length=1, description="In capitals.")],
        title: Annotated[str, Field(pattern="^[a-z]+$")] | None = None,
        most: int | None = 5,
        kana: Annotated[str, Field(pattern="^[ぁ-ゖ]+$")] = "あ",
        exactly: bool = False,
    ) -> int:
        """Find."""

    assert find.short_schema["properties"] == {
        "code": {"type": "string", "description": "In capitals."},
        "title": {"type": "string", "pattern": "^[a-z]+$"},
        "most": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": 5},
        "kana": {"type": "string", "default": "あ"},
        "exactly": {"type": "boolean"},
    }
    assert find.parse({"code": "A", "title": None}).title is None
    with pytest.raises(ToolError) as refusal:
        find.parse({"code": "a"})
    assert "^[A-Z]+$" in refusal.value.hint


def test_the_return_type_is_all_that_is_shown_and_a_log_gets_less():
    value = book.run("A", book.parse({"row": 3, "passenger": "山田"}))

    assert book.show(value) == {"seat": {"row": 3, "letter": "A"}, "passenger": "山田"}
    assert book.show(value, FOR_LOG) == {"seat": {"row": 3, "letter": "A"}, "passenger": "[private]"}


def test_every_bad_argument_is_named_and_none_is_quoted():
    with pytest.raises(ToolError) as refusal:
        book.parse({"row": 0, "day": "山田さんの誕生日"})

    assert [part.split(":")[0] for part in refusal.value.hint.split("; ")] == ["row", "passenger", "day"]
    assert "山田" not in refusal.value.hint


def undocumented(row: int) -> int: ...


def untyped(row) -> int:
    """Has no type."""


def Capital() -> int:
    """Has a bad name."""


def by_row(row: int) -> int:
    """Takes half of a Seat."""


@pytest.mark.parametrize(
    ("function", "options", "fault"),
    [
        (undocumented, {}, "docstring"),
        (untyped, {}, "a type for row"),
        (Capital, {}, "lower-case"),
        (by_row, {"needs": Seat}, "must take letter"),
        (by_row, {"is_reply": True}, "must return a Statement"),
    ],
)
def test_a_faulty_declaration_fails_at_import_and_says_why(function, options, fault):
    with pytest.raises(TypeError, match=fault):
        tool(**options)(function)
