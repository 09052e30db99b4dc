"""Lets a developer try a tool of the shop's own with no model: `get_weather city=Sapporo` calls it."""

import json
import re
import shlex

from agent.grounding import without_links
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.rules import Call, Move, Rule


def _call_by_name(conversation: Conversation) -> Move:
    name, _, rest = conversation.question.partition(" ")
    if name not in conversation.offered:
        return None
    if result := conversation.result(name):
        shown = json.dumps(result.value, ensure_ascii=False)
        return f"{name}: {without_links(shown)}"  # It cannot tell which links an answer may repeat.
    try:
        pairs = [word.partition("=") for word in shlex.split(rest)]
    except ValueError:
        return None
    if not all(equals for _, equals, _ in pairs):
        return None
    return [Call(name, {key: _value(text) for key, _, text in pairs})]


def _value(text: str) -> object:
    """A tool reads `2` or `true` by its argument's type, so only a list or an object is parsed here."""
    try:
        return json.loads(text) if re.match(r"[\[{]", text) else text
    except ValueError:
        return text


RULES = [Rule(None, r"^[a-z][a-z0-9_]*( +\w+=.*)?$", _call_by_name)]
