"""OpenAI's Chat Completions format, which Ollama, llama.cpp, vLLM and many hosts speak too."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import openai

from agent.models import Block, Message, ModelError, Prompt, Response, Usage, failures
from agent.models.keyed import KeyedModel
from agent.models.strict import strict_schema
from agent.tool import Tool

OPENAI_HOSTS = (".openai.com", ".azure.com")

_STOPS = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "content_filtered"}


class OpenAI(KeyedModel):
    def converse(self, prompt: Prompt, messages: Sequence[Message], timeout: float) -> Response:
        try:
            client = _client(self.api_key, self.base_url)
            request = self._request(prompt, messages, client.base_url.host)
            return self._read(client.chat.completions.create(**request, extra_body=self.options, timeout=timeout))
        except openai.APIStatusError as error:
            message = error.body.get("message") if isinstance(error.body, dict) else None
            raise failures.from_status(error.status_code, error.code or error.type, message) from error
        except openai.APIConnectionError as error:
            timed_out = isinstance(error, openai.APITimeoutError)
            raise ModelError("timeout" if timed_out else "busy", type(error).__name__, error.message) from error
        except Exception as error:
            raise failures.unreadable(error) from error

    def _request(self, prompt: Prompt, messages: Sequence[Message], host: str) -> dict[str, Any]:
        is_openai = host.endswith(OPENAI_HOSTS)
        # OpenAI's reasoning models refuse the older name, and Ollama ignores the newer one.
        limit = "max_completion_tokens" if is_openai else "max_tokens"
        chat = [{"role": "system", "content": f"{prompt.instructions}\n\n{prompt.context}"}]
        for message in messages:
            chat.extend(_from_converse(message))
        return {
            "model": self.name,
            "messages": chat,
            "tools": [self._spec(tool) for tool in prompt.tools] or openai.omit,
            # A project of OpenAI's may be set to keep each completion, where erasure cannot reach it.
            "store": False if is_openai else openai.omit,
            limit: openai.omit if "max_completion_tokens" in self.options else self.max_tokens,
        }

    def _spec(self, tool: Tool) -> dict[str, Any]:
        function: dict[str, Any] = {"name": tool.name, "description": tool.description, "parameters": tool.short_schema}
        if self.strict:
            function |= {"parameters": strict_schema(tool.input_schema, require_all=True), "strict": True}
        return {"type": "function", "function": function}

    def _read(self, completion: Any) -> Response:
        choice = completion.choices[0]
        message = choice.message
        content: list[Block] = []
        if isinstance(message.content, str):
            content.append({"text": message.content})
        for call in message.tool_calls or []:
            content.append(_as_tool_use(call))
        stop = "content_filter" if message.refusal else str(choice.finish_reason or "")
        return Response(
            model=str(completion.model or self.name),
            content=content,
            stop_reason=_STOPS.get(stop, stop),
            usage=_usage(completion),
        )


@lru_cache(maxsize=1)  # Keeps the connection from one question to the next.
def _client(api_key: str, base_url: str | None) -> openai.OpenAI:
    return openai.OpenAI(api_key=api_key.strip(), base_url=base_url, max_retries=0)


def _from_converse(message: Message) -> Iterator[dict[str, Any]]:
    """Converse holds tool results inside the user's message. Here each is a message of its own, and they come first."""
    text = ""
    calls = []
    for block in message["content"]:
        if "toolResult" in block:
            result = block["toolResult"]
            yield {"role": "tool", "tool_call_id": result["toolUseId"], "content": _dump(result["content"][0]["json"])}
        text += block.get("text", "")
        if block.get("toolUse"):
            calls.append(_as_tool_call(block["toolUse"]))
    if calls:
        yield {"role": message["role"], "content": text or None, "tool_calls": calls}
    elif text:
        yield {"role": message["role"], "content": text}


def _as_tool_call(use: dict[str, Any]) -> dict[str, Any]:
    function = {"name": use["name"], "arguments": _dump(use["input"])}
    return {"id": use["toolUseId"], "type": "function", "function": function}


def _as_tool_use(call: Any) -> Block:
    try:
        arguments = json.loads(call.function.arguments or "{}")
    except (ValueError, TypeError, RecursionError):
        arguments = call.function.arguments  # The engine refuses all but an object, and tells the model so.
    return {"toolUse": {"toolUseId": call.id, "name": call.function.name, "input": arguments}}


def _usage(completion: Any) -> Usage:
    """OpenAI's `prompt_tokens` includes the cached tokens, and Converse counts them apart."""
    usage = completion.usage.to_dict(warnings=False) if completion.usage else {}
    details = usage.get("prompt_tokens_details") or {}
    cache_read = int(details.get("cached_tokens") or 0)
    cache_write = int(details.get("cache_write_tokens") or 0)
    prompt_tokens = int(usage.get("prompt_tokens") or 0)
    return Usage(
        input_tokens=max(0, prompt_tokens - cache_read - cache_write),
        output_tokens=int(usage.get("completion_tokens") or 0),
        cache_read_tokens=cache_read,
        cache_write_tokens=cache_write,
    )


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
