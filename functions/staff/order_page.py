"""One order for the staff: its parcels, its shopper's other orders and requests, and how to reach that shopper."""

from itertools import islice

from pydantic import Field

from agent.deadline import in_background
from agent.views import View
from functions.aws.tables import BY_MAILBOX, BY_PERSON, REQUESTS
from functions.identity.caller import email_key, guest_key
from functions.requests import store
from functions.requests.record import Request
from functions.shop import admin_links, former_owners
from functions.shop.cards import Card
from functions.shop.records import Order
from functions.staff import order_cards, order_search, order_words, unsent_mail
from functions.staff.order_search import OrderRows
from functions.staff.order_words import Reach
from functions.staff.rows import Row
from functions.staff.unsent_mail import UnsentMail

MOST_REQUESTS = 30


class OrderPage(View):
    order_id: str
    customer_id: str | None
    email: str | None
    admin_url: str | None = Field(description="The order in the shop's own system.")
    cards: list[Card]
    other_orders: OrderRows = Field(description="Those with the same customer id or address.")
    requests: list[Row] = Field(description="About this order, or from its shopper. Open ones first, newest first.")
    has_more_requests: bool
    from_former_owners: list[str] = Field(description="Those of `requests` that an earlier owner of the order made.")
    unsent_mail: list[UnsentMail] = Field(description="Notices and codes about it that the staff chose not to send.")
    reach: Reach


def of(order_id: str) -> OrderPage:
    order = order_words.order_named(order_id)
    cards = in_background(order_cards.of, [order], True)
    theirs = order_search.of_people(former_owners.keys_in(order), order_search.MOST + 2)
    others = [each for each in theirs if each.order_id != order.order_id]
    requests = _requests(order, others)
    about_it = [request for request in requests if request.order_id == order.order_id]
    return OrderPage(
        **order.model_dump(include={"order_id", "customer_id", "email"}),
        admin_url=admin_links.to(order),
        cards=cards.result(),
        other_orders=OrderRows.of(others),
        requests=[Row.of(request) for request in requests[:MOST_REQUESTS]],
        has_more_requests=len(requests) > MOST_REQUESTS,
        from_former_owners=[request.id for request in about_it if request.is_from_a_former_owner(order)],
        unsent_mail=unsent_mail.given_up(guest_key(order.order_id)),
        reach=order_words.Recipient.of(order).reach,
    )


def _requests(order: Order, others: list[Order]) -> list[Request]:
    """A partition can hold other people's requests too, so each request is checked."""
    people = former_owners.keys_in(order)
    by_id = {each.order_id: each for each in others}
    partitions = [*people, *map(guest_key, [order.order_id, *by_id])]
    for key in people:
        for index in (BY_PERSON, BY_MAILBOX) if key.startswith(email_key("")) else (BY_PERSON,):
            listed = REQUESTS.query(key, index=index, newest_first=True, page_size=MOST_REQUESTS + 1)
            partitions += [item["pk"] for item in islice(listed, MOST_REQUESTS + 1)]

    def is_theirs(request: Request) -> bool:
        if request.order_id == order.order_id or not people.isdisjoint(request.shopper.keys):
            return True
        if request.visitors_address:
            return request.visitors_address == order.email
        other = by_id.get(request.order_id or "")
        return other is not None and not request.is_from_a_former_owner(other)

    newest_first = [stored.request for stored in reversed(store.under(partitions)) if is_theirs(stored.request)]
    return sorted(newest_first, key=lambda request: request.state != "open")
