"""A webhook that was never stored is retried after its correction, which gives the same time."""

from itertools import permutations

import pytest

from functions.shop import intake
from functions.shop.intake import results
from functions.shop.records import Fulfilment, Line
from tests.support.intake import BOX, BY_ID, HANAKO, OTHER_BOX, TARO, day, order
from tests.support.stored import order as held

pytestmark = pytest.mark.usefixtures("mock_aws")

WRONG = order(email=HANAKO.email, lines=[Line(name="Pot", quantity=1)], parcels=[OTHER_BOX], requested_slot="14-16")
RIGHT = order(lines=[Line(name="Mug", quantity=2)], parcels=[BOX], requested_slot="14-16")


def send(told, sent=0):
    return intake.save_order(told, cleared=["parcels"], sent_at=day(sent))


def shown():
    now = held("1001")
    return now.email, now.lines, now.parcels, now.requested_slot


@pytest.mark.parametrize(
    "arrivals", list(permutations([(WRONG, 0.1), (RIGHT, 0.2), (order(1, email=None, parcels=[BOX]), 1)]))
)
def test_the_message_that_was_sent_later_wins_however_they_arrive(arrivals):
    notes = [note for each in arrivals for note in send(*each).notes]

    assert (shown(), results.DISPUTED in notes) == ((TARO.email, RIGHT.lines, (BOX,), "14-16"), False)


def test_a_correction_that_was_sent_later_can_take_a_status_back():
    send(RIGHT, 0.2)
    send(WRONG.model_copy(update={"status": "shipped"}), 0.1)

    assert (held("1001").email, held("1001").status) == (TARO.email, "not_shipped")


def test_where_nothing_else_orders_them_the_later_arrival_is_the_correction():
    send(WRONG)

    assert (results.DISPUTED in send(RIGHT).notes, shown()) == (False, (TARO.email, RIGHT.lines, (BOX,), "14-16"))


@pytest.mark.parametrize(
    "settle", [lambda: send(RIGHT, 0.1), lambda: intake.save_order(RIGHT)], ids=["webhook", "file"]
)
def test_a_later_message_or_an_import_settles_a_dispute(settle):
    intake.save_order(RIGHT), send(WRONG)

    assert (settle().notes, shown()) == ((), (TARO.email, RIGHT.lines, (BOX,), "14-16"))


def test_messages_that_only_add_or_move_the_status_on_are_no_dispute():
    told = [order(), order(lines=RIGHT.lines), order(status="shipped", parcels=[BOX]), order()]

    assert [note for each in told for note in send(each).notes] == [results.SAME_TIME]
    assert shown() == (TARO.email, RIGHT.lines, (BOX,), None)


def test_a_retry_does_not_take_an_order_from_the_owner_that_a_file_gave_it():
    send(WRONG, 0.1)
    intake.save_order(RIGHT)

    assert (results.DISPUTED in send(WRONG, 0.2).notes, held("1001").owner) == (True, None)


@pytest.mark.parametrize("order_first", [True, False])
def test_a_shipments_corrected_number_stands(order_first):
    def fulfil(parcel, sent):
        told = Fulfilment(shipment_id="f1", updated_at=day(0), parcels=[parcel])
        intake.save_fulfilments(BY_ID, [told], sent_at=day(sent))

    steps = [lambda: fulfil(BOX, 0.2), lambda: fulfil(OTHER_BOX, 0.1)]
    steps.insert(0 if order_first else 2, lambda: intake.save_order(order(source_id="55"), sent_at=day(0.3)))
    for step in steps:
        step()

    assert [parcel.ref for parcel in held("1001").parcels] == [BOX.ref]
