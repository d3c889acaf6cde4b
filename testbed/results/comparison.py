"""Whether one run is better than another on the same tasks."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal

from testbed.model.score import METRICS, Metric, find_metric
from testbed.results.interval import MIN_SCENARIOS, Estimate, estimate
from testbed.results.pairing import Tasks, by_scenario, mean, names, paired
from testbed.results.reasons import Reason, reasons
from testbed.results.slices import InsightChange, Slice, insight_changes, slices
from testbed.running.run_folder import Run, opened

Outcome = Literal["better", "worse", "undecided"]
_TIE = 1e-9


@dataclass(frozen=True, kw_only=True)
class Change(Estimate):
    """One metric, over the tasks for which both runs have it."""

    a: float | None
    b: float | None
    wins: int
    ties: int
    losses: int


@dataclass(frozen=True)
class Comparison:
    """B minus A."""

    verdict: Outcome
    reason: str
    tasks: int
    metrics: dict[Metric, Change]
    metric: Metric
    """The one that the verdict is on."""
    runs: tuple[str, str]
    scenarios: int
    gained: list[InsightChange]
    lost: list[InsightChange]
    slices: list[Slice]
    reasons: list[Reason]
    notes: list[str]


def compare(
    a: str | Path | Run,
    b: str | Path | Run,
    *,
    metric: str = "insight_recall",
    common: bool = False,
) -> Comparison:
    """Pair two runs task by task, and say whether B is better than A.

    Args:
        a: The earlier run, opened or as a path.
        b: The later one.
        metric: What the verdict is on.
        common: Whether to leave out the tasks that one run lacks, in place of refusing.
    """
    judged_on, runs = find_metric(metric), [opened(a), opened(b)]
    (before, after), notes = paired(runs, common)
    metrics = {name: change(before, after, name) for name in METRICS}
    insights = insight_changes(before, after)
    why = reasons(runs, (before, after))
    first, second = names(runs)
    return Comparison(
        *verdict(metrics, judged_on),
        tasks=len(before),
        metrics=metrics,
        metric=judged_on,
        runs=(first, second),
        scenarios=len({task for _, task in before}),
        gained=sorted((one for one in insights if one.b > one.a), key=lambda one: one.a - one.b),
        lost=sorted((one for one in insights if one.b < one.a), key=lambda one: one.b - one.a),
        slices=slices(insights),
        reasons=why or [],
        notes=notes
        + ["Without the world, there is no telling why recall changed."] * (why is None),
    )


def change(before: Tasks, after: Tasks, metric: Metric) -> Change:
    """Repeats are averaged first, then paired, and then averaged by scenario."""
    pairs = {
        place: (a, b)
        for place in before
        if (a := mean(before[place], metric)) is not None
        and (b := mean(after[place], metric)) is not None
    }
    steps = {place: b - a for place, (a, b) in pairs.items()}
    sides = [by_scenario((place, pair[side]) for place, pair in pairs.items()) for side in (0, 1)]
    return Change(
        **vars(estimate(by_scenario(steps.items()))),
        a=fmean(sides[0]) if pairs else None,
        b=fmean(sides[1]) if pairs else None,
        wins=sum(step > _TIE for step in steps.values()),
        ties=sum(abs(step) <= _TIE for step in steps.values()),
        losses=sum(step < -_TIE for step in steps.values()),
    )


def verdict(metrics: Mapping[Metric, Estimate], metric: Metric) -> tuple[Outcome, str]:
    judged, words = metrics[metric], metric.replace("_", " ")
    fallen = " and ".join(name.replace("_", " ") for name, one in metrics.items() if one.sign < 0)
    if judged.low is None:
        return (
            "undecided",
            f"There are too few tasks: an interval needs at least {MIN_SCENARIOS} scenarios.",
        )
    if judged.sign < 0:
        return "worse", f"{words.capitalize()} fell."
    if judged.sign == 0:
        also = f" Note that {fallen} fell." if fallen else ""
        return "undecided", f"The change in {words} could be chance.{also}"
    if fallen:
        return "undecided", f"{words.capitalize()} rose, but {fallen} fell."
    return "better", f"{words.capitalize()} rose, and no other metric clearly fell."
