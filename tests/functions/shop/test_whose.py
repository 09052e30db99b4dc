"""Nothing of one person's order is ever shown to another."""

import json
from datetime import UTC, datetime

import pytest

from agent.tool import ToolError
from functions.aws.tables import BY_PERSON, ORDERS, SHIPMENTS
from functions.identity.caller import Caller
from functions.shop import former_owners, history, intake, orders
from functions.shop.intake import OrderKey, results
from functions.shop.intake import stored as ledgers
from functions.shop.intake.ledger import Ledger
from functions.shop.records import Line, Money
from functions.staff import erasure
from tests.support.intake import BOX, BY_NUMBER, HANAKO, OTHER_BOX, TARO, day, event, order, state, status, stored
from tests.support.stored import order as held

pytestmark = pytest.mark.usefixtures("mock_aws")

MUG, POT = Line(name="Mug", quantity=2), Line(name="Pot", quantity=1)


def yen(amount):
    return Money(amount=amount, currency="JPY")


def label(at, key=BY_NUMBER, parcel=BOX):
    return intake.save_parcels(key, [parcel.model_copy(update={"shipped_at": day(at)})], day(at))


def numbers():
    return [parcel.tracking_number for parcel in held("1001").parcels]


@pytest.mark.parametrize("label_first", [False, True])
def test_the_label_of_a_rejected_order_does_not_join_the_order_that_has_its_number(label_first):
    intake.save_order(order(parcels=[OTHER_BOX]))
    intake.save_events(BOX.ref, [event(2, "in_transit")])
    if label_first:
        label(1)
    rival = intake.save_order(order(source="outlet", email=HANAKO.email))

    assert (rival.outcome, rival.notes) == ("rejected", (results.WITHHELD,) * label_first)
    assert label(1) == intake.Result("rejected", results.WITHHELD)
    assert (numbers(), status(TARO)) == ([OTHER_BOX.tracking_number], None)
    assert label(1, OrderKey(order_id="1001", source="shop")).outcome == "added"


def test_a_rival_does_not_take_away_a_label_from_before_its_time_and_ones_own_order_is_no_rival():
    intake.save_order(order())
    label(1)
    intake.save_order(order(30, source="outlet", email=HANAKO.email, placed_at=day(30)))
    intake.save_order(order(source="renamed"))
    assert numbers() == [BOX.tracking_number]


@pytest.mark.parametrize(
    ("placed", "sent", "joins"), [(0, -365, False), (-365, 0, False), (-200, 0, True), (0, -1, True)]
)
@pytest.mark.parametrize("label_first", [False, True])
def test_a_label_joins_only_an_order_of_its_own_time(placed, sent, joins, label_first):
    steps = [lambda: intake.save_order(order(placed, placed_at=day(placed))), lambda: label(sent)]
    last = [step() for step in (steps[::-1] if label_first else steps)][-1]

    assert len(numbers()) == len(stored(SHIPMENTS)) == joins
    assert (results.WITHHELD in (last.reason, *last.notes)) != joins


def test_a_late_label_joins_an_order_that_says_it_shipped_then():
    intake.save_order(order(placed_at=day(-365), status="shipped", shipped_at=day(0)))
    assert label(0).outcome == "added"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {}),
        ({}, {"email": None}),
        ({}, {"source_id": "9"}),
        ({}, {"placed_at": None, "lines": []}),
        ({"placed_at": None}, {"lines": []}),
        ({"placed_at": None, "updated_at": day(-1)}, {"placed_at": None}),
    ],
)
def test_a_number_that_comes_again_for_someone_else_is_never_merged(first, second):
    intake.save_order(order(**{"placed_at": day(-365), "updated_at": day(-365), "lines": [MUG]} | first))
    before = held("1001")
    result = intake.save_order(order(**{"email": HANAKO.email, "lines": [POT], "parcels": [BOX]} | second))

    assert (result.outcome, "another order" in result.reason) == ("rejected", True)
    # Nor is what follows it with nothing to say which of the two it is about.
    assert intake.save_order(order(1, email=None, placed_at=None, status="cancelled")).outcome == "rejected"
    assert (label(1).outcome, held("1001")) == ("rejected", before)
    assert intake.save_order(order(2, placed_at=before.placed_at, status="shipped")).outcome == "changed"


def test_one_persons_order_of_a_year_later_does_not_inherit_the_first_ones_refund():
    intake.save_order(order(-365, placed_at=day(-365), lines=[MUG], status="refunded"))
    assert intake.save_order(order(lines=[POT])).outcome == "rejected"


@pytest.mark.parametrize(
    "correction",
    [{"email": HANAKO.email}, {"placed_at": day(-9)}, {"email": HANAKO.email, "placed_at": day(-9), "source_id": "5"}],
)
def test_an_owner_or_a_date_can_still_be_corrected(correction):
    intake.save_order(order(source_id="5", lines=[MUG]))
    assert intake.save_order(order(1, lines=[POT], **correction)).outcome == "changed"


@pytest.mark.parametrize("saved_at", [None, day(1)], ids=["dated", "undated file"])
@pytest.mark.parametrize("step", [1, -1])
def test_of_two_messages_with_one_time_the_later_arrival_wins_whole(step, saved_at):
    told = [
        order(customer_id="7", lines=[MUG], total=yen(1800), shipping_fee=500, parcels=[BOX]),
        order(email=HANAKO.email, lines=[POT], total=yen(900), parcels=[OTHER_BOX]),
    ][::step]
    assert [intake.save_order(each, saved_at=saved_at).outcome for each in told] == ["added", "changed"]
    assert held("1001").model_copy(update={"version": 1, "owner_changed_at": None}) == told[-1]
    assert [claim["person"] for claim in stored(SHIPMENTS)] == [told[-1].owner]


def test_a_message_with_the_same_time_that_only_adds_takes_nothing_away():
    intake.save_order(order(lines=[MUG], total=yen(1800)))
    intake.save_order(order(email=None, status="cancelled"))
    assert held("1001") == order(lines=[MUG], total=yen(1800), status="cancelled", version=2)


@pytest.mark.parametrize("further", [{"status": "shipped"}, {"payment": {"status": "paid"}}])
def test_a_late_arrival_that_is_behind_loses_whole_and_is_reported(further):
    kept = order(**{"lines": [MUG], "total": yen(1800), "payment": {"status": "unpaid"}} | further)
    intake.save_order(kept)
    result = intake.save_order(order(lines=[POT], total=yen(900), discount=100, payment={"status": "unpaid"}))
    assert (result.outcome, result.notes, held("1001")) == ("unchanged", (results.SAME_TIME,), kept)


def test_a_removed_address_no_longer_reads_the_order_or_its_parcel():
    intake.save_order(order(parcels=[BOX]))
    intake.save_events(BOX.ref, [event(1, "accepted")])
    [result] = intake.save_orders([(order(1, email=None), day(1))], cleared=["email"])

    assert (result.outcome, result.notes) == ("changed", (results.NO_OWNER,))
    assert (status(TARO), list(history.owned_by(TARO))) == (None, [])
    with pytest.raises(ToolError):
        orders.owned_by(TARO, "1001")
    assert "taro" not in str(state())


@pytest.mark.parametrize("step", [1, -1])
def test_the_former_customers_address_does_not_stay_on_the_order(step):
    for each in [order(customer_id="7"), order(1, customer_id="8", email=None)][::step]:
        intake.save_order(each)
    assert (held("1001").owner, "taro" in str(state())) == ("customer#8", False)


@pytest.mark.parametrize(
    ("before", "after", "changes_hands"),
    [
        ({}, {"email": HANAKO.email}, True),
        ({}, {"email": None}, True),
        ({}, {"customer_id": "8", "email": HANAKO.email}, True),
        ({"customer_id": "7"}, {"customer_id": "8"}, True),
        ({}, {"customer_id": "7"}, False),
        ({"customer_id": "7"}, {}, False),
        ({"customer_id": "7"}, {"customer_id": "7", "email": HANAKO.email}, False),
        ({"email": None}, {}, False),
    ],
)
def test_an_order_records_when_it_became_another_persons(before, after, changes_hands):
    start = datetime.now(UTC)
    intake.save_order(order(**before))
    intake.save_order(order(1, **after), cleared=["customer_id", "email"])
    changed_at = held("1001").owner_changed_at
    intake.save_order(order(2, status="shipped", **after))

    assert (changed_at is not None and changed_at >= start) == changes_hands
    assert held("1001").owner_changed_at == changed_at


def test_the_largest_order_changes_hands_in_one_transaction(mock_aws):
    parcels = [BOX.model_copy(update={"tracking_number": f"A{number:03}"}) for number in range(90)]
    before = order(customer_id="7", parcels=parcels)
    item = orders.to_item(before)
    told = order(1, source_id="5", customer_id="8", email=HANAKO.email)
    plan = intake.plans.make(OrderKey.of(told), Ledger.of_order(told), lambda pk, _: item if pk == "1001" else None)

    assert len(plan.writes) == 90 + 2 + 1 + 1
    assert former_owners.hashed("customer#7") in str(plan.writes)


def two_claimants(second_owner):
    intake.save_order(order(parcels=[BOX]))
    intake.save_order(order(order_id="1002", email=second_owner.email, parcels=[BOX]))
    intake.save_events(BOX.ref, [event(1, "in_transit")])


def test_deleting_one_of_two_claimants_shows_its_journey_to_neither():
    two_claimants(HANAKO)
    intake.delete_order(BY_NUMBER)
    assert [status(each) for each in (TARO, HANAKO, Caller(guest_order="1001"))] == [None] * 3
    assert "taro" not in str(state())
    assert not [item for item in stored(SHIPMENTS) if "expires_at" in item]

    intake.delete_order(OrderKey(order_id="1002"))
    assert ["expires_at" in item for item in stored(SHIPMENTS)] == [True] * 3


@pytest.mark.parametrize(("owner", "seen"), [(HANAKO, None), (TARO, "in_transit")])
def test_a_deleted_orders_journey_passes_to_a_later_order_only_of_the_same_person(owner, seen):
    intake.save_order(order(parcels=[BOX]))
    intake.save_events(BOX.ref, [event(1, "in_transit")])
    intake.delete_order(BY_NUMBER)
    intake.save_order(order(order_id="1002", email=owner.email, parcels=[BOX]))
    assert status(owner) == seen


def test_a_number_that_was_mistyped_is_given_back_to_its_real_order():
    two_claimants(HANAKO)
    intake.save_order(order(1, parcels=[OTHER_BOX]))
    assert status(HANAKO) == "in_transit"


def test_erasing_the_last_claimant_takes_a_deleted_orders_claim_along():
    two_claimants(HANAKO)
    intake.delete_order(BY_NUMBER)
    erasure.execute(erasure.plan(HANAKO))
    assert stored(SHIPMENTS) == []


def test_a_full_width_address_that_format_1_stored_is_read_by_its_owner_and_indexed_anew_by_the_next_message():
    told = order(parcels=[BOX])
    intake.save_order(told)
    intake.save_events(BOX.ref, [event(1, "in_transit")])
    for table in (ORDERS, SHIPMENTS):
        for item in stored(table):
            table.put(
                {
                    name: each.replace("taro", "ｔａｒｏ") if isinstance(each, str) else each
                    for name, each in item.items()
                }
            )
    assert (orders.owned_by(TARO, "1001"), status(TARO)) == (told, "in_transit")

    intake.save_order(told)
    assert [len(list(table.query(TARO.key, index=BY_PERSON))) for table in (ORDERS, SHIPMENTS)] == [1, 1]
    assert held("1001") == told


def test_format_1s_labels_are_told_apart_so_that_a_correction_and_a_wrong_year_remove_them():
    old = Ledger.of_order(order(parcels=[BOX])).merge(Ledger.of_parcels(None, [OTHER_BOX], day(-365)))
    text = json.loads(ledgers.text(old))
    del text["listings"]
    for each in text["labels"].values():
        del each["joined_by"]
    ORDERS.put(orders.to_item(order(parcels=[BOX, OTHER_BOX])) | {"ledger": json.dumps(text)})

    intake.save_order(order(1, parcels=[BOX.model_copy(update={"tracking_number": "999900000035"})]))
    assert numbers() == ["999900000035"]


@pytest.mark.parametrize(("scanned", "seen"), [(62, "in_transit"), (100, None)])
@pytest.mark.parametrize("shipped_at", [day(60), None])
def test_a_first_scan_long_after_the_shipping_is_shown_to_nobody_and_reported(shipped_at, scanned, seen):
    intake.save_order(order(60, status="shipped", parcels=[BOX.model_copy(update={"shipped_at": shipped_at})]))
    result = intake.save_events(BOX.ref, [event(scanned, "in_transit")])
    assert (status(TARO), results.ANOTHER_PARCEL in result.notes) == (seen, seen is None)
