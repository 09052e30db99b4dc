"""A custom resource: this stage's receipt rule, in whichever rule set is active.

An account has one active rule set in a region, and CloudFormation can neither find nor activate one. This makes a set
only if none is active, never deactivates or deletes one, and touches no rule but its own.
"""

import json
from contextlib import suppress
from typing import Any

import urllib3

from agent.tool import Access
from functions.aws import clients, log
from functions.settings import settings

ACCESS: tuple[Access, ...] = ()  # The stack adds ACTIONS, for which IAM has no ARN.
ACTIONS = (
    "DescribeActiveReceiptRuleSet",
    "CreateReceiptRuleSet",
    "SetActiveReceiptRuleSet",
    "CreateReceiptRule",
    "DeleteReceiptRule",
)

SHARED_SET = "imadoko"  # Every stage's, so two that are deployed at once choose the same.
_NO_RULE = "none"


class AddressTaken(Exception):
    """Its text says what to do."""


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    log.begin(context.aws_request_id)
    if "RequestType" not in event:  # `doctor` is asking whether it runs.
        return {"rule_set": active_rules()[0]}
    outcome = {"Status": "SUCCESS", "PhysicalResourceId": event.get("PhysicalResourceId", _NO_RULE)}
    try:
        if event["RequestType"] == "Delete":
            _delete(outcome["PhysicalResourceId"])
        else:
            outcome["PhysicalResourceId"] = _put(event["ResourceProperties"])
    except Exception as error:  # Unanswered, CloudFormation would wait for its whole timeout.
        log.failure(error)
        outcome |= {"Status": "FAILED", "Reason": str(error)[:1000]}
    body = json.dumps(outcome | {name: event[name] for name in ("StackId", "RequestId", "LogicalResourceId")})
    # The address is signed for an empty content type.
    urllib3.request("PUT", event["ResponseURL"], body=body, headers={"Content-Type": ""}, retries=5, timeout=10)
    log.logger.info("mail_rule", request=event["RequestType"], status=outcome["Status"])
    return outcome


def active_rules() -> tuple[str | None, list[dict[str, Any]]]:
    """The active set's name, and its rules."""
    active = _ses().describe_active_receipt_rule_set()
    return active.get("Metadata", {}).get("Name"), active.get("Rules", [])


def _put(wanted: dict[str, str]) -> str:
    """Gives `<set>/<rule>`. A new address has a new name, so CloudFormation deletes the old rule only afterwards."""
    ses, name, address = _ses(), wanted["RuleName"], wanted["Address"].lower()
    rule_set, rules = active_rules()
    for other in rules:
        is_another_stages = other["Name"].startswith("imadoko-") and not other["Name"].startswith(
            f"{settings().prefix}-"
        )
        if is_another_stages and address in other.get("Recipients", []):
            raise AddressTaken(f"The rule {other['Name']} takes {address} already. Give each stage its own mail_in.")
    if rule_set is None:
        rule_set = SHARED_SET
        with suppress(ses.exceptions.AlreadyExistsException):
            ses.create_receipt_rule_set(RuleSetName=rule_set)
        ses.set_active_receipt_rule_set(RuleSetName=rule_set)
    # It goes first, where no other rule can stop it, and stops no other itself.
    action = {"S3Action": {"BucketName": wanted["Bucket"], "TopicArn": wanted["Topic"]}}
    rule = {"Name": name, "Enabled": True, "ScanEnabled": True, "Recipients": [address], "Actions": [action]}
    with suppress(ses.exceptions.AlreadyExistsException):
        ses.create_receipt_rule(RuleSetName=rule_set, Rule=rule)
    return f"{rule_set}/{name}"


def _delete(physical_id: str) -> None:
    """From the active set too, since someone may have made that as a copy of the one that had the rule."""
    made_in, _, name = physical_id.partition("/")
    for rule_set in filter(None, {made_in, active_rules()[0]}) if name else ():
        with suppress(_ses().exceptions.RuleSetDoesNotExistException):
            _ses().delete_receipt_rule(RuleSetName=rule_set, RuleName=name)


def _ses() -> Any:
    return clients.client("ses", attempts=6, read_timeout=10)  # It takes one such call a second.
