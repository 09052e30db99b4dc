"""Tickets: the requests that hand a conversation over to a person. A conversation has at most one open."""

import hashlib
from collections.abc import Iterable

from functions import locales
from functions.aws.transactions import Write
from functions.conversations import store as conversations
from functions.conversations.entries import Turn
from functions.counters import quotas
from functions.errors import Refused
from functions.identity.caller import Caller
from functions.locales import say
from functions.requests import store
from functions.requests.record import Exchange, Request
from functions.requests.store import Stored
from functions.settings import settings
from functions.tools.create_ticket import create_ticket

# An event and an e-mail hold 256 KB, and may spend six bytes on a character.
CONVERSATION_CHARACTERS = 20_000
CONVERSATION_TURNS = 30
# What a shopper can add to an open ticket. Each message is an event and an e-mail.
MAX_MESSAGES = 50
MAX_MESSAGE_CHARACTERS = 20_000


def slot(caller: Caller, conversation_id: str) -> tuple[str, str]:
    """Under the person even when it is about an order, so that one read finds all of a shopper's tickets."""
    return caller.key, f"{store.OPEN}{create_ticket.name}#{conversation_id}"


def open_among(requests: Iterable[Stored], caller: Caller) -> list[Stored]:
    tickets = []
    for stored in requests:
        request = stored.request
        if request.is_ticket and request.state == "open" and _is_theirs(request, caller):
            tickets.append(stored)
    return tickets


def closed_by_the_staff(requests: Iterable[Stored], caller: Caller, conversation_id: str) -> Stored | None:
    """The conversation's last ticket, if the staff have closed it. `requests` are oldest first."""
    last = None
    for stored in requests:
        request = stored.request
        if request.is_ticket and request.conversation_id == conversation_id and _is_theirs(request, caller):
            last = stored
    return last if last and any(action.closes for action in last.request.actions[-1:]) else None


def _is_theirs(ticket: Request, caller: Caller) -> bool:
    return ticket.shopper.key == caller.key and ticket.opens_to(caller)


def has_room(ticket: Request, text: str) -> bool:
    characters = len(text) + sum(len(message.text) for message in ticket.messages)
    return len(ticket.messages) < MAX_MESSAGES and characters <= MAX_MESSAGE_CHARACTERS


def count(caller: Caller, opened_today: int, language: str) -> Write:
    """The write that goes with a new ticket, if the shopper may open another."""
    if opened_today >= settings().tickets_per_shopper_per_day:
        raise _too_many(caller, language)
    return quotas.count_ticket(caller, opened_today)


def _too_many(caller: Caller, language: str) -> Refused:
    """A network's visitors share one limit, so this one may have sent nothing."""
    wait = quotas.seconds_to_midnight()
    if not quotas.is_shared(caller) or open_among(store.under([caller.key], only_open=True), caller):
        return Refused("too_many_tickets", say("ticket.too_many_tickets", language), retry_after=wait)
    with_an_order = say("ticket.open_an_order" if settings().guests else "ticket.sign_in_first", language)
    message = locales.of(language).joined(say("ticket.network_limit", language), with_an_order)
    return Refused("network_limit", message, retry_after=wait)


def reference(origin: str) -> str:
    """The same origin gives the same reference, so a write that is sent twice makes one request."""
    return f"R{hashlib.sha256(origin.encode()).hexdigest()[:12].upper()}"


def transcript(caller: Caller, conversation_id: str) -> tuple[Exchange, ...]:
    """A copy, since the shop may get to the request after the conversation has expired. The latest turns win."""
    kept: list[Exchange] = []
    room = CONVERSATION_CHARACTERS
    for turn in reversed(conversations.last(caller, conversation_id, CONVERSATION_TURNS)):
        answer = _answer_in(turn)
        room -= len(turn.shopper.text) + len(answer)
        if room < 0:
            break
        kept.insert(0, Exchange(shopper=turn.shopper.text, agent=answer, mail=turn.shopper.mail))
    return tuple(kept)


def _answer_in(turn: Turn) -> str:
    """All that the shopper was shown in reply: the answer, its proposals with their decisions, and later notes."""
    text = turn.answer.text[:4000] if turn.agent or not turn.shopper.mail else ""  # A notice may not have been mailed.
    lines = [text]
    for position, proposed in enumerate(turn.answer.proposals, 1):
        if proposed.summary not in text:
            lines.append(proposed.summary)
        decision = turn.decisions.get(position)
        if decision:
            lines.append(decision.text)
    lines += [note.text for note in turn.notes]
    return "\n".join(filter(None, lines))
