"""Reading a Converse request: its blocks, its model's family, and the signatures that bind reasoning to it."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

Request = dict[str, Any]

VENDOR_SAYS = "The model returned the following errors: "
ISSUED_HERE = "local."


@dataclass(frozen=True)
class Family:
    model_id: str
    line: str = ""  # Of Claude: haiku, sonnet, opus or fable.
    version: tuple[int, int] = (0, 0)

    @classmethod
    def of(cls, model_id: str) -> Self:
        # Both claude-3-5-haiku-20241022 and claude-haiku-4-5-20251001; a date is not a minor version.
        version = re.search(r"claude-(?:[a-z]+-|v)?(\d+)(?:-(\d)\b)?", model_id)
        if not version:
            return cls(model_id)
        line = re.search("haiku|sonnet|opus|fable", model_id)
        return cls(model_id, line[0] if line else "", (int(version[1]), int(version[2] or 0)))

    @property
    def is_claude(self) -> bool:
        return self.version > (0, 0)

    def is_any(self, *names: str) -> bool:
        return any(name in self.model_id for name in names)

    def since(self, **first_version: tuple[int, int]) -> bool:
        return self.line in first_version and self.version >= first_version[self.line]


def blocks(request: Request, kind: str) -> Iterator[tuple[int, int, Any]]:
    """Each block of one kind, after the index of its message and its index in that message."""
    for m, message in enumerate(request.get("messages", [])):
        for b, block in enumerate(message["content"]):
            if kind in block:
                yield m, b, block[kind]


def tool_specs(request: Request) -> list[dict[str, Any]]:
    return [tool["toolSpec"] for tool in request.get("toolConfig", {}).get("tools", []) if "toolSpec" in tool]


def thinking(request: Request) -> dict[str, Any]:
    return dict(request.get("additionalModelRequestFields", {}).get("thinking", {}))


def signature(request: Request, text: str, position: int | None = None) -> str:
    """Sign reasoning in the message at `position`, by default the reply: a digest of it and of all before it."""
    before = [
        _without_cache_points(request.get("system", [])),
        tool_specs(request),
        [(each["role"], _without_cache_points(each["content"])) for each in request["messages"][:position]],
    ]
    return f"{ISSUED_HERE}{_digest(text)}.{_digest(before)}"


def _without_cache_points(content: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [block for block in content if "cachePoint" not in block]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
