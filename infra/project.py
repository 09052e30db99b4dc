"""What a shop's own project adds to the bundles: its folder and its libraries. Each mistake is reported in one line."""

import re
import shutil
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import charset_normalizer
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from functions import project
from infra.context import SynthError

OUR_PACKAGES = ("imadoko", "agent", "functions", "infra")
MAX_INSTRUCTIONS = 8000  # Characters. Every model call pays for them.
_MAX_FILE_BYTES = 1_000_000


def check_names(folder: Path) -> None:
    """Python looks beside app.py first, so a module there would be imported in place of ours."""
    if folder.parent == Path(__file__).resolve().parent.parent:  # In a clone, those are ours.
        return
    for name in OUR_PACKAGES:
        for path in (folder.parent / f"{name}.py", folder.parent / name):
            if (path.suffix and path.is_file()) or any(path.glob("*.py")):
                raise SynthError(
                    f"{path} would shadow imadoko's own package `{name}`. Rename it, or move it into {project.PACKAGE}/"
                )


def copy_for_lambda(folder: Path, destination: Path) -> None:
    """All but the policies, which are imported into a table, and the eval's cases."""
    destination.mkdir()
    for path in folder.iterdir():
        if path.name.lower() in (project.INSTRUCTIONS, project.POLICIES, project.CASES, "__pycache__"):
            continue
        if path.name.startswith("."):  # Such as .env, which may hold keys.
            continue
        if path.is_dir():
            shutil.copytree(path, destination / path.name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        else:
            shutil.copyfile(path, destination / path.name)
    (destination / project.INSTRUCTIONS).write_text(read_instructions(folder), encoding="utf-8")


def read_instructions(folder: Path) -> str:
    """The text that the model gets: without <!-- comments -->, however the file was saved."""
    path = next((path for path in sorted(folder.iterdir()) if path.name.lower() == project.INSTRUCTIONS), None)
    if path is None:
        return ""
    too_long = SynthError(
        f"{path} is longer than {MAX_INSTRUCTIONS:,} characters. "
        f"Move facts to {project.PACKAGE}/{project.POLICIES}/, which is searched only when needed"
    )
    if path.stat().st_size > _MAX_FILE_BYTES:
        raise too_long
    decoded = charset_normalizer.from_path(path, cp_isolation=["utf_8", "cp932", "utf_16"], threshold=10).best()
    if decoded is None:
        raise SynthError(f"{path} is not text in UTF-8 or CP932 (Shift_JIS). Save it as UTF-8")
    text = re.sub(r"<!--.*?-->", "", "\n".join(str(decoded).splitlines()), flags=re.DOTALL).strip()
    if "<!--" in text:
        raise SynthError(f"{path} has a comment that starts with <!-- and has no -->")
    if len(text) > MAX_INSTRUCTIONS:
        raise too_long
    return text


def libraries(folder: Path) -> list[str]:
    """The project's dependencies other than imadoko. Those in a dependency group are not deployed."""
    path = folder.parent / "pyproject.toml"
    if not path.exists():
        return []
    try:
        file = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        declared = file.get("project", {})
        named = [Requirement(line) for line in declared.get("dependencies", [])]
    except ValueError as error:
        raise SynthError(f"{path} cannot be read: {' '.join(str(error).split())}") from None
    if declared.get("name") == "imadoko":  # A clone names its Lambdas' libraries in functions/requirements/.
        return []
    own = [requirement for requirement in named if canonicalize_name(requirement.name) != "imadoko"]
    # The layer is built from names alone, so such a library would be taken from whoever has its name on the index.
    from_elsewhere = set(map(canonicalize_name, file.get("tool", {}).get("uv", {}).get("sources", {})))
    for requirement in own:
        if canonicalize_name(requirement.name) in from_elsewhere:
            raise SynthError(
                f"{path}: {requirement.name} is under [tool.uv.sources], which a Lambda cannot be built from. "
                f"Use a wheel from your index, or move its code into {project.PACKAGE}/"
            )
    return sorted(map(str, own))


def installed_versions() -> dict[str, str]:
    """What the shop has tried its tools with, and so what their Lambdas get."""
    return {canonicalize_name(each.name): each.version for each in distributions()}
