"""The words of each mail. No subject holds anything that a shopper or a model wrote."""

from urllib.parse import urlencode

from functions.identity import tokens
from functions.mail.outbox import Mail
from functions.platform.mail import Email
from functions.platform.secrets import GUEST_KEY
from functions.requests import contact
from functions.requests.letter import kind_in_words, letter, quoted
from functions.requests.record import Request
from functions.requests.sentences import say
from functions.settings import settings

GUEST_LINK_DAYS = 3

_WORDS = {
    "answer": {"ja": "【{shop}】ご依頼について（受付番号 {id}）", "en": "{shop}: about your request (reference {id})"},
    "request": {"ja": "新しい依頼", "en": "New request"},
    "message": {"ja": "お客様からの追加メッセージ", "en": "New message"},
    "withdrawal": {"ja": "取り下げ（対応不要）", "en": "Withdrawn"},
    "left": {"ja": "要対応（自動では完了していません）", "en": "Needs a person"},
    "yours": {"ja": "ご依頼の内容:", "en": "Your request was:"},
    "link": {"ja": "会話の続きはこちらから:", "en": "To go on with the conversation:"},
    "no_link": {"ja": "続きは、ショップのチャットで承ります。", "en": "You can go on in the chat on the shop's site."},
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


def for_shopper(mail: Mail, request: Request) -> Email:
    language, action = request.language, request.actions[mail.count - 1]
    link = _link_back(request)
    parts = [
        say(f"is_{action.kind}" if action.closes else "is_answered", language, request.id),
        action.text and f"{say('staff_wrote', language)}\n{action.text}",
        _WORDS["yours"][language] + quoted(request.summary),
        f"{_WORDS['link'][language]}\n{link}" if link else _WORDS["no_link"][language],
        f"-- \n{settings().shop_name}",
    ]
    return Email(
        to=contact.address(request),
        subject=_WORDS["answer"][language].format(shop=settings().shop_name, id=request.id),
        text="\n\n".join(filter(None, parts)),
        reply_to=settings().requests_email,
    )


def for_staff(mail: Mail, request: Request) -> Email:
    address = contact.address(request)
    about = " ".join(filter(None, [kind_in_words(request.kind), request.order_id, request.id]))
    return Email(
        to=settings().requests_email,
        subject=f"{_WORDS[mail.news][settings().language]}: {about}",
        text=letter(request, address),
        reply_to=address,
    )


def with_code(address: str, order_id: str, code: str, minutes: int, language: str) -> Email:
    text = _WORDS["your_code"][language].format(order=order_id, code=code, minutes=minutes)
    return Email(
        to=address,
        subject=_WORDS["code"][language].format(shop=settings().shop_name),
        text=f"{text}\n\n-- \n{settings().shop_name}",
        reply_to=settings().requests_email,
    )


def _link_back(request: Request) -> str | None:
    """A customer signs in as usual. A guest or a visitor has no sign-in, so their link carries a token."""
    if not (page := settings().shop_url):
        return None
    fragment = {"imadoko-request": request.id}
    if not request.shopper.is_customer:
        fragment = {"imadoko": tokens.sign(request.shopper, GUEST_KEY.value(), GUEST_LINK_DAYS * 86_400)} | fragment
    return f"{page.partition('#')[0]}#{urlencode(fragment)}"
