"""The stand-in's few rules in Chinese and Korean: where an order is, a cancellation, and a person."""

import re
from datetime import date, datetime

from functions import locales
from imadoko.cli.local.stand_in import orders
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.orders import Json
from imadoko.cli.local.stand_in.particulars import order_in
from imadoko.cli.local.stand_in.rules import Call

LANGUAGES = ("zh-Hans", "zh-Hant", "ko")

_ORDER = ("订单{}：{}。", "訂單{}：{}。", "{} 주문: {}.")
_PARCEL = ("包裹{}：截至{}，{}。", "包裹{}：截至{}，{}。", "택배 {}: {} 기준 {}.")
_WAS_DUE = ("原预计{}送达，现已延误。", "原預計{}送達，目前已延誤。", "도착 예정일은 {}이었으나 지났습니다.")
_WHICH = ("请问您的订单号是多少？", "請問您的訂單編號是多少？", "주문번호가 어떻게 되시나요?")
_NOT_FOUND = ("找不到这个订单，请核对订单号。", "找不到這筆訂單，請確認訂單編號。", "그 주문을 찾을 수 없습니다.")
_CONFIRM = (
    "请核对下面的内容，无误请点击按钮。",
    "請確認下方的內容，無誤請按下按鈕。",
    "아래 내용을 확인하고 버튼을 눌러 주세요.",
)
_REFUSED = ("抱歉，无法提交这项申请。", "很抱歉，無法送出這項申請。", "죄송합니다. 이 요청은 보낼 수 없습니다.")
_ONLY_A_STAND_IN = (
    "我只是语言模型的替身，用中文只会查询订单、申请取消和转人工客服。",
    "我只是語言模型的替身，用中文只會查詢訂單、申請取消和轉接真人客服。",
    "저는 언어 모델의 대역이라, 한국어로는 주문 조회, 취소 요청, 상담원 연결만 도와드립니다.",
)


def move(chat: Conversation) -> str | list[Call]:
    if re.search("人工|真人|상담원", chat.question) and "create_ticket" in chat.offered:
        return _propose(chat, "create_ticket", issue=chat.question[:500])
    wants_to_cancel = re.search("取消|취소", chat.question) and "cancel_order" in chat.offered
    if not (wants_to_cancel or chat.named or re.search("订单|訂單|包裹|快递|주문|택배", chat.question)):
        return _say(chat, _ONLY_A_STAND_IN)
    if not (order_id := order_in(chat)) or "get_order" not in chat.offered:
        return _say(chat, _WHICH)
    if wants_to_cancel:
        return _propose(chat, "cancel_order", order_id=order_id)
    return orders.lookups(chat) or "\n".join(
        _say(chat, _NOT_FOUND) if result.error else _about_order(chat, result.value) for result in orders.results(chat)
    )


def _propose(chat: Conversation, tool: str, **arguments: str) -> str | list[Call]:
    if not (result := chat.result(tool, **arguments)):
        return [Call(tool, arguments)]
    return _say(chat, _REFUSED if result.error else _CONFIRM)


def _about_order(chat: Conversation, order: Json) -> str:
    locale = locales.of(chat.written_in)
    sentences = [_say(chat, _ORDER, order["order_id"], locale.say(f"order_status.{order['status']}"))]
    for entry in order["parcels"]:
        delivery = orders.delivery_of(chat, entry["parcel"])
        if not delivery or "error" in delivery:
            sentences.append(locale.say("chat.no_record"))
            continue
        as_of = f"{datetime.fromisoformat(delivery['as_of']):%Y-%m-%d %H:%M}"
        status = locale.say(f"delivery_status.{delivery['status']}")
        sentences.append(_say(chat, _PARCEL, entry["parcel"]["tracking_number"], as_of, status))
        if delivery["estimated_delivery"]:
            due = locale.day(date.fromisoformat(delivery["estimated_delivery"]))
            sentences.append(
                _say(chat, _WAS_DUE, due) if delivery.get("overdue") else locale.say("notice.due", day=due)
            )
    return locale.joined(*sentences)


def _say(chat: Conversation, in_each: tuple[str, str, str], *values: str) -> str:
    return in_each[LANGUAGES.index(chat.written_in)].format(*values)
