"""A new folder in functions/locales/ is all that the widget, the desk and the pages need for a language."""

import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from functions import locales
from tests.support.desk import ticket
from tests.support.site import API, serve_file

pytestmark = pytest.mark.slow

WORDS = "**/widget.js?words=*"


@pytest.fixture
def dummy(tmp_path, monkeypatch):
    """The language pt-BR, which is English with a ¤ before each sentence."""
    folder = shutil.copytree(locales.of("en").folder, tmp_path / "pt_BR", ignore=shutil.ignore_patterns("__pycache__"))
    declaration = folder / "__init__.py"
    declaration.write_text(declaration.read_text("utf-8").replace('code="en"', 'code="pt-BR"'), "utf-8")
    for file in folder.glob("*.toml"):
        file.write_text(re.sub(r'(?m)^([\w-]+ = ")(?!")', r"\1¤", file.read_text("utf-8")), "utf-8")
    monkeypatch.setattr(locales, "__path__", [*locales.__path__, str(tmp_path)])
    yield "pt-BR"
    for name in [name for name in sys.modules if name.startswith("functions.locales.pt_BR")]:
        del sys.modules[name]


def test_the_widget_speaks_a_new_language(dummy, site):
    site.open("C001", "pt-br")
    expect(site.panel).to_have_accessible_name("¤Order support")
    expect(site.page.locator(".root")).to_have_attribute("lang", dummy)
    expect(site.panel.locator(".order", has_text="¤Order A1002")).to_contain_text("¤not shipped yet")
    site.press("¤Change: A1002")
    site.press("¤Cancel: A1002")
    expect(site.questions).to_have_text(["¤You: ¤Please cancel order A1002"])


def test_the_desk_offers_a_new_language(dummy, desk):
    ticket()
    desk.open()
    expect(desk.page.locator("header button")).to_have_text(["English", "¤English", "ログアウト"])
    desk.press("¤English")
    expect(desk.tabs.first).to_contain_text("¤Inbox")
    expect(desk.rows).to_contain_text("¤Enquiry")
    desk.press("日本語")
    expect(desk.rows).to_contain_text("お問い合わせ")


@pytest.mark.parametrize(
    ("path", "title"), [("line/link", "Link your LINE account"), ("notices/stop", "Stop delivery notices")]
)
def test_a_page_speaks_a_new_language(dummy, site, path, title):
    site.page.route(f"**/{path}", serve_file)
    site.page.goto(f"{API}/prod/{path}#lang={dummy}")
    expect(site.page.locator("h1")).to_have_text(f"¤{title}")
    expect(site.page.locator("html")).to_have_attribute("lang", dummy)


@pytest.mark.parametrize(
    ("page_language", "title", "fetched"),
    [
        ("ja-JP", "ご注文サポート", []),
        ("fr", "ご注文サポート", []),
        ("en-GB", "Order support", ["en"]),
        ("EN_us", "Order support", ["en"]),
    ],
)
def test_words_are_fetched_only_for_a_page_in_another_of_our_languages(site, page_language, title, fetched):
    site.open("C001", page_language)
    expect(site.panel).to_have_accessible_name(title)
    assert [url.partition("?words=")[2] for url in site.urls if "?words=" in url] == fetched


@pytest.mark.parametrize(
    "failure",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=429, json={"error": {}}, headers={"Access-Control-Allow-Origin": "*"}),
        lambda route: route.fulfill(body="<html>", headers={"Access-Control-Allow-Origin": "*"}),
    ],
    ids=["offline", "throttled", "not JSON"],
)
def test_without_its_pages_words_the_widget_speaks_the_shops_language(site, failure):
    site.page.route(WORDS, failure)
    site.open("C001", "en")
    expect(site.panel).to_have_accessible_name("ご注文サポート")
    expect(site.page.locator(".root")).to_have_attribute("lang", "ja")


def test_a_page_may_ask_before_the_words_have_come(site):
    held = []
    site.page.route(WORDS, lambda route: held.append(route))
    with site.page.expect_request(WORDS):
        site.visit()
    site.page.evaluate("void imadoko.ask('Where is A1001?')")
    serve_file(held[0])
    expect(site.questions).to_have_text(["You: Where is A1001?"])
