"""GET /v1/shopify/token: a customer's token, for a request that came through the store's app proxy.

Shopify adds the signed-in customer's id to the query, and signs the query alone. While it is fresh, that query is as
good as a token, so it is never logged or echoed.
"""

import hmac
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field

from functions.aws import log
from functions.aws.secrets import SIGNING_KEY
from functions.connectors.shopify.credentials import CLIENT_SECRET
from functions.handlers import api
from functions.handlers.gateway import ApiError
from functions.handlers.routes import Gate
from functions.identity import tokens
from functions.identity.caller import Caller
from functions.settings import settings

ACCESS = (CLIENT_SECRET.READ, SIGNING_KEY.READ)

ROUTE = "/v1/shopify/token"
MAX_SKEW_SECONDS = 90  # As in Shopify's own library.
TOKEN_SECONDS = 300  # The widget asks before every request, so a sign-out takes effect at once.
CUSTOMER = "logged_in_customer_id"

Query = Mapping[str, Sequence[str]]


class CustomerToken(BaseModel):
    token: str | None = Field(description="Null when nobody is signed in to the store.")


GATE = Gate.OWN_PROOF
app = api.resolver()


@app.get(ROUTE, summary="Get the signed-in customer's token, through Shopify's app proxy")
def issue() -> CustomerToken:
    customer_id = customer_in(app.current_event.get("multiValueQueryStringParameters") or {})
    log.logger.info("shopify_token", signed_in=bool(customer_id))
    if not customer_id:
        return CustomerToken(token=None)
    return CustomerToken(token=tokens.sign(Caller(customer_id=customer_id), SIGNING_KEY.value(), TOKEN_SECONDS))


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return api.serve(app, event, context)


def signature_of(query: Query, secret: str) -> str:
    return hmac.digest(secret.encode(), _signed_text(query).encode(errors="replace"), "sha256").hex()


def customer_in(query: Query) -> str | None:
    if not _is_signed(query):
        raise _refusal("The signature is missing, or was not made with the app's client secret.")
    if _only(query, "shop") != settings().shopify_shop:
        raise _refusal("The request is from another store.")
    timestamp = _only(query, "timestamp") or ""
    if not re.fullmatch(r"[0-9]{1,12}", timestamp) or abs(time.time() - int(timestamp)) > MAX_SKEW_SECONDS:
        raise _refusal("The request is too old.")

    # The signed pairs have nothing between them. A shopper who adds `x=logged_in_customer_id=7` to their own request
    # could afterwards cut the same signed text into other pairs. So what we rely on may stand in it only once.
    if any(_signed_text(query).count(f"{name}=") > 1 for name in (CUSTOMER, "shop", "timestamp")):
        raise _refusal("The request can be read in more than one way.")
    customer_id = _only(query, CUSTOMER) if CUSTOMER in query else ""
    if customer_id is None or not re.fullmatch(r"[0-9]{0,20}", customer_id):
        raise _refusal("The request does not name one customer.")
    return customer_id or None


def _signed_text(query: Query) -> str:
    return "".join(sorted(f"{name}={','.join(values)}" for name, values in query.items() if name != "signature"))


def _is_signed(query: Query) -> bool:
    given = (_only(query, "signature") or "").encode(errors="replace")
    for read in (CLIENT_SECRET.value, CLIENT_SECRET.previous_value):
        secret = (read() or "").strip()
        if secret and hmac.compare_digest(given, signature_of(query, secret).encode()):
            return True
    return False


def _only(query: Query, name: str) -> str | None:
    values = query.get(name) or ()
    return values[0] if len(values) == 1 else None


def _refusal(message: str) -> ApiError:
    return ApiError(401, "bad_signature", message)
