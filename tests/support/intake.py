"""One order, its parcels and their scans, for tests of the intake."""

import json
from datetime import datetime, timedelta

from agent.tool import ToolError
from functions.aws import clients
from functions.aws.tables import ORDERS, SHIPMENTS, from_wire
from functions.identity.caller import Caller
from functions.shop import shipments
from functions.shop.intake import OrderKey
from functions.shop.records import Event, Order, Parcel

TARO, HANAKO = Caller(email="taro@example.com"), Caller(email="hanako@example.com")
BOX = Parcel(carrier="yamato", tracking_number="999900000013")
OTHER_BOX = Parcel(carrier="yamato", tracking_number="999900000024")
BY_NUMBER, BY_ID = OrderKey(order_id="#1001"), OrderKey(source="shop", source_id="55")


def day(number):
    return datetime.fromisoformat("2026-06-01T09:00+09:00") + timedelta(days=number)


def order(at=0, **fields):
    usual = {"order_id": "1001", "source": "shop", "email": TARO.email, "status": "not_shipped", "placed_at": day(0)}
    return Order(**usual | {"updated_at": day(at)} | fields)


def event(at, status, location=None):
    return Event(at=day(at), status=status, location=location)


def shipment(shipment_id, parcel=BOX):
    return parcel.model_copy(update={"shipment_id": shipment_id})


def status(caller, parcel=BOX):
    try:
        return shipments.owned_by(caller, parcel.ref).latest.status
    except ToolError:
        return None


def stored(table):
    return [from_wire(item) for item in clients.client("dynamodb").scan(TableName=table.name)["Items"]]


def state():
    """Everything but the counts of writes, the second at which an item expires, and who held an order meanwhile."""
    items = {}
    for item in stored(ORDERS) + stored(SHIPMENTS):
        if item["sk"].startswith("former#"):
            continue
        record = json.loads(item.get("record", "{}")) | {"version": 0, "owner_changed_at": None}
        same = {"record": record, "version": 0, "revision": 0, "expires_at": "expires_at" in item}
        items[item["pk"], item["sk"]] = item | same
    return items
