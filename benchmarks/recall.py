"""How often policy search and tool selection find what a model-labelled question needs."""

from pathlib import Path
from typing import Any

import yaml

from agent.selection import choose
from agent.tool import Tool, tool
from functions import tools
from functions.shop import catalog

OFFERED = 16
# The ranking was tuned on the first set. Only the others say how it does on a shopper's question.
TOOL_QUESTIONS = ("tool_questions", "later_tool_questions", "held_out_tool_questions")


def labelled(name: str) -> Any:
    return yaml.safe_load((Path(__file__).with_name("labelled") / f"{name}.yaml").read_text(encoding="utf-8"))


def policies_found(name: str) -> dict[str, bool]:
    """For each question, whether its section is among the first three. The demo policies must be loaded."""
    return {
        question: heading in [passage.heading.split(" > ")[-1] for passage in catalog.look_up(question, 3).passages]
        for question, heading in labelled(name).items()
    }


def tools_offered(name: str) -> dict[str, bool]:
    """For each question, whether its tool is among those offered of fifty, when no tool is sure of a place."""
    others = labelled("other_tools")
    questions = labelled(name)
    own = [each for each in labelled("tool_questions") if each not in others]
    fifty = [
        *(tools.load(each) for each in tools.BUILT_IN if each in own),
        *(_declare(k, *v) for k, v in others.items()),
    ]
    return {
        question: needed in [each.name for each in choose(fifty, question, OFFERED)]
        for needed, asked in questions.items()
        for question in asked
    }


def _declare(name: str, description: str, keywords: str) -> Tool:
    def function() -> None: ...

    function.__name__, function.__doc__ = name, description
    return tool(keywords=keywords)(function)
