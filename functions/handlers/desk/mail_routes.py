"""The routes of the mail that has come."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Path, Query
from aws_lambda_powertools.event_handler.router import APIGatewayRouter

from functions.aws import trace_ids
from functions.channels.email import received, whole_mail
from functions.handlers import api
from functions.handlers.desk import signed_in

MailId = Annotated[str, Path(pattern=r"^[0-9a-f]{32}$")]

router = APIGatewayRouter()  # type: ignore[no-untyped-call]


@router.get("/v1/desk/set-aside", summary="List one page of the mail that reached neither the agent nor the inbox")
def list_set_aside(
    after: Annotated[
        str | None, Query(pattern=r"^[0-9][-+#:.0-9a-zA-Z]{1,99}$", description="A page's `next`.")
    ] = None,
) -> received.SetAsidePage:
    return received.set_aside(after)


@router.get("/v1/desk/received-mail/<id>", summary="Read a whole mail as text, with links to its files for an hour")
def read_mail(id: MailId) -> whole_mail.WholeMail:
    return whole_mail.of(id)


@router.post("/v1/desk/received-mail/<id>/take-up", summary="Move a mail that was set aside to the inbox")
def take_up(id: MailId, nothing: api.Empty) -> whole_mail.TakenUp:
    taken_up = whole_mail.take_up(id, trace_ids.new())
    signed_in.record("mail_taken_up", request=taken_up.request_id)
    return taken_up
