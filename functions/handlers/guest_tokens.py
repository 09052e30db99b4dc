"""An order number and its e-mail address give a short token for that one order."""

import hmac
import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from functions.aws import log
from functions.aws.secrets import GUEST_KEY
from functions.handlers import api
from functions.handlers.gateway import ApiError
from functions.handlers.routes import Gate
from functions.identifiers import OrderId, TypedEmail, half_width
from functions.identity import access, attempts, tokens
from functions.identity.attempts import Counter
from functions.settings import settings
from functions.shop import orders
from functions.shop.records import Order

ACCESS = (orders.READ, attempts.COUNT, GUEST_KEY.READ)

# Wrong attempts in one window. One source gets a part of an order's, so alone it cannot lock the owner out.
PER_SOURCE = 20
PER_SOURCE_AND_ORDER = 5
PER_ORDER = 15

# People copy the label from the shop's mail together with the number.
_LABEL = re.compile(
    r"^[\s【\[]*(ご?(注文|受注|オーダー?|オ-ダ-) ?(番号|ID|No\.?)|order ?(number|no\b\.?|id\b))[】\]:は\s]*", re.I
)
# These words can also be the start of a number, such as ORDER-1001.
_WORD = re.compile(r"^(ご?注文|ORDER|NO\.)+(?=[A-Z0-9])")
# Rakuten's and Amazon's numbers. Only the form is judged, so the answer does not say whether there is such an order.
_BEHIND_A_RELAY = re.compile(r"\d{6}-20\d{6}-\d{6,10}|\d{3}-\d{7}-\d{7}")


def _without_label(typed: object) -> object:
    return _LABEL.sub("", half_width(typed[:200])).strip(" :。、「」") if isinstance(typed, str) else typed


class Proof(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    order_id: Annotated[OrderId, BeforeValidator(_without_label), Field(description="As the shopper typed it.")]
    email: TypedEmail


class GuestToken(BaseModel):
    token: str


GATE = Gate.PUBLIC
app = api.resolver()


@app.post("/v1/guest-tokens", summary="Get a token for one order")
def issue(proof: Proof) -> GuestToken:
    source = attempts.network_of(app.current_event.request_context.identity.source_ip)
    bare = _WORD.sub("", proof.order_id)  # Every spelling of one number shares its counters.
    counters = [
        Counter.of(GUEST_KEY, f"source {source}", PER_SOURCE),
        Counter.of(GUEST_KEY, f"source {source} order {bare}", PER_SOURCE_AND_ORDER),
        Counter.of(GUEST_KEY, f"order {bare}", PER_ORDER),
    ]
    # Counted before the check and given back after it, so that guesses sent together cannot all slip under a limit.
    for counter in counters:
        counter.add()
    order = _order_with_address([proof.order_id, bare], proof.email)
    if order is None and _BEHIND_A_RELAY.fullmatch(bare):
        advice = "Rakuten and Amazon give the shop no buyer's own address. See the order history there."
        raise ApiError(404, "marketplace_order_not_found", advice)
    if order is None:
        raise ApiError(404, "order_not_found", "No order has that number and that e-mail address.")
    for counter in counters:
        counter.give_back()
    log.logger.info("guest_token", orders=[order.order_id])
    seconds = 60 * settings().guest_token_minutes
    return GuestToken(token=tokens.sign(access.guest_of(order), GUEST_KEY.value(), seconds))


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return api.serve(app, event, context)


def _order_with_address(spellings: list[str], email: str) -> Order | None:
    for order_id in dict.fromkeys(spellings):
        order = orders.stored(order_id)
        if order and order.source and order.email and hmac.compare_digest(order.email.encode(), email.encode()):
            return order
    return None
