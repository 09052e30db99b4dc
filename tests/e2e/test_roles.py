"""The deployed roles, judged by the emulator's IAM."""

import boto3
import pytest
from botocore.exceptions import ClientError

from functions.aws import clients, tables
from functions.aws.tables import CONVERSATIONS, ORDERS, SHIPMENTS

KEY = tables.to_wire({"pk": "nothing", "sk": "nothing"})


def dynamodb_as(function):
    role = clients.client("lambda").get_function_configuration(FunctionName=function)["Role"]
    keys = clients.client("sts").assume_role(RoleArn=role, RoleSessionName="test")["Credentials"]
    return boto3.client(
        "dynamodb",
        aws_access_key_id=keys["AccessKeyId"],
        aws_secret_access_key=keys["SecretAccessKey"],
        aws_session_token=keys["SessionToken"],
    )


def read(dynamodb, table):
    values = tables.to_wire({":pk": "nothing"})
    return {
        "GetItem": lambda: dynamodb.get_item(TableName=table.name, Key=KEY),
        "Query": lambda: dynamodb.query(
            TableName=table.name, KeyConditionExpression="pk = :pk", ExpressionAttributeValues=values
        ),
    }


def allowed(attempt):
    try:
        attempt()
    except ClientError as error:
        if "AccessDenied" not in error.response["Error"]["Code"]:
            raise
        return False
    return True


@pytest.mark.parametrize(
    ("function", "own"),
    [("tool-create_ticket", ORDERS), ("tool-get_delivery_status", SHIPMENTS), ("orchestrator", CONVERSATIONS)],
)
def test_role_reads_its_own_table_and_is_denied_the_others(stack, function, own):
    dynamodb = dynamodb_as(f"{stack.settings.prefix}-{function}")

    readable = [t for t in (ORDERS, SHIPMENTS, CONVERSATIONS) if any(map(allowed, read(dynamodb, t).values()))]

    assert readable == [own]
    assert allowed(lambda: dynamodb.delete_item(TableName=own.name, Key=KEY)) == (function == "orchestrator")
