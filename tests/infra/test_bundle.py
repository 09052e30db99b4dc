import gzip
import json
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from email import message_from_bytes
from pathlib import Path

import pytest
from botocore.loaders import Loader
from uv import find_uv_bin

from infra import bundle
from infra.context import SynthError
from tests.support.synth import EVERYTHING, LOCAL, ROOT, assembly, function, resources, template

EXTRAS = {
    "photos": "PIL.WebPImagePlugin, PIL._webp",
    "oidc": "cryptography.x509",
    "mcp": "mcp.server",
    "holidays": "holidays.countries",
    "html": "markdownify",
}
EXTRAS |= {"openai": "openai", "anthropic": "anthropic"}
AARCH64 = 183  # In an ELF header.


def zip_of(context, code):
    return assembly(**context) / f"asset.{code['S3Key']}"


def layers_of(context, properties):
    layers = resources(template(**context), "Lambda::LayerVersion")
    return {layers[each["Ref"]]["LayerName"].split("-")[2]: layers[each["Ref"]] for each in properties["Layers"]}


@pytest.fixture(scope="module")
def run_in_isolation(tmp_path_factory):
    """Run code that can import nothing but the standard library and the given zips."""
    root = tmp_path_factory.mktemp("bundles")

    def run(archives, code, environment):
        for archive in archives:
            if not (root / archive.name).exists():
                with zipfile.ZipFile(archive) as zipped:
                    zipped.extractall(root / archive.name)
        path = [str(root / archive.name / inner) for archive in archives for inner in ("", "python")]
        command = [sys.executable, "-I", "-S", "-c", f"import sys; sys.path += {path}; {code}"]
        return subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True)

    return run


@pytest.mark.slow
def test_each_lambda_imports_from_its_own_bundle_alone(run_in_isolation):
    functions = resources(template(**LOCAL), "Lambda::Function").values()
    # The tools share a handler and a bundle, so one of them imports every tool for all.
    for each in {each["Handler"]: each for each in functions}.values():
        layers = layers_of(LOCAL, each)
        archives = [zip_of(LOCAL, code) for code in (each["Code"], *(layer["Content"] for layer in layers.values()))]
        module, _, name = each["Handler"].rpartition(".")
        code = [f"import {module}", f"assert callable({module}.{name})"]
        code += [f"import {EXTRAS[extra]}" for extra in layers if extra != "base"]
        if "IMADOKO_TOOL" in each["Environment"]["Variables"]:
            code.append("from functions import tools; [tools.load(name) for name in tools.BUILT_IN]")
        variables = {name: str(value) for name, value in each["Environment"]["Variables"].items()}
        done = run_in_isolation(archives, "; ".join(code), variables | {"AWS_EC2_METADATA_DISABLED": "true"})
        assert done.returncode == 0, f"{each['FunctionName']}: {done.stderr}"


@pytest.mark.slow
def test_an_sdk_imports_with_its_layer_and_not_without(run_in_isolation):
    base = zip_of(LOCAL, layers_of(LOCAL, function(template(**LOCAL), "web"))["base"]["Content"])
    assert "No module named 'openai'" in run_in_isolation([base], "import openai", {}).stderr
    done = run_in_isolation([base, bundle.layer_zip(bundle.Target.host(), "openai")], "import openai", {})
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_every_service_whose_prose_is_dropped_still_makes_a_client(run_in_isolation):
    base = zip_of(LOCAL, layers_of(LOCAL, function(template(**LOCAL), "web"))["base"]["Content"])
    code = f"import boto3; [boto3.client(name, 'ap-northeast-1') for name in {bundle.OUR_SERVICES.split()}]"
    ours = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_ENDPOINT_URL", "AWS_EC2_METADATA_DISABLED")
    done = run_in_isolation([base], code, {name: os.environ[name] for name in ours})
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_the_libraries_are_as_published_but_for_the_prose_of_service_models(tmp_path):
    command = [find_uv_bin(), "pip", "install", "-q", "--no-deps", "--python", sys.executable, "--target", tmp_path]
    subprocess.run([*command, "-r", bundle.REQUIREMENTS / "base.txt"], check=True)
    with zipfile.ZipFile(bundle.layer_zip(bundle.Target.host(), bundle.BASE)) as zipped:
        shipped = {Path(name).relative_to("python"): name for name in zipped.namelist() if not name.endswith(".pyc")}
        changed = {path for path, name in shipped.items() if zipped.read(name) != (tmp_path / path).read_bytes()}

    assert {Path("boto3/compat.py"), Path("botocore/data/endpoints.json")} <= shipped.keys()
    assert {path.name for path in changed} == {"service-2.json.gz"}


def test_only_the_lambda_that_needs_an_extra_has_it():
    functions = resources(template(**LOCAL), "Lambda::Function").values()
    for extra, name in {"anthropic": "orchestrator", "oidc": "authorizer"}.items():
        having = [each["FunctionName"] for each in functions if extra in layers_of(LOCAL, each)]
        assert having == [f"imadoko-local-{name}"]
    with_pillow = {each["FunctionName"] for each in functions if "photos" in layers_of(LOCAL, each)}
    assert with_pillow == {"imadoko-local-photos", "imadoko-local-desk"}
    assert len(resources(template(), "Lambda::LayerVersion")) == 2


def test_deployed_layers_hold_only_wheels_for_their_runtime():
    deployed = template(**EVERYTHING)
    functions = resources(deployed, "Lambda::Function").values()
    assert {(each["Runtime"], *each["Architectures"]) for each in functions} == {("python3.13", "arm64")}
    archives = [zip_of(EVERYTHING, layer["Content"]) for layer in resources(deployed, "Lambda::LayerVersion").values()]
    archives += [bundle.layer_zip(replace(bundle.Target.aws(), compiler=None), sdk) for sdk in ("openai", "anthropic")]
    for archive in archives:
        with zipfile.ZipFile(archive) as zipped:
            names = zipped.namelist()
            for wheel in (name for name in names if name.endswith(".dist-info/WHEEL")):
                tags = message_from_bytes(zipped.read(wheel)).get_all("Tag")
                assert any(map(runs_on_lambda, tags)), (wheel, tags)
            libraries = [zipped.open(name).read(20) for name in names if name.endswith(".so")]
        is_pure_python = any("holidays/" in name for name in names)
        assert {header[18] for header in libraries} == (set() if is_pure_python else {AARCH64})
        assert all(name.endswith(".cpython-313.pyc") for name in names if name.endswith(".pyc"))


def runs_on_lambda(tag):
    python, abi, platform = tag.split("-")
    native = platform.startswith("manylinux") and platform.endswith("aarch64") and abi in ("cp313", "abi3")
    return native or ((abi, platform) == ("none", "any") and "py3" in python)


@pytest.mark.slow
def test_boto3_knows_every_service_on_aws_and_few_locally():
    def services(context):
        base = layers_of(context, function(template(**context), "web"))["base"]
        with zipfile.ZipFile(zip_of(context, base["Content"])) as zipped:
            return {name.split("/")[3] for name in zipped.namelist() if name.startswith("python/botocore/data/")}

    assert {"dynamodb", "lambda", "bedrock-runtime", "secretsmanager"} <= services(LOCAL)
    assert "translate" in services(EVERYTHING) - services(LOCAL)


def test_a_service_model_loses_its_prose_and_nothing_else():
    def without_prose(part):
        if isinstance(part, dict):
            return {key: without_prose(each) for key, each in part.items() if key != "documentation"}
        return list(map(without_prose, part)) if isinstance(part, list) else part

    base = layers_of(LOCAL, function(template(**LOCAL), "web"))["base"]
    with zipfile.ZipFile(zip_of(LOCAL, base["Content"])) as zipped:
        bundled = gzip.decompress(zipped.read("python/botocore/data/dynamodb/2012-08-10/service-2.json.gz"))
    stock = Loader().load_service_model("dynamodb", "service-2")
    assert json.loads(bundled) == without_prose(stock) != stock


def test_the_code_holds_every_file_of_functions_with_bytecode_and_is_the_same_each_time(tmp_path):
    first = bundle.code_zip(bundle.Target.host(), tmp_path)
    with zipfile.ZipFile(first) as zipped:
        names = set(zipped.namelist())
    sources = (
        path.relative_to(ROOT)
        for package in ("imadoko", "agent", "functions")
        for path in (ROOT / package).rglob("*.*")
    )
    expected = {str(path) for path in sources if not {"__pycache__", "requirements", "cli"} & set(path.parts)}
    assert {name for name in names if not name.endswith(".pyc")} == expected | {"functions/shop/request_kinds.json"}
    assert not [name for name in names if name.startswith("imadoko/cli")]
    assert sum(name.endswith(".pyc") for name in names) == sum(name.endswith(".py") for name in names)
    assert first.read_bytes() == zip_of(LOCAL, function(template(**LOCAL), "web")["Code"]).read_bytes()


@pytest.fixture
def small_requirements(tmp_path, monkeypatch):
    (pin,) = (pin for pin in (bundle.REQUIREMENTS / "base.txt").read_text().split() if pin.startswith("simpleeval"))
    (tmp_path / "base.txt").write_text(pin)
    monkeypatch.setattr(bundle, "REQUIREMENTS", tmp_path)
    monkeypatch.setattr(bundle, "cache_directory", lambda: tmp_path / "cache")
    return tmp_path / "base.txt"


def test_synths_side_by_side_get_one_whole_layer_which_is_then_reused(small_requirements):
    with ThreadPoolExecutor(3) as pool:
        (built,) = set(pool.map(lambda _: bundle.layer_zip(bundle.Target.host(), "base"), range(3)))
    assert list(built.parent.iterdir()) == [built]
    with zipfile.ZipFile(built) as zipped:
        assert zipped.testzip() is None
        assert "python/simpleeval.py" in zipped.namelist()
    made = built.stat().st_mtime_ns
    assert bundle.layer_zip(bundle.Target.host(), "base").stat().st_mtime_ns == made


def test_without_the_runtimes_python_a_layer_is_built_with_no_bytecode(small_requirements, monkeypatch):
    monkeypatch.setenv("UV_COMPILE_BYTECODE", "true")
    with zipfile.ZipFile(bundle.layer_zip(replace(bundle.Target.aws(), compiler=None), "base")) as zipped:
        assert [name for name in zipped.namelist() if ".py" in name] == ["python/simpleeval.py"]


def test_a_requirement_that_cannot_be_installed_is_one_line_and_is_not_cached(small_requirements):
    small_requirements.write_text("simpleeval=!1")
    with pytest.raises(SynthError, match=r"^uv could not install .*simpleeval.*$"):
        bundle.layer_zip(bundle.Target.host(), "base")
    assert not list(bundle.cache_directory().rglob("*.zip"))


def test_the_requirement_sets_agree_on_every_version():
    pins = {line.split()[0] for path in bundle.REQUIREMENTS.glob("*.txt") for line in path.read_text().splitlines()}
    assert all("==" in pin for pin in pins)
    assert len(pins) == len({pin.partition("==")[0] for pin in pins})
