"""request_return, change_items and change_delivery_date, and the addresses that change_address takes."""

from datetime import datetime, timedelta
from decimal import Decimal

import pytest

from functions import clock, tools
from functions.handlers.tool import serve
from functions.identity.caller import Caller
from functions.shop import addresses, catalog
from functions.shop.catalog import Option, Product
from functions.shop.records import Line
from tests.support.approvals import change_order, decide, stored, withdraw
from tests.support.desk import act
from tests.support.reading import BOTH, box, put, run
from tests.support.scripted import call, reply, says
from tests.support.stored import just_before

C9 = Caller(**BOTH)
STALE = (409, "approval_stale")
SHIRT = Line(name="Tシャツ", sku="TS-Blue-M", quantity=3, unit_price=Decimal(2000))
MUG = Line(name="Mug", quantity=1, unit_price=Decimal(800))


def shirt(colour, size, price=2000, stock=5):
    options = (Option(name="Colour", value=colour), Option(name="Size", value=size))
    facts = {"price": price, "currency": "JPY", "stock": stock, "options": options}
    return Product(sku=f"TS-{colour}-{size}", name="Tシャツ", handle="t-shirt", **facts)


def days_ago(days):
    return f"{clock.now() - timedelta(days=days):%Y-%m-%dT%H:%M}"


def delivered(days=3, lines=(SHIRT, MUG)):
    put("N1", lines=lines, parcels=[box("111122223333", (days_ago(days), "delivered"))])


@pytest.fixture(autouse=True)
def window(mock_aws, configure):
    configure(return_days=14)


@pytest.fixture
def stocked(mock_aws):
    hat = Product(sku="HAT-L", name="Hat", currency="JPY", options=(Option(value="L"),))
    blues = [shirt("Blue", "M"), shirt("Blue", "L", 2200), shirt("Blue", "XL", stock=0)]
    catalog.put_products([*blues, shirt("Light Blue", "M", stock=None), shirt("Red", "L", 1500, stock=1), hat])


@pytest.fixture
def propose(ask, model):
    def through_the_api(tool, after=None, **arguments):
        model.script(reply(call(tool, {"order_id": "N1", **arguments})), says("Please confirm."))
        return ask("Please do this", after, caller=C9)

    return through_the_api


def give_back(*items, reason="changed_mind"):
    return run("request_return", order_id="N1", items=list(items), reason=reason)


def change(*items):
    return run("change_items", order_id="N1", items=list(items))


def lines_of(value):
    return [(line["name"], line["quantity"], line.get("new_variant", {}).get("sku")) for line in value["lines"]]


def test_a_return_names_its_goods_and_code_works_out_the_money_and_the_last_day(propose, stocked):
    delivered()
    items = [{"item": "ｔしゃつ", "quantity": 2, "exchange_for": "L"}, {"item": "mug"}]

    assert decide(propose("request_return", items=items, reason="wrong_size"), caller=C9).status == 200

    (request,) = stored()
    assert lines_of(request.details) == [("Tシャツ", 2, "TS-Blue-L"), ("Mug", 1, None)]
    assert request.summary.splitlines()[1:] == [
        "• Tシャツ (Blue / M) ×2 → exchange for Tシャツ (Blue / L)",
        "• Mug ×1 → refund",
        "Reason: the size or colour does not suit",
        "To be refunded: 400 JPY (before shipping and discounts; the shop confirms the amount)",
        f"The last day to return it is {clock.now().date() + timedelta(days=11)}.",
    ]


@pytest.mark.parametrize(
    ("days", "timing"),
    [
        ([14], "in_time"),
        ([15], "late"),
        ([2, 14], "in_time"),
        ([2, 15], "unclear"),
        ([15, 20], "late"),
        ([], "unclear"),
    ],
)
def test_the_window_runs_from_delivery_and_what_is_not_clear_goes_to_the_staff(days, timing):
    parcels = [box(f"11112222333{index}", (days_ago(day), "delivered")) for index, day in enumerate(days)]
    put("N1", lines=[MUG], parcels=parcels)

    value = give_back({"item": "Mug"})

    summary = tools.load("request_return").returns.validate_python(value).say("en")
    assert (value["timing"], "the staff will decide" in summary) == (timing, timing != "in_time")


def test_an_item_goes_by_its_own_parcel_and_a_shop_with_no_window_decides_every_time(configure):
    first = box("111122223331", (days_ago(20), "delivered"), contents=("Mug",))
    second = box("111122223332", (days_ago(1), "in_transit"), contents=("Tシャツ",))
    put("N1", lines=[SHIRT, MUG], parcels=[first, second])

    assert (give_back({"item": "Mug"})["timing"], give_back({"item": "Tシャツ"})) == ("late", "not_delivered")
    configure(return_days=None)
    assert give_back({"item": "Mug"})["timing"] == "unclear"


@pytest.mark.parametrize(
    ("order", "item", "code"),
    [
        ({"status": "not_shipped"}, {}, "not_shipped_yet"),
        ({"status": "cancelled"}, {}, "not_returnable"),
        ({"payment": {"status": "refunded"}}, {}, "not_returnable"),
        ({"customer_id": "C8"}, {}, "order_not_found"),
        ({"status": "partly_shipped", "lines": [dict(MUG) | {"shipped_quantity": 0}]}, {}, "not_shipped_yet"),
        ({"lines": []}, {}, "items_unknown"),
        ({}, {"item": "Kayak"}, "which_item"),
        ({"lines": [dict(MUG) | {"sku": "M1"}, dict(MUG) | {"sku": "M2"}]}, {}, "which_item"),
        ({}, {"quantity": 2}, "which_item"),
        ({}, {"quantity": 0}, "invalid_arguments"),
        ({}, {"exchange_for": "L"}, "no_variants"),
    ],
)
def test_what_cannot_be_returned_is_refused(order, item, code):
    put("N1", **{"lines": [MUG], **order})
    assert give_back({"item": "Mug", **item}) == code


@pytest.mark.parametrize("line", [SHIRT, Line(name="Tシャツ - Blue / M", quantity=3)], ids=["by_sku", "by_name"])
def test_a_variant_is_of_the_same_product_and_in_stock(stocked, line):
    delivered(lines=[line])

    def exchange(words, quantity=1):
        value = give_back({"item": "Tシャツ", "quantity": quantity, "exchange_for": words})
        return value if isinstance(value, str) else lines_of(value)[0][2]

    expected = {
        "ｌ": "TS-Blue-L",
        "Size: L": "TS-Blue-L",
        "red": "TS-Red-L",
        "light blue": "TS-Light Blue-M",
        "ts-red-l": "TS-Red-L",
        "Blue / M": "TS-Blue-M",
        "same": "TS-Blue-M",
        "XL": "out_of_stock",
        "Green / L": "which_variant",
        "HAT-L": "which_variant",
    }
    assert {words: exchange(words) for words in expected} == expected
    assert exchange("Red", quantity=2) == "out_of_stock"


def test_a_value_is_not_passed_over_for_being_part_of_its_options_name():
    def cleaner(sku, kind, bag):
        options = (Option(name="type", value=kind), Option(name="bagged/bagless", value=bag))
        return Product(sku=sku, name="Cleaner", currency="JPY", options=options)

    catalog.put_products([cleaner("C1", "upright", "bagless"), cleaner("C2", "canister", "bagged")])
    delivered(lines=[Line(name="Cleaner", sku="C1", quantity=1)])
    assert give_back({"item": "C1", "exchange_for": "canister / bagless"}) == "which_variant"


def test_a_new_one_of_the_same_costs_nothing_at_any_price():
    catalog.put_products([shirt("Blue", "M", price=9000)])
    delivered()
    assert give_back({"item": "Tシャツ", "exchange_for": "TS-Blue-M"}, reason="damaged")["difference"]["amount"] == "0"


def test_a_unit_is_returned_once_until_its_request_is_declined_or_withdrawn(propose, shop):
    delivered()

    def send(quantity):
        proposed = propose("request_return", items=[{"item": "Tシャツ", "quantity": quantity}], reason="other")
        return proposed["steps"][0]["error"] or decide(proposed, caller=C9).json["request_id"]

    done, declined, withdrawn = send(1), send(1), send(1)
    assert (len({done, declined, withdrawn}), send(1)) == (3, "already_returned")
    act(done, "done", "Please send it back.")
    act(declined, "declined", "It was worn.")
    withdraw(withdrawn, caller=C9)
    assert give_back({"item": "Tシャツ", "quantity": 3}) == "already_returned"
    assert lines_of(give_back({"item": "Tシャツ"})) == [("Tシャツ", 2, None)]

    change_order("N1", lines=(SHIRT.model_copy(update={"quantity": 2}),))  # The shop has taken the unit off.
    assert lines_of(give_back({"item": "Tシャツ"})) == [("Tシャツ", 2, None)]
    kept_days = {
        item["request_id"]: (item["expires_at"] - int(clock.now().timestamp())) // 86_400
        for item in shop.items("requests")
    }
    assert kept_days[done] >= 364 > 31 > kept_days[declined]


def test_two_approvals_at_once_cannot_return_the_same_mug(propose):
    delivered()
    alone = propose("request_return", items=[{"item": "Mug"}], reason="other")
    with_more = propose("request_return", items=[{"item": "Mug"}, {"item": "Tシャツ"}], reason="other")

    with just_before("TransactWriteItems", lambda: decide(alone, caller=C9)):
        second = decide(with_more, caller=C9)

    assert (second.error, [lines_of(each.details) for each in stored()]) == (STALE, [[("Mug", 1, None)]])


@pytest.mark.parametrize("now", [{"stock": 0}, {"price": 2500}])
@pytest.mark.parametrize("tool", ["request_return", "change_items"])
def test_the_stock_and_the_price_are_checked_again_on_approval(propose, stocked, tool, now):
    if tool == "request_return":
        delivered()
        proposed = propose(tool, items=[{"item": "Tシャツ", "exchange_for": "L"}], reason="wrong_size")
    else:
        put("N1", status="not_shipped", lines=[SHIRT])
        proposed = propose(tool, items=[{"item": "Tシャツ", "replace_with": "L"}])
    catalog.put_products([shirt("Blue", "L", **{"price": 2200, **now})])

    assert (decide(proposed, caller=C9).error, stored()) == (STALE, [])


def test_items_are_dropped_lowered_and_swapped_with_the_difference(stocked):
    put("N1", status="not_shipped", lines=[SHIRT, MUG])
    lower, swap = {"item": "Tシャツ", "remove_quantity": 1}, {"item": "Tシャツ", "replace_with": "L"}

    value = change({"item": "Mug"}, lower, swap)

    assert lines_of(value) == [("Mug", 1, None), ("Tシャツ", 1, None), ("Tシャツ", 2, "TS-Blue-L")]
    assert value["difference"] == {"amount": "-2400", "currency": "JPY"}
    assert change(swap)["difference"]["amount"] == "600"
    assert change({"item": "Mug"}, {"item": "Tシャツ"}) == "nothing_left"
    assert change({"item": "Mug", "remove_quantity": 2}) == change({"item": "Mug"}, {"item": "Mug"}) == "which_item"
    assert change({"item": "Tシャツ", "replace_with": "M"}) == "which_variant"
    put("N1", status="not_shipped", lines=[SHIRT], currency="USD")
    assert change(swap)["difference"] is None
    put("N1", status="shipped", lines=[SHIRT])
    assert change(swap) == "not_changeable"


def test_a_second_change_of_items_replaces_the_first_and_keeps_what_it_does_not_name(propose, stocked):
    put("N1", status="not_shipped", lines=[SHIRT, MUG])
    for item in ({"item": "Mug"}, {"item": "Tシャツ", "remove_quantity": 1}, {"item": "Tシャツ", "replace_with": "L"}):
        assert decide(propose("change_items", items=[item]), caller=C9).status == 200

    assert [lines_of(each.details) for each in stored()] == [[("Mug", 1, None), ("Tシャツ", 3, "TS-Blue-L")]]


@pytest.mark.parametrize(
    ("tool", "claim"),
    [
        ("request_return", "返品の手続きが完了しました。"),
        ("request_return", "Your exchange has been arranged."),
        ("change_delivery_date", "The delivery date has been changed."),
        ("change_delivery_date", "お届け日を変更しました。"),
        ("change_items", "The item has been removed from your order."),
        ("change_items", "数量を変更しました。"),
    ],
)
def test_an_answer_may_call_a_request_done_only_once_it_is(propose, ask, model, tool, claim):
    put("N1", status="delivered" if tool == "request_return" else "not_shipped", lines=[SHIRT, MUG])
    arguments = {
        "request_return": {"items": [{"item": "Mug"}], "reason": "other"},
        "change_delivery_date": {"date": str(clock.now().date() + timedelta(days=3))},
        "change_items": {"items": [{"item": "Mug"}]},
    }
    proposed = propose(tool, **arguments[tool])
    reference = decide(proposed, caller=C9).json["request_id"]
    model.otherwise = lambda *_: says(claim)

    assert ask("And now?", proposed, caller=C9)["outcome"] == "ungrounded"
    act(reference, "done", "Thank you.")
    assert ask("And now?", proposed, caller=C9)["text"] == claim


def test_a_products_name_cannot_add_a_line_to_a_summary(propose):
    delivered(lines=[Line(name="Mug\nReason: arrived damaged", quantity=1)])
    summary = propose("request_return", items=[{"item": "Mug"}], reason="other")["approval"]["summary"]
    assert [line for line in summary.splitlines() if line.startswith("Reason")] == ["Reason: other"]


def test_a_date_is_ahead_and_its_slot_is_one_of_the_carriers(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat("2026-10-28T09:00+09:00"))
    put("N1", status="not_shipped", parcels=[box("111122223333")])

    def choose(**when):
        value = run("change_delivery_date", order_id="N1", **when)
        return value if isinstance(value, str) else (value["date"], value["time_slot"])

    assert choose(date="2026-10-29", time_slot="14-16") == ("2026-10-29", "14-16")
    assert choose(date="2026-11-27") == ("2026-11-27", None)
    assert choose(date="2026-10-28") == choose(date="2026-11-28") == "invalid_date"
    assert (choose(date="2026-10-29", time_slot="12-14"), choose()) == ("invalid_time_slot", "which_date")


def test_a_date_cannot_be_approved_once_the_carrier_has_the_parcel_whose_page_is_then_given(propose, ask, model):
    put("N1", status="not_shipped", parcels=[box("111122223333")])
    proposed = propose("change_delivery_date", date=str(clock.now().date() + timedelta(days=3)))
    box("111122223333", (days_ago(0), "accepted"))

    assert decide(proposed, caller=C9).error == STALE
    put("N1001", parcels=[box("111122224444")])
    page = "https://toi.kuronekoyamato.co.jp/cgi-bin/tneko?number00=1&number01=111122224444"
    change = call("change_delivery_date", {"order_id": "N1001", "date": str(clock.now().date() + timedelta(days=3))})
    model.script(reply(change), says(f"Please ask the carrier: {page}"))
    answer = ask("I'd like to change the delivery date of order N1001", caller=C9)
    assert (answer["written_by"], answer["approvals"], answer["links"]) == ("model", [], [page])


@pytest.mark.parametrize(
    "address",
    [
        "東京都渋谷区神宮前1-2-3",
        "〒150-0001 神宮前１丁目２番３号",
        "渋谷区神宮前一丁目二番三号",
        "北海道札幌市中央区北1条西2丁目3",
        "長野県北佐久郡軽井沢町軽井沢1234",
        "東京都八丈町大賀郷2551-2",
        "東京都青ヶ島村無番地",
        "1-2-3 Jingumae, Shibuya-ku, Tokyo 150-0001",
        "12345 Elm St Austin TX",
        "123 Elm Street, Suite 641, Austin, TX 78712, USA",
        "Rose Cottage, Mill Lane, Oxford OX1 2AB",
        "Unter den Linden 77, 10117 Berlin",
    ],
)
def test_a_whole_address_is_taken(address):
    assert addresses.what_is_missing(address) is None


@pytest.mark.parametrize(
    "fragment",
    [
        "東京都渋谷区",
        "〒150-0001 東京都渋谷区",
        "1500001 東京都渋谷区神宮前",
        "東京都渋谷区神宮前1丁目",
        "東京都千代田区一番町",
        "三重県四日市市",
        "東京都渋谷区 090-1234-5678",
        "札幌市中央区北1条西2丁目",
        "神宮前1-2-3",
        "〒150-0001 1-2-3",
        "Shibuya, Tokyo 150-0001",
        "Austin, TX 78712",
        "123 Main Street",
        "123 Main Street, Suite 4",
    ],
)
def test_a_fragment_is_not(fragment):
    assert addresses.what_is_missing(fragment)


def test_an_address_takes_a_recipient_and_a_phone_that_no_log_holds(propose, logs):
    put("N1", status="not_shipped")
    whole = {"address": "東京都渋谷区神宮前1-2-3", "recipient": "山田 花子"}

    decide(propose("change_address", **whole, phone="０９０-１２３４-５６７８"), caller=C9)

    assert stored()[0].details == whole | {"phone": "090-1234-5678"}
    assert stored()[0].summary.endswith("Recipient: 山田 花子\nPhone: 090-1234-5678")
    assert [each for each in ("花子", "090-1234") if each in logs.getvalue()] == []
    assert run("change_address", order_id="N1", address="東京都渋谷区") == "incomplete_address"
    assert run("change_address", order_id="N1", **whole, phone="1234") == "invalid_arguments"


def test_a_hint_lists_what_can_be_chosen(stocked):
    delivered()
    arguments = {"order_id": "N1", "items": [{"item": "Tシャツ", "exchange_for": "Green"}], "reason": "other"}
    hint = serve(tools.load("request_return"), {"caller": BOTH, "arguments": arguments})["error"]["hint"]
    assert ("Red / L (TS-Red-L)" in hint, "XL" in hint, "HAT" in hint) == (True, False, False)


@pytest.mark.parametrize("days", [3, 20])
@pytest.mark.parametrize("reason", ["damaged", "faulty", "wrong_item"])
def test_goods_with_a_defect_are_given_no_last_day(reason, days):
    delivered(days)

    value = give_back({"item": "Mug"}, reason=reason)

    summary = tools.load("request_return").returns.validate_python(value).say("en")
    assert (value["timing"], value["return_by"]) == ("unclear", None)
    assert summary.endswith("is not known, so the staff will decide whether to accept it.")


def test_a_last_day_that_is_given_without_knowing_the_reason_says_what_it_is_not_for():
    parcel = box("111122223333", (days_ago(20), "delivered"))
    put("N1", lines=[MUG], parcels=[parcel], delivered_at=clock.now())

    [listed] = run("list_orders")["orders"]
    fetched = run("get_order", order_id="N1")
    for dated in [fetched, *fetched["deliveries"], listed, *listed["deliveries"]]:
        assert dated["return_by_is_not_for"] == "damaged, faulty or wrong goods"
    other = tools.load("request_return").returns.validate_python(give_back({"item": "Mug"}, reason="other"))
    assert other.say("en").endswith("That day is not for damaged, faulty or wrong goods.")


@pytest.mark.parametrize(
    ("days", "reason", "timing", "postage"),
    [
        (20, "faulty", "in_time", "shop"),
        (20, "wrong_size", "late", "shopper"),
        (20, "other", "late", "shop_if_faulty"),
        (31, "damaged", "late", "shop"),
    ],
)
def test_faulty_goods_have_their_own_period_and_postage(configure, days, reason, timing, postage):
    configure(faulty_return_days=30, return_postage="shop_if_faulty")
    delivered(days)
    value = give_back({"item": "Mug"}, reason=reason)
    assert (value["timing"], value["postage"]) == (timing, postage)


@pytest.mark.parametrize(
    ("days", "status", "is_refused"),
    [(1, "in_transit", True), (5, "in_transit", False), (0, "out_for_delivery", False), (9, "returned", True)],
)
def test_only_a_recent_scan_shows_that_the_goods_have_not_come(days, status, is_refused):
    put("N1", lines=(MUG,), parcels=[box("111122223333", (days_ago(days), status))])
    assert (give_back({"item": "Mug"}) == "not_delivered") is is_refused


@pytest.mark.parametrize(("days", "timing", "left"), [(14, "in_time", 0), (15, "unclear", None), (22, "late", -1)])
def test_a_parcel_with_no_scans_is_counted_from_its_labels_day(days, timing, left):
    today = clock.now().date()
    put("N1", lines=(MUG,), parcels=[box("111122223333", due_on=today - timedelta(days=days))])
    value = give_back({"item": "Mug"})
    last_day = None if left is None else str(today + timedelta(days=left))
    assert (value["timing"], value["return_by"]) == (timing, last_day)
    assert value.get("return_by_is_estimated", False) is bool(last_day)


def added_in(value):
    return value if isinstance(value, str) else [(each["sku"], each["ordered"]) for each in value["added"]]


@pytest.mark.parametrize(
    ("words", "quantity", "expected"),
    [
        ("Tシャツ", 1, [("TS-Blue-M", 3)]),
        ("Tシャツ Blue M", 1, [("TS-Blue-M", 3)]),
        ("ｔシャツ blue / L", 1, [("TS-Blue-L", 0)]),
        ("TS-Red-L", 1, [("TS-Red-L", 0)]),
        ("hat", 1, [("HAT-L", 0)]),
        ("mugs", 1, [(None, 1)]),
        ("Tシャツ L", 1, "which_product"),
        ("Tシャツ Green L", 1, "which_product"),
        ("Tシャツ Blue XL", 1, "out_of_stock"),
        ("TS-Red-L", 2, "out_of_stock"),
        ("Umbrella", 1, "no_such_product"),
        ("Mug", 0, "nothing_to_change"),
    ],
)
def test_an_addition_is_one_product_that_is_in_stock(stocked, words, quantity, expected):
    put("N1", status="not_shipped", lines=(SHIRT, MUG))
    assert added_in(change({"item": words, "add_quantity": quantity})) == expected


@pytest.mark.parametrize(
    ("line", "item", "crossed"),
    [
        (7000, {"item": "Mug", "add_quantity": 1}, "reached"),
        (6800, {"item": "Mug"}, "lost"),
        (6000, {"item": "Mug"}, None),
        (6800, {"item": "Mug", "add_quantity": 1}, None),
    ],
)
def test_a_change_across_the_free_shipping_line_says_so(configure, line, item, crossed):
    configure(free_shipping_from=line)
    put("N1", status="not_shipped", lines=(SHIRT, MUG))
    assert change(item).get("free_shipping", {}).get("change") == crossed


def test_additions_are_not_among_the_lines_and_outlast_later_changes_and_a_gift(propose, stocked, configure):
    configure(free_shipping_from=7000)
    put("N1", status="not_shipped", lines=(SHIRT, MUG))
    first = propose("change_items", items=[{"item": "Mug", "add_quantity": 2}, {"item": "TS-Red-L", "add_quantity": 1}])
    assert first["approval"]["summary"].splitlines()[1:] == [
        "• Mug → raise the quantity from 1 to 3",
        "• Tシャツ (Red / L) ×1 → add to the order",
        "To pay in addition: 3,100 JPY (before shipping and discounts; the shop confirms the amount)",
        "The goods would reach 7,000 JPY, from which shipping is free, so the shipping fee may change.",
    ]
    decide(first, caller=C9)
    decide(propose("change_items", gift="熨斗 御歳暮 山田"), caller=C9)
    later = [{"item": "Tシャツ", "remove_quantity": 1}, {"item": "TS-Red-L", "add_quantity": 0}]
    decide(propose("change_items", items=later), caller=C9)

    gift, items = (request.details for request in stored() if request.state == "open")
    assert gift == {"lines": [], "difference": None, "gift": "熨斗 御歳暮 山田"}
    assert (lines_of(items), added_in(items)) == ([("Tシャツ", 1, None)], [(None, 1)])
    assert items["difference"]["amount"] == "-400"
    assert lines_of(change({"item": "Tシャツ", "add_quantity": 1})) == [("Tシャツ", 1, None)]


def test_a_guest_with_no_proof_can_remove_and_can_neither_add_nor_word_a_gift(configure):
    configure(guests=True, unverified_guest_requests=True)
    put("N1", status="not_shipped", lines=(SHIRT, MUG))
    wishes = [{"items": [{"item": "Mug"}]}, {"items": [{"item": "Mug", "add_quantity": 1}]}, {"gift": "熨斗"}]
    removal, *others = (run("change_items", {"guest_order": "N1"}, order_id="N1", **wish) for wish in wishes)
    assert (lines_of(removal), others) == ([("Mug", 1, None)], ["needs_proof"] * 2)
