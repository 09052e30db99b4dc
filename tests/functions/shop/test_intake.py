import random
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import reduce

import pytest
from botocore.exceptions import ClientError
from hypothesis import given
from hypothesis import strategies as st

from functions.aws.tables import BY_MAILBOX, ORDERS, SHIPMENTS
from functions.identity.caller import Caller
from functions.shop import intake, orders
from functions.shop.intake import OrderKey
from functions.shop.intake.ledger import Ledger
from functions.shop.records import Event, Fulfilment, Line, Parcel
from tests.support.intake import (
    BOX,
    BY_ID,
    BY_NUMBER,
    HANAKO,
    OTHER_BOX,
    TARO,
    day,
    event,
    order,
    shipment,
    state,
    status,
    stored,
)
from tests.support.mock_aws import aws_error


def test_version_grows_only_when_the_order_really_changes(mock_aws):
    told = [order(0), order(0), order(1), order(2, status="shipped"), order(1)]
    results = [intake.save_order(message) for message in told]
    assert [result.outcome for result in results] == ["added", "unchanged", "unchanged", "changed", "unchanged"]
    assert [result.outdated for result in results] == [False, False, False, False, True]
    item = ORDERS.get("1001", "order")
    assert (item["version"], item["order_status"], orders.from_item(item).updated_at) == (2, "shipped", day(2))


def test_repeats_and_dry_runs_write_nothing(mock_aws):
    intake.save_order(order(source_id="55", parcels=[BOX]))
    mock_aws.operations.clear()
    assert intake.save_order(order(source_id="55", parcels=[BOX])).outcome == "unchanged"
    assert intake.save_order(order(1, status="shipped"), dry_run=True).outcome == "changed"
    assert intake.save_parcels(BY_ID, [OTHER_BOX], day(1), dry_run=True).outcome == "added"
    assert intake.save_events(BOX.ref, [event(1, "accepted")], dry_run=True).outcome == "added"
    assert set(mock_aws.operations) == {"GetItem", "Query"}


def test_what_a_newer_message_leaves_out_stays_unless_it_is_cleared(mock_aws):
    intake.save_order(order(customer_id="7", parcels=[BOX]))
    intake.save_order(order(1))
    assert orders.owned_by(Caller(customer_id="7"), "1001").parcels == (BOX,)
    intake.save_order(order(2), cleared=["customer_id"])
    assert orders.owned_by(TARO, "1001").customer_id is None


def test_an_undated_file_only_moves_an_order_forward_and_a_dated_message_may_move_it_back(mock_aws):
    intake.save_order(order(1, status="cancelled"), saved_at=day(1))
    intake.save_order(order(5), saved_at=day(9))
    assert orders.owned_by(TARO, "1001").status == "cancelled"
    intake.save_order(order(6))
    assert orders.owned_by(TARO, "1001").status == "not_shipped"


def test_two_systems_never_mix_and_only_one_has_customer_ids_that_count(mock_aws):
    intake.save_order(order(source="shopify", source_id="1", customer_id="7"))
    assert orders.owned_by(TARO, "1001").owner == "email#taro@example.com"
    before = orders.owned_by(TARO, "1001")
    refused = [
        intake.save_order(order(1, email=HANAKO.email)),
        intake.save_order(order(1, source="shopify", source_id="2")),
        intake.save_order(order(1, order_id="1002", source="shopify", source_id="1")),
        intake.save_parcels(OrderKey(order_id="1001", source="shop"), [BOX], day(1)),
        intake.delete_order(OrderKey(order_id="1001", source="shop")),
    ]
    assert {result.outcome for result in refused} == {"rejected"}
    assert orders.owned_by(TARO, "1001") == before
    assert "hanako" not in str(state())


def test_a_label_waits_for_its_order_and_its_claim_follows_the_owner(mock_aws):
    announced = event(5, "label_made").model_copy(update={"wording": "出荷情報受付"})
    assert intake.save_parcels(BY_NUMBER, [BOX], day(1), events=[announced]).outcome == "unmatched"
    assert status(TARO) is None
    assert intake.save_order(order()).outcome == "added"
    assert status(TARO) == "label_made"
    intake.save_events(BOX.ref, [event(2, "in_transit")])
    assert status(TARO) == "in_transit"
    intake.save_order(order(3, email=HANAKO.email, customer_id="8"))
    assert (status(TARO), status(Caller(customer_id="8"))) == (None, "in_transit")
    assert len(list(SHIPMENTS.query("email#hanako@example.com", index=BY_MAILBOX))) == 1


def test_a_shipment_and_its_events_wait_under_the_systems_own_id(mock_aws):
    assert intake.save_shipment_events(BY_ID, "f1", [event(2, "in_transit")]).outcome == "unmatched"
    assert intake.save_parcels(BY_ID, [shipment("f1")], day(1)).outcome == "unmatched"
    intake.save_order(order(source_id="55"))
    assert status(TARO) == "in_transit"
    intake.save_parcels(BY_ID, [shipment("f1", OTHER_BOX)], day(2))  # The number was mistyped.
    assert (status(TARO), status(TARO, OTHER_BOX)) == (None, "in_transit")


def test_a_voided_label_goes_until_something_newer_brings_it_back(mock_aws):
    intake.save_order(order(1, parcels=[BOX]))
    assert intake.save_parcels(BY_NUMBER, [BOX], day(1), voided=True).outcome == "changed"
    intake.save_order(order(1, parcels=[BOX]))
    assert (orders.owned_by(TARO, "1001").parcels, stored(SHIPMENTS)) == ((), [])
    assert intake.save_parcels(BY_NUMBER, [BOX], day(2)).outcome == "added"


def test_a_carriers_label_replaces_the_shops_own_name_for_the_carrier(mock_aws):
    intake.save_order(order(parcels=[Parcel(carrier="通常配送", tracking_number=BOX.tracking_number)]))
    intake.save_parcels(BY_NUMBER, [BOX], day(1))
    assert orders.owned_by(TARO, "1001").parcels == (BOX,)


def test_events_expire_unless_an_order_claims_them(mock_aws):
    def expiring():
        return ["expires_at" in item for item in stored(SHIPMENTS) if item["sk"].startswith("event#")]

    assert intake.save_events(BOX.ref, [event(2, "delivered")]).outcome == "unmatched"
    assert expiring() == [True]
    intake.save_order(order(parcels=[BOX]))
    assert intake.save_events(BOX.ref, [event(120, "accepted")]).outcome == "unmatched"
    assert expiring() == [False, True]
    intake.delete_order(BY_NUMBER)
    assert expiring() == [True, True]


def test_a_deleted_order_stays_deleted_even_if_the_deletion_came_first(mock_aws):
    intake.delete_order(BY_ID)
    intake.save_order(order(source_id="55", parcels=[BOX]))
    assert intake.save_order(order(1)).outcome == "rejected"
    assert "taro" not in str(state())
    assert stored(SHIPMENTS) == []


def test_nothing_brings_an_erased_order_back_even_if_it_is_erased_during_the_write(mock_aws):
    tombstone = {"pk": "1001", "sk": "order", "erased": True}

    def erase_first(operation, body):
        if operation == "TransactWriteItems":
            ORDERS.put(tombstone)

    mock_aws.intercept = erase_first
    assert intake.save_order(order(source_id="55", parcels=[BOX])).outcome == "rejected"
    assert intake.save_parcels(BY_NUMBER, [BOX], day(1)).outcome == "rejected"
    assert (stored(ORDERS), stored(SHIPMENTS)) == ([tombstone], [])


def test_an_order_past_the_limits_is_rejected(mock_aws):
    parcels = [Parcel(carrier="ups", tracking_number=f"1Z{number}") for number in range(91)]
    assert "90 parcels" in intake.save_order(order(parcels=parcels)).reason
    assert "KB" in intake.save_order(order(lines=[Line(name="あ" * 100, quantity=1)] * 1000)).reason


def test_nothing_from_the_future_is_stored_whichever_way_it_comes(mock_aws):
    future, past = event(13_000, "delivered"), event(1, "accepted")
    intake.save_order(order(source_id="55"))
    kept = [
        intake.save_parcels(BY_NUMBER, [shipment("f1")], day(1), events=[future]),
        intake.save_events(BOX.ref, [past, future]),
        intake.save_order(order(1, status="shipped", shipped_at=future.at)),
    ]
    refused = [
        intake.save_events(BOX.ref, [future]),
        intake.save_shipment_events(BY_ID, "f1", [future]),
        intake.save_parcels(BY_NUMBER, [OTHER_BOX], future.at),
        *intake.save_orders([(order(13_000, status="cancelled"), None)]),
    ]
    assert {(result.outcome != "rejected", "future" in result.notes[0]) for result in kept} == {(True, True)}
    assert {(result.outcome, "future" in result.reason) for result in refused} == {("rejected", True)}
    assert (status(TARO), str(future.at.year) + "-" in str(state())) == ("accepted", False)


def test_an_undated_file_does_not_make_a_paid_order_unpaid(mock_aws):
    intake.save_order(order(1, payment={"status": "paid"}))
    assert intake.save_order(order(5, payment={"status": "unpaid"}), saved_at=day(9)).outdated
    intake.save_order(order(5, payment={"status": "refunded"}), saved_at=day(9))
    assert orders.owned_by(TARO, "1001").status == "refunded"


MESSAGES = [
    lambda: intake.save_order(order(0, source_id="55", customer_id="7")),
    lambda: intake.save_order(order(2, status="shipped", email=HANAKO.email)),
    lambda: intake.save_order(order(2, status="cancelled")),
    lambda: intake.save_parcels(BY_ID, [shipment("f1")], day(1)),
    lambda: intake.save_parcels(BY_NUMBER, [OTHER_BOX], day(1), events=[event(1, "label_made")]),
    lambda: intake.save_parcels(BY_NUMBER, [OTHER_BOX], day(1), voided=True),
    lambda: intake.save_shipment_events(BY_ID, "f1", [event(2, "in_transit")]),
    lambda: intake.save_events(BOX.ref, [event(3, "delivered")]),
    lambda: intake.save_events(OTHER_BOX.ref, [event(3, "accepted")]),
]


@pytest.fixture
def expected(mock_aws):
    empty = mock_aws.snapshot()
    for send in MESSAGES:
        send()
    assert status(Caller(customer_id="7")) == "delivered"
    in_order = state()
    mock_aws.restore(empty)
    return in_order


@pytest.mark.parametrize("seed", range(2))
def test_messages_sent_twice_and_all_at_once_end_in_the_same_state(expected, seed):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda send: send(), random.Random(seed).sample(MESSAGES * 2, 2 * len(MESSAGES))))
    assert state() == expected


@pytest.mark.parametrize("calls", [2, 3])
def test_a_message_that_was_interrupted_can_be_sent_again(mock_aws, expected, calls):
    interrupted = 0
    for send in reversed(MESSAGES):
        mock_aws.operations.clear()
        mock_aws.intercept = lambda *_: aws_error(400, "Stopped") if len(mock_aws.operations) == calls + 1 else None
        try:
            send()
        except ClientError:
            interrupted += 1
            send()
    mock_aws.intercept = lambda *_: None
    assert interrupted
    assert state() == expected


times = st.integers(0, 2).map(day) | st.just(datetime.fromisoformat("2026-06-01T00:00Z"))
parcels = st.builds(
    Parcel,
    carrier=st.sampled_from(["yamato", "other"]),
    tracking_number=st.sampled_from(["111", "222"]),
    shipped_at=st.none() | times,
    contents=st.sampled_from([(), ("cup",), ("pot",)]),
    shipment_id=st.sampled_from([None, "f1", "f2"]),
)
events = st.lists(st.builds(Event, at=times, status=st.sampled_from(["label_made", "held", "delivered"])), max_size=2)
reports = st.builds(
    order,
    status=st.sampled_from(["unknown", "not_shipped", "shipped", "cancelled", "refunded"]),
    customer_id=st.sampled_from([None, "7"]),
    email=st.sampled_from([None, TARO.email, HANAKO.email]),
    payment=st.sampled_from([{}, {"status": "unpaid"}, {"status": "paid"}]),
    parcels=st.lists(parcels, max_size=2),
)
cleared = st.sets(st.sampled_from(["customer_id", "email", "parcels"]))


@st.composite
def ledger_at(draw, at):
    fulfilment = st.builds(
        Fulfilment, shipment_id=st.just("f1"), updated_at=st.just(at), parcels=st.lists(parcels, max_size=2)
    )
    dated = reports.map(lambda report: report.model_copy(update={"updated_at": at}))
    return draw(
        st.builds(Ledger.of_order, dated, cleared, st.none() | times)
        | st.builds(Ledger.of_parcels, st.none(), st.lists(parcels, max_size=2), st.just(at), st.booleans(), events)
        | st.builds(Ledger.of_fulfilments, st.just("shop"), st.tuples(fulfilment), st.just("id"))
        | st.builds(Ledger.of_shipment_events, st.just("shop"), st.just("f1"), events)
    )


def merged(messages):
    def step(known, message):
        return Ledger.model_validate_json(known.merge(message).model_dump_json(exclude_defaults=True))

    return reduce(step, messages, Ledger())


@given(st.tuples(*(ledger_at(day(number)) for number in range(4))), st.randoms())
def test_any_order_and_repetition_of_messages_with_different_times_merge_to_the_same_ledger(told, chance):
    assert merged(chance.sample(told * 2, 2 * len(told))) == merged(told)


@given(st.lists(ledger_at(day(0)) | ledger_at(day(1)), min_size=2, max_size=4))
def test_the_last_message_again_changes_nothing_even_among_messages_with_one_time(told):
    assert merged([*told, told[-1]]) == merged(told)
