"""The writes that one message asks for, and how their results are judged.

A source reads its whole message into steps before any of them is made, so a message that cannot be read stores nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from functions.settings import settings
from functions.shop.intake.results import GONE, ROUTINE, Result


class IntakeStep(NamedTuple):
    """One call to the intake that has not been made yet."""

    save: Callable[..., Result]  # A webhook gives it the keywords `message_id` and `sent_at`.
    order: str | None = None  # Its number or its system's id, for the log.

    @staticmethod
    def reporting(result: Result, order: str | None = None) -> "IntakeStep":
        """A step that stores nothing, for a part of the message whose result is known from reading it."""
        return IntakeStep.repeatable(lambda: result, order)

    @staticmethod
    def repeatable(save: Callable[[], Result], order: str | None = None) -> "IntakeStep":
        """A step that can undo nothing when it is made again, and so needs no `message_id`."""
        return IntakeStep(lambda **_: save(), order)

    def noting(self, notes: Sequence[str]) -> "IntakeStep":
        return IntakeStep(lambda **named: self.save(**named).noting(*notes), self.order)


def once(steps: Iterable[IntakeStep], message_id: str, sent_at: datetime | None) -> list[IntakeStep]:
    """Each step is remembered by itself, so that the retry of a message that failed halfway makes only the rest."""
    return [
        IntakeStep(partial(step.save, message_id=f"{message_id}.{at}", sent_at=sent_at), step.order)
        for at, step in enumerate(steps)
    ]


def save_all(steps: Iterable[IntakeStep]) -> list[Result]:
    """The first step is the order itself, if the message has one. When it is rejected, the others are not made."""
    results: list[Result] = []
    for step in steps:
        results.append(step.save())
        if results[0].outcome == "rejected":  # A rejected order's parcels would join the order that has its number.
            break
    return results


def needs_attention(result: Result) -> bool:
    """Whether someone at the shop should look into it."""
    if result.outcome == "rejected":
        return result.reason not in GONE
    return any(note not in ROUTINE for note in result.notes)


def takes_tests() -> bool:
    """Whether a sender's test messages are stored. On prod, a made-up order would hold a real order's number."""
    return settings().stage != "prod"
