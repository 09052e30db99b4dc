"""A desk screen is one file, and a kind of request is data. Neither needs an edit to another script."""

import shutil

import pytest
from playwright.sync_api import expect

from functions.handlers.web import bundle, translations
from tests.support.bundling import build
from tests.support.command import ROOT
from tests.support.site import SHOP

pytestmark = pytest.mark.slow

DUMMY_SCREEN = """
import { box } from "../../shared/elements.js";
import { showCount } from "../parts.js";

const view = box("div.page");
export default {
  name: "dummy",
  tab: { label: "Dummy", position: 15 },
  view,
  onArrive: (id) => view.replaceChildren(`Arrived at ${id}`),
  polls: [{ load: async () => showCount("dummy", 7), seconds: 60 }],
};
"""


def test_a_new_screens_file_gets_its_tab_its_view_and_its_polling(desk, tmp_path, monkeypatch):
    source = shutil.copytree(ROOT / "web", tmp_path / "web")
    (tmp_path / "package.json").symlink_to(ROOT / "package.json")
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (source / "desk/screens/dummy.js").write_text(DUMMY_SCREEN, encoding="utf-8")
    build(source, tmp_path / "bundles")
    monkeypatch.setattr(bundle, "FOLDER", tmp_path / "bundles")

    desk.open("#/dummy/X1")
    expect(desk.page.locator("main")).to_have_text("Arrived at X1")
    expect(desk.tabs).to_contain_text(["受信箱", "Dummy7", "荷物", "質問", "レポート"])
    expect(desk.tabs.nth(1)).to_have_attribute("aria-current", "page")


def test_a_desk_in_the_background_polls_only_its_inbox(desk):
    desk.page.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    desk.open("#/nowhere")
    expect(desk.page.locator(".rows .nothing")).to_be_visible()
    assert desk.calls == ["requests"]


def test_a_new_kind_of_request_gets_its_button_and_its_question(site, monkeypatch):
    wrapping = {"tool": "wrap", "place": "alone", "button": "Gift wrap", "question": "Please wrap {order}"}
    monkeypatch.setattr(translations, "kinds", lambda locale: [wrapping])

    def offer_it(route):
        _, overview = site.reply_to(route.request)
        route.fulfill(body=overview.replace("cancel_order", "wrap"), headers={"Access-Control-Allow-Origin": SHOP})

    site.page.route("**/v1/orders", offer_it)
    site.open()
    site.press("Gift wrap: A1002")
    expect(site.questions).to_have_text(["You: Please wrap A1002"])
