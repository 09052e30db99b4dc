"""The only writes that a shopper's decision makes. Each gives the decision back, or None if it lost a race."""

import time
from typing import Any

from functions import clock
from functions.aws import transactions
from functions.aws.tables import CONVERSATIONS, FORMAT, ORDERS
from functions.aws.transactions import Write
from functions.conversations import updates
from functions.conversations.replies import Decision
from functions.identity.caller import email_key, guest_key
from functions.shop import orders
from functions.shop.records import sortable
from functions.workflows.proposals import StoredProposal


class OrderChanged(Exception):
    """The order is no longer the shopper's, or no longer as it was when the change was proposed."""


def record(proposal: StoredProposal, decision: Decision) -> Decision | None:
    write = updates.put_decision(proposal.turn, proposal.position, decision)
    return decision if transactions.commit([write]) else None


def approve(proposal: StoredProposal, decision: Decision, effects: list[Write]) -> Decision | None:
    """`effects` is empty when the same request is open already."""
    order_check = [_check_order(proposal)] if proposal.change.order_id else []
    outcome = transactions.attempt(
        [updates.put_decision(proposal.turn, proposal.position, decision), *order_check, *effects]
    )
    if any(check in outcome.refused for check in order_check):
        raise OrderChanged
    return decision if outcome.committed else None


def put_lock(proposal: StoredProposal) -> list[Write]:
    """A write that is refused if another approval of this kind, for this order, is stored between now and then."""
    if not (proposal.change.one_at_a_time and proposal.change.order_id):
        return []
    order = guest_key(proposal.change.order_id)
    address = {"pk": f"approving#{order}", "sk": proposal.entry.tool}
    item = {"format": FORMAT, "person": order, "at": sortable(clock.now()), "expires_at": int(time.time()) + 3600}
    return [transactions.replace(CONVERSATIONS, CONVERSATIONS.get(address["pk"], address["sk"]), address | item)]


def _check_order(proposal: StoredProposal) -> Write:
    caller, change = proposal.caller, proposal.change
    values: dict[str, Any] = {}
    condition = "attribute_exists(order_status)"
    if caller.mail_address:
        values = {"address": email_key(caller.mail_address)}
        condition += " AND (person = :address OR mailbox = :address)"
    elif change.order_id != caller.guest_order:
        values = {f"owner{number}": key for number, key in enumerate(caller.keys)}
        placeholders = ", ".join(f":{name}" for name in values)
        condition += f" AND person IN ({placeholders})"
    if change.seen:
        values |= dict(change.seen)
        condition += " AND order_status = :status AND version = :version"
    key = {"pk": change.order_id, "sk": orders.ORDER}
    return transactions.check(ORDERS, key, condition, **values)
