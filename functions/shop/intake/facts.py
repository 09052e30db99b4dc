"""An order's fields, as facts. A fact is one field's value with the time at which its source gave it.

These rules decide between two facts for one field:

1. The value with the latest time stands. A field that a message leaves empty says nothing.
2. At the same time, the later arrival stands, unless its status is behind (`is_behind`) or `ties` decides.
3. A correction at the same time is never blended with what it corrects: of each group in `_BELONG_TOGETHER`, the
   fields that it leaves out become unknown.
4. A file with no time of its own can only move a status forward, since it may be stale whatever it seems.
5. A new owner never shares the order with the old one. A new customer id ends the address that came with the former id.
   In a message that has a place for both (`WHOLE_OWNER`), a new address ends the former customer id too.
6. A tax amount is part of the total that it came with. Under another total it is unknown.

For example, with messages in the order of their arrival:

    10:00  not_shipped  2 mugs  ¥1,800   →  not_shipped, 2 mugs, ¥1,800
    10:00  not_shipped  1 mug   ¥900     →  not_shipped, 1 mug, ¥900      (2)
    10:00  not_shipped  3 mugs           →  not_shipped, 3 mugs, no total (3)
    11:00  shipped              ¥2,700   →  shipped, 3 mugs, ¥2,700       (1)
    11:00  not_shipped          ¥900     →  the same                      (2)
    10:30  cancelled                     →  the same                      (1)
"""

from collections.abc import Collection
from datetime import UTC, datetime
from decimal import Decimal
from itertools import permutations, product
from typing import Any

from functions.shop.records import Order, Payment, Record

NEVER = datetime(1970, 1, 1, tzinfo=UTC)
WHOLE_OWNER = "owner"  # In `cleared`: the message has a place for the half of the owner that it leaves empty.
ENDS_FILE = "end of file"  # In `cleared` too: the order's rows end their file, so more of them may have been cut off.

_NOT_FACTS = {"order_id", "source", "parcels", "payment", "owner_changed_at", "version"}
# The values of each status, in the order in which an order normally reaches them.
_STAGES = {
    "status": ("not_shipped", "partly_shipped", "shipped", "delivered", "returned", "cancelled"),
    "payment_status": (
        *("unpaid", "failed", "authorized", "voided"),
        *("partly_paid", "paid", "partly_refunded", "refunded"),
    ),
}
_UNDATED = "undated_"  # Before the name of a status that came from a file with no time of its own.
OWNER = ("customer_id", "email")
UNPAID = ("unpaid", "failed", "partly_paid")
_BELONG_TOGETHER = (OWNER, ("lines", "total", "shipping_fee", "discount"))
_PRICED = ("lines", "shipping_fee", "discount", "tax", "refunds", "pending_refund")  # In the currency of the total.


class Fact(Record):
    """One field's value, as JSON."""

    value: Any
    at: datetime
    progress: int = 0  # Of a status: its place in `_STAGES`, from 1.
    saved_at: datetime = NEVER  # When the file was saved, if `at` is only a guess.
    currency: str | None = None  # Of the amounts in it, if its message had a total.
    part_of: Decimal | None = None  # Of the tax: its message's total, if it had one.
    is_whole_owner: bool = False  # Of a customer id or an address, when its message left the other one empty.
    ends_file: bool = False  # Of `updated_at`, when its message had `ENDS_FILE`.

    @property
    def rank(self) -> tuple[datetime, int, datetime]:
        return self.at, self.progress, self.saved_at


Facts = dict[str, Fact]


def of_order(order: Order, cleared: Collection[str], saved_at: datetime | None) -> Facts:
    """The facts that one message gives. `intake.save_order` explains `cleared` and `saved_at`."""
    order = _in_utc(order)
    values = order.model_dump(mode="json", exclude=_NOT_FACTS)
    for name, value in order.payment.model_dump(mode="json").items():
        values[f"payment_{name}"] = value

    facts = {}
    if order.status == "refunded":
        # That says where the money is, and must not undo a shipment. So its shipping status gets the oldest time.
        values |= {"status": "unknown", "payment_status": "refunded"}
        facts["status"] = Fact(value="not_shipped", at=NEVER)

    times: dict[str, Any] = {"at": order.updated_at, "saved_at": (saved_at or NEVER).astimezone(UTC)}
    for name, value in values.items():
        if name in _STAGES:
            if value == "unknown":
                continue
            status = Fact(value=value, progress=_STAGES[name].index(value) + 1, **times)
            if saved_at:
                facts[_UNDATED + name] = status  # It is kept beside the dated one, and `_standing` chooses.
            else:
                facts[name] = status
        elif value or name in cleared:
            currency = None
            if order.total and name in _PRICED:
                currency = order.total.currency
            is_whole_owner = name in OWNER and WHOLE_OWNER in cleared and not (order.customer_id and order.email)
            facts[name] = Fact(value=value, currency=currency, is_whole_owner=is_whole_owner, **times)
    if "tax" in facts and order.total:
        facts["tax"] = facts["tax"].model_copy(update={"part_of": order.total.amount})
    if ENDS_FILE in cleared:
        facts["updated_at"] = facts["updated_at"].model_copy(update={"ends_file": True})
    return facts


def are_as_new(incoming: Facts, known: Facts) -> bool:
    """Whether `incoming` describes the order, and is no older than what is known."""
    if "updated_at" not in incoming:
        return False
    return "updated_at" not in known or incoming["updated_at"].at >= known["updated_at"].at


def is_behind(incoming: Facts, known: Facts) -> bool:
    """Whether `incoming` is the older of two messages that give the same time, although it arrived later.

    Shops send "created" and "paid" in the same second, and either may arrive first.
    """
    if "updated_at" not in incoming or "updated_at" not in known:
        return False
    theirs, ours = incoming["updated_at"], known["updated_at"]
    for name in _STAGES:
        their_stage, our_stage = _stage_at(incoming, name, theirs.at), _stage_at(known, name, theirs.at)
        if their_stage and our_stage and their_stage != our_stage:
            return their_stage < our_stage
    # The statuses do not settle it. Of two files, the one that was saved first is behind.
    return theirs.at == ours.at and NEVER < theirs.saved_at < ours.saved_at


def merge(first: Facts, second: Facts) -> Facts:
    """`second` wins a tie."""
    merged = first | second
    for name in first.keys() & second.keys():
        old, new = first[name], second[name]
        if name.startswith(_UNDATED):
            old_stands = (old.progress, old.rank) > (new.progress, new.rank)  # Rule 4.
        else:
            old_stands = old.at > new.at  # Rule 1.
        if old_stands:
            merged[name] = old
    for group in _BELONG_TOGETHER:
        merged |= _corrected_away(first, second, group)
    if _owner(merged) not in (_owner(first), _owner(second)):  # Its two halves have not been seen together.
        for side, (name, other) in product((first, second), permutations(OWNER)):
            if _is_left_from_former_owner(merged, side, name, other, loses_ties=side is first):
                merged[other] = merged[name].model_copy(update={"value": None, "is_whole_owner": False})
    return dict(sorted(merged.items()))


def value_of(facts: Facts, name: str) -> Any:
    fact = _standing(facts, name)
    if fact is None:
        return None
    return fact.value


def overrule(facts: Facts, incoming: Facts) -> bool:
    """Whether some field of `incoming` has another value in `facts`."""
    for name, fact in incoming.items():
        if name == "updated_at" or fact.at == NEVER:
            continue  # Neither is something that the message says about the order itself.
        if fact.value != value_of(facts, name.removeprefix(_UNDATED)):
            return True
    return False


def fields(facts: Facts) -> dict[str, Any]:
    """The fields of the Order that these facts describe. Those that are not known are left out."""
    values = {name: value_of(facts, name) for name in Order.model_fields.keys() - _NOT_FACTS}
    payment = {name: value_of(facts, f"payment_{name}") for name in Payment.model_fields}
    if payment["status"] in UNPAID:
        payment["paid_at"] = None
    values["payment"] = _without_empty(payment)

    # An export is in the shop's currency and a webhook in the shopper's. An amount in one must not pass for the other.
    for name in _PRICED:
        if values["total"] and values[name] and facts[name].currency not in (None, values["total"]["currency"]):
            if name == "lines":
                values[name] = [line | {"unit_price": None} for line in values[name]]
            else:
                values[name] = None

    if values["tax"] and not _is_tax_current(facts):
        values["tax"] = None

    # When a newer message moves the status back, the dates of the stages that it undoes go too.
    status, stages = _standing(facts, "status"), _STAGES["status"]
    for name, stage in (("shipped_at", "partly_shipped"), ("delivered_at", "delivered")):
        if not status or not values[name]:
            continue
        if status.at > facts[name].at and stages.index(status.value) < stages.index(stage):
            values[name] = None

    if values["status"] == "not_shipped" and payment["status"] == "refunded":
        values["status"] = "refunded"
    return _without_empty(values)


def _is_tax_current(facts: Facts) -> bool:
    """Rule 6. One that came with no total holds until a later message gives the total or the items."""
    tax, total = facts["tax"], value_of(facts, "total")
    if tax.part_of is not None:
        return bool(total) and tax.part_of == Decimal(total["amount"])
    return all(facts[name].at <= tax.at for name in ("total", "lines") if name in facts)


def _without_empty(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _standing(facts: Facts, name: str) -> Fact | None:
    """The fact that counts for a field. An undated status counts unless it is older than the dated one, or behind."""
    dated, undated = facts.get(name), facts.get(_UNDATED + name)
    if dated and undated and (undated.at < dated.at or undated.progress < dated.progress):
        return dated
    return undated or dated


def _stage_at(facts: Facts, name: str, at: datetime) -> int:
    """The progress that was reported for a status at this very time, or 0."""
    progress = 0
    for fact in (facts.get(name), facts.get(_UNDATED + name)):
        if fact and fact.at == at:
            progress = max(progress, fact.progress)
    return progress


def _corrected_away(first: Facts, second: Facts, group: Collection[str]) -> Facts:
    """Rule 3: empty facts for those fields of a group that a correction in `second` does not give again."""
    for name in group:
        if name not in first or name not in second or not _corrects(second[name], first[name]):
            continue
        correction = second[name]
        emptied = {}
        for other in group:
            was_in_corrected_message = other in first and first[other].at == correction.at
            is_given_again = other in second and second[other].at >= correction.at
            if was_in_corrected_message and not is_given_again:
                emptied[other] = Fact(value=None, at=correction.at, saved_at=correction.saved_at)
        return emptied
    return {}


def _corrects(new: Fact, old: Fact) -> bool:
    if (old.saved_at == NEVER) != (new.saved_at == NEVER):
        return False  # A file whose guessed time is a webhook's is another view of the order, and not a correction.
    return bool(old.at == new.at and old.value and new.value and old.value != new.value)


def _owner(facts: Facts) -> list[str | None]:
    return [value_of(facts, name) for name in OWNER]


def _is_left_from_former_owner(merged: Facts, side: Facts, name: str, other: str, loses_ties: bool) -> bool:
    """Rule 5: whether `other` came with an owner whose `name` has since changed. It would still open the order."""
    former, present = value_of(side, name), value_of(merged, name)
    if not present or present == former or not value_of(merged, other) or merged[other] != side.get(other):
        return False
    is_older = merged[other].at < merged[name].at or (loses_ties and merged[other].at == merged[name].at)
    if merged[name].is_whole_owner:
        # An address that is only added leaves the order with its customer. An added customer takes it from its guest.
        return is_older and bool(former or name == "customer_id")
    return is_older and bool(former) and name == "customer_id"


def _in_utc(order: Order) -> Order:
    """The same moment must be the same fact, in whichever time zone it was given."""
    changes: dict[str, Any] = {}
    for name, value in order:
        if isinstance(value, datetime):
            changes[name] = value.astimezone(UTC)
    refunds = []
    for refund in order.refunds:
        refunds.append(refund.model_copy(update={"at": refund.at and refund.at.astimezone(UTC)}))
    if order.payment.paid_at:
        changes["payment"] = order.payment.model_copy(update={"paid_at": order.payment.paid_at.astimezone(UTC)})
    return order.model_copy(update=changes | {"refunds": tuple(refunds)})
