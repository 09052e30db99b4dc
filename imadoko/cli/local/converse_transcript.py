"""Bedrock's rules for the messages of a request. Each yields the wording of a refusal wherever it is broken.

Throughout, `m` is the index of a message and `b` that of a block in it, as in Bedrock's path `messages.m.content.b`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from imadoko.cli.local.converse_request import ISSUED_HERE, VENDOR_SAYS, Family, Request, blocks, signature, thinking

NOT_AN_OBJECT = "The format of the value at {} is invalid. Provide a json object for the field and try again."


def roles_are_known(model: Family, request: Request) -> Iterator[str]:
    for m, message in enumerate(request.get("messages", [])):
        if message["role"] not in ("user", "assistant", "system"):
            yield _constraint(f"messages.{m + 1}.member.role", "enum value set: [user, assistant, system]")


def names_and_ids_fit(model: Family, request: Request) -> Iterator[str]:
    name, call_id = "[a-zA-Z0-9_-]{1,64}", "[a-zA-Z0-9_.:-]{1,64}"
    fields = [("toolUse", "name", name), ("toolUse", "toolUseId", call_id), ("toolResult", "toolUseId", call_id)]
    for kind, field, pattern in fields:
        for m, b, block in blocks(request, kind):
            if not re.fullmatch(pattern, block[field]):
                path = f"messages.{m + 1}.member.content.{b + 1}.member.{kind}.{field}"
                yield _constraint(path, f"regular expression pattern: {pattern}")


def content_is_not_empty(model: Family, request: Request) -> Iterator[str]:
    for m, message in enumerate(request.get("messages", [])):
        if not message["content"]:
            yield (
                f"The content field in the Message object at messages.{m} is empty. "
                "Add a ContentBlock object to the content field and try again."
            )


def text_is_not_blank(model: Family, request: Request) -> Iterator[str]:
    for m, b, text in blocks(request, "text"):
        if text == "":
            yield (
                f"The text field in the ContentBlock object at messages.{m}.content.{b} is blank. "
                "Add text to the text field, and try again."
            )


def text_is_not_whitespace(model: Family, request: Request) -> Iterator[str]:
    """Stricter than Bedrock, which refuses this only sometimes."""
    if any(text.isspace() for _, _, text in blocks(request, "text")):
        yield VENDOR_SAYS + "messages: text content blocks must contain non-whitespace text"


def inputs_are_objects(model: Family, request: Request) -> Iterator[str]:
    for m, b, call in blocks(request, "toolUse"):
        if not isinstance(call["input"], dict) or "" in call["input"]:
            yield NOT_AN_OBJECT.format(f"messages.{m}.content.{b}.toolUse.input")


def results_are_objects(model: Family, request: Request) -> Iterator[str]:
    for m, b, result in blocks(request, "toolResult"):
        for p, part in enumerate(result["content"]):
            if not isinstance(part.get("json", {}), dict):
                yield NOT_AN_OBJECT.format(f"messages.{m}.content.{b}.toolResult.content.{p}.json")


def errors_have_content(model: Family, request: Request) -> Iterator[str]:
    for m, b, result in blocks(request, "toolResult"):
        if result.get("status") == "error" and result["content"] in ([], [{"text": ""}]):
            path = f"messages.{m}.content.{b}.toolResult"
            yield f"The content field at {path} cannot be empty when status value is error."


def status_is_supported(model: Family, request: Request) -> Iterator[str]:
    if model.is_any("writer.") and any("status" in result for _, _, result in blocks(request, "toolResult")):
        yield "This model doesn't support the status field. Remove status and try again."


def tools_are_configured(model: Family, request: Request) -> Iterator[str]:
    if "toolConfig" not in request and [*blocks(request, "toolUse"), *blocks(request, "toolResult")]:
        yield "The toolConfig field must be defined when using toolUse and toolResult content blocks."


def ids_are_unique(model: Family, request: Request) -> Iterator[str]:
    for kind in ("toolUse", "toolResult"):
        uses = Counter((m, block["toolUseId"]) for m, _, block in blocks(request, kind))
        for (m, call_id), count in uses.items():
            if count > 1:
                yield f"The {kind} blocks at messages.{m}.content contain duplicate Ids: {call_id}"


def calls_are_answered(model: Family, request: Request) -> Iterator[str]:
    messages = request.get("messages", [])
    for m, message in enumerate(messages):
        # The result of a tool that the server ran is in the same message.
        answered = []
        for this_or_next in messages[m : m + 2]:
            answered += _ids(this_or_next, "toolResult")
        missing = [call_id for call_id in _ids(message, "toolUse") if call_id not in answered]
        if missing:
            yield f"Expected toolResult blocks at messages.{m + 1}.content for the following Ids: {', '.join(missing)}"


def results_have_calls(model: Family, request: Request) -> Iterator[str]:
    for m, _, result in blocks(request, "toolResult"):
        candidates = request["messages"][max(m - 1, 0) : m + 1]
        if not any(result["toolUseId"] in _ids(message, "toolUse") for message in candidates):
            yield (
                f"The number of toolResult blocks at messages.{m}.content "
                "exceeds the number of toolUse blocks of previous turn."
            )


def results_come_first(model: Family, request: Request) -> Iterator[str]:
    for m, message in enumerate(request.get("messages", [])):
        count = len(_ids(message, "toolResult"))
        if model.is_claude and any("toolResult" not in block for block in message["content"][:count]):
            yield (
                VENDOR_SAYS
                + f"messages.{m}: Did not find {count} tool_result block(s) at the beginning of this message."
            )


def no_text_follows_a_call(model: Family, request: Request) -> Iterator[str]:
    for m, b, call in blocks(request, "toolUse"):
        if model.is_claude and any("text" in block for block in request["messages"][m]["content"][b:]):
            yield VENDOR_SAYS + (
                f"messages.{m}: `tool_use` ids were found without `tool_result` blocks immediately after: "
                + call["toolUseId"]
            )


def results_are_alone(model: Family, request: Request) -> Iterator[str]:
    for m, _, _ in blocks(request, "toolResult"):
        content = request["messages"][m]["content"]
        if model.is_any("meta.", "mistral.", "writer.") and any("text" in block for block in content):
            yield "Conversation blocks and tool result blocks cannot be provided in the same turn."


def user_speaks_first(model: Family, request: Request) -> Iterator[str]:
    insists = model.is_any("nova", "meta.", "mistral.", "cohere.", "ai21.", "writer.")
    if not request.get("messages") or (insists and request["messages"][0]["role"] != "user"):
        yield "A conversation must start with a user message."


def user_speaks_last(model: Family, request: Request) -> Iterator[str]:
    if model.version >= (4, 6) and request["messages"][-1]["role"] == "assistant":
        yield VENDOR_SAYS + (
            "This model does not support assistant message prefill. The conversation must end with a user message."
        )


def reasoning_is_signed(model: Family, request: Request) -> Iterator[str]:
    for m, b, reasoning in blocks(request, "reasoningContent"):
        if model.is_claude and "reasoningText" in reasoning and not reasoning["reasoningText"].get("signature"):
            yield VENDOR_SAYS + f"messages.{m}.content.{b}.thinking.signature: Field required"


def reasoning_is_unchanged(model: Family, request: Request) -> Iterator[str]:
    for path, sent, expected in _own_signatures(request):
        if sent.rpartition(".")[0] != expected.rpartition(".")[0]:
            yield VENDOR_SAYS + f"{path}: Invalid `signature` in `thinking` block"


def reasoning_is_bound(model: Family, request: Request) -> Iterator[str]:
    binds = model.since(haiku=(5, 5), sonnet=(5, 5), opus=(5, 5), fable=(5, 1))
    drops = thinking(request).get("block_binding", {}).get("prefix_mismatch_behavior") == "drop_block"
    for path, sent, expected in _own_signatures(request):
        if binds and not drops and sent != expected:
            yield VENDOR_SAYS + (
                f"{path}: Invalid `signature` in `thinking` block. The block is bound to a different conversation. "
                'Remove the block, or set `thinking.block_binding.prefix_mismatch_behavior` to "drop_block".'
            )


def reasoning_is_kept(model: Family, request: Request) -> Iterator[str]:
    messages = request["messages"]
    if model.is_claude and thinking(request).get("type") == "enabled" and _ids(messages[-1], "toolResult"):
        # Without interleaving, Claude thinks only in the first message of a run of calls.
        asked = _last_question(messages)
        if "reasoningContent" not in messages[asked + 1]["content"][0]:
            yield VENDOR_SAYS + (
                f"messages.{asked + 1}.content.0.type: "
                "Expected 'thinking' or 'redacted_thinking', but found 'tool_use'."
            )


def _last_question(messages: list[dict[str, Any]]) -> int:
    """The index of the user's last message that holds no tool result, or -1 if there is none."""
    last = -1
    for m, message in enumerate(messages):
        if message["role"] == "user" and not _ids(message, "toolResult"):
            last = m
    return last


def _own_signatures(request: Request) -> Iterator[tuple[str, str, str]]:
    """Where a signature made here stands, what it is and what it should be. Others cannot be checked."""
    for m, b, reasoning in blocks(request, "reasoningContent"):
        signed = reasoning.get("reasoningText", {})
        if signed.get("signature", "").startswith(ISSUED_HERE):
            yield f"messages.{m}.content.{b}", signed["signature"], signature(request, signed["text"], m)


def _ids(message: dict[str, Any], kind: str) -> list[str]:
    return [block[kind]["toolUseId"] for block in message["content"] if kind in block]


def _constraint(path: str, constraint: str) -> str:
    return (
        f"1 validation error detected: Value at '{path}' failed to satisfy constraint: Member must satisfy {constraint}"
    )


RULES = (
    roles_are_known, names_and_ids_fit, content_is_not_empty, text_is_not_blank, text_is_not_whitespace,
    inputs_are_objects, results_are_objects, errors_have_content, status_is_supported, tools_are_configured,
    ids_are_unique, calls_are_answered, results_have_calls, results_come_first, no_text_follows_a_call,
    results_are_alone, user_speaks_first, user_speaks_last,
    reasoning_is_signed, reasoning_is_unchanged, reasoning_is_bound, reasoning_is_kept,
)  # fmt: skip
