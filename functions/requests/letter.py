"""A request as plain text for the shop's staff, in an e-mail or a terminal."""

import os
import unicodedata
from datetime import datetime

from functions import clock
from functions.locales import say
from functions.requests.job_words import in_words
from functions.requests.record import STAFF_WROTE, Request
from functions.settings import settings
from functions.shop import request_kinds

DESK_VARIABLE = "IMADOKO_DESK_URL"

# Unicode's categories for control and format characters, and for line and paragraph separators.
_UNPRINTABLE = ("Cc", "Cf", "Zl", "Zp")


def letter(request: Request, address: str | None = None) -> str:
    """Whatever a shopper or a model wrote is quoted line by line, so it cannot pass for a field or an instruction."""
    fields = _fields(request, address)
    field_lines = [f"{_label(name)}: {_printable(value)}" for name, value in fields.items() if value]
    paragraphs = ["\n".join(field_lines)]
    for name, text in _quotes(request):
        paragraphs.append(f"{_label(name)}:{quoted(text)}")

    desk_url = os.environ.get(DESK_VARIABLE)  # Only the Lambdas that send mail have it.
    if desk_url:
        paragraphs.insert(0, f"{_label('desk')}: {desk_url}#/requests/{request.id}")
    elif not request.resolved_at:
        paragraphs.append(f"{_label('resolve')}: imadoko requests resolve {request.id} --stage {settings().stage}")
    return "\n\n".join(paragraphs)


def _fields(request: Request, address: str | None) -> dict[str, str | None]:
    """Each value under the name of its label, in the order of the letter. An empty one is not printed."""
    fields = {
        "id": request.id,
        "kind": request_kinds.label(request.kind, settings().staff_language),
        "at": _local_time(request.requested_at),
        "order": request.order_id,
        "customer": request.shopper.customer_id,
        "email": address or request.shopper.email or request.visitors_address,
        "guest": request.shopper.guest_order,
        "proof": _label("unverified") if request.needs_checking else None,
    }
    job = request.current_job
    if job:
        fields["job"] = in_words(job)[settings().staff_language]
        fields["job_detail"] = job.detail
    if request.photos:
        fields["photos"] = str(request.photos)
    fields["replaces"] = request.replaces
    if request.resolved_at:
        fields[request.state] = _local_time(request.resolved_at)  # The label says how it ended, such as "Declined".
    for action in request.actions[-1:]:
        if action.closes:
            fields["closed_by"] = action.by
    return fields


def _quotes(request: Request) -> list[tuple[str, str]]:
    """Each text with the name of its label: the summary, the conversation, and then what either side added."""
    quotes = [("summary", request.summary_for_staff)]
    if request.reason == STAFF_WROTE or request.is_opened_by_code:  # The shopper has approved nothing.
        quotes = [("shopper", request.summary)] if request.is_opened_by_code and not request.conversation else []
    for exchange in request.conversation:
        quotes += [("shopper", exchange.shopper), ("agent", exchange.agent)]
    added = [(message.at, "message", message.text) for message in request.messages]
    added += [(reply.at, "staff", str(reply.text)) for reply in request.replies]
    for _, name, text in sorted(added):
        quotes.append((name, text))
    return [(name, text) for name, text in quotes if text]


def _local_time(moment: datetime) -> str:
    return f"{clock.local(moment):%Y-%m-%d %H:%M %Z}"


def _label(name: str) -> str:
    return say(f"letter.{name}", settings().staff_language)


def quoted(text: str) -> str:
    return "".join(f"\n> {_printable(line)}" for line in text.splitlines())


def _printable(text: str) -> str:
    return "".join(" " if unicodedata.category(character) in _UNPRINTABLE else character for character in text)
