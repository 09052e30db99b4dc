"""A channel that is added as one package, with no other file edited."""

import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import pytest

from functions import channel_registry, channels
from functions.aws import transactions
from functions.aws.tables import CONVERSATIONS
from functions.channels import line as line_package
from functions.channels import sender
from functions.errors import NotSent, QuotaSpent
from functions.handlers import mailer
from functions.handlers.web import translations
from functions.outbox import store as outbox
from functions.workflows import chats
from tests.support.approvals import hand_over
from tests.support.desk import act, at_desk, case, inbox, ticket
from tests.support.gateway import C001, lambda_context
from tests.support.line import User, run_sender
from tests.support.notices import BOX, save, scan, switch

MODULES = {
    "__init__.py": """
from functions.channel_registry import Account, Channel

CHANNEL = Channel(
    name="pigeon",
    label="Pigeon Post",
    is_on=lambda settings: True,
    can_push=True,
    address=Account(link_key="chat#pigeon"),
    sends_with="functions.channels.pigeon.sending:send",
    outbox_name="pigeon",
    failures_metric="PigeonFailures",
)
""",
    "sending.py": """
from functions.channels.pigeon import CHANNEL
from functions.workflows import pushes

faults, delivered = [], []

def send(item):
    return pushes.send(CHANNEL, item, _push)

def _push(user_id, item, message):
    if faults:
        raise faults.pop()
    delivered.append((user_id, message.text))
""",
}
ANSWER = "We will replace it."


class Pigeon:
    """The app's side of the dummy channel."""

    def __init__(self):
        self.channel = channel_registry.named("pigeon")
        self._sending = import_module("functions.channels.pigeon.sending")
        self.faults = self._sending.faults

    def chat(self, linked_to=None):
        """As its handler would leave it when the account `loft` writes."""
        chat = chats.change(chats.of_user(self.channel, "loft"), language="en")
        proof = transactions.check(CONVERSATIONS, {"pk": "proof", "sk": "proof"}, "attribute_not_exists(pk)")
        return chats.link(chat, linked_to, proof) if linked_to else chat

    def delivers(self, words):
        """For each message that a run of its sender brings: whether it is for `loft`, and holds these words."""
        self._sending.delivered.clear()
        sender.send_due(self.channel, lambda_context())
        return [user_id == "loft" and words in text for user_id, text in self._sending.delivered]


@pytest.fixture
def pigeon(tmp_path, monkeypatch, shop):
    (tmp_path / "pigeon").mkdir()
    for name, text in MODULES.items():
        (tmp_path / "pigeon" / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(channels, "__path__", [*channels.__path__, str(tmp_path)])
    yield Pigeon()
    for name in [name for name in sys.modules if name.startswith("functions.channels.pigeon")]:
        del sys.modules[name]
    del channels.pigeon


def mailed(ses, words):
    mailer.handler({}, lambda_context())
    return [words in each["Content"]["Simple"]["Body"]["Text"]["Data"] for each in ses.sent]


def failures():
    return [(each["by"], each["error"]) for each in inbox()["failed_mail"]]


def answer_a_ticket_from(chat):
    reference = ticket(caller=chat.shopper)
    act(reference, "replied", ANSWER)
    return reference


def test_a_visitor_who_writes_on_it_gets_the_staffs_answer_there(pigeon):
    chat = pigeon.chat()
    reference = answer_a_ticket_from(chat)

    assert (pigeon.delivers(ANSWER), outbox.waiting()) == ([True], [])
    assert case(reference)["channel"] == "pigeon"
    assert chats.of_user(pigeon.channel, "loft").thread.is_visitors, "their next words go to the staff"


@pytest.mark.usefixtures("morning")
def test_a_linked_customer_gets_a_notice_through_it(ses, pigeon):
    pigeon.chat(linked_to=C001)
    save("not_shipped")
    assert "You will hear on Pigeon Post" in switch().json["text"]
    save("shipped", BOX)

    assert (pigeon.delivers("has shipped"), mailed(ses, "")) == ([True], [])


def test_its_failure_is_shown_at_the_desk_until_a_retry_succeeds(pigeon, later, logs):
    answer_a_ticket_from(pigeon.chat())
    pigeon.faults.append(NotSent("pigeon_hawk"))
    assert (pigeon.delivers(ANSWER), failures()) == ([], [("pigeon", "pigeon_hawk")])
    assert [record["PigeonFailures"] for record in logs.records("pigeon")] == [1]
    assert pigeon.delivers(ANSWER) == [], "it waits before it tries again"

    later(minutes=3)
    assert (pigeon.delivers(ANSWER), failures()) == ([True], [])


def test_the_desk_has_its_name_and_words_for_its_failures(pigeon):
    words = {each["name"]: each for each in translations.of("en", translations.DESK)["channels"]}["pigeon"]

    assert (words["label"], words["reach"]) == ("Pigeon Post", "A reply goes to their Pigeon Post.")
    assert words["errors"].keys() == {"pigeon_off", "pigeon_unlinked", "pigeon_quota", "pigeon_quota_mailed"}


def test_the_staff_can_send_again_what_it_gave_up(pigeon):
    answer_a_ticket_from(pigeon.chat())
    pigeon.faults.append(NotSent("pigeon_lost", is_final=True))
    pigeon.delivers(ANSWER)
    [failed] = inbox()["failed_mail"]
    assert failed["next_attempt"] is None

    at_desk("POST", "mail", {"id": failed["id"], "choice": "retry"})
    assert (pigeon.delivers(ANSWER), failures()) == ([True], [])


def test_an_answer_falls_back_to_mail_when_they_have_unlinked(ses, keys, pigeon):
    chat = pigeon.chat(linked_to=C001)
    answer_a_ticket_from(chat)
    chats.unlink(chat)

    assert (pigeon.delivers(ANSWER), mailed(ses, ANSWER), outbox.waiting()) == ([], [True], [])


def test_an_answer_falls_back_to_mail_when_its_quota_is_spent(ses, keys, pigeon):
    answer_a_ticket_from(pigeon.chat(linked_to=C001))
    pigeon.faults.append(QuotaSpent("pigeon_quota"))

    assert (pigeon.delivers(ANSWER), mailed(ses, ANSWER)) == ([], [True])
    assert failures() == [("pigeon", "pigeon_quota_mailed")]


@pytest.mark.usefixtures("morning")
def test_a_notice_tries_the_app_that_it_was_asked_in_then_the_other_then_mail(ses, pigeon, line):
    on_line = User(line, "1")
    on_line.links_as(C001)
    chat = pigeon.chat(linked_to=C001)
    save("not_shipped")
    switch(caller=chat.shopper)
    save("shipped", BOX)
    assert pigeon.delivers("has shipped") == [True]

    chats.unlink(chat)
    scan("failed_attempt")
    assert pigeon.delivers("") == []
    run_sender()
    assert ("could not be delivered" in on_line.news().words, line.pushes) == (True, 1)

    chats.unlink(chats.of_user(line_package.CHANNEL, on_line.id))
    scan("delivered")
    pigeon.delivers("")
    run_sender()
    assert (mailed(ses, "has been delivered"), line.pushes, outbox.waiting()) == ([True], 1, [])


def test_one_that_cannot_push_asks_a_visitor_for_an_address_and_mails_the_answer(ses, keys, pigeon, monkeypatch):
    others = [channel for channel in channel_registry.declared() if channel.name != "pigeon"]
    monkeypatch.setattr(channel_registry, "declared", lambda: [replace(pigeon.channel, can_push=False), *others])
    assert hand_over("Hello", caller=pigeon.chat().visitor).error[1] == "contact_required"

    answer_a_ticket_from(pigeon.chat(linked_to=C001))
    assert (pigeon.delivers(ANSWER), mailed(ses, ANSWER)) == ([], [True])


def test_what_waits_for_a_channel_that_has_been_removed_is_still_shown(pigeon, monkeypatch):
    reference = answer_a_ticket_from(pigeon.chat())
    monkeypatch.setattr(channels, "__path__", channels.__path__[:-1])

    assert (failures(), case(reference)["channel"]) == ([("pigeon", "pigeon_off")], "pigeon")


def test_what_waits_when_mail_is_turned_off_is_shown_in_the_same_way(ses, configure):
    act(ticket(), "replied", ANSWER)
    configure(mail_from=None)

    assert failures() == [("mail", "mail_off")]


def test_reading_the_declarations_loads_no_client():
    code = "import sys; from functions import channel_registry; channel_registry.declared(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()

    of_channels = {name for name in loaded if name.startswith("functions.channels.")}
    assert of_channels == {f"functions.channels.{channel.name}" for channel in channel_registry.declared()}
    assert {"urllib3", "botocore"}.isdisjoint(loaded)
