"""1.resources.json is from the template of commit 59490c9, with every feature on. Never edit it."""

import json
from pathlib import Path

from tests.support.lasting_resources import lasting
from tests.support.synth import EVERYTHING, template

RELEASED = json.loads(Path(__file__).with_name("1.resources.json").read_bytes())
# EVERYTHING has `mail_from`, which was not in that release, and sends the staff's mail through SES in place of these.
GO_WITH_MAIL_ON = ("RequestsTopic",)


def faults_in(now):
    for name, before in RELEASED.items():
        if name.startswith(GO_WITH_MAIL_ON):
            continue
        after = now.get(name)
        if after is None or after["Type"] != before["Type"]:
            yield f"{name} is removed"
            continue
        gained_a_stream = {"StreamSpecification"} - before["Fixed"].keys()
        if {key: value for key, value in after["Fixed"].items() if key not in gained_a_stream} != before["Fixed"]:
            yield f"{name} is replaced"
        if after["DeletionPolicy"] != before["DeletionPolicy"]:
            yield f"{name} is kept or deleted differently"
        # DynamoDB changes no index, and adds only one to a table in a deploy.
        is_kept = all(index in after["Indexes"] for index in before["Indexes"])
        if not is_kept or len(after["Indexes"]) > len(before["Indexes"]) + 1:
            yield f"{name} cannot have its indexes updated"


def test_deploying_over_the_release_replaces_nothing():
    kinds = [entry["Type"].removeprefix("AWS::") for entry in RELEASED.values()]
    assert [kinds.count(kind) for kind in ("DynamoDB::Table", "SecretsManager::Secret", "ApiGateway::RestApi")] == [
        6,
        9,
        1,
    ]
    assert list(faults_in(lasting(template(**EVERYTHING)))) == []


def test_a_new_id_name_key_or_recipe_would_be_noticed():
    changed = template(**EVERYTHING)
    resources = changed["Resources"]
    table, other, *_ = (name for name in RELEASED if name.startswith("Table"))
    secret = next(name for name in RELEASED if name.startswith("Secret"))
    api = next(name for name, entry in RELEASED.items() if entry["Type"] == "AWS::ApiGateway::RestApi")
    resources[table]["Properties"]["TableName"] += "-2"
    resources[other]["Properties"]["KeySchema"].pop()
    resources[secret]["Properties"]["GenerateSecretString"]["PasswordLength"] = 65
    resources["Renamed"] = resources.pop(api)

    assert set(faults_in(lasting(changed))) == {
        *(f"{name} is replaced" for name in (table, other, secret)),
        f"{api} is removed",
    }
