"""Mails a guest a one-time code, and exchanges it for a token with which they can request changes."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from agent.tool import ToolError
from functions.aws import log, metrics
from functions.aws.secrets import CODE_KEY
from functions.channels.email import code_mail, emails
from functions.errors import NotSent, Refused
from functions.handlers import api
from functions.identifiers import half_width
from functions.identity import access, codes, tokens
from functions.locales import Language
from functions.settings import settings
from functions.shop import orders
from functions.shop.records import Order

ACCESS = (orders.READ, *codes.ACCESS)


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


app = api.resolver()


@app.post("/v1/guest-codes", summary="Mail a one-time code to the address of a guest's order")
def send(wanted: CodeWanted) -> CodeSent:
    order, address = _order_and_address()
    order_id = order.order_id
    code = codes.new(order_id, address)
    email = emails.with_code(address, order_id, code, codes.MINUTES, wanted.language or settings().language)
    try:
        code_mail.send(api.arrival(app.current_event).caller, email)
    except NotSent as failure:
        counted = {} if failure.is_final else metrics.count("MailFailures")
        log.logger.warning("guest_code", extra={"outcome": "failed", "error": failure.code, **counted})
        raise _not_sent() from None
    log.logger.info("guest_code", outcome="sent", orders=[order_id])
    return CodeSent(minutes=codes.MINUTES)


@app.post("/v1/guest-codes/confirm", summary="Exchange the code for a token that can request changes")
def confirm(typed: TypedCode) -> ConfirmedToken:
    order, address = _order_and_address()
    codes.use(order.order_id, address, typed.code)
    log.logger.info("guest_code", outcome="confirmed", orders=[order.order_id])
    guest = access.guest_of(order).model_copy(update={"holder": api.arrival(app.current_event).caller.holder})
    seconds = 60 * settings().guest_token_minutes
    return ConfirmedToken(token=tokens.sign(guest, CODE_KEY.value(), seconds))


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return api.serve(app, event, context)


def _order_and_address() -> tuple[Order, str]:
    caller = api.arrival(app.current_event).caller
    if not caller.guest_order:
        raise Refused("not_a_guest", "Only a guest's token has an order to send a code for.")
    try:
        order = orders.owned_by(caller, caller.guest_order)
    except ToolError:
        raise Refused("order_not_found", "The order is gone.") from None
    if not order.email:
        raise _not_sent()
    return order, order.email


def _not_sent() -> Refused:
    return Refused("code_not_sent", "The code could not be mailed to the order's address. Write to the staff.")
