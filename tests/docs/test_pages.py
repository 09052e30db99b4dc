"""Every link in the manual leads somewhere, and so does every page that the code names."""

import re
from collections import Counter
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from functions.handlers.web import translations
from tests.support.command import ROOT

DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.glob("*.md")])
SOURCE_FOLDERS = ("agent", "benchmarks", "functions", "imadoko", "infra", "tests", "web")
SOURCE_SUFFIXES = (".py", ".js", ".html", ".yaml", ".in")


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them: lower case, no punctuation, hyphens for spaces, and a number on each repeat."""
    found, seen = set(), Counter()
    parsed = tokens(page)
    for index, token in enumerate(parsed):
        if token.type == "heading_open":
            title = "".join(child.content for child in parsed[index + 1].children)
            anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            found.add(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
            seen[anchor] += 1
    return found


def relative_links(page):
    links = []
    for block in tokens(page):
        for token in [block, *(block.children or [])]:
            if token.type in ("link_open", "image"):
                links.append(token.attrGet("href") or token.attrGet("src"))
            elif token.type in ("html_block", "html_inline"):
                links += re.findall(r'(?:href|src)="(.*?)"', token.content)
    return [unquote(link) for link in links if not re.match(r"[a-z]+:", link)]


def resolves(link, start):
    path, _, anchor = link.partition("#")
    target = start.parent / path if path else start
    return target.exists() and (not anchor or anchor in anchors(target))


def broken_links(page):
    return [link for link in relative_links(page) if not resolves(link, page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_a_missing_page_heading_or_image_is_found_and_an_example_is_not_a_link(tmp_path):
    page = tmp_path / "a.md"
    good = "# The `dev` command\n## 返信する\n[a](#the-dev-command) [b](a.md#返信する) `[c](code.md)`\n\n"
    page.write_text(good + '| x |\n|---|\n| [d](b.md) [e](#gone) |\n\n<img src="c.png">\n', encoding="utf-8")

    assert broken_links(page) == ["b.md", "#gone", "c.png"]


def test_the_index_lists_every_page():
    listed = {link.partition("#")[0] for link in relative_links(DOCS / "README.md")}

    assert {page.name for page in DOCS.glob("*.md")} - listed == {"README.md"}


def test_every_page_that_the_source_names_exists():
    named = set()
    for folder in SOURCE_FOLDERS:
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in SOURCE_SUFFIXES:
                named.update(re.findall(r"\bdocs/[\w.-]+\.md(?:#[\w-]+)?", path.read_text(encoding="utf-8")))

    assert "docs/settings.md" in named
    assert [link for link in sorted(named) if not resolves(link, ROOT / "README.md")] == []


def test_the_japanese_guide_quotes_the_desks_own_labels(configure):
    quoted = re.findall("「(.+?)」", (DOCS / "desk.ja.md").read_text(encoding="utf-8"))
    labels = str(translations.for_the_desk("ja"))

    assert "返信する" in quoted
    assert [words for words in quoted if words not in labels] == []
