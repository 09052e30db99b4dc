"""Sending an order elsewhere. Shopify replaces the whole address, and does so even for an order that has shipped."""

from functions.connectors.jobs.operation import ADDRESS_CHANGED, Operation, Outcome, Send
from functions.connectors.shopify.admin import Admin, Json
from functions.connectors.shopify.changes.live_order import ShopifyOrder
from functions.connectors.shopify.changes.mutation import Mutation
from functions.requests.job import Reason
from functions.shop import address_parts

_UPDATE = """mutation ($order: ID!, $address: MailingAddressInput!) {
    result: orderUpdate(input: {id: $order, shippingAddress: $address}) { errors: userErrors { message } }
}"""


class AddressChange(Operation[Admin, ShopifyOrder]):
    def is_made(self) -> bool:
        wanted, present = self._wanted(), self._present
        if wanted is None or "shippingAddress" in self.order.withheld:
            return False
        return all((present.get(name) or "") == (value or "") for name, value in wanted.items())

    def plan(self) -> Send | Reason:
        if self.order.is_cancelled:
            return "cancelled"
        if not self.order.is_at_the_shop:
            return "shipped"
        if "shippingAddress" in self.order.withheld:
            return "address_withheld"
        wanted = self._wanted()
        # Another country has other fees and taxes. And the shopper has not said whether the company moves along.
        if wanted is None or wanted["countryCode"] != self._present["countryCode"] or self._present.get("company"):
            return "address_unclear"
        return Mutation(self.client, _UPDATE, {"order": self.order.id, "address": wanted}).send

    def flaw(self) -> Reason | None:
        """Nothing says which address a label has, if it was made while the change was on its way."""
        if self.order.is_cancelled:
            return "cancelled"
        return None if self.order.is_at_the_shop else "shipped_meanwhile"

    def outcome(self) -> Outcome:
        return ADDRESS_CHANGED

    @property
    def _present(self) -> Json:
        """With the names of the mutation's input."""
        address = self.order.node["shippingAddress"] or {}
        return {**address, "countryCode": address.get("countryCodeV2")}

    def _wanted(self) -> Json | None:
        asked, present = self.request.details, self._present
        address = address_parts.parse(asked["address"])
        if address is None:
            return None
        first_name, last_name = present.get("firstName"), present.get("lastName")
        if asked.get("recipient"):
            first_name, last_name = address_parts.first_and_last(asked["recipient"])
        return {
            "countryCode": address.country,
            "provinceCode": address.region,
            "zip": address.postcode,
            "city": address.town,
            "address1": address.street,
            "address2": address.building,
            "firstName": first_name,
            "lastName": last_name,
            "phone": asked.get("phone") or present.get("phone"),
        }
