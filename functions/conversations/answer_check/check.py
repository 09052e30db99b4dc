"""The check itself: links, then identifiers, then claims."""

import re
from collections.abc import Sequence

from agent.grounding import Evidence, without_links
from agent.toolbox import Step
from functions.conversations.answer_check import truth
from functions.conversations.answer_check.claims import Claim, claims_in
from functions.conversations.answer_check.facts import Facts, Fault
from functions.conversations.answer_check.known import Known
from functions.conversations.order_numbers import called_orders_in

_NAMES_A_NUMBER = re.compile(
    r"(#|(注文|受注|追跡|伝票|受付|管理|送り状|問い?合わ?せ|ORDER|TRACKING|REFERENCE|TICKET|CASE|CONFIRMATION)"
    r" ?(番号|NUMBER|NO\.?|ID)?( IS|[はが:])?)[ 「*]*$"
)
# Whatever is given as a reference is one, however few digits it has.
_CODE = (
    r"(?:\b(?:REFERENCE|(?:TICKET|CASE|REQUEST|CONFIRMATION|TRACKING|COUPON|RETURN|RMA) (?:NUMBER|ID|CODE))"
    r"(?: IS| WILL BE)?"
    r"|(?:受付|管理|依頼|追跡|伝票|参照|予約|チケット|クーポン|問い?合わ?せ)(?:番号|ID|コード)は?)"
    r"[ :「*#\"]{0,4}([A-Z0-9]{1,40}(?:-[A-Z0-9]{1,40}){1,4}|[A-Z0-9]{4,40})"
)


def fault_in(answer: str, facts: Facts) -> Fault | None:
    """The first thing in the answer that nothing bears out, if there is one."""
    known = Known.of(facts)
    remembered = [text for each in known.requests for text in (each.reference, each.order_id) if text]
    said = [*facts.established, *facts.orders_in_view, *remembered]
    evidence = Evidence(said, facts.trusted, _NAMES_A_NUMBER, typed=facts.shopper_said)
    if link := evidence.unsupported_link(answer, facts.steps):
        return Fault("link", f"Leave out {link[:100]}. Give only links and e-mail addresses from the shop's own texts.")
    orders = [number for number in called_orders_in(answer) if len(number) > 1]  # "Order 2" may be a verb.
    codes = [code for code in re.findall(_CODE, without_links(answer).upper()) if re.search(r"\d|^R[A-F]{12}$", code)]
    if number := evidence.unsupported_identifier(answer, facts.steps, also=[*orders, *codes]):
        return Fault("identifier", f"No result holds the number {number[:100]}. Copy it exactly, or leave it out.")
    for claim in truth.unsupported_claims(answer, known):
        return Fault("action" if truth.is_action(claim) else "status", _hint(claim, known))
    return None


def tells_of_an_order(answer: str, steps: Sequence[Step]) -> bool:
    """Whether the answer says how some order stands, even if it names none."""
    known = Known.of(Facts(shopper_said=[], established=[], trusted=[], steps=steps))
    return any(truth.needs_order(claim) and not claim.maybe_general for claim in claims_in(answer, known))


def _hint(claim: Claim, known: Known) -> str:
    order_ids = claim.order_ids or known.in_question
    topic = ("not " if claim.negated else "") + claim.topic.replace("_", " ")
    lines = [f'The answer claims "{topic}", and no result or decision says so.']
    for order_id in order_ids[:5]:
        if order := known.orders.get(order_id):
            parcels = ", ".join(sorted(order.parcels)) or "no status"
            lines.append(f"Order {order_id} is {order.status} (payment: {order.payment}; parcels: {parcels}).")
        elif truth.needs_order(claim):
            lines.append(f"Order {order_id} was not found or could not be checked.")
    if truth.is_action(claim):
        lines += [f"A {request.kind} request is {request.state}." for request in known.requests[-5:]]
        lines.append("A proposed request is not sent until its button is pressed, and an open one is not done.")
    return " ".join([*lines, "Say only what is known."])
