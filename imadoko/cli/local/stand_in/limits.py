"""The stand-in's rules for a guest or a visitor who asks for what they are offered no tool for."""

import re

from imadoko.cli.local.stand_in import changing, everyday, goods
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.rules import Move, Rule

_LACKS_THE_NUMBER = re.compile(
    r"注文番号.{0,4}(わか[らり]|分か[らり]|不明|忘れ|ない|ありません)|確認メール.{0,4}(来|こな|きま|届[かきい])"
    r"|(lost|forgot|n.t (know|have)|no) (my |the |an )?order number|(no|n.t|never) .{0,20}confirmation",
    re.IGNORECASE,
)


def to_the_form(chat: Conversation) -> Move:
    if not chat.is_visitor or changing.ASKS_FOR_A_PERSON.matches(chat):
        return None
    if "link their account" in chat.system:
        return chat.say(
            ja="ご注文をお調べします。下のボタンからアカウントを連携してください。",
            en="To look that up, please link your account with the button below.",
        )
    if "form below" not in chat.system:
        return chat.say(ja="ご注文の確認にはログインが必要です。", en="Please sign in to ask about an order.")
    if "address is enough" in chat.system and _LACKS_THE_NUMBER.search(chat.question):
        return chat.say(
            ja="メールアドレスだけでもご注文をお探しできます。下のフォームに入力してください。",
            en="Your e-mail address is enough to look for your orders. Please enter it in the form below.",
        )
    return chat.say(
        ja="ご注文をお調べします。注文番号とメールアドレスを下のフォームに入力してください。",
        en="To look that up, please enter the order number and its e-mail address in the form below.",
    )


def to_the_staff(chat: Conversation) -> Move:
    wanted = (rule for rule in [*everyday.RULES, *changing.RULES, *goods.RULES] if rule.tool and rule.matches(chat))
    rule = next(wanted, None)
    if rule is None or rule.tool in chat.offered:
        return None
    if "is a guest" in chat.system:
        return changing.refusal(chat, "sign_in_required")
    return to_the_form(chat)


RULES = [
    Rule(None, ".", to_the_staff),
    Rule(None, _LACKS_THE_NUMBER.pattern, to_the_form),
    Rule(
        None,
        r"(注文|order) ?#?[A-Z]?\d|^[A-Z]\d{4}|注文(した|を確認|の状況)|荷物|届かな|\bmy (order|parcel|package)",
        to_the_form,
    ),
]
