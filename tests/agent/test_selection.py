from statistics import mean

import pytest

from agent.selection import choose
from agent.tool import tool
from agent.views import Ref, View
from benchmarks import recall


class BoxRef(Ref):
    box: str


class KeyRef(Ref):
    code: str


class Shelf(View):
    boxes: list[BoxRef | None]
    shelves: list["Shelf"]


@tool()
def greet() -> str:
    """Say hello."""


@tool()
def list_shelves() -> Shelf:
    """List the shelves."""


@tool(keywords="倉庫")
def search_depot() -> dict[str, BoxRef]:
    """Search the depot."""


@tool(needs=BoxRef)
def open_box(box: str) -> tuple[BoxRef, KeyRef]:
    """Open it."""


@tool(needs=KeyRef, keywords="解錠")
def unlock(code: str) -> str:
    """Unlock a door."""


@tool(keywords="天気")
def weather() -> str:
    """Get the weather."""


TOOLS = [greet, list_shelves, search_depot, open_box, unlock, weather]


@pytest.mark.parametrize(
    ("text", "most", "chosen"),
    [
        ("天気", 6, TOOLS),
        ("明日の天気は?", 2, [greet, weather]),
        ("いろいろ事情を書きます。" * 100 + "天気は?", 1, [weather]),
        ("A1001", 2, [greet, list_shelves]),
        ("解錠して", 4, [list_shelves, search_depot, open_box, unlock]),
        ("解錠、解錠 unlock 倉庫", 3, [search_depot, open_box, unlock]),
        ("解錠して", 2, [greet, list_shelves]),
    ],
    ids=["all fit", "list order", "long", "no match", "every supplier", "best supplier", "no room for suppliers"],
)
def test_what_is_chosen(text, most, chosen):
    assert choose(TOOLS, text, most) == chosen


def test_the_questions_that_the_ranking_was_tuned_on_do_not_regress():
    """This figure says nothing of other questions. The next test has those."""
    assert len(recall.labelled("tool_questions")) == 50
    assert mean(recall.tools_offered("tool_questions").values()) >= 0.95


@pytest.mark.parametrize(("name", "least"), [("later_tool_questions", 0.8), ("held_out_tool_questions", 0.7)])
def test_of_fifty_tools_the_needed_one_is_usually_offered_for_questions_that_were_not_tuned_on(name, least):
    offered = recall.tools_offered(name)

    assert offered.keys().isdisjoint(recall.tools_offered("tool_questions"))
    assert mean(offered.values()) >= least
