"""The limits of SES that moto does not have."""

from email.header import decode_header, make_header
from email.utils import parseaddr

import pytest

from functions.aws import clients
from functions.aws import ses as mail
from functions.errors import NotSent
from tests.support.sdk import answer, hooked
from tests.support.ses import STAFF


def send(to="c001@example.com"):
    mail.send(mail.Email(to, "Subject", "Text"))


def test_a_mail_takes_one_call_which_is_made_again_if_it_is_throttled(ses, monkeypatch):
    monkeypatch.setattr(mail, "THROTTLE_PAUSE_SECONDS", 0)
    calls = []

    def throttle_once(request, **_):
        calls.append(request.method)
        return answer(request, 429, {}, "TooManyRequestsException") if len(calls) == 1 else None

    with hooked(clients.client("sesv2", attempts=1, read_timeout=5), "before-send.sesv2.*", throttle_once):
        send()
    assert (calls, ses.sent[-1]["ConfigurationSetName"]) == (["POST", "POST"], "imadoko-staging")


def test_only_shoppers_mail_is_marked_as_automatic(ses):
    send()
    send(STAFF)
    marks = [sent["Content"]["Simple"].get("Headers") for sent in ses.sent]
    assert marks == [[{"Name": "Auto-Submitted", "Value": "auto-generated"}], None]


def test_no_mail_comes_from_its_own_recipient(ses, configure):
    configure(requests_email="Help@shop.example")
    send("Help@shop.example")
    send()
    senders = [parseaddr(sent["FromEmailAddress"])[1] for sent in ses.sent]
    assert senders == ["help+imadoko@shop.example", "help@shop.example"]


@pytest.mark.parametrize(("name", "sent"), [("a.b", "a.b"), ("a..b", '"a..b"'), ("a.", '"a."'), (".a", '".a"')])
def test_an_old_mobile_address_is_quoted(ses, name, sent):
    send(f"{name}@mobile.example")
    assert ses.sent[0]["Destination"]["ToAddresses"] == [f"{sent}@mobile.example"]


@pytest.mark.parametrize(
    ("name", "shown"),
    [("店" * 80, "店" * 45), ("店" * 18, "店" * 18), ("Café, " * 9 + "<b>", "Café, " * 9 + "<b>"), ("A, B", '"A, B"')],
)
def test_a_shops_name_fits_the_limits_of_ses_and_of_an_encoded_word(ses, configure, name, shown):
    configure(shop_name=name)
    send()
    sender = ses.sent[0]["FromEmailAddress"]
    assert (len(sender) <= 320, max(map(len, sender.split())) <= 75, sender.isascii()) == (True, True, True)
    assert str(make_header(decode_header(sender))) == f"{shown} <help@shop.example>"


def test_no_marketplaces_relay_address_is_mailed_and_its_staffs_own_are(ses):
    relays = ["a@pc.fw.rakuten.ne.jp", "a@FW.rakuten.ne.jp", "a@m.marketplace.amazon.co.jp", "a@marketplace.amazon.de"]
    others = ["a@rakuten.jp", "a@amazon.co.jp", "marketplace.amazon.com@example.com", "a@marketplace.amazon.example.jp"]
    for address in relays:
        with pytest.raises(NotSent, match="relay_address") as refusal:
            send(address)
        assert (refusal.value.is_final, mail.deliverable(address)) == (True, None)
    for address in others:
        send(address)
    assert [sent["Destination"]["ToAddresses"][0] for sent in ses.sent] == others
