"""New parcels, from the shipments table's stream through the queue to a mock of 17TRACK."""

import json

import pytest

from functions.aws.tables import to_wire
from functions.handlers.webhooks import new_parcels, registrar
from tests.support.gateway import lambda_context
from tests.support.seventeentrack import SeventeenTrack
from tests.support.webhooks import BOX, OTHER_BOX, SECRET, own, own_order

YAMATO, SAGAWA = 100062, 100040


@pytest.fixture(autouse=True)
def service(configure, set_secret):
    with SeventeenTrack(SECRET) as mock:
        configure(tracking_api_url=mock.url)
        set_secret(registrar.API_KEY, SECRET + "\n")
        yield mock


def failures(handler, records):
    return [each["itemIdentifier"] for each in handler({"Records": records}, lambda_context())["batchItemFailures"]]


def stream(mock_aws, name="INSERT"):
    changes = (
        {"Keys": to_wire({"pk": item["pk"], "sk": item["sk"]}), "NewImage": to_wire(item), "SequenceNumber": str(place)}
        for place, item in enumerate(mock_aws.items("shipments"))
    )
    return [{"eventName": name, "dynamodb": change} for change in changes]


def register(**parcels):
    """The names of those that stay in the queue."""
    records = [
        {"messageId": name, "body": json.dumps({"carrier": carrier, "tracking_number": number, "order_id": "A7"})}
        for name, (carrier, number) in parcels.items()
    ]
    return failures(registrar.handler, records)


def test_only_a_new_parcel_that_may_be_on_its_way_is_registered(deliver, mock_aws, make_queue, service):
    def label(at, number, carrier="yamato", **more):
        deliver("standard", own("parcel.updated", at, order_id=number, carrier=carrier, tracking_number=number, **more))

    queued = make_queue(new_parcels.QUEUE_VARIABLE)
    label(9, BOX, delivery_status="label_made")
    label(-40, "OLD-1")
    label(8, "ARRIVED-1", delivery_status="delivered")
    label(9, "VAN-1", carrier="Our own van")
    parcel = {"carrier": "sagawa", "tracking_number": "UNDATED-1"}
    deliver("standard", own_order(9, placed_at="2024-01-01", parcels=[parcel]))
    deliver("standard", own("parcel.updated", carrier="yamato", tracking_number=OTHER_BOX, delivery_status="輸送中"))

    assert failures(new_parcels.handler, stream(mock_aws) + stream(mock_aws, "MODIFY")) == []
    assert failures(registrar.handler, queued()["Records"]) == []
    assert service.calls == [[{"number": BOX, "carrier": YAMATO}]]


def test_a_parcel_that_cannot_be_queued_is_read_from_the_stream_again(deliver, mock_aws, monkeypatch):
    monkeypatch.setenv(new_parcels.QUEUE_VARIABLE, f"{mock_aws.url}/123456789012/missing")
    deliver("standard", own_order(9, parcels=[{"carrier": "yamato", "tracking_number": BOX}]))
    assert failures(new_parcels.handler, stream(mock_aws)) == ["0"]


def test_a_full_batch_is_one_call_and_repeating_it_does_no_harm(service):
    batch = {f"m{number}": ("yamato", f"BOX-{number}") for number in range(registrar.BATCH)}
    assert register(**batch) == register(**batch) == []
    assert (len(service.calls), len(service.registered)) == (2, 40)


def test_only_what_may_yet_succeed_stays_in_the_queue(service, logs):
    service.quota = 1
    left = register(
        taken=("yamato", BOX),
        twice=("yamato", BOX),
        over_quota=("sagawa", BOX),
        too_short=("yamato", "123"),
        unreadable=("nobody", BOX),
    )
    assert (left, service.registered) == (["over_quota", "unreadable"], [(BOX, YAMATO)])
    told = [(line["outcome"], line.get("code")) for line in logs.records("registration")]
    assert told[2:] == [("failed", -18019908), ("not_trackable", -18010012)]

    service.quota = 2
    assert (register(over_quota=("sagawa", BOX)), service.registered[1]) == ([], (BOX, SAGAWA))
    assert BOX not in logs.getvalue()


@pytest.mark.parametrize(
    ("faults", "left", "calls"),
    [([429], [], 2), ([503, 500, 503], ["one"], 3), ([302], ["one"], 1), ([200], ["one"], 1)],
)
def test_a_passing_fault_is_tried_again_at_once_and_others_are_left_to_the_queue(service, faults, left, calls):
    service.faults = list(faults)
    assert (register(one=("yamato", BOX)), len(service.calls)) == (left, calls)


@pytest.mark.parametrize(("key", "cause"), [("wrong-key", "HTTP 401"), ("wrong\nkey", "not an API key")])
def test_a_wrong_key_keeps_the_parcel_and_is_not_logged(set_secret, logs, key, cause):
    set_secret(registrar.API_KEY, key)
    assert register(one=("yamato", BOX)) == ["one"]
    assert cause in logs.records("failure")[0]["traceback"]
    assert "wrong" not in logs.getvalue()
