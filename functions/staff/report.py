"""The manager's report. Wherever a figure could be read two ways, it takes the less flattering one.

Each conversation of the period is counted once, on its first day, under its ending (see `endings`).
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta

from pydantic import Field

from agent.deadline import in_background
from agent.views import View
from functions import clock
from functions.aws import metrics
from functions.aws.tables import Item
from functions.counters import endings, figures, shortfalls, unanswered
from functions.counters.unanswered import Unanswered
from functions.notices import restocks
from functions.requests import store
from functions.requests.record import STAFF_WROTE, Request

MOST_QUESTIONS = 10
DAYS_AT_ONCE = 16
_NOT_COUNTERS = {"pk", "sk", "format", "expires_at"}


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


class Drafts(View):
    """What the staff did with the agent's answers that waited at the desk."""

    unchanged: int
    edited: int
    discarded: int
    waiting: int
    share_unchanged: float | None = Field(description="Of those that no longer wait.")


class Cost(View):
    """Of the model alone, at today's `prices`. It is null until those are set."""

    tokens: int
    usd: float | None
    usd_per_conversation: float | None


class WaitedFor(View):
    product: str = Field(description="Its SKU, or the id that it has in place of one.")
    name: str
    shoppers: int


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
    marked_wrong: int = Field(description="Answers that the staff have marked as wrong.")
    drafts: Drafts
    unanswered: dict[str, int] = Field(description="Turns that fell short, by cause.")
    unanswered_questions: list[Unanswered]
    cost: Cost
    waited_for: list[WaitedFor] = Field(description="The restock notices that are still to come, whatever the period.")


def since(first_day: date) -> Report:
    questions = unanswered.asked_since(clock.start_of(first_day))[:MOST_QUESTIONS]
    lists = {"unanswered_questions": questions, "waited_for": _waited_for()}
    return figures_of(first_day, clock.now().date()).model_copy(update=lists)


def figures_of(first_day: date, last_day: date) -> Report:
    """Without the unanswered questions or what is waited for, so it reads no conversation."""
    days = [first_day + timedelta(days=offset) for offset in range((last_day - first_day).days + 1)]
    counters: dict[str, Counter[str]] = defaultdict(Counter)
    began: dict[str, date] = {}
    requests: list[Item] = []
    in_all: Counter[str] = Counter()
    for day, item in _items_of(days):
        if item["sk"].startswith(figures.REQUEST):
            requests.append(item)
        elif item["sk"] == figures.ASSISTANCE:  # It adds to the cost, and is no conversation.
            in_all.update({name: int(item[name]) for name in figures.TOKENS})
        else:
            conversation = item["sk"].removeprefix(figures.CONVERSATION)
            began.setdefault(conversation, day)
            counters[conversation].update({name: int(item[name]) for name in item.keys() - _NOT_COUNTERS})

    with_requests = {request["conversation"] for request in requests}
    ended = {name: endings.of_counts(counts, name in with_requests) for name, counts in counters.items()}
    by_day: dict[date, Counter[str]] = {day: Counter() for day in days}
    for conversation, ending in ended.items():
        by_day[began[conversation]][ending] += 1

    for counts in counters.values():
        in_all.update(counts)
    totals = Endings(**Counter[str](ended.values()))
    still_open = [stored.request for stored in store.of_the_shop(only_open=True)]
    return Report(
        since=first_day,
        until=last_day,
        conversations=len(ended),
        endings=totals,
        share_without_person=_share_rounded_down(totals.answered, len(ended)),
        days=[Day(day=day, **counts) for day, counts in by_day.items()],
        hand_overs=dict(Counter(request["reason"] for request in requests).most_common()),
        first_reply=_first_reply([each for each in requests if each["reason"] != STAFF_WROTE], still_open),
        thumbs_up=in_all["thumbs_up"],
        thumbs_down=in_all["thumbs_down"],
        marked_wrong=in_all[shortfalls.MARKED_WRONG],
        drafts=_drafts(counters, still_open),
        unanswered=dict(endings.causes(in_all).most_common()),
        unanswered_questions=[],
        cost=_cost(in_all, len(ended)),
        waited_for=[],
    )


def _waited_for() -> list[WaitedFor]:
    waits = sorted(restocks.all_waiting(), key=lambda wait: wait.since)
    latest_names = {wait.product: wait.name for wait in waits}
    counts = Counter(wait.product for wait in waits).most_common()
    return [WaitedFor(product=key, name=latest_names[key], shoppers=count) for key, count in counts]


def _items_of(days: list[date]) -> Iterable[tuple[date, Item]]:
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


def _drafts(counters: Mapping[str, Counter[str]], still_open: list[Request]) -> Drafts:
    """One that was withdrawn, or erased before anyone had decided, says nothing of the agent and is left out."""
    with_open_requests = {figures.hashed(request.conversation_id) for request in still_open}
    total: Counter[str] = Counter()
    for conversation, counts in counters.items():
        ended = Counter({how: counts[figures.DRAFT + how] for how in ("sent", "edited", "discarded", "withdrawn")})
        total.update(ended)
        if conversation in with_open_requests:
            total["waiting"] += max(0, counts["drafts"] - ended.total())
    decided = total["sent"] + total["edited"] + total["discarded"]
    return Drafts(
        unchanged=total["sent"],
        edited=total["edited"],
        discarded=total["discarded"],
        waiting=total["waiting"],
        share_unchanged=_share_rounded_down(total["sent"], decided),
    )


def _first_reply(requests: list[Item], open_requests: list[Request]) -> FirstReply:
    still_open = {figures.REQUEST + figures.hashed(request.id) for request in open_requests}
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
