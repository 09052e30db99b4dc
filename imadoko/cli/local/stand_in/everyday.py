"""The stand-in's rules for receipts, gifts, additions, restocks, browsing, and what only the shop's site can do."""

import re
from typing import Any

from imadoko.cli.local.stand_in import reading
from imadoko.cli.local.stand_in.changing import ASKS_FOR_IT, outcome, propose
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.particulars import order_in
from imadoko.cli.local.stand_in.rules import Call, Move, Rule

_SITE_PAGES = {
    "password": "パスワード|password",
    "account": "会員情報|アカウント|退会|my account",
    "newsletter": "メルマガ|メールマガジン|newsletter",
    "points": "ポイント.*(残|確認)|my points",
    "subscriptions": "定期便|my subscription",
}
_ADDRESSEE = r"宛名(?:は|を|:) ?「?([^、。」\n]+?)」?(?=[、。]|で|に|$)|made out to ([^,.\n]+)"
_ISSUED_FOR = r"但し書きは「?([^、。」\n]+?)」?(?=[、。]|で|に|$)"
_ADDED = r"に、?(?P<ja>[^、。]+?)[をも](?:(?P<count>\d+)\D)?追加|\badd (?:an? |the )?(?P<en>.+?) to\b"
_AWAITED = r"^(?P<ja>.+?)[がを、]+再?入荷|\bwhen (?:the )?(?P<en>.+?) is back"
_PRICE_LIMIT = r"([\d,]+)円(?:以下|以内|まで)|\bunder ¥?([\d,]+)"


def receipt(chat: Conversation) -> Move:
    if not (order_id := order_in(chat)):
        return None  # The policy says how.
    wanted = {"addressee": _first_group(_ADDRESSEE, chat), "issued_for": _first_group(_ISSUED_FOR, chat)}
    if not wanted["addressee"] and chat.is_a_reply and re.search("宛名|made out", chat.last_said):
        wanted["addressee"] = chat.question.rpartition("\n")[2]
    if not (result := chat.result("request_receipt")):
        return [Call("request_receipt", {"order_id": order_id} | {name: text for name, text in wanted.items() if text})]
    if page := result.value.get("page"):
        return chat.say(ja=f"こちらのページをご覧ください。 {page}", en=f"Please see this page: {page}")
    if result.error == "which_addressee":
        return chat.say(ja="領収書の宛名を教えていただけますか？", en="To whom should it be made out?")
    return outcome(chat, result)


def add_item(chat: Conversation) -> Move:
    if not (order_id := order_in(chat)):
        return chat.ask_for_order()
    if not (found := re.search(_ADDED, chat.question, re.IGNORECASE)):
        return None
    item = {"item": found["ja"] or found["en"], "add_quantity": int(found["count"] or 1)}
    return propose(chat, "change_items", order_id=order_id, items=[item])


def gift(chat: Conversation) -> Move:
    order_id = order_in(chat)
    return propose(chat, "change_items", order_id=order_id, gift=chat.question[:100]) if order_id else None


def restock(chat: Conversation) -> Move:
    if re.search(r"止め|停止|やめ|\bstop\b", chat.question, re.IGNORECASE):
        return propose(chat, "watch_restock", stop=True)
    product = _first_group(_AWAITED, chat)
    return propose(chat, "watch_restock", product=product) if product else None


def browse(chat: Conversation) -> Move:
    wanted: dict[str, Any] = {"in_stock": True}
    if limit := _first_group(_PRICE_LIMIT, chat):
        wanted["max_price"] = int(limit.replace(",", ""))
    return reading.offers(chat, **wanted)


def site_page(chat: Conversation) -> Move:
    for subject, words in _SITE_PAGES.items():
        page = re.search(rf"\b{subject} (https://[^\s;]+)", chat.system)
        if page and re.search(words, chat.question, re.IGNORECASE):
            return chat.say(ja=f"こちらのページでお手続きください。 {page[1]}", en=f"You can do that here: {page[1]}")
    return None


def new_order(chat: Conversation) -> Move:
    if chat.named or not (ships_on := re.search(r"paid now: ships \w+ ([\d-]+)", chat.system)):
        return None
    return chat.say(
        ja=f"今ご注文いただくと、{ships_on[1]}に発送する見込みです。",
        en=f"We estimate that an order placed now will ship on {ships_on[1]}.",
    )


def _first_group(pattern: str, chat: Conversation) -> str | None:
    found = re.search(pattern, chat.question, re.IGNORECASE | re.MULTILINE)
    return next(filter(None, found.groups())).strip() if found else None


RULES = [
    Rule(None, "|".join(_SITE_PAGES.values()), site_page),
    Rule(None, r"(今|今日)(注文|頼)(し|ん|す).*いつ|\bif I order (now|today)\b", new_order),
    Rule("request_receipt", r"領収[書証]|\breceipt\b", receipt),
    Rule("change_items", ASKS_FOR_IT + r"(追加(して|したい|でき)|\badd\b.*\bto\b)", add_item),
    Rule("change_items", ASKS_FOR_IT + r"((ラッピング|熨斗|のし).*(して|つけ|付け|お願い)|\bgift-?wrap )", gift),
    Rule("watch_restock", r"入荷.*(教え|知らせ|連絡|通知)|\bback in stock\b|\brestock notice", restock),
    Rule("search_products", rf"安い順|{_PRICE_LIMIT}", browse),
]
