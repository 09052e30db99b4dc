"""Mails a one-time code, and exchanges it for a guest's token with which they can request changes.

A guest's code goes to their order's address. Someone who knows no order's number names an address, and gets a token
for each order that has it. No order is read before their code is typed, so nothing tells them sooner if there is one.

The guest's routes also prove an address for restock notices. That code gives no token, and opens no order.
"""

from collections.abc import Callable
from datetime import datetime
from itertools import islice
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from agent.tool import ToolError
from functions.aws import log, metrics, ses
from functions.aws.secrets import CODE_KEY
from functions.channels.email import code_mail, emails, restock_mail
from functions.errors import NotSent, Refused
from functions.handlers import api, routes
from functions.identifiers import TypedEmail, half_width
from functions.identity import access, attempts, codes, tokens
from functions.identity.caller import Caller
from functions.locales import Language
from functions.notices import addresses, restocks
from functions.settings import settings
from functions.shop import by_address, orders
from functions.shop.records import Order

# With guests on, the stack adds the right to list an address's orders, and with restock notices, to keep an address.
ACCESS = (orders.READ, *codes.ACCESS)

BY_ADDRESS = "orders by address"  # The feature that two of the routes come with.
MOST_ORDERS = 20
MOST_ITEMS = 3


def _digits(typed: object) -> object:
    return "".join(half_width(typed).replace("-", "").split()) if isinstance(typed, str) else typed


class CodeWanted(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    language: Language | None = Field(default=None, description="Of the mail. By default, the shop's.")


class CodeSent(BaseModel):
    minutes: int = Field(description="How long the code works.")


class TypedCode(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    code: Annotated[str, Field(pattern=rf"^[0-9]{{{codes.DIGITS}}}$"), BeforeValidator(_digits)]


class ConfirmedToken(BaseModel):
    token: str


class ProvedAddress(BaseModel):
    restock_email: str


_FOR_RESTOCKS = Field(default=None, description="After `address_required`: the address for restock notices.")


class OwnCodeWanted(CodeWanted):
    restock_email: TypedEmail | None = _FOR_RESTOCKS


class TypedOwnCode(TypedCode):
    restock_email: TypedEmail | None = _FOR_RESTOCKS


class AddressCodeWanted(CodeWanted):
    email: TypedEmail


class TypedAddressCode(TypedCode):
    email: TypedEmail


class FoundOrder(BaseModel):
    order_id: str
    placed_at: datetime | None
    items: list[str] = Field(description="The names of its first few.")
    more_items: int
    token: str = Field(description="That of a guest of this order who has typed the code.")


class FoundOrders(BaseModel):
    orders: list[FoundOrder] = Field(description="Newest first. There may be none.")
    has_more: bool = Field(description="Older ones open with their number.")


app = api.resolver()


@app.post("/v1/guest-codes", summary="Mail a one-time code to a guest's order's address, or to one for restock notices")
def send(wanted: OwnCodeWanted) -> CodeSent:
    if wanted.restock_email:
        return _send_for_restocks(wanted.restock_email, wanted.language or settings().language)
    order, address = _order_and_address()
    order_id = order.order_id
    code = codes.new(order_id, address)
    email = emails.with_code(address, order_id, code, codes.MINUTES, wanted.language or settings().language)
    _mail(lambda: code_mail.send(api.arrival(app.current_event).caller, email))
    log.logger.info("guest_code", outcome="sent", orders=[order_id])
    return CodeSent(minutes=codes.MINUTES)


@app.post(
    "/v1/guest-codes/confirm", summary="Exchange the code for a token that can request changes, or prove an address"
)
def confirm(typed: TypedOwnCode) -> ConfirmedToken | ProvedAddress:
    if typed.restock_email:
        return _confirm_for_restocks(typed.restock_email, typed.code)
    order, address = _order_and_address()
    codes.use(order.order_id, address, typed.code)
    log.logger.info("guest_code", outcome="confirmed", orders=[order.order_id])
    return ConfirmedToken(token=_confirmed_token(order, api.arrival(app.current_event).caller.holder))


@app.post(
    "/v1/address-codes",
    summary="Mail a one-time code to any address, to find its orders",
    openapi_extensions=routes.options(gate=routes.Gate.PUBLIC, feature=BY_ADDRESS),
)
def send_to_address(wanted: AddressCodeWanted) -> CodeSent:
    code = _new_code_for(wanted.email, field="email")
    email = emails.with_code(wanted.email, None, code, codes.MINUTES, wanted.language or settings().language)
    # SES drops a mail to a stopped address. To say so would tell a stranger that the shop has mailed it before.
    _mail(lambda: ses.send(email))
    log.logger.info("address_code", outcome="sent")
    return CodeSent(minutes=codes.MINUTES)


@app.post(
    "/v1/address-codes/confirm",
    summary="Exchange the code for that address's orders, each with a token",
    openapi_extensions=routes.options(gate=routes.Gate.PUBLIC, feature=BY_ADDRESS),
)
def confirm_address(typed: TypedAddressCode) -> FoundOrders:
    codes.use_for_address(typed.email, typed.code)
    found = list(islice(by_address.newest_first(typed.email), MOST_ORDERS + 1))
    shown = found[:MOST_ORDERS]
    log.logger.info("address_code", outcome="confirmed", orders=[order.order_id for order in shown])
    return FoundOrders(orders=[_with_token(order) for order in shown], has_more=len(found) > MOST_ORDERS)


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return api.serve(app, event, context)


def _new_code_for(address: str, field: str, purpose: str = "") -> str:
    if not ses.deliverable(address):
        raise Refused("invalid_request", f"{field}: no mail can be sent to this address")
    network = attempts.network_of(app.current_event.request_context.identity.source_ip)
    return codes.new_for_address(address, code_mail.mailbox_of(address), network, purpose)


def _send_for_restocks(address: str, language: str) -> CodeSent:
    code = _new_code_for(address, "restock_email", _purpose_for(api.arrival(app.current_event).caller))
    _mail(lambda: ses.send(restock_mail.with_code(address, code, codes.MINUTES, language)))
    log.logger.info("restock_code", outcome="sent")
    return CodeSent(minutes=codes.MINUTES)


def _confirm_for_restocks(address: str, code: str) -> ProvedAddress:
    caller = api.arrival(app.current_event).caller
    codes.use_for_address(address, code, _purpose_for(caller))
    addresses.remember(caller, address)
    log.logger.info("restock_code", outcome="confirmed")
    return ProvedAddress(restock_email=address)


def _purpose_for(caller: Caller) -> str:
    """So the code works only in the browser that asked for it."""
    if not (restocks.is_offered() and addresses.are_needed_of(caller)):
        raise Refused("invalid_request", "restock_email: send it only after `address_required`")
    return f"restocks of {caller.key} {caller.holder} "


def _mail(send_it: Callable[[], object]) -> None:
    try:
        send_it()
    except NotSent as failure:
        counted = {} if failure.is_final else metrics.count("MailFailures")
        log.logger.warning("guest_code", extra={"outcome": "failed", "error": failure.code, **counted})
        raise _not_sent() from None


def _confirmed_token(order: Order, holder: str | None = None) -> str:
    guest = access.guest_of(order).model_copy(update={"holder": holder})
    return tokens.sign(guest, CODE_KEY.value(), 60 * settings().guest_token_minutes)


def _with_token(order: Order) -> FoundOrder:
    return FoundOrder(
        order_id=order.order_id,
        placed_at=order.placed_at,
        items=[line.name[:100] for line in order.lines[:MOST_ITEMS]],
        more_items=len(order.lines[MOST_ITEMS:]),
        token=_confirmed_token(order),
    )


def _order_and_address() -> tuple[Order, str]:
    caller = api.arrival(app.current_event).caller
    if not caller.guest_order:
        raise Refused("not_a_guest", "Only a guest's token has an order to send a code for.")
    try:
        order = orders.owned_by(caller, caller.guest_order)
    except ToolError:
        raise Refused("order_not_found", "The order is gone.") from None
    if not (order.email and ses.deliverable(order.email)):
        raise _not_sent()
    return order, order.email


def _not_sent() -> Refused:
    return Refused("code_not_sent", "The code could not be mailed to that address. Write to the staff.")
