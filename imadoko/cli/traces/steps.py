"""From a trace's lines to the rows of its tree."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from functions.aws.metrics import reached_the_tool
from imadoko.cli.traces.logs import Record
from imadoko.cli.traces.one import Trace

_TOKENS = {"input": "in", "cache_read": "cached", "cache_write": "to cache", "output": "out"}
_ASKED_BY = {
    "briefing": "for the briefing",
    "fallback": "by the fallback",
    "look_ahead": "looked up ahead",
    "server_side": "by Bedrock",
    "mcp": "by an MCP client",
    "answer_check": "by the answer check",
}
_EVERY_LINE = {"timestamp", "level", "message", "service", "trace_id", "xray_trace_id", "logged_by", "logged_at"}


@dataclass
class Row:
    title: str
    record: Record
    facts: list[str | None]
    details: list[str] = field(default_factory=list)
    children: list["Row"] = field(default_factory=list)

    @property
    def went_wrong(self) -> bool:
        return self.record.get("status") in ("error", "refused") or self.record["message"] in ("failure", "refused")


def rows(trace: Trace) -> list[Row]:
    """Each tool call stands under the model call that asked for it. A line of any other kind gets a plain row."""
    model_calls = [_model_call(record) for record in trace.named("model_call")]
    asking = {row.record["model_call"]: row for row in model_calls}  # Of several attempts, the last.
    calls = trace.named("tool_call")
    unmatched_runs = trace.named("tool_run")
    tool_rows = list(_tool_calls(calls, unmatched_runs))  # This takes out each run that it matches to a call.
    tool_rows.sort(key=lambda row: calls.index(row.record))  # As they were asked for.

    timed = list(model_calls)
    for row in tool_rows:
        parent = asking.get(row.record.get("model_call"))
        if parent:
            parent.children.append(row)
        else:
            timed.append(row)
    timed.sort(key=lambda row: row.record["start_ms"])

    drawn = ("authorization", "model_call", "tool_call", "tool_run", "turn")
    others = [record for record in trace.records if record["message"] not in drawn or record in unmatched_runs]
    return [*_arrival(trace, timed), *timed, *map(_plain, others)]


def tool_runs_missing(trace: Trace) -> bool:
    succeeded = {call["tool"] for call in trace.named("tool_call") if call["status"] == "success"}
    logged = {run["tool"] for run in trace.named("tool_run")}
    return bool(succeeded - logged)


def usage(record: Record) -> list[str | None]:
    tokens = []
    for kind, word in _TOKENS.items():
        count = record.get(f"{kind}_tokens")
        if count:
            tokens.append(f"{count:,} {word}")
    cost = f"${record['cost_usd']:.4f}" if record.get("cost_usd") else None
    return [", ".join(tokens), cost]


def _arrival(trace: Trace, timed: list[Row]) -> Iterator[Row]:
    """All that comes before the first call: the authorizer, a cold start, the history and the quotas."""
    for record in trace.named("authorization"):
        span = {"start_ms": 0, "ms": timed[0].record["start_ms"]} if timed else {}
        cold = _cold(record) or _cold(trace.turn or {})
        yield Row("arrival", record | span, [f"token {record['status']}", record.get("cause"), cold])


def _model_call(record: Record) -> Row:
    attempt = f"attempt {record['attempt']}" if record["attempt"] > 1 else None
    facts = [attempt, record.get("stop_reason") or record.get("error"), *usage(record)]
    details = [record["cause"]] if "cause" in record else []
    return Row(f"model call {record['model_call']}", record, facts, details)


def _tool_calls(calls: list[Record], runs: list[Record]) -> Iterator[Row]:
    """Each call takes its Lambda's line out of `runs`. They share no id, but end in the same order."""
    made: list[object] = []
    # The look-ahead's call comes first: the model's, for the same order, only takes its result.
    for call in sorted(calls, key=lambda call: (call["asked_by"] != "look_ahead", call["start_ms"] + call["ms"])):
        facts = [call.get("error", "ok")]
        if call.get("guard"):
            facts.append(f"refused by the {call['guard']} guard")
        facts.append(_ASKED_BY.get(call["asked_by"]))
        if reached_the_tool(call):
            run = _first_run_of(call["tool"], runs)
            if (call["tool"], call["arguments"]) in made:
                facts.append("result reused")
            elif run:
                runs.remove(run)
                facts += [f"ran {run['ms']:,} ms", _cold(run)]
            made.append((call["tool"], call["arguments"]))
        details = []
        if call.get("arguments"):
            details.append(f"→ {_fields(call['arguments'])}")
        if call["status"] == "success":
            details.append(f"← {_fields(call['result'])}")
        yield Row(call["tool"], call, facts, details)


def _first_run_of(tool: str, runs: list[Record]) -> Record | None:
    for run in runs:
        if run["tool"] == tool:
            return run
    return None


def _plain(record: Record) -> Row:
    hidden = {*_EVERY_LINE, "traceback", "cold_start", "time", "request_id", "authorizer_request_id"}
    facts = [f"{name} {value}" for name, value in record.items() if name not in hidden]
    details = record.get("traceback", "").splitlines()
    return Row(f"{record['logged_by']}: {record['message']}", record, [*facts, _cold(record)], details)


def _cold(record: Record) -> str | None:
    return "cold start" if record.get("cold_start") else None


def _fields(values: Record) -> str:
    """JSON without the quotes around names, so that more of a result fits."""
    return ", ".join(f"{name}: {_value(value)}" for name, value in values.items())


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{_fields(value)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False)
