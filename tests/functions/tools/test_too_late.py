"""Changes that the shop or the carrier can no longer make are not offered, and are not approved."""

from datetime import datetime

import pytest

from functions import clock, tools
from functions.identity.caller import Caller
from functions.shop.records import Payment
from tests.support.approvals import ADDRESS, decide, stored
from tests.support.reading import BOTH, box, put, run

C9 = Caller(**BOTH)


def refusals():
    replies = run("cancel_order", order_id="N1"), run("change_address", order_id="N1", address=ADDRESS)
    return [reply for reply in replies if isinstance(reply, str)]


@pytest.mark.parametrize(
    ("statuses", "is_refused"),
    [
        ([], False),
        (["label_made"], False),
        (["label_made", "label_cancelled"], False),
        (["label_made", "accepted"], True),
        (["in_transit", "tracking_unreadable"], True),
        (["unknown"], True),
    ],
)
def test_a_carriers_scan_outranks_the_shops_not_shipped(mock_aws, statuses, is_refused):
    scans = [(f"2026-10-02T1{hour}:00", status) for hour, status in enumerate(statuses)]
    put("N1", status="not_shipped", parcels=[box("000"), box("111", *scans)])

    assert refusals() == (["not_cancellable", "not_changeable"] if is_refused else [])


@pytest.mark.parametrize(
    ("status", "payment", "count"),
    [("refunded", "unknown", 2), ("not_shipped", "refunded", 2), ("not_shipped", "unpaid", 0)],
)
def test_a_refunded_order_cannot_be_changed_and_an_unpaid_one_can(mock_aws, status, payment, count):
    put("N1", status=status, payment=Payment(status=payment))

    assert len(refusals()) == count


@pytest.mark.parametrize("question", ["N1001をキャンセルして", f"N1001の住所を{ADDRESS}に変更して"])
def test_a_scan_between_the_proposal_and_its_approval_makes_it_stale(ask, question):
    put("N1001", status="not_shipped", parcels=[box("111", ("2026-10-02T09:00", "label_made"), order_id="N1001")])
    proposed = ask(question, caller=C9)
    box("111", ("2026-10-02T17:00", "accepted"), order_id="N1001")

    assert (decide(proposed, caller=C9).error, stored()) == ((409, "approval_stale"), [])


@pytest.mark.parametrize(
    ("now", "day", "code"),
    [
        ("2026-10-06T12:00", "2026-10-09", None),
        ("2026-10-06T12:00", "2026-10-10", "invalid_date"),
        ("2026-10-09T18:59", "2026-10-09", None),
        ("2026-10-09T19:00", "2026-10-10", "holding_period_over"),
        ("2026-10-10T08:00", "2026-10-11", "holding_period_over"),
    ],
)
def test_a_parcel_is_held_for_a_week_from_its_first_attempt(mock_aws, monkeypatch, now, day, code):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(f"{now}+09:00"))
    parcel = box("111", ("2026-10-02T08:30", "failed_attempt"), ("2026-10-05T10:00", "failed_attempt"))
    put("N1", parcels=[parcel])

    reply = run("request_redelivery", order_id="N1", **dict(parcel.ref), date=day, time_slot="19-21")

    assert (reply if isinstance(reply, str) else None) == code
    assert ("too_late_to_redeliver" in run("get_delivery_status", **dict(parcel.ref))) is (now > "2026-10-10")


@pytest.mark.parametrize(("day", "is_warned"), [("2026-10-04", False), ("2026-10-05", True)])
def test_a_day_that_is_too_late_for_a_chilled_parcel_says_so(mock_aws, monkeypatch, day, is_warned):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2026-10-03T12:00+09:00"))
    parcel = box("111", ("2026-10-02T08:30", "failed_attempt"))
    put("N1", parcels=[parcel])

    value = run("request_redelivery", order_id="N1", **dict(parcel.ref), date=day, time_slot="19-21")

    summary = tools.load("request_redelivery").returns.validate_python(value).say("en")
    assert ("only until Sunday, 2026-10-04" in summary) is is_warned
