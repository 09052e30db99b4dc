import json
import math
from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import Field, FiniteFloat

from agent.tool import MAX_RESULT_BYTES, ToolError, size_of, tool
from agent.views import Private, Trusted, View
from functions import clock
from functions.shop import catalog
from functions.shop.catalog.excerpts import excerpt
from functions.shop.roles import Role
from functions.shop.view_fields import ShopText, if_known, unless_empty
from functions.shop.views import Total

MOST = 5
DESCRIPTION_BYTES = 15_000  # As JSON: 2,500 characters of Japanese, or all that is stored of English.
SUMMARY = 200  # Characters of the description of any product but the closest.

_NONE = "Nothing matches. Try once more with another word, or in the shop's language; then say none was found."
_NONE_WITHIN_LIMITS = "Nothing matches all of that. Try once more with no query, or only a query; then say so."
_BROWSED = "Other sizes or colours at the same price are left out."
_BY_WORDS = " A cheaper one may go by another or a shorter word: try one before you call any the cheapest."


class Offer(View):
    sku: ShopText | None
    name: Annotated[ShopText, Role.NAME]
    description: str
    description_is_partial: bool = unless_empty(False)
    price: Annotated[Total | None, Role.PRICE]
    price_is_before_tax: bool = unless_empty(False)
    stock: Annotated[int | None, Role.STOCK]
    options: Annotated[list[ShopText], Role.NAME] = Field(default=[], exclude_if=lambda options: not options)
    link: Trusted | None = Field(default=None, exclude_if=lambda link: not link)
    restock_on: Annotated[date | None, Role.RESTOCK] = Field(default=None, exclude_if=lambda day: not day)
    can_order_when_out_of_stock: bool = Field(default=False, exclude_if=lambda can: not can)


class StaffAnswer(View):
    answer: Trusted


class Offers(View):
    products: list[Offer]
    has_more: bool
    price_limits: Annotated[list[Decimal], Role.THRESHOLD] = unless_empty([])  # So that an answer may repeat them.
    hint: str | None = if_known()
    staff_answer: StaffAnswer | None = if_known()


@tool(
    access=[catalog.READ_PRODUCTS],
    keywords="商品 在庫 値段 価格 いくら ありますか 売って 取り扱い 品切れ 売り切れ 入荷 "
    "cost much sell buy available have",
)
def search_products(
    query: Annotated[Private, Field(max_length=200)] | None = None,
    cheapest_first: bool = False,
    min_price: FiniteFloat | None = None,
    max_price: FiniteFloat | None = None,
    in_stock: bool = False,
) -> Offers:
    """Find products that the shop sells, with their price and how many are in stock now. The closest come first, and
    may not be what was asked for. Each size or colour is listed apart, and only the first product is described in full.
    A null `price` or `stock` is unknown.

    `query` is only a name, kind or SKU, with any size or colour; leave it out to browse. With any other argument the
    cheapest come first. It is not for orders, or the shop's rules.
    """
    query = (query or "").strip()
    is_browsing = cheapest_first or in_stock or not query or (min_price, max_price) != (None, None)
    is_complete = True
    if is_browsing:
        most = math.inf if max_price is None else max_price
        found, is_complete = catalog.cheapest(query, MOST + 1, min_price or 0, most, in_stock=in_stock)
    else:
        found = catalog.find_products(query, MOST + 1)
    # Staff may have answered "do you sell kayaks?", which is a question for this tool and not for the policies.
    written = catalog.staff_answer(query) if query else None
    if not is_complete:
        raise ToolError("too_many_products", "Too many to compare. Give a query, or a narrower range of prices.")
    if not (found or written):
        raise ToolError("no_products", _NONE_WITHIN_LIMITS if is_browsing else _NONE)
    answer = StaffAnswer(answer=written.text) if written else None
    hint = _BROWSED + (_BY_WORDS if query else "") if is_browsing else None
    limits = [Decimal(str(limit)) for limit in (min_price, max_price) if limit]
    room = DESCRIPTION_BYTES - (size_of(written) if written else 0)
    offers = [_offer(product, excerpt(product.description, query, room, _escaped_size)) for product in found[:1]]
    offers += [_offer(product, excerpt(product.description, query, SUMMARY, len)) for product in found[1:MOST]]
    while True:
        result = Offers(
            products=offers, has_more=len(found) > len(offers), price_limits=limits, hint=hint, staff_answer=answer
        )
        if len(offers) <= 1 or len(json.dumps(result.model_dump(mode="json"))) <= MAX_RESULT_BYTES:
            return result
        offers.pop()


def _offer(product: catalog.Product, description: str) -> Offer:
    is_ahead = product.restock_on and product.restock_on >= clock.now().date()  # A date that has passed says nothing.
    return Offer(
        sku=product.sku,
        name=product.name,
        description=description,
        description_is_partial=description != product.description or len(description) == catalog.MAX_DESCRIPTION,
        price_is_before_tax=product.before_tax,
        price=None if product.price is None else Total(amount=product.price, currency=product.currency),
        stock=None if product.stock is None else max(0, product.stock),
        options=[": ".join(filter(None, [option.name, option.value])) for option in product.options],
        link=product.link,
        restock_on=product.restock_on if is_ahead else None,
        can_order_when_out_of_stock=product.backorder,
    )


def _escaped_size(text: str) -> int:
    return len(json.dumps(text))
