"""Tells the model what was wrong and what is known, so that its second answer can be right."""

from collections.abc import Sequence

from functions.chat.answer_check import truth
from functions.chat.answer_check.claims import Claim
from functions.chat.answer_check.known import Known
from functions.chat.answer_check.values.kinds import Place
from functions.chat.answer_check.values.records import KnownValue
from functions.chat.answer_check.values.verdict import WrongValue

MOST_RIVALS = 6


def for_claim(claim: Claim, known: Known) -> str:
    order_ids = claim.order_ids or known.in_question
    topic = claim.topic.replace("_", " ")
    if claim.negated:
        topic = f"not {topic}"
    lines = [f'The answer claims "{topic}", and no result or decision says so.']
    for order_id in order_ids[:5]:
        order = known.orders.get(order_id)
        if order:
            parcels = ", ".join(sorted(order.parcels)) or "no status"
            lines.append(f"Order {order_id} is {order.status} (payment: {order.payment}; parcels: {parcels}).")
            if order.may_have_arrived:
                lines.append("With no scans, it is not known whether it is on its way or has arrived.")
        elif truth.needs_order(claim):
            lines.append(f"Order {order_id} was not found or could not be checked.")
    if truth.is_action(claim):
        lines += [f"A {request.kind} request is {request.state}." for request in known.requests[-5:]]
        lines.append("A proposed request is not sent until its button is pressed, and an open one is not done.")
    return " ".join([*lines, "Say only what is known."])


def for_values(wrong: Sequence[WrongValue]) -> str:
    lines = dict.fromkeys(map(_for_value, wrong))
    return " ".join([*lines, "Give only what this question's results say, or look it up. Use calculate for a sum."])


def _for_value(wrong: WrongValue) -> str:
    stated = wrong.stated
    if wrong.has_gone_by:
        return f'The estimate "{stated.written}" has passed. Say so, and do not give it as still to come.'
    hint = f'Nothing supports "{stated.written}"'
    if stated.roles:
        hint += f" ({'/'.join(sorted(role.name.lower() for role in stated.roles))})"
    if wrong.is_a_wish:
        hint += ", which only the shopper said: give it as their wish, never as a fact"
    if rivals := list(dict.fromkeys(map(_in_words, wrong.rivals)))[:MOST_RIVALS]:
        hint += f". The results say: {'; '.join(rivals)}"
    return f"{hint}."


def _in_words(known: KnownValue) -> str:
    """The hint speaks with the application's voice, so it repeats no name or place that a stranger may have written."""
    value = known.written[:40]
    if isinstance(known.value, Place):
        value = known.value.name if known.value.is_listed else "(copy it)"
    return " ".join(filter(None, [known.owner.order, known.field_name, value]))
