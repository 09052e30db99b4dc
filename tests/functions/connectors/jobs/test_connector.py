"""A platform that is added as one package, with no other file edited, gets the whole job protocol."""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

import functions.connectors
from functions import locales
from functions.connectors.jobs import connector, operation, worker
from functions.connectors.jobs.errors import NoAccess, PlatformError
from functions.connectors.shopify.credentials import WRITER
from functions.handlers import shopify_changes as changes
from functions.requests.job import STALLED_AFTER, Awaited, Job, Reason
from functions.settings import Settings
from tests.support.approvals import change_order, decide
from tests.support.desk import at_desk, case, own_requests
from tests.support.scripted import call, reply, says
from tests.support.shopify_store import context


class Killed(BaseException):
    """As when Lambda stops the process: no handler of ours sees it."""


@pytest.fixture
def acme(shop, configure, monkeypatch):
    """The connector's module. The demo shop's order A1002 is number 77 in its platform."""
    added = str(Path(__file__).parent / "added")
    monkeypatch.setattr(functions.connectors, "__path__", [*functions.connectors.__path__, added])
    module = import_module("functions.connectors.acme.connector")
    module.ACME.orders["77"] = module.AcmeOrder(customer_id="C001")
    change_order("A1002", source="acme", source_id="77")
    configure(connector_changes={"Acme": {"cancel_order": "at_once"}})
    yield module
    del sys.modules["functions.connectors.acme.connector"], sys.modules["functions.connectors.acme"]


@pytest.fixture
def order(acme):
    return acme.ACME.orders["77"]


@pytest.fixture
def approve(acme, ask, model):
    def cancellation():
        model.script(reply(call("cancel_order", {"order_id": "A1002"})), says("Please confirm."))
        return decide(ask("Please cancel order A1002")).json["request_id"]

    return cancellation


def work():
    return changes.handler({}, context(110))["jobs"]


def told():
    return [each["text"] for request in own_requests() for each in request["replies"]]


def fail_the_send(patch, acme, error, *, after_it_arrives=False):
    arrive = acme.ACME.cancel

    def cancel(order):
        if after_it_arrives:
            arrive(order)
        raise error

    patch.setattr(acme.ACME, "cancel", cancel)


def test_an_approved_cancellation_is_done_in_the_added_platform(approve, order):
    reference = approve()
    assert case(reference)["job"]["words"]["en"] == "This is being carried out in Acme. Do not do it by hand."

    work()

    done = case(reference)
    assert (done["state"], order.cancellations, told()) == ("done", 1, ["Order A1002 is cancelled."])
    assert (done["actions"][-1]["by"], done["job"]["words"]["ja"]) == ("Acme", "Acmeで処理しました。")


@pytest.mark.parametrize("error", [Killed(), PlatformError("No answer.")], ids=["crash", "lost answer"])
@pytest.mark.parametrize("after_it_arrives", [False, True])
def test_an_interrupted_send_ends_in_one_cancellation(error, after_it_arrives, approve, acme, order, later):
    reference = approve()
    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        fail_the_send(patch, acme, error, after_it_arrives=after_it_arrives)
        work()
    assert (case(reference)["state"], told()) == ("open", [])

    later(seconds=worker.LEASE.total_seconds())
    assert (work(), order.cancellations) == (1, int(after_it_arrives))  # It is too soon to send again.
    later(seconds=worker.SETTLE.total_seconds())
    work()

    assert (case(reference)["state"], order.cancellations, told()) == ("done", 1, ["Order A1002 is cancelled."])


def test_on_click_waits_for_the_staff(approve, order, configure):
    configure(connector_changes={"Acme": {"cancel_order": "on_click"}})
    reference = approve()
    assert work() == 0

    at_desk("POST", f"requests/{reference}/carry-out", {"version": case(reference)["version"]})
    work()

    assert (case(reference)["state"], order.cancellations) == ("done", 1)


def test_an_order_that_is_someone_elses_in_the_platform_is_not_touched(approve, order):
    reference = approve()
    order.customer_id = "C002"
    work()

    assert (case(reference)["job"]["reason"], order.cancellations) == ("another_owner", 0)


def test_an_order_from_another_source_is_not_looked_for_by_its_id(approve, order):
    change_order("A1002", source="woocommerce")
    reference = approve()
    work()

    assert (case(reference)["job"]["words"]["en"], order.cancellations) == ("This order was not found in Acme.", 0)


def test_a_job_is_never_sent_to_another_platform_than_its_own(approve, order, configure, later):
    configure(connector_changes={}, shopify_changes={"cancel_order": "at_once"})
    reference = approve()
    configure(connector_changes={"Acme": {"cancel_order": "at_once"}}, shopify_changes={})
    later(seconds=STALLED_AFTER.total_seconds())

    assert (work(), order.cancellations) == (0, 0)
    assert "Look at the order in Shopify" in case(reference)["job"]["words"]["en"]


def test_a_refused_credential_counts_as_the_platforms_own_fault(approve, acme, monkeypatch, logs):
    reference = approve()
    fail_the_send(monkeypatch, acme, NoAccess("The key has expired."))
    work()

    assert case(reference)["job"]["detail"] == "The key has expired."
    assert logs.records("acme_change")[-1]["AcmeFaults"] == 1


def test_the_lambda_may_read_only_its_own_platforms_credential(acme):
    access = changes.access_for("Acme")

    assert (acme.KEY.READ in access, WRITER.READ in access) == (True, False)


def test_doctor_hears_from_the_added_platform(acme):
    assert changes.handler({"doctor": True}, context(110)) == {"orders": 1}


@pytest.mark.parametrize(
    ("chosen", "in_shopify", "fault"),
    [
        ({"Acme": {"change_address": "at_once"}}, {}, "Acme cannot carry out change_address"),
        ({"acme": {}}, {}, "write acme as Acme"),
        ({"Ajax": {}}, {}, "the connector of Ajax could not be imported"),
        ({"Shopify": {}}, {}, "it is for another platform"),
        ({"Acme": {}}, {"cancel_order": "at_once"}, "only one may be on"),
    ],
)
def test_a_setting_that_no_connector_can_follow_is_refused(chosen, in_shopify, fault, acme):
    [found] = connector.faults_in(Settings(connector_changes=chosen, shopify_changes=in_shopify))

    assert fault in found


def test_a_setting_that_the_connector_can_follow_has_no_fault(acme):
    assert list(connector.faults_in(Settings(connector_changes={"Acme": {"cancel_order": "on_click"}}))) == []


def test_a_stored_job_that_names_no_platform_is_shopifys():
    stored = '{"queued_at": "2026-10-01T00:00:00Z", "due": "2026-10-01T00:00:00Z"}'

    assert Job.model_validate_json(stored).platform == "Shopify"


@pytest.mark.parametrize("code", locales.staff_codes())
def test_every_state_of_a_job_has_its_sentence(code):
    sentences = locales.of(code).messages["jobs"]
    outcomes = {each.sentence for each in vars(operation).values() if isinstance(each, operation.Outcome)}

    assert sentences["reasons"].keys() == set(get_args(Reason))
    assert sentences["awaiting"].keys() == set(get_args(Awaited))
    assert sentences["outcomes"].keys() == outcomes | {"refund_failed"}
