"""Questions, cards, buttons and photos."""

import re

import pytest

from functions import clock
from functions.aws.tables import CONVERSATIONS
from functions.shop.records import Line, Parcel
from tests.support.approvals import CANCEL, add_order, stored
from tests.support.desk import act, case
from tests.support.gateway import C002
from tests.support.line import User
from tests.support.photos import PNG
from tests.support.scripted import call, reply, says
from tests.support.turns import QUESTION

APPROVE, REJECT = "この内容で依頼する", "やめる"


def test_a_question_shows_the_loading_sign_and_is_answered_for_free_under_one_trace(line, customer, logs):
    line.calls.clear()
    words, card = customer.says(QUESTION)

    assert [name for name, _, _ in line.calls] == ["start", "reply"]
    assert card["altText"].startswith("注文 A1001: 発送済み / 配送中")
    assert "2026年10月29日" in card["altText"]
    [turn], event = logs.records("turn"), logs.records("line_event")[-1]
    assert (turn["trace_id"], turn["caller"], turn["written_by"]) == (event["trace_id"], event["caller"], "model")
    assert words["text"]


def test_the_conversation_goes_on_in_their_language_and_starts_again_when_it_has_expired(customer, model, shop):
    customer.says("Where is order A1001?")
    seen = customer.says("A1002")
    assert ("Where is order A1001?" in str(model.requests[-1]), "Order A1002" in seen.words) == (True, True)

    for item in shop.items("conversations"):
        if item["pk"].startswith("conversation#"):
            CONVERSATIONS.delete(item["pk"], item["sk"])
    assert "注文 A1001" in customer.says(QUESTION).words


def test_each_account_has_its_own_quota_and_can_reach_a_person_when_that_is_spent(line, visitor, configure):
    configure(questions_per_shopper_per_day=1)
    visitor.says("送料はいくらですか？")
    refused = visitor.says("送料はいくらですか？")

    assert "本日のご質問の上限" in refused.words
    assert "上限" not in User(line, "b").says("送料はいくらですか？").words
    assert "受付番号" in visitor.presses(refused, "担当者に連絡する").words


def test_what_is_no_question_gets_a_clear_answer_and_no_model(line, visitor, model):
    sticker = {
        "type": "sticker",
        "id": "1",
        "packageId": "1",
        "stickerId": "1",
        "stickerResourceType": "STATIC",
        "quoteToken": "q",
    }

    assert "文字のメッセージと写真のみ" in visitor.sends(line.event(visitor.id, "message", message=sticker)).words
    assert "文字のメッセージと写真のみ" in visitor.says("\x07\u3000").words
    assert "2,000文字" in visitor.says("あ" * 2001).words
    assert model.requests == []


def test_the_largest_orders_and_answers_fit_lines_limits(customer, model):
    lines = tuple(Line(name="😀" * 200, quantity=2) for _ in range(40))
    link = "https://track.example/?" + "x" * 300
    parcels = tuple(Parcel(carrier="own", tracking_number=f"BOX{number}", tracking_url=link) for number in range(9))
    for number in range(12):
        add_order(f"注文{number}", lines=(Line(name=" ", quantity=1), *lines), parcels=parcels, placed_at=clock.now())
    assert customer.says("注文を見る")[0]["contents"]["type"] == "carousel"

    model.script(says("😀" * 3000))
    assert customer.says("こんにちは")[0]["text"] == "😀" * 2499 + "…"


def test_an_approval_is_made_once_however_often_it_is_pressed(customer):
    proposed = customer.says(CANCEL)
    assert ("ご注文A1002のキャンセル" in proposed[-1]["altText"], stored()) == (True, [])

    first, second = (customer.presses(proposed, APPROVE) for _ in range(2))
    [request] = stored()
    assert (first.words, request.id in first.words) == (second.words, True)
    assert "すでにショップに依頼しています" in customer.presses(proposed, REJECT).words

    assert "取り下げました" in customer.presses(first, "依頼を取り下げる").words
    assert "取り下げました" in customer.presses(proposed, APPROVE).words
    assert [each.state for each in stored()] == ["withdrawn"]


def test_a_late_press_sends_nothing(customer, later):
    proposed = customer.says(CANCEL)
    later(minutes=16)

    assert ("期限が過ぎた" in customer.presses(proposed, APPROVE).words, stored()) == (True, [])


def test_nobody_else_can_use_a_button_and_neither_can_its_owner_after_unlinking(line, customer, visitor):
    proposed = customer.says(CANCEL)
    other = User(line, "2")
    other.links_as(C002)
    customer.says("連携解除")

    for user in (other, visitor, customer):
        for label in (APPROVE, REJECT, "届いたら教えて"):
            action = (
                {"type": "postback", "data": "watch A1002"} if label == "届いたら教えて" else proposed.action(label)
            )
            assert "このボタンは使えません" in user.sends(line.press(user.id, action)).words
    assert stored() == []


@pytest.mark.parametrize("data", ["approve ../hand-overs", "withdraw", "watch <script>"])
def test_a_postback_that_we_never_wrote_does_nothing(line, customer, data):
    assert "このボタンは使えません" in customer.sends(line.press(customer.id, {"type": "postback", "data": data})).words


def test_a_visitor_needs_no_address_for_a_ticket_and_can_approve_it_after_linking(visitor, model):
    model.script(reply(call("create_ticket", {"issue": "名入れについて"})), says("下のボタンを押してください。"))
    proposed = visitor.says("名入れはできますか")
    assert "e-mail" not in str(model.requests[0]["system"])
    visitor.links_as(C002)

    assert "このチャットで" in visitor.presses(proposed, APPROVE).words
    visitor.says("3個お願いしたいです")
    [request] = stored()
    assert ([message.text for message in request.messages], case(request.id)["channel"]) == (
        ["3個お願いしたいです"],
        "line",
    )


def test_a_photo_that_comes_first_waits_for_the_return_and_later_ones_join_it_up_to_five(line, customer, kept):
    assert "1時間以内" in customer.sends_photo(PNG, "image/png").words
    approved = customer.presses(customer.says("A1009が壊れていたので返品したいです"), APPROVE)
    assert ("添付しました" in approved.words, len(kept())) == (True, 1)

    together = [line.photo(customer.id, PNG, "image/png") for _ in range(4)]
    for index, event in zip((2, 4, 1, 3), together, strict=True):
        event["message"]["imageSet"] = {"id": "set", "index": index, "total": 4}
    assert len(customer.sends(*together)) == 1
    assert "5枚" in customer.sends_photo(PNG, "image/png").words
    assert (stored()[0].photos, len(kept())) == (5, 5)


def test_a_ticket_takes_pictures_and_nothing_else_while_it_is_open(line, visitor, kept):
    [reference] = re.findall(r"R[0-9A-F]{12}", visitor.says("担当者に連絡する").words)
    expired = line.photo(visitor.id, PNG)
    del line.photos[expired["message"]["id"]]
    refused = [
        visitor.sends(expired),
        visitor.sends_photo(b"<svg/>", "image/png"),
        visitor.sends_photo(PNG, "image/svg+xml"),
        visitor.sends_photo(PNG + bytes(10_000_000), "image/png"),
    ]
    assert (["添付できなかった" in each.words for each in refused], kept()) == ([True] * 4, [])

    assert reference in visitor.sends_photo(PNG, "image/png").words
    act(reference, "done")
    assert "1時間以内" in visitor.sends_photo(PNG, "image/png").words
    assert (case(reference)["photos"], len(kept())) == (1, 1)
