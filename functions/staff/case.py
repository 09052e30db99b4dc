"""One request with all that a person needs to deal with it: what was said and looked up, the order, and the shopper."""

from datetime import datetime
from itertools import islice
from typing import Literal

from pydantic import Field

from agent.tool import ToolError
from agent.views import View
from functions import channel_registry
from functions.aws import ses
from functions.conversations import mailed_replies
from functions.conversations import store as conversations
from functions.conversations.entries import Turn
from functions.conversations.mailed_replies import MailedReply
from functions.conversations.replies import ReplyStep
from functions.identity.arrival import MailOrigin
from functions.locales.recognition import shown_by
from functions.requests import contact, order_warnings
from functions.requests.order_warnings import OrderWarning
from functions.requests.record import Action, Attachment, LogEntry, Request
from functions.shop import admin_links, by_address, orders
from functions.shop.cards import Card
from functions.shop.records import Order
from functions.staff import drafts, order_cards, unsent_mail
from functions.staff.drafts import WaitingDraft
from functions.staff.rows import Row
from functions.staff.unsent_mail import UnsentMail
from functions.workflows import job_queue, photos, reply_words

TURNS = 80  # The 50 messages that a request can take, and what led to it.
TURNS_WITH_RESULTS = 20  # A turn's results can be 96 kB, and a Lambda's reply holds 6 MB.


class CaseEntry(View):
    author: Literal["shopper", "agent", "staff", "notice"]
    text: str
    at: datetime
    steps: list[ReplyStep] = Field(default_factory=list, description="What the agent looked up for this answer.")
    proposals: list[str] = Field(default_factory=list)
    by: str | None = None
    is_read: bool | None = None
    attachments: list[Attachment] = Field(default_factory=list)
    original: str | None = Field(default=None, description="What the staff wrote, if `text` is its translation.")
    mail: MailOrigin | None = None


class Contact(View):
    customer_id: str | None
    is_guest: bool
    is_visitor: bool
    email: str | None
    can_be_mailed: bool = Field(description="A reply that they do not read in the chat goes to `email`.")
    is_relay: bool = Field(description="`email` is a marketplace's relay address, which is never mailed from here.")
    is_in_chat: bool = Field(description="Their conversation is still there.")
    is_shut_out: bool = Field(description="A guest who cannot open this request, and can be mailed no code or link.")


class Case(Row):
    summary: str
    translations: dict[str, str] = Field(description="`summary` in each other language of the desk.")
    language: str
    languages: list[str] = Field(
        description="Those of the shopper's messages, latest first, and then `language`. Code cannot name an `und`."
    )
    replaces: str | None
    photos: int
    is_with_staff: bool
    is_unread: bool = Field(description="The shopper has yet to see the shop's latest answer.")
    has_another_owner: bool = Field(description="The order has passed to someone else. Do not act on it.")
    warning: OrderWarning | None = Field(description="What has become of the order. `done` then needs `despite`.")
    can_be_carried_out: bool
    return_steps: str | None = Field(description="What `done` adds to the reply, unless `with_steps` is false.")
    conversation: list[CaseEntry]
    actions: list[Action]
    staff_log: list[LogEntry] = Field(description="Notes and assignments, which only the staff see.")
    cards: list[Card] = Field(description="The order as it is now or, with none named, the shopper's latest ones.")
    unproved_cards: list[Card] = Field(
        description="The latest orders of the address that a visitor gave. They have not proved that it is theirs."
    )
    admin_url: str | None = Field(description="Its order in the shop's own system.")
    drafts: list[WaitingDraft] = Field(description="The agent's answers that wait to be sent, oldest first.")
    conversation_id: str
    contact: Contact
    unsent_mail: list[UnsentMail]
    mailed_replies: list[MailedReply] = Field(description="Replies to its mail that have a conversation of their own.")


def of(request: Request) -> Case:
    turns = conversations.last_of(request.shopper.key, request.conversation_id, TURNS)
    order = orders.stored(request.order_id)
    if order:
        shown_orders = [order]
    elif request.order_id:
        shown_orders = []  # The order that it names is no longer stored.
    else:
        shown_orders = _orders_talked_of(request, turns)
    conversation = _conversation(request, turns)
    shown = [shown_by(entry.text) for entry in reversed(conversation) if entry.author == "shopper"]
    return Case(
        **dict(Row.of(request)),
        **request.model_dump(include={"summary", "language", "replaces", "conversation_id"}),
        translations=request.translations,
        photos=photos.count(request),
        is_with_staff=request.is_with_staff,
        is_unread=request.is_unread,
        has_another_owner=bool(order and request.is_from_a_former_owner(order)),
        warning=order_warnings.about(request),
        can_be_carried_out=job_queue.can_be_queued(request),
        return_steps=reply_words.steps_for(request),
        conversation=conversation,
        languages=list(dict.fromkeys(filter(None, [*shown, request.language]))),
        actions=list(request.actions),
        staff_log=list(request.staff_log),
        cards=order_cards.of(shown_orders, with_personal=True),
        unproved_cards=order_cards.of(_orders_of_the_address_left(request)),
        admin_url=admin_links.to(order) if order else None,
        drafts=drafts.waiting(request, turns),
        contact=contact_of(request, is_in_chat=bool(turns)),
        unsent_mail=unsent_mail.of_request(request.id),
        mailed_replies=mailed_replies.to(request.conversation_id),
    )


def contact_of(request: Request, is_in_chat: bool) -> Contact:
    address = contact.address(request)
    can_be_mailed = bool(channel_registry.for_answer(asked_in=None) and ses.deliverable(address))
    return Contact(
        customer_id=request.shopper.customer_id,
        is_guest=bool(request.shopper.guest_order),
        is_visitor=bool(request.shopper.visitor_id),
        email=address,
        can_be_mailed=can_be_mailed,
        is_relay=bool(ses.relay_of(address)),
        is_in_chat=is_in_chat,
        is_shut_out=_opens_only_by_mail(request) and not can_be_mailed,
    )


def _opens_only_by_mail(request: Request) -> bool:
    """An earlier release did not record which browser a guest wrote in."""
    shopper = request.shopper
    return bool(shopper.guest_order and not shopper.channel and (request.needs_the_code or not shopper.holder))


def _conversation(request: Request, turns: list[Turn]) -> list[CaseEntry]:
    with_results = [turn.number for turn in turns if turn.answer.steps][-TURNS_WITH_RESULTS:]
    messages = []
    for turn in turns:
        messages += _messages_in(turn, request, with_results=turn.number in with_results)
    first_turn_at = turns[0].shopper.at if turns else None
    messages += _copied_messages(request, first_turn_at)
    messages += _staff_replies(request, turns)
    return sorted(messages, key=lambda message: message.at)


def _messages_in(turn: Turn, request: Request, with_results: bool) -> list[CaseEntry]:
    messages = [] if turn.is_the_shops else [CaseEntry(author="shopper", **dict(turn.shopper))]
    agent = turn.agent
    if agent:
        steps = agent.steps
        if not with_results:
            steps = [step.model_copy(update={"result": {}}) for step in steps]
        proposals = [proposed.summary for proposed in agent.proposals]
        messages.append(CaseEntry(author="agent", text=agent.text, at=agent.at, steps=steps, proposals=proposals))
    for note in turn.notes:
        # This request's own news comes from its actions, which say who did it.
        if note.request_id != request.id:
            messages.append(CaseEntry(author=note.author, text=note.text, at=note.at))
    return messages


def _copied_messages(request: Request, first_turn_at: datetime | None) -> list[CaseEntry]:
    """The request's own copy of what came before the first turn, as when the conversation expired or was deleted."""
    messages = []
    if first_turn_at is None or request.requested_at < first_turn_at:
        for exchange in request.conversation:
            if exchange.shopper:  # There is none where the shop began the conversation.
                said = CaseEntry(author="shopper", text=exchange.shopper, at=request.requested_at, mail=exchange.mail)
                messages.append(said)
            if exchange.agent:
                messages.append(CaseEntry(author="agent", text=exchange.agent, at=request.requested_at))
    for message in request.messages:
        if first_turn_at is None or message.at < first_turn_at:
            messages.append(CaseEntry(author="shopper", text=message.text, at=message.at, mail=message.mail))
    return messages


def _staff_replies(request: Request, turns: list[Turn]) -> list[CaseEntry]:
    sent_with_drafts = {turn.shopper.at: [each.summary for each in turn.answer.proposals] for turn in turns}
    replies = []
    for position, action in enumerate(request.actions):
        if action.text:
            # Neither a messaging app nor a mailbox tells us whether a message has been read.
            is_read = None if request.shopper.can_be_pushed_to else position < request.actions_read
            proposals = sent_with_drafts.get(action.answers, []) if action.answers else []
            said = action.model_dump(include={"text", "at", "by", "attachments", "original"})
            replies.append(CaseEntry(author="staff", **said, proposals=proposals, is_read=is_read))
    return replies


def _orders_of_the_address_left(request: Request) -> list[Order]:
    address = request.visitors_address
    return list(islice(by_address.newest_first(address), contact.LATEST_ORDERS)) if address else []


def _orders_talked_of(request: Request, turns: list[Turn]) -> list[Order]:
    order_ids = []  # Those of the latest turn come first.
    for turn in reversed(turns):
        for card in turn.answer.cards:
            if card.kind == "order" and card.order_id not in order_ids:
                order_ids.append(card.order_id)
    found = []
    for order_id in order_ids[: contact.LATEST_ORDERS]:
        try:
            found.append(orders.owned_by(request.shopper, order_id))
        except ToolError:  # It is not theirs any more.
            continue
    if not found and request.shopper.mail_address and request.shopper.is_customer:
        return list(islice(by_address.newest_first(request.shopper.mail_address), contact.LATEST_ORDERS))
    return found or contact.latest_orders(request)
