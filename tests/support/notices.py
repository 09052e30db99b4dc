"""An order of C001's whose parcel a test moves along, with the watcher following."""

from datetime import timedelta

from functions import clock
from functions.handlers import watcher
from functions.handlers.approvals import handler as approvals
from functions.shop import intake
from functions.shop.records import Event, Order, Parcel
from tests.support.desk import watched
from tests.support.gateway import lambda_context, send

BOX = Parcel(carrier="yamato", tracking_number="999900000013")
OTHER_BOX = Parcel(carrier="yamato", tracking_number="999900000024")


def save(status, *parcels, **facts):
    usual = {"order_id": "N1", "source": "shop", "customer_id": "C001", "email": "c001@example.com"}
    times = {"placed_at": clock.now().replace(microsecond=0) - timedelta(days=30), "updated_at": clock.now()}
    watched(lambda: intake.save_order(Order(**usual | times | facts, status=status, parcels=parcels)))


def scan(status, parcel=BOX, hours_ago=0, **facts):
    event = Event(at=clock.now() - timedelta(hours=hours_ago), status=status, **facts)
    watched(lambda: intake.save_events(parcel.ref, [event]))


def on_schedule():
    return watcher.handler({"source": "aws.events"}, lambda_context())


def switch(on=True, order_id="N1", conversation_id=None, **options):
    body = {"order_id": order_id, "on": on, "language": "en", "conversation_id": conversation_id}
    return send(approvals, "POST", "/v1/notices", body, **options)
