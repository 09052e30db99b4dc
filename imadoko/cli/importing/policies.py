"""Markdown files, HTML pages, and folders of them, as the shop's policies."""

from pathlib import Path

from w3lib.encoding import html_to_unicode

from functions.shop import catalog
from functions.shop.catalog import pages
from functions.shop.catalog.passages import passages
from imadoko.cli.importing.report import Report, listed
from imadoko.cli.importing.rows import Unreadable, encoding_of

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
            hidden: list[str] = []
            markdown = _read(file, hidden)
            if quoted := {f"“{text}”" for text in hidden}:
                report.notes[f"{file} has hidden text, which was left out: {listed(quoted)}"] = 0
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
    try:
        found = passages(name, markdown)
    except ValueError as error:
        raise Unreadable(str(error)) from None
    if not found:
        raise Unreadable("it has no text, apart from headings and comments")
    policies[name] = markdown


def _read(file: Path, hidden: list[str] | None = None) -> str:
    if file.stat().st_size > MAX_BYTES:
        raise Unreadable(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    if file.suffix.lower() in _HTML:
        return pages.markdown(_page(file.read_bytes()), hidden)
    text = file.read_text(encoding_of(file)).replace("\xa0", " ")  # After ##, it would hide a heading.
    return pages.in_markdown(text, hidden)


def _page(data: bytes) -> str:
    """As a browser reads it, except that an editor which saves a page as UTF-8 leaves the old declaration in it."""
    is_utf8 = not data.isascii() and data.decode(errors="ignore").encode() == data
    encoding, text = html_to_unicode("text/html; charset=utf-8" if is_utf8 else None, data)
    if "\ufffd" in text and not is_utf8:
        raise Unreadable(f"it should be {encoding} text, but part of it is not. Save the page again as UTF-8")
    return text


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
