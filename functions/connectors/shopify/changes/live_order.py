"""An order as Shopify has it at this moment. Our own copy can be minutes behind, so no change rests on that."""

from dataclasses import dataclass
from decimal import Decimal

from functions.connectors.shopify.admin import Admin, Json, global_id
from functions.connectors.shopify.order_totals import PENDING
from functions.identifiers import usual_email
from functions.requests.job import Reason
from functions.requests.record import Request
from functions.shop.records import Order

_QUERY = """query ($id: ID!) { order(id: $id) {
    id email cancelledAt displayFulfillmentStatus
    customer { legacyResourceId }
    fulfillments { status }
    transactions { kind status manualPaymentGateway amountSet { presentmentMoney { amount } } }
    shippingAddress { firstName lastName company phone address1 address2 city provinceCode zip countryCodeV2 }
} }"""
# In any other state someone has begun to pack it, or a warehouse has been asked to.
_AT_THE_SHOP = ("UNFULFILLED", "ON_HOLD", "SCHEDULED", "OPEN", "RESTOCKED", "REQUEST_DECLINED")


@dataclass(frozen=True)
class LiveOrder:
    node: Json
    withheld: frozenset[str]

    @property
    def id(self) -> str:
        return str(self.node["id"])

    @property
    def is_cancelled(self) -> bool:
        return bool(self.node["cancelledAt"])

    @property
    def has_a_parcel(self) -> bool:
        return any(each["status"] in ("SUCCESS", "OPEN", "PENDING") for each in self.node["fulfillments"])

    @property
    def is_at_the_shop(self) -> bool:
        return self.node["displayFulfillmentStatus"] in _AT_THE_SHOP and not self.has_a_parcel

    @property
    def payments(self) -> list[Json]:
        """An authorisation is not a payment: Shopify voids it, and no money has moved."""
        return self._transactions(kinds=("SALE", "CAPTURE"), statuses=("SUCCESS",))

    @property
    def not_refunded(self) -> Decimal:
        """What no refund covers, not even one that is pending."""
        refunds = self._transactions(kinds=("REFUND",), statuses=("SUCCESS", *map(str.upper, PENDING)))
        return _sum(self.payments) - _sum(refunds)

    @property
    def is_paid_back(self) -> bool:
        return _sum(self._transactions(kinds=("REFUND",), statuses=("SUCCESS",))) >= _sum(self.payments)

    def why_not_theirs(self, request: Request, ours: Order) -> Reason | None:
        """Whatever gave the shopper this order here must hold in Shopify too: their id, or else its address."""
        if request.is_from_a_former_owner(ours):
            return "another_owner"
        customer_id = (self.node["customer"] or {}).get("legacyResourceId")
        if ours.customer_id and customer_id != ours.customer_id:
            return "another_owner"
        if ours.customer_id and request.shopper.customer_id == ours.customer_id:
            return None
        if "email" in self.withheld:
            return "owner_unknown"
        if ours.email and usual_email(self.node["email"] or "") == ours.email:
            return None
        return "another_owner"

    def _transactions(self, kinds: tuple[str, ...], statuses: tuple[str, ...]) -> list[Json]:
        return [each for each in self.node["transactions"] if each["kind"] in kinds and each["status"] in statuses]


def read(admin: Admin, number: str) -> LiveOrder | None:
    node = admin.read(_QUERY, {"id": global_id("Order", number)})["order"]
    return LiveOrder(node, frozenset(admin.withheld)) if node else None


def _sum(transactions: list[Json]) -> Decimal:
    return sum((Decimal(each["amountSet"]["presentmentMoney"]["amount"]) for each in transactions), Decimal(0))
