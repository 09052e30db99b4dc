"""The words of a notice, and of starting and stopping them. They hold dates, since one may be read days later."""

from collections.abc import Sequence

from functions.notices.news import News
from functions.requests import promise
from functions.requests.sentences import joined
from functions.shop import carriers, time_slots

_WORDS = {
    "order": {"ja": "ご注文{order}", "en": "Order {order}"},
    "parcel": {"ja": "ご注文{order}のお荷物（{number}）", "en": "Parcel {number} of order {order}"},
    "shipped": {"ja": "{it}を発送しました。", "en": "{it} has shipped."},
    "due": {"ja": "お届け予定日は{day}です。", "en": "It is expected on {day}."},
    "out_for_delivery": {"ja": "{it}は配達中です（{time}時点）。", "en": "{it} is out for delivery, as of {time}."},
    "missed": {
        "ja": "{it}は、お届けできずに持ち戻りとなりました（{time}）。",
        "en": "{it} could not be delivered at {time}, and is back with the carrier.",
    },
    "held_until": {
        "ja": "保管期限の目安は{day}です。クール便（冷蔵・冷凍）は3日ほどで返送されます。",
        "en": "The carrier keeps it until about {day}, but a chilled or frozen parcel for only about 3 days.",
    },
    "ready_to_collect": {"ja": "{it}は、お受け取りいただけます。", "en": "{it} is ready to collect."},
    "overdue": {
        "ja": "{it}は、お届け予定日の{day}を過ぎています。ご心配な場合は、担当者にご連絡ください。",
        "en": "{it} was expected on {day}, and is late. The shop's staff can look into it if you contact them.",
    },
    "delivered": {
        "ja": "{it}の配達が完了しました。お手元にない場合は、担当者にご連絡ください。",
        "en": "{it} has been delivered. If you do not have it, please contact the shop's staff.",
    },
    "returned": {
        "ja": "{it}は、差出人へ返送されました。再送については、担当者にご連絡ください。",
        "en": "{it} has been returned to the sender. Please contact the shop's staff about sending it again.",
    },
    "how_to_rebook": {
        "ja": "再配達は、注文の「再配達」を押すか、ご希望の日時をお知らせください。",
        "en": "To have it delivered again, press “Redelivery” on the order, or tell me a day and a time.",
    },
    "how_to_stop": {
        "ja": "通知を止めるには、注文の「通知を止める」を押すか、そのようにお申し付けください。",
        "en": "To stop these notices, press “Stop notices” on the order, or just ask.",
    },
    # What the shopper asks for, and what they are told.
    "wish": {"ja": "注文{order}が届いたら教えて", "en": "Tell me when order {order} arrives"},
    "propose": {
        "ja": "ご注文{order}について、発送・配達中・持ち戻り・遅れ・配達完了をお知らせします。",
        "en": "Be told when order {order} ships, is out for delivery, is missed, is late or is delivered.",
    },
    "propose_stop": {"ja": "ご注文{order}の配送通知を止めます。", "en": "Stop the delivery notices for order {order}."},
    "on_line": {
        "ja": "ご注文{order}の配送状況が変わったら、LINEでお知らせします。",
        "en": "You will hear on LINE when there is news of order {order}.",
    },
    "on_mail": {
        "ja": "ご注文{order}の配送状況が変わったら、メールとこのチャットでお知らせします。",
        "en": "You will hear by e-mail, and in this chat, when there is news of order {order}.",
    },
    "on_chat": {
        "ja": "ご注文{order}の配送状況が変わったら、このチャットに表示します。メールでは届きません。",
        "en": "News of order {order} will appear in this chat. It will not come by e-mail.",
    },
    "is_on": {
        "ja": "ご注文{order}の配送通知は、すでに設定されています。",
        "en": "The notices for order {order} are on already.",
    },
    "stopped": {"ja": "ご注文{order}の配送通知を止めました。", "en": "The notices for order {order} are stopped."},
    "is_over": {
        "ja": "ご注文{order}には、お届け前のお荷物がありません。",
        "en": "Order {order} has nothing left to be delivered.",
    },
}


def say(sentence: str, language: str, order_id: str = "", **values: str) -> str:
    return _WORDS[sentence][language].format(order=order_id, **values)


def notice(order_id: str, news: Sequence[News], language: str) -> str:
    """All of an order's news in one message, since LINE counts each against the shop's quota."""
    return "\n\n".join(_told(order_id, each, language) for each in news)


def _told(order_id: str, news: News, language: str) -> str:
    parcel = news.parcel
    it = (
        say("parcel", language, order_id, number=parcel.tracking_number) if parcel else say("order", language, order_id)
    )
    due = time_slots.in_words(news.due, None, language) if news.due else ""
    sentences = [say(news.kind, language, it=it, time=promise.in_words(news.at, language), day=due)]
    if news.kind == "shipped" and due:
        sentences.append(say("due", language, day=due))
    if news.held_until:
        sentences.append(say("held_until", language, day=time_slots.in_words(news.held_until, None, language)))
    text = joined(language, *sentences)
    link = parcel and (carriers.tracking_url(parcel.ref) or parcel.tracking_url)
    return f"{text}\n{link}" if link else text
