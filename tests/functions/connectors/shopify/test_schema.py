"""What the code assumes of Shopify's protected fields and enums, against all that the schema has of them."""

import json
import pkgutil
import re
from importlib import import_module

import graphql
import pytest
from werkzeug.wrappers import Response

import functions.connectors.shopify
from functions.connectors.feeds.steps import save_all
from functions.connectors.shopify import admin, credentials, order_steps, order_totals, products
from functions.connectors.shopify.changes import returns
from functions.connectors.shopify.changes.live_order import ShopifyOrder
from functions.connectors.shopify.webhook_bodies import OrderBody
from functions.identity.caller import Caller
from functions.shop import orders, shipments
from tests.support import shopify as mock
from tests.support.shopify_store import CUSTOMER, transaction

TARO = Caller(customer_id=CUSTOMER)


@pytest.fixture
def values_of(shared):
    return lambda enum: list(mock.load(shared)[0].get_type(enum).values)


def queries():
    """An order's fields are inside the query for changed orders. A product's are put into a query as it is sent."""
    yield f"{{ node(id: 1) {{ ... on Product {{ {products._FIELDS} }} }} }}"
    for module in pkgutil.walk_packages(functions.connectors.shopify.__path__, "functions.connectors.shopify."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, str) and re.match(r"query|mutation|\{\s*(?!presentment)\w+[ (]", value):
                yield value


def fields_in(schema, kind, node, path=()):
    """Each field's type and name, with the path that an error about it would have."""
    for selection in node.selection_set.selections:
        if isinstance(selection, graphql.InlineFragmentNode):
            yield from fields_in(schema, schema.get_type(selection.type_condition.name.value), selection, path)
            continue
        name, inner = selection.name.value, (*path, (selection.alias or selection.name).value)
        yield (kind.name, name), inner
        if selection.selection_set:
            yield from fields_in(schema, graphql.get_named_type(kind.fields[name].type), selection, inner)


def test_every_protected_field_that_is_asked_for_may_be_refused(shopify, shared):
    schema, _, protected = mock.load(shared)
    refused = []
    for query in queries():
        [operation] = graphql.parse(query).definitions
        fields = fields_in(schema, schema.get_root_type(operation.operation), operation)
        refused += [(field, path) for field, path in fields if field in protected]
    assert {("FulfillmentEvent", "city"), ("Order", "email"), ("MailingAddress", "zip")} <= dict(refused).keys()

    errors = [{"message": str(field), "path": path, "extensions": {"code": "ACCESS_DENIED"}} for field, path in refused]
    shopify.before = lambda name: Response(json.dumps({"errors": errors, "data": {"the": "rest"}}))

    assert admin.Admin(credentials.read(credentials.READER)).read("{ shop { name } }") == {"the": "rest"}


PARCELS = {
    "ATTEMPTED_DELIVERY": "failed_attempt",
    "CARRIER_PICKED_UP": "accepted",
    "DELAYED": "delayed",
    "FAILURE": "tracking_unreadable",
    "IN_TRANSIT": "in_transit",
    "LABEL_VOIDED": "label_cancelled",
    "NOT_DELIVERED": "problem",
    "OUT_FOR_DELIVERY": "out_for_delivery",
    "READY_FOR_PICKUP": "ready_to_collect",
    **dict.fromkeys(["CONFIRMED", "LABEL_PRINTED", "LABEL_PURCHASED"], "label_made"),
    **dict.fromkeys(["DELIVERED", "PICKED_UP"], "delivered"),
    **dict.fromkeys(["CANCELED", "FULFILLED", "MARKED_AS_FULFILLED", "SUBMITTED"], None),
}


@pytest.mark.parametrize("enum", ["FulfillmentDisplayStatus", "FulfillmentEventStatus"])
def test_every_status_of_a_parcel_has_its_meaning(enum, values_of, store, run_sync, configure):
    configure(webhooks=["shopify", "17track"])  # With no tracking service, a label of two days ago would say nothing.
    for number, value in enumerate(values_of(enum)):
        fulfilment = store.ship(store.add_order(f"#{number}"), f"1111222233{number:02}", scans=[value])
        fulfilment.update({"events": []} if enum == "FulfillmentDisplayStatus" else {"displayStatus": "FULFILLED"})
    run_sync()

    for number, value in enumerate(values_of(enum)):
        shipment = shipments.if_recorded(TARO, orders.owned_by(TARO, str(number)).parcels[0].ref)
        assert (value, shipment and shipment.latest.status) == (value, PARCELS[value])


def test_every_status_of_a_fulfilment_keeps_or_drops_its_parcel(values_of, store, run_sync):
    for number, value in enumerate(values_of("FulfillmentStatus")):
        store.ship(store.add_order(value), f"1111222233{number:02}")["status"] = value
    run_sync()

    kept = {value: bool(orders.owned_by(TARO, value).parcels) for value in values_of("FulfillmentStatus")}
    assert kept == {
        "SUCCESS": True,
        "OPEN": True,
        "PENDING": True,
        "CANCELLED": False,
        "ERROR": False,
        "FAILURE": False,
    }


def test_every_status_of_an_order_says_whether_it_has_shipped_and_can_be_stopped(values_of, store, run_sync):
    expected = {
        **dict.fromkeys(["FULFILLED", "FULFILLMENT_NOT_REQUIRED"], ("shipped", False)),
        "PARTIALLY_FULFILLED": ("partly_shipped", False),
        **dict.fromkeys(["IN_PROGRESS", "PENDING_FULFILLMENT"], ("not_shipped", False)),
        **dict.fromkeys(
            ["ON_HOLD", "OPEN", "REQUEST_DECLINED", "RESTOCKED", "SCHEDULED", "UNFULFILLED"], ("not_shipped", True)
        ),
    }
    values = values_of("OrderDisplayFulfillmentStatus")
    nodes = [store.add_order(f"#{number}", displayFulfillmentStatus=value) for number, value in enumerate(values)]
    emptied = store.add_order("#99", displayFulfillmentStatus="FULFILLMENT_NOT_REQUIRED")
    emptied["lineItems"][0]["currentQuantity"] = 0
    run_sync()

    for value, node in zip(values, nodes, strict=True):
        status = orders.owned_by(TARO, node["name"][1:]).status
        assert (status, ShopifyOrder(node, frozenset()).is_at_the_shop) == expected[value], value
    assert orders.owned_by(TARO, "99").status == "not_shipped"


def body(**fields):
    required = {"id": 1, "name": "#1001", "fulfillment_status": None, "updated_at": "2026-10-01T00:00:00Z"}
    return OrderBody.model_validate(required | {"currency": "JPY", "total_price": 8000} | fields)


def refund(amount, status="success", **fields):
    return {"transactions": [{"kind": "refund", "status": status, "amount": amount}], **fields}


def test_every_status_of_a_payment_is_known(values_of):
    for value in values_of("OrderDisplayFinancialStatus"):
        assert order_totals.payment_status(body(financial_status=value.lower())) != "unknown", value


def test_every_status_of_a_refund_is_made_pending_or_failed(values_of):
    expected = {
        "SUCCESS": ("refunded", True, 0),
        **dict.fromkeys(["PENDING", "AWAITING_RESPONSE", "UNKNOWN"], ("paid", False, 0)),
        **dict.fromkeys(["FAILURE", "ERROR"], ("paid", False, 8000)),
    }
    for value in values_of("OrderTransactionStatus"):
        status = order_totals.payment_status(body(financial_status="refunded", refunds=[refund(8000, value.lower())]))
        live = ShopifyOrder(
            {"transactions": [transaction("SALE", 8000), transaction("REFUND", 8000, value)]}, frozenset()
        )
        assert (status, live.is_paid_back, live.not_refunded) == expected[value], value


def test_only_a_sale_or_a_capture_is_a_payment(values_of):
    live = ShopifyOrder(
        {"transactions": [transaction(kind, 1) for kind in values_of("OrderTransactionKind")]}, frozenset()
    )

    assert sorted(each["kind"] for each in live.payments) == ["CAPTURE", "SALE"]


def test_the_other_enums_have_only_the_values_that_are_handled(values_of):
    assert set(values_of("ReturnStatus")) == returns.OUTCOMES.keys()
    assert set(values_of("OrderCancelStatus")) == {"STARTED", "SUCCEEDED", "FAILED"}
    assert set(values_of("ProductStatus")) == {"ACTIVE", "ARCHIVED", "DRAFT", "UNLISTED"}
    assert set(values_of("ProductVariantInventoryPolicy")) == {"CONTINUE", "DENY"}


@pytest.mark.parametrize(
    ("refunds", "fields", "total", "kept"),
    [
        (
            [refund(2500, refund_line_items=[{"subtotal": 3000, "total_tax": 272}])],
            {"taxes_included": True},
            8000,
            5500,
        ),
        ([refund(2500, refund_line_items=[{"subtotal": 2728, "total_tax": 272}])], {}, 8000, 5500),
        ([{"refund_line_items": [{"subtotal": 3000, "restock_type": "return"}]}], {}, 8000, 8000),
        ([refund(3000, "pending")], {}, 8000, 8000),
        ([{"refund_line_items": [{"subtotal": 3000, "restock_type": "cancel"}]}], {}, 5000, 5000),
    ],
    ids=["a fee", "a fee, with tax apart", "returned for no money", "pending", "edited"],
)
def test_a_webhooks_total_is_what_was_charged_however_little_went_back(mock_aws, refunds, fields, total, kept):
    save_all(order_steps.of_order(body(current_total_price=5000, refunds=refunds, **fields)))

    order = orders.owned_by(Caller(guest_order="1001"), "1001")
    assert (order.total.amount, order.total_after_refunds.amount) == (total, kept)
