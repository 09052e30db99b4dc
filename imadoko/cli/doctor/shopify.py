"""Checks of a Shopify store. Each Lambda is asked itself, which tests its role too. Nothing is changed."""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta

import httpx

from functions import clock
from functions.connectors.shopify import credentials, state, subscriptions
from functions.connectors.shopify.access import Granted
from functions.connectors.shopify.admin import Admin
from functions.connectors.shopify.order_records import SOURCE
from functions.handlers import shopify_tokens
from functions.settings import Settings
from imadoko.cli.api import status_of
from imadoko.cli.doctor.desk import crashed, invoke
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.shopify import checks
from imadoko.cli.stack import Stack

LATE = timedelta(hours=1)


def check(stack: Stack) -> Iterator[Finding]:
    if not stack.settings.shopify_shop:
        return
    if credentials.as_stored(credentials.READER) is None:
        yield Finding("shopify", "failed", "the store is not connected", _run(stack, "connect"))
        return
    reading = list(_as_seen_by(stack, "shopify-sync", checks.of_reader))
    yield from reading
    if all(finding.status != "failed" for finding in reading):
        yield _webhooks(stack)
    yield _last_sync(stack)
    if stack.settings.sign_in_source == SOURCE:
        yield _sign_in(stack)
    if stack.settings.shopify_changes_on:
        yield from _as_seen_by(stack, "shopify-changes", checks.of_writer)


def _as_seen_by(stack: Stack, name: str, judge: Callable[[Settings, Granted], Iterator[Finding]]) -> Iterator[Finding]:
    answer = invoke(stack, name, {"doctor": True})
    if answer is None:
        yield crashed(stack, name)
    elif "error" in answer:
        yield Finding(name, "failed", answer["error"], _run(stack, "connect --client-id ID"))
    else:
        yield from judge(stack.settings, Granted.model_validate(answer["granted"]))


def _webhooks(stack: Stack) -> Finding:
    uri = stack.webhook_url(SOURCE)
    if missing := subscriptions.missing(Admin(credentials.read(credentials.READER)), uri):
        return Finding("shopify webhooks", "warning", f"lack {', '.join(missing)}", _run(stack, "connect"))
    return Finding("shopify webhooks", "ok", "are all subscribed")


def _last_sync(stack: Stack) -> Finding:
    synced_at = state.read().synced_at
    found = f"last succeeded at {clock.local(synced_at):%Y-%m-%d %H:%M %Z}" if synced_at else "has never finished"
    if synced_at and clock.now() - synced_at < LATE:
        return Finding("shopify sync", "ok", found)
    return Finding("shopify sync", "warning", found, _run(stack, "sync"))


def _sign_in(stack: Stack) -> Finding:
    """As Shopify would ask for a shopper who is not signed in. Only a browser can test the proxy's own setting."""
    query = {
        "shop": [str(stack.settings.shopify_shop)],
        shopify_tokens.CUSTOMER: [""],
        "timestamp": [str(int(time.time()))],
    }
    query["signature"] = [shopify_tokens.signature_of(query, credentials.CLIENT_SECRET.value().strip())]
    try:
        status = status_of(stack.api_url + shopify_tokens.ROUTE, query)
    except httpx.TransportError as error:
        return Finding("shopify-tokens", "failed", f"did not answer: {error}")
    if status == 401:
        return Finding("shopify-tokens", "failed", "refused a signed request", "Check this machine's clock, and retry.")
    if status != 200:
        return crashed(stack, "shopify-tokens")
    return Finding("shopify-tokens", "ok", "takes a request that is signed as the app proxy signs")


def _run(stack: Stack, action: str) -> str:
    return f"Run `imadoko shopify {action} --stage {stack.settings.stage}`."
