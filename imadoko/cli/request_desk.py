"""The shop's side of the requests table."""

from functions import clock
from functions.aws.tables import REQUESTS
from functions.conversations import store as conversations
from functions.identifiers import half_width
from functions.requests import order_warnings, store
from functions.requests.record import Request
from functions.requests.states import State
from functions.shop.records import sortable
from functions.workflows import closing
from imadoko.cli.errors import CommandError

Entry = store.Stored

BY = "imadoko requests"  # CloudTrail can say whose credentials ran it.


def everything() -> list[Entry]:
    """Oldest first. A request that was replaced is left out, since its correction stands for it."""
    return [entry for entry in store.of_the_shop() if entry.request.state != "replaced"]


def still_open() -> list[Entry]:
    return store.of_the_shop(only_open=True)


def named(references: list[str]) -> list[Entry]:
    wanted = dict.fromkeys(half_width(reference).strip().upper() for reference in references)
    return [_named(reference) for reference in wanted]


def _named(reference: str) -> Entry:
    entry = store.by_reference(reference)
    if entry and entry.request.state != "replaced":
        return entry
    # Format 1 kept nothing of a replaced request but its reference, in the one that replaced it.
    others = store.under([entry.pk]) if entry else still_open()
    if newer := next((other.request.id for other in others if other.request.replaces == reference), None):
        raise CommandError(f"The shopper has replaced {reference} with {newer}. See `imadoko requests show {newer}`.")
    raise CommandError(f"There is no request {reference}. `imadoko requests` lists the open ones.")


def resolve(entry: Entry, outcome: State = "resolved", reply: str | None = None, *, with_steps: bool = True) -> Request:
    """Move a request out of its slot, so that the agent stops mentioning it and the shopper can ask again."""
    if entry.request.state == "withdrawn":
        raise CommandError(f"The shopper has withdrawn {entry.request.id}. If it was carried out, tell them.")
    if entry.request.resolved_at:
        if reply or outcome not in ("resolved", entry.request.state):
            raise CommandError(f"{entry.request.id} was closed earlier, as {entry.request.state}. Nothing was changed.")
        return entry.request
    if not (closed := closing.close(entry, outcome, reply, BY, with_steps=with_steps)):
        raise _not_open(entry)
    return closed


def has_conversation(request: Request) -> bool:
    return bool(conversations.last_of(request.shopper.key, request.conversation_id))


def warning_about(request: Request) -> str | None:
    warning = order_warnings.about(request)
    return order_warnings.in_words(warning) if warning else None


def check_before_done(entries: list[Entry]) -> None:
    """All at once, so that a refusal leaves every one of them open."""
    warnings = [f"{entry.request.id}: {words}" for entry in entries if (words := warning_about(entry.request))]
    if warnings:
        raise CommandError(f"{' '.join(warnings)} Nothing was closed. If it was carried out, add --anyway.")


def resend(entry: Entry) -> Request:
    """Any write to an open or a withdrawn request goes through the stream to the shop."""
    now, condition = sortable(clock.now()), "request_id = :id"
    if entry.request.state not in ("open", "withdrawn") or not REQUESTS.update(
        entry.pk, entry.sk, "SET resent_at = :now", condition, now=now, id=entry.request.id
    ):
        raise _not_open(entry)
    return entry.request


def _not_open(entry: Entry) -> CommandError:
    return CommandError(f"{entry.request.id} has been resolved or replaced. `imadoko requests` lists the open ones.")
