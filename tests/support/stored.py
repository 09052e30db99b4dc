"""An order and its parcels, as a shopper who may read them is told."""

from contextlib import contextmanager

from agent.tool import ToolError
from functions.aws import clients
from functions.aws.tables import ORDERS
from functions.identity.caller import Caller
from functions.shop import orders, shipments
from tests.support.sdk import hooked


def order(order_id):
    return orders.from_item(ORDERS.get(order_id, orders.ORDER))


def numbers(order_id):
    return [(parcel.carrier, parcel.tracking_number) for parcel in order(order_id).parcels]


def shipment(order_id, index=0):
    try:
        return shipments.owned_by(Caller(guest_order=order_id), order(order_id).parcels[index].ref)
    except ToolError:
        return None


@contextmanager
def just_before(operation, action):
    """Run `action` once, when this process is about to send its next such DynamoDB call."""
    ran = []

    def hook(**_):
        if not ran:
            ran.append(True)
            action()

    with hooked(clients.client("dynamodb"), f"before-call.dynamodb.{operation}", hook):
        yield
    assert ran
