"""The stand-in's rules for returns, exchanges, and changes to an order's items or date."""

import re
from typing import Any

from imadoko.cli.local.stand_in.changing import ASKS_FOR_IT, outcome, propose, refusal
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.orders import Json, in_brackets, quotable
from imadoko.cli.local.stand_in.particulars import day_in, order_in, slot_in
from imadoko.cli.local.stand_in.rules import Call, Move, Rule

_REASONS = {
    "damaged": r"壊れ|割れ|破損|傷|broken|damaged|cracked",
    "faulty": r"動かな|不良|故障|faulty|defective|n't work|not work",
    "wrong_item": r"違う(商品|もの|物)|注文と違|wrong item|not what I ordered",
    "wrong_size": r"サイズ|色が|合わ|\b(size|colou?r|fit|too (small|big))\b",
    "changed_mind": r"不要|いらな|イメージ|気が変わ|間違え|changed my mind|no longer|don't (need|want|like)",
}
_VARIANT = re.compile(
    r"(?P<ja>[^\s、。をのは]+)(のもの)?(に|と|へ)(交換|変更|変え|して)|"
    r"\b(for|to) (?:the |an? )?(?P<en>[^\s.,]+)( one)?\.?$",
    re.MULTILINE,
)
_ENGLISH_COLOURS = {"black": "ブラック", "silver": "シルバー", "white": "ホワイト"}  # The demo's options are Japanese.
_NEW_QUANTITY = r"(\d+) ?(?:個|つ|点|枚|本|台)(?:だけ)?に|\b(?:to|only|just) (\d+)\b(?!m)"
_DROPS = r"外して|やめ|いらな|不要|削除|\b(drop|remove|take off)\b"


def give_back(chat: Conversation) -> Move:
    if not chat.order_ids:
        return None  # The policy says how.
    order, move = _order(chat)
    if not order:
        return move
    if not (item := _item_in(chat, order)):
        return _ask_for_item(chat, order)
    # The widget's button says "return or exchange", and leaves the choice to the next message.
    is_exchange = re.search("(?<!または)交換|(?<!or )exchange", chat.question, re.IGNORECASE)
    wanted: Json = {"item": item["name"]}
    if is_exchange:
        if not (variant := _variant_in(chat)):
            return chat.say(ja="どの色やサイズに交換しますか？", en="Which colour or size would you like instead?")
        wanted["exchange_for"] = variant
    reason = next((name for name, words in _REASONS.items() if re.search(words, chat.question, re.IGNORECASE)), None)
    if not (reason or is_exchange or (chat.is_a_reply and re.search("理由|Why", chat.last_said))):
        return chat.say(
            ja="理由と、交換の場合はご希望（「ブラックに交換」など）を教えていただけますか？",
            en='Why are you returning it, or what would you like instead, such as "exchange it for black"?',
        )
    otherwise = "wrong_size" if is_exchange else "other"
    return propose(chat, "request_return", order_id=order["order_id"], items=[wanted], reason=reason or otherwise)


def change_items(chat: Conversation) -> Move:
    order, move = _order(chat)
    if not order:
        return move
    if not (item := _item_in(chat, order)):
        return _ask_for_item(chat, order)
    wanted: Json = {"item": item["name"]}
    if fewer := re.search(_NEW_QUANTITY, chat.question, re.IGNORECASE):
        wanted["remove_quantity"] = max(0, int(float(item["quantity"])) - int(fewer[1] or fewer[2]))
    elif not re.search(_DROPS, chat.question, re.IGNORECASE):
        if not (variant := _variant_in(chat)):
            return chat.say(
                ja="「外して」「1個に」「5mに変更」のように、ご希望を教えていただけますか？",
                en='What would you like, such as "drop it", "only 1" or "swap it for 5m"?',
            )
        wanted["replace_with"] = variant
    return propose(chat, "change_items", order_id=order["order_id"], items=[wanted])


def change_date(chat: Conversation) -> Move:
    if not (order_id := order_in(chat)):
        return chat.ask_for_order()
    wanted: dict[str, Any] = {"date": day.isoformat()} if (day := day_in(chat)) else {}
    if slot := slot_in(chat.question):
        wanted["time_slot"] = slot
    if not (result := chat.result("change_delivery_date")):
        return [Call("change_delivery_date", {"order_id": order_id, **wanted})]
    if result.error == "which_date":
        return chat.say(
            ja="ご希望の日と時間帯（土曜の午前中など）を教えていただけますか？",
            en="Which day and time would suit you, such as Saturday morning?",
        )
    if "pages" not in result.value:
        return outcome(chat, result)
    where = chat.say(ja="お届け日時は、配送業者のページから変更できます。", en="Change the date on the carrier's page:")
    return "\n".join([where, *(each["page"] for each in result.value["pages"])])


def _order(chat: Conversation) -> tuple[Json | None, Move]:
    """The order, or else the move that leads to it."""
    if not (order_id := order_in(chat)):
        return None, chat.ask_for_order()
    if not (result := chat.result("get_order", order_id=order_id)):
        return None, [Call("get_order", {"order_id": order_id})]
    return (None, refusal(chat, result.error)) if result.error else (result.value, None)


def _item_in(chat: Conversation, order: Json) -> Json | None:
    items: list[Json] = order["items"]
    named = [item for item in items if item["name"].casefold() in chat.question.casefold()]
    return next(iter(items if len(items) == 1 else named), None)


def _ask_for_item(chat: Conversation, order: Json) -> str:
    names = in_brackets(chat, [item["name"] for item in order["items"]])
    return chat.say(ja=f"どの商品{names}についてでしょうか？", en=f"Which item{names} do you mean?")


def _variant_in(chat: Conversation) -> str | None:
    found = [each["ja"] or each["en"] for each in _VARIANT.finditer(chat.question)]
    if not found and chat.is_a_reply and re.search("どの色|Which colour", chat.last_said):
        found = [chat.question.rpartition("\n")[2]]
    usable = [words for words in found if quotable(words) and words.upper() not in chat.named]
    return _ENGLISH_COLOURS.get(usable[-1].lower(), usable[-1]) if usable else None


RULES = [
    Rule(
        "change_delivery_date",
        ASKS_FOR_IT
        + r"((届け|配達|配送|受け?取り?)(日|時間).*(変|にして)|\b(change|move)\b.*\bdelivery (date|day|time))",
        change_date,
    ),
    Rule(
        "change_items",
        ASKS_FOR_IT + r"((商品|数量|色|サイズ|長さ)を.*変|を外して|を\d+(個|つ|点)に|\b(change the items|swap|drop)\b)",
        change_items,
    ),
    Rule(
        "request_return",
        ASKS_FOR_IT + r"((返品|交換)(したい|して|をお願い|お願い)|\b(like to|want to|please) (return|exchange)\b)",
        give_back,
    ),
]
