"""The changes that are carried out in Shopify. Only the Lambda for changes can read the credential for them."""

from functions.connectors.jobs.connector import Connector
from functions.connectors.shopify import access, credentials, orders
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.changes import cancellation, live_order
from functions.connectors.shopify.changes.address import AddressChange
from functions.connectors.shopify.changes.cancellation import Cancellation
from functions.connectors.shopify.changes.live_order import ShopifyOrder
from functions.connectors.shopify.changes.returns import Return

CONNECTOR = Connector[Admin, ShopifyOrder](
    platform="Shopify",
    access=(credentials.WRITER.READ, credentials.CLIENT_SECRET.READ),
    connect=lambda seconds: Admin(credentials.read(credentials.WRITER), seconds),
    read_order=live_order.read,
    operations={"cancel_order": Cancellation, "change_address": AddressChange, "request_return": Return},
    examine=lambda: access.as_seen_with(credentials.WRITER),
    refresh=lambda admin, order: orders.refresh(admin, order.id),
    follow=cancellation.wait_for,
    not_found="not_in_shopify",
)
