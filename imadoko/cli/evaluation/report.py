"""A run, for a person to read."""

from rich.table import Table

from imadoko.cli.evaluation.scores import ALL, Run
from imadoko.cli.output import out, text

WIRING_ONLY = "The stand-in answered. This run tests the wiring only: its figures say nothing of any model."


def show(run: Run) -> None:
    for trial in run.failures:
        assert trial.failure
        trace = f"imadoko trace {trial.failure.trace_id} --stage {run.stage}"
        out.print(text(f"FAILED {trial.case}", "bold red"), text(trace, "dim"), soft_wrap=True)
        out.print(text(f"  Q: {trial.failure.question}\n  A: {trial.failure.answer}"), soft_wrap=True)
        for fault in trial.failure.faults:
            out.print(text(f"  - {fault}", "red"), soft_wrap=True)

    table = Table("Category", "Cases", "pass^1", box=None, padding=(0, 2))
    if run.repeat > 1:
        table.add_column(f"pass^{run.repeat}")
    if run.earlier_scores:
        table.add_column("pass^1 before")
    for name, score in run.scores.items():
        cells = [name, score.cases, f"{score.pass_1:.0%}"]
        if run.repeat > 1:
            cells.append(f"{score.pass_k:.0%}")
        if run.earlier_scores and name in run.earlier_scores:
            cells.append(f"{run.earlier_scores[name].pass_1:.0%}")
        table.add_row(*map(text, cells), style="bold" if name == ALL else None)
    out.print("", table, "")

    for change in run.changes:
        word, style = ("Better", "green") if change.now > change.before else ("Worse", "red")
        out.print(text(f"{word}: {change.case}, {change.before:.0%} → {change.now:.0%}", style))
    out.print(
        text(
            f"Model: {', '.join(run.models) or 'none'}. A reply took {run.p50_ms} ms (p50), {run.p95_ms} ms (p95). "
            f"Tokens: {run.input_tokens:,} in, {run.output_tokens:,} out."
        ),
        soft_wrap=True,
    )
    if run.wiring_only:
        out.print(text(WIRING_ONLY, "bold yellow"), soft_wrap=True)
