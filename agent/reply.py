"""Reads a model's response. Whatever came, what is sent back is valid and what is shown is complete text."""

import json
import re
from dataclasses import dataclass, field

from agent.models import Block, Response
from agent.tool import size_of

MAX_REPLY_BYTES = 24_000  # More than 4,096 tokens make. It bounds the next request and the stored turn.

DECLINED = {"content_filtered", "guardrail_intervened"}
_COMPLETE = {"end_turn", "tool_use", "stop_sequence"}
_VALID_ID = re.compile(r"[a-zA-Z0-9_.:-]{1,64}")
_THINKING = re.compile(r"<thinking>.*?(</thinking>|$)", re.DOTALL)  # Nova thinks aloud in ordinary text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Call:
    name: str
    input: dict[str, object] | None  # None when the model gave anything but a JSON object.
    id: str = ""


@dataclass(frozen=True)
class ModelReply:
    content: list[Block] = field(default_factory=list)  # Safe to send back.
    text: str = ""
    calls: list[Call] = field(default_factory=list)
    fault: str | None = None  # Why nothing in it may be run or shown.


def read(response: Response, used_ids: set[str]) -> ModelReply:
    """Go by the blocks, since the stop reason can disagree with them. New ids are added to `used_ids`."""
    content: list[Block] = []
    calls: list[Call] = []
    texts: list[str] = []
    for block in response.content:
        use = block.get("toolUse")
        if _is_signed_reasoning(block):
            content.append(block)  # It must go back exactly as it came.
        elif use is not None and use.get("type") != "server_tool_use":  # The provider has run those itself.
            call = Call(_valid_name(use.get("name")), _as_object(use.get("input")), _new_id(use, used_ids))
            calls.append(call)
            content.append({"toolUse": {"toolUseId": call.id, "name": call.name, "input": call.input or {}}})
        else:
            text = _text_of(block)
            if text.strip() and not calls:  # Claude refuses text after a call.
                texts.append(text)
                content.append({"text": text})

    if size_of([block for block in content if "reasoningContent" not in block]) > MAX_REPLY_BYTES:
        return ModelReply(fault="reply_too_large")
    if response.stop_reason == "model_context_window_exceeded":
        return ModelReply(calls=calls, fault="too_long")
    if response.stop_reason not in _COMPLETE:
        return ModelReply(calls=calls, fault=response.stop_reason or "no_stop_reason")
    text = _THINKING.sub("", "".join(texts)).strip()
    if not text and not calls:
        return ModelReply(content, fault="empty_reply")
    return ModelReply(content, text, calls)


def _is_signed_reasoning(block: Block) -> bool:
    reasoning = block.get("reasoningContent") or {}
    thought = reasoning.get("reasoningText") or {}
    return bool(reasoning.get("redactedContent") or (thought.get("signature") and "text" in thought))


def _text_of(block: Block) -> str:
    parts = (block.get("citationsContent") or {}).get("content") or [block]
    return _UNPRINTABLE.sub("", "".join(part.get("text") or "" for part in parts))


def _valid_name(name: object) -> str:
    # A hyphen is in no declared name, so a mended name never becomes a real tool's.
    return re.sub(r"[^a-zA-Z0-9_-]", "-", str(name or "-"))[:64]


def _as_object(given: object) -> dict[str, object] | None:
    """A call's input, if it can be sent back to the model as it is."""
    try:
        json.dumps(given, ensure_ascii=False, allow_nan=False).encode()  # Refuses NaN and lone surrogates.
    except (ValueError, RecursionError):
        return None
    if isinstance(given, dict) and "" not in given and _is_shallow(given):
        return given
    return None


def _is_shallow(value: object, levels: int = 16) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if not isinstance(value, list):
        return True
    return levels > 0 and all(_is_shallow(part, levels - 1) for part in value)


def _new_id(use: Block, used_ids: set[str]) -> str:
    """The model's own id, unless that is invalid or taken: the next request would then be refused."""
    chosen = str(use.get("toolUseId") or "")
    number = len(used_ids)
    while chosen in used_ids or not _VALID_ID.fullmatch(chosen):
        chosen = f"call_{number}"
        number += 1
    used_ids.add(chosen)
    return chosen
