"""What must be known for each claim to be true."""

from collections.abc import Callable
from dataclasses import replace

from functions.chat.answer_check.claims import Claim, claims_in
from functions.chat.answer_check.facts import RequestFact
from functions.chat.answer_check.known import Known, KnownOrder
from functions.shop import request_kinds
from functions.shop.progress import NOT_PAID

_LEFT_THE_SHOP = {"shipped", "partly_shipped", "delivered", "returned"}
_NOT_WITH_CARRIER = {"label_made", "label_cancelled"}
_MOVING = {"accepted", "in_transit", "customs", "delayed", "out_for_delivery"}
_WAITING = {"failed_attempt", "held", "ready_to_collect"}
_SENT = {"open", "done", "declined", "replaced", "withdrawn", "resolved"}


def _shipped(order: KnownOrder) -> bool:
    return order.status in _LEFT_THE_SHOP or bool(order.parcels - _NOT_WITH_CARRIER)


def _with_carrier(order: KnownOrder) -> bool:
    return bool(order.parcels - _NOT_WITH_CARRIER) or (_shipped(order) and not order.parcels)


def _at_the_shop(order: KnownOrder) -> bool:
    return order.status in ("not_shipped", "awaiting_payment", "partly_shipped") or bool(
        order.parcels & _NOT_WITH_CARRIER
    )


def _in_transit(order: KnownOrder) -> bool:
    # With no word from the carrier, "on its way" is only another way to say "shipped", until it could have arrived.
    is_unheard_of = order.status in ("shipped", "partly_shipped") and (order.untracked or not order.parcels)
    return (is_unheard_of and not order.may_have_arrived) or bool(order.parcels & _MOVING)


def _delivered(order: KnownOrder) -> bool:
    return order.status == "delivered" or "delivered" in order.parcels


def _returned(order: KnownOrder) -> bool:
    return order.status == "returned" or "returned" in order.parcels


def _refunded(order: KnownOrder) -> bool:
    return order.status == "refunded" or order.payment in ("refunded", "partly_refunded") or order.has_refunds


_IS: dict[str, Callable[[KnownOrder], bool]] = {
    "preparing": _at_the_shop,
    "shipped": _shipped,
    "picked_up": _with_carrier,
    "in_transit": _in_transit,
    "arrived_at": lambda order: bool(order.parcels - _NOT_WITH_CARRIER),
    "active": lambda order: order.status != "cancelled",
    "customs": lambda order: "customs" in order.parcels,
    "out_for_delivery": lambda order: "out_for_delivery" in order.parcels,
    "attempted": lambda order: bool(order.parcels & {*_WAITING, "returned"}),
    "held": lambda order: bool(order.parcels & {*_WAITING, "customs", "delayed", "problem"}),
    "delivered": _delivered,
    "returned": _returned,
    "lost": lambda order: "problem" in order.parcels,
    "paid": lambda order: order.payment in ("paid", "authorized", "partly_paid", "partly_refunded", "refunded"),
    "unpaid": lambda order: order.status == "awaiting_payment" or order.payment in (*NOT_PAID, "authorized"),
    "cancelled": lambda order: order.status in ("cancelled", "refunded"),
    "refunded": _refunded,
    "unrefunded": lambda order: order.payment != "refunded",
    "reached_shop": _returned,
    "return_received": _returned,
    "return_arranged": lambda order: order.status == "returned",
}
# What a parcel must have been through, to be where it is now.
_WAS: dict[str, Callable[[KnownOrder], bool]] = {
    "in_transit": _with_carrier,
    "out_for_delivery": lambda order: _delivered(order) or _IS["attempted"](order),
    "delivered": lambda order: order.status == "returned",
    "held": lambda order: bool(order.parcels & {"out_for_delivery", "delivered", "returned"}),
}
_IS_WHOLLY: dict[str, Callable[[KnownOrder], bool]] = {
    "shipped": lambda order: order.status != "partly_shipped",
    "in_transit": lambda order: order.status != "partly_shipped",
    "delivered": lambda order: order.status != "partly_shipped" and order.parcels <= {"delivered"},
    "refunded": lambda order: order.payment != "partly_refunded",
}
# A denial is false only if the results say the opposite of the whole order. Other denials are not checked.
_IS_NOT: dict[str, Callable[[KnownOrder], bool]] = {
    "shipped": lambda order: not _shipped(order) or _at_the_shop(order),
    "delivered": lambda order: not (_delivered(order) and _IS_WHOLLY["delivered"](order)),
    "cancelled": lambda order: order.status != "cancelled",
    "refunded": lambda order: order.payment != "refunded",
    "paid": lambda order: order.payment != "paid",
}

# The states of a request that bear a claim out.
_REQUEST: dict[str, set[str]] = {
    "cancelled": {"done"},
    "address_changed": {"done"},
    "redelivery_booked": {"done"},
    "return_arranged": {"done"},
    "reached_shop": _SENT,
    "return_received": _SENT,
    "favour_done": {"done"},
    "order_edited": {"done"},
    "notices_set": set(),  # They make no request.
    "with_shop": {"open"},
    "sent": _SENT,
    "drafted": {*_SENT, "proposed", "rejected"},
    "pending": {"open", "proposed"},
    "settled": {"done"},
    "closed": _SENT - {"open"},
    "approved": {"done"},
    "declined": {"declined", "rejected"},
    "withdrawn": {"withdrawn", "rejected", "replaced"},
}
# These need a kind that declares the outcome,
_NEEDS_ITS_KIND = ("cancelled", "address_changed", "redelivery_booked")
# and for these a kind that may be about anything will do too. The other claims are about the request itself.
_NEEDS_ITS_KIND_OR_AN_OPEN_ONE = ("return_arranged", "return_received", "favour_done", "order_edited")


def unsupported_claims(answer: str, known: Known) -> list[Claim]:
    claims = dict.fromkeys(claims_in(answer, known))
    return [claim for claim in claims if _is_checked(claim) and not _holds(claim, known)]


def _is_checked(claim: Claim) -> bool:
    return claim.topic in _IS_NOT if claim.negated else claim.topic in _IS or claim.topic in _REQUEST


def is_action(claim: Claim) -> bool:
    return not claim.negated and (claim.topic in _REQUEST or claim.topic == "refunded")


def needs_order(claim: Claim) -> bool:
    return claim.topic in _IS


def _holds(claim: Claim, known: Known) -> bool:
    """Every order that the clause names must bear it out. If it names none, any order in question will do."""
    if claim.maybe_draft and any(request.state == "proposed" for request in known.requests):
        return True
    if claim.topic == "notices_set":
        return known.has_notices
    if claim.topic == "settled" and not known.requests:
        return True  # With no request in play, "it has been updated" may be said of anything.
    if claim.subject:
        return all(any(_holds_of(order_id, claim, known) for order_id in name) for name in claim.subject)
    if claim.maybe_general and (known.shop_text or not (known.in_question or known.requests)):
        return True
    if claim.negated and not known.in_question:
        return True
    if not claim.negated and claim.topic in known.other_values:
        return True  # A shop's own tool can say that a subscription is "cancelled".
    # Beside a new button, "your request" is that one, whatever was done about another order earlier.
    requests = [each for each in known.requests if not known.proposes or each.order_id in (*known.in_question, None)]
    if any(_bears_out(request, claim) for request in requests):
        return True
    return any(_holds_of(order_id, claim, known) for order_id in known.in_question)


def _holds_of(order_id: str, claim: Claim, known: Known) -> bool:
    order = known.orders.get(order_id)
    if claim.negated:
        # Of an order that was not found, it is still true that we have not cancelled or refunded it.
        return _IS_NOT[claim.topic](order) if order else claim.topic in ("cancelled", "refunded")
    if order and claim.topic in _IS and _is_so(order, claim):
        return True
    return any(_bears_out(request, claim) for request in known.requests if request.order_id in (order_id, None))


def _is_so(order: KnownOrder, claim: Claim) -> bool:
    if claim.whole and claim.topic in _IS_WHOLLY and not _IS_WHOLLY[claim.topic](order):
        return False
    if _IS[claim.topic](order) or (claim.topic == "refunded" and claim.ongoing and order.has_a_pending_refund):
        return True
    if not claim.past:
        return False
    earlier = replace(order, parcels=order.history)
    return bool(order.history and _IS[claim.topic](earlier)) or (claim.topic in _WAS and _WAS[claim.topic](order))


def _bears_out(request: RequestFact, claim: Claim) -> bool:
    outcomes = request_kinds.of(request.kind).outcomes
    if claim.topic == "returned" and not claim.negated:  # The order's own status seldom says so of one item.
        return "returned" in outcomes and request.state == "done"
    if claim.negated or claim.topic not in _REQUEST:
        return False
    if request.kind == "withdraw_request" and request.state == "done":
        return claim.topic in ("withdrawn", "settled")
    if request.state not in _REQUEST[claim.topic]:
        return False
    if claim.topic in outcomes:
        return True
    if claim.topic in _NEEDS_ITS_KIND:
        return False
    if not outcomes:
        return True  # A ticket, or a request of the shop's own kind, can be about anything.
    return claim.topic not in _NEEDS_ITS_KIND_OR_AN_OPEN_ONE and (not claim.kinds or request.kind in claim.kinds)
