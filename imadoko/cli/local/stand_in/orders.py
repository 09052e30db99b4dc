"""The stand-in's rules for "where is my order?", and for small talk."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from agent.grounding import Evidence
from functions.locales import say
from imadoko.cli.local.stand_in.conversation import Conversation, Result
from imadoko.cli.local.stand_in.rules import Call, Move, Rule

MAX_NAMES = 3
MAX_NAME_LENGTH = 40

Json = dict[str, Any]


def track(chat: Conversation) -> Move:
    if not chat.order_ids:
        return chat.ask_for_order()
    if calls := lookups(chat):
        return calls
    return "\n".join(apology(chat, each) if each.error else _about_order(chat, each.value) for each in results(chat))


def results(chat: Conversation) -> list[Result]:
    return [result for each in chat.order_ids if (result := chat.result("get_order", order_id=each))]


def lookups(chat: Conversation, with_parcels: bool = True) -> list[Call]:
    """The next calls to make: first the orders that are meant, and then their parcels."""
    if missing := [each for each in chat.order_ids if not chat.result("get_order", order_id=each)]:
        return [Call("get_order", {"order_id": each}) for each in missing]
    if not with_parcels or "get_delivery_status" not in chat.offered:
        return []
    parcels = [entry["parcel"] for order in results(chat) for entry in order.value.get("parcels", [])]
    return [Call("get_delivery_status", parcel) for parcel in parcels if not delivery_of(chat, parcel)]


def track_if_named(chat: Conversation) -> Move:
    return track(chat) if chat.named else None


def greet(chat: Conversation) -> Move:
    return chat.say(
        ja="こんにちは。ご注文や配送の状況をお調べします。",
        en="Hello. I can look up your orders and where their parcels are.",
    )


def welcome(chat: Conversation) -> Move:
    return chat.say(ja="どういたしまして。またいつでもお尋ねください。", en="You're welcome. Ask again any time.")


def quotable(text: str | None) -> bool:
    """Anyone may have written a name or a place, so one that is long or holds a link is not repeated."""
    if not text or len(text) > MAX_NAME_LENGTH:
        return False
    return not Evidence(said=[text], trusted=[], cue=re.compile("$")).unsupported(text, [])


def delivery_of(chat: Conversation, parcel: Json) -> Json | None:
    """What is known of a parcel, from look-ahead or from a call. A failure is `{"error": code}` either way."""
    orders = [result.value for result in (*chat.briefed, *chat.results)]
    ahead = (each for order in orders for each in order.get("deliveries", []) if each["parcel"] == parcel)
    if result := chat.result("get_delivery_status", **parcel):
        return {"error": result.error} if result.error else result.value
    return next(ahead, None)


def apology(chat: Conversation, result: Result) -> str:
    which = f" ({result.input['order_id']})" if len(chat.order_ids) > 1 else ""
    if result.error in ("order_not_found", "invalid_arguments"):
        return chat.say(
            ja=f"その番号{which}のご注文は見つかりませんでした。注文番号をお確かめください。",
            en=f"I couldn't find an order with that number{which}. Please check it.",
        )
    return chat.say(
        ja=f"ただいまご注文{which}を確認できません。しばらくしてからもう一度お試しください。",
        en=f"That order{which} cannot be checked right now. Please try again in a while.",
    )


def _about_order(chat: Conversation, order: Json) -> str:
    status = say(f"order_status.{order['status']}", chat.language)
    subject = order["order_id"] + in_brackets(chat, [item["name"] for item in order["items"]])
    sentences = [chat.say(ja=f"ご注文{subject}は{status}です。", en=f"Order {subject} is {status}.")]
    if "shipped_on" in order and any("label_due_on" in entry for entry in order["parcels"]):
        sentences.append(say("facts.shipped", chat.language, day=order["shipped_on"]))
    for entry in order["parcels"]:
        contents = entry.get("contents", []) if len(order["parcels"]) > 1 else []
        sentences += _about_parcel(chat, entry["parcel"], contents)
        if day := entry.get("label_due_on"):
            sentences.append(say("facts.label_due", chat.language, day=day))
    sentences += _about_estimate(chat, order.get("estimate", {}))
    if order["status"] == "partly_shipped":
        rest = in_brackets(chat, [item["name"] for item in order["items"] if item.get("not_shipped")])
        sentences.append(chat.say(ja=f"残りの商品{rest}は未発送です。", en=f"The rest{rest} has not shipped yet."))
    for request in order.get("open_requests", []):
        day = request["requested_on"]
        sentences.append(
            chat.say(
                ja=f"{day}のご依頼は受付済みで、ショップの対応をお待ちいただいています。",
                en=f"What you requested on {day} is still waiting for the shop.",
            )
        )
    return chat.say(ja="", en=" ").join(sentences)


def _about_estimate(chat: Conversation, estimate: Json) -> list[str]:
    sentences = []
    if day := estimate.get("ships_on"):
        sentences.append(chat.say(ja=f"{day}に発送する見込みです。", en=f"We estimate that it will ship on {day}."))
    if day := estimate.get("arrives_by"):
        sentences.append(chat.say(ja=f"お届けの目安は{day}までです。", en=f"We estimate that it will arrive by {day}."))
    return sentences


def _about_parcel(chat: Conversation, parcel: Json, contents: list[str]) -> list[str]:
    subject = parcel["tracking_number"] + in_brackets(chat, contents)
    delivery = delivery_of(chat, parcel)
    if not delivery or "error" in delivery:
        why, way = chat.say(ja="は、ただいま", en="cannot be checked right now"), []
        if delivery and delivery["error"] == "no_delivery_record":
            why = chat.say(ja="は配送記録がないため、", en="has no delivery record")
            way = [chat.say(ja="配送業者のページでご確認ください。", en="Please see the carrier's page.")]
        unknown = chat.say(
            ja=f"お荷物{subject}{why}現在地とお届け予定日を確認できません。",
            en=f"Parcel {subject} {why}, so its place and delivery date cannot be confirmed.",
        )
        return [unknown, *way]
    status = say(f"delivery_status.{delivery['status']}", chat.language)
    place = in_brackets(chat, [delivery["location"]])
    as_of = f"{datetime.fromisoformat(delivery['as_of']):%Y-%m-%d %H:%M}"
    sentences = [
        chat.say(
            ja=f"お荷物{subject}は、{as_of}時点で{status}{place}です。",
            en=f"Parcel {subject} was {status}{place} as of {as_of}.",
        )
    ]
    if delivery["estimated_delivery"]:
        due = date.fromisoformat(delivery["estimated_delivery"])
        weekday = "月火水木金土日"[due.weekday()]
        if delivery.get("overdue"):
            words = (
                f"お届け予定日は{due}（{weekday}）でしたが、過ぎています。",
                f"It was due on {due:%A}, {due}, and is overdue.",
            )
        else:
            words = f"お届け予定日は{due}（{weekday}）です。", f"It is expected on {due:%A}, {due}."
        sentences.append(chat.say(*words))
    return sentences


def in_brackets(chat: Conversation, names: Sequence[str | None]) -> str:
    shown = [name for name in names if name and quotable(name)][:MAX_NAMES]
    if not shown:
        return ""
    more = chat.say(ja=" ほか", en=" and more") if len(shown) < len(names) else ""
    return chat.say(ja=f"（{'、'.join(shown)}{more}）", en=f" ({', '.join(shown)}{more})")


_ABOUT_AN_ORDER = (
    r"注文(?!方法)|荷物|届|発送|配[送達](?!料|方法|業者)|追跡|どこ|"
    r"\b((my|the|an|this|that) (\w+ )?(order|parcel|package|delivery|shipment)|order status|where|arriv|shipped|track)"
)

RULES = [
    Rule("get_order", r"\d", track_if_named),
    Rule("get_order", _ABOUT_AN_ORDER, track),
    Rule(None, r"ありがとう|\bthank", welcome),
    Rule(None, r"こんにち[はわ]|こんばん[はわ]|おはよう|何ができ|\b(hello|hi|hey|help|what can you)\b", greet),
]
