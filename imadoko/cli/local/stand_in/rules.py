"""What the stand-in's table is made of."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from imadoko.cli.local.stand_in.conversation import Conversation


@dataclass(frozen=True)
class Call:
    name: str
    input: dict[str, Any]


Move = str | list[Call] | None
"""An answer, a batch of calls, or None to leave the question to the rules below.

End an answer with a question mark to ask for something: the shopper's reply is then added to `question`.
"""


@dataclass(frozen=True)
class Rule:
    tool: str | None  # The rule applies only when this tool is offered. None needs no tool.
    pattern: str  # Searched for in the question, whatever its letter case.
    move: Callable[[Conversation], Move]  # Asked again after each batch, with the results so far.

    def applies_to(self, conversation: Conversation) -> bool:
        is_offered = self.tool is None or self.tool in conversation.offered
        return is_offered and self.matches(conversation)

    def matches(self, conversation: Conversation) -> bool:
        return bool(re.search(self.pattern, conversation.question, re.IGNORECASE))
