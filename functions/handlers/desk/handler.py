"""The staff's routes. API Gateway has checked the token's signature, issuer and expiry before this runs."""

import os
from typing import Any, NoReturn

from aws_lambda_powertools.event_handler import APIGatewayRestResolver, Response
from aws_lambda_powertools.event_handler.middlewares import NextMiddleware

from functions.aws.tables import (
    BY_FORMAT,
    BY_MAILBOX,
    BY_PERSON,
    BY_TIME,
    CONVERSATIONS,
    DESK,
    ORDERS,
    REQUESTS,
    IndexNotReady,
)
from functions.counters import changes
from functions.handlers import api
from functions.handlers.desk import (
    assistant_routes,
    conversation_routes,
    mail_routes,
    members,
    order_routes,
    reply_routes,
    request_routes,
    shop_routes,
    signed_in,
)
from functions.handlers.gateway import ApiError, error_response
from functions.handlers.routes import STAFF_PREFIX, Gate
from functions.requests.order_warnings import NeedsConfirmation
from functions.shop import shipments

# The stack adds the catalog, limited to the policies. It cannot change an order, a parcel or a product.
ACCESS = (
    REQUESTS.access("GetItem", "BatchGetItem", "Query", "PutItem", "UpdateItem", "DeleteItem"),
    *(REQUESTS.access("Query", index=index) for index in (BY_FORMAT, BY_PERSON, BY_MAILBOX)),
    CONVERSATIONS.access("GetItem", "Query", "PutItem", "UpdateItem", "DeleteItem"),
    CONVERSATIONS.access("Query", index=BY_TIME),
    DESK.access("GetItem", "Query", "PutItem", "UpdateItem", "DeleteItem"),
    ORDERS.access("GetItem", "Query"),
    *(ORDERS.access("Query", index=index) for index in (BY_PERSON, BY_MAILBOX)),
    shipments.READ,
)

CLIENT_VARIABLE = "IMADOKO_DESK_CLIENT"

# What a write changes, by the start of its path. The queue and the modes count their own changes.
_PARTS: dict[str, changes.Part] = {
    "parcels": "orders",
    "questions": "questions",
    "answers": "questions",
    "mail": "requests",
}


def _only_active_members(app: APIGatewayRestResolver, route: NextMiddleware) -> Response[Any]:
    if not members.is_active(signed_in.claims()["sub"]):
        raise ApiError(401, "unauthorized", "You are not on the staff any more.")
    return route(app)


def _telling_other_desks(app: APIGatewayRestResolver, route: NextMiddleware) -> Response[Any]:
    response: Response[Any] = route(app)
    part = _PARTS.get(app.current_event.path.rpartition(STAFF_PREFIX)[2].partition("/")[0])
    if part and app.current_event.http_method == "POST":
        changes.note(part)
    return response


GATE = Gate.STAFF
app = api.resolver()
app.use([_only_active_members, _telling_other_desks])
for routes in (
    request_routes,
    conversation_routes,
    order_routes,
    shop_routes,
    assistant_routes,
    reply_routes,
    mail_routes,
):
    app.include_router(routes.router)


@app.exception_handler(IndexNotReady)  # type: ignore[untyped-decorator]
def _index_not_ready(error: IndexNotReady) -> NoReturn:
    raise ApiError(503, "index_not_ready", str(error), retry_after=60)


@app.exception_handler(NeedsConfirmation)  # type: ignore[untyped-decorator]
def _needs_confirmation(error: NeedsConfirmation) -> NoReturn:
    raise ApiError(409, "needs_confirmation", f'{error} If it is done, send "despite": "{error.warning}" too.')


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    # API Gateway takes a token of any client of the pool, and the emulator an access token too.
    claims = (event["requestContext"].get("authorizer") or {}).get("claims") or {}
    if (claims.get("token_use"), claims.get("aud")) != ("id", os.environ[CLIENT_VARIABLE]) or not claims.get("email"):
        return error_response(event, ApiError(401, "unauthorized", "Send the ID token of the desk's sign-in."))
    return api.serve(app, event, context)
