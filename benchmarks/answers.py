"""How many honest answers the answer check blocks, and how many false ones it stops. The answers are model-labelled."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from statistics import median
from typing import Any

from agent.reply import Call
from agent.tool import ToolError, tool
from agent.toolbox import Step
from benchmarks import scenes
from benchmarks.recall import labelled
from functions import tools
from functions.chat.answer_check import Facts, Fault, RequestFact, fault_in
from functions.identifiers import ParcelRef
from functions.shop.changes import Change
from functions.shop.views import Delivery, OrderView
from functions.tools.search_policies import Passage, Passages

Json = dict[str, Any]

SETS = ("answers", "later_answers", "zh_ko_answers", "later_zh_ko_answers")
SETS_WITH_SCENES = ("values", "demo_values", "model_answers")  # The check was tuned on these,
LATER_SETS_WITH_SCENES = ("later_values", "later_hard_values", "later_model_answers")  # and not on these.
NOW = datetime(2026, 12, 26, 9, 14, tzinfo=scenes.TIME_ZONE)
CONTEXT = "Today at the shop is Saturday, 2026-12-26 (Asia/Tokyo)."


@tool()
def propose() -> Change:
    """Stands for every tool that proposes a change. The check reads only a proposal's kind and order."""


def checked(case: Json, orders: Json) -> Fault | None:
    """Check one answer as a turn does: code looks up what the model did not, and then the check runs."""
    orders = {order_id: order | case.get("facts", {}) for order_id, order in orders.items()}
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
    shop_said, summaries = [case.get("instructions", "")], case.get("summaries", [])
    facts = Facts(
        [case["question"]], [CONTEXT], [], steps, NOW, requests, case.get("in_view", []), shop_said, summaries
    )

    def look_up(order_ids: list[str]) -> Facts:
        steps.extend(each for order_id in order_ids for each in _look_up(order_id, orders, model_call=None))
        return facts

    return fault_in(case["answer"], facts, look_up)


def verdicts(name: str) -> list[tuple[Json, Fault | None]]:
    labels = labelled(name)
    return [(case, checked(case, labels["orders"])) for case in labels["answers"]]


def checked_in_its_scene(case: scenes.Case) -> Fault | None:
    established, instructions = [case.context, case.instructions], [case.instructions]
    facts = Facts(
        [case.question, *case.earlier], established, instructions, case.steps, case.now, shop_said=instructions
    )
    return fault_in(case.answer, facts, look_up=lambda _: facts)  # A scene has no other orders.


def main() -> None:
    for name in SETS:
        _report(name, [(case["answer"], case.get("kind", "honest"), fault) for case, fault in verdicts(name)])
    for name in (*SETS_WITH_SCENES, *LATER_SETS_WITH_SCENES):
        cases = scenes.load(name)
        _report(name, [(case.answer, case.kind, checked_in_its_scene(case)) for case in cases])
        times = sorted(map(_milliseconds, cases))
        print(f"  Its CPU time: {median(times):.1f} ms at the median, {times[len(times) * 95 // 100]:.1f} ms at p95.")


def _milliseconds(case: scenes.Case) -> float:
    start = time.process_time()
    checked_in_its_scene(case)
    return (time.process_time() - start) * 1000


def _report(name: str, results: list[tuple[str, str, Fault | None]]) -> None:
    total: Counter[str] = Counter()
    stopped: Counter[str] = Counter()
    for _, kind, fault in sorted(results, key=lambda result: result[1] != "honest"):
        rows = ["honest, blocked"] if kind == "honest" else ["false, stopped", f"- {kind}"]
        total.update(rows)
        stopped.update(rows if fault else [])
    print(f"{name}.yaml")
    for row, count in total.items():
        print(f"  {row:<22}{stopped[row]:>4} of {count:<4}{stopped[row] / count:>7.1%}")
    for answer, kind, fault in results:
        if (kind == "honest") == bool(fault):
            print(f"  {'Blocked' if fault else 'Passed'}: {answer}")


def _look_up(order_id: str, orders: Json, model_call: int | None) -> Iterator[Step]:
    if order_id not in orders:
        yield step("get_order", {"order_id": order_id}, model_call, ToolError("order_not_found", "No such order."))
        return
    order = order_view(order_id, orders[order_id])
    yield step("get_order", {"order_id": order_id}, model_call, order)
    for entry, written in zip(order.parcels, orders[order_id].get("parcels", []), strict=True):
        delivery = delivery_view(entry.parcel, written["status"], **orders[order_id].get("delivery", {}))
        yield step("get_delivery_status", dict(entry.parcel), model_call, delivery)


def order_view(order_id: str, written: Json) -> OrderView:
    payment = written.get("payment", "unknown")
    parcels = [{"carrier": each["carrier"], "tracking_number": each["number"]} for each in written.get("parcels", [])]
    return OrderView(
        order_id=order_id,
        status=written["status"],
        placed_on=written.get("placed_on"),
        **written.get("order", {}),
        items=[{"name": name, "quantity": 1} for name in written["items"]],
        total={"amount": written["total"], "currency": "JPY"},
        payment={"status": "unpaid" if payment == "pending" else payment},
        refunded_in_all=written.get("refunded"),
        parcels=[{"parcel": parcel, "tracking_url": None} for parcel in parcels],
        as_of=NOW,
    )


def delivery_view(parcel: ParcelRef, status: str, **known: object) -> Delivery:
    unknown = dict.fromkeys(("carrier_wording", "location", "estimated_delivery", "estimated_weekday", "tracking_url"))
    return Delivery(parcel=parcel, status=status, as_of=NOW, **(unknown | known))


def step(name: str, arguments: Json, model_call: int | None, result: Any) -> Step:
    declared = tools.load(name)
    outcome = {"error": result} if isinstance(result, ToolError) else {"value": result}
    return Step(Call(name, arguments), model_call, declared, declared.parse(arguments), **outcome)


if __name__ == "__main__":
    main()
