"""The only writes that a shopper's decision makes. Each gives the decision back, or None if it lost a race."""

import time
from typing import Any

from functions import clock
from functions.aws import transactions
from functions.aws.tables import CONVERSATIONS, FORMAT, ORDERS
from functions.aws.transactions import Write
from functions.conversations import store as conversations
from functions.conversations.replies import Decision
from functions.identity.caller import guest_key
from functions.shop import orders
from functions.shop.records import sortable
from functions.workflows.proposals import ShownProposal


class OrderChanged(Exception):
    """The order is no longer the shopper's, or no longer as it was when the change was proposed."""


def record(shown: ShownProposal, decision: Decision) -> Decision | None:
    write = conversations.put_decision(shown.turn, shown.position, decision)
    return decision if transactions.commit([write]) else None


def approve(shown: ShownProposal, decision: Decision, effects: list[Write]) -> Decision | None:
    """`effects` is empty when the same request is open already."""
    order_check = [_check_order(shown)] if shown.change.order_id else []
    outcome = transactions.attempt(
        [conversations.put_decision(shown.turn, shown.position, decision), *order_check, *effects]
    )
    if any(check in outcome.refused for check in order_check):
        raise OrderChanged
    return decision if outcome.committed else None


def alone(shown: ShownProposal) -> list[Write]:
    """A write that is refused if another approval of this kind, for this order, is stored between now and then."""
    if not (shown.change.one_at_a_time and shown.change.order_id):
        return []
    order = guest_key(shown.change.order_id)
    address = {"pk": f"approving#{order}", "sk": shown.proposed.tool}
    item = {"format": FORMAT, "person": order, "at": sortable(clock.now()), "expires_at": int(time.time()) + 3600}
    return [transactions.replace(CONVERSATIONS, CONVERSATIONS.get(address["pk"], address["sk"]), address | item)]


def _check_order(shown: ShownProposal) -> Write:
    caller, change = shown.caller, shown.change
    values: dict[str, Any] = {}
    condition = "attribute_exists(order_status)"
    if change.order_id != caller.guest_order:
        values = {f"owner{number}": key for number, key in enumerate(caller.keys)}
        placeholders = ", ".join(f":{name}" for name in values)
        condition += f" AND person IN ({placeholders})"
    if change.seen:
        values |= dict(change.seen)
        condition += " AND order_status = :status AND version = :version"
    key = {"pk": change.order_id, "sk": orders.ORDER}
    return transactions.check(ORDERS, key, condition, **values)
