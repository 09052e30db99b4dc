"""A shopper reads their own language, and the staff read theirs."""

import pytest

from functions import locales
from functions.aws.tables import REQUESTS
from functions.handlers import mailer, request_events
from functions.handlers.approvals import handler as approvals
from functions.locales.recognition import language_of
from functions.shop import catalog
from imadoko.cli import demo_catalog
from imadoko.cli.evaluation import cases, checks
from tests.support.approvals import decide, stored
from tests.support.desk import act, at_desk, changes_in
from tests.support.gateway import lambda_context, send
from tests.support.line import User

CASES = [case for case in cases.read(cases.BUILT_IN).cases if case.category == "languages"]
CANCEL = {"zh-Hans": "请取消订单A1002", "zh-Hant": "請取消訂單A1002", "ko": "A1002 주문 취소해 주세요"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_the_stand_in_passes_the_built_in_cases(ask, case):
    language, reply = language_of(case.turns[0].say, None, "ja"), None
    for turn in case.turns:
        reply = ask(turn.say, after=reply, caller=case.shopper.caller)
        assert (reply["language"], list(checks.faults(turn, reply, language))) == (language, []), reply["text"]


@pytest.mark.parametrize(
    ("language", "shops", "staffs"), [("zh-Hans", "ja", "ja"), ("zh-Hant", "en", "en"), ("ko", "ko", "en")]
)
def test_each_side_reads_a_request_in_its_own_language(ask, ses, configure, language, shops, staffs):
    configure(language=shops)
    summary = {code: locales.say("proposal.cancel_order", code, order="A1002") for code in locales.codes()}

    proposed = ask(CANCEL[language])
    request_events.handler({"Records": changes_in(REQUESTS, lambda: decide(proposed))}, lambda_context())
    mailer.handler({}, lambda_context())
    reference = stored()[0].id
    assert proposed["approval"]["summary"] == summary[language]
    assert at_desk("GET", "requests").json["requests"][0]["preview"] == summary[staffs]
    assert at_desk("GET", f"requests/{reference}").json["translations"] == {"ja": summary["ja"], "en": summary["en"]}

    act(reference, "declined", "No.")
    mailer.handler({}, lambda_context())
    to_staff, to_shopper = (sent["Content"]["Simple"]["Body"]["Text"]["Data"] for sent in ses.sent)
    assert summary[staffs] in to_staff
    assert f"{locales.say('letter.id', staffs)}: {reference}" in to_staff
    assert to_shopper.startswith(locales.say("request.state.declined", language, id=reference))
    assert locales.say("kinds.cancel_order.label", language) in to_shopper


def test_a_message_to_the_staff_that_shows_no_language_takes_the_pages(shop):
    assert send(approvals, "POST", "/v1/hand-overs", {"message": "A1002", "language": "ko"}).json["language"] == "ko"
    assert stored()[0].summary_for_staff.startswith("この会話を添えて")


@pytest.mark.parametrize(
    ("typed", "words", "label"),
    [
        ("解除绑定", "目前没有绑定账号。", "联系人工客服"),
        ("解除綁定", "目前沒有綁定帳號。", "聯絡真人客服"),
        ("연동 해제", "연동된 계정이 없습니다.", "상담원 연결"),
    ],
)
def test_typed_words_press_a_button_on_line(line, typed, words, label):
    seen = User(line, "a").says(typed)
    assert seen.words == words
    assert label in seen.labels


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("退货政策是什么？", "返品|return"),
        ("運費是多少？", "送料|shipping"),
        ("반품 규정이 어떻게 되나요?", "返品|return"),
    ],
)
def test_a_search_in_the_shoppers_words_finds_the_shops_policy(mock_aws, question, word):
    demo_catalog.load()
    closest = catalog.look_up(question, 4).passages[0]
    assert any(each in f"{closest.heading} {closest.text}".lower() for each in word.split("|"))
