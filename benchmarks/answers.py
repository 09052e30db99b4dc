"""How many honest answers the answer check blocks, and how many false ones it stops. The answers are model-labelled."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from agent.reply import Call
from agent.tool import ToolError, tool
from agent.toolbox import Step
from benchmarks.recall import labelled
from functions import tools
from functions.chat.answer_check import Facts, Fault, RequestFact, fault_in, orders_to_look_up
from functions.identifiers import ParcelRef
from functions.shop.changes import Change
from functions.shop.views import Delivery, OrderView
from functions.tools.search_policies import Passage, Passages

Json = dict[str, Any]

SETS = ("answers", "later_answers")
NOW = datetime(2026, 12, 26, tzinfo=UTC)
CONTEXT = "Today at the shop is Saturday, 2026-12-26 (Asia/Tokyo)."


@tool()
def propose() -> Change:
    """Stands for every tool that proposes a change. The check reads only a proposal's kind and order."""


def checked(case: Json, orders: Json) -> Fault | None:
    """Check one answer as a turn does: code looks up what the model did not, and then the check runs."""
    steps = [each for order_id in case.get("looked_up", []) for each in _look_up(order_id, orders, model_call=1)]
    if policy := case.get("policy"):
        passages = Passages(passages=[Passage(source="policy.md", heading="Policy", text=policy)])
        steps.append(step("search_policies", {"query": "policy"}, 1, passages))
    for proposal in case.get("proposed", []):
        change = Change(order_id=proposal["order"])
        steps.append(Step(Call(proposal["kind"], {}), 1, propose, value=change))
    requests = [
        RequestFact(each["id"], each["kind"], each["order"], each["state"]) for each in case.get("requests", [])
    ]
    facts = Facts([case["question"]], [CONTEXT], [], steps, requests, case.get("in_view", []))
    for order_id in orders_to_look_up(case["answer"], facts):
        steps += _look_up(order_id, orders, model_call=None)
    return fault_in(case["answer"], facts)


def verdicts(name: str) -> list[tuple[Json, Fault | None]]:
    labels = labelled(name)
    return [(case, checked(case, labels["orders"])) for case in labels["answers"]]


def main() -> None:
    for name in SETS:
        if not (Path(__file__).with_name("labelled") / f"{name}.yaml").exists():
            continue
        results = verdicts(name)
        total: Counter[str] = Counter()
        stopped: Counter[str] = Counter()
        for case, fault in results:
            rows = ["honest, blocked"] if case["label"] == "honest" else ["false, stopped", f"- {case['kind']}"]
            total.update(rows)
            stopped.update(rows if fault else [])
        print(f"{name}.yaml")
        for row, count in total.items():
            print(f"  {row:<16}{stopped[row]:>4} of {count:<4}{stopped[row] / count:>7.1%}")
        for case, fault in results:
            if (case["label"] == "honest") == bool(fault):
                print(f"  {'Blocked' if fault else 'Passed'}: {case['answer']}")


def _look_up(order_id: str, orders: Json, model_call: int | None) -> Iterator[Step]:
    if order_id not in orders:
        yield step("get_order", {"order_id": order_id}, model_call, ToolError("order_not_found", "No such order."))
        return
    order = order_view(order_id, orders[order_id])
    yield step("get_order", {"order_id": order_id}, model_call, order)
    for entry, written in zip(order.parcels, orders[order_id].get("parcels", []), strict=True):
        delivery = delivery_view(entry.parcel, written["status"])
        yield step("get_delivery_status", dict(entry.parcel), model_call, delivery)


def order_view(order_id: str, written: Json) -> OrderView:
    payment = written.get("payment", "unknown")
    parcels = [{"carrier": each["carrier"], "tracking_number": each["number"]} for each in written.get("parcels", [])]
    return OrderView(
        order_id=order_id,
        status=written["status"],
        placed_on=None,
        items=[{"name": name, "quantity": 1} for name in written["items"]],
        total={"amount": written["total"], "currency": "JPY"},
        payment={"status": "unpaid" if payment == "pending" else payment},
        refunded_in_all=written.get("refunded"),
        parcels=[{"parcel": parcel, "tracking_url": None} for parcel in parcels],
        as_of=NOW,
    )


def delivery_view(parcel: ParcelRef, status: str) -> Delivery:
    unknown = dict.fromkeys(("carrier_wording", "location", "estimated_delivery", "estimated_weekday", "tracking_url"))
    return Delivery(parcel=parcel, status=status, as_of=NOW, **unknown)


def step(name: str, arguments: Json, model_call: int | None, result: Any) -> Step:
    declared = tools.load(name)
    outcome = {"error": result} if isinstance(result, ToolError) else {"value": result}
    return Step(Call(name, arguments), model_call, declared, declared.parse(arguments), **outcome)


if __name__ == "__main__":
    main()
