"""Scores and comparisons as tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from testbed.cli.output import say, share, table

if TYPE_CHECKING:
    from testbed import Calibration, Comparison, Run, Score
    from testbed.model.score import Metric

_NAMES: dict[Metric, str] = {
    "insight_recall": "Recall",
    "distractor_avoidance": "Avoidance",
    "factuality": "Factuality",
    "report_quality": "Quality",
    "overall": "Overall",
}


def summary(run: Run) -> dict[str, object]:
    counts = {"trials": len(run.scores), "failed": run.failed, "unscored": run.unscored}
    return {**counts, "means": run.means, "path": run.path}


def scores(listed: Sequence[Score], means: Mapping[Metric, float | None] | None = None) -> None:
    rows = [
        (one.task if one.trial else one.path, one.status, *(share(one.metric(m)) for m in _NAMES))
        for one in listed
    ]
    if means and len(rows) > 1:
        rows.append(("Mean", "", *(share(means[metric]) for metric in _NAMES)))
    table(("Report", "Status", *_NAMES.values()), rows, numbers=len(_NAMES))
    say(f"Judge: {', '.join(sorted({one.judge for one in listed}))}")
    if spent := [one.usage for one in listed if one.usage]:
        total = sum(spent[1:], spent[0])
        say(
            f"It made {total.calls:,} calls, with {total.input_tokens:,} tokens in and "
            f"{total.output_tokens:,} out, and took {total.cached:,} replies from the cache."
        )
    elif any(one.judge.startswith("offline") for one in listed):
        say("Quality is an estimate, made without a language model.")


def verdicts(score: Score) -> None:
    groups = (
        ("Insight", score.insights, ("missed", "found")),
        ("Distractor", score.distractors, ("avoided", "taken")),
        ("Claim", [claim for claim in score.claims if not claim.holds][:20], ("unsupported", "")),
    )
    for heading, listed, words in groups:
        if listed:
            say()
            table(
                (heading, "Verdict", "Why"), ((v.about, words[v.holds], v.reason) for v in listed)
            )
    if score.quality:
        say()
        rows = (
            (name, rating.reason, share(rating.value)) for name, rating in score.quality.items()
        )
        table(("Quality", "Why", "Rating"), rows, numbers=1)


def comparison(a: Run, b: Run, result: Comparison) -> None:
    rows = (
        (
            _NAMES[metric],
            share(a.means[metric]),
            share(b.means[metric]),
            share(change.difference, signed=True),
            "-" if change.low is None else f"{change.low:+.2f} to {change.high:+.2f}",
        )
        for metric, change in result.metrics.items()
    )
    names = (f"A: {a.path.resolve().name}", f"B: {b.path.resolve().name}")
    table(("Metric", *names, "B - A", "95% interval"), rows, numbers=4)
    say(f"\nVerdict on B over {result.tasks} tasks: {result.verdict}. {result.reason}", bold=True)


def calibration(result: Calibration) -> None:
    rows = [
        (one.id, "yes" if one.label else "no", one.statement, one.reason)
        for one in result.disagreements
    ]
    if rows:
        table(("Pair", "Label", "Statement", "Why the judge disagrees"), rows)
        say()
    say(
        f"{result.judge} agrees on {result.n - len(rows):,} of {result.n:,} pairs: balanced "
        f"accuracy {share(result.balanced_accuracy)}, kappa {share(result.kappa)}.",
        bold=True,
    )
