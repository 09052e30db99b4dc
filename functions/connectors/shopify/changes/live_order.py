"""An order as Shopify has it at this moment."""

from dataclasses import dataclass
from decimal import Decimal

from functions.connectors.shopify.admin import Admin, Json, global_id
from functions.connectors.shopify.order_totals import PENDING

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
class ShopifyOrder:
    node: Json
    withheld: frozenset[str]

    @property
    def id(self) -> str:
        return str(self.node["id"])

    @property
    def customer_id(self) -> str | None:
        customer = self.node["customer"]
        return customer["legacyResourceId"] if customer else None

    @property
    def email(self) -> str | None:
        return self.node["email"] or None

    @property
    def is_email_withheld(self) -> bool:
        return "email" in self.withheld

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

    def _transactions(self, kinds: tuple[str, ...], statuses: tuple[str, ...]) -> list[Json]:
        return [each for each in self.node["transactions"] if each["kind"] in kinds and each["status"] in statuses]


def read(admin: Admin, number: str) -> ShopifyOrder | None:
    node = admin.read(_QUERY, {"id": global_id("Order", number)})["order"]
    return ShopifyOrder(node, frozenset(admin.withheld)) if node else None


def _sum(transactions: list[Json]) -> Decimal:
    return sum((Decimal(each["amountSet"]["presentmentMoney"]["amount"]) for each in transactions), Decimal(0))
