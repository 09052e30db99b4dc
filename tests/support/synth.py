"""Synthesized templates for tests. Synth takes seconds, so each is kept on disk until the source changes."""

import fcntl
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import time
from functools import cache
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".synth_cache"

# Every optional feature that can be on together. The models that are not on Bedrock exclude the guardrail.
EVERYTHING = {
    "stage": "prod",
    "shop_name": "山田商店\u3000本店",
    "memory_mb": 1024,
    "guardrail_id": "abc123",
    "guardrail_version": "1",
    "prices": {"input": 1, "output": 5},
    "look_ahead": True,
    "allowed_origins": ["https://shop.example.com", "https://www.example.com"],
    "oidc_issuer": "https://login.example.com",
    "oidc_audience": "shop",
    "guests": True,
    "visitors": True,
    "mcp": True,
    "line": True,
    "server_side_tools": True,
    "briefing": True,
    "webhooks": ["standard", "shopify", "woocommerce", "easypost", "aftership", "17track"],
    "register_parcels": True,
    "sign_in_source": "shopify",
    "shopify_shop": "yamada.myshopify.com",
    "shopify_changes": {"cancel_order": "at_once", "change_address": "on_click"},
    "log_days": 90,
    "alarm_email": "alarms@example.com",
    "requests_email": "support@example.com",
    "mail_from": "shop@example.com",
    "mail_in": "help@in.example.com",
    "shop_url": "https://shop.example.com/help",
    "opening_hours": ["Mon-Fri 10:00-17:00"],
    "holidays": ["JP"],
}
# The same for this machine, with the choices that EVERYTHING cannot also make.
LOCAL = EVERYTHING | {
    "stage": "local",
    "model": "anthropic:claude-haiku-5-5",
    "guardrail_id": None,
    "guardrail_version": None,
    "allowed_origins": ["http://127.0.0.1:8000"],
    "tools_off": ["get_delivery_status"],
    "tool_seconds": 2.5,
    "mail_from": None,
    "mail_in": None,
}


def template(**context):
    """The template for a context. With none, that of `staging` on the default settings."""
    (path,) = assembly(**context).glob("*.template.json")
    return json.loads(path.read_bytes())


def assembly(**context):
    """The directory that holds that template, its zips and, for EVERYTHING, cdk-nag's findings in nag.json."""
    given = json.dumps(context, sort_keys=True)
    directory = _directory_of_this_source() / hashlib.sha256(given.encode()).hexdigest()[:16]
    done = directory / "done"
    with directory.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            shutil.rmtree(directory, ignore_errors=True)
            # In another process, out of reach of what a test has patched, and with no credentials.
            environment = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
            # cfn-lint has a test of its own, so the CDK's lint is not paid for in each synth.
            environment |= {"AWS_EC2_METADATA_DISABLED": "true", "CDK_VALIDATION": "false"}
            command = [sys.executable, "-m", "tests.support.synth", given, str(directory)]
            subprocess.run(command, cwd=ROOT, env=environment, check=True)
            done.touch()
    return directory


def resources(template, kind):
    """The properties of each resource of a type such as `Lambda::Function`, by logical id."""
    found = template["Resources"].items()
    return {name: resource.get("Properties", {}) for name, resource in found if resource["Type"] == f"AWS::{kind}"}


def function(template, name):
    """The properties of the Lambda `imadoko-<stage>-<name>`."""
    functions = resources(template, "Lambda::Function").values()
    (found,) = (each for each in functions if each["FunctionName"].split("-", 2)[2] == name)
    return found


def statements(template, name=None):
    """The policy statements of a Lambda's role or, with no name, of every Lambda's."""
    functions = [function(template, name)] if name else resources(template, "Lambda::Function").values()
    return [each for one in functions for each in statements_of_role(template, one["Role"]["Fn::GetAtt"][0])]


def statements_of_role(template, role_id):
    role = template["Resources"][role_id]["Properties"]
    assert "ManagedPolicyArns" not in role
    separate = resources(template, "IAM::Policy") | resources(template, "IAM::ManagedPolicy")
    attached = [each for each in separate.values() if {"Ref": role_id} in each["Roles"]]
    return [each for policy in [*role.get("Policies", []), *attached] for each in policy["PolicyDocument"]["Statement"]]


def permissions(template, name):
    """All that a Lambda's role may do, as {resource: {action, ...}} with resources spelled as `plain` does."""
    allowed = {}
    for statement in statements(template, name):
        assert statement["Effect"] == "Allow"
        for resource in _as_list(statement["Resource"]):
            allowed.setdefault(plain(template, resource), set()).update(_as_list(statement["Action"]))
    return allowed


def routes(stack):
    """{(method, path): (Lambda, whose token it needs)}"""
    tokens = {"CUSTOM": "shopper", "COGNITO_USER_POOLS": "staff", "NONE": None}

    def path(reference):
        resource = stack["Resources"][reference["Ref"]]["Properties"] if "Ref" in reference else None
        return f"{path(resource['ParentId'])}/{resource['PathPart']}" if resource else ""

    return {
        (each["HttpMethod"], path(each["ResourceId"])): (
            re.search(r"function/imadoko-\w+-([\w-]+)", plain(stack, each["Integration"]["Uri"]))[1],
            tokens[each["AuthorizationType"]],
        )
        for each in resources(stack, "ApiGateway::Method").values()
    }


def plain(template, value):
    """An expression as text: `table/NAME`, `function/NAME`, `loggroup/NAME`, or an ARN in partition aws of ACCOUNT."""
    match value:
        case {"Fn::Join": [separator, parts]}:
            return separator.join(plain(template, part) for part in parts)
        case {"Fn::Sub": text}:
            return text.replace("${AWS::Partition}", "aws").replace("${AWS::AccountId}", "ACCOUNT")
        case {"Ref": name} if name.startswith("AWS::"):
            return plain(template, {"Fn::Sub": f"${{{name}}}"})
        case {"Ref": name} | {"Fn::GetAtt": [name, "Arn"]}:
            resource = template["Resources"][name]
            kind = resource["Type"].rpartition("::")[2]
            return f"{kind.lower()}/{resource.get('Properties', {}).get(f'{kind}Name', name)}"
        case {"Fn::GetAtt": [name, attribute]}:
            return f"{plain(template, {'Ref': name})}.{attribute}"
    return value


def _as_list(value):
    return value if isinstance(value, list) else [value]


@cache
def _directory_of_this_source():
    digest = hashlib.sha256(f"{sys.version} {version('aws-cdk-lib')} {version('cdk-nag')}".encode())
    sources = (path for package in ("imadoko", "agent", "functions", "infra") for path in (ROOT / package).rglob("*"))
    for path in sorted([*sources, Path(__file__)]):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(str(path).encode() + path.read_bytes())
    directory = CACHE / digest.hexdigest()[:16]
    directory.mkdir(parents=True, exist_ok=True)
    directory.touch()
    for other in CACHE.iterdir():
        if other.stat().st_mtime < time.time() - 600:  # A younger one may belong to a run that is still going.
            shutil.rmtree(other, ignore_errors=True)
    return directory


def _synthesize(context, directory):
    from infra.synth import synthesize_stack

    stack = synthesize_stack(context, directory)
    if context == EVERYTHING:
        from aws_cdk import Stack, aws_sqs

        control = aws_sqs.Queue(Stack(), "Bare")
        (directory / "nag.json").write_text(json.dumps({"stack": _nag(stack), "control": _nag(control)}))


def _nag(construct):
    from cdk_nag import AwsSolutionsChecks

    violations = AwsSolutionsChecks().validate_scope(construct.node.root).violations
    return [f"{each.rule_name} at {at.construct_path}" for each in violations for at in each.violating_resources]


if __name__ == "__main__":
    _synthesize(json.loads(sys.argv[1]), Path(sys.argv[2]))
