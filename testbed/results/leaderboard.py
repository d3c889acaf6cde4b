"""Several runs in order, with only those differences claimed that survive the many comparisons."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from testbed.model.errors import InputError
from testbed.model.score import METRICS, Metric, find_metric
from testbed.results.comparison import change, verdict
from testbed.results.interval import CONFIDENCE, MIN_SCENARIOS, estimate, holm
from testbed.results.pairing import Tasks, by_scenario, mean, names, paired
from testbed.running.run_folder import Run, opened


@dataclass(frozen=True)
class Level:
    mean: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Standing:
    rank: int
    """One more than the number of runs that are better, so runs that cannot be told apart share."""
    run: str
    metrics: dict[Metric, Level]
    better_than: list[str]


@dataclass(frozen=True)
class Pair:
    a: str
    b: str
    difference: float | None
    p_value: float | None
    """After Holm's correction."""


@dataclass(frozen=True)
class Leaderboard:
    metric: Metric
    tasks: int
    standings: list[Standing]
    pairs: list[Pair]
    notes: list[str]


def levels(tasks: Tasks) -> dict[Metric, Level]:
    """One run's means, each with its interval over scenarios."""
    means = {
        name: by_scenario((at, mean(scores, name)) for at, scores in tasks.items())
        for name in METRICS
    }
    estimates = {name: estimate(values, floor=0) for name, values in means.items()}
    return {name: Level(one.difference, one.low, one.high) for name, one in estimates.items()}


def leaderboard(
    runs: Iterable[str | Path | Run], *, metric: str = "insight_recall", common: bool = False
) -> Leaderboard:
    """Rank runs on the same tasks. The arguments are those of `compare`."""
    judged_on, given = find_metric(metric), list(map(opened, runs))
    if len({run.path.resolve() for run in given}) < max(2, len(given)):
        raise InputError("Name at least two runs, and each run once.")
    tables, notes = paired(given, common)
    table_of = dict(zip(names(given), tables, strict=True))
    level_of = {name: levels(table) for name, table in table_of.items()}
    order = sorted(level_of, key=lambda name: -(level_of[name][judged_on].mean or 0))
    changes = {
        (lower, upper): {name: change(table_of[lower], table_of[upper], name) for name in METRICS}
        for upper, lower in combinations(order, 2)
    }
    tested = {pair: p for pair, one in changes.items() if (p := one[judged_on].p_value) is not None}
    corrected = dict(zip(tested, holm(list(tested.values())), strict=True))
    beats = [
        pair
        for pair, p in corrected.items()
        if p < 1 - CONFIDENCE and verdict(changes[pair], judged_on)[0] == "better"
    ]
    if not tested:
        notes.append(
            f"There are too few tasks to rank: that needs at least {MIN_SCENARIOS} scenarios."
        )
    standings = [
        Standing(
            rank=1 + sum(lower == name for lower, _ in beats),
            run=name,
            metrics=level_of[name],
            better_than=[lower for lower, upper in beats if upper == name],
        )
        for name in order
    ]
    pairs = [
        Pair(*pair, one[judged_on].difference, corrected.get(pair)) for pair, one in changes.items()
    ]
    return Leaderboard(judged_on, len(tables[0]), standings, pairs, notes)
