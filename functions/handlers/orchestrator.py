"""The orchestrator's routes, and the drafts and translations that the desk invokes it for."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Header, Query
from pydantic import BaseModel, ConfigDict, Field

from agent.deadline import Deadline, in_background
from functions.chat import answering, overview, warming
from functions.conversations import layout, store
from functions.conversations.replies import Conversation, MailedQuestion, MailReply, Question, Rating, Reply
from functions.counters import trials
from functions.handlers import api, idempotency
from functions.handlers.gateway import IDEMPOTENCY_KEY
from functions.identifiers import OrderId
from functions.requests import order_requests
from functions.settings import settings
from functions.workflows import conversation_pages, mail_hand_overs, ratings

ACCESS = (store.ACCESS, order_requests.READ)

SAVE_SECONDS = 3  # After the turn's own deadline, and still inside API Gateway's 29.
PAGE_BYTES = 1_000_000

app = api.resolver()


class Thumb(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    turn: int = Field(ge=1, le=layout.LAST_TURN)
    rating: Rating


@app.post("/v1/chat", summary="Ask a question")
def chat(
    question: Question,
    idempotency_key: Annotated[str | None, Header(alias="Idempotency-Key", pattern=IDEMPOTENCY_KEY)] = None,
) -> Reply:
    arrival = api.arrival(app.current_event)
    if trial_pass := app.current_event.headers.get(trials.HEADER):
        arrival = replace(arrival, is_a_trial=trials.is_valid(trial_pass))
    ask = partial(answering.answer, arrival, question)
    if idempotency_key:
        ask = partial(idempotency.once, idempotency_key, arrival.caller, question, app.lambda_context, ask)
    # Even a table that hangs gets the shopper our 503, not the gateway's timeout.
    return in_background(ask).result(Deadline(arrival.arrived + settings().turn_seconds + SAVE_SECONDS).remaining)


# Only the mail's worker calls this. API Gateway has no such route.
@app.post("/v1/mail", include_in_schema=False)
def answer_mail(question: MailedQuestion) -> MailReply:
    reply = chat(question, mail_hand_overs.key_of(question))
    return mail_hand_overs.reply_to(api.arrival(app.current_event).caller, reply.conversation_id, reply.turn)


@app.get("/v1/orders", summary="One's current orders as cards, with no model")
def list_orders(order_id: Annotated[OrderId | None, Query(description="Only this one.")] = None) -> overview.Overview:
    arrival = api.arrival(app.current_event)
    with warming.meanwhile(arrival):  # The widget asks for this as it opens.
        return overview.of(arrival, order_id)


@app.get("/v1/conversations/<id>", summary="Read one's own conversation")
def read(id: str, after: Annotated[int, Query(ge=0, description="Skip the turns up to this one.")] = 0) -> Conversation:
    return conversation_pages.page(api.arrival(app.current_event).caller, id, after, PAGE_BYTES)


@app.post("/v1/conversations/<id>/ratings", summary="Say whether an answer helped")
def rate(id: str, thumb: Thumb) -> Thumb:
    ratings.rate(api.arrival(app.current_event).caller, id, thumb.turn, thumb.rating)
    return thumb


@app.delete("/v1/conversations/<id>", summary="Erase one's own conversation")
def erase(id: str) -> Response[None]:
    store.erase(api.arrival(app.current_event).caller, id)
    store.note_deletion(id)
    return Response(status_code=204)


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    if "requestContext" not in event:  # Every call to a route has one, so this is the desk's.
        from functions.chat import assisting  # Here, so that no shopper's cold start waits for it.

        return assisting.serve(event)
    return api.serve(app, event, context)
