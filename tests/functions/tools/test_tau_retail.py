"""Replays the reference actions of tau2-bench's retail scenarios through the API, and approves each proposal.

The model is a script, so this tests the tools and not a model. It is no score on that benchmark.
"""

import json
from collections import Counter
from decimal import Decimal

import pytest

from functions import clock
from functions.identity.caller import Caller
from functions.shop import catalog
from functions.shop.catalog import Option, Product
from functions.shop.records import Line
from tests.support.approvals import decide, stored
from tests.support.reading import put
from tests.support.scripted import call, reply, says

pytestmark = pytest.mark.slow

WITHOUT_A_TOOL = {"modify_user_address", "modify_pending_order_payment"}  # We hold no account and no payment method.
STATUSES = {"pending": "not_shipped", "processed": "shipped", "delivered": "delivered", "cancelled": "cancelled"}
KINDS = {
    "cancel_pending_order": "cancel_order",
    "modify_pending_order_address": "change_address",
    "modify_pending_order_items": "change_items",
    "return_delivered_order_items": "request_return",
    "exchange_delivered_order_items": "request_return",
    "transfer_to_human_agents": "create_ticket",
}


def records(folder, name):
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def load_products(folder):
    products = [
        Product(
            sku=variant["item_id"],
            name=product["name"],
            handle=product["product_id"],
            price=Decimal(str(variant["price"])),
            currency="USD",
            stock=10 if variant["available"] else 0,
            options=tuple(Option(name=name, value=value) for name, value in variant["options"].items()),
        )
        for product in records(folder, "products")
        for variant in product["variants"].values()
    ]
    catalog.put_products(products)
    return {product.sku: product for product in products}


def load_order(order):
    """The data has no dates, so a delivered order has just arrived."""
    lines = [
        Line(name=item["name"], sku=item["item_id"], quantity=1, unit_price=Decimal(str(item["price"])))
        for item in order["items"]
    ]
    status = STATUSES[order["status"]]
    facts = {"customer_id": order["user_id"], "status": status, "lines": lines, "currency": "USD"}
    put(order["order_id"], delivered_at=clock.now() if status == "delivered" else None, **facts)


def pairs_of(given):
    return list(zip(given["item_ids"], given.get("new_item_ids") or [None] * len(given["item_ids"]), strict=True))


def address_of(given):
    parts = [given["address1"], given["address2"], given["city"], f"{given['state']} {given['zip']}", given["country"]]
    return ", ".join(filter(None, parts))


def as_call(action, products):
    """A variant is asked for by its options, as a shopper would, so code has to find its id."""

    def wanted(name, sku):
        return {name: " / ".join(option.value for option in products[sku].options)} if sku else {}

    tool, given = KINDS[action["name"]], action["arguments"]
    arguments = {"order_id": given.get("order_id")}
    if tool == "create_ticket":
        arguments = {"issue": given["summary"][:500] or "Help"}
    elif tool == "change_address":
        arguments["address"] = address_of(given)
    elif tool == "change_items":
        arguments["items"] = [
            {"item": old, "remove_quantity": 1, **wanted("replace_with", new)} for old, new in pairs_of(given)
        ]
    elif tool == "request_return":
        items = [{"item": old, "quantity": 1, **wanted("exchange_for", new)} for old, new in pairs_of(given)]
        arguments |= {"items": items, "reason": "changed_mind"}
    return call(tool, arguments)


def check(request, action, orders, products):
    given = action["arguments"]
    assert (request.kind, request.order_id) == (KINDS[action["name"]], given.get("order_id", "#")[1:] or None)
    if "address1" in given:
        assert request.details["address"] == address_of(given)
    if "item_ids" in given:
        held = [
            (line["sku"], line.get("new_variant", {}).get("sku"), line["quantity"]) for line in request.details["lines"]
        ]
        assert held == [(*pair, 1) for pair in pairs_of(given)]
        paid = {item["item_id"]: Decimal(str(item["price"])) for item in orders[given["order_id"]]["items"]}
        difference = sum((products[new].price if new else 0) - paid[old] for old, new in pairs_of(given))
        assert Decimal(request.details["difference"]["amount"]) == difference


def test_every_scenario_that_our_tools_cover_makes_the_right_requests(shared, mock_aws, ask, model, configure):
    configure(return_days=30, currency="USD")
    folder = shared / "shop-data/tau-retail"
    orders = {order["order_id"]: order for order in records(folder, "orders")}
    tasks = json.loads((folder / "tasks.json").read_bytes())
    covered = [task for task in tasks if WITHOUT_A_TOOL.isdisjoint(action["name"] for action in task["actions"])]
    products = load_products(folder)
    with_the_catalog = mock_aws.snapshot()
    made, refused = Counter(), []

    for task in covered:
        mock_aws.restore(with_the_catalog)
        writes = [action for action in task["actions"] if action["name"] in KINDS]
        theirs = [orders[each["arguments"]["order_id"]] for each in writes if "order_id" in each["arguments"]]
        for order in theirs:
            load_order(order)
        caller = Caller(customer_id=theirs[0]["user_id"] if theirs else "anyone")
        for action in writes:
            model.script(reply(as_call(action, products)), says("Please confirm."))
            proposed = ask("Please do this", caller=caller)
            if error := proposed["steps"][0]["error"]:
                refused.append((task["id"], error))
                continue
            reference = decide(proposed, caller=caller).json["request_id"]
            (request,) = (each for each in stored() if each.id == reference)
            check(request, action, orders, products)
            made[request.kind] += 1

    assert (len(covered), len(tasks)) == (103, 114)
    # Scenario 64 first tries to exchange an order that has not shipped, which the benchmark's own tool refuses too.
    assert refused == [("64", "not_shipped_yet")]
    assert made.total() == sum(action["name"] in KINDS for task in covered for action in task["actions"]) - 1 == 152
