import re

from tests.support.approvals import stored
from tests.support.desk import at_desk
from tests.support.gateway import C001
from tests.support.line import User
from tests.support.photos import PNG

PRIVATE = "持病の薬は売っていますか？"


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
