"""The files of a new project, from project_files/."""

import json
from importlib.metadata import distribution
from pathlib import Path
from string import Template

from imadoko.cli.errors import CommandError
from infra.context import load_settings

FILES = Path(__file__).with_name("project_files")


def write(directory: Path, shop_name: str) -> list[Path]:
    """Write every file or, if one of them is there already, none."""
    settings = load_settings({"shop_name": shop_name})
    values = {"shop_name": settings.shop_name, "model": settings.model, "requirement": requirement()}
    quoted = {name: json.dumps(value, ensure_ascii=False) for name, value in values.items()}  # Right for TOML too.
    templates = {_name_of(path): path for path in sorted(FILES.rglob("*.in"))}
    if directory.is_file():
        raise CommandError(f"{directory} is a file. Name a directory.")
    if taken := [str(name) for name in templates if (directory / name).exists()]:
        raise CommandError(f"{directory} already has {', '.join(taken)}. Nothing was written. Name a new directory.")
    for name, template in templates.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        text = Template(template.read_text(encoding="utf-8")).substitute(quoted)
        (directory / name).write_text(text, encoding="utf-8")
    return list(templates)


def requirement() -> str:
    """This same imadoko, from where it was installed. Its name alone could find someone else's package on an index."""
    installed = distribution("imadoko")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if repository := origin.get("vcs_info"):
        return f"imadoko[pinned] @ {repository['vcs']}+{origin['url']}@{repository['commit_id']}"
    if origin:
        return f"imadoko[pinned] @ {origin['url']}"
    return f"imadoko[pinned]=={installed.version}"


def _name_of(template: Path) -> Path:
    name = template.relative_to(FILES).with_suffix("")
    return Path(".gitignore") if name.name == "gitignore" else name
