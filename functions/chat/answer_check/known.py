"""The turn's results and requests, gathered by order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from agent.grounding import plain
from agent.toolbox import Step
from agent.views import Proposal, TrustedText, View, found
from functions.chat.answer_check.facts import Facts, RequestFact
from functions.chat.mentions import Names, short_form
from functions.chat.order_numbers import named_in
from functions.conversations.replies import BRIEFING
from functions.identifiers import ParcelRef
from functions.requests.views import RequestView
from functions.shop import untracked
from functions.shop.changes import Withdrawal
from functions.shop.views import Delivery, NoDelivery, OrderView

_ABOUT_ORDERS = (OrderView, Delivery, Proposal, RequestView)
_NO_WORD = {"unknown", "tracking_unreadable"}  # These do not say where a parcel is.

T = TypeVar("T")
_Results = list[tuple[Step, list[View]]]  # Each step, with the views in its result.


@dataclass(frozen=True)
class KnownOrder:
    status: str
    parcels: frozenset[str]  # The latest status of each parcel that has one.
    untracked: bool = False  # It has a parcel of which nothing is known.
    may_have_arrived: bool = False  # It has no scan at all, and has had the time to.
    payment: str = "unknown"
    has_refunds: bool = False
    has_a_pending_refund: bool = False
    history: frozenset[str] = frozenset()  # The statuses of its parcels' earlier scans.


@dataclass(frozen=True)
class Known:
    orders: dict[str, KnownOrder]  # Those that a result holds.
    names: list[Names]  # Of those, and of every other order that the conversation has named.
    requests: list[RequestFact]  # With this turn's proposals.
    in_question: list[str]  # What an answer may mean by "your order".
    tried: set[str]  # The orders and tracking numbers that a step asked for, whatever came of it.
    proposes: bool  # This turn made a proposal.
    has_notices: bool
    shop_text: str  # The policies that this turn read, in lower case.
    other_values: frozenset[str]  # The strings of results that are not orders, as from a shop's own tool.

    @classmethod
    def of(cls, facts: Facts) -> "Known":
        # Each result is searched once, for all the views that are read below.
        results = [(step, list(found(View, step.value))) for step in facts.steps]
        every = [view for _, views in results for view in views]
        views = list({view.order_id: view for view in _only(OrderView, every)}.values())  # The latest of each order.
        deliveries = _only(Delivery, every)
        orders, names = {}, []
        for view in views:
            orders[view.order_id] = _known_order(view, deliveries, facts.now.date())
            names.append(_names(view))
        requests = _requests(facts, views, _only(RequestView, every))
        others = [
            step.value
            for step, found_in_it in results
            if not any(isinstance(each, _ABOUT_ORDERS) for each in found_in_it)
        ]
        other_values = frozenset(map(str.lower, found(str, others)))
        unfetched = _unfetched(facts, requests, names, other_values)
        return cls(
            orders=orders,
            names=[*names, *map(Names, unfetched)],
            requests=requests,
            in_question=_in_question(facts, results, list(orders), unfetched),
            tried=_tried(facts.steps, _only(NoDelivery, every)),
            proposes=bool(_only(Proposal, every)),
            has_notices=facts.has_notices,
            shop_text=_shop_text([*others, *_only(RequestView, every)]),
            other_values=other_values,
        )


def _shop_text(values: list[object]) -> str:
    passages = [text for text in found(TrustedText, values) if not text.startswith("https://")]  # A link is no policy.
    return " ".join(plain(" ".join(passages)).lower().split())


def _only(kind: type[T], views: list[View]) -> list[T]:
    return [view for view in views if isinstance(view, kind)]


def _order_asked_for(step: Step) -> str | None:
    order_id = dict(step.arguments or {}).get("order_id")
    if isinstance(order_id, str):
        return order_id
    return None


def _tried(steps: Sequence[Step], unrecorded: list[NoDelivery]) -> set[str]:
    tried = {missing.parcel.tracking_number for missing in unrecorded}
    for step in steps:
        if step.call.name in ("get_order", "get_delivery_status"):
            tried.update(found(str, step.arguments))
    return tried


def _unfetched(
    facts: Facts, requests: list[RequestFact], fetched: list[Names], other_values: frozenset[str]
) -> list[str]:
    """The other orders of the conversation. Of 123 and 000000123, the one that is known to exist is meant."""
    # The WH-1000XM5 that the shopper typed is no order, if a result has a product of that name.
    products = list(other_values)
    for order in fetched:
        products += order.products
    product_words = set(re.findall(r"[A-Z0-9]+(?:-[A-Z0-9]+)*", plain(" ".join(products)).upper()))

    def typed_in(texts: Sequence[str]) -> list[str]:
        return [number for text in texts for number in named_in(text) if number not in product_words]

    asked_for = filter(None, map(_order_asked_for, facts.steps))
    requested = [request.order_id for request in requests if request.order_id]
    this_question, earlier_questions = facts.shopper_said[:1], facts.shopper_said[1:]
    order_ids = {}  # By short form. A later spelling replaces an earlier one, so the surest come last.
    for order_id in (*asked_for, *typed_in(this_question), *facts.orders_in_view, *requested):
        order_ids[short_form(order_id)] = order_id
    for order_id in typed_in(earlier_questions):
        order_ids.setdefault(short_form(order_id), order_id)
    for order in fetched:
        for number in (order.order_id, *order.tracking_numbers):
            order_ids.pop(short_form(number), None)
    return list(order_ids.values())


def _in_question(facts: Facts, results: _Results, fetched: list[str], unfetched: list[str]) -> list[str]:
    """The model speaks of the orders that it looked at, or else of its briefing's. With neither, it reaches back."""
    own = _orders_in([(step, views) for step, views in results if step.model_call])
    briefed = _orders_in([(step, views) for step, views in results if step.asked_by == BRIEFING])
    if not own and not briefed:
        return [*fetched, *unfetched]
    named: set[str] = set()
    for question in facts.shopper_said[:1]:
        named.update(map(short_form, named_in(question)))
    looked_for = [order_id for order_id in unfetched if order_id in own | briefed]
    meant = []
    for order_id in [*fetched, *looked_for]:
        # A model that looked up other orders has passed over the briefing's, unless the shopper named them.
        is_passed_over = own and order_id in briefed - own and short_form(order_id) not in named
        if not is_passed_over:
            meant.append(order_id)
    return meant


def _orders_in(results: _Results) -> set[str]:
    """Those that the steps asked for or found."""
    listed = {view.order_id for view in _only(OrderView, [view for _, views in results for view in views])}
    return listed | set(filter(None, (_order_asked_for(step) for step, _ in results)))


def _names(view: OrderView) -> Names:
    numbers = [entry.parcel.tracking_number for entry in view.parcels]
    return Names(view.order_id, numbers, [item.name for item in view.items])


def _known_order(view: OrderView, deliveries: list[Delivery], today: date) -> KnownOrder:
    latest: dict[ParcelRef, str] = {entry.parcel: "unknown" for entry in view.parcels}
    history = set()
    for delivery in deliveries:
        if delivery.parcel in latest:
            latest[delivery.parcel] = delivery.status
            for scan in delivery.earlier_scans:
                history.add(scan.status)
    statuses = frozenset(latest.values())
    is_unheard_of = statuses <= _NO_WORD and view.status == "shipped"
    return KnownOrder(
        view.status,
        parcels=statuses - _NO_WORD,
        untracked=bool(statuses & _NO_WORD) or view.more_parcels > 0,
        may_have_arrived=is_unheard_of and _has_had_its_time(view, today),
        payment=view.payment.status if view.payment else "unknown",
        has_refunds=any([view.refunded_in_all, *(refund.amount for refund in view.refunds)]),
        has_a_pending_refund=bool(view.pending_refund),
        history=frozenset(history),
    )


def _has_had_its_time(view: OrderView, today: date) -> bool:
    if view.estimate or (view.requested_date and view.requested_date >= today):
        return False
    planned = [entry.label_due_on for entry in view.parcels if entry.label_due_on]
    if planned:
        return max(planned) < today
    return view.shipped_on is not None and view.shipped_on + untracked.SCAN_IS_DUE < today


def _requests(facts: Facts, views: list[OrderView], listed: list[RequestView]) -> list[RequestFact]:
    requests = list(facts.requests)
    for view in views:
        for each in view.open_requests:
            requests.append(RequestFact(each.reference, each.kind, view.order_id, "open"))
    requests += [RequestFact(each.reference, each.kind, each.order_id, each.state) for each in listed]
    for step in facts.steps:
        if isinstance(step.value, Proposal):
            requests.append(RequestFact(None, step.call.name, getattr(step.value, "order_id", None), "proposed"))
        requests += _open_requests_behind(step)
    return requests


def _open_requests_behind(step: Step) -> list[RequestFact]:
    """A tool also reports an open request by offering to withdraw it, or by refusing because of it."""
    if isinstance(step.value, Withdrawal):
        return [RequestFact(step.value.reference, step.value.request_kind, step.value.request_order, "open")]
    if step.error and step.error.code == "already_requested":
        return [RequestFact(None, step.call.name, _order_asked_for(step), "open")]
    if step.error and step.error.code == "several_requests":
        return [RequestFact(**request, state="open") for request in step.error.data.get("open", [])]
    return []
