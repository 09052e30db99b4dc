"""The owners' mail of each morning: yesterday's figures, what is overdue, and what failed.

It holds counts, references and links, and no shopper's words or address.

pk   `morning-mail`, in the desk's table
sk   `<day>#<owner's id>`, which keeps it from going twice, and `<day>` once it has gone to them all
"""

import os
import time
from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from functools import cache, partial

from functions import clock, locales
from functions.aws import log, metrics, ses
from functions.aws.tables import DESK, FORMAT, Item
from functions.channels.email import CHANNEL, received
from functions.errors import NotSent
from functions.requests import promise, store
from functions.requests.letter import DESK_VARIABLE
from functions.requests.standing import THE_STAFFS
from functions.settings import settings
from functions.shop import request_kinds
from functions.staff import report, unsent_mail
from functions.staff.report import Report
from functions.staff.rows import Row
from functions.workflows import modes

KEY = "morning-mail"
HOUR = 8  # In the shop's time zone.
RETRY_SECONDS = 1800
KEPT_SECONDS = 3 * 86_400
MOST_LISTED = 10

_BREAKDOWNS = ("model_unavailable", "limit_reached", "declined", *metrics.TOOL_FAILURES)


def send_if_due(owners: Callable[[], Mapping[str, str]]) -> None:
    """`owners` gives each one's address by their id."""
    today = clock.now().date()
    if clock.now().hour < HOUR or DESK.get(KEY, str(today)):
        return
    text = cache(partial(_text, today - timedelta(days=1)))
    has_gone = [_send(today, owner, address, text) for owner, address in owners().items()]
    if has_gone and all(has_gone):
        DESK.put(_item(str(today)))


def _send(today: date, owner: str, address: str, text: Callable[[], str]) -> bool:
    """Says whether it has gone, now or before. Putting it off first keeps a second run from sending it too."""
    item, now = _item(f"{today}#{owner}"), int(clock.now().timestamp())
    if not DESK.put(item | {"retry_at": now + RETRY_SECONDS}, "attribute_not_exists(pk) OR retry_at <= :now", now=now):
        return "retry_at" not in (DESK.get(KEY, item["sk"]) or {})
    subject = _say("subject", shop=settings().shop_name, day=_in_words(today - timedelta(days=1)))
    try:
        ses.send(ses.Email(to=address, subject=subject, text=text()))
    except NotSent as failure:
        log.logger.warning("morning_mail", staff=owner, error=failure.code, **metrics.count(CHANNEL.failures_metric))
        return False
    DESK.put(item)
    log.logger.info("morning_mail", staff=owner)
    return True


def _text(yesterday: date) -> str:
    figures = report.figures_of(yesterday, yesterday)
    still_open = [Row.of(stored.request) for stored in store.of_the_shop(only_open=True)]
    sections = [_modes(), _figures(figures), _to_do(still_open), _failures(figures, still_open)]
    return "\n\n".join("\n".join(lines) for lines in sections)


def _modes() -> list[str]:
    channels = [each for each in modes.listed().channels if each.is_on]
    language = settings().staff_language
    return [locales.say(f"morning.{each.mode}", language, channel=each.label or _say("widget")) for each in channels]


def _figures(figures: Report) -> list[str]:
    lines = [
        _say("yesterday", day=_in_words(figures.since)),
        _say("conversations", count=figures.conversations, **dict(figures.endings)),
        _say("thumbs", up=figures.thumbs_up, down=figures.thumbs_down),
    ]
    drafts = figures.drafts
    if drafts.share_unchanged is not None or drafts.waiting:
        lines.append(_say("what_became_of_drafts", **dict(drafts)))
    if figures.cost.usd is not None:
        lines.append(_say("cost", usd=f"{figures.cost.usd:,.2f}"))
    return [*lines, _link("report")]


def _to_do(still_open: list[Row]) -> list[str]:
    by_due = sorted(still_open, key=lambda row: row.due or row.requested_at)
    urgent = [row for row in by_due if row.is_urgent]
    overdue = [row for row in by_due if not row.is_urgent and _is_overdue(row)]
    waiting = sum(row.move in THE_STAFFS or _is_overdue(row) for row in still_open)
    return [
        _say("waiting", count=waiting),
        _link("requests"),
        *_listing("urgent", urgent),
        *_listing("overdue", overdue),
    ]


def _is_overdue(row: Row) -> bool:
    return row.due is not None and row.due <= clock.now()


def _failures(figures: Report, still_open: list[Row]) -> list[str]:
    failed_mail, more_failed_mail = unsent_mail.failed()
    breakdowns = sum(figures.unanswered.get(cause, 0) for cause in _BREAKDOWNS)
    counted = [
        ("breakdowns", breakdowns, "conversations?ending=unanswered"),
        ("blocked", figures.unanswered.get("ungrounded", 0), "conversations?flag=blocked"),
        ("thumbs_down", figures.thumbs_down, "conversations?flag=thumbs_down"),
        ("marked_wrong", figures.marked_wrong, "conversations?flag=wrong"),
        ("failed_mail", len(failed_mail) + more_failed_mail, "requests"),
        ("set_aside", received.count_set_aside(days=1) if settings().mail_in else 0, "set-aside"),
    ]
    lines = [f"{_say(name, count=count)}\n{_link(place)}" for name, count, place in counted if count]
    lines += _listing("left", [row for row in still_open if row.job and row.job.reason])
    return [_say("failures"), *lines] if lines else [_say("no_failures")]


def _listing(heading: str, rows: Sequence[Row]) -> list[str]:
    language = settings().staff_language
    lines = ["", _say(heading, count=len(rows))] if rows else []
    for row in rows[:MOST_LISTED]:
        about = [request_kinds.label(row.kind, language), row.order_id, promise.in_words(row.requested_at, language)]
        lines += [f"- {' '.join(filter(None, about))}", f"  {_link(f'requests/{row.id}')}"]
    return lines


def _item(sort_key: str) -> Item:
    return {"pk": KEY, "sk": sort_key, "format": FORMAT, "expires_at": int(time.time()) + KEPT_SECONDS}


def _link(place: str) -> str:
    return f"{os.environ[DESK_VARIABLE]}#/{place}"


def _in_words(day: date) -> str:
    return locales.of(settings().staff_language).day(day)


def _say(name: str, **values: object) -> str:
    return locales.say(f"morning.{name}", settings().staff_language, **values)
