"""The questions that the product exists for, through the handler, with the stand-in as the model."""

from datetime import datetime

import pytest

from agent.tool import tool
from functions import clock, tools
from functions.identity.caller import Caller
from tests.support.gateway import C002
from tests.support.scripted import call, reply, says
from tests.support.turns import ending, kinds


def calls(reply):
    return reply["usage"]["model_calls"], reply["usage"]["tool_calls"]


def test_a_shipped_order_is_looked_up_and_then_tracked(ask):
    reply = ask("注文A1001は今どこにありますか? 配送予定日も教えてください。")

    assert calls(reply) == (3, 2)
    assert [(step["tool"], step["arguments"], step["status"]) for step in reply["steps"]] == [
        ("get_order", {"order_id": "A1001"}, "success"),
        ("get_delivery_status", {"carrier": "demo-express", "tracking_number": "DEMO-001"}, "success"),
    ]
    assert (reply["outcome"], reply["written_by"], reply["model"], reply["turn"]) == (
        "answered",
        "model",
        "stand-in",
        1,
    )
    assert reply["cards"][1] == {
        "kind": "delivery",
        "carrier": "demo-express",
        "tracking_number": "DEMO-001",
        "status": "in_transit",
        "carrier_wording": "配送中",
        "location": "東京",
        "estimated_delivery": "2026-10-29",
        "overdue": True,
        "earlier_scans": [{"at": "2026-10-27T18:00:00+09:00", "status": "accepted", "location": "大阪"}],
        "tracking_url": "https://tracking.demo-express.example/parcels/DEMO-001",
        "as_of": "2026-10-28T09:00:00+09:00",
    }


@pytest.mark.parametrize(("now", "overdue"), [("2026-10-29T23:59+09:00", None), ("2026-10-30T00:00+09:00", True)])
def test_the_model_is_told_when_the_estimated_date_has_passed(ask, monkeypatch, now, overdue):
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(now))

    assert ask("Where is A1001?")["steps"][1]["result"].get("overdue") == overdue


def test_an_order_that_has_not_shipped_is_not_tracked(ask):
    reply = ask("注文A1002は今どこにありますか?")

    assert calls(reply) == (2, 1)
    assert [(card["kind"], card["status"]) for card in reply["cards"]] == [("order", "not_shipped")]


def test_a_parcel_with_no_record_reaches_the_model_as_an_error(ask, model):
    reply = ask("注文A1003は今どこにありますか?")

    result = model.requests[-1]["messages"][-1]["content"][0]["toolResult"]
    assert (result["status"], result["content"][0]["json"]["error"]["code"]) == ("error", "no_delivery_record")
    assert (ending(reply), kinds(reply)) == (("answered", "model"), ["order"])
    assert reply["cards"][0]["parcels"][0]["tracking_url"].endswith("DEMO-999")


@pytest.mark.parametrize("number", ["Ａ１００１です", "#a1001"])
def test_the_next_message_can_give_the_order_number(ask, model, number):
    first = ask("注文は今どこ?")
    second = ask(number, after=first)

    assert (second["turn"], calls(second)) == (2, (3, 2))
    assert (second["cards"][0]["order_id"], second["cards"][1]["status"]) == ("A1001", "in_transit")
    assert model.requests[-1]["messages"][0]["content"] == [{"text": "注文は今どこ?"}]


def test_someone_elses_order_is_a_missing_one(ask):
    theirs, missing = ask("注文B2001は?"), ask("注文B2999は?")

    assert theirs["steps"][0]["result"] == missing["steps"][0]["result"]
    assert (theirs["steps"][0]["error"], theirs["cards"]) == ("order_not_found", [])
    assert ask("注文B2001は?", caller=C002)["cards"][1]["location"] == "札幌"


@pytest.mark.parametrize(
    ("caller", "readable"),
    [
        (Caller(guest_order="A1001"), ["A1001"]),
        (Caller(email="c001@example.com"), []),  # These orders have a customer id, and belong to it alone.
        (Caller(customer_id="C002", email="c001@example.com"), []),
        (Caller(customer_id="C001", email="other@example.com"), ["A1001", "A1002"]),
    ],
)
def test_who_may_read_an_order(ask, caller, readable):
    cards = [card for number in ("A1001", "A1002") for card in ask(f"Where is {number}?", caller=caller)["cards"]]

    assert [card["order_id"] for card in cards if card["kind"] == "order"] == readable


def test_the_request_has_the_default_parameters_and_nothing_of_the_caller(ask, model):
    ask("Where is A1001?", caller=Caller(customer_id="C001", email="c001@example.com"))

    request = model.requests[-1]
    assert request["inferenceConfig"] == {"maxTokens": 4096}
    assert request["toolConfig"]["toolChoice"] == {"auto": {}}
    assert [next(iter(block)) for block in request["system"]] == ["text", "cachePoint", "text"]
    assert not any(word in str(request).lower() for word in ("c001", "caller"))


def test_past_the_limit_the_built_in_tools_stay_and_the_shops_own_are_chosen_once(ask, model, configure, monkeypatch):
    def own_tool(topic):
        def function() -> str:
            return topic

        function.__name__, function.__doc__ = f"about_{topic}", f"Tell of the {topic}."
        return tool()(function)

    own = {each.name: each for each in map(own_tool, ["coupons", "stores", "jobs", "recipes", "news", "weather"])}
    loaded = {name: tools.load(name) for name in tools.BUILT_IN} | own
    monkeypatch.setattr(tools, "names", lambda: list(loaded))
    monkeypatch.setattr(tools, "load", loaded.get)
    configure(max_tools_offered=1)
    model.script(reply(call("about_weather", {})), says("Fine."))

    ask("How is the weather?")

    offered = [[spec["toolSpec"]["name"] for spec in request["toolConfig"]["tools"]] for request in model.requests]
    assert offered == [[*tools.BUILT_IN, "about_coupons", "about_stores", "about_jobs", "about_weather"]] * 2
