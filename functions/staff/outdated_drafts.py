"""Whether what a draft says may have stopped being true while it waited."""

from datetime import timedelta

from pydantic import Field

from agent.views import View
from functions import clock
from functions.conversations.entries import Draft, Turn
from functions.identity.caller import Caller
from functions.shop import catalog, orders
from functions.shop.records import Order
from functions.shop.view_fields import unless_empty
from functions.staff import order_cards
from functions.workflows.proposal_states import ProposalStates

# The desk's role cannot read products, so their prices and stock are judged by age alone.
OFFERS_HOLD_FOR = timedelta(minutes=15)


class Outdated(View):
    """Why a draft may no longer be true."""

    changed: list[str] = Field(description="The orders, tracking numbers and policies that have changed since.")
    is_from_an_earlier_day: bool = Field(description="Its 'today' and 'tomorrow' are then wrong.")
    has_old_offers: bool = unless_empty(False)


def orders_of(draft: Draft) -> list[Order]:
    order_ids: list[str | None] = [card.order_id for card in draft.facts if card.kind == "order"]
    order_ids += [proposed.proposal.get("order_id") for proposed in draft.agent.proposals]
    return list(filter(None, map(orders.stored, dict.fromkeys(order_ids))))


def why(turn: Turn, its_orders: list[Order], shopper: Caller) -> Outdated | None:
    draft = turn.draft
    assert draft
    now = {order_cards.name_of(card): card for card in order_cards.of(its_orders)}
    then = {order_cards.name_of(card): card for card in draft.facts}
    changed = [name for name, card in then.items() if name in now and order_cards.differ(card, now[name])]
    versions = {order.order_id: order.version for order in its_orders}
    for proposed in draft.agent.proposals:
        order_id, seen = proposed.proposal.get("order_id"), proposed.proposal.get("seen")
        if seen and order_id in versions and seen["version"] != versions[order_id]:
            changed.append(order_id)
    for step in draft.agent.steps:  # An order that was placed a minute ago may have been imported since.
        order = orders.stored(step.arguments.get("order_id")) if step.error == "order_not_found" else None
        if order and shopper.may_read(order.owner, order.order_id, order.email):
            changed.append(order.order_id)
    changed += _asked_for_since(turn, draft, shopper) + _policies_rewritten_since(draft)
    is_from_an_earlier_day = clock.day(draft.agent.at) != clock.now().date()
    has_offers = any(step.tool == "search_products" and not step.error for step in draft.agent.steps)
    has_old_offers = has_offers and clock.now() - draft.agent.at > OFFERS_HOLD_FOR
    if not (changed or is_from_an_earlier_day or has_old_offers):
        return None
    return Outdated(
        changed=sorted(set(changed)), is_from_an_earlier_day=is_from_an_earlier_day, has_old_offers=has_old_offers
    )


def _policies_rewritten_since(draft: Draft) -> list[str]:
    searches = [step for step in draft.agent.steps if step.tool == "search_policies"]
    read = [passage for step in searches for passage in step.result.get("passages", [])]
    if not read:
        return []
    texts = {passage.text for policy in catalog.stored_policies().values() for passage in policy}
    return [passage["heading"] or passage["source"] for passage in read if passage["text"] not in texts]


def _asked_for_since(turn: Turn, draft: Draft, shopper: Caller) -> list[str]:
    """The orders for which the shopper has made such a request meanwhile, so that the draft's button would be dead."""
    if not draft.agent.proposals:
        return []
    states = ProposalStates.read(shopper, [turn.model_copy(update={"agent": draft.agent})])
    changes = [proposal for proposal in states.proposals if proposal.change.order_id and not proposal.is_ticket]
    return [str(each.change.order_id) for each in changes if states.is_overtaken(each) or states.same_request(each)]
