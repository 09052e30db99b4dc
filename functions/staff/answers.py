"""Answers that the staff have written. Each is one passage among the policies, where the agent's search finds it.

Any shopper may be given an answer, so it is never in a shopper's own words. It is also tied to those whose questions it
settled, and goes when one of them is erased.
"""

import hashlib
import time
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from pydantic import Field

from agent.deadline import in_background
from agent.views import View
from functions import clock
from functions.aws.tables import CONVERSATIONS, DESK, FORMAT
from functions.conversations.entries import ShopperEntry
from functions.counters import unanswered
from functions.errors import Refused
from functions.shop.catalog import policies
from functions.shop.catalog.passages import Passage
from functions.staff.copied_words import is_copied, letters

# In the desk table: who last wrote each answer, and whose questions it was written for.
KEY, ASKERS = "answers", "answers-askers"
KEPT_DAYS = 400


class Answer(View):
    id: str
    question: str
    answer: str
    by: str | None
    at: datetime | None
    is_question_withheld: bool = Field(description="It may be a shopper's words. Saving the answer again shows it.")


def listed() -> list[Answer]:
    """Newest first."""
    authors = {item["sk"]: item for item in DESK.query(KEY)}
    answers = []
    for id, passage in _by_id(policies.stored_policies()).items():
        author = authors.get(id, {})
        answer = Answer(
            id=id,
            question=passage.heading,
            answer=passage.text,
            by=author.get("written_by"),
            at=author.get("written_at"),
            is_question_withheld=policies.is_heading_withheld(passage),
        )
        answers.append(answer)
    return sorted(answers, key=_newest_first)


def put(
    question: str, answer: str, by: str, id: str | None = None, seen: str | None = None, settles: Sequence[str] = ()
) -> None:
    """To change one, give its `id` and the answer as it was `seen`. The same question twice has the same id."""
    id = id or hashlib.sha256((letters(question) or question).encode()).hexdigest()[:8]
    ours = Passage(policies.IN_STAFF_WORDS + id, " ".join(question.split()), answer)
    _refuse_a_shoppers_words(ours, _by_id(policies.stored_policies()).get(id))

    def with_ours(stored: policies.Policies) -> policies.Policies:
        current = _by_id(stored).get(id)
        if (current and current.text) not in (seen, answer):
            raise Refused("answer_changed", "Someone else has written or changed this answer. Read theirs first.")
        others = {name: policy for name, policy in stored.items() if name != policies.BY_STAFF + id}
        return others | {ours.source: [ours]}

    policies.revise(with_ours)
    kept = {"format": FORMAT, "expires_at": int(time.time()) + KEPT_DAYS * 86_400}
    for question_id in settles:
        if asked := CONVERSATIONS.get(unanswered.KEY, question_id):
            asker = {name: asked.get(name) for name in ("person", "mailbox", "at")}
            DESK.put({"pk": ASKERS, "sk": f"{id}#{question_id}", **asker, **kept})
    DESK.put({"pk": KEY, "sk": id, "written_by": by, "written_at": clock.now().isoformat(), **kept})
    unanswered.dismiss(settles)


def remove(id: str) -> None:
    policies.remove_policies([policies.BY_STAFF + id, policies.IN_STAFF_WORDS + id])
    DESK.delete(KEY, id)


def made_from(asker_keys: Collection[str], messages: Iterable[ShopperEntry]) -> list[str]:
    """The ids of the answers that were written for one person, or that copy something which they had said before.

    `asker_keys` are the sort keys of their items under ASKERS. `messages` is read only if there are answers.
    """
    stored = _by_id(policies.stored_policies())
    theirs = {key.partition("#")[0] for key in asker_keys}
    for message in messages if stored else ():
        for id, passage in stored.items():
            if is_copied(f"{passage.heading} {passage.text}", message.text) and _was_written_after(id, message.at):
                theirs.add(id)
    return sorted(theirs & stored.keys())


def _was_written_after(id: str, moment: datetime) -> bool:
    """A shopper who repeats an answer's words does not make it theirs."""
    author = DESK.get(KEY, id)
    return author is None or datetime.fromisoformat(author["written_at"]) > moment


def _refuse_a_shoppers_words(ours: Passage, before: Passage | None) -> None:
    """What was accepted before is not checked again, since a later shopper may happen to use the same words."""
    accepted = () if before is None or policies.is_heading_withheld(before) else (before.heading, before.text)
    new_texts = [text for text in (ours.heading, ours.text) if text not in accepted]
    if any(is_copied(text, question) for question in _questions_at_hand() for text in new_texts):
        raise Refused("shoppers_words", "This repeats a shopper's words or details. Write it in your own words.")


def _questions_at_hand() -> list[str]:
    """Those that the desk lists, and the latest that an answer has taken off that list."""
    settled = sorted(DESK.query(ASKERS), key=lambda item: item["at"])[-unanswered.MOST :]
    reads = [in_background(unanswered.turn_of, item) for item in settled]
    turns = filter(None, (read.result() for read in reads))
    return [turn.shopper.text for turn in turns] + [asked.question for asked in unanswered.latest()]


def _by_id(stored: policies.Policies) -> dict[str, Passage]:
    return {name.rpartition("/")[2]: each[0] for name, each in stored.items() if name.startswith(policies.BY_STAFF)}


def _newest_first(answer: Answer) -> float:
    """An answer whose author's record has expired has no time, and sorts last."""
    if answer.at is None:
        return 0
    return -answer.at.timestamp()
