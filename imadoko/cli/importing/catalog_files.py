"""Stores the products and the policies of one import, and with --replace removes all others.

Nothing is removed until everything is stored, so an import that stops half way leaves too much and never too little.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from functions.shop import catalog
from functions.shop.catalog import Product, pages
from functions.shop.catalog.passages import MAX_HEADING, passages
from imadoko.cli.importing import cut_off, last_cell, policies, products, short_catalog, woocommerce_products
from imadoko.cli.importing.entries import Origin
from imadoko.cli.importing.left_out import LeftOut
from imadoko.cli.importing.products import Listing
from imadoko.cli.importing.removals import Removals
from imadoko.cli.importing.report import Report
from imadoko.cli.importing.rows import Row, Unreadable
from imadoko.cli.importing.tally import Read, Reader, Tally

KINDS = ("products", "policies")
_WITHOUT_VARIANTS = (
    "Products that were stored without their variants and stock, since the file does not say which variants are "
    "switched off. In EC-CUBE, add 商品規格表示フラグ in CSV出力項目設定, and export again"
)


@dataclass
class CatalogFiles:
    dry_run: bool
    shop_url: str | None
    replace: bool = False
    _products: set[str] = field(default_factory=set)
    _policies: dict[str, str] = field(default_factory=dict)
    _sheets: Counter[str] = field(default_factory=Counter)  # Of questions, in each file.
    _withdrawn: list[tuple[Report, set[str]]] = field(default_factory=list)  # The products that each file takes off.

    def __post_init__(self) -> None:
        self._removals = Removals(self.dry_run, self.replace)

    def pages(self, path: Path) -> Report:
        report, found = policies.load(path, self._policies)
        self._removals.replace_policies(found, "sections", report)
        return report

    def products(self, records: Iterable[list[Row]], origin: Origin, tally: Tally) -> None:
        def read(rows: list[Row], left_out: LeftOut) -> Listing:
            return products.listing([row.parts[0] for row in rows], origin.dates, self.shop_url, left_out)

        stored = catalog.stored_products()
        given: dict[str, Product] = {}
        handles: set[str] = set()
        withdrawn: set[str] = set()
        for rows, listing, left_out in _listings(records, read, stored, tally):
            variants = listing.variants
            if not listing.on_sale:
                tally.report.notes["Products that are drafts, archived or not published, which were left out"] += 1
            elif any(each.key in given and given[each.key] != each for each in variants):
                tally.reject(rows, f"sku “{variants[0].key}” is in an earlier row too")
                continue
            else:
                given |= {each.key: each for each in variants}
                tally.incomplete(rows, left_out)
                tally.report.notes.update([_WITHOUT_VARIANTS] if listing.lacks_variants else [])
            withdrawn |= listing.withdrawn
            if listing.handle is not None:
                handles.add(listing.handle)
            tally.advance(len(rows))

        tally.report.add(catalog.put_products(given.values(), self.dry_run))
        self._products |= given.keys()
        if any(each.handle and not each.link for each in given.values()):
            tally.report.notes["These products have no link. Give the shop's address with --shop-url"] = 0
        stored |= given
        length = catalog.indexed_length(stored.values())
        if partly := sum(len(each.description) > length for each in given.values()):
            tally.report.notes[f"Descriptions of which only {length:,} characters fit in the search index"] = partly
        # A file lists every variant of a product that it names, so any other is no longer sold. A SKU alone does not
        # name a variant of some other product.
        named = {key for key, each in stored.items() if each.handle in handles}
        named |= {key for key in withdrawn & stored.keys() if not (handles and stored[key].handle)}
        self._withdrawn.append((tally.report, named & catalog.imported_keys(stored)))

    def questions(self, records: Iterable[list[Row]], origin: Origin, tally: Tally) -> None:
        """A sheet is one policy, with a section for each question."""
        report, sections = tally.report, []
        last_rows, last_section = list[Row](), None
        for rows, section, _ in tally.readable(records, _section):
            last_rows, last_section = rows, section
            if section:
                sections.append(section)
            else:
                report.notes["Questions with no answer, which were passed over"] += 1
            tally.advance(len(rows))
        self._sheets[report.file] += 1
        number = self._sheets[report.file]
        name = Path(report.file).name
        if number > 1:
            name += f" ({number})"
        stored = catalog.stored_policies().get(name, [])
        if report.counts["rejected"] and stored:
            raise Unreadable("some of its rows were rejected, so the answers that are stored were kept")
        if last_field := last_cell.field_of(last_rows):
            given = passages(name, "\n\n".join(sections))
            if given and short_catalog.loses_an_answer(stored, given):
                raise Unreadable(cut_off.in_last_cell(last_field))
            if last_section and not set(stored).issuperset(passages(name, last_section)):
                why = cut_off.in_last_cell(last_field, "may be incomplete, so its question was left out")
                if len(sections) == 1:
                    raise Unreadable(why)
                tally.incomplete(last_rows, [(last_rows[-1].line, why)])
                sections.pop()
        policies.add(name, "\n\n".join(sections), self._policies)
        self._removals.replace_policies({name: self._policies[name]}, "questions", report)

    def remove(self, reports: Sequence[Report], confirm: Callable[[str], bool]) -> None:
        """What the files take off sale, and with --replace all that they do not have."""
        unwanted = {kind: self._the_rest(kind, reports) for kind in KINDS} if self.replace else {}
        for report, keys in self._withdrawn:
            self._removals.add("products", keys - self._products, report)
        for kind, names in unwanted.items():
            if names:
                self._removals.add(kind, names, [report for report in reports if report.kind == kind][-1])
        self._removals.carry_out(confirm)

    def _the_rest(self, kind: str, reports: Sequence[Report]) -> set[str]:
        """What a file failed to give must not be taken for something that the shop has dropped."""
        given = self._products if kind == "products" else self._policies.keys()
        ours = [report for report in reports if report.kind == kind]
        if not ours:
            return set()
        unknown = [report for report in reports if report.kind is None]  # An unread file may be of either kind.
        if any(report.error or report.counts["rejected"] for report in [*ours, *unknown]):
            ours[-1].not_replaced = f"--replace removed no {kind}, since some of this import could not be read"
        elif not given:
            ours[-1].not_replaced = f"--replace removed no {kind}, since this import has none to keep"
        else:
            return self._removals.before[kind] - given
        return set()


def _listings(
    records: Iterable[list[Row]], read: Reader[Listing], stored: Mapping[str, Product], tally: Tally
) -> Iterator[Read[Listing]]:
    """The products that are not cut off, with a key for each variant."""
    listings = list(tally.readable(_whole_products(list(records)), read))
    shared_skus = _shared_skus(listings)

    def keyed(found: Read[Listing]) -> Read[Listing]:
        variants = [_with_a_key_of_its_own(each) if each.sku in shared_skus else each for each in found.entry.variants]
        return found._replace(entry=found.entry._replace(variants=variants))

    for found in map(keyed, listings):
        if why := short_catalog.of_a_product(found.rows, found.entry, stored):
            tally.reject(found.rows, why, found.rows[-1].line)
        elif not short_catalog.has_a_doubtful_cell(found.rows, found.entry, stored):
            yield found
        elif shorter := tally.without_last_cell(found, read):
            yield keyed(shorter)


def _whole_products(records: list[list[Row]]) -> Iterable[list[Row]]:
    rows = [row for record in records for row in record]
    if any("product_type" in fields for row in rows for fields in row.parts):
        return woocommerce_products.records(rows)
    return records


def _shared_skus(listings: Iterable[Read[Listing]]) -> set[str | None]:
    """The SKUs that more than one variant on sale has."""
    counts: Counter[str | None] = Counter()
    for _, listing, _ in listings:
        if listing.on_sale:
            counts.update(variant.sku for variant in listing.variants)
    return {sku for sku, count in counts.items() if count > 1}


def _with_a_key_of_its_own(product: Product) -> Product:
    """Shopify lets variants share a SKU. Where there is no handle, the SKU is all that names a product."""
    return product.model_copy(update={"id": products.own_key(product)}) if product.handle else product


def _section(rows: list[Row], left_out: LeftOut) -> str | None:
    fields = rows[0].parts[0]
    if "answer" not in fields:
        return None
    if "question" not in fields:
        raise ValueError("question is empty")
    question = " ".join(pages.text(fields["question"]).split())
    answer = pages.answer(fields["answer"]) if pages.is_html(fields["answer"]) else fields["answer"]
    category = " ".join(fields.get("category", "").split())
    heading = " > ".join(part for part in (category, question) if part)
    if not answer.strip():  # All of it is struck out or hidden.
        return None
    if len(heading) > MAX_HEADING:
        heading = heading[: MAX_HEADING - 1] + "…"
        answer = f"{question}\n{answer}"  # The heading has lost the end of the question.
    # A line of an answer that starts with # or is all dashes is not a heading.
    return f"# {heading}\n\n" + re.sub(r"(?m)^(?=[#＃]|[=-]{2,} *$)", " ", answer)
