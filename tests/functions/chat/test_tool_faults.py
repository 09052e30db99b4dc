"""Whatever a tool or its Lambda does, the model gets a result that it can read, and no more than it should."""

import json
import threading
from decimal import Decimal

import pytest
from werkzeug.wrappers import Response

from agent.tool import tool
from agent.views import Private, View
from functions import tools
from functions.handlers.tool import serve
from tests.support.gateway import C001, C002
from tests.support.mock_aws import aws_error
from tests.support.scripted import call, reply, says
from tests.support.turns import PARCEL, errors, order, results, surviving

DONE = says("確認しました。")


@pytest.fixture
def play(ask, model):
    return surviving(ask, model)


@pytest.fixture
def deploy(monkeypatch):
    """Add a tool to the list, as a shop would."""
    load = tools.load

    def add(function):
        declared = tool()(function)
        monkeypatch.setattr(tools, "names", lambda: [*tools.BUILT_IN[:2], declared.name])
        monkeypatch.setattr(tools, "load", lambda name: declared if name == declared.name else load(name))

    return add


def test_an_exception_reaches_only_the_log(play, model, logs, deploy):
    @deploy
    def leaky(note: Private) -> str:
        """Fails."""
        raise RuntimeError(f"password=hunter2 while saving {note!r}")

    answer = play(reply(call("leaky", {"note": "港区芝公園4-2-8"})), DONE)

    assert errors(answer) == ["tool_failed"]
    assert "hunter2" not in str([answer, model.played])
    assert "RuntimeError: password=hunter2" in logs.records("failure")[0]["traceback"]
    assert "芝公園" not in logs.getvalue()


def test_a_hung_tool_is_invoked_once_and_its_sibling_keeps_its_result(play, shop, configure, deploy):
    @deploy
    def hangs() -> bool:
        """Hangs."""
        return shop.released.wait(60)

    configure(tool_seconds=1.5)
    script = [reply(call("hangs", {}), order()), reply(call("hangs", {})), DONE]

    assert errors(play(*script, mend=lambda: configure(tool_seconds=8))) == ["timeout", None, "timeout"]
    assert shop.invoked.count("hangs") == 1


def test_the_calls_of_a_batch_run_at_the_same_time(play, deploy):
    everyone = threading.Barrier(4, timeout=5)

    @deploy
    def meet(name: str) -> int:
        """Returns only when four are running."""
        return everyone.wait()

    assert errors(play(reply(*(call("meet", {"name": name}) for name in "abcd")), DONE)) == [None] * 4


@pytest.mark.parametrize("past_its_own_check", [False, True])
def test_a_megabyte_is_refused_and_the_model_is_told(play, shop, deploy, past_its_own_check):
    @deploy
    def floods() -> str:
        """Returns too much."""
        return "x" * 1_000_000

    if past_its_own_check:
        shop.lambdas["floods"] = lambda event: {"value": "x" * 1_000_000}

    assert errors(play(reply(call("floods", {})), DONE)) == ["result_too_large"]


def test_results_that_fit_one_by_one_are_bounded_together(play, deploy):
    @deploy
    def page(number: int) -> str:
        """Returns nearly too much."""
        return "あ" * 10_000

    answer = play(reply(*(call("page", {"number": n}) for n in range(8))), DONE)

    assert errors(answer) == [None] * 3 + ["result_too_large"] * 5


def test_decimals_and_lists_reach_the_model_as_an_object(play, model, deploy):
    @deploy
    def prices() -> list[Decimal]:
        """Returns no object."""
        return [Decimal("19.90"), Decimal(5)]

    play(reply(call("prices", {})), DONE)

    assert results(model.played[1]) == [{"result": ["19.90", "5"]}]


def test_only_declared_fields_reach_the_model(play, model, shop):
    real = serve(tools.load("get_order"), {"caller": C001.model_dump(), "arguments": {"order_id": "A1001"}})
    shop.lambdas["get_order"] = lambda event: {"value": real["value"] | {"address": "港区芝公園"}}

    assert errors(play(reply(order()), DONE, mend=shop.lambdas.clear)) == [None]
    assert "芝公園" not in str(model.played)


@pytest.mark.parametrize(
    "response",
    [
        Response(
            json.dumps({"errorType": "Sandbox.Timedout", "value": {}}), headers={"X-Amz-Function-Error": "Unhandled"}
        ),
        aws_error(500, "ServiceException"),
        Response("null"),
        Response("<html>"),
        Response('{"value": {"order_id": "A1001"}}'),
    ],
)
def test_a_failed_invocation_is_never_read_as_data_or_repeated(play, shop, response):
    shop.lambdas["get_order"] = lambda event: response

    answer = play(reply(order()), DONE, mend=shop.lambdas.clear)

    assert (errors(answer), answer["cards"]) == (["tool_failed"], [])
    assert len(shop.invoked) == 2  # Once for each question.


def test_japanese_emoji_and_floats_survive_to_the_model_the_log_and_the_table(play, model, logs, deploy):
    from functions.conversations import store as conversations

    class Weight(View):
        label: str
        kilograms: float

    @deploy
    def weigh(label: str, kilograms: float) -> Weight:
        """Repeats."""
        return Weight(label=label, kilograms=kilograms)

    given = {"label": "髙橋さんの📦", "kilograms": 0.1}
    answer = play(reply(call("weigh", given)), DONE)

    assert results(model.played[1]) == [given]
    assert '"label":"髙橋さんの📦","kilograms":0.1' in logs.getvalue()
    stored = conversations.one(C001, answer["conversation_id"], 1).agent.steps[0]
    assert stored.arguments == stored.result == given


def test_a_tool_invoked_directly_still_checks_the_owner(shop):
    def invoke(caller, **changes):
        return serve(tools.load("get_delivery_status"), {"caller": caller.model_dump(), "arguments": PARCEL | changes})

    assert invoke(C001)["value"]["status"] == "in_transit"
    assert invoke(C002) == invoke(C002, tracking_number="DEMO-404")
    assert invoke(C002)["error"]["code"] == "no_delivery_record"


@pytest.mark.parametrize("caller", [None, {}, {"customer_id": ""}, {"email": ""}])
def test_a_tool_invoked_for_nobody_reads_nothing(shop, caller):
    result = serve(tools.load("get_order"), {"caller": caller, "arguments": {"order_id": "A1001"}})

    assert (result["error"]["code"], shop.operations) == ("tool_failed", [])


def test_words_that_the_model_passes_as_an_order_number_are_not_logged(ask, model, logs):
    model.script(reply(order("山田花子"), order("渋谷区神宮前1-2-3"), order("Hana Sato"), order("Z-9999")), DONE)

    assert errors(ask("注文はどこ?")) == ["order_not_found"] * 4

    assert [line["arguments"]["order_id"] for line in logs.records("tool_call")] == ["[private]"] * 3 + ["Z-9999"]
    assert logs.records("turn")[0]["orders"] == ["Z-9999"]
