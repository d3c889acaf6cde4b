"""Whether one run is better than another on the same tasks."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal

from testbed.model.errors import InputError, TestbedError
from testbed.model.score import METRICS, Metric, Score
from testbed.results.interval import MIN_SCENARIOS, Estimate, estimate
from testbed.running.run_folder import Run

Outcome = Literal["better", "worse", "undecided"]


@dataclass(frozen=True)
class Comparison:
    """B minus A."""

    verdict: Outcome
    reason: str
    tasks: int
    metrics: dict[Metric, Estimate]


def compare(a: str | Path | Run, b: str | Path | Run) -> Comparison:
    """Pair two runs task by task, and say whether B's insight recall is better than A's."""
    runs = [run if isinstance(run, Run) else Run(run) for run in (a, b)]
    _check_comparable(*runs)
    before = {(score.world, score.task): score for score in runs[0].scores}
    pairs = [(before[score.world, score.task], score) for score in runs[1].scores]
    metrics = {name: estimate(_differences(pairs, name)) for name in METRICS}
    return Comparison(*_verdict(metrics), len(pairs), metrics)


def _check_comparable(a: Run, b: Run) -> None:
    if len({frozenset(w.checksum for w in run.record.worlds) for run in (a, b)}) > 1:
        raise InputError(f"{a.path} and {b.path} were run on different worlds.")
    for run in (a, b):
        if missing := [score.task for score in run.scores if score.status == "unscored"]:
            raise TestbedError(
                f"{run.path} has {len(missing)} unscored trials ({', '.join(missing[:5])}). "
                "Score it again, or run it again if it was cut short."
            )
    if len(judges := {score.judge for run in (a, b) for score in run.scores}) > 1:
        named = " and ".join(sorted(judges))
        raise InputError(f"The runs had different judges: {named}. Score both again.")


def _differences(pairs: list[tuple[Score, Score]], metric: Metric) -> list[float]:
    """One for each scenario, since its draws in several worlds are not independent."""
    by_scenario = defaultdict(list)
    for one, other in pairs:
        a, b = one.metric(metric), other.metric(metric)
        if a is not None and b is not None:
            by_scenario[one.task].append(b - a)
    return [fmean(differences) for differences in by_scenario.values()]


def _verdict(metrics: dict[Metric, Estimate]) -> tuple[Outcome, str]:
    recall = metrics["insight_recall"]
    fallen = [name.replace("_", " ") for name, change in metrics.items() if change.sign < 0]
    if recall.low is None:
        return "undecided", f"An interval needs at least {MIN_SCENARIOS} scenarios."
    if recall.sign < 0:
        return "worse", "Insight recall fell."
    if recall.sign == 0:
        return "undecided", "The change in insight recall could be chance."
    if fallen:
        return "undecided", f"Insight recall rose, but {' and '.join(fallen)} fell."
    return "better", "Insight recall rose, and no other metric clearly fell."
