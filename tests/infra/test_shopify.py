"""Shopify's three Lambdas: their roles, who can start them, and the settings that bring them."""

import pytest

from imadoko.cli.local.run import local_settings
from infra.context import SynthError, load_settings
from tests.support.roles import READ_SECRET, STREAM, beyond_logging, invoked_by_the_api, secret, tables
from tests.support.synth import EVERYTHING, permissions, plain, resources, template

INTAKE = {"orders": "GetItem PutItem", "shipments": "Query PutItem UpdateItem DeleteItem"}


def secrets(*names):
    return {secret("prod", name): READ_SECRET for name in names}


ROLES = {
    "shopify-sync": tables(INTAKE | {"catalog": "GetItem Query PutItem UpdateItem DeleteItem BatchWriteItem"})
    | tables({"desk": "Query"})
    | secrets("shopify-reader", "webhook-shopify"),
    "shopify-tokens": secrets("signing-key", "webhook-shopify"),
    "shopify-changes": tables(INTAKE | {"conversations": "Query PutItem UpdateItem", "desk": "PutItem"})
    | tables({"requests": "GetItem PutItem UpdateItem DeleteItem", "requests/index/by-format": "Query"})
    | tables({"requests.StreamArn": STREAM})
    | secrets("shopify-writer", "webhook-shopify"),
}


@pytest.mark.parametrize("name", ROLES)
def test_a_role_is_exactly(name):
    assert beyond_logging(template(**EVERYTHING), name) == ROLES[name]


def test_one_lambda_holds_the_write_access_and_no_route_or_lambda_can_start_it():
    stack, writer = template(**EVERYTHING), "function/imadoko-prod-shopify-changes"
    names = [each["FunctionName"].split("-", 2)[2] for each in resources(stack, "Lambda::Function").values()]
    allowed = resources(stack, "Lambda::Permission").values()

    assert [name for name in names if secret("prod", "shopify-writer") in permissions(stack, name)] == [
        "shopify-changes"
    ]
    assert [name for name in names if writer in permissions(stack, name)] == []
    assert writer not in {plain(stack, each) for each in invoked_by_the_api(stack)}
    assert [each["Principal"] for each in allowed if plain(stack, each["FunctionName"]) == writer] == [
        "events.amazonaws.com"
    ]


def test_the_sync_is_scheduled_and_three_hours_without_a_success_raise_an_alarm():
    stack = template(**EVERYTHING)
    schedules = {each["Name"]: each.get("ScheduleExpression") for each in resources(stack, "Events::Rule").values()}
    [alarm] = (each for each in resources(stack, "CloudWatch::Alarm").values() if "shopify-sync" in each["AlarmName"])

    assert schedules["imadoko-prod-shopify-sync"] == "rate(15 minutes)"
    assert (alarm["MetricName"], alarm["Period"] * alarm["EvaluationPeriods"]) == ("ShopifySyncs", 3 * 3600)
    assert (alarm["ComparisonOperator"], alarm["TreatMissingData"]) == ("LessThanThreshold", "breaching")


def test_without_a_store_none_of_it_is_deployed():
    assert "shopify" not in str(template()).lower()


@pytest.mark.parametrize(
    "typed",
    ["mugs", " Mugs.myshopify.com ", "https://mugs.myshopify.com/", "https://admin.shopify.com/store/mugs/orders"],
)
def test_naming_the_store_turns_on_its_webhooks_and_its_sign_in(typed):
    settings = load_settings({"shopify_shop": typed, "webhooks": ["17track"], "sign_in_source": None})

    assert (settings.shopify_shop, settings.sign_in_source) == ("mugs.myshopify.com", "shopify")
    assert settings.webhooks == ["17track", "shopify"]


def test_a_shop_that_named_its_own_sign_in_keeps_it():
    assert load_settings({"shopify_shop": "mugs", "sign_in_source": "shop"}).sign_in_source == "shop"


@pytest.mark.parametrize(
    ("context", "named"),
    [
        ({"shopify_shop": "www.mugs.example"}, "my-shop.myshopify.com"),
        ({"shopify_shop": "mugs.myshopify.com.example"}, "my-shop.myshopify.com"),
        ({"shopify_changes": {"cancel_order": "at_once"}}, "needs shopify_shop"),
        ({"shopify_shop": "mugs", "shopify_changes": '{"cancel_order": "yes"}'}, "on_click"),
        ({"shopify_shop": "mugs", "shopify_changes": {"refund": "at_once"}}, "request_return"),
        ({"shopify_shop": "mugs", "shopify_api_url": "http://127.0.0.1:1"}, "https"),
    ],
)
def test_a_mistake_in_the_settings_is_named(context, named):
    with pytest.raises(SynthError, match=named):
        load_settings(context)


def test_the_local_stack_leaves_a_real_store_out():
    chosen = {"shopify_shop": "mugs", "shopify_changes": {"cancel_order": "at_once"}}

    assert local_settings(chosen).shopify_shop is None
    assert local_settings(chosen | {"shopify_api_url": "http://127.0.0.1:1"}).shopify_changes_on
