"""A real Chromium, and the shoppers and staff who use the widget and the desk in it by their visible names."""

import json
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

# The shell comes first, since a whole browser spends half its time on a window for each test.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DESKTOP, PHONE = {"width": 1200, "height": 800}, {"width": 375, "height": 667}
PATIENCE_MS = 30_000  # A cold start on a busy machine.


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        pytest.skip("the widget's tests need Chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=QUIET) as browser:
        yield browser


def violations_in(page):
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page).response["violations"]
    return [(violation["id"], node["html"]) for violation in found for node in violation["nodes"]]


class Staff:
    """Someone at the desk, who answers yes to every "are you sure?"."""

    def __init__(self, page, address, password):
        self.page, self._login = page, (address, password)
        self.crashes = []
        page.on("pageerror", lambda error: self.crashes.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        self.rows, self.thread = page.locator("a.request"), page.locator(".thread")
        self.box, self.last_done = page.locator(".composer textarea"), page.locator(".last-done")

    def sign_in(self, url):
        self.page.goto(url)
        self.page.fill("#username", self._login[0])
        self.page.fill("#password", self._login[1])
        self.page.press("#password", "Enter")
        expect(self.page.locator(".me")).to_have_text(self._login[0])

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go_to(self, tab):
        self.page.locator(f"nav a[href='#/{tab}']").click()


class Shopper:
    """`sent` holds each question's request, `urls` every address asked for, and `crashes` uncaught errors."""

    def __init__(self, page, storefront):
        self.page, self._storefront = page, storefront
        self.sent, self.urls, self.crashes = [], [], []
        page.on("request", self._note)
        page.on("pageerror", lambda error: self.crashes.append(error))
        self.panel = page.get_by_role("dialog")
        self.box = self.panel.locator("textarea")
        self.alert = self.panel.get_by_role("alert")
        self.questions = self.panel.locator(".question")
        self.replies = self.panel.locator(".reply")
        self.news, self.unsent = self.panel.locator(".news"), self.panel.locator(".unsent .words")

    def visit(self, customer="C001", language="en", fragment=""):
        self.page.goto(f"{self._storefront}/?customer={customer}&lang={language}{fragment}")

    def open(self, *where):
        self.visit(*where)
        self.page.locator(".launcher").click()
        expect(self.panel).not_to_have_attribute("data-view", "loading")

    def press(self, name):
        self.panel.get_by_role("button", name=name).click()

    def wait_until_free(self):
        """Enter does nothing while the widget is loading something."""
        expect(self.page.locator(".root.busy, [data-view=switching]")).to_have_count(0)

    def send(self, text):
        self.box.fill(text)
        self.wait_until_free()
        self.box.press("Enter")

    def ask(self, text):
        self.wait_until_free()
        before = self.replies.count()
        self.send(text)
        expect(self.replies).to_have_count(before + 1)
        return self.replies.nth(before)

    def open_order(self, order_id, email="c001@example.com"):
        """By the guests' form, which the parcel icon brings if it is not on the screen."""
        finder = self.panel.locator(".finder")
        if not finder.is_visible():
            self.panel.locator(".tool.orders").press("Enter")
        finder.locator("[name=order_id]").fill(order_id)
        finder.locator("[name=email]").fill(email)
        finder.locator("[name=email]").press("Enter")
        expect(finder).to_have_count(0)
        expect(self.panel.locator(".guest")).to_contain_text(order_id)

    def check_for_news(self):
        """As when the tab comes back to the front."""
        self.page.evaluate("imadoko.refresh()")

    def answer_next(self, url, status, code, times=1, retry_after="0.01"):
        """Give the next requests an error in the API's place."""
        headers = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "*", "Retry-After": retry_after}
        error = {"error": {"code": code, "message": "Not for shoppers.", "trace_id": "t"}}
        self.page.route(url, lambda route: route.fulfill(status=status, headers=headers, json=error), times=times)

    def violations(self):
        return violations_in(self.page)

    @property
    def keys(self):
        return [request.headers["idempotency-key"] for request in self.sent]

    @property
    def bodies(self):
        return [json.loads(request.post_data) for request in self.sent]

    def _note(self, request):
        self.urls.append(request.url)
        if request.method == "POST" and request.url.endswith("/v1/chat"):
            self.sent.append(request)
