"""The desk's sign-in and roles. The emulator enforces neither required MFA nor invitations, so the template must."""

import pytest

from tests.support.roles import PHOTOS, RAW_MAIL, READ_SECRET, SES, STREAM, beyond_logging, secret, tables
from tests.support.synth import EVERYTHING, resources, statements, template


def condition_on(is_wanted):
    return [each.get("Condition") for each in statements(template(**EVERYTHING)) if is_wanted(each)]


ROLES = {
    "desk": tables(
        {
            "requests": "GetItem BatchGetItem Query PutItem UpdateItem DeleteItem",
            "requests/index/by-format": "Query",
            "requests/index/by-person": "Query",
            "requests/index/by-mailbox": "Query",
            "conversations": "GetItem Query PutItem UpdateItem DeleteItem ConditionCheckItem",
            "conversations/index/by-time": "Query",
            "desk": "GetItem Query PutItem UpdateItem DeleteItem",
            "orders": "GetItem Query",
            "orders/index/by-person": "Query",
            "orders/index/by-mailbox": "Query",
            "shipments": "Query",
            "catalog": "GetItem Query PutItem DeleteItem",
        }
    )
    | {PHOTOS: {"s3:PutObject", "s3:GetObject", "s3:DeleteObject"}, RAW_MAIL: {"s3:GetObject"}}
    | {"function/imadoko-prod-orchestrator": {"lambda:InvokeFunction"}}
    | {
        "userpool/imadoko-prod-staff": {
            f"cognito-idp:{name}" for name in ("AdminGetUser", "AdminListGroupsForUser", "ListUsers")
        }
    },
    "photos": {
        **tables({"orders": "GetItem", "requests": "Query UpdateItem", "requests/index/by-person": "Query"}),
        **tables({"desk": "Query PutItem UpdateItem"}),
        PHOTOS: {"s3:PutObject", "s3:GetObject", "s3:DeleteObject"},
    },
    "visitors": {**tables({"attempts": "UpdateItem"}), secret("prod", "guest-key"): READ_SECRET},
    "guest-codes": {
        **tables({"orders": "GetItem", "attempts": "Query PutItem UpdateItem DeleteItem", "desk": "GetItem PutItem"}),
        **tables({"orders/index/by-person": "Query", "orders/index/by-mailbox": "Query"}),
        secret("prod", "code-key"): READ_SECRET,
        f"{SES}:identity/*": {"ses:SendEmail"},
        f"{SES}:configuration-set/*": {"ses:SendEmail"},
    },
    "watcher": tables(
        {
            "orders": "GetItem",
            "orders.StreamArn": STREAM,
            "shipments": "Query",
            "shipments.StreamArn": STREAM,
            "desk": "GetItem Query PutItem UpdateItem DeleteItem",
            "requests": "Query PutItem DeleteItem",
            "conversations": "Query PutItem UpdateItem",
            "catalog": "BatchGetItem",
        }
    ),
    "mailer": {
        **tables(
            {
                "desk": "GetItem Query PutItem UpdateItem DeleteItem ConditionCheckItem",
                "desk.StreamArn": STREAM,
                "requests": "GetItem Query",
                "requests/index/by-format": "Query",
                "conversations": "Query",
            }
        ),
        **tables({"orders": "GetItem", "orders/index/by-person": "Query", "catalog": "GetItem"}),
        "userpool/imadoko-prod-staff": {"cognito-idp:ListUsersInGroup"},
        secret("prod", "guest-key"): READ_SECRET,
        f"{SES}:identity/*": {"ses:SendEmail"},
        f"{SES}:configuration-set/*": {"ses:SendEmail"},
    },
}


@pytest.mark.parametrize("name", ROLES)
def test_a_role_is_exactly(name):
    assert beyond_logging(template(**EVERYTHING), name) == ROLES[name]


def test_mail_has_one_sender_and_the_desk_and_the_eraser_write_only_the_policies_of_the_catalog():
    def writes_the_catalog(statement):
        is_the_shopify_syncs = "dynamodb:BatchWriteItem" in statement["Action"]
        is_a_write = "dynamodb:PutItem" in statement["Action"] and not is_the_shopify_syncs
        return "Tablecatalog" in str(statement["Resource"]) and is_a_write

    sender = EVERYTHING["mail_from"]
    assert (
        condition_on(lambda statement: statement["Action"] == "ses:SendEmail")
        == [{"StringEquals": {"ses:FromAddress": [sender, sender.replace("@", "+imadoko@")]}}] * 2
    )
    assert (
        condition_on(writes_the_catalog)
        == [{"ForAllValues:StringLike": {"dynamodb:LeadingKeys": ["index#policies"]}}] * 2
    )


def test_bounces_and_complaints_reach_the_mailer_and_only_ses_may_report_them():
    stack = template(**EVERYTHING)
    (configuration_set,) = resources(stack, "SES::ConfigurationSet").values()
    ((name, destination),) = resources(stack, "SES::ConfigurationSetEventDestination").items()
    topic = destination["EventDestination"]["SnsDestination"]["TopicARN"]
    (subscription,) = [each for each in resources(stack, "SNS::Subscription").values() if each["TopicArn"] == topic]
    ((policy_name, policy),) = [
        each for each in resources(stack, "SNS::TopicPolicy").items() if each[1]["Topics"] == [topic]
    ]
    (allowed,) = [each for each in policy["PolicyDocument"]["Statement"] if each["Effect"] == "Allow"]

    assert configuration_set["Name"] == "imadoko-prod"
    assert configuration_set["SuppressionOptions"] == {"SuppressedReasons": ["BOUNCE", "COMPLAINT"]}
    assert destination["EventDestination"]["MatchingEventTypes"] == ["bounce", "complaint", "reject"]
    assert subscription["Endpoint"]["Fn::GetAtt"][0].startswith("Lambdamailer")
    assert allowed["Principal"] == {"Service": "ses.amazonaws.com"}
    assert "configuration-set/imadoko-prod" in str(allowed["Condition"])
    assert policy_name in stack["Resources"][name]["DependsOn"]


def test_the_mail_for_a_forgotten_password_is_in_the_shops_language():
    (pool,) = resources(template(), "Cognito::UserPool").values()
    assert pool["VerificationMessageTemplate"]["EmailMessage"] == "パスワードを再設定するための確認コード: {####}"


def test_photos_are_private_expire_and_come_only_from_the_shops_pages_and_the_desk():
    bucket = resources(template(**EVERYTHING), "S3::Bucket")[PHOTOS.split("/")[1]]

    assert list(bucket["PublicAccessBlockConfiguration"].values()) == [True] * 4
    rules = bucket["LifecycleConfiguration"]["Rules"]
    assert {rule.get("Prefix"): rule["ExpirationInDays"] for rule in rules} == {None: 90, "uploads/": 1}
    assert bucket["NotificationConfiguration"] == {"EventBridgeConfiguration": {"EventBridgeEnabled": True}}
    (api,) = resources(template(**EVERYTHING), "ApiGateway::RestApi")
    desk = {"Fn::Join": ["", ["https://", {"Ref": api}, ".execute-api.ap-northeast-1.", {"Ref": "AWS::URLSuffix"}]]}
    assert bucket["CorsConfiguration"]["CorsRules"] == [
        {"AllowedMethods": ["POST"], "AllowedOrigins": [*EVERYTHING["allowed_origins"], desk]}
    ]


def test_what_is_off_is_not_deployed():
    assert [word for word in ("visitor-tokens", "guest-codes", "code-key") if word in str(template())] == []


def test_without_a_sender_nothing_may_send_mail():
    assert ("ses:" in str(template()), "ses:" in str(template(**EVERYTHING))) == (False, True)


@pytest.mark.parametrize(("context", "mfa"), [({}, "OPTIONAL"), (EVERYTHING, "ON")], ids=["staging", "prod"])
def test_only_invited_people_sign_in_by_code_grant_for_five_minutes_at_a_time(context, mfa):
    (pool,) = resources(template(**context), "Cognito::UserPool").values()
    (client,) = resources(template(**context), "Cognito::UserPoolClient").values()

    assert (pool["AdminCreateUserConfig"]["AllowAdminCreateUserOnly"], pool["MfaConfiguration"]) == (True, mfa)
    assert (client["AllowedOAuthFlows"], client.get("GenerateSecret")) == (["code"], None)
    assert (client["IdTokenValidity"], client["TokenValidityUnits"]["IdToken"]) == (5, "minutes")
    assert len(client["CallbackURLs"]) == len(resources(template(**context), "Cognito::ManagedLoginBranding")) == 1


def test_the_owners_are_a_group_with_no_aws_role_and_the_outputs_tell_of_it_and_of_the_modes():
    stack = template()
    (group,) = resources(stack, "Cognito::UserPoolGroup").values()

    assert (group["GroupName"], "RoleArn" in group) == ("owners", False)
    assert [stack["Outputs"][name]["Value"] for name in ("OwnersGroup", "Modes")] == ["owners", "off,drafts,live"]
