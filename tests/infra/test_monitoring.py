"""The dashboard, the alarms and the manual name only what the code emits."""

import json
import re

import pytest

from functions.aws.metrics import METRICS, NAMESPACE
from functions.connectors.shopify import credentials, sync
from functions.handlers import line_worker, mailer, shopify_sync
from functions.outbox import store as outbox
from functions.requests import store
from tests.support.approvals import hand_over
from tests.support.gateway import lambda_context
from tests.support.line import StrictLine
from tests.support.scripted import call, fails, reply, says
from tests.support.synth import EVERYTHING, ROOT, plain, resources, template

INSIGHTS_WORDS = {"fields", "filter", "stats", "sort", "limit", "by", "as", "and", "or", "asc", "desc"}


def page(name):
    return (ROOT / "docs" / name).read_text()


@pytest.fixture(scope="module")
def widgets():
    stack = template(**EVERYTHING)
    (dashboard,) = resources(stack, "CloudWatch::Dashboard").values()
    return [widget["properties"] for widget in json.loads(plain(stack, dashboard["DashboardBody"]))["widgets"]]


def emitted_metrics(lines):
    """As CloudWatch would read them: a name, with the names of its dimensions."""
    found = set()
    for line in lines:
        for directive in line.get("_aws", {}).get("CloudWatchMetrics", []):
            assert directive["Namespace"] == NAMESPACE
            for dimensions in directive["Dimensions"]:
                assert all(isinstance(line[name], str) for name in dimensions)
                assert all(type(line[metric["Name"]]) in (int, float) for metric in directive["Metrics"])
                found |= {(metric["Name"], frozenset(dimensions)) for metric in directive["Metrics"]}
    return found


def named_metrics(widgets):
    named = set()
    for alarm in resources(template(**EVERYTHING), "CloudWatch::Alarm").values():
        if alarm.get("Namespace") == NAMESPACE and "webhook" not in alarm["AlarmName"]:  # Those have their own tests.
            named.add((alarm["MetricName"], frozenset(each["Name"] for each in alarm["Dimensions"])))
    for metric in (metric for widget in widgets for metric in widget.get("metrics", [])):
        if metric[0] == NAMESPACE:
            named.add((metric[1], frozenset([part for part in metric if isinstance(part, str)][2::2])))
        elif search := re.search(rf'\{{{NAMESPACE},([\w,]+)\}} MetricName="(\w+)" stage="prod"', str(metric[0])):
            named.add((search[2], frozenset(search[1].split(","))))
    return named


def fields_in(query):
    made = set(re.findall(r"\bas (\w+)", query))
    bare = re.sub(r"""SOURCE '[^']*'|"[^"]*"|@\w+|\w+\(|\.\w+|\b\d\w*""", " ", query)
    return set(re.findall(r"\w+", bare)) - INSIGHTS_WORDS - made


def test_every_metric_and_field_that_is_named_is_emitted(widgets, ask, model, shop, logs, configure, monkeypatch):
    configure(prices={"input": 1, "output": 5, "cache_read": 0.1, "cache_write": 1.25})
    shop.lambdas["get_order"] = lambda event: {}
    usage = {"inputTokens": 1000, "outputTokens": 100, "cacheReadInputTokens": 2000, "cacheWriteInputTokens": 400}
    calls = call("get_order", {"order_id": "A1001"}), call("made_up", {})
    model.script(reply(*calls), says("Sorry.") | {"usage": usage | {"totalTokens": 3500}})
    ask("A1001?")
    shop.lambdas.clear()
    model.script(fails(403, "AccessDeniedException", "No."))
    ask("A1001?")
    configure(tokens_per_day=0)
    ask("Hello")
    configure(mail_from="unverified@shop.example", requests_email="staff@shop.example")
    stored = store.as_it_is(hand_over("Help").json["request_id"])
    outbox.put_for_staff(stored.pk, stored.request, "request")
    mailer.handler({}, lambda_context())
    monkeypatch.setattr(credentials, "read", lambda secret: None)
    monkeypatch.setattr(sync, "run", lambda admin, report: report.notes["orders"].update({"#1": "unreadable"}))
    shopify_sync.handler({}, lambda_context())
    unanswerable = StrictLine().follow("U1")  # This stack has no access token.
    line_worker.handler({"Records": [{"messageId": "1", "body": json.dumps(unanswerable)}]}, lambda_context())
    lines = logs.records()

    declared = {
        (name, frozenset(filter(None, ["stage", field]))) for name, metric in METRICS.items() for field in metric.by
    }
    assert named_metrics(widgets) <= emitted_metrics(lines) == declared
    assert {name for name, _ in named_metrics(widgets)} == set(METRICS)

    queries = [widget["query"] for widget in widgets if "query" in widget] + re.findall(
        r"```sql\n(.*?)```", page("traces.md"), re.S
    )
    assert len(queries) > 4
    for query in queries:
        messages = set(re.findall(r'message = "(\w+)"', query))
        assert messages <= {line["message"] for line in lines}
        one_kind = len(messages) == 1 and " or " not in query
        assert fields_in(query) <= {
            name for line in lines if not one_kind or line["message"] in messages for name in line
        }

    assert logs.records("turn")[0]["cost_usd"] == pytest.approx((1100 + 5 * 120 + 200 + 500) / 1e6)
    assert [turn.get("FailedTurns") for turn in logs.records("turn")] == [1, 1, 1]
    timed = [line["tool"] for line in lines if "ToolTime" in line]
    ran = ["get_order", "get_order", "get_delivery_status", "list_orders"]
    assert timed == ran, "the name that the model made up is no dimension"


def test_a_missing_order_is_no_failure_and_a_look_ahead_counts_once(ask, logs, configure):
    configure(look_ahead=True)
    ask("Where is order Z9999?")

    names = [name for line in logs.records() for name in line if name in METRICS]
    assert sorted(names) == ["InputTokens", "OutputTokens", "Questions", "ToolErrors", "ToolTime", "TurnTime"]


def test_the_page_explains_every_alarm_and_no_other():
    alarms = resources(template(**EVERYTHING), "CloudWatch::Alarm").values()
    sources = "|".join(EVERYTHING["webhooks"])
    deployed = {re.sub(f"({sources})$", "SOURCE", alarm["AlarmName"].removeprefix("imadoko-prod-")) for alarm in alarms}
    section = page("operations.md").split("## Alarms")[1].split("\n## ")[0]

    assert set(re.findall(r"^\| `([\w-]+)`", section, re.MULTILINE)) == deployed
