import json

import pytest

from functions.connectors.shopify import admin, state
from functions.connectors.shopify.changes import cancellation
from functions.connectors.shopify.credentials import CLIENT_SECRET, READER, WRITER
from functions.handlers import shopify_sync
from tests.support import shopify as mock
from tests.support.shopify_store import DOMAIN, STOREFRONT, WEBHOOK_URI, context


@pytest.fixture(scope="session")
def _shopify_server(shared):
    with mock.Shopify(shared) as server:
        yield server


@pytest.fixture
def unconnected(_shopify_server, mock_aws, configure, set_secret, monkeypatch):
    """An empty store, and a stack that has just been deployed for it."""
    _shopify_server.reset()
    admin._tokens.clear()
    monkeypatch.setattr(admin, "PAUSES", (0.01, 0.01))
    monkeypatch.setattr(cancellation, "POLLS", (0, 0, 0))
    configure(shopify_shop=DOMAIN, shopify_api_url=_shopify_server.url, webhooks=["shopify"])
    configure(sign_in_source="shopify", allowed_origins=[STOREFRONT], guests=True)
    for secret in (CLIENT_SECRET, READER, WRITER):
        set_secret(secret, "r4nd0m")
    return _shopify_server


@pytest.fixture
def shopify(unconnected, set_secret):
    """The same, with the app's credentials stored."""
    set_secret(CLIENT_SECRET, mock.CLIENT_SECRET)
    for secret in (READER, WRITER):
        set_secret(secret, json.dumps({"client_id": mock.CLIENT_ID}))
    state.save(webhook_uri=WEBHOOK_URI)
    return unconnected


@pytest.fixture
def store(shopify):
    return shopify.store


@pytest.fixture
def run_sync(shopify):
    """One run of the Lambda, which must succeed. It gives the counts that are not zero."""

    def run():
        result = shopify_sync.handler({}, context())
        assert result["failures"] == {}
        return {part: {name: n for name, n in counts.items() if n} for part, counts in result["counts"].items()}

    return run
