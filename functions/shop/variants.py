"""Finds what a shopper wants from the catalog: another size or colour of what they ordered, or a product to add."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from agent.tool import ToolError
from functions.shop import catalog
from functions.shop.catalog import Option, Product
from functions.shop.changes import one_line
from functions.shop.goods import MAX_LISTED
from functions.shop.listing import folded
from functions.shop.records import Line

READ = catalog.READ_PRODUCTS

SEARCHED = 100  # The most that one batch of DynamoDB reads.


def choose(goods: Line, words: str) -> Product:
    """`words` are a SKU, "same", or options. Those left out stay as ordered: "L" for a blue M is the blue L."""
    family = _family_of(goods, words)
    if not family:
        raise ToolError("no_variants", "The catalog does not hold that product. Offer the staff's help.")
    ordered = _ordered_variant(family, goods)
    matches = _matching_variants(family, goods, words, ordered)
    if len(matches) != 1:
        as_ordered = f" They ordered {_described(ordered)}." if ordered else ""
        raise ToolError("which_variant", f"That is not exactly one variant.{as_ordered} {_stock_in_words(family)}")
    if not _is_in_stock(matches[0]):
        raise ToolError("out_of_stock", f"That variant is out of stock. {_stock_in_words(family)}")
    return matches[0]


def named_in_full(words: str) -> list[Product]:
    """The product with that SKU, or those whose whole name the words are, with any of their options."""
    if product := catalog.product_with(words.strip()):
        return [product]
    found = catalog.find_products(words, SEARCHED)
    matches = [product for product in found if _plain(words) == _plain(product.sku or "")]
    return matches or [each for each in found if "".join(_options_in(each, words)[1]) == _name_of(each)]


def only_one(words: str, matches: list[Product]) -> Product:
    """With no `matches`, the words may be a part of a name. Anything less sure is for the shopper to choose."""
    found = matches or catalog.find_products(words, SEARCHED)
    if not found:
        raise ToolError("no_such_product", "The catalog has no such product. Search it, or offer the staff's help.")
    matches = matches or [product for product in found if _is_partly_named(product, words)]
    if len(matches) == 1:
        return matches[0]
    choices = [_described(product, with_name=True) for product in matches or found if _is_in_stock(product)]
    if not choices:
        raise ToolError("out_of_stock", "That is out of stock. Say so.")
    hint = f"That is not exactly one product. In stock: {'; '.join(choices[:MAX_LISTED])}."
    raise ToolError("which_product", f"{hint} Use the code of the one that the shopper asked for, or else ask.")


def as_ordered(goods: Line) -> Product | None:
    return _ordered_variant(_family_of(goods, ""), goods)


def check_stock(wanted: Sequence[tuple[Product, int | Decimal]]) -> None:
    """Two lines may ask for the same variant. A stock that the shop does not count is taken to be enough."""
    totals: Counter[Product] = Counter()
    for product, quantity in wanted:
        totals[product] += math.ceil(quantity)
    for product, total in totals.items():
        if product.stock is not None and total > product.stock:
            left = f"Only {product.stock}" if product.stock > 0 else "None"
            raise ToolError("out_of_stock", f"{left} of {_described(product)} are in stock. Say so.")


def is_as_ordered(product: Product, goods: Line) -> bool:
    return is_the_same(goods, product.sku, [product.name, *(option.value for option in product.options)])


def is_the_same(goods: Line, sku: str | None, name_and_options: Sequence[str]) -> bool:
    """With no SKU to go by, a line is named as its product and then its options: "T-shirt - Blue / M"."""
    if goods.sku and sku:
        return goods.sku == sku
    return _words(goods.name) == _words(" ".join(name_and_options))


def _ordered_variant(family: list[Product], goods: Line) -> Product | None:
    for product in family:
        if is_as_ordered(product, goods):
            return product
    return None


def _matching_variants(family: list[Product], goods: Line, words: str, ordered: Product | None) -> list[Product]:
    wanted = _plain(words)
    if wanted in ("same", _plain(goods.name)):
        return [ordered] if ordered else family

    filler = _filler_words(family)
    matches = [product for product in family if wanted in (_plain(product.key), _plain(product.sku or ""))]
    if not matches:
        matches = [product for product in family if _has_options(product, words, filler)]
    if len(matches) > 1 and ordered:
        # The options that the words leave out stay as they were ordered.
        closest = [product for product in matches if _has_options(product, words, filler, otherwise_as=ordered)]
        if closest:
            return closest
    return matches


def _family_of(goods: Line, words: str) -> list[Product]:
    """The product that was ordered, and those that share its handle or, with none, its name."""
    ordered = catalog.product_with(goods.sku or "") or _product_by_name(goods.name)
    if ordered is None:
        return []
    found = [ordered, catalog.product_with(words.strip()), *catalog.find_products(ordered.name, SEARCHED)]
    if len(found) > SEARCHED:  # There are more than one search gives, so look for the wanted ones as well.
        found += catalog.find_products(f"{ordered.name} {words}", SEARCHED)
    family = [product for product in found if product and _family_name(product) == _family_name(ordered)]
    return list(dict.fromkeys(family))


def _product_by_name(line_name: str) -> Product | None:
    """The product with the longest name that the line's name starts with. It may be any one of its variants."""
    line_words = _words(line_name)
    candidates = []
    for product in catalog.find_products(line_name, SEARCHED):
        product_words = _words(product.name)
        if line_words[: len(product_words)] == product_words:
            candidates.append(product)
    return max(candidates, key=lambda product: len(product.name), default=None)


def _family_name(product: Product) -> str:
    return product.handle or product.name


def _filler_words(family: Sequence[Product]) -> set[str]:
    """The names of the product and its options, as in "Size: L". A word that is also a value is never filler."""
    names = set(_words(family[0].name))
    values: set[str] = set()
    for product in family:
        for option in product.options:
            names.update(_words(option.name or ""))
            values.update(_words(option.value))
    return names - values


def _has_options(product: Product, words: str, filler: set[str], otherwise_as: Product | None = None) -> bool:
    """Whether the words, apart from filler, are all values of the product's options.

    With `otherwise_as`, each option that the words do not name must also be the same as that product's.
    """
    named, rest = _options_in(product, words)
    if not named or set(rest) - filler:
        return False
    if otherwise_as is None:
        return True
    return all(option in named or option in otherwise_as.options for option in product.options)


def _options_in(product: Product, words: str) -> tuple[list[Option], list[str]]:
    """The options that the words name, and the words that are left."""
    rest = " ".join(_words(words))
    named = []
    # The longest value is taken out first, so that "light blue" is not read as "blue".
    for option in sorted(product.options, key=lambda option: -len(option.value)):
        value = re.escape(" ".join(_words(option.value)))
        rest, count = re.subn(rf"(?<!\S){value}(?!\S)", " ", rest, count=1)
        if count:
            named.append(option)
    return named, rest.split()


def _name_of(product: Product) -> str:
    return "".join(_words(product.name))


def _is_partly_named(product: Product, words: str) -> bool:
    """A name in Latin letters has spaces, and its S must not be taken for a size."""
    _, rest = _options_in(product, words)
    return all(word in (_words(product.name) if word.isascii() else _name_of(product)) for word in rest)


def _is_in_stock(product: Product) -> bool:
    return product.stock is None or product.stock > 0


def _stock_in_words(family: Sequence[Product]) -> str:
    available = [_described(product) for product in family if _is_in_stock(product)]
    if not available:
        return "None is in stock. Say so, and offer a refund or the staff's help."
    return f"In stock: {'; '.join(available[:MAX_LISTED])}. Use one if it is what the shopper asked for, or else ask."


def _described(product: Product, with_name: bool = False) -> str:
    options = " / ".join(option.value for option in product.options)
    name = product.name[:100] if with_name or not options else ""
    return one_line(f"{name} {options} ({product.key})")[:200]


def _words(text: str) -> list[str]:
    return re.findall(r"[\w.+]+", folded(text))


def _plain(text: str) -> str:
    return "".join(folded(text).split())
