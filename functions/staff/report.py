"""The manager's report. Wherever a figure could be read two ways, it takes the less flattering one.

Each conversation of the period is counted once, on its first day, under the first of these that fits:

with_staff   it made a request or wrote to the staff. A cancellation counts, since a person carries it out
unanswered   one of its turns fell short (see `shortfalls`), or got a thumbs down
answered     a tool found something, and nothing was left waiting for a button
other        greetings, questions that needed no lookup, and proposals that were never sent
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import Field

from agent.deadline import in_background
from agent.views import View
from functions import clock
from functions.aws import metrics
from functions.aws.tables import Item
from functions.counters import figures, shortfalls, unanswered
from functions.counters.unanswered import Unanswered
from functions.requests import store

MOST_QUESTIONS = 10
DAYS_AT_ONCE = 16
_NOT_COUNTERS = {"pk", "sk", "format", "expires_at"}

Ending = Literal["answered", "with_staff", "unanswered", "other"]


class Endings(View):
    answered: int = 0
    with_staff: int = 0
    unanswered: int = 0
    other: int = 0


class Day(Endings):
    day: date


class FirstReply(View):
    """Of the period's requests. Times are by the clock, with nights and holidays."""

    answered: int
    waiting: int
    ended_unanswered: int = Field(description="Withdrawn, replaced or erased before anyone answered.")
    median_minutes: int | None
    ninth_decile_minutes: int | None = Field(description="Nine in ten waited no longer.")


class Cost(View):
    """Of the model alone, at today's `prices`. It is null until those are set."""

    tokens: int
    usd: float | None
    usd_per_conversation: float | None


class Report(View):
    since: date
    until: date
    conversations: int
    endings: Endings
    share_without_person: float | None = Field(description="`answered`, over all conversations.")
    days: list[Day]
    hand_overs: dict[str, int] = Field(description="Requests, by their kind or, for a ticket, by what led to it.")
    first_reply: FirstReply
    thumbs_up: int
    thumbs_down: int
    unanswered: dict[str, int] = Field(description="Turns that fell short, by cause.")
    unanswered_questions: list[Unanswered]
    cost: Cost


def since(first_day: date) -> Report:
    today = clock.now().date()
    days = [first_day + timedelta(days=offset) for offset in range((today - first_day).days + 1)]
    counters: dict[str, Counter[str]] = defaultdict(Counter)
    began: dict[str, date] = {}
    requests: list[Item] = []
    for day, item in _figures_of(days):
        if item["sk"].startswith(figures.REQUEST):
            requests.append(item)
        else:
            conversation = item["sk"].removeprefix(figures.CONVERSATION)
            began.setdefault(conversation, day)
            counters[conversation].update({name: int(item[name]) for name in item.keys() - _NOT_COUNTERS})

    with_requests = {request["conversation"] for request in requests}
    endings = {name: _ending(counts, name in with_requests) for name, counts in counters.items()}
    by_day: dict[date, Counter[str]] = {day: Counter() for day in days}
    for conversation, ending in endings.items():
        by_day[began[conversation]][ending] += 1

    in_all: Counter[str] = Counter()
    for counts in counters.values():
        in_all.update(counts)
    totals = Endings(**Counter[str](endings.values()))
    questions = unanswered.latest(clock.start_of(first_day))
    return Report(
        since=first_day,
        until=today,
        conversations=len(endings),
        endings=totals,
        share_without_person=_share_rounded_down(totals.answered, len(endings)),
        days=[Day(day=day, **counts) for day, counts in by_day.items()],
        hand_overs=dict(Counter(request["reason"] for request in requests).most_common()),
        first_reply=_first_reply(requests),
        thumbs_up=in_all["thumbs_up"],
        thumbs_down=in_all["thumbs_down"],
        unanswered=dict(_causes(in_all).most_common()),
        unanswered_questions=questions[:MOST_QUESTIONS],
        cost=_cost(in_all, len(endings)),
    )


def _figures_of(days: list[date]) -> Iterable[tuple[date, Item]]:
    for start in range(0, len(days), DAYS_AT_ONCE):
        batch = days[start : start + DAYS_AT_ONCE]
        reads = {day: in_background(list, figures.of_day(day)) for day in batch}
        for day, read in reads.items():
            for item in read.result():
                yield day, item


def _share_rounded_down(part: int, whole: int) -> float | None:
    if not whole:
        return None
    return 1000 * part // whole / 1000


def _ending(counts: Counter[str], made_a_request: bool) -> Ending:
    if made_a_request or counts["to_staff"]:
        return "with_staff"
    if _causes(counts):
        return "unanswered"
    if counts["looked_up"] and not counts["proposals"]:
        return "answered"
    return "other"


def _causes(counts: Counter[str]) -> Counter[str]:
    """How many turns fell short, by cause."""
    causes: Counter[str] = Counter()
    for name, count in counts.items():
        if name.startswith(figures.SHORT):
            causes[name.removeprefix(figures.SHORT)] = count
    # Adding two counters leaves out every count that is not above zero.
    return causes + Counter({shortfalls.THUMBS_DOWN: counts["thumbs_down"]})


def _first_reply(requests: list[Item]) -> FirstReply:
    still_open = {figures.REQUEST + figures.hashed(each.request.id) for each in store.of_the_shop(only_open=True)}
    answered, waiting = [], []
    for request in requests:
        requested_at = datetime.fromisoformat(request["requested_at"])
        if "answered_at" in request:
            answered.append(datetime.fromisoformat(request["answered_at"]) - requested_at)
        elif request["sk"] in still_open:
            waiting.append(clock.now() - requested_at)

    return FirstReply(
        answered=len(answered),
        waiting=len(waiting),
        ended_unanswered=len(requests) - len(answered) - len(waiting),
        median_minutes=_minutes_waited(answered, waiting, 0.5),
        ninth_decile_minutes=_minutes_waited(answered, waiting, 0.9),
    )


def _minutes_waited(answered: list[timedelta], waiting: list[timedelta], share: float) -> int | None:
    """Requests that still wait are counted with their wait so far, but only if that makes the figure longer."""
    if not answered and not waiting:
        return None
    wait = _quantile(answered + waiting, share)
    if answered:
        wait = max(wait, _quantile(answered, share))
    return math.ceil(wait / timedelta(minutes=1))


def _quantile(waits: list[timedelta], share: float) -> timedelta:
    position = min(len(waits) - 1, int(share * len(waits)))
    return sorted(waits)[position]


def _cost(counts: Counter[str], conversations: int) -> Cost:
    usd = metrics.cost(counts).get("cost_usd")
    usd_per_conversation = None
    if usd is not None and conversations:
        usd_per_conversation = round(usd / conversations, 6)
    tokens = sum(counts[name] for name in figures.TOKENS)
    return Cost(tokens=tokens, usd=usd, usd_per_conversation=usd_per_conversation)
