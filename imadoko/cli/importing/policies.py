"""Markdown files, HTML pages, and folders of them, as the shop's policies."""

import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from tinycss2.bytes import decode_stylesheet_bytes  # type: ignore[import-untyped]
from w3lib.encoding import html_to_unicode

from functions.shop import catalog
from functions.shop.catalog import pages
from functions.shop.catalog.passages import Passage, passages
from functions.shop.catalog.style_sheets import MAX_LINKED_CHARACTERS
from imadoko.cli.importing import short_catalog
from imadoko.cli.importing.report import Report, listed
from imadoko.cli.importing.rows import Unreadable, encoding_of

_HTML = (".html", ".htm")
SUFFIXES = (".md", ".markdown", *_HTML)
MAX_BYTES = 5_000_000
_SAVE_COMPLETE = "If they hide text or strike it out, save the page from a browser as “Webpage, Complete”"
_BESIDE_A_PAGE = ("_files", ".files")  # A browser keeps the sheets and frames of a.html in the folder a_files.


def is_policy(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in SUFFIXES


def load(path: Path, earlier: dict[str, str]) -> tuple[Report, dict[str, str]]:
    """A policy is known by its file's name, so it is the same one whether it comes alone or in its folder.

    `earlier` holds the policies of this import so far, and gains these.
    """
    files = _in_folder(path) if path.is_dir() else [path]
    layouts = {"HTML" if _is_html(file) else "Markdown" for file in files}
    report = Report(str(path), " and ".join(sorted(layouts)), "policies")
    stored = catalog.stored_policies()
    policies: dict[str, str] = {}
    for file in files:
        try:
            left_out: list[str] = []
            missing: set[str] = set()
            text = _text(file)
            markdown = _markdown(file, text, left_out, missing)
            given = _passages(file.name, markdown)
            if why := short_catalog.of_a_policy(text, _is_html(file), stored.get(file.name, []), given):
                raise Unreadable(why)
            if quoted := {f"“{each}”" for each in left_out}:
                report.notes[f"Hidden text, or text around the content, of {file} was left out: {listed(quoted)}"] = 0
            if missing:
                report.notes[f"Style sheets of {file} are not beside it: {listed(missing)}. {_SAVE_COMPLETE}"] = 0
            if _is_html(file) and short_catalog.is_unclosed(text):
                report.notes[f"{file} has no </html>. Check that it is not cut off"] = 0
            add(file.name, markdown, earlier)
            policies[file.name] = markdown
        except (Unreadable, ValueError) as error:
            report.counts["rejected"] += 1
            report.notes[f"{file} was rejected: {error}"] = 0
    return report, policies


def read_folder(folder: Path) -> dict[str, str]:
    """Every policy in a folder, which may be empty or missing. Raises Unreadable, naming the first bad file."""
    policies: dict[str, str] = {}
    for file in _files_in(folder):
        try:
            add(file.name, _markdown(file, _text(file), [], set()), policies)
        except (Unreadable, ValueError) as error:
            raise Unreadable(f"{file} was rejected: {error}") from None
    return policies


def add(name: str, markdown: str, policies: dict[str, str]) -> None:
    if policies.get(name, markdown) != markdown:
        raise Unreadable("another policy has the same file name")
    if len(name) > catalog.MAX_SOURCE_NAME:
        raise Unreadable(f"its name is longer than {catalog.MAX_SOURCE_NAME} characters")
    _passages(name, markdown)
    policies[name] = markdown


def _passages(name: str, markdown: str) -> list[Passage]:
    try:
        found = passages(name, markdown)
    except ValueError as error:
        raise Unreadable(str(error)) from None
    if not found:
        raise Unreadable("it has no text, apart from headings and comments")
    return found


def _is_html(file: Path) -> bool:
    return file.suffix.lower() in _HTML


def _text(file: Path) -> str:
    if file.stat().st_size > MAX_BYTES:
        raise Unreadable(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    return _page(file.read_bytes()) if _is_html(file) else file.read_text(encoding_of(file))


def _markdown(file: Path, text: str, left_out: list[str], missing: set[str]) -> str:
    if not _is_html(file):
        return pages.in_markdown(text.replace("\xa0", " "), left_out)  # After ##, it would hide a heading.
    if short_catalog.is_unclosed(text) and not text.rstrip().endswith(">"):  # It stops in a sentence or a tag.
        raise Unreadable(short_catalog.UNCLOSED)
    return pages.markdown(text, left_out, partial(_style_sheet, file, missing))


def _style_sheet(page: Path, missing: set[str], address: str) -> str | None:
    """Only files are read, and nothing is fetched. `missing` gains the names of the sheets that are not there."""
    path = unquote(re.split("[?#]", address)[0]).replace("\\", "/")
    name = path.rstrip("/").rpartition("/")[2]
    if re.match(r"//|\w+:", path):
        places = [page.with_name(page.stem + ending) / name for ending in _BESIDE_A_PAGE]
    elif path.startswith("/"):  # In a copy of the site, its root is some folder above the page.
        places = [folder / path.lstrip("/") for folder in page.absolute().parents]
    else:
        places = [page.parent / path]
    for place in places:
        with suppress(OSError, ValueError):
            if place.is_file() and place.stat().st_size <= MAX_LINKED_CHARACTERS:
                return str(decode_stylesheet_bytes(place.read_bytes())[0])
    missing.add(name[:60])
    return None


def _page(data: bytes) -> str:
    """As a browser reads it, except that an editor which saves a page as UTF-8 leaves the old declaration in it."""
    is_utf8 = not data.isascii() and data.decode(errors="ignore").encode() == data
    encoding, text = html_to_unicode("text/html; charset=utf-8" if is_utf8 else None, data)
    if "\ufffd" in text and not is_utf8:
        raise Unreadable(f"it should be {encoding} text, but part of it is not. Save the page again as UTF-8")
    return text


def _files_in(folder: Path) -> list[Path]:
    found = [
        file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in SUFFIXES and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    of_pages = {file.with_name(file.stem + ending) for file in found if _is_html(file) for ending in _BESIDE_A_PAGE}
    return [file for file in found if of_pages.isdisjoint(file.parents)]


def _in_folder(folder: Path) -> list[Path]:
    found = _files_in(folder)
    if not found:
        raise Unreadable(
            "this folder has no Markdown or HTML policies. Name other files one by one, as in folder/*.csv"
        )
    return found
