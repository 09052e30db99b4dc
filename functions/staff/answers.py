"""Answers that the staff have written. Each is one passage among the policies, where the agent's search finds it."""

import hashlib
import time
from datetime import datetime

from agent.views import View
from functions.platform.errors import Refused
from functions.platform.tables import DESK, FORMAT
from functions.shop import clock
from functions.shop.catalog import policies
from functions.shop.catalog.passages import Passage
from functions.shop.identifiers import half_width

KEY = "answers"  # In the desk table: who last wrote each.
AUTHOR_DAYS = 400


class Answer(View):
    id: str
    question: str
    answer: str
    by: str | None
    at: datetime | None


def listed() -> list[Answer]:
    """Newest first."""
    authors = {item["sk"]: item for item in DESK.query(KEY)}
    answers = []
    for name, (passage, *_) in policies.stored_policies().items():
        if name.startswith(policies.BY_STAFF):
            id = name.removeprefix(policies.BY_STAFF)
            author = authors.get(id, {})
            by, at = author.get("written_by"), author.get("written_at")
            answers.append(Answer(id=id, question=passage.heading, answer=passage.text, by=by, at=at))
    return sorted(answers, key=_newest_first)


def _newest_first(answer: Answer) -> float:
    """An answer whose author's record has expired has no time, and sorts last."""
    if answer.at is None:
        return 0
    return -answer.at.timestamp()


def put(question: str, answer: str, by: str, id: str | None = None, seen: str | None = None) -> None:
    """To change one, give its `id` and the answer as it was `seen`. The same question twice has the same id."""
    words = "".join(filter(str.isalnum, half_width(question).casefold())) or question
    id = id or hashlib.sha256(words.encode()).hexdigest()[:8]
    name = policies.BY_STAFF + id

    def with_ours(stored: policies.Policies) -> policies.Policies:
        current = stored[name][0].text if name in stored else None
        if current not in (seen, answer):
            raise Refused("answer_changed", "Someone else has written or changed this answer. Read theirs first.")
        return {**stored, name: [Passage(name, " ".join(question.split()), answer)]}

    policies.revise(with_ours)
    author = {"written_by": by, "written_at": clock.now().isoformat()}
    DESK.put({"pk": KEY, "sk": id, "format": FORMAT, "expires_at": int(time.time()) + AUTHOR_DAYS * 86_400} | author)


def remove(id: str) -> None:
    policies.remove_policies([policies.BY_STAFF + id])
    DESK.delete(KEY, id)
