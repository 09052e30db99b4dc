"""The doctor's checks of an account, of the model's agreement, and of who hears a request."""

import json
from contextlib import contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
from botocore.stub import Stubber
from typer.testing import CliRunner

from functions.aws import clients
from functions.settings import settings
from functions.shop import catalog
from imadoko.cli.doctor import bedrock, own_project, readiness, receivers
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from infra.bundle import Target

MODEL = "anthropic.claude-haiku-5-5"
AVAILABLE = {
    "modelId": MODEL,
    "agreementAvailability": {"status": "AVAILABLE"},
    "authorizationStatus": "AUTHORIZED",
    "entitlementAvailability": "AVAILABLE",
    "regionAvailability": "AVAILABLE",
}


def run(check, **outputs):
    return list(check(Stack(settings(), outputs, "")))


@contextmanager
def stubbed(service):
    """Stubber holds each answer and each call to the service's own model."""
    with Stubber(clients.client(service, read_timeout=15)) as stub:
        yield stub
        stub.assert_no_pending_responses()


@pytest.mark.parametrize(
    ("changes", "has_form", "status", "fix"),
    [
        ({}, None, "ok", "None"),
        ({"agreementAvailability": {"status": "NOT_AVAILABLE"}}, False, "failed", "use-case form"),
        ({"agreementAvailability": {"status": "ERROR", "errorMessage": "No card"}}, True, "failed", "payment method"),
        ({"agreementAvailability": {"status": "PENDING"}}, None, "failed", "15 minutes"),
        ({"entitlementAvailability": "NOT_AVAILABLE"}, None, "failed", "playground"),
        ({"regionAvailability": "NOT_AVAILABLE"}, None, "failed", "Set `model`"),
        ({"authorizationStatus": "NOT_AUTHORIZED"}, None, "warning", "Support"),
    ],
)
def test_the_agreement_is_read_for_the_model_behind_the_profile(configure, changes, has_form, status, fix):
    with stubbed("bedrock") as stub:
        stub.add_response("get_foundation_model_availability", AVAILABLE | changes, {"modelId": MODEL})
        if has_form:
            stub.add_response("get_use_case_for_model_access", {"formData": b"0123456789"})
        elif has_form is False:
            stub.add_client_error("get_use_case_for_model_access", "ResourceNotFoundException")
        [finding] = run(bedrock.access)
    assert (finding.status, fix in str(finding.fix)) == (status, True)


@pytest.mark.parametrize(
    ("language", "tier", "entities", "status"),
    [
        ("ja", "STANDARD", [], "ok"),
        ("ja", "CLASSIC", [], "warning"),
        ("en", "CLASSIC", [], "ok"),
        ("ja", "STANDARD", ["ADDRESS"], "warning"),
    ],
)
def test_a_guardrail_must_read_the_language_and_let_an_address_through(configure, language, tier, entities, status):
    configure(language=language, guardrail_id="abc", guardrail_version="1")
    found = {"name": "g", "guardrailId": "abc", "guardrailArn": "arn", "version": "1", "status": "READY"}
    found |= dict.fromkeys(["createdAt", "updatedAt", "blockedInputMessaging", "blockedOutputsMessaging"], "2026-01-01")
    found["contentPolicy"] = {"tier": {"tierName": tier}}
    if entities:
        found["sensitiveInformationPolicy"] = {
            "piiEntities": [{"type": each, "action": "ANONYMIZE"} for each in entities]
        }
    with stubbed("bedrock") as stub:
        stub.add_response("get_guardrail", found, {"guardrailIdentifier": "abc", "guardrailVersion": "1"})
        assert [finding.status for finding in run(bedrock.guardrail)] == [status]


@pytest.mark.parametrize(
    ("subscription", "rule", "has_staff", "status"),
    [
        (None, None, False, "failed"),
        (None, None, True, "warning"),
        ("PendingConfirmation", None, False, "failed"),
        ("arn:aws:sns:r:1:t:s", None, False, "ok"),
        (None, ("ENABLED", 1), False, "ok"),
        (None, ("ENABLED", 0), False, "failed"),
        (None, ("DISABLED", 1), False, "failed"),
    ],
)
def test_a_request_needs_someone_to_hear_of_it(configure, monkeypatch, subscription, rule, has_staff, status):
    configure(requests_email="staff@shop.example" if subscription else None)
    monkeypatch.setattr(receivers.staff, "members", lambda stack: [SimpleNamespace(has_signed_in=has_staff)])
    with stubbed("sns") as sns, stubbed("events") as events:
        if subscription:
            listed = {"Subscriptions": [{"SubscriptionArn": subscription}]}
            sns.add_response(
                "list_subscriptions_by_topic", listed, {"TopicArn": "arn:aws:sns:r:1:imadoko-staging-requests"}
            )
        events.add_response("list_rules", {"Rules": [{"Name": "r", "State": rule[0]}] if rule else []})
        if rule and rule[0] == "ENABLED":
            events.add_response("list_targets_by_rule", {"Targets": [{"Id": "t", "Arn": "arn"}]} if rule[1] else {})
        outputs = {"AlarmTopic": "arn:aws:sns:r:1:alarms", "RequestsBus": "bus", "StaffPool": "pool"}
        assert [finding.status for finding in run(receivers.check, **outputs)] == [status]


def test_a_region_that_the_account_is_kept_from_names_the_sign_up(configure):
    with stubbed("cloudformation") as stub:
        stub.add_client_error("list_stacks", "AccessDenied", "… with an explicit deny in a service control policy")
        [finding] = run(readiness.region)
    assert (finding.status, "simplified sign-up" in finding.fix) == ("failed", True)


@pytest.mark.parametrize(
    ("megabytes", "at_once", "status"), [(512, 10, "ok"), (1024, 10, "warning"), (1024, 1000, "ok")]
)
def test_more_memory_than_a_new_account_may_have_is_warned_of(configure, megabytes, at_once, status):
    configure(memory_mb=megabytes)
    with stubbed("lambda") as stub:
        stub.add_response("get_account_settings", {"AccountLimit": {"ConcurrentExecutions": at_once}})
        assert [finding.status for finding in run(readiness.memory)] == [status]


def test_with_no_stack_the_account_is_checked_first(mock_aws, tmp_path, monkeypatch):
    (tmp_path / "cdk.json").write_text(json.dumps({"context": {"model": "off", "stage": "first"}}))
    monkeypatch.chdir(tmp_path)
    clients.forget_clients()  # Those that other tests stubbed were made for no server.
    without_python = replace(Target.aws(), compiler=None)
    monkeypatch.setattr(Target, "aws", lambda: without_python)

    def doctor(*options):
        with stubbed("lambda") as stub:
            for _ in range(2):
                stub.add_response("get_account_settings", {"AccountLimit": {"ConcurrentExecutions": 10}})
            done = CliRunner().invoke(app, ["doctor", "--json", *options])
        checks = json.loads(done.stdout)["checks"]
        return done.exit_code, [(each["check"], each["status"]) for each in checks if each["status"] != "ok"]

    warnings = [("bytecode", "warning"), ("concurrency", "warning")]
    missing = [warnings[0], ("bootstrap", "failed"), warnings[1], ("stack", "failed")]
    assert doctor() == doctor("--stage", "first") == (1, missing)

    ssm, name = clients.client("ssm", read_timeout=60), "/cdk-bootstrap/hnb659fds/version"
    ssm.put_parameter(Name=name, Value="30", Type="String")
    try:
        assert doctor("--account") == (0, warnings)
        # This account holds the tables of `staging`, and no stack of that name.
        assert doctor("--account", "--stage", "staging") == (1, [*warnings, ("earlier tables", "failed")])
    finally:
        ssm.delete_parameter(Name=name)


def test_a_stage_that_lacks_the_projects_latest_policies_is_warned_of(mock_aws, own_files):
    own_files({"policies/returns.md": "# Returns\n\nWithin 30 days."})
    catalog.put_policy("returns.md", "# Returns\n\nWithin 7 days.")
    assert [finding.status for finding in run(own_project.policies)] == ["warning"]
    catalog.put_policy("returns.md", "# Returns\n\nWithin 30 days.")
    assert [finding.status for finding in run(own_project.policies)] == ["ok"]
