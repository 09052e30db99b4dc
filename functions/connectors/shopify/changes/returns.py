"""Requesting a return. In Shopify it then waits for the staff's approval, and nothing is refunded yet."""

from collections import Counter

from functions.connectors.shopify import paging
from functions.connectors.shopify.admin import Json, number_in
from functions.connectors.shopify.changes.change import Change, Mutation, Outcome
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

_REQUESTED = {
    "ja": "ご注文{order_id}の返品リクエストを登録しました。返金はまだです。"
    "ショップが確認のうえ、結果をお知らせします。",
    "en": "Your return request for order {order_id} is registered. Nothing is refunded yet. "
    "The shop will review it, and we will tell you the result.",
}
_APPROVED = {
    "ja": "ご注文{order_id}の返品をショップが承認しました。返送方法と返金については、ショップの案内をご確認ください。",
    "en": "The shop has approved your return for order {order_id}. Follow its instructions to send the goods back.",
}
_DECLINED = {
    "ja": "ご注文{order_id}の返品は、ショップで却下または取り消されました。ご不明な点は担当者にお問い合わせください。",
    "en": "The shop has declined or cancelled your return for order {order_id}. You can ask the staff why.",
}
OUTCOMES = {
    "REQUESTED": Outcome(_REQUESTED, awaited="decision"),
    "OPEN": Outcome(_APPROVED),
    "CLOSED": Outcome(_APPROVED),
    "DECLINED": Outcome(_DECLINED, "declined"),
    "CANCELED": Outcome(_DECLINED, "declined"),
}


class Return(Change):
    def is_made(self) -> bool:
        return self._status() is not None

    def plan(self) -> Mutation | Reason:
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
        return Mutation(_REQUEST, {"order": self.order.id, "lines": lines})

    def outcome(self) -> Outcome:
        return OUTCOMES[self._status() or "REQUESTED"]  # One that Shopify has just accepted may not show yet.

    def _status(self) -> str | None:
        """A second request would make a second return, so each of its lines has our reference in its note."""
        order = self.admin.read(_RETURNS, {"id": self.order.id})["order"]
        for existing in paging.whole(self.admin, "Order", order, "returns", _NOTES):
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
        for each in paging.everything(self.admin, _RETURNABLE, {"order": self.order.id}):
            lines += paging.whole(self.admin, "ReturnableFulfillment", each, _RETURNABLE_LINES, _RETURNABLE_LINE)
        return lines


def _is_the_same(asked: Json, line_item: Json) -> bool:
    """A request has no line's id when several lines hold the same goods."""
    if asked.get("line_id"):
        return bool(asked["line_id"] == number_in(line_item["id"]))
    return bool((asked["name"], asked["sku"]) == (line_item["name"][:MAX_TEXT], line_item["sku"] or None))
