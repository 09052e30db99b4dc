"""An order that was bought on a marketplace is tracked here. It is changed, returned and receipted only there."""

from agent.tool import ToolError
from functions import locales
from functions.locales import say
from functions.settings import settings
from functions.shop.records import Marketplace, Order

_ORDER_HISTORY: dict[Marketplace, str] = {
    "rakuten": "https://order.my.rakuten.co.jp/",
    "yahoo": "https://odhistory.shopping.yahoo.co.jp/order-history/list",
    "amazon": "https://www.amazon.co.jp/gp/css/order-history",
}


def pages() -> dict[Marketplace, str]:
    """An answer may always give these. They are the Japanese sites', so a shop that sells elsewhere has none."""
    return _ORDER_HISTORY if settings().currency == "JPY" else {}


def check_is_the_shops(order: Order) -> None:
    if order.marketplace:
        there = in_words(order.marketplace, locales.COMMON)
        raise ToolError("marketplace_order", f"It cannot be done here. Tell the shopper, in their language: {there}")


def in_words(marketplace: Marketplace, language: str) -> str:
    sentence = say("marketplace.ask_there", language, name=say(f"marketplace.names.{marketplace}", language))
    return "\n".join(filter(None, [sentence, pages().get(marketplace)]))
