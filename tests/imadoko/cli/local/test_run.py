import json
import re

import pytest

from functions.settings import Settings
from functions.shop import catalog
from imadoko.cli.errors import CommandError
from imadoko.cli.local import assembly, model, vendors
from imadoko.cli.local.own_policies import load_policies
from imadoko.cli.local.run import LINE, STOREFRONT, local_settings
from infra.bundle import ROOT

URL = "http://127.0.0.1:11434/v1"


@pytest.fixture(autouse=True)
def _shop(tmp_path, monkeypatch):
    context = {"stage": "prod", "shop_name": "Mine", "model": "openai:paid", "allowed_origins": ["https://a.example"]}
    (tmp_path / "cdk.json").write_text(json.dumps({"context": context | {"guests": False}}))
    monkeypatch.chdir(tmp_path)


def test_shops_settings_hold_but_not_its_stage_or_its_paid_model():
    settings = local_settings({})

    assert (settings.stage, settings.shop_name, settings.model, settings.guests) == ("local", "Mine", "stand-in", True)
    assert settings.allowed_origins == ["https://a.example", STOREFRONT]
    assert local_settings({"guests": "false"}).guests is False


@pytest.mark.parametrize(
    ("name", "setting", "converse", "key"),
    [("openai:qwen", URL, None, "o"), ("anthropic:claude", URL, None, "a"), ("amazon.nova-lite-v1:0", None, URL, None)],
)
def test_model_url_and_key_go_to_the_chosen_provider_alone(monkeypatch, name, setting, converse, key):
    monkeypatch.setenv("OPENAI_API_KEY", "o")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "a")

    settings = local_settings({"model": name}, URL)

    with model.converse_endpoint(settings, URL) as endpoint:
        assert (settings.model_url, endpoint, model.key(settings)) == (setting, converse, key)


ADDRESSES = [name for name, field in Settings.model_json_schema()["properties"].items() if "https://" in str(field)]
ADDRESSES.remove("order_admin_url")  # Only the staff's browser opens it.
ADDRESSES.remove("site_pages")  # And only a shopper's opens these.
CONNECTED = {
    "webhooks": ["17track"],
    "register_parcels": True,
    "shopify_shop": "mugs",
    "line": True,
    "oidc_audience": "shop",
}


@pytest.mark.parametrize("address", [None, "https://proxy.vendor.example"])
def test_no_address_in_cdk_json_and_no_vendors_own_is_called(tmp_path, address):
    (tmp_path / "cdk.json").write_text(json.dumps({"context": CONNECTED | dict.fromkeys(ADDRESSES, address)}))

    settings = local_settings({})

    assert "vendor.example" not in settings.model_dump_json()
    assert (settings.register_parcels, settings.shopify_shop, settings.line_api_url) == (False, None, LINE)


@pytest.mark.parametrize(("chosen", "registers"), [("https://proxy.example", True), ("null", False), ("", False)])
def test_an_address_on_the_command_line_is_called(chosen, registers):
    assert local_settings(CONNECTED | {"tracking_api_url": chosen}).register_parcels is registers


def test_a_mock_on_this_machine_may_be_named_in_cdk_json(tmp_path):
    mocks = {"tracking_api_url": URL, "oidc_issuer": "https://login.example", "oidc_jwks_url": URL}
    (tmp_path / "cdk.json").write_text(json.dumps({"context": CONNECTED | mocks}))

    assert local_settings({}).model_dump(include={*mocks, "register_parcels"}) == mocks | {"register_parcels": True}


def test_every_module_that_can_call_out_takes_an_address_that_the_local_stack_controls():
    """A new one needs a setting for its address, and a row in `vendors.WITHOUT`."""
    client = re.compile(
        r"(import|from) (urllib3|httpx2?|requests$|http\.client|urllib\.request|socket)\b|PyJWKClient", re.M
    )
    sources = {str(path.relative_to(ROOT)): path.read_text() for path in ROOT.glob("functions/**/*.py")}
    calling = {name: text for name, text in sources.items() if client.search(text.replace("functions import", ""))}
    others = {name for name, text in calling.items() if not any(f"().{each}" in text for each in vendors.WITHOUT)}

    # They call the stack's own bucket, the CloudFormation that invoked it, and an app in its own process.
    assert others == {
        "functions/channels/line/photos.py",
        "functions/handlers/mail_rule.py",
        "functions/handlers/mcp_server/handler.py",
    }
    assert set(ADDRESSES) == {*vendors.WITHOUT, "model_url", "shop_url"}


def test_a_tool_that_cdk_json_turns_off_stays_off(tmp_path):
    (tmp_path / "cdk.json").write_text(json.dumps({"context": {"tools_off": ["cancel_order"]}}))

    assert local_settings({"tools_off": "get_order"}).tools_off == ["cancel_order", "get_order"]


def test_assembly_is_reused_until_a_setting_or_the_source_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(assembly, "ROOT", tmp_path)
    (tmp_path / "functions" / "__pycache__").mkdir(parents=True)
    (tmp_path / "functions" / "widget.js").write_text("1")
    first = assembly.of({"mcp": True}).folder

    (tmp_path / "functions" / "__pycache__" / "tool.pyc").write_text("1")
    assert assembly.of({"mcp": True}).folder == first
    assert assembly.of({"mcp": False}).folder != first
    (tmp_path / "functions" / "widget.js").write_text("2")
    assert assembly.of({"mcp": True}).folder != first


def test_a_project_runs_on_its_own_settings_and_none_of_the_demos(own_files):
    own_files({"instructions.md": ""})
    settings = local_settings({}, with_demo=False)
    assert (settings.guests, settings.visitors, settings.return_days, settings.opening_hours) == (
        False,
        False,
        None,
        [],
    )
    assert local_settings({}, from_cdk_json=False).shop_name == "imadoko demo shop"


def test_a_deleted_policy_goes_at_the_next_start_and_an_imported_one_stays(mock_aws, own_files, tmp_path):
    folder, record = own_files({"policies/a.md": "One.", "policies/b.md": "Two."}) / "policies", tmp_path / "record"
    load_policies(folder, record)
    catalog.put_policy("imported.md", "Three.")
    (folder / "a.md").unlink()
    load_policies(folder, record)
    assert catalog.stored_policies().keys() == {"b.md", "imported.md"}

    (folder / "c.md").write_text("# Only a heading")
    with pytest.raises(CommandError, match=r"c\.md was rejected: it has no text"):
        load_policies(folder, record)
