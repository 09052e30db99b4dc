"""One order before and after a merge: the writes that take the tables from one to the other, and what to report."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from functions.aws import transactions
from functions.aws.tables import FORMAT, ORDERS, SHIPMENTS, Item
from functions.aws.transactions import Write
from functions.identifiers import ParcelRef
from functions.settings import settings
from functions.shop import former_owners, orders, shipments
from functions.shop.intake import facts, results, stored
from functions.shop.intake.ledger import Ledger
from functions.shop.intake.results import Result
from functions.shop.records import Order, Payment

# No approval and no notice rests on these, so they make no new version. An export that first has them has them for
# every order at once.
_ASIDES: dict[str, Any] = {
    **dict.fromkeys(("updated_at", "tax", "gift_note", "status_url", "receipt_url"), True),
    "payment": {"due_on", "paid_at"},
    "parcels": {"__all__": {"due_on"}},
}


@dataclass(frozen=True)
class Revision:
    order_id: str
    old_item: Item | None
    known: Ledger  # The ledger in `old_item`.
    merged: Ledger  # The same, with the message merged in.

    @cached_property
    def before(self) -> Order | None:
        return orders.from_item(self.old_item)

    @cached_property
    def after(self) -> Order | None:
        """The order that the ledger gives, with what no ledger holds: its version, and when things changed."""
        before, after = self.before, self.merged.order(self.order_id, settings().sign_in_source, settings().currency)
        if before is None or after is None:
            return after
        owner_changed_at = before.owner_changed_at
        if _changes_hands(before, after):
            owner_changed_at = datetime.now(UTC)
        kept = {"version": before.version, "owner_changed_at": owner_changed_at, "payment": _payment(before, after)}
        after = after.model_copy(update=kept)
        if before == after or before.model_dump(exclude=_ASIDES) == after.model_dump(exclude=_ASIDES):
            return after  # A new version makes an open approval stale, and a message with no news must not do that.
        return after.model_copy(update={"version": before.version + 1})

    @cached_property
    def item(self) -> Item:
        ledger = {"ledger": stored.text(self.merged)}
        if self.after is None:  # A deleted order keeps its item, so that no late message can bring it back.
            return {"pk": self.order_id, "sk": orders.ORDER, "format": FORMAT} | ledger
        return orders.to_item(self.after) | ledger

    def writes(self) -> list[Write]:
        writes = list(self._claim_writes)
        for pointer in former_owners.pointers(self.before, self.after):
            writes.append(transactions.put(ORDERS, pointer))
        # Only the order's write has a condition, so every other write needs it in the same transaction.
        if writes or self.merged != self.known or self.after != self.before or self._is_indexed_as_typed:
            writes.append(transactions.replace(ORDERS, self.old_item, self.item))
        return writes

    def result(self, message: Ledger) -> Result:
        if self.after and self.after.source is None:
            return results.WAITING  # Only parcels have been reported so far.

        if self._is_added_by(message):
            result = Result("added")
        elif self._is_unchanged:
            result = Result("unchanged", outdated=self.merged.overrules(message))
        else:
            result = Result("changed", outdated=self.merged.overrules(message))

        if result.outdated and facts.is_behind(message.facts, self.known.facts):
            result = result.noting(results.SAME_TIME)
        if message.facts and self.after and self.after.owner is None:
            result = result.noting(results.NO_OWNER)
        if self.after and any(self._has_lost(name) and name not in message.facts for name in facts.OWNER):
            result = result.noting(results.NEW_OWNER)
        withheld = self.merged.withheld()
        newly_withheld = withheld - self.known.withheld()
        if newly_withheld or withheld.intersection(message.labels):
            result = result.noting(results.WITHHELD)
        return result

    def _has_lost(self, field: str) -> bool:
        return bool(getattr(self.before, field, None)) and not getattr(self.after, field, None)

    def _is_added_by(self, message: Ledger) -> bool:
        """A message about the order adds it if it is the first. A message about parcels adds if one of them is new."""
        if self.after is None:
            return False
        if message.facts:
            return not self.known.facts
        return bool(_parcels(self.after) - _parcels(self.before))

    @property
    def _is_unchanged(self) -> bool:
        if self.known.deleted:
            return True
        if self.before is None or self.after is None:
            return False
        is_the_same = self.before == self.after.model_copy(update={"updated_at": self.before.updated_at})
        return is_the_same and not self._claim_writes

    @cached_property
    def _claim_writes(self) -> list[Write]:
        old, new = self.known.claims(self.before), self.merged.claims(self.after)
        # Erasure finds a person's claims by their mailbox, so each claim is written again when that changes.
        mailbox = _mailbox(self.after)
        needs_new_index = mailbox != _mailbox(self.before) or self._is_indexed_as_typed
        writes = []
        for parcel, claim in new.items():
            if claim != old.get(parcel) or needs_new_index:
                writes.append(transactions.put(SHIPMENTS, shipments.claim_item(parcel, claim, mailbox)))
        for parcel in _parcels(self.before) - new.keys():
            if self.merged.deleted and parcel in old:
                # It was sent all the same. With no claim, its journey would pass to whoever else has the number.
                writes.append(transactions.put(SHIPMENTS, shipments.released_item(parcel, old[parcel])))
            else:
                writes.append(transactions.delete(SHIPMENTS, shipments.claim_address(parcel, self.order_id)))
        return writes

    @cached_property
    def _is_indexed_as_typed(self) -> bool:
        """Format 1 indexed a full-width address as it was typed, where its owner's usual form does not find it."""
        if self.old_item is None or self.before is None:
            return False
        indexed = self.old_item.get("person"), self.old_item.get("mailbox")
        return indexed != (self.before.owner, orders.mailbox(self.before))


def _payment(before: Order, after: Order) -> Payment:
    """With no time of payment from the source, it is that of the message which first said so."""
    old, new = before.payment, after.payment
    if new.paid_at or new.status in facts.UNPAID:
        return new
    has_just_been_paid = old.status in facts.UNPAID and new.status in ("authorized", "paid")
    return new.model_copy(update={"paid_at": after.updated_at if has_just_been_paid else old.paid_at})


def _changes_hands(before: Order, after: Order) -> bool:
    if before.owner is None or before.owner == after.owner:
        return False
    if before.customer_id and after.customer_id:
        return True  # Two accounts are two people, even with one address.
    # A guest who signs up is the same person, and so is a customer whose account is closed.
    return not before.email or before.email != after.email


def _mailbox(order: Order | None) -> str | None:
    if order is None:
        return None
    return orders.mailbox(order)


def _parcels(order: Order | None) -> set[ParcelRef]:
    if order is None:
        return set()
    return {parcel.ref for parcel in order.parcels}
