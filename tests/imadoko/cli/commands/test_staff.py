"""`imadoko staff` on a deployed stage, against moto's Cognito."""

import json

import pytest
from typer.testing import CliRunner

from functions.aws import clients
from functions.handlers.desk import members
from functions.settings import settings
from imadoko.cli.errors import CommandError
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from tests.support.desk import FIRST, call_desk, claims_of
from tests.support.sdk import hooked


@pytest.fixture
def pool(mock_aws):
    made = clients.client("cognito-idp", read_timeout=60).create_user_pool(
        PoolName="staff", UsernameAttributes=["email"]
    )
    return made["UserPool"]["Id"]


@pytest.fixture
def staff(pool, monkeypatch):
    monkeypatch.setattr(
        "imadoko.cli.stack.connect", lambda stage: Stack(settings(), {"StaffPool": pool}, "https://api.example")
    )
    return lambda *words: CliRunner().invoke(app, ["staff", *words], catch_exceptions=False).stdout


def test_people_are_invited_listed_and_removed(staff, pool):
    assert "Nobody can sign in yet" in staff()
    invited = staff("add", "Hanako@Shop.example", "taro@shop.example")
    assert (invited.count("mailed an invitation to https://api.example/desk"), "password" in invited) == (2, False)
    clients.client("cognito-idp").admin_set_user_password(
        UserPoolId=pool, Username="taro@shop.example", Password="Chosen-by-him-1", Permanent=True
    )

    assert "on the staff already" in staff("add", "taro@shop.example")

    with pytest.raises(CommandError, match="nobody was removed"):
        staff("remove", "taro@shop.example", "typo@shop.example")
    assert [each["has_signed_in"] for each in json.loads(staff("--json"))] == [False, True]
    staff("remove", "TARO@shop.example")
    assert [each["email"] for each in json.loads(staff("--json"))] == ["hanako@shop.example"]


def test_a_disabled_or_removed_person_is_refused_from_the_next_call_even_if_invited_again(staff, pool, monkeypatch):
    monkeypatch.setenv(members.POOL_VARIABLE, pool)
    staff("add", FIRST)
    (member,) = json.loads(staff("--json"))
    token = {"claims": claims_of(FIRST) | {"sub": member["id"]}}
    cognito, who = clients.client("cognito-idp"), {"UserPoolId": pool, "Username": member["id"]}

    def statuses():
        calls = [("GET", "requests"), ("POST", "questions", {"ids": []})]
        return [call_desk(*call, authorizer=token).status for call in calls]

    assert statuses() == [200, 200]
    cognito.admin_disable_user(**who)
    assert (statuses(), "disabled" in staff()) == ([401, 401], True)
    cognito.admin_enable_user(**who)
    staff("remove", FIRST)
    assert statuses() == [401, 401]
    staff("add", FIRST)
    assert statuses() == [401, 401]


def test_adding_someone_who_has_not_signed_in_sends_their_invitation_again(staff):
    actions = []

    def note(params, **_):
        actions.append(params.get("MessageAction"))

    with hooked(clients.client("cognito-idp", read_timeout=15), "provide-client-params.*.AdminCreateUser", note):
        for _ in range(2):
            staff("add", "hanako@shop.example")
    assert actions == [None, "RESEND"]


def test_one_bad_address_invites_nobody(staff):
    with pytest.raises(CommandError, match="is not an e-mail address"):
        staff("add", "taro@shop.example", "hanako")
    assert json.loads(staff("--json")) == []
