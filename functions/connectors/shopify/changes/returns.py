"""Requesting a return. In Shopify it then waits for the staff's approval, and nothing is refunded yet."""

from collections import Counter
from functools import cached_property

from functions.connectors.jobs.operation import (
    RETURN_APPROVED,
    RETURN_DECLINED,
    RETURN_REQUESTED,
    Operation,
    Outcome,
    Send,
)
from functions.connectors.shopify import paging
from functions.connectors.shopify.admin import Admin, Json, number_in
from functions.connectors.shopify.changes.live_order import ShopifyOrder
from functions.connectors.shopify.changes.mutation import Mutation
from functions.requests.job import Reason
from functions.shop.view_fields import MAX_TEXT

MAX_NOTE = 300

_NOTES = "status returnLineItems(first: 1) { nodes { customerNote } }"
_RETURNS = f"query ($id: ID!) {{ order(id: $id) {{ id {paging.nested('returns', _NOTES, 20)} }} }}"
_RETURNABLE_LINES = "returnableFulfillmentLineItems"
_RETURNABLE_LINE = "quantity fulfillmentLineItem { id lineItem { id name sku } }"
_RETURNABLE = f"""query ($order: ID!, $first: Int!, $after: String) {{
    list: returnableFulfillments(orderId: $order, first: $first, after: $after) {{
        nodes {{ id {paging.nested(_RETURNABLE_LINES, _RETURNABLE_LINE, 25)} }} {paging.PAGE_INFO}
    }}
}}"""
_REQUEST = """mutation ($order: ID!, $lines: [ReturnRequestLineItemInput!]!) {
    result: returnRequest(input: {orderId: $order, returnLineItems: $lines}) { errors: userErrors { message } }
}"""

OUTCOMES = {
    "REQUESTED": RETURN_REQUESTED,
    "OPEN": RETURN_APPROVED,
    "CLOSED": RETURN_APPROVED,
    "DECLINED": RETURN_DECLINED,
    "CANCELED": RETURN_DECLINED,
}


class Return(Operation[Admin, ShopifyOrder]):
    def is_made(self) -> bool:
        return self._status is not None

    def plan(self) -> Send | Reason:
        asked, job = self.request.details, self.request.job
        if any(line.get("new_variant") for line in asked["lines"]):
            return "exchange"
        # A late return is for the staff to decide, and closing the request would end the chance to add photos.
        is_from_the_staff = bool(job and job.by)
        if not is_from_the_staff and (asked["timing"] != "in_time" or self.request.takes_photos):
            return "needs_a_look"
        quantities = self._quantities(asked["lines"])
        if quantities is None:
            return "not_returnable"
        note_parts = [self._mark, asked["reason"].replace("_", " "), asked.get("note")]
        note = " ".join(part for part in note_parts if part)[:MAX_NOTE]
        lines = [
            {"fulfillmentLineItemId": line_id, "quantity": quantity, "customerNote": note}
            for line_id, quantity in quantities.items()
        ]
        return Mutation(self.client, _REQUEST, {"order": self.order.id, "lines": lines}).send

    def outcome(self) -> Outcome:
        return OUTCOMES[self._status or "REQUESTED"]  # One that Shopify has just accepted may not show yet.

    @cached_property
    def _status(self) -> str | None:
        """A second request would make a second return, so each of its lines has our reference in its note."""
        order = self.client.read(_RETURNS, {"id": self.order.id})["order"]
        for existing in paging.whole(self.client, "Order", order, "returns", _NOTES):
            for line in existing["returnLineItems"]["nodes"]:
                note = line["customerNote"] or ""
                if note.startswith(self._mark):
                    return str(existing["status"])
        return None

    @property
    def _mark(self) -> str:
        return f"[{self.request.id}]"

    def _quantities(self, lines: list[Json]) -> dict[str, int] | None:
        """By fulfilment line, since one line's units may have come in several parcels. None if too few are left."""
        returnable = self._returnable()
        taken: Counter[str] = Counter()
        for line in lines:
            wanted = line["quantity"]
            for each in returnable:
                sent = each["fulfillmentLineItem"]
                units = min(wanted, each["quantity"] - taken[sent["id"]])
                if units and _is_the_same(line, sent["lineItem"]):
                    taken[sent["id"]] += units
                    wanted -= units
            if wanted:
                return None
        return taken

    def _returnable(self) -> list[Json]:
        lines = []
        for each in paging.everything(self.client, _RETURNABLE, {"order": self.order.id}):
            lines += paging.whole(self.client, "ReturnableFulfillment", each, _RETURNABLE_LINES, _RETURNABLE_LINE)
        return lines


def _is_the_same(asked: Json, line_item: Json) -> bool:
    """A request has no line's id when several lines hold the same goods."""
    if asked.get("line_id"):
        return bool(asked["line_id"] == number_in(line_item["id"]))
    return bool((asked["name"], asked["sku"]) == (line_item["name"][:MAX_TEXT], line_item["sku"] or None))
