"""A store's data, as the objects of Shopify's schema, and what its four mutations do to them."""

import itertools
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from types import SimpleNamespace

DOMAIN = "mugs.myshopify.com"
STOREFRONT = "https://mugs.example"
CUSTOMER, EMAIL = "7001002003001", "taro@example.com"
ADDRESS = {
    "firstName": "太郎",
    "lastName": "見本",
    "company": None,
    "phone": "090-0000-0000",
    "zip": "530-0001",
    "countryCodeV2": "JP",
    "provinceCode": "JP-27",
    "province": "Ōsaka",
    "city": "大阪市北区",
    "address1": "梅田1-1-1",
    "address2": "見本ビル301",
}


def stamp(**ago):
    return f"{datetime.now(UTC) - timedelta(**ago):%Y-%m-%dT%H:%M:%SZ}"


def money(amount):
    bag = {"amount": f"{Decimal(amount):.1f}", "currencyCode": "JPY"}
    return {"shopMoney": bag, "presentmentMoney": bag}


def transaction(kind, amount, status="SUCCESS", manual=False):
    facts = {"kind": kind, "status": status, "manualPaymentGateway": manual}
    return facts | {"amountSet": money(amount), "processedAt": stamp()}


def number_of(node):
    return node["id"].rpartition("/")[2]


class Store:
    """A cancellation's job ends after `job_polls` looks at it, in `job_outcome`.

    That is SUCCEEDED, FAILED, NO_REFUND or PENDING_REFUND.
    """

    def __init__(self):
        self.nodes, self.orders, self.products, self.pages, self.policies = {}, [], [], [], []
        self.subscriptions, self.jobs = [], []
        self.job_polls, self.job_outcome = 1, "SUCCEEDED"
        self.has_password = False
        self._numbers = itertools.count(5_000_000_001)

    def add(self, kind, /, **fields):
        number = str(next(self._numbers))
        node = {"__typename": kind, "id": f"gid://shopify/{kind}/{number}", "legacyResourceId": number, **fields}
        self.nodes[node["id"]] = node
        return node

    def add_order(self, name, items=(("マグカップ - 白", "MUG-W", 2),), customer=CUSTOMER, **fields):
        total = 1500 * sum(quantity for _, _, quantity in items)
        lines = [
            self.add("LineItem", name=title, sku=sku, quantity=count, currentQuantity=count)
            | {"originalUnitPriceSet": money(1500), "customAttributes": []}
            for title, sku, count in items
        ]
        usual = {
            "name": name,
            "test": False,
            "email": EMAIL,
            "customer": customer and {"legacyResourceId": customer},
            "createdAt": stamp(days=3),
            "updatedAt": stamp(hours=1),
            "cancelledAt": None,
            "displayFinancialStatus": "PAID",
            "displayFulfillmentStatus": "UNFULFILLED",
            "currencyCode": "JPY",
            "paymentGatewayNames": ["shopify_payments"],
            "totalPriceSet": money(total),
            "currentTotalPriceSet": money(total),
            "totalTaxSet": money(0),
            "currentTotalTaxSet": money(0),
            "statusPageUrl": f"{STOREFRONT}/1/orders/{name.strip('#')}/authenticate?key=k",
            "totalShippingPriceSet": money(0),
            "totalDiscountsSet": money(0),
            "shippingAddress": dict(ADDRESS),
            "customAttributes": [],
            "transactions": [transaction("SALE", total)],
            "lineItems": lines,
            "fulfillments": [],
            "returns": [],
        }
        self.orders.append(self.add("Order", **usual | fields))
        return self.orders[-1]

    def delete(self, order):
        self.orders.remove(self.nodes.pop(order["id"]))

    def ship(self, order, number="123456789012", quantities=None, scans=(), at=None):
        """`quantities` has one for each line. `scans` are statuses, a minute apart and ending now."""
        quantities = quantities or [line["quantity"] for line in order["lineItems"]]
        sent = [
            self.add("FulfillmentLineItem", lineItem=line, quantity=quantity)
            for line, quantity in zip(order["lineItems"], quantities, strict=True)
            if quantity
        ]
        fulfilment = self.add(
            "Fulfillment",
            status="SUCCESS",
            displayStatus=scans[-1] if scans else "FULFILLED",
            createdAt=stamp(days=2),
            updatedAt=at or stamp(),
            trackingInfo=[{"company": "Yamato (JA)", "number": number, "url": f"https://track.example/{number}"}],
            fulfillmentLineItems=sent,
            events=[
                {"status": status, "happenedAt": stamp(minutes=len(scans) - index), "city": "大阪"}
                for index, status in enumerate(scans, 1)
            ],
        )
        order["fulfillments"].append(fulfilment)
        left = sum(line["quantity"] for line in order["lineItems"])
        left -= sum(line["quantity"] for each in order["fulfillments"] for line in each["fulfillmentLineItems"])
        status = "PARTIALLY_FULFILLED" if left else "FULFILLED"
        order.update(displayFulfillmentStatus=status, updatedAt=at or stamp())
        return fulfilment

    def add_product(self, handle, title, variants=(("MUG-W", "Default Title"),), **fields):
        usual = {
            "handle": handle,
            "title": title,
            "status": "ACTIVE",
            "descriptionHtml": "<p>電子レンジで<b>使えます</b>。</p>",
            "updatedAt": stamp(hours=1),
            "publishedAt": stamp(days=9),
            "onlineStoreUrl": f"{STOREFRONT}/products/{handle}",
            "variants": [
                {"sku": sku, "price": "1500.00", "inventoryQuantity": 4, "inventoryPolicy": "DENY"}
                | {"inventoryItem": {"tracked": True}, "selectedOptions": [{"name": "色", "value": option}]}
                for sku, option in variants
            ],
        }
        self.products.append(self.add("Product", **usual | fields))
        return self.products[-1]

    def returnable(self, order):
        taken = [line for each in order["returns"] for line in each["returnLineItems"]]
        found = []
        for fulfilment in order["fulfillments"]:
            lines = []
            for line in fulfilment["fulfillmentLineItems"]:
                back = sum(each["quantity"] for each in taken if each["fulfillmentLineItemId"] == line["id"])
                if back < line["quantity"]:
                    lines.append({"fulfillmentLineItem": line, "quantity": line["quantity"] - back})
            found.append(self.add("ReturnableFulfillment", returnableFulfillmentLineItems=lines))
        return found

    # The mutations, under the schema's names.

    def webhookSubscriptionCreate(self, topic, webhookSubscription):
        subscription = {"topic": topic, **webhookSubscription}
        if subscription in self.subscriptions:
            return {"userErrors": [{"message": "Address for this topic has already been taken"}]}
        self.subscriptions.append(subscription)
        return {"userErrors": []}

    def orderCancel(self, orderId, **options):
        order = self.nodes[orderId]
        if order["cancelledAt"] or order["returns"]:
            return {"orderCancelUserErrors": [{"message": "Cannot cancel this order"}]}
        job = self.add("OrderCancelJobResult", status="STARTED", errors=[], order=order, options=options, polls=0)
        self.jobs.append(job)
        self.advance(job, polls=0)
        return {"orderCancelUserErrors": [], "jobResult": job}

    def advance(self, job, polls=1):
        job["polls"] += polls
        if job["status"] != "STARTED" or job["polls"] < self.job_polls:
            return
        order = job["order"]
        if self.job_outcome == "FAILED" or order["cancelledAt"]:
            job.update(status="FAILED", errors=[{"message": "The payment provider declined the refund."}])
            return
        job["status"] = "SUCCEEDED"
        order.update(cancelledAt=stamp(), updatedAt=stamp())
        if job["options"].get("refundMethod") == {"originalPaymentMethodsRefund": True}:
            status = {"NO_REFUND": "FAILURE", "PENDING_REFUND": "PENDING"}.get(self.job_outcome, "SUCCESS")
            for sale in [
                each for each in order["transactions"] if (each["kind"], each["status"]) == ("SALE", "SUCCESS")
            ]:
                order["transactions"].append(sale | {"kind": "REFUND", "status": status, "processedAt": stamp()})
                order["displayFinancialStatus"] = "REFUNDED" if status == "SUCCESS" else "PAID"

    def orderUpdate(self, input):
        """It replaces the address, even of an order that has shipped."""
        address = dict(input["shippingAddress"])
        if not address.get("lastName"):
            return {"userErrors": [{"message": "Enter a last name"}]}
        address["countryCodeV2"] = address.pop("countryCode")
        self.nodes[input["id"]].update(shippingAddress=address, updatedAt=stamp())
        return {"userErrors": []}

    def returnRequest(self, input):
        """A second request for units that are still returnable makes a second return."""
        order, lines = self.nodes[input["orderId"]], input["returnLineItems"]
        left = {
            line["fulfillmentLineItem"]["id"]: line["quantity"]
            for each in self.returnable(order)
            for line in each["returnableFulfillmentLineItems"]
        }
        for line in lines:
            if not 0 < line["quantity"] <= left.get(line["fulfillmentLineItemId"], 0):
                return {"userErrors": [{"message": "Return line item has an invalid quantity."}]}
            if len(line.get("customerNote") or "") > 300:
                return {"userErrors": [{"message": "The note is too long."}]}
        lines = [line | {"__typename": "ReturnLineItem"} for line in lines]
        order["returns"].append(self.add("Return", status="REQUESTED", returnLineItems=lines))
        return {"userErrors": []}


WEBHOOK_URI = "https://api.example/staging/v1/webhooks/shopify"


def context(seconds=800):
    return SimpleNamespace(aws_request_id="test", get_remaining_time_in_millis=lambda: seconds * 1000)
