"""The desk's list of every conversation, reading one, marking an answer as wrong, and writing first."""

import json
import random
from datetime import timedelta

import pytest

from functions import clock
from functions.aws import clients, transactions
from functions.aws.tables import REQUESTS
from functions.conversations import updates
from functions.conversations.entries import AgentEntry, ShopperEntry, Turn
from functions.handlers import mailer, request_events
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity import access
from functions.shop import orders
from functions.staff import conversation_list
from functions.workflows import turn_writes
from tests.support.approvals import CANCEL, change_order, decide, hand_over, read_back, stored
from tests.support.desk import FIRST, SECOND, act, at_desk, changes_in, inbox, own_requests
from tests.support.gateway import C001, C002, lambda_context, send
from tests.support.line import User, run_sender
from tests.support.scripted import says
from tests.support.sdk import hooked
from tests.support.turns import QUESTION, looks_up_a1001

SORRY = "先ほどのご案内は誤りでした。"


def page(**query):
    answer = at_desk("GET", "conversations", query={name: str(value) for name, value in query.items()} or None)
    assert answer.status == 200, answer.text
    return answer.json


def listed(**query):
    """Every page."""
    pages = [page(**query)]
    while pages[-1]["has_more"]:
        pages.append(page(**query, before=pages[-1]["looked_back_to"]))
    return [row["id"] for each in pages for row in each["conversations"]]


def read(answer, **query):
    return at_desk("GET", f"conversations/{answer['conversation_id']}", query=query or None).json


def mark(answer, is_wrong=True):
    path = f"conversations/{answer['conversation_id']}/turns/{answer['turn']}/wrong"
    return at_desk("POST", path, {"is_wrong": is_wrong})


def write_first(answer, text=SORRY, by=FIRST):
    body = {"text": text, "last_seen": answer["turn"]}
    return at_desk("POST", f"conversations/{answer['conversation_id']}/messages", body, by=by)


def turn(name, number, minutes_ago, text="こんにちは", **fields):
    at = clock.now() - timedelta(minutes=minutes_ago)
    agent = AgentEntry(text="はい", at=at, outcome="answered", written_by="model")
    shopper = ShopperEntry(text=text, at=at)
    ids = {"conversation_id": f"{name:032x}", "number": number, "trace_id": "0"}
    return Turn(**ids, language="ja", shopper=shopper, agent=agent, **fields)


def test_each_filter_finds_its_conversations(ask, model, line):
    answered, greeting, cancelled, disliked, wrong = map(ask, [QUESTION, "こんにちは", CANCEL, QUESTION, QUESTION])
    decide(cancelled)
    send(
        orchestrator, "POST", f"/v1/conversations/{disliked['conversation_id']}/ratings", {"turn": 1, "rating": "down"}
    )
    mark(wrong)
    model.script(*looks_up_a1001(), says("注文A1001は配達済みです。"), says("注文A1001は輸送中です。"))
    blocked, urgent = ask(QUESTION), ask("お茶に虫が入っていました")
    User(line, "1").says("こんにちは")
    on_line = {"conversation_id": listed()[0]}

    def ids(*answers):
        return [answer["conversation_id"] for answer in answers]

    assert listed() == ids(on_line, urgent, blocked, wrong, disliked, cancelled, greeting, answered)
    flagged = {flag: listed(flag=flag) for flag in ("urgent", "blocked", "thumbs_down", "wrong")}
    assert list(flagged.values()) == [ids(urgent), ids(blocked), ids(disliked), ids(wrong)]
    ended = [listed(ending=ending) for ending in ("answered", "with_staff", "unanswered", "other")]
    assert ended == [ids(blocked, answered), ids(urgent, cancelled), ids(wrong, disliked), ids(on_line, greeting)]
    assert [len(each) for each in ended] == list(at_desk("GET", "report").json["endings"].values())
    assert (listed(channel="line"), listed(channel="widget")) == (ids(on_line), listed()[1:])
    assert (listed(flag="blocked", q="a1001"), listed(flag="blocked", channel="line")) == (ids(blocked), [])


def test_a_search_finds_anyones_words_however_they_are_typed(ask):
    first = ask("Is the ＢＬＵＥ mug in stock?")
    ask("ﾏｸﾞｶｯﾌﾟの件です", after=first)
    other = hand_over("電話は090-1111-2222です", caller=C002).json
    act(other["request_id"], "replied", "折り返します。")

    for words, found in [("blue MUG", first), ("マグカップ stock", first), ("09011112222", other), ("折り返し", other)]:
        assert listed(q=words) == [found["conversation_id"]]
    assert listed(q="blue 折り返し") == listed(q="') OR contains(words, :x") == []
    assert listed(q="c002") == [other["conversation_id"]]
    assert page(q="blue")["conversations"][0]["turn"] == 1


def test_a_deleted_or_expired_conversation_is_neither_listed_nor_found(ask, shop, monkeypatch):
    deleted, expired = ask("ひみつの話"), ask("ひみつの話で怪我をしました")
    send(orchestrator, "DELETE", f"/v1/conversations/{deleted['conversation_id']}")
    assert listed(q="ひみつ") == [expired["conversation_id"]]
    in_a_month = clock.now().timestamp() + 31 * 86_400
    monkeypatch.setattr("time.time", lambda: in_a_month)
    assert listed() == listed(q="ひみつ") == listed(flag="urgent") == []


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_paging_gives_each_conversation_once_and_in_order(mock_aws, monkeypatch, seed):
    for name, value in {"PAGE": 3, "MOST_CONVERSATIONS": 5, "MOST_READS": 2, "TURNS": 30}.items():
        monkeypatch.setattr(conversation_list, name, value)
    chance, turns, counts = random.Random(seed), [], {}
    for minutes_ago in range(50, 0, -1):
        name = chance.randrange(16)
        counts[name] = counts.get(name, 0) + 1
        text = chance.choice(["りんご", "みかん", "ぶどう"])
        turns.append(turn(name, counts[name], minutes_ago, text, is_urgent=chance.random() < 0.3))
        turn_writes.save(C001, turns[-1])

    def newest_first(fits):
        return list(dict.fromkeys(each.conversation_id for each in reversed(turns) if fits(each)))

    assert listed() == newest_first(lambda each: True)
    assert listed(q="りんご") == newest_first(lambda each: each.shopper.text == "りんご")
    assert listed(flag="urgent") == newest_first(lambda each: each.is_urgent)
    assert (listed(ending="answered"), page(ending="answered")["has_more"]) == ([], True)


def test_a_search_keeps_to_its_period_and_says_how_far_it_looked(mock_aws):
    turn_writes.save(C001, turn(1, 1, minutes_ago=3 * 1440))
    within = page(q="こんにちは", days=2)
    assert (within["conversations"], within["has_more"]) == ([], False)
    assert within["looked_back_to"].startswith(str(clock.now().date() - timedelta(days=2)))
    assert len(page(q="こんにちは", days=4)["conversations"]) == 1


@pytest.mark.parametrize("query", [{}, {"flag": "urgent"}, {"channel": "line"}, {"ending": "other"}])
@pytest.mark.slow
def test_a_page_reads_no_more_among_more_conversations(mock_aws, query):
    def reads():
        counts = []
        with hooked(clients.client("dynamodb"), "after-call.dynamodb.Query", lambda parsed, **_: counts.append(parsed)):
            page(**query)
        return len(counts), sum(each["Count"] for each in counts)

    def add(names):
        for name in names:
            transactions.commit([updates.put_turn(C001, turn(name, 1, minutes_ago=name))])

    turn_writes.save(C001, turn(9999, 1, minutes_ago=9999, is_urgent=True))
    add(range(1, 110))
    among_few = reads()
    add(range(110, 330))
    assert reads() == among_few


@pytest.mark.parametrize("query", [{"before": "2027-01-01"}, {"before": "0001-01-01T00:00:00Z"}, {"days": "0"}])
def test_a_bad_query_is_refused_or_finds_nothing(shop, query):
    answer = at_desk("GET", "conversations", query=query)
    assert answer.status == 400 or answer.json["conversations"] == []


def test_opening_one_shows_what_was_seen_looked_up_and_refused(ask, model):
    model.script(*looks_up_a1001(), says("注文A1001は配達済みです。"), says("注文A1001は輸送中です。"))
    first = ask(QUESTION)
    decide(ask(CANCEL, after=first))

    one, two = read(first)["turns"]

    written = one["written"]
    assert (written["text"], one["cards"], written["steps"]) == (first["text"], first["cards"], first["steps"])
    assert [refused["text"] for refused in written["refused"]] == ["注文A1001は配達済みです。"]
    assert "配達済みです" not in json.dumps([first, read_back(first)], ensure_ascii=False)
    assert [approval["request_id"] for approval in two["approvals"]] == read(first)["request_ids"] == [stored()[0].id]
    assert at_desk("GET", f"conversations/{'0' * 32}").error == (404, "conversation_not_found")


def test_a_long_conversation_is_read_in_pages_and_found_by_its_first_words(mock_aws):
    for number in range(1, 41):
        turn_writes.save(C001, turn(1, number, minutes_ago=100 - number, text=f"第{number}話"))
    latest = {"conversation_id": f"{1:032x}"}

    pages = [read(latest)]
    while pages[0]["earlier"]:
        pages.insert(0, read(latest, up_to=str(pages[0]["earlier"])))

    assert [each["turn"] for part in pages for each in part["turns"]] == list(range(1, 41))
    assert [(row["turn"], row["turns"]) for row in page(q="第1話")["conversations"]] == [(1, 40)]


def test_an_answer_that_is_marked_as_wrong_counts_once_until_it_is_unmarked(ask):
    def figures():
        report = at_desk("GET", "report").json
        return report["marked_wrong"], report["endings"]["answered"]

    answer = ask(QUESTION)
    assert [mark(answer).status for _ in range(2)] == [200, 200]
    assert (figures(), read(answer)["turns"][0]["marked_wrong_by"]) == ((1, 0), FIRST)
    assert FIRST not in str(read_back(answer))
    mark(answer, is_wrong=False)
    assert (figures(), listed(flag="wrong")) == ((0, 1), [])
    assert mark(answer | {"turn": 2}).error == mark(hand_over("助けて").json).error == (404, "conversation_not_found")


def test_the_staff_write_first_and_the_shoppers_answer_comes_to_them(ask, model):
    answer = ask(QUESTION)

    first, again = write_first(answer).json, write_first(answer).json

    assert (first["id"], read(answer)["open_request"], inbox()["waiting"]) == (again["id"], first["id"], 0)
    assert [entry["text"] for entry in read_back(answer)["entries"] if entry["from"] == "staff"] == [SORRY]
    assert [(own["unread"], "ショップからのご連絡" in own["text"]) for own in own_requests()] == [(True, True)]
    assert write_first(answer, by=SECOND).error == (409, "conversation_changed")
    assert ask("わかりました", after=answer)["hand_over"]["request_id"] == first["id"]
    assert act(first["id"], "replied", "はい。").status == act(first["id"], "answered").status == 200
    assert at_desk("GET", "report").json["first_reply"]["answered"] == 0


def test_nobody_writes_first_over_a_message_that_they_have_not_read(ask):
    answer = ask(QUESTION)
    ask("それから", after=answer)
    assert write_first(answer).error == (409, "conversation_changed")


def test_their_first_words_are_mailed_to_the_shopper_and_not_to_themselves(ask, ses, monkeypatch):
    monkeypatch.setenv("IMADOKO_EVENT_BUS", "default")
    answer = ask("Where is order A1001?")
    records = changes_in(REQUESTS, lambda: write_first(answer, "That date was wrong."))
    request_events.handler({"Records": records}, lambda_context())
    mailer.handler({}, lambda_context())

    [sent] = ses.sent
    text = sent["Content"]["Simple"]["Body"]["Text"]["Data"]
    assert sent["Destination"]["ToAddresses"] == [orders.stored("A1001").email]
    assert (text.startswith("The shop wrote to you"), "That date was wrong." in text) == (True, True)


def test_they_reach_a_shopper_on_line(line):
    user = User(line, "1")
    user.links_as(C001)
    user.says(QUESTION)
    write_first({"conversation_id": listed()[0], "turn": 1})
    run_sender()
    assert SORRY in user.news().words


def test_only_the_guest_who_asked_reads_them_and_nobody_once_the_order_has_passed_on(ask):
    guest = access.guest_of(orders.stored("A1001"))
    writer, another = (guest.model_copy(update={"holder": name}) for name in "ab")
    first, second = ask(QUESTION, caller=writer), ask(QUESTION, caller=writer)

    write_first(first)

    assert (len(own_requests(caller=writer)), own_requests(caller=another)) == (1, [])
    change_order("A1001", customer_id="C002", email="new@example.com")
    assert write_first(second).error == (409, "another_owner")
