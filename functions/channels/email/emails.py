"""The words of each mail. No subject holds anything that a shopper or a model wrote."""

import os
from urllib.parse import urlencode

from functions.aws.secrets import GUEST_KEY
from functions.aws.ses import Email
from functions.identity import access, tokens
from functions.identity.caller import Caller
from functions.notices.watches import Watch
from functions.outbox.store import OutboxItem, OutgoingMessage, answer_in_words
from functions.requests import contact
from functions.requests.letter import KINDS, kind_in_words, letter, quoted
from functions.requests.record import Request
from functions.settings import settings
from functions.shop import orders
from functions.shop.records import Order

GUEST_LINK_DAYS = 3
STOP_PAGE_VARIABLE = "IMADOKO_STOP_PAGE"

_WORDS = {
    "answer": {"ja": "【{shop}】ご依頼について（受付番号 {id}）", "en": "{shop}: about your request (reference {id})"},
    "request": {"ja": "新しい依頼", "en": "New request"},
    "message": {"ja": "お客様からの追加メッセージ", "en": "New message"},
    "withdrawal": {"ja": "取り下げ（対応不要）", "en": "Withdrawn"},
    "left": {"ja": "要対応（自動では完了していません）", "en": "Needs a person"},
    "yours": {"ja": "ご依頼の内容:", "en": "Your request was:"},
    "link": {"ja": "会話の続きはこちらから:", "en": "To go on with the conversation:"},
    "no_link": {"ja": "続きは、ショップのチャットで承ります。", "en": "You can go on in the chat on the shop's site."},
    "notice": {"ja": "【{shop}】ご注文{order}の配送のお知らせ", "en": "{shop}: delivery news of order {order}"},
    "rebook": {
        "ja": "再配達は、不在連絡票のご案内か、ショップのチャットの「再配達」からご依頼いただけます。",
        "en": "To have it delivered again, follow the carrier's card, or choose Redelivery in the shop's chat.",
    },
    "stop": {"ja": "このご注文の通知を止めるには:", "en": "To stop the notices about this order:"},
    "code": {"ja": "【{shop}】確認コードのお知らせ", "en": "{shop}: your confirmation code"},
    "your_code": {
        "ja": "ご注文{order}の確認コード: {code}\n\n{minutes}分以内にチャットへ入力してください。"
        "このコードでご注文の変更を依頼できるため、ほかの人には教えないでください。\n"
        "お心当たりがない場合は、このメールを破棄してください。ご注文は変更されません。",
        "en": "The code for order {order} is: {code}\n\nType it into the chat within {minutes} minutes. "
        "Whoever has it can ask to change the order, so give it to nobody.\n"
        "If you did not ask for it, ignore this mail. The order stays as it is.",
    },
}


def for_shopper(mail: OutboxItem, request: Request) -> Email:
    language = request.language
    link = _link_back(request)
    parts = [
        answer_in_words(request, mail.count),
        _WORDS["yours"][language] + quoted(_what_was_asked(request)),
        f"{_WORDS['link'][language]}\n{link}" if link else _WORDS["no_link"][language],
        f"-- \n{settings().shop_name}",
    ]
    return Email(
        to=contact.address(request),
        subject=_WORDS["answer"][language].format(shop=settings().shop_name, id=request.id),
        text="\n\n".join(filter(None, parts)),
        reply_to=settings().requests_email,
    )


def for_staff(mail: OutboxItem, request: Request) -> Email:
    address = contact.address(request)
    about = " ".join(filter(None, [kind_in_words(request.kind), request.order_id, request.id]))
    return Email(
        to=settings().requests_email,
        subject=f"{_WORDS[mail.news][settings().language]}: {about}",
        text=letter(request, address),
        reply_to=address,
    )


def with_notice(notice: OutgoingMessage, watch: Watch, order: Order) -> Email:
    language = notice.language
    stop = urlencode({"order": order.order_id, "key": watch.stop_key, "lang": language})
    parts = [notice.text]
    if notice.was_missed:
        parts.append("\n".join(filter(None, [_WORDS["rebook"][language], _link_to_order(order)])))
    parts.append(f"{_WORDS['stop'][language]}\n{os.environ[STOP_PAGE_VARIABLE]}#{stop}")
    parts.append(f"-- \n{settings().shop_name}")
    return Email(
        to=notice.shopper.email or order.email,
        subject=_WORDS["notice"][language].format(shop=settings().shop_name, order=order.order_id),
        text="\n\n".join(parts),
        reply_to=settings().requests_email,
    )


def with_code(address: str, order_id: str, code: str, minutes: int, language: str) -> Email:
    text = _WORDS["your_code"][language].format(order=order_id, code=code, minutes=minutes)
    return Email(
        to=address,
        subject=_WORDS["code"][language].format(shop=settings().shop_name),
        text=f"{text}\n\n-- \n{settings().shop_name}",
        reply_to=settings().requests_email,
    )


def _what_was_asked(request: Request) -> str:
    """Anyone can give a stranger's address, so only a proved one gets the shopper's own words back."""
    if access.has_proved_their_address(request.shopper):
        return request.summary
    kind = KINDS.get(request.kind, {}).get(request.language, request.kind)
    return " ".join(filter(None, [kind, request.order_id]))


def _link_back(request: Request) -> str | None:
    """A customer signs in as usual. A guest or a visitor has no sign-in, so their link carries a token."""
    token_for = None if request.shopper.is_customer else request.shopper
    if request.shopper.guest_order and (order := orders.stored(request.shopper.guest_order)):
        token_for = access.guest_of(order).model_copy(update={"holder": request.shopper.holder})
    return _link_to_the_shop(token_for, {"imadoko-request": request.id})


def _link_to_order(order: Order) -> str | None:
    """The same link as a shipping mail can carry. It opens the chat on that order, with its buttons."""
    return _link_to_the_shop(access.guest_of(order), {})


def _link_to_the_shop(token_for: Caller | None, fragment: dict[str, str]) -> str | None:
    page = settings().shop_url
    if not page:
        return None
    if token_for:
        fragment = {"imadoko": tokens.sign(token_for, GUEST_KEY.value(), GUEST_LINK_DAYS * 86_400)} | fragment
    return f"{page.partition('#')[0]}#{urlencode(fragment)}"
