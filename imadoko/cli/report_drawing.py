"""The report in the terminal."""

import math
from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from functions.staff.report import Cost, Day, Drafts, FirstReply, Report
from imadoko.cli.output import out, text

BAR_WIDTH = 50

# Each has a mark of its own, so that the chart can be read with no colour.
_ENDINGS = {
    "answered": ("needed no person", "█", "green"),
    "with_staff": ("went to the staff", "▓", "blue"),
    "unanswered": ("left unanswered", "▒", "yellow"),
    "other": ("other", "░", "dim"),
}


def show(report: Report) -> None:
    out.print(text(f"{report.since} to {report.until}", "bold"))
    share = f"{100 * report.endings.answered // report.conversations}%" if report.conversations else "-"
    _print_pairs(
        {
            "Conversations": report.conversations,
            "Needed no person": f"{share} ({report.endings.answered} of {report.conversations})",
            "First reply": _first_reply(report.first_reply),
            "Thumbs": f"{report.thumbs_up} up, {report.thumbs_down} down",
            "Marked as wrong": report.marked_wrong,
            "Drafts": _drafts(report.drafts),
            "Model's cost": _cost(report.cost),
        }.items()
    )
    if report.conversations:
        _print_chart(report)
    questions = {" ".join(each.question.split())[:70]: len(each.ids) for each in report.unanswered_questions}
    for title, counts in (
        ("Hand-overs by reason", {name.replace("_", " "): count for name, count in report.hand_overs.items()}),
        ("What went unanswered", {name.replace("_", " "): count for name, count in report.unanswered.items()}),
        ("Questions that the staff could write an answer to", questions),
        ("Waiting for a restock now", {f"{each.name}  {each.product}": each.shoppers for each in report.waited_for}),
    ):
        if counts:
            out.print(text(f"\n{title}", "bold"))
            _print_pairs((f"{count:>5}", name) for name, count in counts.items())
    out.print(text("\ndocs/report.md defines each figure.", "dim"))


def _print_chart(report: Report) -> None:
    out.print(text("\nConversations by day", "bold"))
    legend = [
        Text(f"{mark} {label} {getattr(report.endings, name)}", colour)
        for name, (label, mark, colour) in _ENDINGS.items()
    ]
    out.print(*legend, sep="  ", soft_wrap=True)
    scale = BAR_WIDTH / max(map(_total, report.days))
    first = next(index for index, day in enumerate(report.days) if _total(day))
    for day in report.days[first:]:
        # Rounded up, so that a single bad conversation still shows on a busy day.
        bar = [(mark * math.ceil(getattr(day, name) * scale), colour) for name, (_, mark, colour) in _ENDINGS.items()]
        out.print(Text.assemble(f"{day.day:%m-%d %a} {_total(day):>5} ", *bar), soft_wrap=True)


def _total(day: Day) -> int:
    return sum(getattr(day, name) for name in _ENDINGS)


def _first_reply(reply: FirstReply) -> str:
    counts = f"{reply.answered} answered, {reply.waiting} waiting, {reply.ended_unanswered} ended unanswered"
    if reply.median_minutes is None or reply.ninth_decile_minutes is None:
        return counts
    return (
        f"median {_duration(reply.median_minutes)}, 9 in 10 within {_duration(reply.ninth_decile_minutes)} ({counts})"
    )


def _drafts(drafts: Drafts) -> str:
    counts = {"sent unchanged": drafts.unchanged, "edited": drafts.edited, "discarded": drafts.discarded}
    decided = sum(counts.values())
    shares = [f"{100 * count // decided}% {name} ({count})" for name, count in counts.items() if decided]
    return ", ".join([*shares, f"{drafts.waiting} waiting"]) if decided or drafts.waiting else "-"


def _duration(minutes: int) -> str:
    return f"{minutes} min" if minutes < 120 else f"{minutes / 60:.1f} h"


def _cost(cost: Cost) -> str:
    if cost.usd is None:
        return f"{cost.tokens:,} tokens. Set `prices` to see dollars"
    each = f", ${cost.usd_per_conversation:.4f} a conversation" if cost.usd_per_conversation else ""
    return f"${cost.usd:,.2f}{each} ({cost.tokens:,} tokens)"


def _print_pairs(pairs: Iterable[tuple[str, object]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for name, value in pairs:
        table.add_row(text(name), text(value))
    out.print(table)
