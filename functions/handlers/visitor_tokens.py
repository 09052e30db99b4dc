"""A token for someone who has no order and no sign-in. It names the network that they came from, by a hash."""

import secrets
from typing import Any

from pydantic import BaseModel

from functions.aws import log
from functions.aws.secrets import GUEST_KEY
from functions.handlers import api
from functions.handlers.routes import Gate
from functions.identity import attempts, tokens
from functions.identity.attempts import Counter
from functions.identity.caller import Caller

ACCESS = (attempts.COUNT, GUEST_KEY.READ)

TOKEN_SECONDS = 86_400
PER_SOURCE = 30  # Tokens in one window. More of them buy no more questions: a network's visitors share one quota.


class VisitorToken(BaseModel):
    token: str


GATE = Gate.PUBLIC
app = api.resolver()


@app.post("/v1/visitor-tokens", summary="Get a token for someone with no order")
def issue(nothing: api.Empty) -> VisitorToken:
    source = attempts.network_of(app.current_event.request_context.identity.source_ip)
    counter = Counter.of(GUEST_KEY, f"visitors from {source}", PER_SOURCE)
    counter.add()
    visitor = Caller(visitor_id=f"{counter.key[:16]}-{secrets.token_hex(16)}")
    log.logger.info("visitor_token")
    return VisitorToken(token=tokens.sign(visitor, GUEST_KEY.value(), TOKEN_SECONDS))


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return api.serve(app, event, context)
