import json
import subprocess
import sys

import pytest

from imadoko._version import VERSION
from imadoko.cli.main import main
from tests.support.command import ROOT, own_environment


@pytest.fixture
def failure(tmp_path, monkeypatch, capsys):
    """Run a command that must fail, and give its one line."""

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["imadoko", *arguments])
        with own_environment(), pytest.raises(SystemExit, match="1"):
            main()
        printed = capsys.readouterr()
        assert printed.out == ""
        [line] = printed.err.splitlines()
        return line

    monkeypatch.setattr(
        "imadoko.cli.local.processes.interrupt_on_signals", lambda: None
    )  # pytest keeps its own handlers.
    return run


def test_version_is_that_of_the_source():
    command = [sys.executable, "-m", "imadoko.cli", "--version"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == f"imadoko {VERSION}\n"


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_and_version_import_nothing_slow(option):
    probe = f"import sys, imadoko.cli.main as m; m.app([{option!r}], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], cwd=ROOT, capture_output=True, text=True, check=True)

    assert "typer" in loaded.stdout.split()
    assert not {"boto3", "botocore", "pydantic", "httpx", "aws_cdk", "rich.console"} & set(loaded.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", "hello"], "Name the shopper"),
        (["ask", "hello", "--customer", "C001", "--order", "A1001"], "Name the shopper"),
        (["token", "--email", "taro"], "--email takes"),
        (["token", "--customer", ""], "--customer takes"),
        (["token", "--order", "no@good"], "--order takes"),
        (["token", "--customer", "C001"], "Start it with `imadoko dev`"),
        (["token", "--customer", "C001", "--stage", "Prod!"], "--stage takes"),
        (["seed", "--stage", "prod"], "never loaded into prod"),
        (["dev", "-c", "guests"], "key=value"),
        (["dev", "-c", "max_model_call=3"], "did you mean max_model_calls"),
        (["dev", "-c", "stage=prod"], "always `local`"),
        (["dev", "--model-url", "localhost:8000"], "--model-url takes"),
    ],
)
def test_mistake_is_one_line_that_names_the_cause(failure, arguments, cause):
    assert cause in failure(*arguments)


def test_missing_credentials_are_one_line(failure, monkeypatch, tmp_path):
    for name in ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "SESSION_TOKEN", "PROFILE", "BEARER_TOKEN_BEDROCK"):
        monkeypatch.delenv(f"AWS_{name}", raising=False)
    for name in ("CONFIG_FILE", "SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(f"AWS_{name}", str(tmp_path / "none"))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:1")

    assert "No AWS credentials" in failure("seed", "--stage", "staging")
    assert "leave out --model" in failure("dev", "--model", "jp.anthropic.claude-haiku-5-5")


@pytest.mark.parametrize("content", ["", "[]", json.dumps({"aws_endpoint_url": "https://shop.invalid", "region": "x"})])
def test_local_json_that_names_no_local_stack_is_stale(failure, tmp_path, content):
    (tmp_path / ".imadoko").mkdir()
    (tmp_path / ".imadoko" / "local.json").write_text(content)

    assert "Start it again" in failure("token", "--customer", "C001")
