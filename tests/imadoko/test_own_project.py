"""A shop's own instructions and tools, as the handlers use them. cli/test_init.py follows a whole project."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import imadoko
from functions import project, tools
from functions.handlers.orchestrator import handler as orchestrator
from functions.handlers.web import widget_script
from functions.settings import Settings
from imadoko.cli.local import assembly
from infra import bundle
from infra.context import SynthError, load_settings
from infra.project import check_names, libraries, read_instructions
from infra.synth import synthesize
from tests.support.approvals import decide, stored
from tests.support.command import ROOT, user_environment
from tests.support.gateway import send
from tests.support.scripted import call, fails, reply, says
from tests.support.tutorial import documented_tool

RULES = "丁寧に。お急ぎの方は 03-1234-5678 か https://shop.example/contact へ。"
OWN_ORDER = '''
from imadoko import OrderId, View, tool

class Found(View):
    state: str

@tool()
def get_order(order_id: OrderId) -> Found:
    """Look up an order."""
    return Found(state="with our warehouse")
'''


def test_the_instructions_are_cached_with_ours_and_their_numbers_and_links_may_be_repeated(own_files, ask, model):
    answer = "お電話（03-1234-5678）か、https://shop.example/contact からご連絡ください。"
    model.script(says(answer), says(answer))
    assert ask("急ぎです")["outcome"] == "ungrounded"

    own_files({"instructions.md": RULES + " {shop}"})
    model.script(says(answer))
    assert ask("急ぎです")["text"] == answer
    cached, cache_point, _ = model.requests[-1]["system"]
    assert (cached["text"].endswith(RULES + " {shop}"), "cachePoint" in cache_point) == (True, True)

    for other in ("03-1234-9999 へどうぞ。", "https://shop.example/pay へどうぞ。"):
        model.script(says(other), says(other))
        assert ask("急ぎです")["outcome"] == "ungrounded"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
@pytest.mark.parametrize("name", ["instructions.md", "INSTRUCTIONS.md"])
def test_instructions_read_the_same_however_they_were_saved(own_files, encoding, name):
    typed = f"<!-- 例:\r\n03-0000-0000 -->\r\n\r\n{RULES}\r\n二行目\r\n"
    assert read_instructions(own_files({name: typed.encode(encoding)})) == f"{RULES}\n二行目"


@pytest.mark.parametrize(
    ("content", "cause"),
    [("あ" * 8001, "longer than 8,000"), ("<!-- 03-0000-0000", "has no -->"), (b"\x81\x00\xff", "not text")],
    ids=["long", "open comment", "binary"],
)
def test_instructions_that_cannot_be_used_name_the_cause(own_files, content, cause):
    with pytest.raises(SynthError, match=cause):
        read_instructions(own_files({"instructions.md": content}))


def test_the_bundle_holds_the_shops_code_and_none_of_its_keys_cases_or_comments(own_files, tmp_path):
    names = ["tools/_shared.py", "tools/.env", "data/stores.csv", ".env", "cases.yaml", "policies/a.md"]
    shop = own_files(dict.fromkeys(names, "") | {"Instructions.md": f"<!-- x -->{RULES}".encode("cp932")})

    with zipfile.ZipFile(bundle.code_zip(bundle.Target("3.13", True, "", None), tmp_path, shop)) as zipped:
        own = [name for name in zipped.namelist() if name.startswith("shop/")]
        assert own == ["shop/data/stores.csv", "shop/instructions.md", "shop/tools/_shared.py"]
        assert zipped.read("shop/instructions.md").decode() == RULES


def test_a_change_of_the_shops_own_is_proposed_and_approved(own_files, ask):
    own_files({"tools/gift_wrap.py": documented_tool("gift_wrap"), "tools/_shared.py": "raise SystemExit"})

    proposed = ask("gift_wrap order_id=A1002")
    assert (proposed["outcome"], decide(proposed).status) == ("needs_approval", 200)
    assert [(request.kind, request.order_id) for request in stored()] == [("gift_wrap", "A1002")]
    assert ask("gift_wrap order_id=A1001")["steps"][0]["error"] == "not_changeable"


@pytest.mark.parametrize("look_ahead", [False, True])
def test_a_replacement_with_a_view_of_its_own_takes_the_place_and_breaks_nothing(
    own_files, ask, model, configure, look_ahead
):
    configure(look_ahead=look_ahead)
    own_files({"tools/get_order.py": OWN_ORDER})
    assert tools.names() == list(tools.BUILT_IN)

    model.script(reply(call("get_order", {"order_id": "A1001"})), says("Our warehouse has it."))
    assert ask("Where is A1001?")["steps"][0]["result"] == {"state": "with our warehouse"}
    model.script(fails(403, "AccessDeniedException", "No."))
    assert ask("Where is A1001?")["written_by"] == "fallback"
    assert send(orchestrator, "GET", "/v1/orders").json["cards"]


@pytest.mark.parametrize(
    ("name", "code", "cause"),
    [
        ("get_x.py", "import no_such_library", r"get_x\.py could not be imported.*no_such_library.*line 1.*uv add"),
        ("get_x.py", "\ndef (", r"SyntaxError.*line 2"),
        ("get_x.py", OWN_ORDER, r"must hold a function named get_x"),
        ("Get-Order.py", OWN_ORDER, r"must hold a function named Get-Order"),
        ("get_order.py", OWN_ORDER.replace("@tool()", "@tool"), r"get_order\.py could not be imported.*line 7"),
        ("get_order.py", OWN_ORDER.replace('"""Look up an order."""', ""), r"needs a docstring"),
        (
            "get_order.py",
            OWN_ORDER.replace("import ", "import Access, ").replace(
                "()\n", "(access=[Access('table/orders', ('dynamodb:PutItem',))])\n"
            ),
            r"may only read tables",
        ),
    ],
    ids=["library", "syntax", "other name", "bad name", "no call", "no docstring", "writes"],
)
def test_a_broken_tool_is_one_line_at_synth(own_files, tmp_path, name, code, cause):
    with pytest.raises(SynthError, match=cause) as refusal:
        synthesize({}, tmp_path / "out", own_files({f"tools/{name}": code}))
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("name", ["agent/__init__.py", "functions.py", "imadoko.py", "infra/x.py"])
def test_a_name_that_would_shadow_ours_is_refused_beside_app_py_and_fine_inside_shop(own_files, name):
    shop = own_files({name: "", "instructions.md": ""})
    check_names(shop)

    own_files({f"../{name}": ""})
    with pytest.raises(SynthError, match=rf"would shadow imadoko's own package `{re.split('[./]', name)[0]}`"):
        check_names(shop)


def test_python_says_the_same_when_the_shadow_is_imported_first(tmp_path):
    (tmp_path / "functions.py").write_text("")
    (tmp_path / "app.py").write_bytes((ROOT / "app.py").read_bytes())
    done = subprocess.run(
        [sys.executable, "app.py"], cwd=tmp_path, env=user_environment(), capture_output=True, text=True
    )
    assert "functions.py shadows imadoko's own package `functions`" in done.stderr.splitlines()[-1]


def test_libraries_are_the_projects_dependencies_and_must_agree_with_the_lambdas_own(own_files):
    declared = (
        '[project]\ndependencies = ["Imadoko[pinned] @ file:///a.whl", "psutil>=7"]\n[dependency-groups]\ndev = ["x"]'
    )
    assert libraries(own_files({"instructions.md": "", "../pyproject.toml": declared})) == ["psutil>=7"]

    target = bundle.Target.host()
    assert bundle.shop_layer_zip(target, ["pydantic"]) is None
    with pytest.raises(SynthError, match=r"^no wheels of the libraries .*pydantic"):
        bundle.shop_layer_zip(target, ["pydantic<2"])


def test_a_private_library_is_refused_and_never_looked_up_by_its_name(own_files):
    declared = '[project]\ndependencies = ["imadoko", "our_client"]\n[tool.uv.sources]\nimadoko = {path = "../i"}\n'
    assert libraries(own_files({"instructions.md": "", "../pyproject.toml": declared})) == ["our_client"]
    with pytest.raises(SynthError, match=r"our_client is under \[tool.uv.sources\]"):
        libraries(own_files({"../pyproject.toml": declared + 'Our-Client = {path = "../client"}'}))


def test_only_a_folder_with_a_shops_files_is_a_project(tmp_path):
    (tmp_path / "shop/shop/tools").mkdir(parents=True)
    assert (project.find(tmp_path), project.find(tmp_path / "shop")) == (None, tmp_path / "shop/shop")


def test_the_local_stack_is_synthesized_again_for_a_tool_and_not_for_a_policy(own_files):
    first = assembly.of({}, own_files({"tools/a.py": "1"})).folder
    assert assembly.of({}, own_files({"policies/a.md": "1", "cases.yaml": "1"})).folder == first
    folders = [assembly.of({}, own_files({name: "2"})).folder for name in ("tools/a.py", "instructions.md")]
    assert len({first, *folders, assembly.of({}).folder}) == 4


def test_a_greeting_is_one_text_or_one_for_each_language(configure):
    assert load_settings({"greeting": '{"en": "Hi"}'}) == Settings(greeting={"en": "Hi"})
    configure(greeting=load_settings({"greeting": "ようこそ"}).greeting)
    assert widget_script.shop()["greeting"] == dict.fromkeys(["ja", "en", "zh-Hans", "zh-Hant", "ko"], "ようこそ")


def test_the_manual_describes_each_public_name_and_the_package_is_typed():
    described = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/python-api.md").read_text(), re.MULTILINE)
    assert sorted(described) == sorted(imadoko.__all__)
    assert all(hasattr(imadoko, name) for name in described)
    assert Path(imadoko.__file__).with_name("py.typed").exists()
