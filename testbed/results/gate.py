"""Whether a run may ship: floors on its metrics, and limits on their drop from a baseline."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal

from testbed.model.errors import InputError
from testbed.model.score import Metric, find_metric
from testbed.results.comparison import Comparison, compare
from testbed.results.diagnosing import Rules, diagnose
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
    rules: Rules | None = None,
    common: bool = False,
) -> Gate:
    """Check a run, for CI.

    Args:
        run: The run to check, opened or as a path.
        floors: The least that each of these metrics' means may be.
        baseline: An earlier run. Without `max_drops`, the check is that no metric clearly fell.
        max_drops: How far each of these metrics' means may fall below the baseline's.
        rules: Behaviour rules that every trial must keep, beside those of its scenario.
        common: Whether to leave out the tasks that one run lacks, in place of refusing.
    """
    least, most = _limits(floors), _limits(max_drops)
    if most and not baseline:
        raise InputError("A largest drop needs a baseline to drop from.")
    checked, earlier = opened(run), opened(baseline) if baseline else None
    if not (least or baseline or rules or checked.record.has_rules):
        raise InputError("Give the gate something to check: a floor, a baseline or rules.")
    checks = [_usable(checked, "failed"), *([_usable(earlier, "error")] if earlier else [])]
    comparison = None
    if all(check.status != "error" for check in checks):
        checks += [_floor(metric, checked, floor) for metric, floor in least.items()]
        checks += _behaviour(checked, rules) if rules or checked.record.has_rules else ()
        try:
            comparison = compare(earlier, checked, common=common) if earlier else None
        except InputError as refusal:
            checks.append(Check("the runs can be compared", "error", str(refusal)))
        checks += _drops(comparison, most) if comparison else ()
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


def _usable(run: Run, if_all_failed: Status) -> Check:
    name, total = f"{run.name} has scored reports", len(run.scores)
    if faults := [score for score in run.scores if score.status == "unscored"]:
        first = faults[0]
        return Check(
            name, "error", f"{len(faults)} trials are unscored. {first.task}: {first.error}"
        )
    if run.failed == total:
        return Check(name, if_all_failed, f"Every trial failed. {run.scores[0].error}")
    return Check(name, "passed", f"{total} trials, of which {run.failed} failed.")


def _floor(metric: Metric, run: Run, floor: float) -> Check:
    name, values = f"{metric} is at least {floor:g}", [score.metric(metric) for score in run.scores]
    # As in `overall`, a report with no claim has no factuality, so that silence passes no floor.
    counted = [value or 0 for value in values if value is not None or metric == "factuality"]
    if not counted:
        return Check(name, "error", "No trial has this metric.")
    status: Status = "passed" if fmean(counted) >= floor - _ROUNDING else "failed"
    return Check(name, status, f"It is {fmean(counted):.3f} over {len(counted)} trials.")


def _behaviour(run: Run, rules: Rules | None) -> Iterator[Check]:
    results = defaultdict(list)
    for one in diagnose(run, rules=rules).traces:
        for result in one.rules:
            results[result.rule].append((one.task, result))
    for rule, own in results.items():
        applied = sum(result.status != "not_applicable" for _, result in own)
        if broken := [(task, result) for task, result in own if result.status == "failed"]:
            task, first = broken[0]
            yield Check(
                rule,
                "failed",
                f"{len(broken)} trials break it. {task}, step {first.step}: {first.reason}",
            )
        elif applied:
            yield Check(rule, "passed", f"It holds in the {applied} trials that it applies to.")
        else:
            yield Check(rule, "error", f"It applies to no trial. {own[0][1].reason}")


def _drops(comparison: Comparison, most: dict[Metric, float]) -> Iterator[Check]:
    if not most:
        name = "no metric clearly fell"
        fallen = [metric for metric, change in comparison.metrics.items() if change.sign < 0]
        if comparison.metrics[comparison.metric].low is None:
            yield Check(name, "error", f"{comparison.reason} Set a largest drop instead.")
        else:
            told = f"These fell: {', '.join(fallen)}." if fallen else comparison.reason
            yield Check(name, "failed" if fallen else "passed", told)
    for metric, limit in most.items():
        name, change = f"{metric} drops by at most {limit:g}", comparison.metrics[metric]
        if change.difference is None:
            yield Check(name, "error", "No task has this metric in both runs.")
        else:
            status: Status = "passed" if -change.difference <= limit + _ROUNDING else "failed"
            yield Check(name, status, f"It went from {change.a:.3f} to {change.b:.3f}.")
