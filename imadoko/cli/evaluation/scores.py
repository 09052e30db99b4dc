"""A run's figures. A saved run is this same document."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from imadoko.cli.errors import CommandError
from imadoko.cli.evaluation.runner import Trial
from imadoko.cli.local import stand_in

ALL = "all"


class Score(BaseModel):
    cases: int
    pass_1: float  # The share of trials that passed.
    pass_k: float  # The share of cases that passed every time.


class Change(BaseModel):
    case: str
    before: float
    now: float


class Run(BaseModel):
    format: int = 1
    stage: str
    repeat: int
    models: list[str]
    wiring_only: bool  # The stand-in answered, so the figures say nothing of any model.
    scores: dict[str, Score]
    by_case: dict[str, float]
    p50_ms: int
    p95_ms: int
    input_tokens: int
    output_tokens: int
    failures: list[Trial]
    earlier_scores: dict[str, Score] | None = None
    changes: list[Change] = []

    @classmethod
    def of(cls, stage: str, repeat: int, trials: Sequence[Trial], earlier: "Run | None") -> "Run":
        passes: dict[str, list[bool]] = defaultdict(list)
        for trial in trials:
            passes[trial.case].append(trial.failure is None)
        by_case = {case: sum(each) / len(each) for case, each in passes.items()}
        categories: dict[str, list[float]] = defaultdict(list)
        for case, category in {trial.case: trial.category for trial in trials}.items():
            categories[category].append(by_case[case])
        models = sorted({model for trial in trials for model in trial.models})
        times = sorted(ms for trial in trials for ms in trial.ms) or [0]
        before = earlier.by_case if earlier else {}
        return cls(
            stage=stage,
            repeat=repeat,
            models=models,
            wiring_only=stand_in.NAME in models,
            scores={name: _score(shares) for name, shares in (categories | {ALL: list(by_case.values())}).items()},
            by_case=by_case,
            p50_ms=times[math.ceil(len(times) * 0.5) - 1],
            p95_ms=times[math.ceil(len(times) * 0.95) - 1],
            input_tokens=sum(trial.input_tokens for trial in trials),
            output_tokens=sum(trial.output_tokens for trial in trials),
            failures=[trial for trial in trials if trial.failure],
            earlier_scores=earlier.scores if earlier else None,
            changes=[
                Change(case=case, before=before[case], now=now)
                for case, now in by_case.items()
                if before.get(case, now) != now
            ],
        )

    @classmethod
    def read(cls, path: Path) -> "Run":
        try:
            return cls.model_validate_json(path.read_bytes())
        except ValidationError:
            raise CommandError(f"{path} is not a run that `imadoko eval --save` wrote.") from None


def _score(shares: list[float]) -> Score:
    return Score(cases=len(shares), pass_1=sum(shares) / len(shares), pass_k=shares.count(1) / len(shares))
