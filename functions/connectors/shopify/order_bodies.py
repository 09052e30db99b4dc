"""An order from the Admin API, in the shape of its webhook, so that one set of rules reads both."""

from functions.connectors.feeds.leniency import Entries, Lenient, parse, was_skipped, with_notes
from functions.connectors.feeds.steps import IntakeStep
from functions.connectors.shopify import order_steps
from functions.connectors.shopify.admin import STATUS_PAGE, Admin, Json, number_in
from functions.connectors.shopify.paging import nested, whole
from functions.connectors.shopify.webhook_bodies import OrderBody, ScanBody

_MONEY = "{ presentment_money: presentmentMoney { amount currency_code: currencyCode } }"
_LINE = f"""id name sku quantity current_quantity: currentQuantity price_set: originalUnitPriceSet {_MONEY}
    properties: customAttributes {{ name: key value }}"""
_SENT_LINE = "quantity lineItem { id name }"
_SCAN = "status message city province happened_at: happenedAt estimated_delivery_at: estimatedDeliveryAt"

# The aliases are the webhook's names. The plain lists take no `first`, which would cut them without saying so.
FIELDS = f"""
    id name test email displayFinancialStatus displayFulfillmentStatus {STATUS_PAGE}
    created_at: createdAt updated_at: updatedAt cancelled_at: cancelledAt
    currency: currencyCode payment_gateway_names: paymentGatewayNames
    customer {{ id: legacyResourceId }}
    total_price_set: totalPriceSet {_MONEY}
    current_total_price_set: currentTotalPriceSet {_MONEY}
    total_shipping_price_set: totalShippingPriceSet {_MONEY}
    total_discounts_set: totalDiscountsSet {_MONEY}
    total_tax_set: totalTaxSet {_MONEY}
    current_total_tax_set: currentTotalTaxSet {_MONEY}
    shippingAddress {{ province city }}
    note_attributes: customAttributes {{ name: key value }}
    transactions {{ kind status processedAt amountSet {_MONEY} }}
    {nested("lineItems", _LINE, 8)}
    fulfillments {{
        id status displayStatus createdAt updatedAt
        trackingInfo {{ company number url }}
        {nested("fulfillmentLineItems", _SENT_LINE, 8)}
        {nested("events", _SCAN, 10)}
    }}
"""

_NOT_READ = ("payment_due_on",)  # Payment terms would need a scope of their own. Webhooks bring them.
# `displayStatus` is the webhook's `shipment_status`, except for these, which say nothing of where the parcel is.
_NO_SHIPMENT_STATUS = {None, "FULFILLED", "MARKED_AS_FULFILLED", "SUBMITTED", "CANCELED"}


class _History(Lenient):
    scans: Entries[ScanBody]


def steps_for(admin: Admin, node: Json) -> list[IntakeStep]:
    """It raises ValidationError for an order that cannot be read at all."""
    order, notes = parse(OrderBody, _order(admin, node))
    unreadable = ["email"] if was_skipped("email", notes) else []  # Read as empty, it would remove the owner.
    steps = with_notes(order_steps.of_order(order, (*_NOT_READ, *unreadable)), notes)
    for fulfilment in node["fulfillments"]:
        ids = {"order_id": order.id, "fulfillment_id": number_in(fulfilment["id"])}
        events = whole(admin, "Fulfillment", fulfilment, "events", _SCAN)
        scans = [each | ids | {"status": each["status"].lower()} for each in events]
        history, notes = parse(_History, {"scans": scans})
        scan_steps = [order_steps.of_scans(history.scans)] if history.scans else []
        steps += with_notes(scan_steps, notes)
    return steps


def _order(admin: Admin, node: Json) -> Json:
    number = number_in(node["id"])
    refunds = [_transaction(each) for each in node["transactions"] if each["kind"] == "REFUND"]
    payments = [_transaction(each) for each in node["transactions"] if each["kind"] in ("SALE", "CAPTURE")]
    lines = whole(admin, "Order", node, "lineItems", _LINE)
    body = node | {
        "id": number,
        "financial_status": (node["displayFinancialStatus"] or "").lower(),
        "fulfillment_status": _fulfilment_status(node, lines),
        "shipping_address": node["shippingAddress"],
        "payments": payments,
        "refunds": [{"transactions": refunds}],
        "line_items": [line | {"id": number_in(line["id"])} for line in lines],
        "fulfillments": [_fulfilment(admin, number, each) for each in node["fulfillments"]],
    }
    if "email" in admin.withheld:
        del body["email"]  # An empty one would clear the address that an import gave.
    return body


def _fulfilment_status(node: Json, lines: list[Json]) -> str | None:
    """ON_HOLD and its like describe the rest of an order, and hide that a part has gone."""
    if node["displayFulfillmentStatus"] == "FULFILLED":
        return "fulfilled"
    # An order whose items were all taken off needs no fulfilment either, and it has not shipped.
    if node["displayFulfillmentStatus"] == "FULFILLMENT_NOT_REQUIRED" and any(
        line["current_quantity"] for line in lines
    ):
        return "fulfilled"
    has_a_parcel = any(each["status"] == "SUCCESS" for each in node["fulfillments"])
    if has_a_parcel or node["displayFulfillmentStatus"] == "PARTIALLY_FULFILLED":
        return "partial"
    return None


def _transaction(node: Json) -> Json:
    money = node["amountSet"]["presentment_money"]
    return {
        "kind": node["kind"].lower(),
        "status": node["status"].lower(),
        "amount": money["amount"],
        "currency": money["currency_code"],
        "processed_at": node["processedAt"],
    }


def _fulfilment(admin: Admin, order_number: str, node: Json) -> Json:
    tracking = [each for each in node["trackingInfo"] if each["number"]]
    lines = whole(admin, "Fulfillment", node, "fulfillmentLineItems", _SENT_LINE)
    return {
        "id": number_in(node["id"]),
        "order_id": order_number,
        "status": node["status"].lower(),
        "shipment_status": None if node["displayStatus"] in _NO_SHIPMENT_STATUS else node["displayStatus"].lower(),
        "created_at": node["createdAt"],
        "updated_at": node["updatedAt"],
        "tracking_company": tracking[0]["company"] if tracking else None,
        "tracking_numbers": [each["number"] for each in tracking],
        "tracking_urls": [each["url"] for each in tracking],
        "line_items": [_sent_line(line) for line in lines],
    }


def _sent_line(node: Json) -> Json:
    line_item = node["lineItem"]
    return {"id": number_in(line_item["id"]), "name": line_item["name"], "quantity": node["quantity"]}
