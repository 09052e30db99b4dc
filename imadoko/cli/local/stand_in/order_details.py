"""The stand-in's rules for one fact of an order: its payment, refund, postage, slot, address, journey or return."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from functions.locales import say
from imadoko.cli.local.stand_in import orders
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.orders import Json, quotable
from imadoko.cli.local.stand_in.rules import Call, Move, Rule

MAX_PAGES = 2
MAX_ORDERS = 3

Words = Callable[[Conversation, Json, list[Json]], list[str]]
"""The sentences that an order and its deliveries give on one topic. There are none when the results do not say."""


@dataclass(frozen=True)
class Topic:
    pattern: str
    own: str  # With no order number, these words mean the shopper's own order and not the shop's rules.
    words: Words
    name: tuple[str, str]
    tracks: bool = False

    def answer(self, chat: Conversation) -> Move:
        is_own = re.search(self.own, chat.question, re.IGNORECASE)
        if not (chat.named or is_own):
            return None
        if chat.order_ids:
            return self._of_named_orders(chat)
        return self._of_listed_orders(chat) if "list_orders" in chat.offered else chat.ask_for_order()

    def _of_named_orders(self, chat: Conversation) -> Move:
        if calls := orders.lookups(chat, with_parcels=self.tracks):
            return calls
        lines = []
        for result in orders.results(chat):
            lines.append(orders.apology(chat, result) if result.error else self._line(chat, result.value))
        return "\n".join(lines)

    def _of_listed_orders(self, chat: Conversation) -> Move:
        listed: list[Json] = []
        for page in range(1, MAX_PAGES + 1):
            if not (result := chat.result("list_orders", page=page)):
                return [Call("list_orders", {"page": page})]
            listed = [order for order in result.value.get("orders", []) if self._sentences(chat, order)]
            if listed or not result.value.get("next_page"):
                break
        if not listed:
            return chat.ask_for_order()
        return "\n".join(self._line(chat, order) for order in listed[:MAX_ORDERS])

    def _sentences(self, chat: Conversation, order: Json) -> list[str]:
        known = {each["parcel"]["tracking_number"]: each for each in order.get("deliveries", [])}
        found = [
            orders.delivery_of(chat, entry["parcel"]) or known.get(entry["parcel"]["tracking_number"])
            for entry in order["parcels"]
        ]
        return self.words(chat, order, [each for each in found if each and "error" not in each])

    def _line(self, chat: Conversation, order: Json) -> str:
        unknown = chat.say(ja=f"{self.name[0]}は確認できません。", en=f"I cannot confirm {self.name[1]}.")
        sentences = chat.say(ja="", en=" ").join(self._sentences(chat, order)) or unknown
        return chat.say(ja=f"ご注文{order['order_id']}: {sentences}", en=f"Order {order['order_id']}: {sentences}")


def payment(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    paid = order.get("payment", {})
    if paid.get("status", "unknown") == "unknown":
        return []
    at_a_store = "コンビニ|convenience|konbini"
    is_asked_for = not chat.order_ids and re.search(at_a_store, chat.question, re.IGNORECASE)
    if is_asked_for and not re.search(at_a_store, paid.get("method", ""), re.IGNORECASE):
        return []
    method = orders.in_brackets(chat, [paid.get("method")])
    status = say(f"payment_status.{paid['status']}", chat.language)
    sentences = [chat.say(ja=f"お支払い{method}は{status}です。", en=f"The payment{method} is {status}.")]
    if paid.get("overdue"):
        sentences.append(
            chat.say(f"お支払い期限の{paid['due_on']}を過ぎています。", f"It was due by {paid['due_on']}.")
        )
    elif "due_on" in paid:
        sentences.append(chat.say(ja=f"お支払い期限は{paid['due_on']}です。", en=f"It is due by {paid['due_on']}."))
    return sentences


def refund(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    status = order.get("payment", {}).get("status")
    if "pending_refund" in order:
        amount = _money(order, order["pending_refund"])
        return [chat.say(ja=f"{amount}の返金は処理中です。", en=f"A refund of {amount} is pending.")]
    if "refunded_in_all" not in order:
        if status in ("refunded", "partly_refunded") or order["status"] == "refunded":
            return [
                chat.say("返金は行われていますが、金額は確認できません。", "It has a refund, of an unknown amount.")
            ]
        if status == "paid" and chat.order_ids:
            return [chat.say(ja="返金の記録はありません。", en="No refund is recorded.")]
        return []
    amount = _money(order, order["refunded_in_all"])
    sentences = [chat.say(ja=f"{amount}を返金済みです。", en=f"The shop has refunded {amount}.")]
    if days := [each["refunded_on"] for each in order.get("refunds", []) if "refunded_on" in each]:
        sentences.append(chat.say(ja=f"直近の返金日は{max(days)}です。", en=f"The latest refund was on {max(days)}."))
    return sentences


def postage(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    if "shipping_fee" not in order:
        return []
    if not Decimal(order["shipping_fee"]):
        return [chat.say(ja="送料は無料です。", en="Shipping was free.")]
    fee = _money(order, order["shipping_fee"])
    return [chat.say(ja=f"送料は{fee}です。", en=f"Shipping was {fee}.")]


def tax(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    if "tax" not in order:
        return []
    amount = _money(order, order["tax"])
    return [chat.say(ja=f"消費税は{amount}です。", en=f"The tax was {amount}.")]


def slot(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    chosen = order.get("requested_slot")
    if hours := re.fullmatch(r"(\d\d)-(\d\d)", chosen or ""):
        chosen = chat.say(ja=f"{int(hours[1])}時〜{int(hours[2])}時", en=f"{hours[1]}:00 to {hours[2]}:00")
    elif not quotable(chosen):
        chosen = None
    when = chat.say(ja=" ", en=", ").join(filter(None, [order.get("requested_date"), chosen]))
    return [chat.say(ja=f"ご指定のお届け日時は{when}です。", en=f"You chose {when}.")] if when else []


def address(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    parts = [part for part in order.get("destination", {}).values() if quotable(part)]
    if not parts or (order["status"] in ("cancelled", "refunded") and not chat.order_ids):
        return []
    return [
        chat.say(
            ja=f"お届け先は{''.join(parts)}です。番地はお調べできません。",
            en=f'The address is in "{" ".join(parts)}". I cannot see the street.',
        )
    ]


def journey(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    sentences = []
    if day := order.get("shipped_on"):
        sentences.append(chat.say(ja=f"{day}に発送しました。", en=f"It shipped on {day}."))
    elif order["status"] in ("not_shipped", "awaiting_payment") and chat.order_ids:
        sentences.append(chat.say(ja="未発送です。", en="It has not shipped yet."))
    for delivery in deliveries:
        scans = [*reversed(delivery.get("earlier_scans", [])), delivery | {"at": delivery["as_of"]}]
        stops = " → ".join(
            f"{datetime.fromisoformat(scan['at']):%Y-%m-%d %H:%M} "
            + say(f"delivery_status.{scan['status']}", chat.language)
            + orders.in_brackets(chat, [scan.get("location")])
            for scan in scans
        )
        number = delivery["parcel"]["tracking_number"]
        sentences.append(chat.say(ja=f"お荷物{number}の記録は、{stops}です。", en=f"Parcel {number}: {stops}."))
    return sentences


def return_deadline(chat: Conversation, order: Json, deliveries: list[Json]) -> list[str]:
    if order["status"] in ("cancelled", "refunded", "returned") or order.get("payment", {}).get("status") == "refunded":
        closed = chat.say(ja="キャンセルまたは返金が済んでいます。", en="It is already cancelled or refunded.")
        return [closed] if chat.order_ids else []
    sentences = []
    exception = (
        "破損・不良・誤配送の場合は、この限りではありません。",
        "That day is not for damaged, faulty or wrong goods.",
    )
    for dated in [each for each in deliveries if "return_by" in each] or [order]:
        if "return_by" not in dated:
            continue
        which = orders.in_brackets(chat, _contents(order, dated.get("parcel")))
        came, last = dated["delivered_on"], dated["return_by"]
        if faulty := dated.get("faulty_return_by"):
            exception = f"破損・不良・誤配送の場合は{faulty}までです。", f"For faulty goods, the last day is {faulty}."
        if dated.get("return_window_closed"):
            words = f"返品期限は{last}で、過ぎています。", f"and the last day to return it was {last}."
        else:
            words = f"返品期限は{last}です。", f"and can be returned until {last}."
        sentences.append(
            chat.say(f"{came}にお届けした商品{which}の{words[0]}", f"It{which} came on {came}, {words[1]}")
        )
    return [*sentences, chat.say(*exception)] if sentences else []


def _contents(order: Json, parcel: Json | None) -> list[str | None]:
    return [name for entry in order["parcels"] if entry["parcel"] == parcel for name in entry.get("contents", [])]


def _money(order: Json, amount: str) -> str:
    currency = order["total"]["currency"] if order["total"] else ""
    return f"{Decimal(amount):,} {currency}".strip()


TOPICS = [
    Topic(
        r"返金|\brefund",
        r"返金(は|って)?(まだ|どうな|され(た|まし))|\bmy refund|\b(was|been) refunded",
        refund,
        ("返金", "a refund"),
    ),
    Topic(
        r"いつまで.*返品|返品.*(いつまで|期限)|\b(until when|how long|deadline|last day)\b.*\breturn|"
        r"\breturn\b.*\b(until|deadline)\b",
        r"届いた|この注文|いつまで(に|なら)?返品|\breturn (it|this|my)\b",
        return_deadline,
        ("返品期限", "the last day to return it"),
        tracks=True,
    ),
    Topic(
        r"送料|\b(pa(y|id)|charged?)\b.*\b(shipping|postage)\b|\bshipping (fee|cost)|\bwas (the )?shipping",
        r"払った|かかった|でした|だった|\b(did I|was I|I paid)\b",
        postage,
        ("送料", "the shipping fee"),
    ),
    Topic(r"消費税|\bhow much tax\b", r"払った|\bdid I\b", tax, ("消費税額", "the tax")),
    Topic(
        r"入金|支払|振り?込|決済|\b(payment|paid)\b",
        r"(入金|支払い?|振り?込み?|決済).*(確認|反映|届|済んで)|\bmy\b.*\bpayment\b(?! method)",
        payment,
        ("お支払いの状況", "the payment"),
    ),
    Topic(
        r"時間帯|時間指定|日時指定|指定した|\b(time )?slot\b",
        r"指定し(た|まし)|選(んだ|びまし)|にし(た|まし)|\b(did I|I (chose|picked))\b",
        slot,
        ("ご指定の日時", "a chosen date or time slot"),
    ),
    Topic(
        r"(届け先|配送先|送り先|住所).*(どこ|どちら|教えて)|ど(こ|ちら)?の住所|\b(which|what) address",
        r"届け先|配送先|送り先|届[きく]|\b(going|sent|ship|deliver)",
        address,
        ("お届け先", "the address"),
    ),
    Topic(
        r"いつ発送(され(た|まし)|し(た|まし))|経由|どこを通|配送履歴|"
        r"\bwhen (did|was)\b.*\b(ship|sent)|\bwhere has\b.*\bbeen\b",
        r".",
        journey,
        ("発送日と配送の記録", "when it shipped or where it has been"),
        tracks=True,
    ),
]

RULES = [Rule("get_order", topic.pattern, topic.answer) for topic in TOPICS]
