"""Finding turns by what is known of them: an order, a shopper, a conversation, or that they failed."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from functions.aws.tables import BY_MAILBOX, BY_PERSON, CONVERSATIONS, ORDERS, REQUESTS
from functions.identity.arrival import person_hash
from functions.identity.caller import Caller, email_key, guest_key
from imadoko.cli.traces import logs
from imadoko.cli.traces.logs import Record
from imadoko.cli.traces.one import ARRIVAL_SECONDS, POLL_SECONDS, REQUEST_SECONDS

SIGN_INS_READ = 20
ORDERS_READ = 100
_OUTSIDE_THE_LOOP = ("mcp", "look_ahead", "briefing", "server_side")


@dataclass(frozen=True)
class Filter:
    order_id: str | None = None
    caller_hashes: tuple[str, ...] = ()
    conversation_id: str | None = None
    failed: bool = False

    def between(self, start: float, end: float) -> list[Record]:
        """One line for each request. CloudWatch narrows by words anywhere; which field holds them is checked here."""
        found = []
        for pattern in self._patterns():
            lines = logs.search(["orchestrator"], pattern, start, end)
            found += [line for line in lines if self._admits(line)]
        if self == Filter(failed=True):  # These name no order or shopper, so any other filter leaves them out.
            found += _faults(start, end)
        first_of_each = {line["trace_id"]: line for line in reversed(found)}
        return sorted(first_of_each.values(), key=lambda line: (line["logged_at"], line["trace_id"]))

    def _patterns(self) -> list[str]:
        """A pattern needs all of its words, so each name of the shopper's takes a pattern of its own."""
        words = ["FailedTurns" if self.failed else "prompt_hash"]  # Only a turn's line has these fields.
        if self.order_id:
            words.append(self.order_id)
        if self.conversation_id:
            words.append(self.conversation_id)
        if not self.caller_hashes:
            return [logs.holding(*words)]
        return [logs.holding(*words, caller) for caller in self.caller_hashes]

    def _admits(self, line: Record) -> bool:
        return (
            line["message"] == "turn"
            and self.order_id in (None, *line["orders"])
            and (not self.caller_hashes or line["caller"] in self.caller_hashes)
            and self.conversation_id in (None, line["conversation_id"])
            and (not self.failed or "FailedTurns" in line)
        )


def hashes_of(person: Caller) -> tuple[str, ...]:
    """Every name that this person's turns are logged under: as a customer, as a guest, and as a visitor."""
    keys = set(person.keys)
    if person.email:
        # A token with an id and an address is logged by its id, and a visitor leaves an address on a ticket.
        for table in (CONVERSATIONS, REQUESTS):
            listed = table.query(email_key(person.email), index=BY_MAILBOX, newest_first=True)
            for key in islice(listed, SIGN_INS_READ):
                item = table.get(key["pk"], key["sk"])
                if item:
                    keys.add(item["person"])
    keys.update(_as_a_guest(person))
    return tuple(person_hash(key) for key in sorted(keys))


def _as_a_guest(person: Caller) -> Iterator[str]:
    """A guest is logged by their order. Each name costs a search of the logs, so only those that asked count."""
    for key in person.keys:
        for index in (BY_PERSON, BY_MAILBOX):
            for order in islice(ORDERS.query(key, index=index, newest_first=True), ORDERS_READ):
                if any(CONVERSATIONS.query(guest_key(order["pk"]), index=BY_PERSON, with_expired=True)):
                    yield guest_key(order["pk"])


def _faults(start: float, end: float) -> list[Record]:
    """What raises an alarm and may leave no failed turn: a crash, a tool that failed outside the loop, a 5xx."""
    sources = [source for source in logs.sources() if not source.startswith("tool-")]

    def lines(among: set[str], pattern: str) -> list[Record]:
        return logs.search([source for source in sources if source in among], pattern, start, end)

    faults = []
    for line in lines(set(sources) - {logs.API}, logs.holding("failure")):
        if line["message"] == "failure" and "tool" not in line:
            faults.append(line)
    for line in lines({"orchestrator", "mcp", "server-side"}, logs.holding("ToolFailures")):
        if "ToolFailures" in line and line["asked_by"] in _OUTSIDE_THE_LOOP:
            faults.append(line)
    for line in lines({logs.API}, '{ $.status = "5*" }'):
        if line["status"].startswith("5"):
            faults.append(line)
    return faults


def latest(wanted: Filter, since: float, count: int) -> list[Record]:
    """The last `count`, oldest first. Logs are read only forwards, so this steps back in ever longer stretches."""
    found: list[Record] = []
    end, seconds = time.time() + REQUEST_SECONDS, 900
    while end > since and len(found) < count:
        found = wanted.between(max(since, end - seconds), end) + found
        end -= seconds
        seconds *= 6
    return found[-count:]


def follow(wanted: Filter, since: float, count: int) -> Iterator[Record]:
    """The last `count`, then each new one. Lines arrive late and out of order, so every look reaches back."""

    def lately() -> dict[str, Record]:
        now = time.time()
        lines = wanted.between(max(since, now - ARRIVAL_SECONDS), now + REQUEST_SECONDS)
        return {line["trace_id"]: line for line in lines}

    seen = set(lately())
    for line in latest(wanted, since, count):
        seen.add(line["trace_id"])
        yield line
    while True:
        time.sleep(POLL_SECONDS)
        lines = lately()
        for trace_id, line in lines.items():
            if trace_id not in seen:
                yield line
        seen.update(lines)
