"""Receiving mail: its roles, who may fill its bucket and its topic, and that none of it is there when it is off."""

import json

import pytest

from infra.context import SynthError, load_settings
from tests.support.roles import PHOTOS, READ_SECRET, beyond_logging, secret, tables
from tests.support.synth import EVERYTHING, permissions, plain, resources, routes, template

READ_QUEUE = "ReceiveMessage DeleteMessage ChangeMessageVisibility GetQueueAttributes GetQueueUrl"
BY_MAILBOX = "table/imadoko-prod-orders/index/by-mailbox"


@pytest.fixture(scope="module")
def stack():
    return template(**EVERYTHING)


def raw_bucket(stack):
    [(name, properties)] = [each for each in resources(stack, "S3::Bucket").items() if each[0].startswith("MailIn")]
    return f"bucket/{name}", properties


def test_the_workers_role_is_exactly(stack):
    raw, _ = raw_bucket(stack)
    assert beyond_logging(stack, "mail-in-worker") == {
        **tables({"orders": "GetItem", "orders/index/by-person": "Query", "orders/index/by-mailbox": "Query"}),
        **tables({"desk": "GetItem Query PutItem UpdateItem DeleteItem", "attempts": "UpdateItem"}),
        secret("prod", "log-key"): READ_SECRET,
        **{f"function/imadoko-prod-{name}": {"lambda:InvokeFunction"} for name in ("orchestrator", "approvals")},
        "queue/imadoko-prod-mail-in": {f"sqs:{action}" for action in READ_QUEUE.split()},
        raw: {"s3:ListBucket"},
        f"{raw}/*": {"s3:GetObject", "s3:DeleteObject"},
        PHOTOS: {"s3:PutObject"},
    }


def test_the_rules_role_can_delete_no_set_and_read_no_mail(stack):
    assert beyond_logging(stack, "mail-in-rule") == {}


def test_only_the_tools_that_list_orders_gain_the_index_of_addresses(stack):
    assert [BY_MAILBOX in permissions(stack, f"tool-{name}") for name in ("list_orders", "get_order")] == [True, False]


def test_only_this_stages_rule_can_fill_the_private_bucket_and_the_topic(stack):
    _, bucket = raw_bucket(stack)
    assert all(bucket["PublicAccessBlockConfiguration"].values())
    assert bucket["LifecycleConfiguration"]["Rules"] == [{"ExpirationInDays": 30, "Status": "Enabled"}]

    policies = resources(stack, "S3::BucketPolicy") | resources(stack, "SNS::TopicPolicy")
    ours = [policy["PolicyDocument"]["Statement"] for name, policy in policies.items() if name.startswith("MailIn")]
    grants = [statement for policy in ours for statement in policy if statement["Effect"] == "Allow"]
    rule = "arn:aws:ses:ap-northeast-1:ACCOUNT:receipt-rule-set/*:receipt-rule/imadoko-prod-*"
    assert {(each["Action"], plain(stack, each["Condition"]["StringLike"]["AWS:SourceArn"])) for each in grants} == {
        ("s3:PutObject", rule),
        ("sns:Publish", rule),
    }

    [made] = (each for each in stack["Resources"].values() if each["Type"] == "Custom::ReceiptRule")
    assert {name for name in policies if name.startswith("MailIn")} <= set(made["DependsOn"])


def test_the_workers_own_route_is_not_in_the_api(stack):
    assert {route: served for route, served in routes(stack).items() if "mail" in route[1]} == {
        ("GET", "/mail/approve"): ("web", None),
        ("POST", "/v1/mail-approvals"): ("approvals", None),
    }


def test_none_of_it_is_deployed_by_default():
    text = json.dumps(template())
    assert [name for name in ("MailIn", "mail-in", "ReceiptRule", "mail-approvals") if name in text] == []


@pytest.mark.parametrize(
    ("context", "fault"),
    [
        ({"mail_from": None}, "it needs mail_from"),
        ({"mail_in": "help+a@in.shop.example"}, "no +"),
        ({"mail_in": "a" * 41 + "@in.shop.example"}, "up to 40"),
        ({"mail_in": "a,b@in.shop.example"}, "one bare address"),
        ({"requests_email": "staff@IN.shop.example"}, "a subdomain of its own"),
    ],
)
def test_an_address_that_cannot_work_is_refused_at_synth(context, fault):
    with pytest.raises(SynthError, match=f"mail_in: .*{fault.replace('+', '[+]')}"):
        load_settings({"mail_from": "help@shop.example", "mail_in": "help@in.shop.example"} | context)
