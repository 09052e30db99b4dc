import pytest

from functions.aws import clients
from functions.handlers import mailer
from functions.handlers.desk import members
from functions.handlers.orchestrator import handler as orchestrator
from functions.workflows import modes
from tests.support.desk import FIRST, SECOND, ticket
from tests.support.gateway import C002, lambda_context, send
from tests.support.mail import written
from tests.support.scripted import fails
from tests.support.turns import QUESTION


@pytest.fixture
def add_member(ses, morning, monkeypatch):
    cognito = clients.client("cognito-idp", read_timeout=60)
    pool = {"UserPoolId": cognito.create_user_pool(PoolName="staff")["UserPool"]["Id"]}
    cognito.create_group(**pool, GroupName=modes.OWNERS)
    monkeypatch.setenv(members.POOL_VARIABLE, pool["UserPoolId"])

    def add(address, is_owner):
        cognito.admin_create_user(**pool, Username=address, UserAttributes=[{"Name": "email", "Value": address}])
        if is_owner:
            cognito.admin_add_user_to_group(**pool, Username=address, GroupName=modes.OWNERS)

    return add


def run():
    mailer.handler({"source": "aws.events"}, lambda_context())


def recipients(ses):
    return [sent["Destination"]["ToAddresses"][0] for sent in ses.sent]


def test_it_goes_once_a_morning_to_each_owner_and_nobody_else(ses, add_member, later):
    add_member(SECOND, is_owner=False)
    run()
    add_member(FIRST, is_owner=True)
    run()
    run()
    later(hours=21, minutes=30)
    run()
    assert recipients(ses) == [FIRST]
    later(minutes=31)
    run()
    assert recipients(ses) == [FIRST, FIRST]


def test_a_mail_that_fails_is_tried_again_later(ses, add_member, later):
    add_member(FIRST, is_owner=True)
    ses.refusal = "SendingPausedException"
    run()
    ses.refusal = None
    run()
    assert ses.sent == []
    later(minutes=31)
    run()
    assert recipients(ses) == [FIRST]


@pytest.mark.parametrize(("language", "hours"), [("en", []), ("ja", ["Mon-Sun 00:00-24:00"])])
def test_it_has_the_figures_the_overdue_and_the_failures(
    ses, add_member, ask, model, later, configure, language, hours
):
    configure(opening_hours=hours, language=language)
    thumb = {"turn": 1, "rating": "down"}
    send(orchestrator, "POST", f"/v1/conversations/{ask(QUESTION)['conversation_id']}/ratings", thumb)
    model.script(fails(403, "AccessDeniedException", "No."))
    ask(QUESTION)
    overdue = ticket("ひみつの相談です", caller=C002)
    urgent = ask("お茶に虫が入っていました")["hand_over"]["request_id"]
    later(days=1)
    ask(QUESTION)
    modes.switch("drafts", None, FIRST)
    add_member(FIRST, is_owner=True)

    run()

    text = ses.sent[0]["Content"]["Simple"]["Body"]["Text"]["Data"]
    desk = "https://api.example/desk#/"
    assert text.index(f"{desk}requests/{urgent}") < text.index(f"{desk}requests/{overdue}")
    assert f"{desk}conversations?flag=thumbs_down" in text
    assert not [word for word in ("ひみつ", "虫", "@") if word in text]
    if language == "en":
        lines = text.splitlines()
        assert "Conversations: 4 (needed no person 0, went to the staff 2, unanswered 2, other 0)" in lines
        assert {"Overdue: 1", "The model or a lookup failed, or a limit stopped it: 1"} <= set(lines)
        assert lines[0] == "The chat widget is in drafts: the staff send each answer."


def test_it_counts_the_mail_that_was_set_aside_and_could_be_a_shoppers(post, add_member, later):
    post.deliver(written(), spam="FAIL")
    post.deliver(written(sender="MAILER-DAEMON@example.com"))
    add_member(FIRST, is_owner=True)
    later(hours=1)
    run()
    [mail] = post.sent()
    assert "such as spam and lists: 1\nhttps://api.example/desk#/set-aside" in mail.text
