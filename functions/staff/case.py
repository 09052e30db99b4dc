"""One request with all that a person needs to deal with it: what was said and looked up, the order, and the shopper."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from agent.tool import ToolError
from agent.views import View
from functions.conversations import store as conversations
from functions.conversations.entries import Turn
from functions.conversations.replies import ReplyStep
from functions.identity.caller import Caller
from functions.mail import outbox
from functions.platform import mail
from functions.requests import carrying_out, contact
from functions.requests.record import Action, Request
from functions.settings import settings
from functions.shop import deliveries, orders
from functions.shop.cards import Card, cards_from
from functions.shop.records import Order
from functions.shop.views import OrderView
from functions.staff.inbox import Row, UnsentMail

TURNS = 80  # The 50 messages that a request can take, and what led to it.
TURNS_WITH_RESULTS = 20  # A turn's results can be 96 kB, and a Lambda's reply holds 6 MB.
MOST_PARCELS = 10


class Said(View):
    author: Literal["shopper", "agent", "staff", "notice"]
    text: str
    at: datetime
    steps: list[ReplyStep] = Field(default_factory=list, description="What the agent looked up for this answer.")
    proposals: list[str] = Field(default_factory=list)
    by: str | None = None
    is_read: bool | None = None


class Contact(View):
    customer_id: str | None
    is_guest: bool
    is_visitor: bool
    email: str | None
    can_be_mailed: bool = Field(description="A reply that they do not read in the chat goes to `email`.")
    is_in_chat: bool = Field(description="Their conversation is still there.")


class Case(Row):
    summary: str
    language: str
    replaces: str | None
    photos: int
    is_with_staff: bool
    is_unread: bool = Field(description="The shopper has yet to see the shop's latest answer.")
    has_another_owner: bool = Field(description="The order has passed to someone else. Do not act on it.")
    can_be_carried_out: bool
    conversation: list[Said]
    actions: list[Action]
    cards: list[Card] = Field(description="The order as it is now or, with none named, the shopper's latest ones.")
    contact: Contact
    unsent_mail: list[UnsentMail]


def of(request: Request) -> Case:
    turns = conversations.last(request.shopper, request.conversation_id, TURNS)
    order, address = contact.order_of(request), contact.address(request)
    shown = list(filter(None, [order])) if request.order_id else _orders_talked_of(request, turns)
    return Case(
        **dict(Row.of(request)),
        **request.model_dump(include={"summary", "language", "replaces"}),
        photos=request.photos,
        is_with_staff=request.is_with_staff,
        is_unread=request.is_unread,
        has_another_owner=bool(order and request.is_from_a_former_owner(order)),
        can_be_carried_out=carrying_out.can_be_queued(request),
        conversation=_conversation(request, turns),
        actions=list(request.actions),
        cards=[card for each in shown for card in _cards(each)],
        contact=Contact(
            customer_id=request.shopper.customer_id,
            is_guest=bool(request.shopper.guest_order),
            is_visitor=bool(request.shopper.visitor_id),
            email=address,
            can_be_mailed=bool(settings().mail_from and mail.deliverable(address)),
            is_in_chat=bool(turns),
        ),
        unsent_mail=[UnsentMail.of(each) for each in outbox.waiting(request.id)],
    )


def _conversation(request: Request, turns: list[Turn]) -> list[Said]:
    """The request holds its own copy of what matters, for when the conversation has expired or been deleted."""
    with_results = [turn.number for turn in turns if turn.answer.steps][-TURNS_WITH_RESULTS:]
    said = [each for turn in turns for each in _said_in(turn, request, turn.number in with_results)]
    began = turns[0].shopper.at if turns else None
    if began is None or began > request.requested_at:
        for exchange in request.conversation:
            said.append(Said(author="shopper", text=exchange.shopper, at=request.requested_at))
            said.append(Said(author="agent", text=exchange.agent, at=request.requested_at))
    older = [message for message in request.messages if began is None or message.at < began]
    said += [Said(author="shopper", text=message.text, at=message.at) for message in older]
    for position, action in enumerate(request.actions):
        if action.text:
            # A messaging app does not tell us whether a message has been read.
            is_read = None if request.shopper.channel else position < request.actions_read
            said.append(Said(author="staff", text=action.text, at=action.at, by=action.by, is_read=is_read))
    return sorted(said, key=lambda each: each.at)


def _said_in(turn: Turn, request: Request, with_results: bool) -> list[Said]:
    said = [Said(author="shopper", text=turn.shopper.text, at=turn.shopper.at)]
    if agent := turn.agent:
        steps = agent.steps if with_results else [step.model_copy(update={"result": {}}) for step in agent.steps]
        proposals = [proposed.summary for proposed in agent.proposals]
        said.append(Said(author="agent", text=agent.text, at=agent.at, steps=steps, proposals=proposals))
    # This request's own news comes from its actions, which say who did it.
    others = [note for note in turn.notes if note.request_id != request.id]
    return said + [Said(author=note.author, text=note.text, at=note.at) for note in others]


def _orders_talked_of(request: Request, turns: list[Turn]) -> list[Order]:
    shown = [card.order_id for turn in reversed(turns) for card in turn.answer.cards if card.kind == "order"]
    found = []
    for order_id in list(dict.fromkeys(shown))[: contact.LATEST_ORDERS]:
        try:
            found.append(orders.owned_by(request.shopper, order_id))
        except ToolError:  # It is not theirs any more.
            continue
    return found or contact.latest_orders(request)


def _cards(order: Order) -> list[Card]:
    """As the order's own guest would see it, so that the staff and the shopper have the same facts."""
    first_parcels = order.model_copy(update={"parcels": order.parcels[:MOST_PARCELS]})
    return cards_from([OrderView.of(order), deliveries.of_order(Caller(guest_order=order.order_id), first_parcels)])
