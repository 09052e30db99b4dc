import re

import pytest

from functions import clock
from functions.aws.tables import REQUESTS
from functions.handlers import request_events
from functions.requests import store
from functions.requests.record import Action
from functions.workflows import staff_actions
from tests.support.approvals import MOVE, stored
from tests.support.desk import act, at_desk, changes_in
from tests.support.gateway import C001, lambda_context
from tests.support.line import User
from tests.support.photos import PNG
from tests.support.scripted import call, reply, says

PRIVATE = "持病の薬は売っていますか？"
APPROVE = "この内容で依頼する"
UNSENT = "（メッセージの送信を取り消しました）"


def unsends(user, sent):
    event = user.line.event(user.id, "unsend", unsend={"messageId": sent["message"]["id"]})
    del event["replyToken"]
    return user.sends(event)


def is_kept(shop):
    return "持病" in str(shop.items())


def test_an_unsent_question_leaves_every_table_and_the_conversation_goes_on(line, visitor, shop, model):
    visitor.says("送料はいくらですか？")
    sent = line.text(visitor.id, PRIVATE)
    visitor.sends(sent)
    assert is_kept(shop)

    assert (unsends(visitor, sent), is_kept(shop)) == ([], False)
    model.requests.clear()
    visitor.says("返品はできますか？")
    assert ("持病" in str(model.requests), "送料はいくら" in str(model.requests)) == (False, True)


def test_an_unsent_message_leaves_the_staffs_ticket_even_after_linking(line, visitor, shop):
    visitor.says("担当者に連絡する")
    sent = line.text(visitor.id, PRIVATE)
    visitor.sends(sent, line.text(visitor.id, "箱がつぶれていました"))
    visitor.links_as(C001)

    unsends(visitor, sent)

    texts = [message.text for message in stored()[0].messages]
    assert (texts, is_kept(shop)) == (["（メッセージの送信を取り消しました）", "箱がつぶれていました"], False)


def test_a_message_that_comes_after_its_own_unsending_is_not_stored(line, visitor, shop):
    sent = line.text(visitor.id, PRIVATE)
    unsends(visitor, sent)

    assert (visitor.sends(sent), is_kept(shop)) == ([], False)


def test_nobody_unsends_anothers_message(line, visitor, shop):
    sent = line.text(visitor.id, PRIVATE)
    visitor.sends(sent)

    unsends(User(line, "b"), sent)

    assert is_kept(shop)


def test_an_unsent_photo_is_not_attached_and_one_that_was_is_deleted(line, visitor, kept):
    waiting, attached, staying = (line.photo(visitor.id, PNG, "image/png") for _ in range(3))
    visitor.sends(waiting)
    unsends(visitor, waiting)
    reference = re.search(r"R[0-9A-F]{12}", visitor.says("担当者に連絡する").words)[0]
    visitor.sends(attached, staying)

    unsends(visitor, attached)

    assert (kept(), len(at_desk("GET", f"requests/{reference}/photos").json["links"])) == ([f"{reference}/2"], 1)


def sent_by(user, text):
    event = user.line.text(user.id, text)
    return event, user.sends(event)


def proposes_a_ticket(model):
    model.script(
        reply(call("create_ticket", {"issue": "持病のお薬についてのご相談"})), says("担当者におつなぎします。")
    )


def test_the_agents_retellings_go_too_in_that_turn_and_in_later_ones(visitor, shop, model):
    model.script(says("こんにちは。"))
    visitor.says("やあ")
    model.script(reply(call("search_products", {"query": "持病 薬"})), says("持病のお薬は扱っておりません。"))
    sent, _ = sent_by(visitor, PRIVATE)
    proposes_a_ticket(model)
    _, proposed = sent_by(visitor, "ほかにありますか")

    unsends(visitor, sent)

    assert not is_kept(shop)
    assert all(words in str(shop.items()) for words in ("こんにちは。", "ほかにありますか"))
    visitor.presses(proposed, APPROVE)
    assert stored() == []


@pytest.mark.parametrize("ending", ["open", "done"])
@pytest.mark.parametrize("opened_by", ["the agent", "the button"])
def test_a_ticket_that_was_opened_later_loses_its_copy_and_keeps_the_rest(visitor, shop, model, opened_by, ending):
    visitor.says("送料はいくらですか？")
    sent, _ = sent_by(visitor, PRIVATE)
    if opened_by == "the agent":
        proposes_a_ticket(model)
        visitor.presses(visitor.says("相談したいです"), APPROVE)
    else:
        visitor.says("担当者に連絡する")
    added, _ = sent_by(visitor, "持病は喘息です")
    visitor.says("箱がつぶれていました")
    act(stored()[0].id, "replied" if ending == "open" else "done", "承知しました")

    changes = changes_in(REQUESTS, lambda: [unsends(visitor, event) for event in (sent, added)])

    (request,) = stored()
    assert (is_kept(shop), request.state, request.replies[0].text) == (False, ending, "承知しました")
    assert [exchange.shopper for exchange in request.conversation][:2] == ["送料はいくらですか？", UNSENT]
    assert [message.text for message in request.messages] == [UNSENT, "箱がつぶれていました"]
    # With no event bus here, a change that was taken for news would fail.
    assert request_events.handler({"Records": changes}, lambda_context()) == {"batchItemFailures": []}


def test_an_approved_change_stands_after_its_message_is_unsent(visitor, shop):
    visitor.links_as(C001)
    sent, proposed = sent_by(visitor, MOVE)
    visitor.presses(proposed, APPROVE)
    before = stored()

    unsends(visitor, sent)

    assert (stored(), "神宮前" in str(shop.items("conversations"))) == (before, False)
    assert before[0].id in visitor.presses(proposed, APPROVE).words


def test_an_answer_that_the_spent_quota_has_kept_in_the_outbox_goes_too(line, visitor, shop, model):
    line.quota = 0
    model.script(says("持病についてはお答えできません。"))
    sent = line.text(visitor.id, PRIVATE)
    del line.reply_tokens[sent["replyToken"]]
    visitor.sends(sent)
    assert "持病" in str(shop.items("desk"))

    unsends(visitor, sent)

    assert not is_kept(shop)


def test_a_message_can_be_unsent_after_unlinking(visitor, shop):
    visitor.links_as(C001)
    sent, _ = sent_by(visitor, PRIVATE)
    visitor.says("連携解除")

    unsends(visitor, sent)

    assert not is_kept(shop)


def test_staff_who_close_a_request_just_then_do_not_write_the_words_back(visitor, shop):
    visitor.says("担当者に連絡する")
    sent, _ = sent_by(visitor, PRIVATE)
    (seen,) = store.of_the_shop()
    unsends(visitor, sent)

    assert staff_actions.attempt(seen, Action(kind="done", by="someone", at=clock.now())) is None
    assert (act(seen.request.id, "done").status, is_kept(shop)) == (200, False)
