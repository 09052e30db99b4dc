"""Amazon Bedrock's Converse API, whose shapes the engine uses as they are."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from botocore.exceptions import ClientError, HTTPClientError, ReadTimeoutError
from botocore.exceptions import ConnectionError as NoConnection

from agent.models import Message, ModelError, Prompt, Response, Usage, failures
from agent.models.strict import strict_schema
from agent.tool import Tool

# A cache point is an error for any other model.
_CACHES = re.compile(r"anthropic\.claude-(3-7|3-5-haiku|[a-z]+-\d)|amazon\.nova-")
_INFERENCE_OPTIONS = {"temperature", "topP", "stopSequences"}


@dataclass(frozen=True)
class Bedrock:
    client: Any  # For bedrock-runtime. It must make one attempt a call, with a read timeout no shorter than a turn.
    model_id: str
    max_tokens: int
    options: Mapping[str, Any] = field(default_factory=dict)
    strict: bool = False
    guardrail: tuple[str, str] | None = None  # Id and version.

    def converse(self, prompt: Prompt, messages: Sequence[Message], timeout: float) -> Response:
        request = self._request(prompt)
        if self.guardrail:
            messages = [_guarding_only_the_question(message) for message in messages]
        try:
            return self._read(self.client.converse(**request, messages=messages))
        except ClientError as error:
            status, fault = error.response["ResponseMetadata"]["HTTPStatusCode"], error.response["Error"]
            raise failures.from_status(status, fault.get("Code"), fault.get("Message")) from error
        except ReadTimeoutError as error:
            raise ModelError("timeout", type(error).__name__, str(error)) from error
        except (NoConnection, HTTPClientError) as error:
            raise ModelError("busy", type(error).__name__, str(error)) from error
        except Exception as error:  # A body that botocore cannot parse raises almost anything, and may quote it.
            raise failures.unreadable(error) from error

    def _request(self, prompt: Prompt) -> dict[str, Any]:
        cache_point = [{"cachePoint": {"type": "default"}}] if _CACHES.search(self.model_id) else []
        inference = {name: value for name, value in self.options.items() if name in _INFERENCE_OPTIONS}
        request: dict[str, Any] = {
            "modelId": self.model_id,
            # Tools come before the system prompt in the cached prefix, so this one point covers both.
            "system": [{"text": prompt.instructions}, *cache_point, {"text": prompt.context}],
            "inferenceConfig": {"maxTokens": self.max_tokens, **inference},
        }
        if prompt.tools:
            request["toolConfig"] = {"tools": [self._spec(tool) for tool in prompt.tools], "toolChoice": {"auto": {}}}
        others = {name: value for name, value in self.options.items() if name not in _INFERENCE_OPTIONS}
        if others:
            request["additionalModelRequestFields"] = others
        if self.guardrail:
            identifier, version = self.guardrail
            request["guardrailConfig"] = {
                "guardrailIdentifier": identifier,
                "guardrailVersion": version,
                "trace": "enabled",
            }
        return request

    def _spec(self, tool: Tool) -> dict[str, Any]:
        schema = strict_schema(tool.input_schema) if self.strict else tool.short_schema
        spec: dict[str, Any] = {"name": tool.name, "description": tool.description, "inputSchema": {"json": schema}}
        if self.strict:
            spec["strict"] = True
        return {"toolSpec": spec}

    def _read(self, reply: dict[str, Any]) -> Response:
        usage = reply.get("usage", {})
        # A server that stands in for Bedrock names the model that really answered here.
        extra_fields = reply.get("additionalModelResponseFields") or {}
        return Response(
            model=str(extra_fields.get("model") or self.model_id),
            content=reply.get("output", {}).get("message", {}).get("content") or [],
            stop_reason=reply.get("stopReason", ""),
            usage=Usage(
                input_tokens=usage.get("inputTokens", 0),
                output_tokens=usage.get("outputTokens", 0),
                cache_read_tokens=usage.get("cacheReadInputTokens", 0),
                cache_write_tokens=usage.get("cacheWriteInputTokens", 0),
            ),
            filters=_filters_that_acted(reply.get("trace", {}).get("guardrail", {})),
        )


def _guarding_only_the_question(message: Message) -> Message:
    """A guardrail skips tool results, but would read data that is sent as text, and could block a product's name."""
    match message:
        case {"role": "user", "content": [{"text": _} as data, {"text": question}]}:
            return {"role": "user", "content": [data, {"guardContent": {"text": {"text": question}}}]}
    return message


def _filters_that_acted(trace: dict[str, Any]) -> tuple[str, ...]:
    """Such as `input contentPolicy INSULTS BLOCKED`. The trace's `match` and `modelOutput` hold what was filtered."""
    assessments = [("input", each) for each in trace.get("inputAssessment", {}).values()]
    for of_one_guardrail in trace.get("outputAssessments", {}).values():
        assessments += [("output", each) for each in of_one_guardrail]
    acted = set()
    for side, assessment in assessments:
        for policy in assessment:
            if not policy.endswith("Policy"):
                continue
            for finding in chain.from_iterable(assessment[policy].values()):
                if finding.get("action", "NONE") != "NONE":
                    kind = finding.get("name") or finding.get("type") or "word"
                    acted.add(f"{side} {policy} {kind} {finding['action']}")
    return tuple(sorted(acted))
