from datetime import datetime
from decimal import Decimal

import pytest

from imadoko.cli.importing import values

pytestmark = pytest.mark.usefixtures("configure")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2026-10-02 09:15",
            "2026/10/2 9:15",
            "2026-10-02 00:15:00 +0000",
            "2026-10-02T00:15:00Z",
            "20261002091500.0",
        ),
        *("2026年10月2日 9時15分", "２０２６年１０月２日(金) 09:15", "Oct 2, 2026 9:15 AM", "2026/10/02 09:15 JST"),
        *("46297.3854166667", "1790900100", "2026.10.02 09:15", "20,261,002,091,500"),
    ],
)
def test_spellings_of_one_time(text):
    assert values.moment({"at": text}, "at", None) == datetime.fromisoformat("2026-10-02T09:15+09:00")


@pytest.mark.parametrize("text", ["-200", "▲200", "(200)", "200-", "-2.00E+02"])
def test_spellings_of_an_amount_below_zero(text):
    assert values.amount({"discount": text}, "discount") == -200


def test_three_decimals_after_a_zero_cannot_be_thousands():
    assert values.quantity({"quantity": "0.125"}, "quantity") == Decimal("0.125")


def test_a_date_that_could_be_two_needs_its_order():
    with pytest.raises(values.BadValue, match="--dates"):
        values.moment({"at": "02/10/2026"}, "at", None)
    assert [values.day({"at": "02/10/2026"}, "at", order).month for order in ("dmy", "mdy")] == [10, 2]


@pytest.mark.parametrize(
    "text", ["2026-10", "10月2日", "09:15", "2026-02-30", "2026-10-02 09:15 XYZ", "2.0261E+13", "7"]
)
def test_what_is_not_a_whole_date_is_refused(text):
    with pytest.raises(values.BadValue):
        values.moment({"at": text}, "at", None)


@pytest.mark.parametrize(
    "text", ["1650", "1,650", "¥1,650", "１，６５０円", "1650.00", "1.650E+03", "1650,00", "1.650,00", "JPY 1 650"]
)
def test_spellings_of_one_amount(text):
    assert values.amount({"price": text}, "price") == Decimal(1650)


@pytest.mark.parametrize("text", ["1.650", "NaN", "1e9", "1,65,0", "10-20", "free"])
def test_an_unclear_amount_is_refused(text):
    with pytest.raises(values.BadValue):
        values.amount({"price": text}, "price")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("'0012", "0012"),
        ('="0012"', "0012"),
        ("12.0", "12"),
        ("1.001E+03", "1001"),
        ("12E5", "12E5"),
        ("1,001", "1001"),
    ],
)
def test_an_id_loses_only_what_a_spreadsheet_added(text, code):
    assert values.code({"id": text}, "id") == code
