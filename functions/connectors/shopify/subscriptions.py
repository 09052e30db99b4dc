"""The store's webhooks to this stack. Shopify deletes a subscription whose deliveries have failed for four hours."""

from functions.connectors.shopify import paging, state
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.credentials import NotConnected
from functions.connectors.shopify.errors import ShopifyError
from functions.connectors.shopify.report import Report

# `customers/redact` is not among them, since the API cannot subscribe to it.
TOPICS = (
    "ORDERS_CREATE",
    "ORDERS_UPDATED",
    "ORDERS_DELETE",
    "FULFILLMENTS_CREATE",
    "FULFILLMENTS_UPDATE",
    "FULFILLMENT_EVENTS_CREATE",
)

_LIST = f"""query ($first: Int!, $after: String) {{
    list: webhookSubscriptions(first: $first, after: $after) {{ nodes {{ topic uri }} {paging.PAGE_INFO} }}
}}"""
_CREATE = """mutation ($topic: WebhookSubscriptionTopic!, $uri: String!) {
    webhookSubscriptionCreate(topic: $topic, webhookSubscription: {uri: $uri, format: JSON}) { userErrors { message } }
}"""


def missing(admin: Admin, uri: str) -> list[str]:
    subscribed = {each["topic"] for each in paging.everything(admin, _LIST) if each["uri"] == uri}
    return [topic for topic in TOPICS if topic not in subscribed]


def restore(admin: Admin, report: Report) -> None:
    uri = state.read().webhook_uri
    if uri is None:
        raise NotConnected
    wanted = missing(admin, uri)
    refusals = {}
    for topic in wanted:
        result = admin.write(_CREATE, {"topic": topic, "uri": uri})["webhookSubscriptionCreate"]
        for error in result["userErrors"]:
            refusals[topic] = error["message"]
    if refusals:
        # Another run may have subscribed in between, which Shopify reports as an error.
        failed = [topic for topic in missing(admin, uri) if topic in refusals]
        if failed:
            raise ShopifyError(f"Shopify did not subscribe to {', '.join(failed)}: {refusals[failed[0]]}")
    report.counts["webhooks"].update(added=len(wanted), unchanged=len(TOPICS) - len(wanted))
