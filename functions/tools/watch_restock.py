import re
import unicodedata
from typing import Annotated

from pydantic import Field

from agent.tool import ToolError, tool
from agent.views import Private
from functions.identity.caller import Caller
from functions.notices import restocks
from functions.notices.proposal import Waiting
from functions.settings import settings
from functions.shop import catalog
from functions.shop.catalog import Product

SEARCHED = 100  # The most that one batch of DynamoDB reads.
MOST_CHOICES = 30

# Japanese has no spaces, so a word also ends where the script changes: 青のMサイズ is 青, の, M and サイズ.
_WORD = re.compile(r"[a-z0-9.+]+|[ぁ-ゖ]+|[ァ-ヺー]+|[^\Wa-z0-9ぁ-ー]+")
_FILLER = {"の", "サイズ", "size", "in"}


@tool(
    access=[catalog.READ_PRODUCTS],
    keywords="再入荷 入荷したら 入荷通知 お知らせ 売り切れ 品切れ restock back in stock sold out notify",
)
def watch_restock(
    caller: Caller, product: Annotated[Private, Field(max_length=250)] = "", stop: bool = False
) -> Waiting:
    """Propose one notice when a sold-out `product` (SKU, or name, size and colour) is back. Ask for no address.
    `stop` ends it, or with no product all."""
    if caller.writes_by_mail and not caller.mail_address:
        raise ToolError("sign_in_required", "Their address is not proved, so no notice can go there. Say so.")
    if stop and not product.strip():
        return Waiting(stop=True)
    wanted = _variant(product.strip(), stop)
    name = restocks.name_of(wanted)
    if stop:
        return Waiting(product=wanted.key, name=name, stop=True)
    if wanted.stock is None:
        raise ToolError("stock_unknown", f"The stock of {name} is not counted, so no notice can be set. Say so.")
    if wanted.stock > 0:
        raise ToolError("in_stock", f"{name} is in stock now, so there is nothing to wait for. Say so.")
    return Waiting(
        product=wanted.key,
        name=name,
        stock=0,
        only_in_this_chat=not (settings().mail_from or caller.is_in_an_app),
        can_order_when_out_of_stock=wanted.backorder,
    )


def _variant(words: str, stop: bool) -> Product:
    """A search gives what is near, and a notice of that would be of no use. So in doubt it lists the choices."""
    if by_key := catalog.product_with(words):
        return by_key
    found = catalog.find_products(words, SEARCHED) if words else []
    if not found:
        then = "Offer to stop all their notices." if stop else "Try the shop's language; then say none was found."
        raise ToolError("no_products", f"The shop lists no such product. {then}")
    said = _words(words)
    named = [product for product in found if _is_named(product, said)]
    if len(named) > 1:  # "Mug" names the mug, though it is also a word of "Mug lid".
        named = [product for product in named if _words(product.name) <= said]
    if len(named) == 1:
        return named[0]
    # The search leaves out the variants that differ most from the words, and one of them may be meant.
    same_name = [product for product in catalog.find_products(found[0].name, SEARCHED) if product.name == found[0].name]
    choices = list(dict.fromkeys([*found, *same_name]))
    listed = "; ".join(map(_as_a_choice, choices[:MOST_CHOICES])) + ("; and more" if choices[MOST_CHOICES:] else "")
    then = "If the shopper asked for just one of them, call again with its key. Otherwise ask which."
    raise ToolError("which_variant", f"That is not exactly one variant. The choices, with [keys]: {listed}. {then}")


def _is_named(product: Product, said: set[str]) -> bool:
    """Whether the words are its SKU, or else hold each of its options and nothing that it does not have."""
    if product.sku and said == _words(product.sku):
        return True
    values = _words(*(option.value for option in product.options))
    allowed = values | _FILLER | _words(product.name, *(option.name or "" for option in product.options))
    return values <= said <= allowed


def _as_a_choice(product: Product) -> str:
    stock = "not counted" if product.stock is None else "in stock" if product.stock > 0 else "sold out"
    return f"{restocks.name_of(product)} [{product.key}] {stock}"


def _words(*texts: str) -> set[str]:
    return set(_WORD.findall(unicodedata.normalize("NFKC", " ".join(texts)).casefold()))
