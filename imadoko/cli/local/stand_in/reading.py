"""The stand-in's rules for the tools that search and sum."""

import re
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from functions.locales import say
from imadoko.cli.local.stand_in import orders
from imadoko.cli.local.stand_in.conversation import Conversation, Result
from imadoko.cli.local.stand_in.orders import Json, quotable
from imadoko.cli.local.stand_in.rules import Call, Move, Rule

_FAILURES = {
    "no_products": ("その商品は見つかりませんでした。", "I couldn't find that product."),
    "no_passages": ("それについての規定は見つかりませんでした。", "I couldn't find a policy on that."),
    "parcel_not_found": ("その追跡番号のお荷物は見つかりませんでした。", "I couldn't find a parcel with that number."),
    "number_too_large": ("数が大きすぎて計算できません。", "That number is too large to work out."),
    "undefined": ("その式には値がありません。", "That expression has no value."),
    "invalid_expression": ("その式は計算できません。", "I can't work out that expression."),
}
_CANNOT_CHECK = ("ただいま確認できません。しばらくしてからお試しください。", "That cannot be checked right now.")

_NAME = r"\b(?:a?sin|a?cos|a?tan|sqrt|exp|log10|log2?|ln|abs|round|floor|ceil|min|max|pi)\b"
_EXPRESSION = re.compile(rf"(?:{_NAME}|[\d(])(?:{_NAME}|[-+*/×÷^%().,\d ])*", re.ASCII | re.IGNORECASE)
_NOT_THE_PRODUCT = re.compile(
    r"(の|は|って|を)?(在庫|値段|価格|お?いくら|売って|あります).*|[?。]|"
    r"\b(how much|do you|is|are|does|the|an?|any|have|sell|in stock|stock|price|of|costs?|what's|what|still)\b",
    re.IGNORECASE,
)


def calculate(chat: Conversation) -> Move:
    expression = max(_EXPRESSION.findall(chat.question), key=len).strip(" .,")
    return _first(chat, "calculate", expression=expression) or f"{expression} = {chat.results[-1].value['result']}"


def spending(chat: Conversation) -> Move:
    by = "product" if re.search(r"商品|何に|product|item|on what", chat.question, re.IGNORECASE) else "month"
    if move := _first(chat, "summarize_spending", by=by, **_period(chat)):
        return move
    found = chat.results[-1].value
    if not found["totals"]:
        return chat.say(ja="その期間のご購入はありません。", en="You bought nothing in that period.")
    total = " + ".join(map(_money, found["totals"]))
    heading = chat.say(
        ja=f"合計は{total}です（キャンセルと返品を除く）。", en=f"You spent {total}, less cancellations and returns."
    )
    return "\n".join(
        [heading, *(f"{each['name']}: {_money(each)}" for each in found["groups"] if quotable(each["name"]))]
    )


def products(chat: Conversation) -> Move:
    if chat.named and re.search(r"注文|order", chat.question, re.IGNORECASE):
        return None
    if not (query := " ".join(_NOT_THE_PRODUCT.sub(" ", chat.question).split())[:200]):
        return chat.say(ja="どの商品をお探しですか？", en="Which product do you mean?")
    is_an_order = chat.named and chat.results and chat.results[0].error == "no_products"
    return None if is_an_order else offers(chat, query=query)


def offers(chat: Conversation, **arguments: Any) -> Move:
    if move := _first(chat, "search_products", **arguments):
        return move
    found = chat.results[-1].value
    if not found["products"]:
        return str(found["staff_answer"]["answer"])
    return "\n".join(_about_product(chat, product) for product in found["products"][:3])


def policies(chat: Conversation) -> Move:
    if move := _first(chat, "search_policies", query=chat.question[:200]):
        return move
    read = [result.value["passages"][0] for result in chat.results if result.value.get("passages")]
    if not read:  # It has only the headings, and cannot tell which is meant.
        return chat.say(*_FAILURES["no_passages"])
    pointer = re.search(r'「(.+?)」をご覧|see "(.+?)"', read[0]["text"])
    is_late = re.search(r"過ぎ|すぎ|例外|\b(late|missed|past|exception)\b", chat.question, re.IGNORECASE)
    if pointer and is_late and len(chat.results) == 1:
        return [Call("search_policies", {"query": pointer[1] or pointer[2]})]
    return "\n".join(dict.fromkeys(f"{each['text']} [{each['source']}: {each['heading']}]" for each in read))


def last_resort(chat: Conversation) -> Move:
    """The staff may have written an answer to a question that no rule knows."""
    if "search_policies" not in chat.offered or not re.search(r"(\?|か。?)$", chat.question):
        return None
    result = chat.result("search_policies")
    return None if result and (result.error or result.value.get("headings")) else policies(chat)


def by_tracking_number(chat: Conversation) -> Move:
    if not chat.named:
        return None
    if move := _first(chat, "list_orders", tracking_number=chat.named[0]):
        is_an_order = chat.results and chat.results[0].error == "parcel_not_found" and "get_order" in chat.offered
        return None if is_an_order else move
    return _track(chat, chat.results[0].value["orders"][0])


def recent_orders(chat: Conversation, only_open: bool = False) -> Move:
    if chat.named:
        return None
    if move := _first(chat, "list_orders", only_open=only_open):
        return move
    listed = chat.result("list_orders", only_open=only_open)
    assert listed
    found = listed.value
    if not found["orders"]:
        return chat.say(ja="該当するご注文はありません。", en="You have no such orders.")
    if len(found["orders"]) == 1:
        return _track(chat, found["orders"][0])
    lines = [
        " ".join([order["order_id"], *(item["name"] for item in order["items"][:1] if quotable(item["name"]))])
        + ": "
        + say(f"order_status.{order['status']}", chat.language)
        for order in found["orders"]
    ]
    more = [chat.say(ja="ほかにもご注文があります。", en="There are more.")] if found["next_page"] else []
    return "\n".join([*lines, *more, chat.ask_for_order()])


def open_orders(chat: Conversation) -> Move:
    return None if chat.order_ids else recent_orders(chat, only_open=True)


def _track(chat: Conversation, order: Json) -> Move:
    """Go on as if the shopper had named this order."""
    listed = Result("get_order", {"order_id": order["order_id"]}, order)
    return orders.track(replace(chat, question=order["order_id"], results=[listed, *chat.results]))


def _first(chat: Conversation, tool: str, **arguments: Any) -> Move:
    """What comes before an answer: the call if it has not been made, or an apology if it failed."""
    if not (result := chat.result(tool, **arguments)):
        return [Call(tool, arguments)]
    return chat.say(*_FAILURES.get(result.error, _CANNOT_CHECK)) if result.error else None


def _period(chat: Conversation) -> dict[str, str]:
    today = chat.today
    end_of_last_month = today.replace(day=1) - timedelta(days=1)
    periods = {
        "今月|this month": (today.replace(day=1), today),
        "先月|last month": (end_of_last_month.replace(day=1), end_of_last_month),
        "今年|this year": (date(today.year, 1, 1), today),
        "去年|昨年|last year": (date(today.year - 1, 1, 1), date(today.year - 1, 12, 31)),
    }
    for words, (first, last) in periods.items():
        if re.search(words, chat.question, re.IGNORECASE):
            return {"first_day": str(first), "last_day": str(last)}
    return {}


def _about_product(chat: Conversation, product: Json) -> str:
    facts = [_money(product["price"])] if product["price"] else []
    if stock := product["stock"]:
        facts.append(chat.say(ja=f"在庫{stock}点", en=f"{stock} in stock"))
    else:
        facts.append(chat.say("在庫切れ", "out of stock") if stock == 0 else chat.say("在庫は不明", "stock unknown"))
    if day := product.get("restock_on"):
        facts.append(chat.say(ja=f"{day}に入荷予定", en=f"restock due {day}"))
    if link := product.get("link"):
        facts.append(link)
    name = next(filter(quotable, [product["name"], product["sku"] or ""]), "") or chat.say(ja="商品", en="A product")
    if options := ", ".join(filter(quotable, product.get("options", []))):
        name = f"{name} ({options})"
    return f"{name}: {', '.join(facts)}"


def _money(money: Json) -> str:
    return f"{Decimal(money['amount']):,} {money['currency']}"


RULES = [
    Rule(
        "calculate",
        r"[\d)] ?([+*×÷^]| [-/] ) ?[-\d(]|\d\*\*|(sin|cos|tan|sqrt|exp|log\d*|ln)\(|^[\d. ]+/[\d. ]+[=?]*$|"
        r"\d[-/]\d.*計算|calculate.*\d",
        calculate,
    ),
    Rule(
        "summarize_spending", r"いくら(使|買|払)|(購入|支払い?)(金?額|総額)|支出|\bspen(t|ding)\b|\bI spend", spending
    ),
    Rule(
        "search_policies",
        r"ポリシー|規[定約]|返品|返金|交換|送料|営業時間|手数料|保証|修理|支払|領収|海外|関税|ポイント|ラッピング|置き配|特例|退会|"
        r"キャンセル(料|.*(条件|いつまで|方法))|\b(polic|return|refund|exchang|warrant|repair|pay|receipt|invoice|fees?\b|"
        r"points\b|gift|overseas|exception|ship to|shipping (cost|free)|free shipping|is shipping)",
        policies,
    ),
    Rule("search_products", r"在庫|値段|価格|いくら|売って|\b(stock|price|how much|do you (sell|have))\b", products),
    Rule(
        "list_orders", r"追跡番号|伝票番号|tracking (number|no)|DEMO-\d|\d{4}[- ]?\d{4}[- ]?\d{4}", by_tracking_number
    ),
    Rule("list_orders", r"履歴|一覧|最近の注文|\b(my|recent|past) orders\b|order history", recent_orders),
    Rule("list_orders", r"荷物|注文した商品|まだ|届かな|\b(parcel|package)s?\b|n't (arrived|come)", open_orders),
]
