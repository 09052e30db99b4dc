"""When a shopper is told to expect an answer. 25 December 2026 is a Friday."""

from datetime import datetime

import pytest

from functions.settings import Settings
from functions.shop import hours

WEEKDAYS = ["Mon-Fri 10:00-17:00"]


def at(moment):
    return datetime.fromisoformat(f"{moment}+09:00")


@pytest.mark.parametrize(
    ("chosen", "asked", "due"),
    [
        ({}, "2026-12-25 15:20", "2026-12-28 17:00"),
        ({"reply_hours": 2}, "2026-12-25 10:00", "2026-12-25 12:00"),
        ({"reply_hours": 2}, "2026-12-25 10:01", "2026-12-25 13:00"),
        ({"reply_hours": 2}, "2026-12-25 17:00", "2026-12-28 12:00"),
        ({"holidays": ["12-29..01-03"]}, "2026-12-28 16:00", "2027-01-04 17:00"),
        ({"holidays": ["2026/12/28"]}, "2026-12-25 15:20", "2026-12-29 17:00"),
        ({"holidays": ["2025-12-28"]}, "2026-12-25 15:20", "2026-12-28 17:00"),
        ({"holidays": ["jp"]}, "2027-01-08 16:00", "2027-01-12 17:00"),  # Monday is Coming of Age Day.
        ({"opening_hours": ["平日 １０:００〜１７:００"]}, "2026-12-25 15:20", "2026-12-28 17:00"),
        ({"opening_hours": ["Sat-Mon 9:00-12:30"], "reply_hours": 3}, "2026-12-26 09:10", "2026-12-26 12:30"),
        (
            {"opening_hours": ["金 13:00-18:00", "Fri 9:00-12:00"], "reply_hours": 2},
            "2026-12-25 11:00",
            "2026-12-25 14:00",
        ),
        ({"opening_hours": [*WEEKDAYS, "daily 10:00-17:00"]}, "2026-12-25 10:00", "2026-12-26 11:00"),
    ],
)
def test_only_opening_time_counts(configure, chosen, asked, due):
    configure(**{"opening_hours": WEEKDAYS} | chosen)
    assert hours.reply_by(at(asked)) == at(due)


def test_a_shop_that_gives_no_hours_promises_no_time(configure):
    assert hours.reply_by(at("2026-12-25 12:00")) is hours.next_opening(at("2026-12-25 12:00")) is None


def test_the_next_opening_is_given_only_while_the_shop_is_closed(configure):
    configure(opening_hours=WEEKDAYS)
    assert hours.next_opening(at("2026-12-25 16:59")) is None
    assert hours.next_opening(datetime.fromisoformat("2026-12-25 08:00Z")) == at("2026-12-28 10:00")


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"opening_hours": ["9 to 5"]}, "is not like 'Mon-Fri"),
        ({"opening_hours": ["Mon 18:00-10:00"]}, "must close after it opens"),
        ({"opening_hours": ["Mon,Wed 10:00-18:00"]}, "names no day"),
        ({"holidays": ["31-12"]}, "The month comes before the day"),
        ({"holidays": ["2026-12-29..01-03"]}, "a year at both ends"),
        ({"holidays": ["XX"]}, "is no country"),
        ({"holidays": ["JP"], "opening_hours": []}, "needs opening_hours"),
    ],
)
def test_a_setting_that_cannot_be_read_names_its_cause(chosen, cause):
    (fault,) = hours.faults_in(Settings(**{"opening_hours": WEEKDAYS} | chosen))
    assert cause in fault
