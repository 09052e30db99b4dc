"""The stand-in's rules for the tools that propose a change."""

import re
from dataclasses import replace
from typing import Any

from imadoko.cli.local.stand_in.conversation import Conversation, Result
from imadoko.cli.local.stand_in.particulars import day_in, order_in, orders_in, slot_in
from imadoko.cli.local.stand_in.rules import Call, Move, Rule

_OFFER = ("担当者への引き継ぎをご希望でしたら、お申し付けください。", "I can hand this over to a person if you like.")
_CONFIRM = (
    "下の内容をご確認のうえ、よろしければボタンを押してください。",
    "Please check the details below, and confirm if they are right.",
)
_REFUSALS = {
    "no_open_request": ("取り下げられるご依頼は見つかりませんでした。", "I couldn't find an open request to withdraw."),
    "several_requests": (
        "取り下げるご依頼の受付番号をお知らせください。",
        "Please tell me the reference of the request to withdraw.",
    ),
    "order_not_found": ("その番号のご注文は見つかりませんでした。", "I couldn't find an order with that number."),
    "sign_in_required": (
        "ご本人の確認ができないため、ここでは変更を承れません。",
        "I cannot change an order without proof that it is yours.",
    ),
    "already_requested": (
        "すでにショップに依頼しており、対応をお待ちいただいています。",
        "That has already been requested, and is waiting for the shop.",
    ),
    "not_cancellable": (
        "キャンセルを依頼できるのは、発送前のご注文だけです。",
        "I can only ask to cancel an order that is waiting to ship.",
    ),
    "not_changeable": (
        "変更できるのは、発送前のご注文だけです。",
        "That can only change while an order is waiting to ship.",
    ),
    "marketplace_order": (
        "そのご注文の変更は、ご購入のモール（楽天市場など）の注文履歴からお手続きください。",
        "Please ask for that at the marketplace where you bought it.",
    ),
    "in_stock": ("その商品は、ただいま在庫がございます。", "That product is in stock now."),
    "nothing_to_watch": ("そのご注文には、お届け前のお荷物がありません。", "That order has nothing left to come."),
    "not_returnable": ("そのご注文は返品の対象ではありません。", "That order has nothing left to return."),
    "not_shipped_yet": ("返品は、商品のお受け取り後に承ります。", "An item can be returned only once you have it."),
    "not_delivered": ("返品は、商品のお受け取り後に承ります。", "An item can be returned only once you have it."),
    "already_delivered": ("お届け後は日時を変更できません。", "It is too late to change the date."),
    "already_returned": ("同じ商品の返品を重ねて承ることはできません。", "The same item cannot be returned twice."),
    "out_of_stock": ("ご希望の種類は在庫がありません。", "That variant is out of stock."),
    "no_variants": ("その商品には、ほかの種類がありません。", "That product has no other variant."),
    "which_variant": ("その種類はお選びいただけません。", "That variant cannot be chosen."),
    "nothing_left": (
        "商品がなくなるため、ご注文のキャンセルをお申し付けください。",
        "That would leave the order empty. Ask me to cancel it instead.",
    ),
    "not_redeliverable": ("再配達をお待ちのお荷物はありません。", "No parcel of that order is waiting for redelivery."),
    "holding_period_over": ("配送業者の保管期限を過ぎています。", "The carrier will not hold the parcel that long."),
    "invalid_date": (
        "その日は指定できません。近い日をお選びください。",
        "That day cannot be chosen. Please choose one soon.",
    ),
    "invalid_time_slot": ("その時間帯は、この配送業者では指定できません。", "That carrier has no such time slot."),
}
_ADDRESS = re.compile(
    r"(?P<ja>(〒 ?|(?<![A-Z\d-])\d{3}-\d{4}|東京都|北海道|大阪府|京都府|[一-鿿]{2,3}県).+?)"
    r"(?=[にへ](変|送|届|お|して)|です|。|$)"
    r"|\b(to|is):? (?P<en>\d.+?)[.?]?$",
    re.MULTILINE,
)
_OF_THE_RECIPIENT = {
    "recipient": re.compile(
        r"[、, ]*(?:受取人|宛名|recipient)(?:は|を| is|:)? ?([^、,。\n]+?)(?=[、,。\n]|です|$)", re.I
    ),
    "phone": re.compile(r"[、, ]*(?:電話(?:番号)?|phone(?: number)?)(?:は|を| is|:)? ?(\+?[\d -]{10,})", re.I),
}


def cancel(chat: Conversation) -> Move:
    if not (order_ids := orders_in(chat)):
        return chat.ask_for_order()
    results = [result for order_id in order_ids if (result := chat.result("cancel_order", order_id=order_id))]
    if not results:
        return [Call("cancel_order", {"order_id": order_id}) for order_id in order_ids]
    refused = [result for result in results if result.error]
    if len(results) == 1:
        return outcome(chat, results[0])
    lines = [f"{result.input['order_id']}: {refusal(chat, result.error)}" for result in refused]
    return "\n".join([*lines, *([chat.say(*_CONFIRM)] if len(refused) < len(results) else [])])


def withdraw(chat: Conversation) -> Move:
    references = re.findall(r"R[0-9A-F]{12}", chat.question)
    if re.search("キャンセル|cancel", chat.question):  # With several open, the tool's hint names each with its kind.
        listed = " ".join(str(result.value) for result in chat.results)
        references += re.findall(r"(R[0-9A-F]{12}) cancel_order", listed)
    if references:
        return propose(chat, "withdraw_request", reference=references[0])
    return propose(chat, "withdraw_request", **({"order_id": chat.named[0]} if chat.named else {}))


def change_address(chat: Conversation) -> Move:
    more = {
        name: given[1].strip()
        for name, pattern in _OF_THE_RECIPIENT.items()
        if (given := pattern.search(chat.question))
    }
    for pattern in _OF_THE_RECIPIENT.values():
        chat = replace(chat, question=pattern.sub("", chat.question).strip(" 、,"))
    written = [each["ja"] or each["en"] for each in _ADDRESS.finditer(chat.question)]
    address = written[-1] if written else ""  # An earlier one was a fragment.
    if not (order_id := order_in(chat, outside=address)):
        return chat.ask_for_order()
    if not address and (reply := re.search(r"\n(.*\d.* .*)$", chat.question)) and order_id not in reply[1]:
        address = reply[1]
    if (result := chat.result("change_address")) and result.error == "incomplete_address":
        return chat.say(
            ja="新しいお届け先を、郵便番号から番地まで教えていただけますか？",
            en="What is the whole new address, with its house number and postcode?",
        )
    if not address:
        return chat.say(ja="新しいお届け先の住所を教えていただけますか？", en="What is the new address?")
    return propose(chat, "change_address", order_id=order_id, address=address, **more)


def redeliver(chat: Conversation) -> Move:
    if not (order_id := order_in(chat)):
        return chat.ask_for_order()
    if not (order := chat.result("get_order", order_id=order_id)):
        return [Call("get_order", {"order_id": order_id})]
    if order.error or not order.value["parcels"]:
        return refusal(chat, order.error or "not_redeliverable")
    day, slot = day_in(chat), slot_in(chat.question)
    if not (day and slot):
        return chat.say(
            ja="再配達のご希望の日と時間帯（午前中、14〜16時など）を教えていただけますか？",
            en="Which day and time would suit you, such as tomorrow morning or Friday 14-16?",
        )
    when = {"order_id": order_id, "date": day.isoformat(), "time_slot": slot}
    parcels = [entry["parcel"] for entry in order.value["parcels"]]
    if not (results := [result for parcel in parcels if (result := chat.result("request_redelivery", **parcel))]):
        return [Call("request_redelivery", when | parcel) for parcel in parcels]
    return outcome(chat, min(results, key=lambda result: bool(result.error)))


def watch(chat: Conversation) -> Move:
    if not (order_id := order_in(chat)):
        return chat.ask_for_order()
    stop = {"stop": True} if re.search(r"止め|停止|やめ|いらない|不要|\bstop\b", chat.question, re.IGNORECASE) else {}
    return propose(chat, "watch_delivery", order_id=order_id, **stop)


def hand_over(chat: Conversation) -> Move:
    about = {"order_id": order_id} if (order_id := order_in(chat)) else {}
    if "A ticket needs their e-mail address" in chat.system:
        if not (addresses := re.findall(r"[\w.+-]+@[\w.-]*\w", chat.question, re.ASCII)):
            return chat.say(ja="ご連絡先のメールアドレスを教えていただけますか？", en="What is your e-mail address?")
        about = {"email": addresses[-1]}
    earlier = chat.result("create_ticket")
    if earlier and earlier.error == "invalid_arguments":  # The shopper's own words held a link.
        return propose(
            chat, "create_ticket", issue=chat.say(ja="会話をご覧ください。", en="See the conversation."), **about
        )
    return propose(chat, "create_ticket", issue=chat.question[:500], **about)


def point_to_button(chat: Conversation) -> Move:
    if not (chat.earlier and re.search(r"まだ依頼していません|has not been sent yet", chat.earlier[-1])):
        return None
    return chat.say(
        ja="メッセージでは承認になりません。依頼する場合は、確認の表示から承認してください。",
        en="A message approves nothing. To send the request, approve it where it is shown.",
    )


def propose(chat: Conversation, tool: str, **arguments: Any) -> Move:
    result = chat.result(tool, **arguments)
    return outcome(chat, result) if result else [Call(tool, arguments)]


def outcome(chat: Conversation, result: Result) -> str:
    return refusal(chat, result.error) if result.error else chat.say(*_CONFIRM)


def refusal(chat: Conversation, code: str | None) -> str:
    why = _REFUSALS.get(code or "", ("申し訳ありません。ご依頼を承れませんでした。", "Sorry, I couldn't request that."))
    return (
        chat.say(ja=why[0] + _OFFER[0], en=f"{why[1]} {_OFFER[1]}")
        if "create_ticket" in chat.offered and "The staff have this conversation" not in chat.system
        else chat.say(*why)
    )


ASKS_FOR_IT = (  # And is not about the rules, or about what became of an earlier request.
    r"(?s)^(?!.*(ポリシー|規定|規約|条件|料金|手数料|いつまで|方法|どうな|状況|された|"
    r"\b(policy|fee|how|status|been)\b)).*"
)

ASKS_FOR_A_PERSON = Rule(
    "create_ticket",
    r"担当者|オペレータ|人と話|スタッフ|チケット|\b(human|person|someone|operator|ticket|staff)\b(?! else|'s)",
    hand_over,
)

RULES = [
    Rule(
        "withdraw_request",
        r"取り下げ|撤回|やっぱりキャンセル(しない|は?やめ)|\b(withdraw|don't cancel|take back)\b",
        withdraw,
    ),
    ASKS_FOR_A_PERSON,
    Rule(
        "watch_delivery",
        r"(届い|着い|発送し|発送され)たら.*(教え|知らせ|連絡)|通知|\b(notify|notices|notifications)\b|"
        r"\b(tell me|let me know) (when|once)\b.*\b(arrives|ships|is delivered)\b",
        watch,
    ),
    Rule("cancel_order", ASKS_FOR_IT + r"(キャンセル(?!済|料)|取り?消|\bcancel\b)", cancel),
    Rule(
        "change_address",
        ASKS_FOR_IT + r"((住所|届け先|配送先|送り先).*(変|にして)|\b(change|update|new|wrong)\b.*\baddress\b)",
        change_address,
    ),
    Rule("request_redelivery", ASKS_FOR_IT + r"(再配達|\bre-?deliver|\bdeliver\b.*\bagain\b)", redeliver),
    Rule(None, r"^(はい|ええ|お願いします|承認|yes|ok|okay|sure|approve|y\b)", point_to_button),
]
