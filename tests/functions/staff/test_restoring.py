"""A backup brings back what was lost, and nobody who was erased."""

from itertools import combinations

import pytest
from typer.testing import CliRunner

from functions import clock
from functions.aws import clients
from functions.aws.secrets import ERASURE_KEY, Secret
from functions.aws.tables import ATTEMPTS, CONVERSATIONS, REQUESTS, Table, to_wire
from functions.handlers.approvals import handler as approvals
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop import intake, orders
from functions.shop.records import Order, Parcel
from functions.staff import erasure, erasure_record, restoring
from imadoko.cli.doctor import erasures
from imadoko.cli.errors import CommandError, explain
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from tests.support.approvals import stored
from tests.support.desk import act, at_desk, ticket, watched
from tests.support.gateway import C001, C002, send

BOTH = Caller(customer_id="C001", email="c001@example.com")
TRACES = ("C001", "c001@example.com", "DEMO-001", "diabetes", "visitor#a-b")
BACKUP = "backup"


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


def doctor():
    (finding,) = erasures.check(Stack(settings(), {}, ""))
    return finding.status


def traces(shop):
    answers = at_desk("GET", "questions").json["answers"]
    return [trace for trace in TRACES if trace in str([shop.items("staging-" + name) for name in NAMES] + answers)]


NAMES = [*restoring.RESTORABLE, ATTEMPTS.short_name]


@pytest.fixture(autouse=True)
def _connected(monkeypatch):
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: Stack(settings(), {}, ""))


@pytest.fixture
def before(shop, ask):
    """The tables, just before C001 is erased. They have written as a customer, a guest and a visitor."""
    ask("Do you have a policy on diabetes?")
    (asked,) = at_desk("GET", "questions").json["unanswered"]
    at_desk("POST", "answers", {"question": "diabetes", "answer": "No diabetes foods.", "settles": asked["ids"]})
    ticket("diabetes", caller=Caller(guest_order="A1001"))
    body = {"message": "diabetes", "email": "c001@example.com"}
    assert send(approvals, "POST", "/v1/hand-overs", body, caller=Caller(visitor_id="a-b")).status == 200
    ticket("Someone else's.", caller=C002)
    snapshot = shop.snapshot()
    erasure.execute(erasure.plan(BOTH))
    return snapshot


@pytest.fixture
def back_up(shop):
    """Gives a function that makes the table to which a backup has been restored."""
    dynamodb = clients.client("dynamodb")
    dynamodb.create_table(
        TableName=BACKUP,
        KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}],
        AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk")],
        BillingMode="PAY_PER_REQUEST",
    )

    def fill(items):
        for item in items:
            dynamodb.put_item(TableName=BACKUP, Item=to_wire(item))

    yield fill
    dynamodb.delete_table(TableName=BACKUP)


@pytest.mark.parametrize("names", [*combinations(restoring.RESTORABLE, 1), tuple(restoring.RESTORABLE)], ids="+".join)
@pytest.mark.slow
def test_tables_that_were_put_back_by_hand_fail_the_doctor_until_they_are_erased_again(shop, before, names):
    assert (doctor(), traces(shop)) == ("ok", [])
    shop.restore({Table(name).name: before[Table(name).name] for name in names})
    assert doctor() == "failed"

    run("erase", "--again", "--yes")

    assert (doctor(), [trace for trace in traces(shop) if trace != "C001"]) == ("ok", [])
    assert [item["pk"] for item in shop.items() if "C001" in str(item) and "questions#" not in item["pk"]] == []
    assert [request.shopper for request in stored()] == [C002]


@pytest.mark.parametrize("name", restoring.RESTORABLE)
@pytest.mark.slow
def test_a_lost_table_is_restored_without_those_who_were_erased(shop, before, back_up, name):
    table, now = Table(name), shop.snapshot()
    others = [item for item in shop.items(name) if "C002" in str(item)]
    shop.restore(before)
    backed_up = shop.items(name)
    shop.restore(now | {table.name: {}})
    back_up(backed_up)
    written = []
    shop.intercept = lambda operation, body: written.append(body) if operation == "PutItem" else None

    run("restore", name, "--from", BACKUP)

    assert (doctor(), traces(shop)) == ("ok", [])
    assert all(item in shop.items(name) for item in others if not item["pk"].startswith("questions#"))
    assert "diabetes" not in str(written)  # A request that is written goes to the shop.
    again = Order(order_id="A1001", source="shop", customer_id="C001", updated_at=clock.now())
    assert intake.save_order(again).outcome == "rejected"


def test_what_a_person_orders_and_says_after_their_erasure_stays(shop, before, ask):
    parcel = Parcel(carrier="demo-express", tracking_number="NEW-1")
    order = Order(order_id="N1", source="shop", customer_id="C001", updated_at=clock.now(), parcels=[parcel])
    watched(lambda: intake.save_order(order))
    ticket("I am back.")
    at_desk("POST", "answers", {"question": "diabetes", "answer": "We have diabetes foods."})
    assert doctor() == "ok"
    new_parcel = [item for item in shop.items() if "NEW-1" in str(item)]
    for item in before[REQUESTS.name].values():
        for each in item.values():
            clients.client("dynamodb").put_item(TableName=REQUESTS.name, Item=each.to_json()["Attributes"])
    CONVERSATIONS.put({"pk": "old", "sk": "x", "person": C001.key, "at": "2026"})

    run("erase", "--again", "--yes")

    assert [request.details["issue"] for request in stored()] == ["Someone else's.", "I am back."]
    assert (len(new_parcel), [item for item in shop.items() if "NEW-1" in str(item)]) == (4, new_parcel)
    assert (orders.owned_by(C001, "N1").order_id, len(at_desk("GET", "questions").json["answers"])) == ("N1", 1)


def test_the_record_names_nobody_and_does_not_expire(shop, before):
    record = shop.items("attempts")
    assert record
    assert not any(word in str(record) for word in (*TRACES, "A1001", "expires_at"))


def test_someone_of_whom_only_a_backup_holds_anything_can_be_erased(shop, back_up):
    ticket(caller=Caller(customer_id="C777"))
    back_up(shop.items("requests"))
    shop.restore({REQUESTS.name: {}, CONVERSATIONS.name: {}})

    assert "Nothing is stored" in run("erase", "--customer", "C777")
    assert "Restored 0 items, and left out 1" in run("restore", "requests", "--from", BACKUP)


def test_a_closed_request_is_not_opened_again(shop, back_up):
    reference = ticket()
    back_up(shop.items("requests"))
    act(reference, "done")

    run("restore", "requests", "--from", BACKUP)

    assert [request.state for request in stored()] == ["done"]


def test_a_conversation_that_its_shopper_deleted_stays_deleted(shop, ask, back_up):
    deleted, lost, unwanted = (ask(text)["conversation_id"] for text in ("One", "Two", "Three"))
    back_up(shop.items("conversations"))
    shop.restore({CONVERSATIONS.name: {}})
    run("restore", "conversations", "--from", BACKUP, "--key", f"conversation#{deleted}")
    assert send(orchestrator, "DELETE", f"/v1/conversations/{deleted}").status == 204

    run("restore", "conversations", "--from", BACKUP, *(f"--key=conversation#{id}" for id in (deleted, lost)))

    statuses = [send(orchestrator, "GET", f"/v1/conversations/{id}").status for id in (deleted, lost, unwanted)]
    assert statuses == [404, 200, 404]


def test_nothing_is_restored_with_another_key(shop, before, back_up, set_secret, monkeypatch):
    other = Secret("other-key")
    set_secret(other, ERASURE_KEY.value() + "changed")
    monkeypatch.setattr(erasure_record, "ERASURE_KEY", other)

    with pytest.raises(erasure_record.KeyChanged) as raised:
        run("restore", "requests", "--from", BACKUP)
    assert "erasure-key has changed" in explain(raised.value)


@pytest.mark.parametrize(
    ("table", "backup", "cause"),
    [
        ("attempts", BACKUP, "must be one of"),
        ("requests", "missing", "no table missing"),
        ("requests", "imadoko-staging-orders", "not a backup"),
    ],
)
def test_a_wrong_table_is_refused(shop, table, backup, cause):
    with pytest.raises(CommandError, match=cause):
        run("restore", table, "--from", backup)
