"""Strict mocks of OpenAI's and Anthropic's APIs that play the same scripts as the Converse server.

`requests` holds each request translated into Converse's shapes, so one test reads all three; `wire` holds it as it
came. A scripted Raw with no error type is sent untranslated.
"""

import json
import re
from itertools import groupby

from imadoko.cli.local import converse_rules
from imadoko.cli.local.converse_rules import Refusal
from imadoko.cli.local.converse_server import Raw
from tests.support.scripted import ScriptedModel

API_KEY = "the-shops-key"


class _Provider(ScriptedModel):
    api_key = API_KEY  # None takes any key, as Ollama does.

    def reset(self):
        super().reset()
        self.wire = []

    def answer(self, path, headers, body):
        if path != self.path:
            return self.error(404, "Not found.")
        if self.api_key and headers.get("authorization") != f"Bearer {self.api_key}":
            return self.error(401, "The API key is not valid.")
        self.sizes.append(len(body))
        try:
            wire = converse_rules.parse(body)
            self.wire.append(wire)
            request = self.to_converse(wire)
            self.requests.append(request)
            broken = next(self.faults_in(wire, request), None)
        except (ValueError, KeyError, TypeError) as error:
            broken = f"Malformed request: {error!r}"
        if broken:
            self.refusals.append(Refusal(self.name, broken))
            return self.error(400, broken)
        reply = self.respond(wire["model"], request)
        if not isinstance(reply, Raw):
            return Raw(200, self.from_converse(reply, wire["model"]))
        if not reply.error_type:
            return reply
        too_long = re.search("too long|tokens exceeded", reply.body["message"], re.IGNORECASE)
        return self.error(reply.status, self.too_long if too_long else reply.body["message"])


class ScriptedOpenAI(_Provider):
    """A toolUse whose input is bytes is sent with those bytes as its arguments, JSON or not."""

    name, model, path = "openai", "openai:gpt-4.1-mini", "/v1/chat/completions"
    too_long = "This model's maximum context length is 128000 tokens."

    @property
    def base_url(self):
        return f"{self.url}/v1"

    def error(self, status, message):
        kind = {429: "tokens", 500: "server_error", 503: "server_error"}.get(status, "invalid_request_error")
        return Raw(status, {"error": {"message": message, "type": kind, "param": None, "code": None}})

    def faults_in(self, wire, request):
        if wire.get("tools") == []:
            yield "'tools' is an empty array."
        if {"max_tokens", "max_completion_tokens"} <= wire.keys():
            yield "'max_tokens' and 'max_completion_tokens' cannot both be set."
        if re.match(r"gpt-5|o\d", wire["model"]) and "max_tokens" in wire:
            yield "'max_tokens' is not supported with this model."
        for function in (tool["function"] for tool in wire.get("tools", [])):
            if function.get("strict"):
                yield from not_strict_for_openai(function["parameters"])
        waiting = []
        for message in [*wire["messages"], {"role": "user", "content": "The end."}]:
            if message["role"] == "tool":
                if message["tool_call_id"] not in waiting:
                    yield "A message with role 'tool' must answer a preceding message with 'tool_calls'."
                waiting.remove(message["tool_call_id"])
            elif waiting:
                yield f"These tool_call_ids have no response messages: {waiting}"
            calls = message.get("tool_calls")
            if calls == [] or not (calls or isinstance(message.get("content"), str | list)):
                yield "A message needs content, or at least one tool call."
            for call in calls or []:
                if call["id"] in waiting:
                    yield "Duplicate value for 'tool_call_id'."
                if not re.fullmatch("[a-zA-Z0-9_-]+", call["function"]["name"]):
                    yield "'function.name' does not match its pattern."
                waiting.append(call["id"])

    def to_converse(self, wire):
        system, messages = [], []
        for message in wire["messages"]:
            role, content = message["role"], message.get("content")
            text = [{"text": content}] if content and isinstance(content, str) else []
            if role in ("system", "developer"):
                system += text
            elif role == "tool":
                if "toolUse" in messages[-1]["content"][-1]:
                    messages.append({"role": "user", "content": []})
                messages[-1]["content"].append(_result(message["tool_call_id"], content))
            else:
                calls = [
                    _use(call["id"], call["function"]["name"], json.loads(call["function"]["arguments"]))
                    for call in message.get("tool_calls") or []
                ]
                messages.append({"role": role, "content": text + calls})
        functions = [tool["function"] for tool in wire.get("tools", [])]
        return {"system": system, "messages": messages, **_tool_config(functions, "parameters")}

    def from_converse(self, reply, model):
        blocks, usage = reply["output"]["message"]["content"], reply["usage"]
        message = {"role": "assistant", "content": "".join(block.get("text", "") for block in blocks) or None}
        for use in (block["toolUse"] for block in blocks if "toolUse" in block):
            arguments = use["input"].decode() if isinstance(use["input"], bytes) else json.dumps(use["input"])
            function = {"name": use["name"], "arguments": arguments}
            message.setdefault("tool_calls", []).append(
                {"id": use["toolUseId"], "type": "function", "function": function}
            )
        finish = {
            "end_turn": "stop",
            "tool_use": "tool_calls",
            "max_tokens": "length",
            "content_filtered": "content_filter",
            "guardrail_intervened": "content_filter",
        }.get(reply["stopReason"], reply["stopReason"])
        cached = usage.get("cacheReadInputTokens", 0)
        return {
            "object": "chat.completion",
            "model": _answered_by(reply, model),
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {
                "prompt_tokens": usage["inputTokens"] + cached,
                "completion_tokens": usage["outputTokens"],
                "prompt_tokens_details": {"cached_tokens": cached},
            },
        }


class ScriptedAnthropic(_Provider):
    name, model, path = "anthropic", "anthropic:claude-haiku-5-5", "/v1/messages"
    too_long = "prompt is too long: 210000 tokens > 200000 maximum"

    @property
    def base_url(self):
        return self.url

    def error(self, status, message):
        kinds = {400: "invalid_request", 401: "authentication", 403: "permission", 404: "not_found", 429: "rate_limit"}
        kind = f"{kinds.get(status, 'api')}_error"
        return Raw(status, {"type": "error", "error": {"type": kind, "message": message}})

    def faults_in(self, wire, request):
        if "max_tokens" not in wire:
            yield "max_tokens: Field required"
        for block in (block for message in request["messages"] for block in message["content"]):
            if "toolUse" in block and not re.fullmatch("[a-zA-Z0-9_-]+", block["toolUse"]["toolUseId"]):
                yield "tool_use.id does not match its pattern."
        # What Bedrock refuses for Claude is mostly Anthropic's own refusal, passed on.
        if refusal := converse_rules.first_broken(wire["model"], request):
            yield refusal.message

    def to_converse(self, wire):
        def block(given):
            match given["type"]:
                case "text":
                    return {"text": given["text"]}
                case "tool_use":
                    return _use(given["id"], given["name"], given["input"])
                case "tool_result":
                    return _result(given["tool_use_id"], given["content"], given.get("is_error", False))
                case "thinking":
                    thought = {"text": given["thinking"], "signature": given["signature"]}
                    return {"reasoningContent": {"reasoningText": thought}}
                case "redacted_thinking":
                    return {"reasoningContent": {"redactedContent": given["data"]}}
            return {given["type"]: given}

        def blocks(content):
            return [{"text": content}] if isinstance(content, str) else [*map(block, content)]

        return {
            "system": blocks(wire.get("system", [])),
            "messages": [  # Anthropic joins consecutive messages of one role.
                {"role": role, "content": [part for each in run for part in blocks(each["content"])]}
                for role, run in groupby(wire["messages"], key=lambda each: each["role"])
            ],
            "additionalModelRequestFields": {name: wire[name] for name in wire.keys() & {"temperature", "thinking"}},
            **_tool_config(wire.get("tools", []), "input_schema"),
        }

    def from_converse(self, reply, model):
        def block(given):
            match given:
                case {"text": text}:
                    return {"type": "text", "text": text}
                case {"toolUse": use}:
                    return {"type": "tool_use", "id": use["toolUseId"], "name": use["name"], "input": use["input"]}
                case {"reasoningContent": {"reasoningText": thought}}:
                    return {"type": "thinking", "thinking": thought["text"], "signature": thought.get("signature", "")}
                case {"reasoningContent": {"redactedContent": data}}:
                    return {"type": "redacted_thinking", "data": data}
            return {"type": "not_yet_invented", "body": given}

        stop, usage = reply["stopReason"], reply["usage"]
        return {
            "type": "message",
            "role": "assistant",
            "model": _answered_by(reply, model),
            "content": [*map(block, reply["output"]["message"]["content"])],
            "stop_reason": "refusal" if stop in ("content_filtered", "guardrail_intervened") else stop,
            "usage": {
                "input_tokens": usage["inputTokens"],
                "output_tokens": usage["outputTokens"],
                "cache_read_input_tokens": usage.get("cacheReadInputTokens"),
                "cache_creation_input_tokens": usage.get("cacheWriteInputTokens"),
            },
        }


def not_strict_for_openai(schema):
    properties = schema.get("properties", {})
    if schema.get("type") == "object" and schema.get("additionalProperties") is not False:
        yield "'additionalProperties' must be false."
    if properties.keys() - schema.get("required", []):
        yield "'required' must include every key in properties."
    if "oneOf" in schema or ("$ref" in schema and len(schema) > 1):
        yield "'oneOf', and keywords beside '$ref', are not permitted."
    parts = [*properties.values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", []), schema.get("items")]
    for part in filter(None, parts):
        yield from not_strict_for_openai(part)


def _use(call_id, name, input):
    return {"toolUse": {"toolUseId": call_id, "name": name, "input": input}}


def _result(call_id, content, failed=None):
    is_object = isinstance(content, str) and content.startswith('{"')
    part = {"json": json.loads(content)} if is_object else {"text": str(content)}
    if failed is None:  # OpenAI's format has no status.
        failed = "error" in part.get("json", {})
    return {"toolResult": {"toolUseId": call_id, "status": "error" if failed else "success", "content": [part]}}


def _tool_config(tools, schema_field):
    specs = [
        {"name": tool["name"], "inputSchema": {"json": tool.get(schema_field)}, "strict": tool.get("strict", False)}
        for tool in tools
    ]
    return {"toolConfig": {"tools": [{"toolSpec": spec} for spec in specs]}} if specs else {}


def _answered_by(reply, model):
    return reply.get("additionalModelResponseFields", {}).get("model", model)


MOCKS = {"openai": ScriptedOpenAI, "anthropic": ScriptedAnthropic}
