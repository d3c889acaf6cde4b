"""Whether a run may ship: floors on its metrics, and limits on their drop from a baseline."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from testbed.model.errors import InputError
from testbed.model.score import Metric, find_metric
from testbed.results.comparison import Comparison, compare
from testbed.running.run_folder import Run, opened

Status = Literal["passed", "failed", "error"]
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Check:
    name: str
    status: Status
    """An error is a check that could not be made. It never passes."""
    message: str


@dataclass(frozen=True)
class Gate:
    passed: bool
    status: Status
    checks: list[Check]
    run: str
    means: dict[Metric, float | None]
    comparison: Comparison | None


def gate(
    run: str | Path | Run,
    *,
    floors: Mapping[str, float] | None = None,
    baseline: str | Path | Run | None = None,
    max_drops: Mapping[str, float] | None = None,
    common: bool = False,
) -> Gate:
    """Check a run, for CI.

    Args:
        run: The run to check, opened or as a path.
        floors: The least that each of these metrics' means may be.
        baseline: An earlier run. Without `max_drops`, the check is that `compare` does not call
            the run worse.
        max_drops: How far each of these metrics' means may fall below the baseline's.
        common: Whether to leave out the tasks that one run lacks, in place of refusing.
    """
    least, most = _limits(floors), _limits(max_drops)
    if most and not baseline:
        raise InputError("A largest drop needs a baseline to drop from.")
    if not (least or baseline):
        raise InputError("Give the gate something to check: a floor or a baseline.")
    checked, earlier = opened(run), opened(baseline) if baseline else None
    checks = [_scored(one) for one in (checked, earlier) if one]
    comparison = None
    if all(check.status == "passed" for check in checks):
        checks += [_floor(metric, checked.means[metric], floor) for metric, floor in least.items()]
        if earlier:
            comparison = compare(earlier, checked, common=common)
            checks += _drops(comparison, most)
    statuses = {check.status for check in checks}
    status: Status = (
        "failed" if "failed" in statuses else "error" if "error" in statuses else "passed"
    )
    return Gate(status == "passed", status, checks, checked.name, checked.means, comparison)


def _limits(given: Mapping[str, float] | None) -> dict[Metric, float]:
    for name, limit in (given or {}).items():
        if not 0 <= limit <= 1:
            raise InputError(f"The limit on {name} is {limit:g}. Give a fraction from 0 to 1.")
    return {find_metric(name): limit for name, limit in (given or {}).items()}


def _scored(run: Run) -> Check:
    name = f"{run.name} is scored"
    if faults := [score for score in run.scores if score.status == "unscored"]:
        return Check(
            name, "error", f"{len(faults)} trials are unscored. {faults[0].task}: {faults[0].error}"
        )
    return Check(name, "passed", f"{len(run.scores)} trials, of which {run.failed} failed.")


def _floor(metric: Metric, value: float | None, floor: float) -> Check:
    name = f"{metric} is at least {floor:g}"
    if value is None:
        return Check(name, "error", "No trial has this metric.")
    return Check(name, "passed" if value >= floor - _ROUNDING else "failed", f"It is {value:.3f}.")


def _drops(comparison: Comparison, most: dict[Metric, float]) -> Iterator[Check]:
    if not most:
        decidable = comparison.metrics[comparison.metric].low is not None
        status: Status = (
            "error" if not decidable else "failed" if comparison.verdict == "worse" else "passed"
        )
        advice = "" if decidable else " Set a largest drop instead."
        yield Check("not worse than the baseline", status, comparison.reason + advice)
    for metric, limit in most.items():
        name, change = f"{metric} drops by at most {limit:g}", comparison.metrics[metric]
        if change.difference is None:
            yield Check(name, "error", "No task has this metric in both runs.")
        else:
            status = "passed" if -change.difference <= limit + _ROUNDING else "failed"
            yield Check(name, status, f"It went from {change.a:.3f} to {change.b:.3f}.")
