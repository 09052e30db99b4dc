"""A request as one line of a list at the desk."""

from datetime import datetime

from pydantic import Field

from agent.views import View
from functions.requests import standing
from functions.requests.job import Job, Reason
from functions.requests.job_words import in_words
from functions.requests.record import Request
from functions.requests.standing import Move
from functions.requests.states import State

PREVIEW_CHARACTERS = 200


class JobView(View):
    is_under_way: bool
    reason: Reason | None = Field(description="Why it was left for the staff.")
    words: dict[str, str] = Field(description="How it stands, for a person, in each language.")
    detail: str | None = Field(description="What Shopify said.")

    @classmethod
    def of(cls, job: Job) -> "JobView":
        return cls(is_under_way=job.is_under_way, reason=job.why_left, words=in_words(job), detail=job.detail)


class Row(View):
    id: str
    kind: str
    order_id: str | None
    state: State
    preview: str = Field(description="The shopper's latest words, or those that made it urgent.")
    shopper: str | None = Field(description="Their address or customer id. Null for a guest.")
    unverified: bool = Field(description="It is from a visitor or a guest who typed no code, or has an unproved mail.")
    requested_at: datetime
    waiting_since: datetime | None = Field(description="Null when the shop had the last word.")
    reply_by: datetime | None = Field(description="What the shopper was promised, until they get a first reply.")
    move: Move | None = Field(description="What is to happen next. Null once nothing is.")
    due: datetime | None = Field(description="By when, as its kind's deadline and the opening hours give it.")
    taken_by: str | None = Field(description="The member of staff who has it.")
    version: int
    is_urgent: bool
    reason: str | None = Field(description="Why a ticket was opened, such as `drafts`, `off` or `staff_wrote`.")
    job: JobView | None = Field(default=None, description="Carrying it out in Shopify.")
    channel: str | None = Field(default=None, description="The channel that it came by, where replies go.")

    @classmethod
    def of(cls, request: Request) -> "Row":
        is_open, stands = request.state == "open", standing.of(request)
        return cls(
            **request.model_dump(include={"id", "kind", "order_id", "state", "requested_at", "reason"}),
            unverified=request.needs_checking,
            is_urgent=request.is_urgent,
            preview=_latest_words(request)[:PREVIEW_CHARACTERS],
            shopper=request.shopper.email or request.shopper.customer_id or request.visitors_address,
            waiting_since=request.waiting_since if is_open else None,
            reply_by=request.reply_by if is_open and not request.replies else None,
            move=stands and stands.move,
            due=stands and stands.due,
            taken_by=standing.assignee(request),
            version=request.version,
            channel=request.shopper.channel,
            job=JobView.of(request.current_job) if request.current_job else None,
        )


def _latest_words(request: Request) -> str:
    urgent = [message.text for message in request.messages if message.urgent]
    if urgent:
        return urgent[-1]
    if request.messages and not request.urgent:
        return request.messages[-1].text
    return str(request.details.get("issue", request.summary_for_staff))
