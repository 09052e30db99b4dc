"""The worked examples in the docstrings of the intake and of journeys. Each test reads its example from the module."""

import doctest
import re
from datetime import datetime

from functions.aws import transactions
from functions.aws.tables import ORDERS, from_wire
from functions.shop import intake, journeys, orders
from functions.shop.intake import OrderKey, facts, labels, ledger, plans, rivals
from functions.shop.intake.ledger import Ledger
from functions.shop.records import Claim, Event, Line, Money, Parcel
from tests.support.intake import BOX, BY_ID, BY_NUMBER, TARO, day, order, stored


def rows(module):
    """The indented table in a module's docstring. Two spaces or more divide its columns."""
    lines = [line.strip() for line in module.__doc__.splitlines() if line.startswith("    ")]
    return [re.split(r"(?<!day) {2,}", line) for line in lines]


def test_the_ledgers_example():
    result = doctest.testmod(ledger)

    assert result.attempted >= 10
    assert result.failed == 0


def test_the_example_of_a_reused_number():
    table = rows(journeys)
    events = [Event(at=day(int(when.removeprefix("day"))), status=status) for when, status, *_ in table]
    taro = Claim(order_id="1", owner="Taro", since=day(0))

    def seen_by(*claims):
        viewers = dict.fromkeys(events, "nobody")
        for claim in claims:
            viewers |= dict.fromkeys(journeys.shown_to(claim, claims, events), claim.owner)
        return list(viewers.values())

    assert seen_by(taro) == [row[2] for row in table]
    assert seen_by(taro, Claim(order_id="2", owner="Hanako", since=day(39))) == ["Taro"] * 4 + ["Hanako"] * 2
    assert seen_by(taro, Claim(order_id="2", owner="Hanako", since=day(1))) == ["nobody"] * 6


def test_the_example_of_a_parcel_that_arrives_before_its_order(mock_aws):
    first, second = order(source_id="55"), order(order_id="1002", source_id="55")
    messages = {
        "id 55 has a parcel": (BY_ID, Ledger.of_parcels("shop", [BOX], day(1), joined_by="id")),
        "1001 has id 55 and is Taro's": (OrderKey.of(first), Ledger.of_order(first)),
        "1002 has id 55 and is Taro's": (OrderKey.of(second), Ledger.of_order(second)),
        "id 55 is deleted": (BY_ID, Ledger(source="shop", deleted=True)),
    }
    table = rows(plans)[1:]
    assert {row[0] for row in table} == messages.keys()

    for message, outcome, writes, *_ in table:
        before = stored(ORDERS)
        plan = plans.make(*messages[message], ORDERS.get)
        assert stored(ORDERS) == before
        kinds = [from_wire(write["Put"]["Item"])["sk"].partition("#")[0] for write in plan.writes]
        assert (plan.result.outcome, ", ".join(kinds) or "nothing") == (outcome, writes), message
        assert transactions.commit(list(plan.writes))


def test_the_example_of_facts_with_one_time():
    known, expected = Ledger(), None
    table = rows(facts)
    assert len(table) == 6

    for row in table:
        message, _, result = " ".join(row).partition(" → ")
        at = datetime.fromisoformat(f"2026-06-01T{message[:5]}+09:00")
        given = {"status": message.split()[1], "updated_at": at}
        if mugs := re.search(r"(\d) mug", message):
            given["lines"] = [Line(name="mug", quantity=int(mugs[1]))]
        if total := re.search(r"¥([\d,]+)", message):
            given["total"] = Money(amount=total[1].replace(",", ""), currency="JPY")
        known = known.merge(Ledger.of_order(order(**given)))

        if not result.startswith("the same"):
            expected = re.sub(r" \(\d\)$", "", result).replace("mugs", "mug")
        now = known.order("1001", "shop")
        total = f"¥{now.total.amount:,}" if now.total else "no total"
        assert f"{now.status}, {now.lines[0].quantity} mug, {total}" == expected, message


def test_the_example_of_labels(mock_aws):
    box = {name: Parcel(carrier="yamato", tracking_number=f"{name}1000") for name in "ABCD"}
    messages = {
        "the order lists A": lambda at: intake.save_order(order(at, parcels=[box["A"]])),
        "a label file adds B": lambda at: intake.save_parcels(BY_NUMBER, [box["B"]], day(at)),
        "the order lists C": lambda at: intake.save_order(order(at, parcels=[box["C"]])),
        "a label file of last year": lambda at: intake.save_parcels(BY_NUMBER, [box["D"]], day(at - 365)),
    }
    table = rows(labels)
    assert [row[1] for row in table] == list(messages)

    for when, message, _, expected, *_ in table:
        messages[message](int(when.removeprefix("day")))
        parcels = orders.owned_by(TARO, "1001").parcels
        assert ", ".join(parcel.tracking_number[0] for parcel in parcels) == expected, message


def test_the_example_of_rivals():
    def ledger_of(source, order_id, name, placed, *_):
        placed_at = datetime.fromisoformat(f"{placed.removeprefix('placed ')}T09:00+09:00")
        given = {"source": source, "order_id": order_id, "email": f"{name}@example.com", "placed_at": placed_at}
        return Ledger.of_order(order(**given, updated_at=placed_at))

    held, *others = rows(rivals)

    assert len(others) == 4
    for row in others:
        assert bool(ledger_of(*held).conflict(ledger_of(*row))) == (row[4] == "a rival"), row
