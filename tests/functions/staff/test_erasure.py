"""Erasure: all of one person goes, nothing of anyone else, with no scan and however often it is cut short."""

import json
import time
from datetime import UTC, datetime

import pytest
from botocore.exceptions import ClientError
from typer.testing import CliRunner

from agent.tool import ToolError
from functions.aws import clients
from functions.aws.secrets import ERASURE_KEY, GUEST_KEY
from functions.aws.tables import CATALOG, CONVERSATIONS, DESK, ORDERS, REQUESTS, SHIPMENTS, TABLES, from_wire
from functions.handlers import guest_tokens
from functions.handlers.orchestrator import handler as orchestrator
from functions.identity.caller import Caller
from functions.settings import settings
from functions.shop import intake, orders, shipments
from functions.shop.catalog import policies
from functions.shop.catalog.passages import Passage
from functions.shop.records import Claim, Event, Order, Parcel
from functions.staff import erasure
from imadoko.cli import demo_shop, request_desk
from imadoko.cli.errors import CommandError
from imadoko.cli.main import app
from imadoko.cli.stack import Stack
from tests.support.approvals import MOVE, decide, hand_over
from tests.support.gateway import C001, C002, send
from tests.support.mock_aws import aws_error
from tests.support.scripted import call, reply

ADDRESS = "c001@example.com"
MAILBOX = Caller(email=ADDRESS)
BOTH = Caller(customer_id="C001", email=ADDRESS)
JANUARY, JUNE = datetime(2026, 1, 5, tzinfo=UTC), datetime(2026, 6, 5, tzinfo=UTC)


def everything():
    scan = clients.client("dynamodb").scan
    items = ((table, from_wire(item)) for table in TABLES for item in scan(TableName=table.name)["Items"])
    # The record of erasures has tests of its own.
    return {(table.short_name, item["pk"], item["sk"]): item for table, item in items if item["pk"] != "erasures"}


def mentioning(*words):
    return {key for key, item in everything().items() if any(word in str(item) for word in words)}


def erase(person):
    erasure.execute(erasure.plan(person))


def add_order(order_id, number, when=JUNE, place="那覇", **owner):
    parcel = Parcel(carrier="demo-express", tracking_number=number)
    order = Order(order_id=order_id, source="shop", updated_at=when, parcels=(parcel,), **owner)
    ORDERS.put(orders.to_item(order))
    SHIPMENTS.put(shipments.claim_item(parcel.ref, Claim(order_id=order_id, owner=order.owner, since=when)))
    SHIPMENTS.put(shipments.event_item(parcel.ref, Event(at=when, status="delivered", location=place)))
    return parcel.ref


def add_item(table, pk, caller, **more):
    table.put({"pk": pk, "sk": "x", "at": "2026", **caller.index_keys, **more})


@pytest.fixture
def busy(shop):
    """C001 has signed in in every way, has asked as a guest, and has bought once without signing in."""
    add_order("G1", "GUEST-1", email=ADDRESS)
    for name, caller in {"id": C001, "both": BOTH, "mailbox": MAILBOX, "guest": Caller(guest_order="A1001")}.items():
        add_item(CONVERSATIONS, name, caller)
    add_item(CONVERSATIONS, "expired", C001, expires_at=int(time.time()) - 1)
    add_item(REQUESTS, "ticket", Caller(guest_order="G1"))
    add_item(CONVERSATIONS, "someone else", C002)
    return shop


def test_all_of_a_person_goes_and_nothing_of_anyone_else(busy, ask):
    for caller in (C001, BOTH, Caller(guest_order="A1001")):
        ask("注文A1001はどこ?", caller=caller)
    ask("注文B2001はどこ?", caller=C002)
    kept = mentioning("C002", "C003", "DEMO-77", "tokens#", "figures#") | {
        key for key in everything() if key[0] == CATALOG.short_name
    }
    before = everything()
    busy.operations.clear()

    erase(BOTH)

    assert "Scan" not in busy.operations
    after = everything()
    assert {key: after.pop(key) for key in kept} == {key: before[key] for key in kept}
    assert {pk for _, pk, _ in after} == {"G1", *(f"A100{number}" for number in range(1, 10))}
    assert all(item.keys() == {"pk", "sk", "format", "erased"} for item in after.values())
    assert ask("注文A1001はどこ?")["steps"][0]["error"] == "order_not_found"


def test_what_the_handlers_store_goes_or_names_nobody(ask, model, set_secret):
    set_secret(GUEST_KEY, "k" * 64)
    guest, retry = Caller(guest_order="A1005"), {"Idempotency-Key": "first"}
    model.script(reply(call("create_ticket", {"issue": "The box was left in the rain."})))
    for caller, wish in ((guest, "It is wet."), (BOTH, MOVE)):
        assert decide(ask(wish, caller=caller, headers=retry), caller=caller).status == 200
    request_desk.resolve(request_desk.everything()[0])
    assert send(guest_tokens.handler, "POST", "/v1/guest-tokens", {"order_id": "A1005", "email": ADDRESS}).status == 200
    traces = ("C001", ADDRESS, "A1002", "A1005", "神宮前", "in the rain")
    kinds = {
        (table, sk.split("#")[0] if table == "requests" else pk.split("#")[0]) for table, pk, sk in mentioning(*traces)
    }
    assert kinds >= {
        ("conversations", "conversation"),
        ("conversations", "questions"),
        ("requests", "open"),
        ("requests", "resolved"),
    }

    erase(C001)

    assert mentioning(*traces) == {("orders", order_id, "order") for order_id in ("A1002", "A1005")}
    left = [item for (table, _, sk), item in everything().items() if table == "attempts" or sk == "retry"]
    assert len(left) == 5
    assert all(item["expires_at"] <= time.time() + 86_400 for item in left)
    again = send(orchestrator, "POST", "/v1/chat", {"message": MOVE}, caller=BOTH, headers=retry)
    assert again.error == (404, "conversation_not_found")


def test_a_later_import_does_not_bring_the_orders_back(shop):
    exported = [orders.from_item(ORDERS.get(order.order_id, orders.ORDER)) for order in demo_shop.ORDERS]
    erase(C001)
    outcomes = {(order.customer_id, intake.save_order(order).outcome) for order in exported}

    assert outcomes == {("C001", "rejected"), ("C002", "unchanged"), ("C003", "unchanged")}
    assert not mentioning("C001", ADDRESS)


def test_a_plan_changes_nothing_and_counts_what_then_goes(busy):
    before = everything()
    plan = erasure.plan(BOTH)
    assert everything() == before
    assert plan.counts == {"orders": 10, "shipments": 17, "conversations": 5, "requests": 1}
    assert not plan.related

    erasure.execute(plan)
    after = everything()
    assert sum(after.get(key) != item for key, item in before.items()) == plan.counts.total()
    assert not erasure.plan(BOTH).counts


def test_a_customers_guest_checkouts_are_shown_and_stay(busy):
    plan = erasure.plan(C001)
    erasure.execute(plan)

    assert plan.related == {f"email#{ADDRESS}": {"orders": 1, "shipments": 1, "conversations": 1}}
    assert orders.owned_by(MAILBOX, "G1")
    assert not mentioning("customer#C001", "DEMO-001")


def test_an_address_takes_the_customers_orders_that_hold_it_and_shows_what_else_the_customer_has(busy):
    plan = erasure.plan(MAILBOX)
    erasure.execute(plan)

    assert not mentioning(ADDRESS, "DEMO-0", "DEMO-999", "order#")
    assert plan.related == {"customer#C001": {"conversations": 2}}
    assert {pk for _, pk, _ in mentioning("customer#C001")} == {"id", "expired"}


def test_a_reused_number_keeps_its_events_from_the_other_customer_until_both_are_erased(mock_aws):
    parcel = add_order("X1", "SAME-1", JANUARY, "札幌", customer_id="C001")
    add_order("X2", "SAME-1", JUNE, "那覇", customer_id="C002")

    def places_seen_by_c001():
        try:
            return [event.location for event in shipments.owned_by(C001, parcel).events]
        except ToolError:
            return []

    before = places_seen_by_c001()
    erase(C002)
    assert places_seen_by_c001() == before
    assert "那覇" not in before
    assert not mentioning("C002")

    erase(C001)
    assert not mentioning("SAME-1")


def test_a_claim_that_stays_loses_the_events_that_came_with_its_order(mock_aws):
    parcel = add_order("X1", "SAME-1", JANUARY, customer_id="C001")
    add_order("X2", "SAME-1", JUNE, customer_id="C002")
    own = Event(at=JANUARY, status="delivered", wording="left with the Satos next door")
    SHIPMENTS.put(shipments.claim_item(parcel, Claim(order_id="X1", owner=C001.key, since=JANUARY, events=(own,))))

    erase(C001)

    assert ("shipments", shipments.key(parcel), "claim#X1") in everything()
    assert not mentioning("C001", "next door")


@pytest.mark.parametrize("person", [BOTH, MAILBOX], ids=["both", "address"])
def test_a_run_cut_short_at_every_write_ends_the_same(mock_aws, person):
    add_order("X1", "ONE-1", customer_id="C001", email=ADDRESS)
    add_order("X2", "TWO-2", email=ADDRESS)
    add_item(CONVERSATIONS, "guest", Caller(guest_order="X1"))
    writes = []

    def allow_one_write(operation, body):
        if operation in ("PutItem", "DeleteItem") and not body["TableName"].endswith("attempts"):
            writes.append(operation)
            return aws_error(400, "AccessDeniedException") if len(writes) % 2 == 0 else None
        return None

    mock_aws.intercept = allow_one_write
    for _ in range(6):
        with pytest.raises(ClientError):
            erase(person)
    erase(person)

    assert {key: "erased" in item for key, item in everything().items()} == {
        ("orders", "X1", "order"): True,
        ("orders", "X2", "order"): True,
    }


def test_an_order_that_changed_since_the_plan_is_not_erased_blind(shop):
    plan = erasure.plan(C002)
    ORDERS.put(orders.to_item(orders.stored("B2002").model_copy(update={"version": 2})))

    with pytest.raises(erasure.PlanOutdated, match="B2002"):
        erasure.execute(plan)
    erase(C002)
    assert not mentioning("C002")


def test_the_declared_access_is_what_it_uses(busy, ask):
    ask("Hello")
    add_order("X2", "DEMO-001", customer_id="C002")
    add_item(DESK, "mail", C001)
    name = f"{policies.BY_STAFF}0123abcd"  # It repeats their message.
    policies.revise(lambda stored: {**stored, name: [Passage(name, "Hello", "No.")]})
    used = set()

    def note(operation, body):
        index = f"/index/{body['IndexName']}" if "IndexName" in body else ""
        used.add((f"table/{body['TableName'].split('-', 2)[2]}{index}", f"dynamodb:{operation}"))

    busy.intercept = note
    add_item(ORDERS, "not an order", C001)
    erase(BOTH)

    assert {each for each in used if each[0] != "table/catalog"} == {
        (access.resource, action)
        for access in erasure.ACCESS
        for action in access.actions
        if access != ERASURE_KEY.READ
    }


@pytest.fixture
def run(busy, monkeypatch):
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: Stack(settings(), {}, ""))
    return lambda *arguments, typed="": CliRunner().invoke(app, ["erase", *arguments], typed, catch_exceptions=False)


def test_the_command_shows_what_it_will_remove_and_asks(run):
    shown = run("--customer", "C001", typed="y\n").stdout

    assert "Orders of --customer C001: A1001, A1002, A1003, A1004, A1005, A1006" in shown
    assert f"also name --email {ADDRESS}" in shown
    assert not mentioning("customer#C001")
    assert "Nothing is stored" in run("--customer", "C001").stdout


def test_the_command_finds_a_visitor_with_no_address_by_their_ticket(run):
    reference = hand_over("Forget me, please.", caller=Caller(visitor_id="abc-line", channel="line")).json["request_id"]
    with pytest.raises(CommandError, match="not a visitor's"):
        run("--request", hand_over("Hello").json["request_id"], "--yes")

    run("--request", reference.lower(), "--yes")
    assert (mentioning("Forget me"), bool(mentioning("customer#C001"))) == (set(), True)


@pytest.mark.parametrize("typed", ["n\n", "\n", ""])
def test_the_command_erases_nothing_without_a_yes(run, typed):
    before = everything()
    with pytest.raises(CommandError, match="Nothing was erased"):
        run("--customer", "C001", typed=typed)
    assert json.loads(run("--customer", "C001", "--dry-run", "--yes", "--json").stdout)["erased"] is False
    assert everything() == before


def test_the_command_takes_an_address_as_people_type_it(run):
    result = json.loads(run("--email", " C001@Example.com", "--yes", "--json").stdout)

    assert (result["erased"], result["items"]["orders"]) == (True, 10)
    assert not mentioning(ADDRESS)
