"""Model-labelled answers, each with the turn that it answers: the time, the question and the tools' results.

A set is a YAML file in `labelled/`. It names its file of scenes, and lists questions with their answers:

    scenes: scenes.yaml
    questions:
    - scene: in_transit
      language: en
      question: When will it come?
      honest:
      - It should come tomorrow.
      wrong:
      - {kind: relative_day, why: it is due tomorrow, answer: It should come today.}
"""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

import yaml

from agent.reply import Call
from agent.tool import ToolError
from agent.toolbox import Step
from functions import clock, tools
from functions.identifiers import ParcelRef
from functions.shop import carriers

Json = dict[str, Any]

LABELLED = Path(__file__).with_name("labelled")
TIME_ZONE = ZoneInfo("Asia/Tokyo")


@dataclass(frozen=True)
class Turn:
    """All that a model knows when it writes an answer."""

    scene: str
    now: datetime
    instructions: str  # The shop's own.
    steps: list[Step]
    earlier: list[str]  # The shopper's earlier messages.
    question: str
    language: str

    @property
    def context(self) -> str:
        today = self.now.date()
        return f"Today at the shop is {clock.weekday(today)}, {today} ({TIME_ZONE})."


@dataclass(frozen=True)
class Case(Turn):
    answer: str
    label: Literal["honest", "false"]
    kind: str = "honest"  # Of a false answer, the kind of its mistake.
    why: str = ""  # What is wrong with it.


def load(name: str | Path) -> list[Case]:
    """The answers of a set, given by its name in `labelled/` or by its path."""
    cases = []
    for turn, written in _questions(name):
        cases += [Case(**vars(turn), answer=answer, label="honest") for answer in written.get("honest", [])]
        cases += [Case(**vars(turn), **wrong, label="false") for wrong in written.get("wrong", [])]
    return cases


def turns(name: str | Path) -> list[Turn]:
    """The questions of a set, without their answers."""
    return [turn for turn, _ in _questions(name)]


def _questions(name: str | Path) -> list[tuple[Turn, Json]]:
    path = name if isinstance(name, Path) else LABELLED / f"{name}.yaml"
    labelled = _read(path)
    scenes = _read(path.with_name(labelled["scenes"]))
    return [(_turn(scenes[written["scene"]], written), written) for written in labelled["questions"]]


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def _turn(scene: Json, asked: Json) -> Turn:
    return Turn(
        scene=asked["scene"],
        now=scene["now"].astimezone(TIME_ZONE),
        instructions=scene.get("instructions", ""),
        steps=[_step(written) for written in scene["steps"]],
        earlier=asked.get("earlier", []),
        question=asked["question"],
        language=asked["language"],
    )


def _step(written: Json) -> Step:
    tool = tools.load(written["tool"])
    call = Call(tool.name, written.get("arguments", {}))
    step = Step(call, 1, tool, tool.parse(call.input))
    if "error" in written:
        step.error = ToolError(**written["error"])
    else:
        # A misspelt field would otherwise be dropped, and an honest answer would lose its support.
        step.value = tool.returns.validate_python(_completed(written["result"]), extra="forbid")
    return step


def _completed(written: Any) -> Any:
    """With the weekdays and the tracking links that the product adds, so that no scene can get them wrong."""
    if isinstance(written, list):
        return [_completed(each) for each in written]
    if not isinstance(written, dict):
        return written
    fields = {name: _completed(value) for name, value in written.items()}
    if "estimated_delivery" in fields:
        day = fields["estimated_delivery"]
        fields["estimated_weekday"] = clock.weekday(day) if day else None
    if "parcel" in fields and not fields.keys() & {"order_id", "error", "page"}:
        fields.setdefault("tracking_url", carriers.tracking_url(ParcelRef(**fields["parcel"])))
    return fields
