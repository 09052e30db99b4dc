"""`imadoko shopify`, as a merchant uses it."""

import json

import pytest
from typer.testing import CliRunner

from functions.connectors.shopify import admin, credentials, subscriptions
from functions.connectors.shopify.credentials import READER, WRITER
from functions.settings import settings
from functions.shop import catalog
from imadoko.cli.errors import explain
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from tests.support.shopify import CLIENT_ID, CLIENT_SECRET, READS, WRITES

API = "https://api.example/staging"


@pytest.fixture
def run(unconnected, monkeypatch):
    """What it printed, and the line that it failed with."""
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: Stack(settings(), {}, API))
    unconnected.store.add_order("#1001")
    unconnected.store.add_product("mug", "Mug")

    def command(*words, typed=""):
        result = CliRunner().invoke(app, ["shopify", *words], input=typed)
        if result.exception and not explain(result.exception):
            raise result.exception
        return result.stdout, result.exception and explain(result.exception)

    return command


def connect(run, *words):
    return run("connect", "--client-id", CLIENT_ID, *words, typed=f"{CLIENT_SECRET}\r\n")


def test_connect_loads_the_store_and_prints_the_snippet_and_needs_nothing_the_second_time(run, unconnected):
    printed, error = run("connect", typed=f"{CLIENT_ID}\n {CLIENT_SECRET} \n")

    assert error is None
    assert f'<script src="{API}/widget.js" data-token-url="/apps/imadoko/token" defer></script>' in printed
    assert f"{API}/v1/shopify\n" in printed
    assert "!" not in printed
    assert CLIENT_SECRET not in printed
    assert {each["uri"] for each in unconnected.store.subscriptions} == {f"{API}/v1/webhooks/shopify"}
    assert catalog.product_with("MUG-W")

    again = json.loads(run("connect", "--json")[0])
    assert (again["ok"], again["counts"]["webhooks"]["added"]) == (True, 0)
    assert len(unconnected.store.subscriptions) == len(subscriptions.TOPICS)
    assert credentials.CLIENT_SECRET.previous_value() == "r4nd0m"


def test_an_interrupted_connect_goes_on_with_no_secret_asked_for(run, monkeypatch):
    read = admin.Admin.read

    def until_the_products(client, query, *variables):
        if "products(" in query:
            raise KeyboardInterrupt
        return read(client, query, *variables)

    with monkeypatch.context() as patch:
        patch.setattr(admin.Admin, "read", until_the_products)
        assert "What was loaded is kept" in connect(run)[1]

    counts = json.loads(run("connect", "--json")[0])["counts"]
    assert (counts["products"]["added"], counts.get("orders")) == (1, None)


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        (
            {"apps": {CLIENT_ID: (CLIENT_SECRET, {"write_orders"})}},
            "lacks read_customers, read_fulfillments, read_prod",
        ),
        ({"apps": {CLIENT_ID: (CLIENT_SECRET, READS - {"read_orders"})}}, "lacks read_orders"),
        ({"apps": {CLIENT_ID: ("another", READS)}}, "Check the client id and secret"),
        ({"same_organisation": False}, "same organisation"),
        ({"data_level": 0}, "Access requests"),
    ],
)
def test_what_is_missing_is_named_and_nothing_is_stored(run, unconnected, fault, named):
    vars(unconnected).update(fault)
    printed, error = connect(run)

    assert error
    assert named in printed + error
    assert (credentials.as_stored(READER), unconnected.store.subscriptions) == (None, [])


def test_what_only_lessens_the_chat_is_a_warning(run, unconnected, configure):
    unconnected.data_level, unconnected.apps = 1, {CLIENT_ID: (CLIENT_SECRET, READS - {"write_app_proxy"})}
    configure(allowed_origins=[], shopify_changes={"request_return": "on_click"})
    printed, error = connect(run)

    assert error is None
    for named in ("guests cannot find their orders", "https://mugs.example", "write_app_proxy", "lacks write_returns"):
        assert named in printed


def test_a_stack_whose_shoppers_sign_in_elsewhere_gets_a_snippet_with_no_proxy(run, configure):
    configure(sign_in_source="shop")
    printed, _ = connect(run)

    assert "sign_in_source" in printed
    assert "data-token-url" not in printed


def test_another_name_for_the_store_is_refused(run, configure):
    configure(shopify_shop="renamed")

    assert "Shopify calls this store mugs.myshopify.com" in connect(run)[0]
    assert credentials.as_stored(READER) is None


def test_a_second_app_takes_the_writing_and_keeps_it(run, unconnected, configure):
    configure(shopify_changes={"cancel_order": "at_once"})
    unconnected.apps |= {"reads": ("shpss_r", READS), "writes": ("shpss_w", WRITES | {"read_customers"})}
    connect(run)
    assert "lacks write_orders" in run("connect", "--for-changes", "--client-id", "reads", typed="shpss_r")[0]
    assert credentials.read(WRITER).client_id == CLIENT_ID

    assert run("connect", "--for-changes", "--client-id", "writes", typed="shpss_w")[1] is None
    connect(run)
    assert (credentials.read(WRITER).client_secret, credentials.read(READER).client_secret) == (
        "shpss_w",
        CLIENT_SECRET,
    )


def test_an_app_with_a_fixed_token_connects(run, unconnected):
    unconnected.tokens["shpat_fixed"] = (CLIENT_ID, float("inf"))

    assert run("connect", "--access-token", "shpat_fixed", typed=CLIENT_SECRET)[1] is None
    assert (run("sync")[1], unconnected.counts["tokens"]) == (None, 0)


def test_sync_all_fetches_what_was_withheld_before(run, unconnected, mock_aws):
    unconnected.data_level = 1
    connect(run)
    unconnected.data_level = 2

    assert "nothing new" in run("sync")[0]
    assert json.loads(run("sync", "--all", "--json")[0])["counts"]["orders"] == {"changed": 1}
    assert "taro@example.com" in str(mock_aws.items("orders"))


def test_mistakes_get_one_line(run, configure):
    assert "not connected" in run("sync")[1]
    assert "client id" in run("connect")[1]
    assert "client secret" in run("connect", "--client-id", CLIENT_ID, typed="秘密")[1]
    configure(shopify_shop=None, shopify_api_url=None)
    assert "--stage staging" in connect(run)[1]
    assert "Set `shopify_shop`" in connect(run, "--stage", "staging")[1]
