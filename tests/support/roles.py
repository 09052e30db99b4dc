"""What a synthesized role may do, in words that a test can compare."""

from tests.support.synth import function, permissions, resources, statements_of_role

INVOKE_MODEL = {"bedrock:InvokeModel"}
PHOTOS = "bucket/PhotosB9552D0D/*"
RAW_MAIL = "bucket/MailIn80CC2EE8/*"
READ_SECRET = {"secretsmanager:GetSecretValue"}
CONVERSATIONS = {
    f"dynamodb:{action}"
    for action in ("GetItem", "PutItem", "UpdateItem", "DeleteItem", "Query", "BatchGetItem", "ConditionCheckItem")
}
REQUESTS = {"dynamodb:Query", "dynamodb:UpdateItem"}


def secret(stage, name):
    return f"arn:aws:secretsmanager:ap-northeast-1:ACCOUNT:secret:imadoko-{stage}/{name}-??????"


def beyond_logging(stack, name):
    """What a role may do besides what every role may: write to its own log group, and to X-Ray."""
    allowed = permissions(stack, name)
    own_logs = f"loggroup//aws/lambda/{function(stack, name)['FunctionName']}"
    assert allowed.pop(own_logs) == {"logs:CreateLogStream", "logs:PutLogEvents"}
    # IAM has no ARN for the suppression list.
    verbs = {"mailer": ["Get", "Delete"], "guest-codes": ["Get"]}.get(name, [])
    no_resource = {f"ses:{verb}SuppressedDestination" for verb in verbs}
    if name == "mail-in-rule":  # Nor for receipt rules.
        calls = "DescribeActiveReceiptRuleSet CreateReceiptRuleSet SetActiveReceiptRuleSet"
        calls += " CreateReceiptRule DeleteReceiptRule"
        no_resource = {f"ses:{call}" for call in calls.split()}
    assert allowed.pop("*") == {"xray:PutTraceSegments", "xray:PutTelemetryRecords"} | no_resource
    return allowed


STREAM = "DescribeStream GetRecords GetShardIterator ListStreams"
SES = "arn:aws:ses:ap-northeast-1:ACCOUNT"


def tables(allowed):
    return {
        f"table/imadoko-prod-{name}": {f"dynamodb:{action}" for action in actions.split()}
        for name, actions in allowed.items()
    }


def names(stack):
    return [each["FunctionName"].split("-", 2)[2] for each in resources(stack, "Lambda::Function").values()]


def invoked_by_the_api(stack):
    """The ARNs that the role of the API's methods may invoke. It may do nothing else."""
    methods = resources(stack, "ApiGateway::Method").values()
    (role_id,) = {each["Integration"]["Credentials"]["Fn::GetAtt"][0] for each in methods}
    (statement,) = statements_of_role(stack, role_id)
    assert (statement["Effect"], statement["Action"]) == ("Allow", "lambda:InvokeFunction")
    return statement["Resource"]
