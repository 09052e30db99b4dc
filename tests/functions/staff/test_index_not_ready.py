"""After an upgrade, DynamoDB is still filling the index that lists requests."""

import json

import pytest
from botocore.exceptions import ClientError
from typer.testing import CliRunner
from werkzeug.wrappers import Response

from functions.aws import clients
from functions.aws.tables import BY_FORMAT, IndexNotReady
from functions.requests import store
from functions.settings import settings
from imadoko.cli import errors
from imadoko.cli.doctor import account
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from tests.support.desk import at_desk
from tests.support.sdk import hooked


def refuse_the_index(server, message="Cannot read from backfilling global secondary index: by-format"):
    refusal = json.dumps({"__type": "ValidationException", "message": message})
    server.intercept = lambda _, body: Response(refusal, 400) if body.get("IndexName") == BY_FORMAT else None


@pytest.mark.parametrize("path", ["requests", "requests/R0", "report"])
def test_the_desk_says_so(mock_aws, path):
    refuse_the_index(mock_aws)
    assert at_desk("GET", path).json["error"]["code"] == "index_not_ready"


@pytest.mark.parametrize("words", [["requests"], ["erase", "--request", "R0"]])
def test_a_command_says_so(mock_aws, monkeypatch, words):
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: None)
    refuse_the_index(mock_aws)
    with pytest.raises(IndexNotReady) as raised:
        CliRunner().invoke(app, words, catch_exceptions=False)
    assert "DynamoDB takes some minutes to build it" in errors.explain(raised.value)


def test_another_refusal_is_not_taken_for_it(mock_aws):
    refuse_the_index(mock_aws, "Query condition missed key schema element")
    with pytest.raises(ClientError):
        store.of_the_shop()


def test_doctor_names_the_index(mock_aws):
    def found():
        return [(each.status, each.found) for each in account.indexes(Stack(settings(), {}, ""))]

    def still_creating(parsed, **_):
        for index in parsed["Table"].get("GlobalSecondaryIndexes", []):
            if index["IndexName"] == BY_FORMAT:
                index["IndexStatus"] = "CREATING"

    assert found() == [("ok", "are ready")]
    with hooked(clients.client("dynamodb", read_timeout=15), "after-call.*.DescribeTable", still_creating):
        assert found() == [("failed", "by-format of imadoko-staging-requests is still being built")]
