"""From a shopper's approval to the change in Shopify, and to what the shopper and the staff are told."""

import json

import pytest
from werkzeug.wrappers import Response

from functions import locales
from functions.aws import clients, transactions
from functions.aws.tables import ORDERS, REQUESTS
from functions.connectors.jobs import worker
from functions.connectors.shopify import admin
from functions.connectors.shopify.connector import CONNECTOR
from functions.connectors.shopify.credentials import WRITER
from functions.handlers import mailer, request_events, watcher
from functions.handlers import shopify_changes as changes
from functions.identity.caller import Caller
from functions.requests import store as requests
from functions.requests.job import STALLED_AFTER
from functions.shop import orders
from functions.staff import erasure
from tests.support.approvals import ADDRESS, decide, read_back, withdraw
from tests.support.desk import FIRST, act, at_desk, case, changes_in, inbox, own_requests
from tests.support.gateway import lambda_context
from tests.support.reading import run
from tests.support.scripted import call, reply, says
from tests.support.shopify import CLIENT_ID, CLIENT_SECRET, READS, WRITES
from tests.support.shopify_store import ADDRESS as OLD_ADDRESS
from tests.support.shopify_store import CUSTOMER, context, stamp, transaction

pytestmark = pytest.mark.slow  # Every call is executed against Shopify's whole schema.

TARO = Caller(customer_id=CUSTOMER)
GUEST = Caller(guest_order="1001", confirmed=True)
USUAL = {
    "cancel_order": {},
    "change_address": {"address": ADDRESS},
    "request_return": {"items": [{"item": "MUG-W", "quantity": 1}], "reason": "changed_mind"},
}
MUTATIONS = {"cancel_order": "orderCancel", "change_address": "orderUpdate", "request_return": "returnRequest"}


@pytest.fixture
def order(shop, store, configure):
    configure(shopify_changes=dict.fromkeys(USUAL, "at_once"), return_days=14)
    return store.add_order("#1001")


@pytest.fixture
def request_for(ask, model, order, shopify, run_sync):
    """A shopper asks and approves. It gives the request's reference, and keeps the chat's reply in `.reply`."""

    def approve(kind, caller=TARO, **arguments):
        if kind == "request_return" and not order["fulfillments"]:
            shopify.store.ship(order, scans=["DELIVERED"])
        run_sync()
        shopify.mutations.clear()
        model.script(reply(call(kind, {"order_id": "1001", **USUAL[kind], **arguments})), says("Please confirm."))
        approve.reply = ask("Please do this for order 1001", caller=caller)
        approve.answer = decide(approve.reply, caller=caller)
        return approve.answer.json.get("request_id")

    return approve


@pytest.fixture
def minutes_pass(later, store):
    """The schedule's runs, while Shopify's own jobs go on."""

    def run(minutes):
        for _ in range(0, minutes, 3):
            later(minutes=3)
            for job in store.jobs:
                store.advance(job)
            work()

    return run


def work():
    return changes.handler({}, context(110))["jobs"]


def standing(reference):
    shown = case(reference)
    return shown["state"], shown["job"] and shown["job"]["reason"]


def told(caller=TARO):
    return [each["text"] for request in own_requests(caller=caller) for each in request["replies"]]


def refunds_told():
    shown = run("get_order", {"customer_id": CUSTOMER}, order_id="1001")
    return {name: shown[name] for name in ("pending_refund", "refunded_in_all") if name in shown}


def click(reference, version=None):
    body = {"version": case(reference)["version"] if version is None else version}
    return at_desk("POST", f"requests/{reference}/carry-out", body)


def test_a_cancellation_is_done_only_once_shopifys_job_has_ended(request_for, shopify, order, minutes_pass):
    shopify.store.job_polls = 6
    reference = request_for("cancel_order")
    work()
    assert (standing(reference), told(), order["cancelledAt"]) == (("open", None), [], None)
    assert inbox()["requests"][0]["job"]["is_under_way"]
    assert "trying to carry it out automatically" in request_for.answer.json["text"]

    minutes_pass(9)

    assert (standing(reference), shopify.mutations) == (("done", None), ["orderCancel"])
    assert told() == ["Order 1001 is cancelled, and its refund has been issued. It may take some days to reach you."]
    assert told()[0] in [entry["text"] for entry in read_back(request_for.reply, caller=TARO)["entries"]]
    assert (shopify.store.jobs[0]["options"]["restock"], order["displayFinancialStatus"]) == (True, "REFUNDED")
    ours = orders.owned_by(TARO, "1001")
    assert (ours.status, [refund.amount for refund in ours.refunds]) == ("cancelled", [3000])


def test_the_stream_starts_a_job_and_its_own_writes_start_no_second(request_for, shopify):
    shopify.store.job_polls = 99
    queued = changes_in(REQUESTS, lambda: request_for("cancel_order"))
    later_writes = changes_in(REQUESTS, lambda: changes.handler({"Records": queued}, context(110)))

    assert changes.handler({"Records": queued + later_writes}, context(110)) == {"jobs": 0}
    assert shopify.mutations == ["orderCancel"]


@pytest.fixture
def days_pass(later):
    def run(days):
        later(days=days)
        work()

    return run


@pytest.fixture
def pending(request_for, store):
    """The reference of a cancellation whose refund is pending."""
    store.job_outcome = "PENDING_REFUND"
    reference = request_for("cancel_order")
    work()
    return reference


@pytest.mark.parametrize("status", ["PENDING", "AWAITING_RESPONSE", "UNKNOWN"])
@pytest.mark.slow
def test_a_pending_refund_is_called_pending_until_it_succeeds(pending, status, order, shopify, days_pass):
    order["transactions"][-1]["status"] = status
    days_pass(3)
    assert told() == ["Order 1001 is cancelled. Its refund is pending, and we will tell you the result."]
    assert (standing(pending), case(pending)["is_with_staff"]) == (("open", None), False)
    assert "Do not refund it again" in case(pending)["job"]["words"]["en"]
    assert withdraw(pending, caller=TARO).error == (409, "request_in_progress")
    assert refunds_told() == {"pending_refund": "3000"}

    order["transactions"][-1]["status"] = "SUCCESS"
    assert work() == 0  # It is not due yet.
    days_pass(1)

    assert (standing(pending), shopify.mutations) == (("done", None), ["orderCancel"])
    assert "its refund has been issued" in told()[1]
    assert refunds_told() == {"refunded_in_all": "3000"}


@pytest.mark.parametrize("status", ["FAILURE", "ERROR"])
def test_a_pending_refund_that_fails_is_told_to_the_shopper_and_left_to_the_staff(pending, status, order, days_pass):
    order["transactions"][-1]["status"] = status
    order["displayFinancialStatus"] = "REFUNDED"
    days_pass(2)

    assert standing(pending) == ("open", "refund_failed")
    assert "did not go through" in told()[1]
    assert refunds_told() == {}
    assert [(row["id"], row["move"]) for row in inbox(view="needs_answer")["requests"]] == [(pending, "finish")]

    order["transactions"].append(transaction("REFUND", 3000))
    click(pending)
    work()
    assert standing(pending) == ("done", None)


def test_a_refund_that_stays_pending_for_a_month_goes_to_the_staff(pending, shopify, days_pass):
    shopify.before = lambda name: Response(status=502)
    days_pass(1)
    shopify.before = lambda name: None
    days_pass(28)
    assert standing(pending) == ("open", None)

    days_pass(2)
    assert (standing(pending), len(told())) == (("open", "refund_slow"), 1)


@pytest.mark.parametrize(
    ("status", "state", "words"),
    [
        ("OPEN", "done", "approved"),
        ("CLOSED", "done", "approved"),
        ("DECLINED", "declined", "declined"),
        ("CANCELED", "declined", "cancelled"),
    ],
)
def test_a_return_ends_as_the_staff_decide_in_shopify(status, state, words, request_for, order, days_pass, configure):
    configure(return_steps="Send it to Osaka.")
    reference = request_for("request_return", items=[{"item": "MUG-W"}])
    work()
    days_pass(1)
    assert "Approve or decline" in case(reference)["job"]["words"]["en"]

    order["returns"][0]["status"] = status
    days_pass(1)

    assert (standing(reference), len(told())) == ((state, None), 2)
    assert (words in told()[1], "Send it to Osaka." in told()[1]) == (True, state == "done")
    again = run("request_return", {"customer_id": CUSTOMER}, order_id="1001", **USUAL["request_return"])
    assert (again == "already_returned") is (state == "done")


def test_an_unpaid_order_is_cancelled_with_no_word_of_a_refund(request_for, order):
    order["transactions"] = [transaction("SALE", 3000, "PENDING", manual=True)]
    request_for("cancel_order")
    work()

    assert told() == ["Order 1001 is cancelled."]


def test_a_new_address_keeps_the_name_and_phone_and_loses_the_old_building(request_for, order):
    reference = request_for("change_address")
    work()

    assert standing(reference) == ("done", None)
    assert order["shippingAddress"] == {name: OLD_ADDRESS[name] for name in ("firstName", "lastName", "phone")} | {
        "countryCodeV2": "JP",
        "provinceCode": "JP-13",
        "zip": "150-0001",
        "city": "渋谷区",
        "address1": "神宮前1-2-3",
        "address2": "",
    }


def test_a_second_change_of_address_is_carried_out_too(request_for, order):
    request_for("change_address")
    work()
    second = request_for("change_address", recipient="山田 花子", phone="03-1234-5678")
    work()

    assert standing(second) == ("done", None)
    assert [order["shippingAddress"][name] for name in ("lastName", "phone")] == ["山田", "03-1234-5678"]


def test_a_look_at_an_undecided_return_reads_the_order_and_its_returns_once_each(request_for, shopify, later):
    request_for("request_return", items=[{"item": "MUG-W"}])
    work()
    later(minutes=16)
    shopify.calls.clear()

    work()

    assert shopify.calls == ["order", "order"]


def test_a_return_takes_its_units_from_each_parcel_and_promises_no_refund(request_for, store, order):
    for number in ("111122223333", "444455556666"):
        store.ship(order, number, quantities=[1], scans=["DELIVERED"])
    reference = request_for("request_return", items=[{"item": "MUG-W"}], note="x" * 300)
    work()

    [made] = order["returns"]
    sent = [each["fulfillmentLineItems"][0]["id"] for each in order["fulfillments"]]
    assert {line["fulfillmentLineItemId"]: line["quantity"] for line in made["returnLineItems"]} == dict.fromkeys(
        sent, 1
    )
    assert standing(reference) == ("open", None)
    assert "Nothing is refunded yet" in told()[0]


def test_a_second_return_of_the_same_goods_is_not_taken_for_the_first(request_for, order):
    for _ in range(2):
        request_for("request_return")
        work()

    assert len(order["returns"]) == 2


class Killed(BaseException):
    """As when Lambda stops the process: no handler of ours sees it."""


@pytest.mark.parametrize("kind", USUAL)
@pytest.mark.slow
def test_a_crash_before_or_after_any_step_ends_in_one_change_and_one_word_of_it(
    kind, request_for, shopify, order, mock_aws, minutes_pass, later, monkeypatch
):
    reference = request_for(kind)
    tables, untouched = mock_aws.snapshot(), {**order, "transactions": tuple(order["transactions"])}
    ending = ["replied", "handed_back"] if kind == "request_return" else ["done"]
    left = [0]

    def step():
        left[0] -= 1
        if left[0] == 0:
            raise Killed

    def mortal(function):
        return lambda *arguments: (step(), function(*arguments), step())[1]

    monkeypatch.setattr(admin.Admin, "_post", mortal(admin.Admin._post))
    monkeypatch.setattr(transactions, "attempt", mortal(transactions.attempt))
    for steps in range(1, 99):
        mock_aws.restore(tables)
        order.update(untouched, transactions=list(untouched["transactions"]), returns=[])
        shopify.mutations.clear()
        left[0] = steps
        try:
            work()
            break
        except Killed:
            minutes_pass(9)
            later(seconds=worker.FOLLOW_EVERY.total_seconds())
            work()
        finally:
            done = [action.kind for action in requests.as_it_is(reference).request.actions]
            assert (steps, shopify.mutations, done) == (steps, [MUTATIONS[kind]], ending)
    assert steps > 16


@pytest.mark.parametrize("kind", USUAL)
def test_a_lost_answer_is_not_a_second_change(kind, request_for, shopify, minutes_pass):
    reference = request_for(kind)
    shopify.after = lambda name: Response(status=504) if name == MUTATIONS[kind] else None
    work()
    assert told() == []

    minutes_pass(12)
    state = "open" if kind == "request_return" else "done"
    assert (standing(reference), len(told()), shopify.mutations) == ((state, None), 1, [MUTATIONS[kind]])


def test_a_send_that_never_arrives_is_repeated_only_after_a_wait_and_then_left(
    request_for, shopify, minutes_pass, logs
):
    reference = request_for("request_return")
    shopify.before = lambda name: Response(status=502) if name == "returnRequest" else None
    work()
    minutes_pass(3)
    assert shopify.calls.count("returnRequest") == 1

    minutes_pass(30)
    assert (standing(reference), shopify.calls.count("returnRequest")) == (("open", "no_answer"), worker.MOST_SENDS)
    assert logs.records("shopify_change")[-1]["ShopifyFaults"] == 1


def test_a_job_that_never_ends_goes_to_the_staff_and_is_not_sent_again(request_for, shopify, minutes_pass):
    shopify.store.job_polls = 999
    reference = request_for("cancel_order")
    work()
    minutes_pass(24)

    assert (standing(reference), shopify.mutations) == (("open", "no_answer"), ["orderCancel"])


def test_a_fault_of_our_own_is_logged_without_the_address_and_ends_with_the_staff(
    request_for, minutes_pass, monkeypatch, logs
):
    reference = request_for("change_address")
    monkeypatch.setattr("functions.shop.address_parts.parse", int)
    minutes_pass(24)

    assert standing(reference) == ("open", "no_answer")
    assert logs.records("failure")
    assert "神宮前" not in logs.getvalue()


def test_a_failed_job_stays_open_with_shopifys_words_and_can_be_tried_again(request_for, shopify):
    shopify.store.job_outcome = "FAILED"
    reference = request_for("cancel_order")
    work()
    assert (standing(reference), told()) == (("open", "refused"), [])
    assert case(reference)["job"]["detail"] == "The payment provider declined the refund."
    assert inbox()["waiting"] == 1

    shopify.store.job_outcome = "SUCCEEDED"
    click(reference)
    work()
    assert standing(reference) == ("done", None)


def test_cancelled_without_its_refund_is_not_done_whatever_the_orders_data_says(request_for, shopify, minutes_pass):
    shopify.store.job_outcome = "NO_REFUND"
    reference = request_for("cancel_order")
    work()
    records = changes_in(ORDERS, lambda: minutes_pass(9))
    watcher.handler({"Records": records}, lambda_context())

    assert orders.owned_by(TARO, "1001").status == "cancelled"
    assert (standing(reference), told()) == (("open", "refund_missing"), [])


@pytest.mark.parametrize("kind", ["cancel_order", "change_address"])
def test_an_order_that_shipped_after_the_approval_is_not_touched(kind, request_for, shopify, order):
    reference = request_for(kind)
    shopify.store.ship(order)
    work()

    assert (standing(reference), shopify.mutations, told()) == (("open", "shipped"), [], [])
    assert orders.owned_by(TARO, "1001").status == "shipped"


@pytest.mark.parametrize("kind", ["cancel_order", "change_address"])
def test_one_that_ships_between_the_check_and_the_change_is_not_called_done(kind, request_for, shopify, order):
    reference = request_for(kind)
    shopify.before = lambda name: shopify.store.ship(order) and None if name == MUTATIONS[kind] else None
    work()

    assert (standing(reference), told()) == (("open", "shipped_meanwhile"), [])


@pytest.mark.parametrize(
    ("kind", "arguments", "in_shopify", "reason"),
    [
        ("cancel_order", {}, {"customer": {"legacyResourceId": "8"}}, "another_owner"),
        ("cancel_order", {}, {"customer": None}, "another_owner"),
        ("cancel_order", {"caller": GUEST}, {"email": "jiro@example.com"}, "another_owner"),
        ("cancel_order", {}, {"createdAt": stamp(days=61)}, "not_in_shopify"),
        ("cancel_order", {}, {"displayFulfillmentStatus": "IN_PROGRESS"}, "shipped"),
        ("cancel_order", {}, {"transactions": [transaction("SALE", 3000, manual=True)]}, "manual_refund"),
        ("change_address", {}, {"cancelledAt": stamp()}, "cancelled"),
        ("change_address", {"address": "東京都渋谷区神宮前1-2-3"}, {}, "address_unclear"),
        ("change_address", {"address": "12 Main St, Springfield, IL 62704"}, {}, "address_unclear"),
        ("change_address", {}, {"shippingAddress": OLD_ADDRESS | {"company": "見本商事"}}, "address_unclear"),
        ("change_address", {}, {"shippingAddress": None}, "address_unclear"),
        ("request_return", {"reason": "damaged"}, {}, "needs_a_look"),
        ("request_return", {}, {"fulfillments": []}, "not_returnable"),
        ("request_return", {"items": [{"item": "MUG-W", "exchange_for": "same"}]}, {}, "exchange"),
    ],
)
@pytest.mark.slow
def test_what_is_not_plainly_right_is_left_untouched(kind, arguments, in_shopify, reason, request_for, shopify, order):
    shopify.store.add_product("mug", "マグカップ")
    reference = request_for(kind, **arguments)
    order.update(in_shopify)
    work()

    assert (standing(reference), shopify.mutations) == (("open", reason), [])
    words = {code: locales.say(f"jobs.reasons.{reason}", code, platform="Shopify") for code in locales.staff_codes()}
    assert case(reference)["job"]["words"] == words


def test_a_return_with_no_known_deadline_waits_for_a_click(request_for, configure, order):
    configure(return_days=None)
    reference = request_for("request_return")
    work()
    assert standing(reference) == ("open", "needs_a_look")

    click(reference)
    work()
    assert (standing(reference), len(order["returns"])) == (("open", None), 1)


def test_a_mutation_that_shopify_refuses_is_left_with_its_words(request_for, order):
    order["shippingAddress"]["lastName"] = None
    reference = request_for("change_address")
    work()

    assert (standing(reference), case(reference)["job"]["detail"]) == (("open", "refused"), "Enter a last name")


@pytest.mark.parametrize(
    ("kind", "caller", "ending"),
    [
        ("cancel_order", TARO, ("done", None)),
        ("cancel_order", GUEST, ("open", "owner_unknown")),
        ("change_address", TARO, ("open", "address_withheld")),
    ],
)
def test_in_a_store_that_withholds_addresses_only_what_needs_none_is_done(kind, caller, ending, request_for, shopify):
    reference = request_for(kind, caller)
    shopify.data_level = 1
    work()

    assert standing(reference) == ending


@pytest.mark.parametrize("when", ["at_once", "on_click"])
def test_an_unverified_guests_request_is_never_carried_out_and_a_confirmed_ones_is(
    when, request_for, shopify, configure
):
    configure(unverified_guest_requests=True, shopify_changes={"cancel_order": when})
    reference = request_for("cancel_order", Caller(guest_order="1001"))
    assert click(reference).error == (409, "not_carried_out")
    work()
    assert (standing(reference), shopify.mutations) == (("open", "unverified"), [])

    confirmed = request_for("cancel_order", GUEST)
    click(confirmed)
    work()
    assert standing(confirmed) == ("done", None)


def test_off_is_the_default(request_for, shopify, configure):
    configure(shopify_changes={})
    reference = request_for("cancel_order")

    assert (work(), case(reference)["job"], case(reference)["can_be_carried_out"]) == (0, None, False)
    assert click(reference).error == (409, "not_carried_out")


def test_a_queued_job_of_a_kind_that_has_been_turned_off_is_not_sent(request_for, shopify, configure):
    reference = request_for("cancel_order")
    configure(shopify_changes={"cancel_order": "off", "change_address": "at_once"})
    work()

    assert (standing(reference), shopify.mutations) == (("open", "turned_off"), [])


def test_on_click_waits_for_the_staff_and_a_second_click_does_nothing(request_for, shopify, configure):
    configure(shopify_changes={"cancel_order": "on_click"})
    reference = request_for("cancel_order")
    act(reference, "taken")
    assert (work(), case(reference)["can_be_carried_out"]) == (0, True)
    assert click(reference, version=0).error == (409, "request_changed")

    assert [click(reference, 1).status, click(reference, 1).status, work(), click(reference, 1).status] == [
        200,
        200,
        1,
        200,
    ]
    assert shopify.mutations == ["orderCancel"]
    assert [(each["kind"], each["by"]) for each in case(reference)["actions"]] == [("taken", FIRST), ("done", FIRST)]


@pytest.mark.parametrize("during_the_checks", [False, True])
def test_a_request_that_is_withdrawn_before_it_is_sent_is_not_sent(request_for, shopify, during_the_checks):
    reference = request_for("cancel_order")

    def take_it_back(name="order"):
        if name == "order":
            assert withdraw(reference, caller=TARO).status == 200

    if during_the_checks:
        shopify.before = take_it_back
    else:
        take_it_back()
    work()

    assert (standing(reference), shopify.mutations) == (("withdrawn", None), [])


def test_a_reply_during_the_checks_stops_it(request_for, shopify):
    reference = request_for("cancel_order")
    shopify.before = lambda name: (
        act(reference, "replied", "Sure?") and None if shopify.calls.count("order") == 1 else None
    )
    work()

    assert (standing(reference), shopify.mutations) == (("open", "added_to"), [])


def test_once_sent_it_cannot_be_withdrawn_replaced_or_declined_until_the_hold_lapses(request_for, shopify, later):
    reference = request_for("change_address")
    shopify.before = lambda name: Response(status=504) if name == "orderUpdate" else None
    work()
    request_for("change_address", address="〒060-0001 北海道札幌市中央区北1条西2-3")

    refusals = [request_for.answer, withdraw(reference, caller=TARO), act(reference, "declined", "No.")]
    assert [each.error for each in refusals] == [(409, "request_in_progress")] * 3
    assert act(reference, "replied", "One moment.").status == 200

    later(seconds=STALLED_AFTER.total_seconds())
    assert (standing(reference), case(reference)["can_be_carried_out"]) == (("open", "stalled"), True)
    assert withdraw(reference, caller=TARO).status == 200


def test_a_question_that_came_meanwhile_is_not_buried(request_for, shopify, ask, configure, minutes_pass):
    configure(shopify_changes={"cancel_order": "on_click"})
    shopify.store.job_polls = 5
    reference = request_for("cancel_order")
    act(reference, "taken")
    click(reference)
    work()
    ask("And my points?", request_for.reply, caller=TARO)
    minutes_pass(6)

    assert standing(reference) == ("open", "done_but_asked")


def test_a_second_worker_leaves_a_held_job_alone(request_for, shopify):
    request_for("request_return")
    [seen_by_both] = requests.of_the_shop(only_open=True)
    others = []

    def another_worker(name):
        worker.work(CONNECTOR, seen_by_both, 60)
        others.append(work())

    shopify.before = another_worker
    work()

    assert (shopify.mutations, set(others)) == (["returnRequest"], {0})


def test_erasure_in_the_middle_leaves_nothing_behind(request_for, shopify, mock_aws):
    request_for("change_address")
    shopify.after = lambda name: erasure.execute(erasure.plan(TARO)) if name == "orderUpdate" else None
    work()

    assert mock_aws.items("requests") == []
    assert "渋谷区" not in str([item for item in mock_aws.items("orders") if item["pk"] == "1001"])


def test_a_missing_write_scope_is_named_and_a_second_app_supplies_it(request_for, shopify, set_secret, logs):
    shopify.apps = {CLIENT_ID: (CLIENT_SECRET, READS), "writer": ("shpss_w", WRITES | {"read_customers"})}
    reference = request_for("cancel_order")
    work()
    assert standing(reference) == ("open", "no_access")
    assert "write_" in case(reference)["job"]["detail"]
    assert logs.records("shopify_change")[-1]["ShopifyFaults"] == 1

    set_secret(WRITER, json.dumps({"client_id": "writer", "client_secret": "shpss_w"}))
    click(reference)
    work()
    assert standing(reference) == ("done", None)


def test_the_staff_are_mailed_when_it_starts_and_when_it_is_left_and_not_between(
    request_for, shopify, order, ses, monkeypatch
):
    events = []
    monkeypatch.setattr(
        clients.client("events"), "put_events", lambda Entries: events.extend(Entries) or {"FailedEntryCount": 0}
    )
    monkeypatch.setenv("IMADOKO_EVENT_BUS", "bus")
    shopify.store.job_polls, shopify.store.job_outcome = 4, "FAILED"

    def mail_after(step):
        request_events.handler({"Records": changes_in(REQUESTS, step)}, lambda_context())
        ses.sent.clear()
        mailer.handler({}, lambda_context())
        return [each["Content"]["Simple"]["Body"]["Text"]["Data"] for each in ses.sent]

    [first] = mail_after(lambda: request_for("cancel_order"))
    assert "Do not do it by hand" in first
    monkeypatch.setattr(worker, "LEASE", worker.LEASE * 0)
    assert mail_after(work) == []
    [second] = mail_after(work)
    assert "declined the refund" in second
    assert [(each["DetailType"], json.loads(each["Detail"])["job"]) for each in events] == [
        ("Shopper Request", {"state": "queued", "reason": None}),
        ("Request Left For Staff", {"state": "left", "reason": "refused"}),
    ]
