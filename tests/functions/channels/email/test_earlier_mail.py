"""Words typed inside or below a quotation are found, or the shopper is told that it was not read."""

import html
import re
import textwrap

import pytest

from functions.channels.email import earlier_mail, incoming, quotations
from functions.channels.email.earlier_mail import BareWords
from tests.support.desk import case, inbox
from tests.support.mail import written

LINK = "https://api.example/prod/mail/approve#key=Zm9vYmFyYmF6cXV4MTIzNDU2Nzg5-abcdefgh&lang=en"
SUBJECT = "Re: The Mug Shop: about your request (reference R0123456789AB)"
OURS = f"""Hello,

Thank you for writing to The Mug Shop. Which colour would you like for the two mugs that you ordered on Monday?

■ Ask the shop to cancel order A1002.
Nothing is requested until you confirm it on this page, by Jan 7 at 10:00.
{LINK}

ご注文A1001は発送済みです。お届けは1月5日の予定です。キャンセルをご希望の場合は、このメールにご返信ください。はいかいいえでお答えください。

--\x20
The Mug Shop
help@shop.example 03-1234-5678"""
OUTLOOK = "________________\nFrom: Shop <help@shop.example>\nSent: Monday 10:00\nTo: Taro\nSubject: {}\n\n"
OURS_IN_OUTLOOK = OUTLOOK.format(SUBJECT) + OURS
SAFE = "<https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fapi.example&data=05%7C02%7C&reserved=0>"
NOT_READ = "did not read the earlier mail that you quoted"


def wrapped(text, mark=""):
    lines = (textwrap.wrap(line, 40, break_on_hyphens=False) or [""] for line in text.split("\n"))
    return "\n".join(mark + each for line in lines for each in line)


def as_html(text):
    linked = re.sub(r"https://\S+", r'<a href="https://safe.example/?u=1" title="A link">\g<0></a>', html.escape(text))
    page = "".join(f"<p>{line or '&nbsp;'}</p>" for line in linked.split("\n"))
    return incoming.read(b"Content-Type: text/html; charset=utf-8\r\n\r\n" + page.encode()).text


PROGRAMS = {
    "outlook": lambda body: OUTLOOK.format(SUBJECT) + body,
    "outlook_wrapped": lambda body: wrapped(OUTLOOK.format(SUBJECT) + body),
    "outlook_with_safe_links": lambda body: (
        (OUTLOOK.format(SUBJECT) + body)
        .replace(LINK, LINK + SAFE)
        .replace("example 03-1234-5678", "example<mailto:help@shop.example> 03-1234-5678<tel:03-1234-5678>")
    ),
    "outlook_as_html": lambda body: as_html(OUTLOOK.format(SUBJECT) + body),
    "japanese_outlook": lambda body: (
        f"-----元のメッセージ-----\n差出人: 店\n送信日時: 1/4\n宛先: 山田\n件名: {SUBJECT}\n重要度: 高\n\n{body}"
    ),
    "gmail": lambda body: "On Mon, Jan 4, 2027 at 10:00 AM Shop <help@shop.example>\nwrote:\n\n" + wrapped(body, "> "),
    "ios": lambda body: (
        "iPhoneから送信\n\n> 2027/01/04 10:00、店 <help@shop.example>のメール:\n> \n" + wrapped(body, "> ")
    ),
}


def typed_in(text, *earlier):
    bare = [BareWords.of(each).words for each in earlier]
    return [earlier_mail.typed_in(quoted, bare) for quoted in quotations.quoted_mails(text, SUBJECT)]


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize(
    ("after", "words"),
    [
        ("Monday?", ""),
        ("Monday?", "Blue please"),
        ("Monday?", "cancel order A1002"),
        ("order A1002.", "No"),
        ("lang=en", "OK"),
        ("お答えください。", "はい"),
        ("お答えください。", "○"),
        ("5678", "2"),
    ],
)
def test_just_what_was_typed_into_a_quotation_is_found(program, after, words):
    reply = "Thanks.\n\n" + PROGRAMS[program](OURS.replace(after, f"{after}\n{words}"))
    assert typed_in(reply, "Thanks.", OURS, OURS.replace("A1001", "A1003")) == [words]


def test_a_line_that_was_added_to_is_given_whole():
    reply = OURS_IN_OUTLOOK.replace("order A1002.", "order A1002. <- no, A1003")
    assert typed_in(reply, OURS) == ["■ Ask the shop to cancel order A1002. <- no, A1003"]


def test_each_quoted_mail_is_compared_by_itself():
    reply = OUTLOOK.format("Order") + "Where is it?\n\n" + OURS_IN_OUTLOOK + "\n\n" + OUTLOOK.format("Thanks") + "Paid."
    assert typed_in(reply, OURS, "Where is it?") == ["", "", None]


def test_another_mail_with_the_same_greeting_and_signature_is_not_taken_for_ours():
    confirmation = "Hello,\n\nThank you for writing to The Mug Shop.\nYou have paid.\n" + OURS[OURS.index("-- ") :]
    assert typed_in(OUTLOOK.format("Thanks") + confirmation, OURS, "Hello") == [None]


def test_only_words_about_the_mail_itself_point_into_it():
    said = ["My answers are in red.", "文中に回答しました。", "Do you have it in red?", "注文中に止まりました。"]
    assert list(map(quotations.points_below, said)) == [True, True, False, False]


@pytest.mark.parametrize("own", ["cancel A1002", "A1002は取り消し", "I am not the intended recipient of this parcel."])
def test_words_that_touch_a_companys_footer_are_kept(own):
    footer = "This mail is confidential, and is\nintended solely for you. We accept no liability for\nany injury."

    for last in (f"{own}\n{footer}", f"{footer}\n{own}"):
        assert quotations.without_disclaimer(f"Hello\n\n{last}") == f"Hello\n\n{own}"


def test_what_is_typed_below_outlooks_quotation_is_answered_and_a_companys_footer_is_not(post, model):
    [first] = post.deliver(written())
    quoted = f"{OUTLOOK.format(first.subject)}{first.text}\n\n"
    footer = "We accept no liability for any damage or injury."
    reply = f"Thank you.\n\n{quoted}Please cancel order A1002.\n\n{footer}"
    [second] = post.deliver(written(reply, subject=first.subject, To=first.reply_to))

    assert model.requests[-1]["messages"][2]["content"] == [{"text": "Thank you.\n\nPlease cancel order A1002."}]
    assert (bool(second.approval_key), NOT_READ in second.text) == (True, False)


def test_a_quoted_mail_that_we_never_sent_is_said_to_be_unread_each_time(post):
    reply = f"Where is order A1001?\n\n{OUTLOOK.format('Order')}Which colour?\nBlue please, and cancel A1002."
    answers = post.deliver(written(reply)) + post.deliver(written(reply))
    assert [("DEMO-001" in each.text, NOT_READ in each.text) for each in answers] == [(True, True)] * 2


def test_a_mail_that_points_into_a_quotation_which_cannot_be_compared_goes_to_a_person(post, model):
    reply = f"My answers are below.\n\n{OUTLOOK.format('Order')}Which colour?\nBlue please."
    assert (post.deliver(written(reply)), model.requests) == ([], [])
    [row] = inbox()["requests"]
    assert case(row["id"])["conversation"][0]["mail"]["trouble"] == "points_below"


@pytest.mark.parametrize("above", ["", "Thank you for the answer.\n\n"])
def test_what_they_once_wrote_below_our_mail_is_not_new_when_they_quote_it(above):
    theirs = f"{above}On Jan 2, 2027, at 10:00, Shop <help@shop.example> wrote:\n{wrapped(OURS, '> ')}\n\nCancel it."
    quoted = "\n".join(f"> {line}" for line in theirs.split("\n"))
    reply = f"No, please keep it.\n\nOn Jan 2, 2027, at 10:05, Taro <c001@example.com> wrote:\n{quoted}"
    earlier = [BareWords.of(text).words for text in (quotations.unquoted(theirs), OURS)]

    assert [earlier_mail.typed_in(each, earlier) for each in quotations.quoted_mails(reply, SUBJECT)] == ["", ""]


@pytest.mark.parametrize("tick", "■☑✅⭕")
def test_a_box_that_is_ticked_in_the_quotation_is_found(tick):
    ours = f"{OURS}\n□ Refund\n□ Exchange"
    ticked = ours.replace("□ Exchange", f"{tick} Exchange")

    assert earlier_mail.typed_in(ticked, [BareWords.of(ours).words]) == f"{tick} Exchange"
