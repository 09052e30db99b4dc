"""Starting and stopping a wait for a sold-out product, and telling of its return.

Nothing that writes products knows of the waits. The watcher's schedule reads each product that is waited for once, so
an import costs nothing here, whatever its size. One transaction marks a wait as told, adds the notice to the
conversation and puts it in the outbox. It holds only if the wait is as it was read, so of two runs, one tells it.
"""

import hmac
import secrets
from collections.abc import Iterable
from datetime import timedelta

from functions import channel_registry, clock, locales
from functions.aws import log, races, ses, transactions
from functions.aws.transactions import Write
from functions.channel_registry import Channel
from functions.errors import Refused
from functions.identity.caller import Caller, email_key
from functions.locales import say
from functions.notices import addresses, restocks, words
from functions.notices.proposal import Waiting
from functions.notices.restocks import Wait
from functions.outbox import store as outbox
from functions.outbox.store import OutgoingMessage
from functions.settings import settings
from functions.shop import catalog, orders
from functions.shop.catalog import Product
from functions.workflows import chats, notify

ATTEMPTS = 8


def put_switch(caller: Caller, wish: Waiting, conversation_id: str, language: str) -> tuple[str, list[Write]]:
    """What to tell the shopper, and what to write."""
    address = _proved_address(caller, language)
    recipients = _recipients(caller, address)
    theirs = [wait for recipient in recipients for wait in restocks.of_recipient(recipient)]
    if wish.stop:
        return _put_stop([wait for wait in theirs if wish.product in (None, wait.product)], language)

    assert wish.product
    waiting = [wait for wait in theirs if wait.state == "waiting"]
    if sum(wait.product != wish.product for wait in waiting) >= restocks.MOST_EACH:
        raise Refused("too_many_waits", say("restock.too_many", language, most=restocks.MOST_EACH))
    app = _app_that_reaches(caller)
    is_mailed = bool(settings().mail_from and ses.deliverable(address))
    # A notice that can appear only in the conversation has nowhere to go once that has expired.
    kept = restocks.KEPT if app or is_mailed else min(restocks.KEPT, timedelta(days=settings().conversation_days))
    wait = Wait(
        id=f"{recipients[0]}.{restocks.hashed(wish.product)}",
        product=wish.product,
        name=str(wish.name),
        shopper=caller,
        address=address if is_mailed else None,
        conversation_id=conversation_id,
        language=language,
        since=clock.now(),
        until=clock.now() + kept,
        stop_key=secrets.token_urlsafe(15),
    )
    # Asking again takes the place of the earlier wait, even of one from before they linked their account.
    seen = next((each for each in theirs if each.id == wait.id), None)
    earlier = [_put_stopped(each) for each in waiting if each.product == wait.product and each != seen]
    return _where_they_will_hear(wait, app), [restocks.put(seen, wait), *earlier]


def stop_by_link(key: str, language: str) -> str:
    """The notice's own wait is over, so its link stops the others of the same recipient."""
    id, _, stop_key = key.rpartition(".")
    wait = restocks.one(id) if id else None
    if wait is None or not hmac.compare_digest(wait.stop_key.encode(), stop_key.encode()):
        raise Refused("watch_not_found", "This link has ended. Ask the agent to stop the notices.")
    for _ in races.attempts(ATTEMPTS):
        _, writes = _put_stop(restocks.of_recipient(wait.recipient), language)
        if transactions.commit(writes):
            return say("restock.stopped_all", language)
    raise Refused.unavailable()


def due() -> list[tuple[Wait, Product]]:
    """Those whose product is back. Whoever has waited longest comes first."""
    waits = sorted(restocks.all_waiting(), key=lambda wait: wait.since)
    products = catalog.products_with(list({wait.product for wait in waits}))
    back = {product.key: product for product in products if restocks.is_back(product)}
    return [(wait, back[wait.product]) for wait in waits if wait.product in back]


def tell(seen: Wait, product: Product) -> None:
    """If another write comes between, the next run finds out whether it is still due."""
    wait = seen.model_copy(update={"state": "told", "told": seen.told + 1})
    message = OutgoingMessage(
        shopper=wait.shopper,
        asked_at=wait.since,
        language=wait.language,
        text=words.restock(product, wait.language),
        wait_id=wait.id,
        address=wait.address,
    )
    writes = [restocks.put(seen, wait), *notify.put_note(wait, message.text)]
    writes += outbox.put_notice(_channels_for(wait.shopper), restocks.KEY, wait.reference, wait.told, message)
    if transactions.commit(writes):
        log.logger.info("notice", request=wait.reference, kinds=["restock"])


def _proved_address(caller: Caller, language: str) -> str | None:
    """A customer's orders can name any address, so theirs is only the one in their token."""
    if not addresses.are_needed_of(caller):
        order = orders.stored(caller.guest_order)
        return caller.mail_address or caller.email or (order.email if order else None)
    if not settings().mail_from:
        return None
    if address := addresses.proved_by(caller):
        return address
    raise Refused("address_required", say("restock.address_required", language))


def _recipients(caller: Caller, address: str | None) -> list[str]:
    """Every name under which they may have asked. The first is the one for a new wait."""
    own = f"{caller.key} {caller.holder}" if addresses.are_needed_of(caller) else caller.key
    names = [email_key(address), own] if address else [own]
    app = channel_registry.named(caller.channel)
    if app and app.is_an_app and (chat := chats.of_shopper(app, caller, clock.now())):
        names.append(chat.visitor.key)
    return [restocks.hashed(name) for name in dict.fromkeys(names)]


def _channels_for(shopper: Caller) -> list[Channel]:
    """Whoever has linked an app to an order is its owner, which a guest with no code may not be."""
    in_order = channel_registry.for_notice(shopper.channel)
    return [channel for channel in in_order if not (channel.is_an_app and addresses.are_needed_of(shopper))]


def _app_that_reaches(shopper: Caller) -> Channel | None:
    for channel in _channels_for(shopper):
        if not channel.is_an_app:
            break
        if chats.of_shopper(channel, shopper, clock.now()):
            return channel
    return None


def _where_they_will_hear(wait: Wait, app: Channel | None) -> str:
    locale = locales.of(wait.language)
    if app:
        where = locale.say("restock.started.app", name=wait.name, app=app.label)
    elif wait.address:
        where = locale.say("restock.started.mail", name=wait.name, address=wait.address)
    else:
        where = locale.say("restock.started.chat", name=wait.name)
    sentences = [where, locale.say("restock.until", day=locale.day(clock.local(wait.until).date()))]
    if wait.shopper.visitor_id and not (app or wait.address):
        sentences.insert(1, locale.say("restock.while_the_chat_is_kept"))
    return locale.joined(*sentences)


def _put_stop(waits: Iterable[Wait], language: str) -> tuple[str, list[Write]]:
    """One that has been told is stopped too, since its notice may still be in the outbox."""
    newest_first = sorted(waits, key=lambda wait: (wait.state == "waiting", wait.since), reverse=True)
    to_stop = [wait for wait in newest_first if wait.state != "stopped"][: 5 * restocks.MOST_EACH]  # One transaction's.
    names = [wait.name for wait in to_stop if wait.state == "waiting"]
    text = "\n".join([say("restock.stopped", language), *names]) if names else say("restock.none", language)
    return text, list(map(_put_stopped, to_stop))


def _put_stopped(seen: Wait) -> Write:
    return restocks.put(seen, seen.model_copy(update={"state": "stopped"}))
