"""Runs a tool as its Lambda would, on orders and scans that a test puts straight into the tables."""

from datetime import datetime
from decimal import Decimal

from functions import clock, tools
from functions.aws.tables import ORDERS, SHIPMENTS
from functions.handlers.tool import serve
from functions.identifiers import ParcelRef
from functions.identity.caller import Caller
from functions.shop import orders, shipments
from functions.shop.records import Claim, Event, Money, Order, Parcel

BOTH = {"customer_id": "C9", "email": "nine@example.com"}


def run(name, caller=BOTH, **arguments):
    """The tool's value, or its error's code."""
    reply = serve(tools.load(name), {"caller": caller, "arguments": arguments})
    return reply["value"] if "value" in reply else reply["error"]["code"]


def put(order_id, at="2026-10-01T12:00+09:00", total="100", currency="JPY", **more):
    moment = datetime.fromisoformat(at)
    fields = {"source": "shop", "customer_id": "C9", "status": "shipped", "placed_at": moment, "updated_at": moment}
    money = Money(amount=Decimal(total), currency=currency) if total else None
    order = Order(order_id=order_id, total=money, **fields | more)
    ORDERS.put(orders.to_item(order))
    return order


def box(number, *scans, order_id="N1", **more):
    """A Yamato parcel of customer C9. A scan is its time in Tokyo and its status, and then perhaps other fields."""
    parcel = Parcel(carrier="yamato", tracking_number=number, **more)
    events = [Event(at=f"{at}+09:00", status=status, **dict(*rest)) for at, status, *rest in scans]
    if events:
        claim = Claim(order_id=order_id, owner="customer#C9", since=events[0].at, events=events)
        SHIPMENTS.put(shipments.claim_item(parcel.ref, claim))
    return parcel


def day_of_last_scan(number):
    """Of a demo parcel, as it is stored. Its dates follow the day of loading, and midnight may have passed since."""
    parcel = ParcelRef(carrier="demo-express", tracking_number=number)
    return clock.day(shipments.owned_by(Caller(customer_id="C001"), parcel).latest.at)


def ids(listed):
    return [order["order_id"] for order in listed["orders"]]
