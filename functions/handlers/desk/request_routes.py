"""The routes of the desk's inbox: requests and their drafts."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Path, Query
from aws_lambda_powertools.event_handler.router import APIGatewayRouter

from agent.views import View
from functions import clock
from functions.aws import log
from functions.errors import Refused
from functions.handlers import api
from functions.handlers.desk import members, signed_in
from functions.handlers.desk.bodies import (
    CarryOut,
    NewAction,
    NewLogEntry,
    SendDraft,
    TurnNumber,
)
from functions.requests import store
from functions.requests.record import Action, LogEntry, Request
from functions.staff import (
    case,
    drafts,
    inbox,
    polling,
    queue,
)
from functions.workflows import attachments, job_queue, photos, staff_actions, staff_log

Reference = Annotated[str, Path(pattern=r"^[A-Z0-9]{1,20}$")]

router = APIGatewayRouter()  # type: ignore[no-untyped-call]


class Photos(View):
    links: list[str]


class Colleagues(View):
    addresses: list[str]


@router.get("/v1/desk/changes", summary="Find out cheaply which parts of the desk have changed")
def read_changes(conversation: Annotated[str | None, Query(pattern=r"^[0-9a-f]{32}$")] = None) -> polling.Changes:
    return polling.of(conversation)


@router.get("/v1/desk/colleagues", summary="List the staff to whom a request can be given")
def list_colleagues() -> Colleagues:
    return Colleagues(addresses=members.everyone())


@router.get("/v1/desk/requests", summary="List one page of shoppers' requests, or of those that a search finds")
def list_requests(
    view: Annotated[inbox.InboxView, Query()] = "open",
    after: Annotated[str | None, Query(pattern=r"^[-+#:.0-9A-Z]{1,100}$", description="A page's `next`.")] = None,
    search: Annotated[str, Query(max_length=254, description="It looks in every view.")] = "",
) -> inbox.Inbox:
    return inbox.listed(signed_in.claims()["email"], view, after, search)


@router.get("/v1/desk/requests/<id>", summary="Read one request in full")
def read_request(id: Reference) -> case.Case:
    return case.of(store.as_it_is(id).request)


@router.get("/v1/desk/requests/<id>/photos", summary="Get links, good for an hour, to a request's photos")
def list_photos(id: Reference) -> Photos:
    return Photos(links=photos.links(store.as_it_is(id).request))


@router.post("/v1/desk/requests/<id>/actions", summary="Take, answer, hand back, close or reopen a request")
def act(id: Reference, new: NewAction) -> case.Case:
    chosen = new.model_dump(exclude={"despite", "attachments", "with_steps"})
    files = attachments.for_reply(store.as_it_is(id).request, new.attachments) if new.attachments else ()
    action = Action(**chosen, attachments=files, by=signed_in.claims()["email"], at=clock.now())
    request = staff_actions.act(id, new.version, action, new.despite, with_steps=new.with_steps)
    signed_in.record(new.kind, request=id, despite=new.despite)
    return _as_it_was_left(request)


@router.post("/v1/desk/requests/<id>/log", summary="Write an internal note, assign a request, or say whose move it is")
def add_to_log(id: Reference, new: NewLogEntry) -> case.Case:
    if new.assignee and new.assignee not in members.everyone():
        raise Refused("not_on_the_staff", "Nobody on the staff has that address.")
    entry = LogEntry(**new.model_dump(exclude={"version"}), by=signed_in.claims()["email"], at=clock.now())
    request = staff_log.add(id, new.version, entry)
    signed_in.record(new.kind, request=id)
    return _as_it_was_left(request)


@router.post("/v1/desk/requests/<id>/carry-out", summary="Have a request carried out in Shopify")
def carry_out(id: Reference, asked: CarryOut) -> case.Case:
    request = job_queue.queue(id, asked.version, signed_in.claims()["email"])
    signed_in.record("carry_out", request=id)
    return _as_it_was_left(request)


@router.post("/v1/desk/requests/<id>/drafts/<turn>/send", summary="Send the agent's draft, as it is or edited")
def send_draft(id: Reference, turn: TurnNumber, chosen: SendDraft) -> case.Case:
    request = drafts.send(id, drafts.Sending(**dict(chosen), turn=turn, by=signed_in.claims()["email"]))
    signed_in.record("draft_sent", request=id)
    return _as_it_was_left(request)


@router.post("/v1/desk/requests/<id>/drafts/<turn>/discard", summary="Discard the agent's draft")
def discard_draft(id: Reference, turn: TurnNumber, nothing: api.Empty) -> case.Case:
    request = drafts.discard(id, turn, signed_in.claims()["email"])
    signed_in.record("draft_discarded", request=id)
    return _as_it_was_left(request)


def _as_it_was_left(request: Request) -> case.Case:
    """The stream would move it in the queue a second later, and they are about to open the next one."""
    try:
        queue.refresh(store.as_it_is(request.id).pk, request.id)
    except Exception as error:  # What they did has been done, and must not look as if it had failed.
        log.failure(error, request=request.id)
    return case.of(request)
