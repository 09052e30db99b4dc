"""The check itself: links, then identifiers, then claims."""

import re
from collections.abc import Sequence

from agent.grounding import Evidence, without_links
from agent.toolbox import Step
from functions import locales
from functions.chat.answer_check import truth
from functions.chat.answer_check.claims import Claim, claims_in
from functions.chat.answer_check.facts import Facts, Fault
from functions.chat.answer_check.known import Known
from functions.chat.answer_check.values.known import KnownValues
from functions.chat.answer_check.values.verdict import WrongValue, wrong_values
from functions.chat.order_numbers import called_orders_in

_CODE = r'[ :「*#"]{0,4}([A-Z0-9]{1,40}(?:-[A-Z0-9]{1,40}){1,4}|[A-Z0-9]{4,40})'


def fault_in(answer: str, facts: Facts) -> Fault | None:
    """The first thing in the answer that nothing bears out, if there is one."""
    known = Known.of(facts)
    said = [*facts.established, *facts.orders_in_view]
    for request in known.requests:
        said += filter(None, [request.reference, request.order_id])
    names_a_number = re.compile(f"(?:#|{locales.cues().identifier_label})[ 「*]*$")
    evidence = Evidence(said, facts.trusted, names_a_number, typed=facts.shopper_said)

    link = evidence.unsupported_link(answer, facts.steps)
    if link:
        return Fault("link", f"Leave out {link[:100]}. Give only links and e-mail addresses from the shop's own texts.")
    number = evidence.unsupported_identifier(answer, facts.steps, also=_called_identifiers(answer))
    if number:
        return Fault("identifier", f"No result holds the number {number[:100]}. Copy it exactly, or leave it out.")
    for claim in truth.unsupported_claims(answer, known):
        return Fault("action" if truth.is_action(claim) else "status", _hint(claim, known))
    if wrong := wrong_values_in(answer, facts, known):
        return Fault("value", " ".join([*dict.fromkeys(map(_hint_for_value, wrong[:4])), "Give only values that a result has, or look them up."]))
    return None


def wrong_values_in(answer: str, facts: Facts, known: Known) -> list[WrongValue]:
    question = facts.shopper_said[0] if facts.shopper_said else ""
    return wrong_values(answer, question, KnownValues.of(facts), [names.order_id for names in known.names])


def _hint_for_value(wrong: WrongValue) -> str:
    stated = wrong.stated
    roles = " or ".join(sorted(role.name.lower() for role in stated.roles))
    kind = type(stated.value).__name__
    hint = f'"{stated.written}" is wrong: nothing gives it as that {kind}' + (f" ({roles})." if roles else ".")
    if wrong.is_a_wish:
        hint += " Only the shopper said it, so give it as their wish."
    rivals = []
    for rival in wrong.rivals:
        owner = " ".join(filter(None, [rival.owner.order, rival.owner.product])).replace("\n", " ")
        rivals.append(f"{owner} {rival.field_name or 'a text has'} {rival.written}".strip())
    return hint + (f" The results say: {'; '.join(list(dict.fromkeys(rivals))[:6])}." if rivals else "")


def tells_of_an_order(answer: str, steps: Sequence[Step]) -> bool:
    """Whether the answer says how some order stands, even if it names none."""
    known = Known.of(Facts(shopper_said=[], established=[], trusted=[], steps=steps))
    return any(truth.needs_order(claim) and not claim.maybe_general for claim in claims_in(answer, known))


def _called_identifiers(answer: str) -> list[str]:
    """What the answer itself calls an order number or a reference."""
    called = [number for number in called_orders_in(answer) if len(number) > 1]  # "Order 2" may be a verb.
    for code in re.findall(locales.cues().reference_label + _CODE, without_links(answer).upper()):
        if re.search(r"\d|^R[A-F]{12}$", code):  # Any other is a word. One of our references may have no digit.
            called.append(code)
    return called


def _hint(claim: Claim, known: Known) -> str:
    """Tells the model what is known, so that its second answer can be right."""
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
        elif truth.needs_order(claim):
            lines.append(f"Order {order_id} was not found or could not be checked.")
    if truth.is_action(claim):
        lines += [f"A {request.kind} request is {request.state}." for request in known.requests[-5:]]
        lines.append("A proposed request is not sent until its button is pressed, and an open one is not done.")
    return " ".join([*lines, "Say only what is known."])
