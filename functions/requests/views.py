"""What the model may see of a request."""

from datetime import datetime
from typing import Annotated

from agent.views import Private, Trusted, View
from functions import clock
from functions.requests.record import Request
from functions.requests.states import State
from functions.shop.roles import Role
from functions.shop.view_fields import if_known, unless_empty

MAX_REPLIES = 3


class ReplyView(View):
    at: Annotated[datetime, Role.REPLY]
    text: Trusted  # The staff wrote it, so its links may be repeated.


class RequestView(View):
    reference: str
    kind: str
    order_id: str | None = if_known()
    summary: Annotated[Private, Role.WISH]
    requested_at: Annotated[datetime, Role.ASKED]
    state: State
    reply_promised_by: Annotated[datetime | None, Role.REPLY] = if_known()  # Only while the staff have yet to answer.
    reply_overdue: bool = unless_empty(False)
    staff_replies: list[ReplyView]  # The latest few, oldest first.

    @classmethod
    def of(cls, request: Request) -> "RequestView":
        promised = request.reply_by if request.state == "open" and not request.replies else None
        return cls(
            reference=request.id,
            kind=request.kind,
            order_id=request.order_id,
            summary=request.summary[:300],
            requested_at=_to_the_minute(request.requested_at),
            state=request.state,
            reply_promised_by=promised and _to_the_minute(promised),
            reply_overdue=bool(promised and promised < clock.now()),
            staff_replies=[
                ReplyView(at=_to_the_minute(reply.at), text=str(reply.text)) for reply in request.replies[-MAX_REPLIES:]
            ],
        )


def _to_the_minute(moment: datetime) -> datetime:
    return clock.local(moment).replace(second=0, microsecond=0)
