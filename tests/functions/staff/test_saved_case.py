"""Saving an answer as a case, and playing that file with `imadoko eval`."""

import json
import random
from datetime import timedelta
from types import SimpleNamespace

import pytest
import typer
from typer.testing import CliRunner

from functions import clock
from functions.aws.tables import CONVERSATIONS, DESK
from functions.handlers.orchestrator import handler as orchestrator
from functions.identifiers import searchable
from functions.identity import access
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop import intake, orders
from functions.shop.records import Destination, Event, Line, Order, Parcel
from functions.workflows import modes
from imadoko.cli import stack
from imadoko.cli.commands import evals
from imadoko.cli.errors import CommandError
from tests.support.approvals import CANCEL, hand_over
from tests.support.desk import FIRST, at_desk, case, changes_in
from tests.support.gateway import send
from tests.support.scripted import call, reply, says
from tests.support.turns import QUESTION, looks_up_a1001, order, track

WRONG, RIGHT = "配送会社にお問い合わせください。", "お荷物は配送中です。"
FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}


def post(answer, **body):
    return at_desk("POST", f"conversations/{answer['conversation_id']}/turns/{answer['turn']}/case", body)


def save(answer, **body):
    made = post(answer, **body)
    assert made.status == 200, made.text
    return made.json


@pytest.fixture
def play(shop, model, tmp_path, monkeypatch):
    """Put files in a folder and run the command on it. Its API is the orchestrator's handler."""

    def api(caller):
        def ask(message, conversation_id, headers):
            body = {"message": message} | ({"conversation_id": conversation_id} if conversation_id else {})
            run.replies.append(send(orchestrator, "POST", "/v1/chat", body, caller=caller, headers=headers).json)
            return run.replies[-1]

        return SimpleNamespace(ask=ask)

    def run(*saved, paths=(tmp_path,)):
        for each in saved:
            (tmp_path / each["file_name"]).write_text(each["text"], encoding="utf-8")
        run.replies = []
        kept = tmp_path / "run.json"
        result = CliRunner().invoke(app, [*map(str, paths), "--at-once=1", f"--save={kept}"])
        if not kept.exists():
            raise result.exception
        faults = [fault for each in json.loads(kept.read_text())["failures"] for fault in each["failure"]["faults"]]
        kept.unlink()
        assert bool(result.exit_code) == bool(faults)
        return faults

    app = typer.Typer()
    app.command()(evals.command)
    open_to_all = settings().model_copy(update={"guests": True, "visitors": True})
    monkeypatch.setattr(stack, "connect", lambda stage: SimpleNamespace(settings=open_to_all, api=api))
    return run


def looks_up(saved):
    file = json.loads(saved["text"])
    [parcel] = file["parcels"]
    return [reply(order(file["orders"][0]["order_id"])), reply(track(tracking_number=parcel["tracking_number"]))]


@pytest.mark.parametrize("fate", ["live", "discard", "send"])
def test_a_saved_answer_fails_with_the_model_that_wrote_it_and_passes_with_a_better_one(ask, model, play, fate):
    modes.switch("live" if fate == "live" else "drafts", None, FIRST)
    model.script(*looks_up_a1001(), says(WRONG))
    answer = ask(f'山田と申します。{QUESTION}😀\u2028"*a: #')
    if fate != "live":
        reference = answer["hand_over"]["request_id"]
        body = {"version": case(reference)["version"], "text": RIGHT} if fate == "send" else {}
        assert at_desk("POST", f"requests/{reference}/drafts/1/{fate}", body).status == 200
    [parcel] = orders.stored("A1001").parcels
    intake.save_events(parcel.ref, [Event(at="2026-10-29T10:00:00+09:00", status="delivered")])

    first = save(answer)
    assert (first["text"], first["answer"]) == (None, WRONG)
    saved = save(answer, messages=first["messages"], says=["配送中"], omits=["お問い合わせ"])
    assert (saved["messages"], saved["would_pass"]) == (first["messages"], False)

    model.script(*looks_up(saved), says(WRONG))
    assert play(saved) == ["the answer lacks 配送中", "the answer holds お問い合わせ"]
    model.script(*looks_up(saved), says(RIGHT))
    assert play(saved) == []


@pytest.mark.parametrize("number", ["A1001", "A1002", "A1003", "A1004", "A1005", "A1006", "A1007", "A1008"])
def test_the_agent_sees_again_what_it_saw_then(ask, play, number):
    answer = ask(f"注文{number}は今どこにありますか?")
    assert play(save(answer, omits=["never said"])) == []

    def facts(value):
        replaced = ("order_id", "tracking_number", "tracking_url", "location", "city", "line_id")
        if isinstance(value, dict):
            return {name: bool(each) if name in replaced else facts(each) for name, each in value.items()}
        return [facts(each) for each in value] if isinstance(value, list) else value

    assert answer["cards"]
    assert facts(play.replies[0]["cards"]) == facts(answer["cards"])


def test_an_order_that_only_a_proposal_read_is_saved_as_it_was_and_a_strangers_not_at_all(ask, model, play):
    model.script(reply(call("cancel_order", {"order_id": "A1002"})), says("ご確認ください。"))
    answer = ask(f"{CANCEL}。B2001は友人の注文です")
    assert orders.stored("B2001").customer_id == "C002"
    assert save(answer)["left_out"] == []
    intake.save_order(orders.stored("A1002").model_copy(update={"status": "cancelled", "updated_at": clock.now()}))

    saved = save(answer, messages=[CANCEL], approval=True)

    assert [each["status"] for each in json.loads(saved["text"])["orders"]] == ["not_shipped"]
    assert (saved["left_out"], play(saved)) == (["earlier_state"], [])


def test_a_folder_of_a_customers_a_guests_and_a_visitors_cases_is_played_twice(ask, play, tmp_path):
    guest = access.guest_of(orders.stored("A1001")).model_copy(update={"holder": "one"})
    proposal = ask(CANCEL)
    answers = [
        ask(QUESTION, after=proposal),
        ask(QUESTION, caller=guest),
        ask("送料はいくらですか", caller=Caller(visitor_id="a-b")),
    ]
    saved = [save(answer, omits=["never said"]) for answer in answers]
    cases = [json.loads(each["text"])["cases"][0] for each in saved]
    assert [(next(iter(each["as"])), each["needs"]) for each in cases] == [
        ("customer", []),
        ("order", ["guests"]),
        ("visitor", ["visitors"]),
    ]

    assert play(*saved) == play() == []
    assert sorted(each["outcome"] for each in play.replies) == ["answered"] * 3 + ["needs_approval"]
    assert sum(card["kind"] == "delivery" for each in play.replies for card in each["cards"]) == 2
    assert play(paths=[tmp_path / each["file_name"] for each in saved[1:]]) == []
    assert len(play.replies) == 2


def test_files_that_would_spoil_each_other_are_refused(ask, play, tmp_path):
    with pytest.raises(CommandError, match="has no file"):
        play()
    saved = save(ask(QUESTION), says=["配送中"])
    with pytest.raises(CommandError, match="both have a case"):
        play(saved, saved | {"file_name": "copy.yml"})
    changed = saved["text"].replace("wrong-", "other-").replace('"shipped"', '"cancelled"')
    with pytest.raises(CommandError, match="gives differently"):
        play({"file_name": "copy.yml", "text": changed})
    with pytest.raises(CommandError, match="last turn must be judged"):
        play({"file_name": "copy.yml", "text": "cases: [{id: a, turns: [{say: Hi, judged: false}]}]"})
    with pytest.raises(CommandError, match="cannot have says"):
        play({"file_name": "copy.yml", "text": "cases: [{id: a, turns: [{say: Hi, judged: false, says: x}]}]"})


def test_staff_are_told_what_eval_will_make_of_the_same_answer(ask, play):
    tracked, proposal = ask(QUESTION), ask(CANCEL)
    link = tracked["cards"][-1]["tracking_url"]
    for answer, checks, would_pass in [
        (tracked, {"says": ["2026-10-29", "A1001", "東京"]}, True),
        (tracked, {"omits": ["DEMO-001"]}, False),
        (tracked, {"approval": True}, False),
        (proposal, {"says": ["キャンセル"]}, True),
        (proposal, {"approval": False}, False),
    ]:
        saved = save(answer, **checks)
        assert saved["would_pass"] == would_pass
        assert (play(saved | {"file_name": "one.yaml"}) == []) == would_pass
    play(save(tracked, says=["配送中"]) | {"file_name": "one.yaml"})
    assert save(tracked, says=[link])["says"] == [play.replies[0]["cards"][-1]["tracking_url"]]


def test_bad_input_is_refused_and_nothing_is_stored(ask):
    answer = ask(QUESTION)
    too_long = {"messages": ["あ" * 2001], "says": ["a"]}
    for body in [{"says": [" "]}, {"says": ["**"]}, {"messages": []}, {"says": ["ab"], "omits": ["B"]}, too_long]:
        assert post(answer, **body).error == (400, "invalid_request")
    unanswered = hand_over("Please call me.").json | {"turn": 1}
    for missing in [answer | {"turn": 2}, answer | {"conversation_id": "0" * 32}, unanswered]:
        assert post(missing).error == (404, "conversation_not_found")
    for table in (CONVERSATIONS, DESK):
        assert changes_in(table, lambda: save(answer, says=["配送中"])) == []


def a_shopper(rng):
    def digits(count):
        return str(rng.randrange(10 ** (count - 1), 10**count))

    name, city, address = rng.choice(
        [
            ("猪瀬 杏奈", "世田谷区", "東京都世田谷区桜新町4-17-9 コーポ楓203"),
            ("五十嵐 蓮", "金沢市", "石川県金沢市ひがし山2丁目18番7号"),
            ("Priya Okafor", "Springfield", "742 Evergreen Terrace, Springfield, IL 62704"),
            ("박서준", "강남구", "서울특별시 강남구 테헤란로 152"),
            ("欧阳娜", "浦东新区", "上海市浦东新区世纪大道100号"),
        ]
    )
    prefix = rng.choice(["", "Z", "MUG-", "通販-"])
    return {
        "name": name,
        "city": city,
        "address": address,
        "customer": rng.choice([digits(9), f"cus_{digits(6)}x"]),
        "email": f"p.{digits(5)}@mail.test",
        "order": prefix + digits(7),
        "other_order": prefix + digits(7),
        "tracking": rng.choice([digits(12), f"EJ{digits(9)}JP"]),
        "link": f"https://track.test/t/{digits(4)}abc",
        "depot": rng.choice(["用賀", "Shelbyville"]),
        "phone": f"080-{digits(4)}-{digits(4)}",
        "postcode": f"{digits(3)}-{digits(4)}",
        "card": " ".join(digits(4) for _ in range(4)),
        "reference": f"R{rng.getrandbits(48):012X}",
    }


@pytest.mark.parametrize("seed", range(12))
def test_none_of_the_shoppers_values_is_in_the_reply(ask, model, seed):
    rng = random.Random(seed)
    real, at = a_shopper(rng), clock.now() - timedelta(days=2)
    parcel = Parcel(carrier="local", tracking_number=real["tracking"], tracking_url=real["link"], shipped_at=at)
    owner = {"source": "shop", "customer_id": real["customer"], "email": real["email"], "updated_at": at}
    lines = [Line(name=f"Mug ({real['name']})", quantity=1, line_id=f"{real['order']}-1")]
    to = Destination(city=real["city"])
    intake.save_order(Order(order_id=real["order"], **owner, lines=lines, destination=to, parcels=[parcel]))
    intake.save_order(Order(order_id=real["other_order"], **owner))
    scan = Event(at=at, status="delivered", location=f"{real['depot']}営業所", wording="Signed: Q. Neighbour")
    intake.save_events(parcel.ref, [scan])

    def typed():
        spellings = [str, str.lower, lambda value: value.translate(FULL_WIDTH), "\u200b".join]
        values = rng.sample(list(real.values()), len(real))
        return "".join(rng.choice(spellings)(value) + rng.choice(["、", "です。", "; ", "\n"]) for value in values)

    change = {"order_id": real["other_order"], "address": real["address"], "recipient": real["name"]}
    tracking = track(carrier="local", tracking_number=real["tracking"])
    model.script(reply(order(real["order"])), reply(tracking, call("change_address", change)), says("承知しました。"))
    answer = ask(typed(), caller=Caller(customer_id=real["customer"]))

    first = save(answer, omits=["never said"])
    again = save(answer, messages=[*first["messages"], typed()], says=[real["order"]], omits=[real["phone"]])
    assert json.loads(again["text"])["parcels"][0]["events"][0]["status"] == "delivered"
    assert again["messages"][0] == first["messages"][0]
    assert "carrier_wording" in again["left_out"]
    pieces = [*real.values(), *real["name"].split(), real["address"][-6:], "Neighbour", answer["conversation_id"]]
    everything = searchable(json.dumps([first, again], ensure_ascii=False))
    assert [piece for piece in pieces if searchable(piece) in everything] == []


def test_a_gift_note_and_an_orders_keyed_links_reach_no_case_and_no_log(ask, model, logs):
    page = "https://shop.example/orders/ab12/authenticate?key=s3cretkey"
    personal = {"gift_note": "のし: 御祝 / 勅使河原 / To Wilhelmina: 🎂! Love", "status_url": page}
    intake.save_order(orders.stored("A1001").model_copy(update=personal | {"updated_at": clock.now()}))
    model.script(reply(order("A1001")), says(f"のしのお名前は勅使河原です。{page} をご覧ください。"))
    answer = ask("A1001ののしの名前は勅使河原になっていますか?")

    saved = save(answer, says=["勅使河原", page], omits=["To Wilhelmina: 🎂! Love"])

    [written] = json.loads(saved["text"])["orders"]
    assert written["gift_note"] == "のし: 御祝 / gift-text-1 / gift-text-2"
    assert saved["says"] == ["gift-text-1", written["status_url"]]
    everything = json.dumps(saved, ensure_ascii=False) + logs.getvalue()
    assert not [private for private in ("勅使河原", "Wilhelmina", "s3cretkey") if private in everything]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("change_items", {"gift": "のし 御祝、名入れは勅使河原で"}), ("request_receipt", {"addressee": "勅使河原"})],
)
def test_a_name_for_a_gift_or_a_receipt_reaches_no_case(ask, model, tool, arguments):
    model.script(reply(call(tool, {"order_id": "A1002"} | arguments)), says("承知しました。"))
    saved = save(ask("A1002、勅使河原でお願いします"), omits=["never said"])
    assert ("お願いします" in saved["text"], "勅使河原" in saved["text"]) == (True, False)
