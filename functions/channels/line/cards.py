"""Orders, parcels, proposals and notices as Flex messages."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal

from functions import locales
from functions.channels.line import messages
from functions.channels.line.messages import MUTED, WARNING, Json, line
from functions.conversations.replies import Approval
from functions.locales import say
from functions.notices import watches
from functions.outbox.store import OutgoingMessage
from functions.requests import promise
from functions.shop import order_buttons, request_kinds
from functions.shop.cards import Card, DeliveryCard, OrderCard
from functions.shop.estimates import Estimate
from functions.shop.request_kinds import Phase
from functions.shop.return_window import ReturnWindow
from functions.workflows import attachment_links

# With these, the largest bubble stays far under LINE's 30 KB.
MOST_ITEMS = 5
MOST_PARCELS = 4

LABEL_CHARACTERS = 20  # LINE would refuse the whole reply for a button with a longer one.


def of_cards(cards: Sequence[Card], language: str, notices_on: Mapping[str, bool]) -> list[Json]:
    """One bubble for each order, with its parcels inside, and one for each parcel whose order is not shown."""
    deliveries = {(card.carrier, card.tracking_number): card for card in cards if isinstance(card, DeliveryCard)}
    unplaced = dict(deliveries)
    bubbles, summaries = [], []
    for order in (card for card in cards if isinstance(card, OrderCard)):
        keys = [(parcel.carrier, parcel.tracking_number) for parcel in order.parcels]
        tracked = [deliveries.get(key) for key in keys]
        for key in keys:
            unplaced.pop(key, None)
        bubbles.append(_order(order, tracked, language, notices_on.get(order.order_id, False)))
        status = say(f"order_status.{order.status}", language)
        heading = f"{say('line.order', language, id=order.order_id)}: {status}"
        summaries.append(" / ".join([heading, *(_summary(each, language) for each in tracked if each)]))
    for delivery in unplaced.values():
        body = _parcel(delivery.tracking_number, delivery.tracking_url, delivery, language)
        bubbles.append(messages.bubble(body))
        summaries.append(f"{delivery.tracking_number}: {_summary(delivery, language)}")
    if not bubbles:
        return []

    fitting = messages.how_many_fit(bubbles)
    if fitting < len(bubbles):
        fitting = min(fitting, messages.MOST_BUBBLES - 1)
        bubbles[fitting:] = [messages.bubble([line(say("line.more_orders", language))])]
    return [messages.flex("\n".join(summaries[:fitting]), bubbles)]


def of_attachments(message: OutgoingMessage) -> list[Json]:
    """The Messaging API sends no PDF, and a picture that it has sent cannot be erased. So each file is a button."""
    if not message.attached_at:
        return []
    language, bubbles = message.language, []
    heading = attachment_links.heading(message.attached_at, language)
    for attachment in message.attachments:
        # LINE's own parameter. The phone's browser can save and print a file.
        url = f"{attachment_links.in_an_app(attachment, language)}&openExternalBrowser=1"
        body = [line(attachment.name, weight="bold"), line(heading, color=MUTED, size="xs")]
        bubbles.append(messages.bubble(body, [messages.opening(say("attachments.open", language), url)]))
    return [messages.flex("\n".join(attachment.name for attachment in message.attachments), bubbles)]


def of_approvals(approvals: Sequence[Approval], language: str) -> list[Json]:
    """The buttons are in a bubble, which stays. A quick reply would be gone at the shopper's next message."""
    bubbles = []
    for approval in approvals:
        body = [line(say("line.confirm", language), weight="bold"), line(approval.summary)]
        if approval.state == "pending":
            choices = [messages.postback(choice, language, approval.id) for choice in ("approve", "reject")]
            bubbles.append(messages.bubble(body, choices, first_is_primary=True))
        else:
            bubbles.append(messages.bubble([*body, line(approval.text or "", color=MUTED)]))
    if not bubbles:
        return []
    alt_text = "\n".join([say("line.confirm", language), *(approval.summary for approval in approvals)])
    return [messages.flex(alt_text, bubbles[: messages.how_many_fit(bubbles)])]


def of_link(url: str, language: str) -> Json:
    offer = say("line.link_offer", language)
    button = messages.opening(say("line.button.link", language), url)
    return messages.flex(offer, [messages.bubble([line(offer)], [button], first_is_primary=True)])


def of_notice(notice: OutgoingMessage) -> list[Json]:
    """The words go as plain text, in which LINE makes the carrier's link tappable. One push holds both."""
    language, order_id = notice.language, str(notice.order_id)
    actions = _request_buttons(order_id, {"missed"}, language) if notice.was_missed else []
    actions.append(messages.postback("unwatch", language, order_id))
    buttons = messages.bubble([line(say("notice.how_to_stop", language), color=MUTED, size="xs")], actions)
    return [messages.text(notice.text), messages.flex(notice.text, [buttons])]


def _order(order: OrderCard, tracked: Sequence[DeliveryCard | None], language: str, is_watched: bool) -> Json:
    body = [
        line(say("line.order", language, id=order.order_id), weight="bold", size="md"),
        line(say(f"order_status.{order.status}", language), weight="bold"),
    ]
    for item in order.items[:MOST_ITEMS]:
        body.append(line(item.name if item.quantity == 1 else f"{item.name} ×{item.quantity}"))
    body += _and_more(len(order.items[MOST_ITEMS:]) + order.more_items, language)
    body += _facts(_of_order(order, language), language)
    for parcel, delivery in zip(order.parcels[:MOST_PARCELS], tracked, strict=False):
        body += [{"type": "separator"}, *_parcel(parcel.tracking_number, parcel.tracking_url, delivery, language)]
        plans = {"label_ships": _day(parcel.label_ships_on, language), "label_due": _day(parcel.label_due_on, language)}
        body += _facts(plans, language)
    body += _and_more(len(order.parcels[MOST_PARCELS:]) + order.more_parcels, language)
    if not any(tracked):
        body.append(_as_of(order.as_of, language))

    phases = order_buttons.phases_of(order, [delivery for delivery in tracked if delivery])
    actions = _request_buttons(order.order_id, phases, language)
    for name, url in {"status_url": order.status_url, "receipt_url": order.receipt_url}.items():
        if url and len(url) <= messages.URI_CHARACTERS:
            actions.append(messages.opening(say(f"line.fact.{name}", language), url))
    if order.is_to_come and watches.is_offered():
        actions.append(messages.postback("unwatch" if is_watched else "watch", language, order.order_id))
    return messages.bubble(body, actions)


def _of_order(order: OrderCard, language: str) -> dict[str, str | None]:
    payment, currency = order.payment, order.total.currency if order.total else ""
    waiting = [request.reference or request.kind for request in order.open_requests[:MOST_ITEMS]]
    estimate = order.estimate or Estimate()
    is_known = payment is not None and payment.status != "unknown"
    return {
        "total": _money(order.total.amount if order.total else None, currency, language),
        "tax": _money(order.tax or None, currency, language),
        "payment": say(f"payment_status.{payment.status}", language) if payment and is_known else None,
        "pay_by": _day(payment.due_on if payment else None, language),
        "refunded": _money(order.refunded_in_all, currency, language),
        "pending_refund": _money(order.pending_refund, currency, language),
        "shipped": _day(order.shipped_on, language),
        "should_ship": _day(estimate.ships_on, language),
        "should_arrive": locales.of(language).days(estimate.arrives_from, estimate.arrives_by),
        "gift_note": order.gift_note,
        "marketplace": order.marketplace and say(f"marketplace.names.{order.marketplace}", language),
        **_of_returns(order, language),
        "return_counted_from": _day(order.return_counted_from, language),
        "waiting": locales.of(language).list_separator.join(waiting),
    }


def _of_returns(window: ReturnWindow, language: str) -> dict[str, str | None]:
    payer = window.return_postage_paid_by
    return {
        "return_by": _day(window.return_by, language),
        "faulty_return_by": _day(window.faulty_return_by, language),
        "return_postage": payer and say(f"return_postage.{payer}", language),
    }


def _parcel(number: str, url: str | None, delivery: DeliveryCard | None, language: str) -> list[Json]:
    if delivery is None:
        body = [line(say("line.untracked", language))]
    else:
        status = say(f"delivery_status.{delivery.status}", language)
        body = [line(status, weight="bold", **({"color": WARNING} if delivery.overdue else {}))]
        facts = {
            "place": delivery.location,
            "overdue" if delivery.overdue else "due": _day(delivery.estimated_delivery, language),
            **_of_returns(delivery, language),
        }
        body += _facts(facts, language)
        body.append(_as_of(delivery.as_of, language))
    if url and len(url) <= messages.URI_CHARACTERS:  # LINE would refuse the whole reply for a longer one.
        return [
            *body,
            line(number, decoration="underline", action=messages.opening(say("line.button.track", language), url)),
        ]
    return [*body, line(number)]


def _summary(delivery: DeliveryCard, language: str) -> str:
    status = say(f"delivery_status.{delivery.status}", language)
    if due := _day(delivery.estimated_delivery, language):
        label = say("line.fact.overdue" if delivery.overdue else "line.fact.due", language)
        return f"{status}, {label} {due}"
    return status


def _facts(facts: Mapping[str, str | None], language: str) -> list[Json]:
    rows = []
    for name, value in facts.items():
        if value:
            cells = [line(say(f"line.fact.{name}", language), color=MUTED, flex=2), line(value, flex=3)]
            rows.append({"type": "box", "layout": "horizontal", "contents": cells})
    return rows


def _as_of(moment: datetime, language: str) -> Json:
    return line(say("line.as_of", language, time=promise.in_words(moment, language)), color=MUTED, size="xs")


def _and_more(count: int, language: str) -> list[Json]:
    return [line(say("line.more", language, count=count), color=MUTED)] if count else []


def _request_buttons(order_id: str, phases: set[Phase], language: str) -> list[Json]:
    actions = []
    for name, button in order_buttons.offered(phases).items():
        if button.in_messaging_apps:
            words = request_kinds.words(name, language)
            question = words["question"].replace("{order}", order_id)
            actions.append(messages.asking(words["button"][:LABEL_CHARACTERS], question))
    return actions


def _day(day: date | None, language: str) -> str | None:
    return locales.of(language).day(day) if day else None


def _money(amount: Decimal | None, currency: str, language: str) -> str | None:
    return None if amount is None else locales.of(language).price(amount, currency)
