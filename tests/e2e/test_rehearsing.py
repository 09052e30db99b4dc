"""An owner with a phone rehearses, goes live, finds a bad answer, stops the agent, and corrects it to the shopper."""

import time

import pytest
from playwright.sync_api import expect

from functions import clock
from functions.staff import report
from functions.workflows import modes
from imadoko.cli import staff
from tests.support.browser import PHONE
from tests.support.deployed import mail_to, save_order
from tests.support.scripted import says

OWNER = "owner@shop.example"
EDITED, BY_HAND = "It leaves us soon.", "We will ring you."
WRONG, CORRECTION = "Zeppelin tea cures colds.", "Sorry, our tea is not a medicine."


@pytest.fixture
def owner(people, stack):
    staff.add_with_password(stack, OWNER)
    staff.set_owner(stack, OWNER, True)
    person = people.staff(OWNER, PHONE)
    yield person
    for channel in modes.channel_names():
        modes.switch("live", channel, OWNER)
    time.sleep(modes.CACHE_SECONDS)


def owner_waits(owner):
    """Until every Lambda has the new mode."""
    owner.page.wait_for_timeout(modes.CACHE_SECONDS * 1000)


def switch(owner, mode, *presses):
    for name in ("Switch mode", *presses):
        owner.press(name)
    expect(owner.page.locator(".mode-bar")).to_contain_text(f"Web chat: {mode}")
    owner_waits(owner)


def test_rehearse_go_live_find_a_bad_answer_stop_it_and_correct_it(owner, stack, http, model):
    caller, page = save_order("H2001"), owner.page
    shopper, headers = stack.api(caller), {"Authorization": f"Bearer {stack.token(caller)}"}

    def from_staff(answer):
        entries = http.get(f"/v1/conversations/{answer['conversation_id']}", headers=headers).json()["entries"]
        return [entry["text"] for entry in entries if entry["from"] == "staff"]

    today = clock.now().date()
    before = report.figures_of(today, today).drafts  # Other tests send drafts too.
    switch(owner, "Drafts", "Switch to drafts")
    held = [shopper.ask("Where is order H2001?") for _ in range(10)]
    assert {(each["model"], each["cards"][0]["order_id"]) for each in held} == {(None, "H2001")}

    page.get_by_role("searchbox").fill("H2001")  # Other tests leave requests open.
    expect(owner.rows).to_have_count(10)
    for position, answer in enumerate(held):
        reference = answer["hand_over"]["request_id"]
        page.locator(f"a.request[href$='{reference}']").click()  # Nothing opens by itself during a search.
        expect(page.locator(".reference")).to_contain_text(reference)
        if position < 8:
            owner.press("Send as it is")
        elif position == 8:
            owner.press("Edit")
            page.get_by_label("Edit the draft").fill(EDITED)
            owner.press("Send my edit")
        else:
            owner.press("Discard")
            expect(page.locator(".draft")).to_have_count(0)
            owner.box.fill(BY_HAND)
            owner.press("Send and close")
        expect(page.locator(".case-head")).to_contain_text("Closed")
        page.get_by_role("link", name="Back to the list").click()
    assert ("H2001" in from_staff(held[0])[0], from_staff(held[8]), from_staff(held[9])) == (True, [EDITED], [BY_HAND])

    owner.press("Switch mode")
    owner.press("Go live…")
    expect(page.get_by_role("dialog").last).to_contain_text(
        f"{before.unchanged + 8} of {before.unchanged + before.edited + before.discarded + 10}"
    )
    owner.press("Yes, go live")
    expect(page.locator(".mode-bar")).to_contain_text("Web chat: Live")
    owner_waits(owner)
    model.script(says(WRONG))
    bad = stack.api(reader := save_order("H2002")).ask("Is your tea good for me?")
    assert bad["text"] == WRONG

    owner.go_to("conversations")
    page.get_by_role("searchbox", name="Search what was said").fill("zeppelin colds")
    expect(owner.rows).to_have_count(1)
    owner.rows.click()
    owner.press("Mark as wrong")
    expect(owner.thread).to_contain_text("Marked wrong")
    owner.press("Save as a test case")
    page.get_by_label("must not say").fill("cures")
    with page.expect_download():
        owner.press("Download")
    owner.press("Close")

    switch(owner, "Off", "Turn the AI off")
    calls = len(model.requests)
    assert (shopper.ask("Is your tea good for me?")["model"], len(model.requests)) == (None, calls)

    owner.box.fill(CORRECTION)
    owner.press("Send to the shopper")
    expect(owner.thread).to_contain_text(CORRECTION)
    headers["Authorization"] = f"Bearer {stack.token(reader)}"
    assert from_staff(bad) == [CORRECTION]
    assert CORRECTION in mail_to(stack, "h2002@example.com")
