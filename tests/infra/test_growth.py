"""There is room for what a shop or a later release adds, and a new route takes one edit."""

import json
import re
import subprocess
import sys

import pytest

from tests.support.synth import EVERYTHING, ROOT, permissions, plain, resources, routes, statements, template

# CloudFormation's and IAM's limits.
MAX_RESOURCES = 500
MAX_TEMPLATE_BYTES = 1_000_000
MAX_POLICY_CHARACTERS = 10_240  # All of a role's, but for its managed ones.
MAX_MANAGED_POLICY_CHARACTERS = 6_144

OWN_TOOLS = [f"look_up_a_thing_of_the_shop_{number:02}" for number in range(30)]
TOOL = """
from imadoko import Access, View, tool

class Found(View):
    text: str

@tool(access=[Access("arn:aws:s3:::shop/{name}", ("s3:GetObject",))])
def {name}(text: str) -> Found:
    "Look a thing up."
    return Found(text=text)
"""
GROWN = """
import json, sys
from pathlib import Path
from functions.handlers import approvals
from functions.handlers.desk import handler as desk
from infra.synth import synthesize

desk.app.get("/v1/desk/dummies/<id>")(lambda id: {})
approvals.app.post("/v1/dummies")(lambda: {})
print(synthesize(json.loads(sys.argv[1]), Path(sys.argv[2], "out"), Path(sys.argv[2], "shop")).read_text())
"""


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """The text of the template with everything on, 30 own tools and two more routes."""
    project = tmp_path_factory.mktemp("grown")
    (project / "shop/tools").mkdir(parents=True)
    for name in OWN_TOOLS:
        (project / f"shop/tools/{name}.py").write_text(TOOL.format(name=name))
    command = [sys.executable, "-c", GROWN, json.dumps(EVERYTHING), project]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CDK_VALIDATION", "false")
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_everything_on_takes_at_most_360_resources_and_received_mail_25_more():
    names = template(**EVERYTHING)["Resources"]
    of_mail = [name for name in names if re.search(r"(?i)mailin|^Api(v1)?mail", name)]
    assert (len(names) - len(of_mail) <= 360, len(of_mail) <= 25) == (True, True)


@pytest.mark.slow
def test_thirty_own_tools_fit_in_a_stack(grown):
    stack = json.loads(grown)
    names = {each["FunctionName"] for each in resources(stack, "Lambda::Function").values()}

    assert {f"imadoko-prod-tool-{name}" for name in OWN_TOOLS} <= names
    assert len(stack["Resources"]) <= MAX_RESOURCES
    assert len(grown.encode()) <= MAX_TEMPLATE_BYTES


def characters(stack, policy):
    """As IAM counts them, with each reference as long as the ARN that it stands for, or longer."""

    def with_arns(statement):
        named = statement["Resource"] if isinstance(statement["Resource"], list) else [statement["Resource"]]
        texts = [plain(stack, each).replace("ACCOUNT", "123456789012") for each in named]
        start = "arn:aws:dynamodb:ap-northeast-1:123456789012:"
        return statement | {"Resource": [text if text.startswith("arn:") else start + text for text in texts]}

    document = {"Version": "2012-10-17", "Statement": list(map(with_arns, policy))}
    return len(json.dumps(document, separators=(",", ":")))


@pytest.mark.slow
def test_thirty_own_tools_fit_in_the_policies_that_name_them(grown):
    stack = json.loads(grown)
    assert {f"function/imadoko-prod-tool-{name}" for name in OWN_TOOLS} <= permissions(stack, "orchestrator").keys()
    for overflow in resources(stack, "IAM::ManagedPolicy").values():  # The CDK splits a separate policy that is long.
        assert characters(stack, overflow["PolicyDocument"]["Statement"]) <= MAX_MANAGED_POLICY_CHARACTERS
    for name in ("orchestrator", "mcp", "server-side"):
        assert characters(stack, statements(stack, name)) <= MAX_POLICY_CHARACTERS, name


def test_a_policy_in_its_role_fits_beside_the_separate_one_that_an_upgrade_deletes_last():
    stack = template(**EVERYTHING)
    for each in resources(stack, "Lambda::Function").values():
        if "Policies" in resources(stack, "IAM::Role")[each["Role"]["Fn::GetAtt"][0]]:
            name = each["FunctionName"].removeprefix("imadoko-prod-")
            assert 2 * characters(stack, statements(stack, name)) <= MAX_POLICY_CHARACTERS, name


@pytest.mark.slow
def test_a_declared_route_is_deployed_behind_its_handlers_gate_and_one_of_the_desks_adds_nothing(grown):
    added = routes(json.loads(grown)).items() - routes(template(**EVERYTHING)).items()
    assert dict(added) == {
        ("POST", "/v1/dummies"): ("approvals", "shopper"),
        ("OPTIONS", "/v1/dummies"): ("web", None),
    }
