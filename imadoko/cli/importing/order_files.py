"""Stores the orders and the labels of one import."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from functions.settings import settings
from functions.shop import intake, orders
from functions.shop.intake import Objection, Result
from functions.shop.records import Order
from imadoko.cli.importing import cut_off, entries, short_orders, values, workers
from imadoko.cli.importing.entries import Label, Origin
from imadoko.cli.importing.left_out import LeftOut
from imadoko.cli.importing.mapping import Fields
from imadoko.cli.importing.rows import Row
from imadoko.cli.importing.short_numbers import ShortNumbers
from imadoko.cli.importing.short_orders import Totals
from imadoko.cli.importing.tally import Read, Reader, Tally, order_number


class Entry(NamedTuple):
    order: Order
    saved_at: datetime | None  # When its time is a guess.
    cleared: tuple[str, ...]  # The fields whose stored value is removed if the file gives none.
    repeated: bool
    objection: Objection | None  # To what it would do to the stored order.


@dataclass
class OrderFiles:
    dry_run: bool
    workers: int
    _would_add: set[str] = field(default_factory=set)  # So that a dry run's labels find a dry run's orders.
    _rejected: set[str] = field(default_factory=set)
    _short_numbers: ShortNumbers = field(default_factory=ShortNumbers)

    def orders(self, records: Iterable[list[Row]], origin: Origin, tally: Tally) -> None:
        def read(rows: list[Row], left_out: LeftOut) -> Entry:
            return _entry(rows, origin, left_out)

        batches = workers.batches(_unless_cut_off(records, read, tally), intake.BATCH)
        for batch, results in workers.in_parallel(self._save_orders, batches, self.workers):
            for (rows, entry, left_out), result in zip(batch, results, strict=True):
                tally.count(rows, result, left_out)
                if result.outcome != "rejected":
                    tally.report.notes.update(_notes(entry, result))
                    self._short_numbers.learn(entry.order)
                if self.dry_run and result.outcome == "added":
                    self._would_add.add(entry.order.order_id)
        self._rejected |= tally.rejected_orders

    def _save_orders(self, batch: list[Read[Entry]]) -> list[Result]:
        """One call saves only orders that are treated alike. The results are put back in the batch's sequence."""
        groups: dict[tuple[tuple[str, ...], Objection | None], dict[int, Entry]] = {}
        for position, read in enumerate(batch):
            group = groups.setdefault((read.entry.cleared, read.entry.objection), {})
            group[position] = read.entry
        results: dict[int, Result] = {}
        for (cleared, objection), group in groups.items():
            given = [(entry.order, entry.saved_at) for entry in group.values()]
            saved = intake.save_orders(given, cleared=cleared, objection=objection, dry_run=self.dry_run)
            results.update(zip(group, saved, strict=True))
        return [results[position] for position in range(len(batch))]

    def labels(self, records: Iterable[list[Row]], origin: Origin, tally: Tally) -> None:
        def with_an_order() -> Iterator[list[Row]]:
            for rows in records:
                fields = rows[0].parts[0] if rows[0].parts else {}
                if order_number(rows) in self._rejected:
                    # What is stored under that number may be another person's order.
                    tally.reject(rows, "an order with this number was rejected, so it is unclear whose the parcel is")
                elif rows[0].problem or "order_id" in fields or "tracking_number" not in fields:
                    yield rows
                else:
                    tally.count(rows, Result("unmatched"))
                    tally.rejects.add(tally.report, rows, "it has no order number, so it was not stored")

        def save(read: Read[Label]) -> Result:
            result = _save_label(read.entry, self.dry_run)
            if result.outcome == "unmatched" and read.entry.voided:
                return Result("unchanged")
            if result.outcome == "unmatched" and read.entry.key.order_id in self._would_add:
                return Result("added")
            return result

        def read_label(rows: list[Row], left_out: LeftOut) -> Label:
            label = entries.label(rows[0].parts[0], origin, left_out)
            return label._replace(key=self._short_numbers.completed(label.key, self._would_add))

        def unless_cut_off(read: Read[Label]) -> Read[Label] | None:
            if read.rows[-1].last_field and _save_label(read.entry, dry_run=True).outcome != "unchanged":
                return tally.without_last_cell(read, read_label)
            return read

        labels = filter(None, map(unless_cut_off, tally.readable(with_an_order(), read_label)))
        for (rows, label, left_out), result in workers.in_parallel(save, labels, self.workers):
            tally.count(rows, result, left_out)
            if label.voided and result.outcome != "rejected":
                tally.report.notes["Voided labels, which no order shows"] += 1
            elif result.outcome == "unmatched":
                tally.report.notes["Parcels that are kept until their order arrives"] += 1


def _save_label(label: Label, dry_run: bool) -> Result:
    parcels = [label.parcel, *label.others]
    return intake.save_parcels(label.key, parcels, label.at, voided=label.voided, events=label.events, dry_run=dry_run)


def _unless_cut_off(records: Iterable[list[Row]], reader: Reader[Entry], tally: Tally) -> Iterator[Read[Entry]]:
    """The order that ends the file is held back until the others have shown how this file's totals add up."""
    totals, last = Totals(), None
    for read in tally.readable(records, reader):
        if read.rows[-1].ends_file:
            last = read
        else:
            totals.learn(read.entry.order, _parts(_without_repeats(read.rows)))
            yield read
    if last:
        why = totals.objection(last.entry.order, _parts(_without_repeats(last.rows)), last.rows[-1].ended)
        if why:
            tally.reject(last.rows, why, last.rows[-1].line)
        elif believed := _with_what_is_sure(last, reader, tally):
            yield believed


def _with_what_is_sure(last: Read[Entry], reader: Reader[Entry], tally: Tally) -> Read[Entry] | None:
    order, field = last.entry.order, last.rows[-1].last_field
    if not field or short_orders.adds_up(order, field):
        return last
    stored = orders.stored(order.order_id)
    if stored and short_orders.repeats(field, stored, order):
        return last
    if stored and short_orders.replaces(field, stored, order):
        tally.reject(last.rows, cut_off.in_last_cell(field))
        return None
    return tally.without_last_cell(last, reader)


def _entry(rows: list[Row], origin: Origin, left_out: LeftOut) -> Entry:
    once = _without_repeats(rows)
    parts = _parts(once)
    order, saved_at = entries.order(parts, origin, left_out)
    cleared = [name for name, text in entries.owner(parts).items() if entries.is_nobody(name, text)]
    if {"email", "customer_id"}.issubset(rows[0].columns):
        cleared.append(intake.WHOLE_OWNER)
    if any(values.is_removal(part, "gift_note") for part in parts):
        cleared.append("gift_note")
    if rows[-1].ends_file:
        cleared.append(intake.ENDS_FILE)

    is_removed = any(values.is_removal(part, "tracking_number") for part in parts)
    # Empty cells remove no parcel, unless the rows also say that nothing has left. Undated, they may only be old.
    is_taken_back = "tracking_number" in rows[0].columns and order.status == "not_shipped" and not saved_at
    is_misread = any(why.startswith("tracking_number") for why in left_out.reasons)
    if (order.parcels or is_removed or is_taken_back) and not is_misread:
        cleared.append("parcels")
    return Entry(order, saved_at, tuple(cleared), once != rows, short_orders.objection_for(order, rows[-1]))


def _parts(rows: list[Row]) -> list[Fields]:
    return [part for row in rows for part in row.parts]


def _without_repeats(rows: list[Row]) -> list[Row]:
    """Overlapping exports give an order twice, which must not double its items."""
    cells = [row.cells for row in rows]
    for size in range(1, len(rows)):
        repeats, remainder = divmod(len(rows), size)
        if not remainder and cells == cells[:size] * repeats:
            return rows[:size]
    return rows


def _notes(entry: Entry, result: Result) -> Iterator[str]:
    order = entry.order
    counted = order.source == settings().sign_in_source
    if entry.repeated:
        yield "Orders that the file repeats row for row, read once"
    if order.customer_id and not counted:
        yield (
            f"Customer ids that were not counted, since sign_in_source is {settings().sign_in_source} and not "
            f"{order.source}. These orders belong to their e-mail addresses"
        )
    if order.status == "unknown":
        yield "Orders with no status, or with one that the mapping does not know"
    if result.outdated:
        advice = ". If this file is the newer, date it with --as-of" if entry.saved_at else ""
        yield f"Orders for which newer data was kept{advice}"
