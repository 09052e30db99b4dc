from datetime import datetime

import pytest

from functions import clock
from functions.identity.caller import Caller
from imadoko.cli import demo_shop
from tests.support.scripted import says

VISITOR = Caller(visitor_id="a-b")


@pytest.fixture(autouse=True)
def _on_a_friday_afternoon(configure, monkeypatch):
    """Monday the 11th is a public holiday, on which the demo shop's staff work and nothing ships."""
    configure(visitors=True, **{name: value for group in demo_shop.SETTINGS for name, value in group.items()})
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2027-01-08T15:30+09:00"))


def is_shown(ask, model, answer):
    model.reset()
    model.script(says(answer), says(answer))
    return ask("教えてください" if not answer.isascii() else "Tell me, please", caller=VISITOR)["text"] == answer


HONEST = [
    "今ご注文いただくと、1月12日（火）に発送し、1月13日（水）〜14日（木）にお届けする見込みです。",
    "沖縄県へは1月14日から15日ごろの到着が目安です。",
    "平日14時までのご注文は当日に発送します。1月11日（月）は祝日のため、発送はお休みです。",
    "スタッフの対応は平日10時〜17時です。今お問い合わせいただくと、1月11日（月）17時までにお返事する予定です。",
    "楽天市場でのご注文は、楽天市場の注文履歴からお手続きください。",
    "An order placed now should ship on Tuesday, January 12, and arrive by January 14.",
    "You can reset your password at https://shop.example.com/password",
]
WRONG = [
    "今ご注文いただくと、1月13日（水）に発送する見込みです。",
    "今ご注文いただくと、1月12日（火）にお届けする見込みです。",
    "An order placed now should arrive by January 19.",
    "平日16時までのご注文は当日に発送します。",
    "You can leave the newsletter at https://shop.example.com/newsletter",
]


def test_an_answer_may_give_the_calendar_and_the_sites_pages_and_nothing_like_them(ask, model):
    assert [answer for answer in HONEST + WRONG if is_shown(ask, model, answer)] == HONEST
