"""Anthropic's Messages API."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import anthropic

from agent.models import Block, Message, ModelError, Prompt, Response, Usage, failures
from agent.models.keyed import KeyedModel
from agent.models.strict import strict_schema
from agent.tool import Tool


class Anthropic(KeyedModel):
    def converse(self, prompt: Prompt, messages: Sequence[Message], timeout: float) -> Response:
        try:
            client = _client(self.api_key, self.base_url)
            reply = client.messages.create(**self._request(prompt, messages), extra_body=self.options, timeout=timeout)
            return Response(
                model=str(reply.model or self.name),
                content=[_to_converse(block.to_dict(warnings=False)) for block in reply.content],
                stop_reason="content_filtered" if reply.stop_reason == "refusal" else str(reply.stop_reason or ""),
                usage=_usage(reply.usage),
            )
        except anthropic.APIStatusError as error:
            match error.body:
                case {"error": {"type": code, "message": message}}:
                    raise failures.from_status(error.status_code, code, message) from error
            raise failures.from_status(error.status_code, None, None) from error
        except anthropic.APIConnectionError as error:
            timed_out = isinstance(error, anthropic.APITimeoutError)
            raise ModelError("timeout" if timed_out else "busy", type(error).__name__, error.message) from error
        except Exception as error:
            raise failures.unreadable(error) from error

    def _request(self, prompt: Prompt, messages: Sequence[Message]) -> dict[str, Any]:
        return {
            "model": self.name,
            "max_tokens": self.max_tokens,
            "system": [
                # Tools come before the system prompt in the cached prefix, so this one point covers both.
                {"type": "text", "text": prompt.instructions, "cache_control": {"type": "ephemeral"}},
                {"type": "text", "text": prompt.context},
            ],
            "tools": [self._spec(tool) for tool in prompt.tools] or anthropic.omit,
            "messages": [_message(message) for message in messages],
        }

    def _spec(self, tool: Tool) -> dict[str, Any]:
        spec: dict[str, Any] = {"name": tool.name, "description": tool.description, "input_schema": tool.short_schema}
        if self.strict:
            spec |= {"input_schema": strict_schema(tool.input_schema), "strict": True}
        return spec


@lru_cache(maxsize=1)  # Keeps the connection from one question to the next.
def _client(api_key: str, base_url: str | None) -> anthropic.Anthropic:
    return anthropic.Anthropic(api_key=api_key.strip(), base_url=base_url, max_retries=0)


def _usage(reported: object) -> Usage:
    def count(name: str) -> int:
        return int(getattr(reported, name, 0) or 0)  # A count may be missing, or null.

    return Usage(
        input_tokens=count("input_tokens"),
        output_tokens=count("output_tokens"),
        cache_read_tokens=count("cache_read_input_tokens"),
        cache_write_tokens=count("cache_creation_input_tokens"),
    )


def _message(message: Message) -> dict[str, Any]:
    return {"role": message["role"], "content": [_from_converse(block) for block in message["content"]]}


def _from_converse(block: Block) -> dict[str, Any]:
    match block:
        case {"toolUse": use}:
            return {"type": "tool_use", "id": use["toolUseId"], "name": use["name"], "input": use["input"]}
        case {"toolResult": {"toolUseId": call_id, "status": status, "content": [{"json": value}]}}:
            text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
            return {"type": "tool_result", "tool_use_id": call_id, "content": text, "is_error": status == "error"}
        case {"reasoningContent": {"reasoningText": thought}}:
            return {"type": "thinking", "thinking": thought["text"], "signature": thought["signature"]}
        case {"reasoningContent": {"redactedContent": data}}:
            return {"type": "redacted_thinking", "data": data}
    return {"type": "text", "text": block["text"]}


def _to_converse(block: dict[str, Any]) -> Block:
    match block:
        case {"type": "text", "text": str(text)}:
            return {"text": text}
        case {"type": "tool_use"}:
            return {"toolUse": {"toolUseId": block.get("id"), "name": block.get("name"), "input": block.get("input")}}
        case {"type": "thinking", "thinking": text, "signature": signature}:
            return {"reasoningContent": {"reasoningText": {"text": text, "signature": signature}}}
        case {"type": "redacted_thinking", "data": data}:
            return {"reasoningContent": {"redactedContent": data}}
    return {}
