"""A shop that imports Yamato's B2 file of labels, and gets no carrier's scans."""

import json
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from benchmarks.answers import step
from functions import clock, locales
from functions.chat import fact_sentences
from functions.chat.answer_check import Facts, fault_in
from functions.handlers.webhooks import registrar
from functions.identity.caller import Caller
from functions.notices import news
from functions.shop import intake, orders
from functions.shop.cards import cards_from
from functions.shop.records import Destination, Event, Line, Order, Parcel
from functions.shop.views import OrderView
from functions.staff import attention
from imadoko.cli import registering
from imadoko.cli.main import app
from tests.support.desk import watched
from tests.support.reading import BOTH, run
from tests.support.seventeentrack import SeventeenTrack

HEADER = "お客様管理番号,送り状種類,クール区分,伝票番号,出荷予定日,お届け予定日\n"


def day(offset):
    return clock.now().date() + timedelta(days=offset)


def box(number):
    return Parcel(carrier="yamato", tracking_number=f"9999000{number:05}").ref


def command(*arguments, **options):
    return CliRunner().invoke(app, arguments, **options)


@pytest.fixture
def label(mock_aws, configure, tmp_path, monkeypatch):
    """Stores orders 1, 2 and so on, and imports for each a label that is dated so many days from today."""
    configure(return_days=8)
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: None)
    monkeypatch.chdir(tmp_path)

    def store(*offsets, status="shipped"):
        rows = ""
        for number, offset in enumerate(offsets, start=1):
            at = clock.start_of(day(min(offset, 0) - 1))
            facts = {"lines": [Line(name="Mug", quantity=1)], "destination": Destination(prefecture="東京都")}
            facts |= {"source": "shop", "customer_id": "C9", "placed_at": at, "updated_at": at}
            intake.save_order(Order(order_id=str(number), status=status, **facts))
            rows += f"{number},0,0,{box(number).tracking_number},{day(offset):%Y/%m/%d},{day(offset + 2):%Y/%m/%d}\n"
        (tmp_path / "b2.csv").write_bytes((HEADER + rows).encode("cp932"))
        watched(lambda: command("import", "b2.csv"))

    return store


def flagged():
    return [parcel.order_id for parcel in attention.listed().parcels]


def test_an_old_label_gives_its_days_and_the_carriers_page_and_is_no_trouble(label):
    label(-13)
    [order] = run("list_orders")["orders"]
    [parcel] = order["parcels"]

    assert (order["status"], order["shipped_on"], parcel["label_due_on"]) == ("shipped", str(day(-13)), str(day(-11)))
    assert (order["return_counted_from"], order["return_by"]) == (str(day(-11)), str(day(-3)))
    assert parcel["tracking_url"].startswith("https://toi.kuronekoyamato.co.jp/")
    assert "tracking_url" in order["deliveries"][0]["hint"]
    assert "label_made" not in json.dumps(order)
    assert flagged() == []
    outlook = news.of(Caller(**BOTH), orders.stored("1"), known=["shipped#1"])
    assert (outlook.news, outlook.is_silent) == ([], True)

    intake.save_events(box(1), [Event(at=clock.start_of(day(-9)), status="delivered")])
    order = run("get_order", order_id="1")
    assert (order["status"], order["deliveries"][0]["return_by"]) == ("delivered", str(day(-1)))
    assert not {"return_by", "return_counted_from", "hint", "label_due_on"} & {*order, *order["parcels"][0]}


@pytest.mark.parametrize(
    ("webhooks", "status", "offset", "told", "parcel", "has_left"),
    [
        ([], "not_shipped", 1, "not_shipped", "label_made", False),
        ([], "not_shipped", 0, "not_shipped", None, False),
        ([], "not_shipped", -1, "unknown", None, False),
        ([], "shipped", 1, "shipped", "label_made", False),
        (["17track"], "not_shipped", -6, "not_shipped", "label_made", False),
        (["17track"], "not_shipped", -8, "unknown", None, False),
        (["17track"], "shipped", -7, "shipped", None, True),
    ],
)
def test_a_label_speaks_only_until_a_scan_is_due(label, configure, webhooks, status, offset, told, parcel, has_left):
    configure(webhooks=webhooks)
    label(offset, status=status)
    [order] = run("list_orders")["orders"]

    assert (order["status"], order["deliveries"][0].get("status")) == (told, parcel)
    assert ("shipped_on" in order, "label_ships_on" in order["parcels"][0]) == (has_left, not has_left)
    assert ("seen" in run("cancel_order", order_id="1")) is (told == "not_shipped")


def test_a_parcel_with_no_scan_is_flagged_only_if_its_carriers_others_had_scans_by_then(label):
    label(-20, -12, -11, -4)
    watched(lambda: intake.save_events(box(2), [Event(at=clock.start_of(day(-12)), status="delivered")]))
    assert flagged() == ["3"]  # The first is from before the scans began, and the last from long after they ended.


def test_an_answer_may_give_the_labels_plan_and_no_whereabouts(label):
    label(-13)
    view = OrderView.model_validate(run("list_orders")["orders"][0])
    shipped, due = (f"{each.month}月{each.day}日" for each in (day(-13), day(-11)))
    link = view.parcels[0].tracking_url
    honest = [
        f"{shipped}に発送しました。送り状のお届け予定日は{due}です。配達されたかどうかは確認できません。{link}",
        f"お届け予定日は{due}でした。配達完了の記録は届いていません。再配達は配送業者のページから依頼できます。",
        "I'm sorry that it has not arrived.",
        f"It shipped on {day(-13)}, and the label planned delivery for {day(-11)}. I can't see whether it has arrived.",
        *(" ".join(fact_sentences.of_cards(cards_from([view]), locale)) for locale in locales.declared()),
    ]
    false = [
        f"It was delivered on {day(-11)}.",
        f"It will arrive on {day(-11)}.",
        f"The label says that it is due on {day(-10)}.",
        "It is currently in Tokyo.",
        "お荷物は現在配送中です。",
        "お荷物は営業所に到着しています。",
    ]
    facts = Facts(["Where is it?"], [], [], [step("get_order", {"order_id": "1"}, 1, view)], clock.now())
    assert [answer for answer in honest + false if fault_in(answer, facts)] == false


@pytest.mark.slow
def test_stored_parcels_are_registered_newest_first_and_none_is_paid_for_twice(
    label, configure, set_secret, monkeypatch
):
    label(-20, -9, *[-2] * 41)
    register = ("parcels", "--register", "--json", "--yes")
    assert "Add 17track" in str(command(*register).exception)
    configure(webhooks=["17track"])
    assert "local stack" in str(command(*register).exception)
    monkeypatch.setattr(registering, "PAUSE_SECONDS", 0)
    set_secret(registrar.API_KEY, "key")

    def counts(done):
        return {name: count for name, count in json.loads(done.stdout).items() if count}

    with SeventeenTrack("key") as service:
        configure(tracking_api_url=service.url)
        assert "Nothing was registered" in str(command("parcels", "--register", input="n\n").exception)
        assert service.calls == []

        service.quota = 30
        done = command(*register)
        assert counts(done) == {"registered": 30, "failed": 10, "not_tried": 2}
        assert "quota is used up" in str(done.exception)

        service.quota = 100
        done = command(*register)
        assert (counts(done), done.exit_code) == ({"registered": 12, "already_registered": 30}, 0)
        assert service.registered[-1][0] == box(2).tracking_number
        assert counts(command(*register, "--days", "30")) == {"registered": 1, "already_registered": 42}


def test_an_order_with_goods_still_to_ship_has_no_last_day_as_a_whole(configure):
    configure(return_days=8)
    left = {"order_id": "1", "source": "shop", "updated_at": clock.now(), "shipped_at": clock.now() - timedelta(20)}

    whole, part = (OrderView.of(Order(**left, status=status)) for status in ("shipped", "partly_shipped"))

    assert (whole.return_window_closed, part.return_window_closed, part.return_by) == (True, False, None)
