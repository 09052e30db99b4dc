"""What an app may do in the store, against what imadoko needs of it."""

from collections.abc import Collection, Iterable
from typing import Any

from pydantic import BaseModel

from functions.aws.secrets import Secret
from functions.connectors.shopify import credentials
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.errors import Denied, ShopifyError

TO_READ = (
    "read_orders",
    "read_customers",
    "read_fulfillments",
    "read_products",
    "read_legal_policies",
    "read_online_store_pages",
)
TO_SIGN_IN = "write_app_proxy"
TO_READ_OLD_ORDERS = "read_all_orders"
TO_CHANGE = {"cancel_order": "write_orders", "change_address": "write_orders", "request_return": "write_returns"}

SECONDS_FOR_DOCTOR = 40

_APP = """{
    shop { name myshopifyDomain primaryDomain { url } }
    currentAppInstallation { accessScopes { handle } }
}"""
_PROTECTED = "{ orders(first: 5, reverse: true) { nodes { email shippingAddress { firstName address1 zip phone } } } }"


class Granted(BaseModel):
    store: str
    domain: str
    storefront: str
    scopes: set[str]
    order_refusal: str | None = None  # Shopify's words, if it lets the app read no order: level 1 is off.
    withheld: set[str] = set()  # Fields that need level 2.
    has_orders: bool = False  # With none, there was nothing for Shopify to withhold.

    def lacks(self, wanted: Iterable[str]) -> list[str]:
        """A scope to write includes the one to read."""
        held = self.scopes | {scope.replace("write_", "read_") for scope in self.scopes}
        if "read_content" in held:
            held.add("read_online_store_pages")
        return [scope for scope in dict.fromkeys(wanted) if scope not in held]


def to_change(kinds: Collection[str]) -> list[str]:
    """Each change begins by reading the order and its customer."""
    if not kinds:
        return []
    return ["read_orders", "read_customers"] + [TO_CHANGE[kind] for kind in kinds]


def examine(admin: Admin) -> Granted:
    app = admin.read(_APP)
    granted = Granted(
        store=app["shop"]["name"],
        domain=app["shop"]["myshopifyDomain"],
        storefront=app["shop"]["primaryDomain"]["url"].rstrip("/"),
        scopes={scope["handle"] for scope in app["currentAppInstallation"]["accessScopes"]},
    )
    if not granted.lacks(["read_orders"]):
        try:
            granted.has_orders = bool(admin.read(_PROTECTED)["orders"]["nodes"])
        except Denied as error:
            granted.order_refusal = str(error)
        granted.withheld = set(admin.withheld)
    return granted


def as_seen_with(secret: Secret) -> dict[str, Any]:
    """For `imadoko doctor`, which asks each Lambda so as to test its role and its way out to Shopify too."""
    try:
        return {"granted": examine(Admin(credentials.read(secret), SECONDS_FOR_DOCTOR)).model_dump(mode="json")}
    except ShopifyError as error:
        return {"error": str(error)}
