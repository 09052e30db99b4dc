"""What tests of proposals and requests keep saying."""

from functions.aws.tables import ORDERS
from functions.handlers.approvals import handler
from functions.handlers.orchestrator import handler as orchestrator
from functions.shop import orders
from imadoko.cli import request_desk
from tests.support.gateway import send

CANCEL = "注文A1002をキャンセルしてください"
ADDRESS = "〒150-0001 東京都渋谷区神宮前1-2-3"
MOVE = f"A1002の住所を{ADDRESS}に変更してください"
REDELIVER = "A1005を明日の午前中に再配達してください"


def decide(reply, decision="approve", **options):
    return send(handler, "POST", f"/v1/approvals/{reply['approval']['id']}", {"decision": decision}, **options)


def stored():
    return [entry.request for entry in request_desk.everything()]


def change_order(order_id, **changes):
    order = orders.from_item(ORDERS.get(order_id, orders.ORDER))
    ORDERS.put(orders.to_item(order.model_copy(update=changes)))


def hand_over(message, after=None, **options):
    body = {"message": message} | ({"conversation_id": after["conversation_id"]} if after else {})
    return send(handler, "POST", "/v1/hand-overs", body, **options)


def withdraw(reference, **options):
    return send(handler, "POST", f"/v1/requests/{reference}/withdraw", {}, **options)


def read_back(reply, **options):
    return send(orchestrator, "GET", f"/v1/conversations/{reply['conversation_id']}", **options).json


def states(reply, **options):
    """Of every approval in the conversation."""
    return [approval["state"] for turn in read_back(reply, **options)["turns"] for approval in turn["approvals"]]


def add_order(order_id, **changes):
    """Another order of C001's that is waiting to ship."""
    order = orders.from_item(ORDERS.get("A1002", orders.ORDER))
    ORDERS.put(orders.to_item(order.model_copy(update={"order_id": order_id, **changes})))
