"""The writes that one message asks for, and how their results are judged."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from functions.settings import settings
from functions.shop.intake.results import GONE, ROUTINE, Result


class Step(NamedTuple):
    """One write. A whole message is read before the first is made, and none follows a rejected first."""

    save: Callable[[], Result]
    order: str | None = None  # Its number or its system's id, for the log.


def save_all(steps: Iterable[Step]) -> list[Result]:
    results: list[Result] = []
    for step in steps:
        results.append(step.save())
        if results[0].outcome == "rejected":  # A rejected order's parcels would join the order that has its number.
            break
    return results


def needs_attention(result: Result) -> bool:
    if result.outcome == "rejected":
        return result.reason not in GONE
    return any(note not in ROUTINE for note in result.notes)


def takes_tests() -> bool:
    """A sender's made-up order would hold a number that a real order needs later."""
    return settings().stage != "prod"
