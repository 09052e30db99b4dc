"""Markdown files, HTML pages, and folders of them, as the shop's policies."""

from pathlib import Path

from cli.importing.report import Report
from cli.importing.rows import Unreadable, encoding_of
from functions.shop import catalog
from functions.shop.catalog import pages
from functions.shop.catalog.passages import passages

_HTML = (".html", ".htm")
SUFFIXES = (".md", ".markdown", *_HTML)
MAX_BYTES = 5_000_000


def is_policy(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in SUFFIXES


def load(path: Path, dry_run: bool, earlier: dict[str, str] | None = None) -> Report:
    """A policy is known by its file's name, so it is the same one whether it comes alone or in its folder.

    `earlier` holds the policies of this import so far, and gains these.
    """
    files = _in_folder(path) if path.is_dir() else [path]
    layouts = {"HTML" if file.suffix.lower() in _HTML else "Markdown" for file in files}
    report = Report(str(path), " and ".join(sorted(layouts)), "policies")
    if earlier is None:
        earlier = {}
    policies: dict[str, str] = {}
    for file in files:
        try:
            markdown = _read(file)
            add(file.name, markdown, earlier)
            policies[file.name] = markdown
        except (Unreadable, ValueError) as error:
            report.counts["rejected"] += 1
            report.notes[f"{file} was rejected: {error}"] = 0
    if policies:
        report.add(catalog.put_policies(policies, dry_run))
    return report


def read_folder(folder: Path) -> dict[str, str]:
    """Every policy in a folder, which may be empty or missing. Raises Unreadable, naming the first bad file."""
    policies: dict[str, str] = {}
    for file in _files_in(folder):
        try:
            add(file.name, _read(file), policies)
        except (Unreadable, ValueError) as error:
            raise Unreadable(f"{file} was rejected: {error}") from None
    return policies


def add(name: str, markdown: str, policies: dict[str, str]) -> None:
    if policies.get(name, markdown) != markdown:
        raise Unreadable("another policy has the same file name")
    if len(name) > catalog.MAX_SOURCE_NAME:
        raise Unreadable(f"its name is longer than {catalog.MAX_SOURCE_NAME} characters")
    if not passages(name, markdown):
        raise Unreadable("it has no text, apart from headings and comments")
    policies[name] = markdown


def _read(file: Path) -> str:
    if file.stat().st_size > MAX_BYTES:
        raise Unreadable(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    text = file.read_text(encoding_of(file)).replace("\xa0", " ")  # After ##, it would hide a heading.
    return pages.markdown(text) if file.suffix.lower() in _HTML else text


def _files_in(folder: Path) -> list[Path]:
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in SUFFIXES and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]


def _in_folder(folder: Path) -> list[Path]:
    found = _files_in(folder)
    if not found:
        raise Unreadable(
            "this folder has no Markdown or HTML policies. Name other files one by one, as in folder/*.csv"
        )
    return found
