"""Stores the products and the policies of one import, and with --replace removes all others.

Nothing is removed until everything is stored, so an import that stops half way leaves too much and never too little.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cli.importing import policies, products
from cli.importing.entries import Origin
from cli.importing.left_out import LeftOut
from cli.importing.products import Listing
from cli.importing.report import Report
from cli.importing.rows import Row, Unreadable
from cli.importing.tally import Read, Tally
from functions.shop import catalog
from functions.shop.catalog import Product, pages
from functions.shop.catalog.passages import MAX_HEADING

KINDS = ("products", "policies")


@dataclass
class CatalogFiles:
    dry_run: bool
    shop_url: str | None
    _products: set[str] = field(default_factory=set)
    _policies: dict[str, str] = field(default_factory=dict)
    _sheets: Counter[str] = field(default_factory=Counter)  # Of questions, in each file.

    def pages(self, path: Path) -> Report:
        return policies.load(path, self.dry_run, self._policies)

    def products(self, records: Iterable[list[Row]], origin: Origin, tally: Tally) -> None:
        def read(rows: list[Row], left_out: LeftOut) -> Listing:
            return products.listing([row.parts[0] for row in rows], origin.dates, self.shop_url, left_out)

        listings = list(tally.readable(records, read))
        shared_skus = _shared_skus(listings)
        given: dict[str, Product] = {}
        handles: set[str] = set()
        withdrawn: set[str] = set()  # The keys of products that are not on sale, and have no handle to be found by.
        for rows, listing, left_out in listings:
            variants = [_with_a_key_of_its_own(each) if each.sku in shared_skus else each for each in listing.variants]
            if not listing.on_sale:
                tally.report.notes["Products that are drafts, archived or not published, which were left out"] += 1
                if not listing.handle:
                    withdrawn.update(each.key for each in variants)
            elif any(each.key in given and given[each.key] != each for each in variants):
                tally.reject(rows, f"sku “{variants[0].key}” is in an earlier row too")
                continue
            else:
                given |= {each.key: each for each in variants}
                tally.incomplete(rows, left_out)
            if listing.handle is not None:
                handles.add(listing.handle)
            tally.advance(len(rows))

        tally.report.add(catalog.put_products(given.values(), self.dry_run))
        self._products |= given.keys()
        if any(each.handle and not each.link for each in given.values()):
            tally.report.notes["These products have no link. Give the shop's address with --shop-url"] = 0
        if handles or withdrawn:
            # A file lists every variant of a product that it names, so any other is no longer sold.
            stored = catalog.stored_products()
            named = {key for key, product in stored.items() if product.handle in handles or key in withdrawn}
            self._remove("products", named - self._products, tally.report)

    def questions(self, records: Iterable[list[Row]], origin: Origin, tally: Tally) -> None:
        """A sheet is one policy, with a section for each question."""
        report, sections = tally.report, []
        for rows, section, _ in tally.readable(records, _section):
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
        if report.counts["rejected"] and name in catalog.stored_policies():
            raise Unreadable("some of its rows were rejected, so the answers that are stored were kept")
        policies.add(name, "\n\n".join(sections), self._policies)
        report.add(catalog.put_policy(name, self._policies[name], self.dry_run))

    def remove_the_rest(self, reports: Sequence[Report]) -> None:
        """What a file failed to give must not be taken for something that the shop has dropped."""
        for kind, given in zip(KINDS, (self._products, self._policies.keys()), strict=True):
            ours = [report for report in reports if report.kind == kind]
            if not ours:
                continue
            unknown = [report for report in reports if report.kind is None]  # An unread file may be of either kind.
            if any(report.error or report.counts["rejected"] for report in [*ours, *unknown]):
                ours[-1].not_replaced = f"--replace removed no {kind}, since some of this import could not be read"
            elif not given:
                ours[-1].not_replaced = f"--replace removed no {kind}, since this import has none to keep"
            else:
                unwanted = _stored_names(kind) - given
                for report in ours:
                    unwanted -= set(report.removed)  # They are counted already, but a dry run has left them there.
                self._remove(kind, unwanted, ours[-1])

    def _remove(self, kind: str, names: set[str], report: Report) -> None:
        report.removed += sorted(names)
        if self.dry_run or not names:
            return
        if kind == "products":
            catalog.remove_products(names)
        else:
            catalog.remove_policies(names)


def _stored_names(kind: str) -> set[str]:
    if kind == "products":
        return set(catalog.stored_products())
    return catalog.imported_names()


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
    answer = pages.markdown(fields["answer"]) if pages.is_html(fields["answer"]) else fields["answer"]
    category = " ".join(fields.get("category", "").split())
    heading = " > ".join(part for part in (category, question) if part)
    if len(heading) > MAX_HEADING:
        heading = heading[: MAX_HEADING - 1] + "…"
        answer = f"{question}\n{answer}"  # The heading has lost the end of the question.
    # A line of an answer that starts with # or is all dashes is not a heading.
    return f"# {heading}\n\n" + re.sub(r"(?m)^(?=[#＃]|[=-]{2,} *$)", " ", answer)
