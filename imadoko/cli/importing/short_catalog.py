"""Finds products, sheets of questions and pages that have lost their end, by what they would do to the stored ones.

Many programs write no last line end, and HTML may leave out its end tags. So such a file may repeat what is stored.
What it would replace or remove is believed only of a file that shows that it is whole.
"""

import re
from collections.abc import Mapping, Sequence

from functions.shop.catalog import Product
from functions.shop.catalog.passages import Passage
from imadoko.cli.importing import cut_off, last_cell
from imadoko.cli.importing.products import Listing
from imadoko.cli.importing.report import listed
from imadoko.cli.importing.rows import Row, trimmed

UNCLOSED = "it seems to be cut off, since it has no </html>. Save it again, or if it is whole, add </html> at its end"

_SAYS_IF_ON_SALE = ("published", "active", "variant_published")
_GIVES_ONE_VALUE = ("name", "price", "currency", "stock", "description", "link", "restock_on", "backorder", "options")


def of_a_product(rows: Sequence[Row], listing: Listing, stored: Mapping[str, Product]) -> str | None:
    """Why it is rejected, if it ends its file."""
    last = next((row for row in rows if row.ends_file), None)
    if last is None:
        return None
    given = {each.key: each for each in listing.variants if listing.on_sale}
    if listing.handle and not listing.lacks_variants and (listing.on_sale or not listing.variants):
        lost = {key for key, each in stored.items() if each.handle == listing.handle and not each.source_id}
        lost.discard(listing.handle)  # That is the product itself, as it is stored while it has no variants.
        if lost := lost - given.keys() - listing.withdrawn:
            advice = "Export it again, or if it is whole, end it with an empty line"
            return f"the file seems to be cut off in this product, which lacks the stored {listed(lost)}. {advice}"
    field = last.last_field
    if field is None:
        return None
    if field in _SAYS_IF_ON_SALE:  # A cut leaves nothing of a "no", or a word that cannot be read.
        is_offered_anew = not trimmed(last.cells[-1]) and given.keys() - stored.keys()
        return cut_off.in_last_cell(field, "is empty, which would put it on sale") if is_offered_anew else None
    place = {field} if field in _GIVES_ONE_VALUE else None
    is_changed = place is None and bool(listing.withdrawn & stored.keys())
    for key in given.keys() & stored.keys():
        old, new = stored[key].model_dump(include=place), given[key].model_dump()
        is_changed |= any(value not in (None, "", (), new[name]) for name, value in old.items())
    return cut_off.in_last_cell(field) if is_changed else None


def has_a_doubtful_cell(rows: Sequence[Row], listing: Listing, stored: Mapping[str, Product]) -> bool:
    """Whether it would store a last cell that may be cut off, and that does not just repeat what is stored."""
    field = last_cell.field_of(rows)
    if field is None or not listing.on_sale:
        return False
    place = {field} if field in _GIVES_ONE_VALUE else {"sku"} if field in _SAYS_IF_ON_SALE else None
    return any(
        each.key not in stored or stored[each.key].model_dump(include=place) != each.model_dump(include=place)
        for each in listing.variants
    )


def loses_an_answer(stored: Sequence[Passage], given: Sequence[Passage]) -> bool:
    """Whether a sheet drops a question, or changes the answer to its last."""
    earlier = {each.heading for each in given} - {given[-1].heading}
    return any(each.heading not in earlier for each in set(stored) - set(given))


def is_unclosed(html: str) -> bool:
    return bool(re.search(r"(?i)<(html|body)[\s>]", html)) and not re.search(r"(?i)</(html|body)\s*>", html)


def of_a_policy(text: str, is_html: bool, stored: Sequence[Passage], given: Sequence[Passage]) -> str | None:
    """Why it is rejected, given the text of its file."""
    if is_html and is_unclosed(text) and set(stored) - set(given):
        return UNCLOSED
    last = given[-1]
    has_an_end = text.endswith(("\n", "\r", ">")) or last in stored
    if not has_an_end and any(each.heading == last.heading and each.text.startswith(last.text) for each in stored):
        advice = "Save it again, or if it is whole, add a line end"
        return f"it seems to be cut off, since it has no line end and stops in the middle of a stored text. {advice}"
    return None
