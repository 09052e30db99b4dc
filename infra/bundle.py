"""The zips that Lambda runs, made without Docker: one of our own code, and a layer for each requirement set."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import canonicalize_name
from uv import find_uv_bin

from functions.project import PACKAGE
from functions.shop import request_kinds
from infra import project, service_models
from infra.context import SynthError

ROOT = Path(__file__).parent.parent
REQUIREMENTS = ROOT / "functions" / "requirements"
BASE = "base"
SHOP = "shop"  # The layer of the libraries that a shop's own project names.
DEPLOYED_PYTHON = "3.13"
MAX_SHOP_LAYER_MB = 120  # Unzipped, a Lambda with all its layers may take 250 MB.

# The emulator unpacks the layer for every worker that it starts, and botocore's other 400 services are most of it.
OUR_SERVICES = (
    "bedrock-runtime cloudwatch cognito-idp dynamodb events lambda logs s3 secretsmanager ses sesv2 sns sqs sts"
)
_HOST = f"{sys.platform}-{platform.machine()}"


@dataclass(frozen=True)
class Target:
    """Where a bundle will run."""

    python: str
    arm: bool
    wheels: str  # The platform that its wheels are built for.
    compiler: str | None  # An interpreter of that Python version, if this machine has one.
    services: tuple[str, ...] | None = None  # Those that boto3 keeps, by how their names start. None: all.

    @classmethod
    def aws(cls) -> "Target":
        return cls(DEPLOYED_PYTHON, arm=True, wheels="aarch64-manylinux_2_34", compiler=_find_python(DEPLOYED_PYTHON))

    @classmethod
    def host(cls, more_services: Collection[str] = ()) -> "Target":
        return cls(
            python=f"{sys.version_info.major}.{sys.version_info.minor}",
            arm=platform.machine().lower() in ("arm64", "aarch64"),
            wheels=_HOST,
            compiler=sys.executable,
            services=tuple(sorted({*OUR_SERVICES.split(), *more_services})),
        )


def cache_directory() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "imadoko"


def code_zip(target: Target, workspace: Path, shop: Path | None = None) -> Path:
    """All of our code that runs in Lambda, and the shop's. Every Lambda shares it, and imports only its own part."""
    tree = workspace / "code"
    for package in ("imadoko", "agent", "functions"):
        shutil.copytree(ROOT / package, tree / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    shutil.rmtree(tree / "imadoko" / "cli")
    shutil.rmtree(tree / REQUIREMENTS.relative_to(ROOT))
    (tree / "functions" / "shop" / request_kinds.PACKAGED.name).write_bytes(request_kinds.as_json())
    if shop:
        project.copy_for_lambda(shop, tree / PACKAGE)
    return _pack(tree, target, mounted_at="/var/task")


def layer_zip(target: Target, name: str) -> Path:
    """The layer of one requirement set. Sets other than the base hold only what the base lacks."""
    return _layer(target, name, _pins(name))


def shop_layer_zip(target: Target, libraries: Sequence[str]) -> Path | None:
    """The shop's libraries and all that they need, in the versions that are installed here. None if there are none."""
    if not libraries:
        return None
    # Our own layers lie beside this one, so a package that they have too must be the same version.
    ours = {_package(pin): pin for path in sorted(REQUIREMENTS.glob("*.txt")) for pin in _pins(path.stem)}
    versions = {name: f"{name}=={version}" for name, version in project.installed_versions().items()} | ours
    with tempfile.TemporaryDirectory() as workspace:
        constraints = Path(workspace, "constraints.txt")
        constraints.write_text("\n".join(versions.values()), encoding="utf-8")
        command = [find_uv_bin(), "pip", "compile", "--quiet", "--no-header", "--no-annotate", "--only-binary", ":all:"]
        command += ["--constraints", str(constraints), *_for_target(target), "-"]
        pins = _run("no wheels of the libraries in pyproject.toml fit the Lambdas", command, "\n".join(libraries))
    layer = _layer(target, SHOP, pins.splitlines())
    with zipfile.ZipFile(layer) as zipped:
        entries = zipped.infolist()
    modules = {entry.filename.split("/")[1].removesuffix(".py") for entry in entries}
    if shadowed := modules & {*project.OUR_PACKAGES, PACKAGE}:
        raise SynthError(f"a library in pyproject.toml would shadow the package `{min(shadowed)}`. Choose another")
    if (megabytes := sum(entry.file_size for entry in entries) // 1_000_000) > MAX_SHOP_LAYER_MB:
        raise SynthError(
            f"the libraries in pyproject.toml take {megabytes} MB, and a Lambda has room for {MAX_SHOP_LAYER_MB}. "
            "Move those that no tool needs to a group, with `uv add --dev`"
        )
    return layer if entries else None  # Lambda refuses an empty zip.


def _layer(target: Target, name: str, pins: list[str]) -> Path:
    if name != BASE:
        pins = [pin for pin in pins if _package(pin) not in map(_package, _pins(BASE))]
    method = [Path(file).read_bytes() for file in (__file__, service_models.__file__)]
    recipe = (pins, target.python, target.wheels, bool(target.compiler), target.services, method)
    cached = cache_directory() / "layers" / f"{name}-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:20]}.zip"
    if not cached.exists():
        cached.parent.mkdir(parents=True, exist_ok=True)
        # Built aside and moved in whole, so that a synth running beside this one never reads half a zip.
        with tempfile.TemporaryDirectory(dir=cached.parent) as workspace:
            tree = Path(workspace, "layer")
            _install(pins, target, tree / "python")
            _pack(tree, target, mounted_at="/opt").replace(cached)
    return cached


def _pins(name: str) -> list[str]:
    path = REQUIREMENTS / f"{name}.txt"
    if not path.exists():
        raise SynthError(f"there is no requirement set {name!r}: {path} is missing")
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line[:1].isalnum()]


def _package(pin: str) -> str:
    return canonicalize_name(re.split(r"[^\w.-]", pin)[0])


def _for_target(target: Target) -> list[str]:
    """The options that make uv choose wheels for where the bundle will run."""
    elsewhere = ["--python-version", target.python, "--python-platform", target.wheels]
    return ["--python", sys.executable, *([] if target.wheels == _HOST else elsewhere)]


def _install(pins: list[str], target: Target, directory: Path) -> None:
    directory.mkdir(parents=True)
    command = [find_uv_bin(), "pip", "install", "--quiet", "--no-deps", "--only-binary", ":all:", "-r", "-"]
    command += ["--target", str(directory), *_for_target(target)]
    _run("uv could not install the Lambdas' requirements", command, "\n".join(pins))
    # What differs from one install to the next: scripts, their hashes, and bytecode if uv is set to make it.
    for made in (*directory.glob("bin"), *directory.rglob("__pycache__")):
        shutil.rmtree(made)
    for unused in (*directory.glob(".lock"), *directory.glob("*.dist-info/RECORD")):
        unused.unlink()
    if target.services is not None:
        service_models.keep_only(directory, target.services)
    service_models.drop_prose(directory, OUR_SERVICES.split())


def _pack(tree: Path, target: Target, mounted_at: str) -> Path:
    """Compile and zip a directory. The same files give the same bytes, so an unchanged bundle is not deployed again."""
    if target.compiler:
        # Lambda's disk is read-only, so what is not compiled here is compiled at every cold start.
        command = [target.compiler, "-I", "-m", "compileall", "-q", "--invalidation-mode", "unchecked-hash"]
        _run(
            f"Python {target.python} could not compile a bundle",
            [*command, "-s", str(tree), "-p", mounted_at, str(tree)],
        )
    archive = tree.with_suffix(".zip")
    with zipfile.ZipFile(archive, "w") as zipped:
        for path in sorted(path for path in tree.rglob("*") if path.is_file()):
            entry = zipfile.ZipInfo(path.relative_to(tree).as_posix())
            entry.external_attr = 0o100644 << 16  # Lambda reads as another user.
            zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive


def _find_python(version: str) -> str | None:
    command = [find_uv_bin(), "python", "find", "--no-project", "--no-python-downloads", f"cpython@{version}"]
    # pyenv hides the versions that are not selected.
    found = subprocess.run(command, env=os.environ | {"PYENV_VERSION": version}, capture_output=True, text=True)
    return found.stdout.strip() if found.returncode == 0 else None


def _run(failure: str, command: list[str], given: str = "") -> str:
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    if done.returncode:
        raise SynthError(f"{failure}: {' '.join((done.stdout + done.stderr).split())}")
    return done.stdout
