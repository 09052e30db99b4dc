"""Starting and stopping an order's notices: by a proposal, by a button that needs no model, or by a link in a mail."""

import hmac
import secrets
from contextlib import suppress

from pydantic import Field

from agent.tool import ToolError
from agent.views import View
from functions import channel_registry, clock, locales
from functions.aws import races, ses, transactions
from functions.aws.transactions import Write
from functions.conversations import store as conversations
from functions.conversations import updates
from functions.conversations.entries import AgentEntry, ShopperEntry, Turn
from functions.counters import quotas
from functions.errors import Refused
from functions.identity.arrival import Arrival
from functions.identity.caller import Caller
from functions.locales import Language, say
from functions.notices import news, watches
from functions.notices.proposal import with_its_limit
from functions.notices.watches import Watch
from functions.shop import orders
from functions.shop.records import Order
from functions.workflows import chats, notify, proof, turn_writes

ATTEMPTS = 8


class Switched(View):
    order_id: str | None = Field(description="Null after the link in a restock notice.")
    on: bool
    text: str
    conversation_id: str | None = Field(default=None, description="Where the notices will appear.")


def put_start(caller: Caller, order_id: str, conversation_id: str, language: str) -> tuple[str, list[Write]]:
    """What to tell the shopper, and what to write. Asking twice only moves the notices to this conversation."""
    order = _own_order(caller, order_id)
    seen = watches.of(order_id)
    as_it_stands = news.of(caller, order, known=())
    if as_it_stands.is_over:
        raise Refused("nothing_to_watch", say("notice.is_over", language, order=order_id))
    if as_it_stands.is_silent:
        raise Refused("nothing_to_watch", say("notice.is_silent", language, order=order_id))

    where = {"shopper": caller, "conversation_id": conversation_id, "language": language}
    if seen is None or seen.state != "on" or not seen.is_of_the_owner(order):
        watch = Watch(
            **where,
            order_id=order_id,
            since=clock.now(),
            stop_key=secrets.token_urlsafe(16),
            known=tuple(each.key for each in as_it_stands.news),
            look_at=clock.now(),  # For news that comes between the read above and the write.
        )
    elif seen.shopper.is_verified and not caller.is_verified:
        # Whoever knows only the order's number and address may not take the notices away from its owner.
        return say("notice.is_on", language, order=order_id), []
    else:
        watch = seen.model_copy(update=where)
    if caller.writes_by_mail:  # They have no chat, and each notice has the link that stops them.
        promise = with_its_limit(say("notice.started.only_mail", language, order=order_id), language)
        return promise, [watches.put(seen, watch)]
    promise = with_its_limit(_where_they_will_hear(watch, order), language)
    return locales.of(language).joined(promise, say("notice.how_to_stop", language)), [watches.put(seen, watch)]


def put_stop(caller: Caller, order_id: str, language: str) -> tuple[str, list[Write]]:
    seen = _watch_to_stop(caller, order_id, language)
    return say("notice.stopped", language, order=order_id), [_put_stopped(seen)] if seen else []


def start(arrival: Arrival, order_id: str, conversation_id: str | None, language: Language) -> Switched:
    """The press of the button is saved as a turn, so that the notices have a conversation to appear in."""
    caller = arrival.caller
    tally = quotas.count_question(caller)
    for _ in races.attempts(ATTEMPTS):
        earlier = _last_turn(caller, conversation_id)
        joins = earlier.conversation_id if earlier else conversations.new_id()
        text, effects = put_start(caller, order_id, joins, language)
        turn = Turn(
            conversation_id=joins,
            number=earlier.number + 1 if earlier else 1,
            trace_id=arrival.trace_id,
            language=language,
            shopper=ShopperEntry(text=say("notice.wish", language, order=order_id), at=clock.now()),
            agent=AgentEntry(text=text, at=clock.now(), outcome="answered", written_by="template"),
            refs=earlier.refs if earlier else [],
        )
        not_erased = [tally.not_erased(), *([updates.still_there(earlier)] if earlier else [])]
        if turn_writes.save(caller, turn, not_erased, effects):
            return Switched(order_id=order_id, on=True, text=text, conversation_id=joins)
    raise Refused.unavailable()


def stop(caller: Caller, order_id: str, language: str) -> Switched:
    _watch_to_stop(caller, order_id, language)
    return _stop(order_id, language)


def stop_by_link(order_id: str, key: str, language: str) -> Switched:
    """The link of an earlier watch stops nothing, and must not say that it has."""
    watch = watches.of(order_id)
    if watch is None or not hmac.compare_digest(watch.stop_key.encode(), key.encode()):
        raise Refused("watch_not_found", "These notices have ended, or a later mail has the link that stops them.")
    return _stop(order_id, language)


def _stop(order_id: str, language: str) -> Switched:
    text = say("notice.stopped", language, order=order_id)
    for _ in races.attempts(ATTEMPTS):
        seen = watches.of(order_id)
        if seen is None or seen.state == "stopped":
            return Switched(order_id=order_id, on=False, text=text)
        if transactions.commit([_put_stopped(seen), *notify.put_note(seen, text)]):
            return Switched(order_id=order_id, on=False, text=text)
    raise Refused.unavailable()


def _watch_to_stop(caller: Caller, order_id: str, language: str) -> Watch | None:
    """Whoever knows only the order's number and address may not silence the notices that its owner asked for."""
    order = _own_order(caller, order_id)
    seen = watches.of(order_id)
    is_the_owners = seen and seen.state == "on" and seen.shopper.is_verified and seen.is_of_the_owner(order)
    if is_the_owners and not caller.is_verified:
        proof.refuse(caller, language)
    return seen


def _put_stopped(seen: Watch) -> Write:
    return watches.put(seen, seen.model_copy(update={"state": "stopped"}))


def _own_order(caller: Caller, order_id: str) -> Order:
    try:
        return orders.owned_by(caller, order_id)
    except ToolError:
        raise Refused("order_not_found", "You have no order with that number.") from None


def _last_turn(caller: Caller, conversation_id: str | None) -> Turn | None:
    """None for a conversation that has expired, too. The button must work then, so it starts another."""
    if conversation_id:
        with suppress(Refused):
            return conversations.recent(caller, conversation_id, 1)[-1]
    return None


def _where_they_will_hear(watch: Watch, order: Order) -> str:
    language, order_id = watch.language, order.order_id
    for channel in channel_registry.for_notice(watch.shopper.channel):
        if channel.is_an_app:
            if chats.of_shopper(channel, watch.shopper, watch.since):
                return say("notice.started.app", language, order=order_id, app=channel.label)
        elif ses.deliverable(watch.shopper.email or order.email):
            return say("notice.started.mail", language, order=order_id)
    return say("notice.started.chat", language, order=order_id)
