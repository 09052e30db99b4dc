"""A seeded random walk through the widget on a phone.

Afterwards every message has arrived once, as last written and at whom the screen named, or the shopper still has it.
Every reply of the staff's was on the screen, or is unread. Nothing that a customer wrote is on the screen once they
have signed out.
"""

import random
from collections import Counter
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.approvals import stored
from tests.support.desk import act
from tests.support.gateway import C001, C002
from tests.support.site import last_code

# Apart from the widget's own idea of it: a reply was on the screen if a finger could have touched its middle.
WITNESS = """setInterval(() => {
  const chat = document.querySelector("imadoko-chat")?.shadowRoot;
  for (const reply of chat?.querySelectorAll(".answer") ?? []) {
    const { x, y, width, height } = reply.getBoundingClientRect();
    const touched = chat.elementFromPoint(x + width / 2, y + height / 2);
    if (reply.contains(touched)) sessionStorage[`seen ${reply.lastChild.textContent}`] = "yes";
  }
}, 40)"""
PAUSE_MS = 120


class Walk:
    """Each method in STEPS is one thing that happens. A step that the screen does not allow just then does nothing."""

    def __init__(self, site, network, ses, seed):
        self.ses = ses
        self.site, self.network, self.random = site, network, random.Random(seed)
        self.numbers = count(1)
        self.written = set()  # Each message as it was last written.
        self.addressed = {}  # Each text for which Send was pressed, and the addressees that the screen named.
        self.given_up = set()  # Versions that were corrected before they had arrived, and were not on their way.
        self.signed = {}  # Each text that a customer wrote, or had in the box, and which customer.
        site.customer = self.random.choice([C001, None, None])
        site.page.add_init_script(WITNESS)
        site.open()

    def write(self):
        if not self.site.box.input_value():
            self._fill(f"Hello {self._word()}")

    def edit(self):
        if before := self.site.box.input_value():
            if not self.network.held and before not in dict(self.network.arrived()):
                self.given_up.add(before)
            self.written.discard(before)
            self._fill(self.random.choice([f"{before} {self._word()}", f"Hello {self._word()}"]))

    def send(self):
        self.write()
        if not self._is_busy():
            is_for_staff = self.site.box.get_attribute("placeholder") == "Message for the staff"
            self.addressed.setdefault(self.site.box.input_value(), set()).add(is_for_staff)
            for address in self.site.panel.locator(".staff input").all():
                address.fill("me@example.com")
            self.site.box.press("Enter")

    def send_offline(self):
        self._send_while("offline")

    def lose_a_reply(self):
        self._send_while("losing_replies")

    def hang(self):
        self._send_while("hanging")

    def end_the_hang(self):
        self.network.release()

    def reload(self):
        self.site.open()

    def change_addressee(self):
        self._press_one(".staff button:not(:text-is('Withdraw'))")

    def switch_conversation(self):
        self._press_one(".anew, .back, .news, .requests > .suggestion")

    def take_up_an_unsent_one(self):
        self._press_one(".unsent button:text-is('Edit')")

    def look_at_the_orders(self):
        self._press_one(".tool.orders")

    def staff_reply(self):
        for request in stored():
            if request.state == "open":
                act(request.id, "replied", f"Reply {self._word()}")
        self.site.check_for_news()

    def open_an_order(self):
        if not (self.site.customer or self._is_a_guest() or self._is_busy()):
            self.site.open_order("A1002")

    def type_the_code(self):
        if self._is_a_guest() and not self._is_busy():
            for name in ("Earlier requests", "See others with a code"):
                self._press_one(f"button:text-is('{name}')")
                self._wait()
            for field in self.site.panel.get_by_label("Confirmation code").all():
                field.fill(last_code(self.ses))
                field.press("Enter")

    def expire_tokens(self):
        self.site.expire_tokens()
        self.site.check_for_news()

    def leave_as_guest(self):
        if self._is_a_guest():
            self._may_drop_unsent_words()
            self._press_one(".guest button:text-is('Finish')")

    def sign_in_or_out(self):
        if self.site.customer:
            self._may_drop_unsent_words()
        others = [each for each in (C001, C002, None, None) if each != self.site.customer]
        self.site.customer = self.random.choice(others)
        self.site.check_for_news()

    STEPS = (
        (write, 1),
        (edit, 3),
        (send, 4),
        (send_offline, 2),
        (lose_a_reply, 3),
        (hang, 1),
        (end_the_hang, 1),
        (reload, 2),
        (change_addressee, 3),
        (switch_conversation, 3),
        (take_up_an_unsent_one, 1),
        (look_at_the_orders, 1),
        (staff_reply, 3),
        (open_an_order, 3),
        (type_the_code, 1),
        (expire_tokens, 1),
        (leave_as_guest, 1),
        (sign_in_or_out, 2),
    )

    def run(self, length):
        steps, weights = zip(*self.STEPS, strict=True)
        for step in self.random.choices(steps, weights, k=length):
            print(step.__name__)  # Shown if the walk fails.
            step(self)
            self._wait()
            self.check_replies()
            self.check_privacy()
        self.end_the_hang()
        self._wait()
        self.check_messages()

    def check_messages(self):
        arrived = self.network.arrived()
        assert [text for text, times in Counter(text for text, _ in arrived).items() if times > 1] == []
        assert [text for text, _ in arrived if text in self.given_up] == []
        assert [text for text, to_staff in arrived if to_staff not in self.addressed.get(text, ())] == []
        assert self.written - set(dict(arrived)) - self._still_theirs() == set()

    def check_privacy(self):
        screen = self.site.panel.text_content() + self.site.box.input_value()
        assert [text for text, writer in self.signed.items() if writer != self.site.customer and text in screen] == []

    def check_replies(self):
        read = [action.text for request in stored() for action in request.actions[: request.actions_read]]
        seen = self.site.page.evaluate("Object.keys(sessionStorage)")
        assert [text for text in read if f"seen {text}" not in seen] == []

    def _still_theirs(self):
        """A customer's draft waits out of sight while they are in a conversation under another proof."""
        saved = self.site.page.evaluate(
            "JSON.parse(sessionStorage[Object.keys(sessionStorage).find((key) => /^imadoko/.test(key))])"
        )
        waiting = [parked.get("draft") or "" for parked in saved.get("parked", {}).values()]
        texts = [self.site.box.input_value(), *self.site.unsent.all_text_contents(), *waiting]
        return {line for text in texts for line in text.split("\n")}

    def _may_drop_unsent_words(self):
        """Up to here nothing may be lost. What is still unsent is then the shopper's to give up."""
        self.end_the_hang()
        self._wait()
        self.check_messages()
        self.written.clear()

    def _is_a_guest(self):
        return self.site.panel.locator(".guest", has_text="A1002").count() > 0

    def _word(self):
        """Without digits, which the agent would take for an order's number."""
        return "".join("abcdefghij"[int(digit)] for digit in f"{next(self.numbers):03}")

    def _fill(self, text):
        self.written.add(text)
        if self.site.customer:
            self.signed[text] = self.site.customer
        self.site.box.fill(text)

    def _send_while(self, state):
        self.network.state = state
        self.send()
        self._wait()
        self.network.state = "up"

    def _press_one(self, selector):
        if buttons := self.site.panel.locator(selector).filter(visible=True).all():
            self.random.choice(buttons).press("Enter")

    def _is_busy(self):
        return self.site.page.locator(".root.busy").count() > 0

    def _wait(self):
        """Until the widget has stopped calling, and waits for nothing but a message that hangs."""
        calls = None
        while calls != len(self.site.urls) or (self._is_busy() and not self.network.held):
            calls = len(self.site.urls)
            self.site.page.wait_for_timeout(PAUSE_MS)
        view = self.site.panel.get_attribute("data-view")
        if view == "ended":
            self.site.open_order("A1002")
            self._wait()
        elif view == "switching" and self.network.state == "up":
            self._press_one(".notice button")
            self._wait()
        elif self.network.state == "up":
            expect(self.site.panel).to_have_attribute("data-view", "chat")


@pytest.mark.slow
@pytest.mark.parametrize("seed", [169, 1, 3])
def test_no_words_are_lost_doubled_or_read_unseen(site, network, ses, seed):
    walk = Walk(site, network, ses, seed)
    walk.run(length=40)
    assert {to_staff for _, to_staff in network.arrived()} == {True, False}, "this seed tries too little"
