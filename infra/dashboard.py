"""The dashboard: the metrics of functions/aws/metrics.py, and the turns that are worth opening."""

from aws_cdk import Duration
from aws_cdk import aws_cloudwatch as cloudwatch

from functions.aws.metrics import NAMESPACE
from infra.core import Core

_TURN = "fields @timestamp, trace_id, outcome, ms, model_calls, tool_calls"
_QUERIES = {
    "Slowest turns": [_TURN, 'filter message = "turn"', "sort ms desc", "limit 20"],
    "Failed turns": [
        "fields @timestamp, trace_id, outcome, cause, errors.0, error",
        'filter FailedTurns = 1 or message = "failure"',
        "sort @timestamp desc",
        "limit 20",
    ],
}
_TOKENS = {
    "InputTokens": "input",
    "OutputTokens": "output",
    "CacheReadTokens": "read from the cache",
    "CacheWriteTokens": "written to the cache",
}


def total(core: Core, name: str, statistic: str = "Sum", label: str | None = None) -> cloudwatch.Metric:
    stage = {"stage": core.settings.stage}
    return cloudwatch.Metric(
        namespace=NAMESPACE, metric_name=name, dimensions_map=stage, statistic=statistic, label=label
    )


def add(core: Core) -> None:
    def each(field: str, name: str, statistic: str = "Sum", suffix: str = "") -> cloudwatch.IMetric:
        """A line for every value that a dimension has had, so a new tool or guard needs no change here."""
        wanted = f'{{{NAMESPACE},stage,{field}}} MetricName="{name}" stage="{core.settings.stage}"'
        return cloudwatch.SearchExpression(
            expression=f"SEARCH('{wanted}', '{statistic}')", label=f"${{PROP('Dim.{field}')}}{suffix}"
        )

    share = cloudwatch.MathExpression(
        expression="100 * FILL(fallbacks, 0) / questions",
        using_metrics={"fallbacks": total(core, "Fallbacks"), "questions": total(core, "Questions")},
        label="% of questions",
    )
    api = core.api.rest
    graphs = [
        _graph("Questions by outcome", each("outcome", "Questions"), stacked=True),
        _graph("Time to answer", *(total(core, "TurnTime", rank, rank) for rank in ("p50", "p95"))),
        _graph("Answered by the fallback", share),
        _graph("Tool calls", each("tool", "ToolTime", "SampleCount"), stacked=True),
        _graph("Tool time, p95", each("tool", "ToolTime", "p95")),
        _graph("Tool errors", each("tool", "ToolErrors"), each("tool", "ToolFailures", suffix=" failed")),
        _graph("Refusals by guard", each("guard", "Refusals"), stacked=True),
        _graph("Tokens", *(total(core, name, label=label) for name, label in _TOKENS.items()), stacked=True),
        _graph("API errors", api.metric_client_error(label="4xx"), api.metric_server_error(label="5xx")),
    ]
    if core.settings.mail_from:
        graphs.append(_graph("Mail that could not be sent", total(core, "MailFailures")))
    figures = {"Questions": "questions", "FailedTurns": "failed", "Fallbacks": "by the fallback"}
    if core.settings.prices:
        figures["cost_usd"] = "model cost, USD"
    summary = cloudwatch.SingleValueWidget(
        metrics=[total(core, name, label=label) for name, label in figures.items()],
        title="In the period shown",
        set_period_to_time_range=True,
        width=24,
    )
    logs = [core.lambdas.functions["orchestrator"].log_group.log_group_name]
    turns = [
        cloudwatch.LogQueryWidget(title=title, log_group_names=logs, query_lines=lines, width=12, height=8)
        for title, lines in _QUERIES.items()
    ]
    alarms = cloudwatch.AlarmStatusWidget(title="Alarms", alarms=core.alarms, width=24)
    rows: list[list[cloudwatch.IWidget]] = [[summary], [alarms], [*graphs], [*turns]]
    name, region = core.settings.prefix, core.settings.region
    cloudwatch.Dashboard(core.stack, "Dashboard", dashboard_name=name, default_interval=Duration.days(1), widgets=rows)
    core.output(
        "DashboardUrl", f"https://console.aws.amazon.com/cloudwatch/home?region={region}#dashboards:name={name}"
    )


def _graph(title: str, *metrics: cloudwatch.IMetric, stacked: bool = False) -> cloudwatch.GraphWidget:
    from_zero = cloudwatch.YAxisProps(min=0)
    return cloudwatch.GraphWidget(title=title, left=list(metrics), stacked=stacked, left_y_axis=from_zero, width=8)
