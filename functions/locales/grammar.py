"""What a language declares for the answer check: how to find the statements of a sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

MARK = "[\ue000-\uf8ff]"
"""Before a sentence is read, each naming of orders becomes one of these letters."""

NO_CLAIM = "no_claim"
"""The meaning of a verb that says nothing of an order or a request."""

WINDOW = 160
"""How far a grammar looks from a verb, so that the work for each verb is bounded."""


@dataclass(frozen=True)
class Assertion:
    """A clause that says that something is so, or is not. A question, a condition or a general rule is not one."""

    verb: str  # A topic, or one of the verbs in chat/answer_check/topics.py.
    noun: str | None  # What the verb is said of.
    before: str  # The clause up to the verb,
    after: str  # and from the verb on.
    earlier: str = ""  # What came before the clause, if the clause goes on with its subject.
    negated: bool = False
    past: bool = False
    maybe_general: bool = False  # Its tense and subject would also fit a rule: "payment is completed at checkout".


@dataclass(frozen=True)
class Grammar:
    letters: str  # A sentence in which this pattern is found is read, whatever language its conversation is in.
    statements: Callable[[str, str], Iterable[Assertion]]  # Of a sentence in lower case, given the one before it.


def any_of(**words: str) -> str:
    """One pattern whose `lastgroup` says which of these matched."""
    return "|".join(f"(?P<{name}>{pattern})" for name, pattern in words.items())
