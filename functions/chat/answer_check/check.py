"""The check itself: the language, then links, identifiers, claims and values."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from agent.grounding import Evidence, without_links
from agent.toolbox import Step
from functions import locales
from functions.chat.answer_check import hints, truth
from functions.chat.answer_check.claims import claims_in
from functions.chat.answer_check.facts import Facts, Fault
from functions.chat.answer_check.known import Known
from functions.chat.answer_check.values.verdict import wrong_values
from functions.chat.order_numbers import called_orders_in
from functions.locales.recognition import is_readable

_CODE = r'[ :「*#"]{0,4}([A-Z0-9]{1,40}(?:-[A-Z0-9]{1,40}){1,4}|[A-Z0-9]{4,40})'


def fault_in(answer: str, facts: Facts) -> Fault | None:
    """The first thing in the answer that nothing bears out, if there is one."""
    if not is_readable(answer):
        return Fault("language", "Write it in the language that the shopper is said to be writing in, and no other.")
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
        return Fault("action" if truth.is_action(claim) else "status", hints.for_claim(claim, known))
    if wrong := wrong_values(answer, facts, known):
        return Fault("value", hints.for_values(wrong))
    return None


def tells_of_an_order(answer: str, steps: Sequence[Step]) -> bool:
    """Whether the answer says how some order stands, even if it names none."""
    known = Known.of(Facts(shopper_said=[], established=[], trusted=[], steps=steps, now=datetime.now(UTC)))
    return any(truth.needs_order(claim) and not claim.maybe_general for claim in claims_in(answer, known))


def _called_identifiers(answer: str) -> list[str]:
    """What the answer itself calls an order number or a reference."""
    called = [number for number in called_orders_in(answer) if len(number) > 1]  # "Order 2" may be a verb.
    for code in re.findall(locales.cues().reference_label + _CODE, without_links(answer).upper()):
        if re.search(r"\d|^R[A-F]{12}$", code):  # Any other is a word. One of our references may have no digit.
            called.append(code)
    return called
