"""The routes by which a shopper sends something to the shop, and hears back. No model is involved."""

import time
from typing import Annotated, Any, Literal

from aws_lambda_powertools.event_handler.openapi.params import Header
from pydantic import BaseModel, ConfigDict, Field

from functions.aws import log
from functions.aws.tables import CONVERSATIONS, ORDERS, REQUESTS
from functions.channels.email import approval_links
from functions.conversations.replies import Approval, Decision, HandOverReply, MailedQuestion, MailReply, Question
from functions.errors import Refused
from functions.handlers import api, routes
from functions.handlers.gateway import IDEMPOTENCY_KEY, trace_id_of
from functions.identifiers import OrderId
from functions.identity.arrival import Arrival, person_hash
from functions.locales import Language
from functions.requests import own, store
from functions.settings import settings
from functions.shop.changes import ReplyAddress
from functions.workflows import (
    closing,
    decisions,
    hand_overs,
    mail_hand_overs,
    proposals,
    reply_addresses,
    subscriptions,
    unsent_messages,
    waiting_list,
)
from functions.workflows.proposal_states import ProposalStates

# With notices on, the stack adds the watches, the waits, proved addresses, and the right to read parcels.
ACCESS = (
    CONVERSATIONS.access("GetItem", "Query", "PutItem", "UpdateItem", "ConditionCheckItem"),
    ORDERS.access("GetItem", "ConditionCheckItem"),
    REQUESTS.access("Query", "PutItem", "UpdateItem", "DeleteItem"),
    store.LIST_OWN,
)

# The features that some of the routes come with.
VISITORS = "visitors"
NOTICES = "notices"
NOTICES_BY_MAIL = "notices by mail"
BY_MAIL = "received mail"

app = api.resolver()


class Choice(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    decision: Literal["approve", "reject"]


class MailedLink(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    key: str = Field(max_length=64)
    decision: Literal["approve", "reject"] | None = Field(default=None, description="Without it, nothing is changed.")


class ForTheStaff(Question):
    email: ReplyAddress | None = Field(default=None, description="Where to answer a visitor, if they have not said.")


class AddressForAnswers(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    email: ReplyAddress


class Read(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    news: int = Field(ge=0, description="The request's `news` when it was shown.")


class AboutNotices(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    language: Language | None = Field(default=None, description="By default, the shop's.")


class Switch(AboutNotices):
    order_id: OrderId
    on: bool
    conversation_id: str | None = Field(default=None, description="Where the notices appear. By default, a new one.")


class StopLink(AboutNotices):
    order_id: OrderId | None = Field(default=None, description="The link in a restock notice has none.")
    key: str = Field(max_length=64)


@app.post("/v1/approvals/<id>", summary="Approve or reject a proposed change")
def decide(id: str, choice: Choice) -> Decision:
    return _decide(api.arrival(app.current_event), id, choice.decision)


@app.post(
    "/v1/mail-approvals",
    summary="Read a proposed change with the key from its mail, and approve or reject it",
    openapi_extensions=routes.options(gate=routes.Gate.OWN_PROOF, feature=BY_MAIL),
)
def decide_by_link(asked: MailedLink) -> Approval:
    link = approval_links.follow(asked.key)
    if asked.decision:
        trace_id = trace_id_of(app.current_event.raw_event)
        arrival = Arrival(link.shopper, person_hash(link.shopper.key), trace_id, arrived=time.monotonic())
        _decide(arrival, link.approval_id, asked.decision)
    proposal, turns = proposals.find(link.shopper, link.approval_id)
    return ProposalStates.read(link.shopper, turns).approval(proposal)


def _decide(arrival: Arrival, id: str, choice: str) -> Decision:
    decision = decisions.decide(arrival, id, approve=choice == "approve")
    facts = {"approval": id, "status": decision.status, "request": decision.request_id, "caller": arrival.caller_hash}
    log.logger.info("decision", extra=facts)
    return decision


@app.post("/v1/hand-overs", summary="Send a message to the shop's staff")
def hand_over(
    question: ForTheStaff,
    idempotency_key: Annotated[str | None, Header(alias="Idempotency-Key", pattern=IDEMPOTENCY_KEY)] = None,
) -> HandOverReply:
    arrival = api.arrival(app.current_event)
    reply = hand_overs.hand_over(arrival, question, question.email, idempotency_key)
    log.logger.info(
        "hand_over", request=reply.request_id, conversation_id=reply.conversation_id, caller=arrival.caller_hash
    )
    return reply


@app.post(
    "/v1/reply-address",
    summary="Give or correct the address at which a visitor's tickets are answered",
    openapi_extensions=routes.options(feature=VISITORS),
)
def give_address(address: AddressForAnswers) -> AddressForAnswers:
    arrival = api.arrival(app.current_event)
    if not reply_addresses.give(arrival.caller, address.email):
        raise Refused("request_not_found", "This visitor has no ticket to answer.")
    log.logger.info("address_given", caller=arrival.caller_hash)
    return address


@app.post("/v1/requests/<id>/withdraw", summary="Take back one's own open request")
def withdraw(id: str, nothing: api.Empty) -> Decision:
    arrival = api.arrival(app.current_event)
    decision = closing.withdraw(arrival.caller, id)
    log.logger.info("withdrawal", request=decision.request_id, caller=arrival.caller_hash)
    return decision


@app.get("/v1/requests", summary="List one's own requests, with the shop's answers")
def list_own() -> own.OwnRequests:
    return own.listed(api.arrival(app.current_event).caller)


@app.post("/v1/requests/<id>/read", summary="Say that the shop's answer has been shown")
def mark_read(id: str, read: Read) -> own.OwnRequest:
    return own.mark_read(api.arrival(app.current_event).caller, id, read.news)


@app.post(
    "/v1/notices",
    summary="Start or stop the delivery notices of an order, with no model",
    openapi_extensions=routes.options(feature=NOTICES),
)
def switch_notices(switch: Switch) -> subscriptions.Switched:
    arrival, language = api.arrival(app.current_event), switch.language or settings().language
    if switch.on:
        switched = subscriptions.start(arrival, switch.order_id, switch.conversation_id, language)
    else:
        switched = subscriptions.stop(arrival.caller, switch.order_id, language)
    log.logger.info("notices_switched", on=switch.on, orders=[switch.order_id], caller=arrival.caller_hash)
    return switched


@app.post(
    "/v1/notices/stop",
    summary="Stop an order's notices, or an address's restock notices, with the key from one of their mails",
    openapi_extensions=routes.options(gate=routes.Gate.OWN_PROOF, feature=NOTICES_BY_MAIL),
)
def stop_notices(link: StopLink) -> subscriptions.Switched:
    language = link.language or settings().language
    if link.order_id is None:
        return subscriptions.Switched(order_id=None, on=False, text=waiting_list.stop_by_link(link.key, language))
    switched = subscriptions.stop_by_link(link.order_id, link.key, language)
    log.logger.info("notices_switched", on=False, orders=[link.order_id])
    return switched


# Only the mail's worker calls this. API Gateway has no such route.
@app.post("/v1/mail", include_in_schema=False)
def hand_over_mail(question: MailedQuestion) -> MailReply:
    arrival = api.arrival(app.current_event)
    reply = mail_hand_overs.hand_over(arrival, question)
    reference = reply.hand_over and reply.hand_over.request_id
    log.logger.info("hand_over", request=reference, conversation_id=reply.conversation_id, caller=arrival.caller_hash)
    return reply


# Only a messaging app's worker calls this. API Gateway has no such route.
@app.delete("/v1/conversations/<id>/messages/<turn>", include_in_schema=False)
def unsend(id: str, turn: int) -> api.Empty:
    unsent_messages.unsend(api.arrival(app.current_event).caller, id, turn)
    return api.Empty()


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    return api.serve(app, event, context)
