"""What the shopper gets when a return is accepted."""

import re

import pytest

from imadoko.cli import request_desk
from tests.support.approvals import decide, read_back
from tests.support.desk import act, at_desk, case
from tests.support.gateway import C001
from tests.support.line import User, run_sender
from tests.support.mail import Post
from tests.support.scripted import call, reply, says

RETURN = "A1009が壊れていたので返品したいです"
STEPS = "〒530-0001 大阪市北区梅田1-1-3 返品係（06-1234-5678）へ、7日以内にお送りください。"
SENT = f"ご返送の方法:\n{STEPS}\n返送料: ショップ負担"


@pytest.fixture(autouse=True)
def _policy(shop, configure):
    configure(return_steps={"en": "Send it to Osaka.", "ja": STEPS}, return_postage="shop_if_faulty")


def replies(reference):
    return [action["text"] for action in case(reference)["actions"] if action["text"]]


def test_the_steps_reach_the_chat_and_the_mail_once_and_the_agent_can_repeat_them(ask, model, ses):
    proposed = ask(RETURN)
    reference = decide(proposed).json["request_id"]
    assert (proposed["approval"]["summary"].splitlines()[-1], case(reference)["return_steps"]) == (
        "返送料: ショップ負担",
        SENT,
    )

    assert [act(reference, "done", version=0).status for _ in range(2)] == [200, 200]

    assert (read_back(proposed)["entries"][-1]["text"], STEPS in Post(ses).sent()[-1].text) == (SENT, True)
    model.script(reply(call("list_requests", {})), says(STEPS))
    assert ask("返送先はどこですか")["text"] == STEPS
    act(reference, "reopened")
    assert act(reference, "done").error == (400, "needs_instructions")
    act(reference, "done", "返金しました。")
    assert replies(reference) == [SENT, "返金しました。"]


@pytest.mark.parametrize(
    ("outcome", "with_steps", "text"),
    [
        ("done", True, f"承知しました。\n\n{SENT}"),
        ("done", False, "承知しました。"),
        ("declined", True, "承知しました。"),
    ],
)
def test_they_follow_the_shops_own_words_and_only_an_acceptance(ask, outcome, with_steps, text):
    reference = decide(ask(RETURN)).json["request_id"]
    request_desk.resolve(*request_desk.named([reference]), outcome, "承知しました。", with_steps=with_steps)
    assert replies(reference) == [text]


def test_the_staff_can_leave_them_out_and_must_then_write(ask):
    reference = decide(ask(RETURN)).json["request_id"]
    body = {"kind": "done", "version": 0, "with_steps": False}
    assert at_desk("POST", f"requests/{reference}/actions", body).error == (400, "needs_instructions")
    at_desk("POST", f"requests/{reference}/actions", body | {"text": "ご返送は不要です。"})
    assert replies(reference) == ["ご返送は不要です。"]


@pytest.mark.slow
def test_they_are_pushed_on_line(line):
    user = User(line, "1")
    user.links_as(C001)
    reference = re.search(r"受付番号 (\w+)", user.presses(user.says(RETURN), "この内容で依頼する").words)[1]
    act(reference, "done")
    run_sender()
    assert STEPS in user.news().words


def test_without_steps_the_desks_text_has_the_postage(ask, configure):
    configure(return_steps=None)
    reference = decide(ask(RETURN)).json["request_id"]
    assert "返送料: ショップ負担" in at_desk("GET", f"requests/{reference}/saved-replies").json["instructions"]
