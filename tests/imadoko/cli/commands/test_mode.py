"""`imadoko mode`, and what `doctor` says of the modes."""

import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from functions.aws import clients
from functions.settings import settings
from functions.workflows import modes
from imadoko.cli.commands import dev
from imadoko.cli.doctor import mode as doctor
from imadoko.cli.doctor import receivers
from imadoko.cli.errors import CommandError
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from tests.support.sdk import hooked

OPERATOR = "arn:aws:sts::123456789012:assumed-role/Admin/hanako"


@pytest.fixture
def outputs():
    return {"Modes": "off,drafts,live", "AlarmTopic": "arn:aws:sns:ap-northeast-1:123456789012:alarms"}


@pytest.fixture
def mode(mock_aws, outputs, monkeypatch):
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: Stack(settings(), outputs, ""))

    def identity(**_):
        return SimpleNamespace(status_code=200), {"Arn": OPERATOR}

    with hooked(clients.client("sts", read_timeout=15), "before-call.*.GetCallerIdentity", identity):
        yield lambda *words: CliRunner().invoke(app, ["mode", *words], catch_exceptions=False).stdout
    modes.forget()


def in_force():
    return {each.channel: each.mode for each in modes.listed().channels}


def test_showing_changes_nothing_and_a_switch_is_recorded_under_the_operator(mode, configure):
    configure(line=True, mode="drafts")
    assert "wait at the desk" in mode()
    assert json.loads(mode("--json"))["switches"] == []

    stopped = mode("off")
    assert ("Switched imadoko-staging" in stopped, "No model is called" in stopped) == (True, True)
    [line] = json.loads(mode("live", "--channel", "line", "--json"))["channels"]

    assert in_force() == {"widget": "off", "line": "live", "email": "off"}
    assert (line["channel"], line["mode"], line["by"]) == ("line", "live", OPERATOR)
    assert mode().partition("The latest switches")[2].count(OPERATOR) == 4


def test_it_promises_no_answers_that_shoppers_will_not_get(mode, configure):
    assert "cannot ask here" in mode("live", "--channel", "line")
    assert "get the agent's answers" in mode("live")
    configure(model="off")
    assert "get the agent's answers" not in mode("live")


@pytest.mark.parametrize("channel", ["sms", ""])
def test_an_unknown_channel_switches_nothing(mode, channel):
    with pytest.raises(CommandError, match="widget, line, email"):
        mode("off", "--channel", channel)
    assert modes.listed().switches == []


@pytest.mark.parametrize("words", [[], ["off"], ["drafts", "--json"]])
def test_a_stack_that_would_ignore_the_mode_is_never_said_to_have_stopped(mode, outputs, words):
    del outputs["Modes"]
    with pytest.raises(CommandError, match=r"Nothing was switched.*goes on answering.*cdk deploy -c stage=staging"):
        mode(*words)

    assert modes.listed().switches == []
    [finding] = doctor.check(Stack(settings(), outputs, ""))
    assert (finding.status, finding.found.split()[0]) == ("warning", "live")


def test_the_doctor_shows_every_channel_and_warns_of_one_in_use_that_is_off(mode, outputs, configure):
    configure(line=True)
    mode("off")
    mode("drafts", "--channel", "line")
    findings = doctor.check(Stack(settings(), outputs, ""))

    assert [(each.check, each.status, each.found.partition(",")[0]) for each in findings] == [
        ("mode of widget", "warning", "off"),
        ("mode of line", "ok", "drafts"),
        ("mode of email", "ok", "off"),
    ]


@pytest.mark.parametrize(
    ("address", "is_confirmed", "fix"),
    [
        (None, True, "Set `requests_email`"),
        ("a@shop.example", False, "Open the link"),
        ("a@shop.example", True, "None"),
    ],
)
def test_the_doctor_warns_if_nobody_is_told_of_an_urgent_matter(
    configure, outputs, monkeypatch, address, is_confirmed, fix
):
    configure(requests_email=address)
    monkeypatch.setattr(receivers, "has_confirmed_subscriber", lambda topic: is_confirmed)
    [finding] = receivers.urgent_matters(Stack(settings(), outputs, ""))
    assert (finding.status, str(finding.fix)[: len(fix)]) == ("ok" if fix == "None" else "warning", fix)


def test_dev_prints_the_mode_unless_all_is_live_as_the_settings_say(mode, configure, capsys):
    def greeting():
        stack = SimpleNamespace(settings=settings(), emulator=SimpleNamespace(url=""), line_url=None)
        vars(stack).update(storefront_url="", desk_url="", api_url="")
        dev._greet(stack, None, None, "password", True, "")
        return capsys.readouterr().out

    assert "widget:" not in greeting()
    configure(mode="drafts")
    assert "widget: drafts" in greeting()
    mode("live")
    assert "widget: live" in greeting()
