"""Which orders code must look up before an answer can be judged."""

from agent.grounding import plain
from agent.views import found
from functions.chat.answer_check import truth
from functions.chat.answer_check.facts import Facts
from functions.chat.answer_check.known import Known
from functions.chat.answer_check.values.verdict import wrong_values
from functions.chat.mentions import mentions_in, short_form
from functions.chat.order_numbers import called_orders_in, named_in


def orders_to_look_up(answer: str, facts: Facts) -> list[str]:
    """The orders that the answer names or gives a status or a value of, and that no step has fetched.

    An order that was fetched is among them only if a claim waits on parcels that nobody has tracked.
    """
    known = Known.of(facts)
    named = []
    for mention in mentions_in(plain(answer), known.names):
        named += sorted(mention.order_ids)
    claimed = []
    for claim in truth.unsupported_claims(answer, known):
        if truth.needs_order(claim):
            claimed += claim.order_ids or known.in_question
    is_any_unread = any(
        order_id not in known.orders or known.orders[order_id].untracked for order_id in known.in_question
    )
    if is_any_unread:  # Otherwise the values need not be read twice.
        for wrong in wrong_values(answer, facts, known):
            claimed += sorted(wrong.stated.subject.orders) or known.in_question

    wanted = [*named, *_new_numbers(answer, facts, known), *claimed]
    wanted = [order_id for order_id in wanted if order_id not in known.orders and order_id not in known.tried]
    for order in known.names:
        is_untracked = order.order_id in known.orders and known.orders[order.order_id].untracked
        if order.order_id in claimed and is_untracked and not known.tried.issuperset(order.tracking_numbers):
            wanted.append(order.order_id)
    return list(dict.fromkeys(wanted))


def _new_numbers(answer: str, facts: Facts, known: Known) -> list[str]:
    """What looks like an order's number, and the conversation has not named. A model's number in a result is none."""
    spelled: set[str] = set()
    for names in known.names:
        spelled.update(map(short_form, [names.order_id, *names.tracking_numbers]))
    values = [step.value for step in facts.steps if not step.error]
    references = [request.reference or "" for request in known.requests]
    supplied = plain("\n".join([*found(str, values), *references])).upper()
    uncalled = [number for number in named_in(answer) if not number.isdigit() and number not in supplied]
    return [number for number in [*called_orders_in(answer), *uncalled] if short_form(number) not in spelled]
