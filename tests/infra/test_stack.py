import json
import re
import subprocess
import sys

import pytest

from functions.aws.tables import TABLES
from functions.handlers.desk import handler as desk
from functions.settings import Settings
from infra.context import SETTINGS_BYTES, load_settings
from tests.support.roles import invoked_by_the_api
from tests.support.synth import (
    EVERYTHING,
    LOCAL,
    ROOT,
    assembly,
    function,
    permissions,
    plain,
    resources,
    routes,
    statements,
    template,
)

KEYS = ("signing-key", "guest-key", "log-key", "erasure-key")


def only(stack, kind):
    (found,) = resources(stack, kind).values()
    return found


def keys_of(described):
    return [key["AttributeName"] for key in described["KeySchema"]]


def test_tables_have_the_layout_that_they_declare():
    tables = {each["TableName"]: each for each in resources(template(), "DynamoDB::Table").values()}
    assert len(tables) == len(TABLES)
    for declared in TABLES:
        table = tables[f"imadoko-staging-{declared.short_name}"]
        indexes = {
            index["IndexName"]: (*keys_of(index), index["Projection"]["ProjectionType"])
            for index in table.get("GlobalSecondaryIndexes", [])
        }
        personal = {
            "by-person": ("person", "at", "ALL" if declared.listed_by_person else "KEYS_ONLY"),
            "by-mailbox": ("mailbox", "at", "KEYS_ONLY"),
        }
        assert keys_of(table) == ["pk", "sk"]
        listed = {"by-format": ("format", "sk", "ALL")} if declared.short_name == "requests" else {}
        listed |= {"by-time": ("format", "at", "INCLUDE")} if declared.short_name == "conversations" else {}
        assert indexes == (personal if declared.personal else {}) | listed
        assert table["TimeToLiveSpecification"] == {"AttributeName": "expires_at", "Enabled": True}
        assert ("StreamSpecification" in table) == declared.streamed


def kept(stack):
    """The named resources that `cdk destroy` leaves behind."""
    left = (each for each in stack["Resources"].values() if each.get("DeletionPolicy", "Delete") != "Delete")
    return {value for each in left for key, value in each["Properties"].items() if key.endswith("Name")}


def test_prod_keeps_its_tables_and_keys_and_can_recover_them():
    prod = template(**EVERYTHING)
    tables = {f"imadoko-prod-{table.short_name}" for table in TABLES}
    assert kept(prod) == tables | {f"imadoko-prod/{key}" for key in KEYS}
    for table in resources(prod, "DynamoDB::Table").values():
        assert table["PointInTimeRecoverySpecification"] == {"PointInTimeRecoveryEnabled": True}


def test_staging_leaves_no_name_that_would_stop_it_being_deployed_again():
    assert kept(template()) == set()


def test_stages_share_no_name():
    for stage, stack in {"prod": template(**EVERYTHING), "staging": template()}.items():
        named = r"(Table|Function|LogGroup|Layer|Topic|Queue|Role|Dashboard|Alarm|EventBus)?Name"
        for resource in stack["Resources"].values():
            for key, name in resource.get("Properties", {}).items():
                if re.fullmatch(named, key) and resource["Type"] != "AWS::ApiGateway::Authorizer":
                    assert f"imadoko-{stage}" in plain(stack, name)
        assert not [output for output in stack["Outputs"].values() if "Export" in output]


def test_the_accounts_logging_role_is_set_before_the_stage_and_outlives_it():
    stack = template()["Resources"]
    ((account, properties),) = resources(template(), "ApiGateway::Account").items()
    (stage,) = resources(template(), "ApiGateway::Stage")
    role = properties["CloudWatchRoleArn"]["Fn::GetAtt"][0]
    assert account in stack[stage]["DependsOn"]
    assert stack[account]["DeletionPolicy"] == stack[role]["DeletionPolicy"] == "Retain"


def test_the_secrets_are_long_random_and_are_those_that_a_role_reads():
    stack = template(**LOCAL)
    secrets = resources(stack, "SecretsManager::Secret").values()
    read = re.findall(r":secret:(imadoko-local/[\w/-]+)-\?{6}", json.dumps(statements(stack)))
    assert {each["Name"] for each in secrets} == set(read)
    assert all(each["GenerateSecretString"] == {"PasswordLength": 64, "ExcludePunctuation": True} for each in secrets)


def test_every_lambda_has_the_settings_tracing_and_a_log_group_that_expires():
    stack = template(**EVERYTHING)
    for each in resources(stack, "Lambda::Function").values():
        given = each["Environment"]["Variables"]["IMADOKO_SETTINGS"]
        assert Settings.model_validate_json(given) == load_settings(EVERYTHING)
        assert json.loads(given) == json.loads(stack["Outputs"]["Settings"]["Value"])
        assert each["TracingConfig"] == {"Mode": "Active"}
        assert plain(stack, each["LoggingConfig"]["LogGroup"]) == f"loggroup//aws/lambda/{each['FunctionName']}"
    assert {group["RetentionInDays"] for group in resources(stack, "Logs::LogGroup").values()} == {90}


def test_the_largest_settings_that_synth_takes_leave_room_for_every_lambdas_other_variables():
    for each in resources(template(**EVERYTHING), "Lambda::Function").values():
        variables = each["Environment"]["Variables"] | {"IMADOKO_SETTINGS": ""}
        # A value that is known only after the deploy is an id or an address, and none is longer than this.
        filled = {name: value if isinstance(value, str) else "x" * 110 for name, value in variables.items()}
        assert SETTINGS_BYTES + len(json.dumps(filled, separators=(",", ":"))) <= 4096, each["FunctionName"]


def test_a_tools_lambda_is_told_its_tool_and_outlasts_its_time():
    stack = template(**LOCAL)
    made = function(stack, "tool-get_order")
    assert (made["Handler"], made["Timeout"]) == ("functions.handlers.tool.handler", 3)
    assert made["Environment"]["Variables"]["IMADOKO_TOOL"] == "get_order"
    assert function(stack, "orchestrator")["Timeout"] == 29


def test_a_tool_that_is_off_is_not_deployed():
    (off,) = LOCAL["tools_off"]
    assert f"function/imadoko-staging-tool-{off}" in permissions(template(), "orchestrator")
    assert f"tool-{off}" not in json.dumps(template(**LOCAL))


def test_the_outputs_name_the_api_and_the_signing_key():
    outputs = template()["Outputs"]
    assert {"ApiUrl", "ApiId", "Settings"} <= outputs.keys()
    assert outputs["SigningKeySecret"]["Value"] == "imadoko-staging/signing-key"


def test_routes_need_a_token_unless_they_are_meant_to_be_public():
    found = routes(template(**EVERYTHING))
    for route in (("POST", "/v1/chat"), ("GET", "/v1/conversations/{id}"), ("DELETE", "/v1/conversations/{id}")):
        assert found[route] == ("orchestrator", "shopper")
    assert found["GET", "/widget.js"] == found["GET", "/desk"] == ("web", None)
    # The app proxy calls from a server. With no preflight and no token of its own, this route checks a signature.
    assert found.pop(("GET", "/v1/shopify/token")) == ("shopify-tokens", None)
    assert ("OPTIONS", "/v1/shopify/token") not in found
    # So do LINE's webhook and the link in a notice's mail, each with a proof of its own. Two pages go with them.
    assert found.pop(("POST", "/v1/webhooks/line")) == ("line-webhook", None)
    assert found.pop(("POST", "/v1/notices/stop")) == ("approvals", None)
    assert found.pop(("POST", "/v1/mail-approvals")) == ("approvals", None)  # Its key opens one proposal.
    assert found.pop(("GET", "/mail/approve")) == ("web", None)
    assert found.pop(("GET", "/v1/attachments")) == ("photos", None)  # Its key opens one file.
    assert found.pop(("GET", "/line/link")) == found.pop(("GET", "/notices/stop")) == ("web", None)
    # No browser sends a preflight for a script's tag, and none calls a webhook.
    for_the_shops_pages = {path for _, path in found if "/desk" not in path} - {"/widget.js", "/v1/webhooks/{source}"}
    assert {path: target for (method, path), target in found.items() if method == "OPTIONS"} == dict.fromkeys(
        for_the_shops_pages, ("web", None)
    )
    public = {path for (method, path), (_, authorized) in found.items() if method != "OPTIONS" and not authorized}
    for_a_token = {"/v1/guest-tokens", "/v1/visitor-tokens", "/v1/address-codes", "/v1/address-codes/confirm"}
    assert public <= {"/widget.js", "/desk", "/v1/webhooks/{source}", *for_a_token}


def test_the_desks_routes_and_no_others_take_a_staff_token_and_none_has_a_preflight():
    found = routes(template(**EVERYTHING))
    of_the_desk = {(method, path): target for (method, path), target in found.items() if path.startswith("/v1/desk")}
    served = desk.app.get_openapi_schema().paths

    assert of_the_desk == {("ANY", "/v1/desk/{proxy+}"): ("desk", "staff")}
    assert of_the_desk.keys() == {route for route, (_, token) in found.items() if token == "staff"}
    assert {path[: len("/v1/desk/")] for path in served} == {"/v1/desk/"}
    assert [path for method, path in found if method == "ANY" or "+" in path] == ["/v1/desk/{proxy+}"]


def test_the_api_may_invoke_the_lambdas_behind_its_routes_and_no_others():
    stack = template(**EVERYTHING)
    behind_routes = {f"function/imadoko-prod-{name}" for name, _ in routes(stack).values()}
    assert {plain(stack, arn) for arn in invoked_by_the_api(stack)} == behind_routes


def test_the_routes_of_a_feature_go_when_it_is_off():
    of_notices = {("POST", "/v1/notices"), ("POST", "/v1/notices/stop")}
    assert of_notices <= routes(template(**EVERYTHING)).keys()
    assert of_notices & routes(template()).keys() == {("POST", "/v1/notices")}  # It has no mail.


def test_the_api_is_regional_throttled_keeps_no_address_in_x_ray_and_asks_its_authorizer_every_time():
    stack = template()
    api, stage = (only(stack, f"ApiGateway::{kind}") for kind in ("RestApi", "Stage"))
    assert (api["EndpointConfiguration"], api["BinaryMediaTypes"]) == ({"Types": ["REGIONAL"]}, ["*/*"])
    assert (stage["StageName"], stage["TracingEnabled"]) == ("staging", False)
    (methods,) = stage["MethodSettings"]
    assert (methods["ThrottlingRateLimit"], methods["ThrottlingBurstLimit"]) == (20, 40)
    authorizers = resources(stack, "ApiGateway::Authorizer").values()
    cached_for = {each["Type"]: each["AuthorizerResultTtlInSeconds"] for each in authorizers}
    assert cached_for == {"TOKEN": 0, "COGNITO_USER_POOLS": 0}


def test_the_access_log_joins_the_two_request_ids_and_names_nobody():
    logged = set(json.loads(only(template(), "ApiGateway::Stage")["AccessLogSetting"]["Format"]).values())
    assert {"$context.requestId", "$context.authorizer.requestId"} <= logged
    assert not [field for field in logged if re.search(r"identity|principal|\.path|claims|message", field)]


@pytest.mark.parametrize(("context", "origin"), [(EVERYTHING, "'*'"), (LOCAL, "'http://127.0.0.1:8000'")])
def test_the_gateways_own_errors_have_the_one_shape_and_cors(context, origin):
    seen = {}
    for each in resources(template(**context), "ApiGateway::GatewayResponse").values():
        error = json.loads(each["ResponseTemplates"]["application/json"])["error"]
        assert error.keys() == {"code", "message", "trace_id"}
        assert each["ResponseParameters"]["gatewayresponse.header.Access-Control-Allow-Origin"] == origin
        assert ("gatewayresponse.header.Retry-After" in each["ResponseParameters"]) == (each.get("StatusCode") == "429")
        seen[each["ResponseType"]] = (each.get("StatusCode"), error["code"])
    assert {"DEFAULT_4XX", "DEFAULT_5XX", "THROTTLED"} <= seen.keys()
    assert seen["UNAUTHORIZED"] == ("401", "unauthorized")
    assert seen["MISSING_AUTHENTICATION_TOKEN"] == ("404", "not_found")


def test_cdk_nag_finds_nothing_that_has_no_reason():
    report = json.loads((assembly(**EVERYTHING) / "nag.json").read_text())
    assert report["stack"] == []
    assert report["control"]  # A bare queue is reported, so the check did run.


@pytest.mark.slow
def test_cfn_lint_passes():
    (path,) = assembly(**EVERYTHING).glob("*.template.json")
    # W3005, a needless DependsOn, is the CDK's own way of ordering a Lambda after its role.
    arguments = ["--regions", "ap-northeast-1", "--ignore-checks", "W3005", "--template", path]
    command = [sys.executable, "-c", "from cfnlint.runner import main; main()", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_webhooks_have_a_throttle_of_their_own():
    settings = only(template(**EVERYTHING), "ApiGateway::Stage")["MethodSettings"]
    limits = {
        (each["HttpMethod"], each["ResourcePath"]): (each["ThrottlingRateLimit"], each["ThrottlingBurstLimit"])
        for each in settings
    }
    assert limits == {
        ("*", "/*"): (20, 40),
        ("POST", "/~1v1~1webhooks~1{source}"): (100, 500),
        ("POST", "/~1v1~1webhooks~1line"): (100, 500),
    }


def test_the_default_memory_deploys_to_a_new_account():
    for context, megabytes in (({}, 512), (EVERYTHING, 1024)):
        assert {each["MemorySize"] for each in resources(template(**context), "Lambda::Function").values()} == {
            megabytes
        }


def test_a_japanese_name_survives_describe_stacks_and_cognitos_pattern():
    stack = template(**EVERYTHING)
    output = stack["Outputs"]["Settings"]["Value"]
    assert (output.isascii(), json.loads(output)["shop_name"]) == (True, "山田商店\u3000本店")
    invitation = only(stack, "Cognito::UserPool")["AdminCreateUserConfig"]["InviteMessageTemplate"]["EmailMessage"]
    assert "山田商店 本店" in plain(stack, invitation)


def test_only_prod_is_protected_from_removal():
    for context, is_protected in (({}, False), (EVERYTHING, True)):
        artifacts = json.loads((assembly(**context) / "manifest.json").read_bytes())["artifacts"]
        [stack] = [each for each in artifacts.values() if each["type"] == "aws:cloudformation:stack"]
        assert stack["properties"]["terminationProtection"] is is_protected


@pytest.mark.parametrize(
    ("row", "kind"),
    [("Secrets", "SecretsManager::Secret"), ("Alarms", "CloudWatch::Alarm"), ("Dashboards", "CloudWatch::Dashboard")],
)
def test_the_idle_cost_counts_what_the_template_has(row, kind):
    [line] = [line for line in (ROOT / "docs/cost.md").read_text().splitlines() if line.startswith(f"| {row} |")]
    assert line.endswith(f"| {len(resources(template(), kind))} | {len(resources(template(**EVERYTHING), kind))} |")
