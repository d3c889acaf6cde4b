"""Scores and comparisons as tables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from testbed.cli.output import say, table
from testbed.model.score import METRIC_NAMES, Metric
from testbed.results.tables import Part, share

if TYPE_CHECKING:
    from testbed import Calibration, Run, Score

_MOST_ROWS = 120


def summary(run: Run) -> dict[str, object]:
    counts = {"trials": len(run.scores), "failed": run.failed, "unscored": run.unscored}
    return {**counts, "means": run.means, "usage": run.usage, "path": run.path}


def scores(listed: Sequence[Score], means: Mapping[Metric, float | None] | None = None) -> None:
    worlds = list(dict.fromkeys(one.world for one in listed))
    repeated = any((one.trial or 1) > 1 for one in listed)

    def label(one: Score) -> str:
        world = f", world {worlds.index(one.world) + 1}" * (len(worlds) > 1)
        return one.task + world + f", repeat {one.trial}" * repeated if one.trial else one.path

    shown = listed if len(listed) <= _MOST_ROWS or not means else ()
    rows = [
        (label(one), one.status, *(share(one.metric(m)) for m in METRIC_NAMES)) for one in shown
    ]
    if means and len(listed) > 1:
        rows.append(
            (f"Mean of {len(listed):,}", "", *(share(means[metric]) for metric in METRIC_NAMES))
        )
    table(("Report", "Status", *METRIC_NAMES.values()), rows, numbers=len(METRIC_NAMES))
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


def parts(shown: Iterable[Part]) -> None:
    for part in shown:
        if isinstance(part, str):
            say(part)
        else:
            table(part.columns, part.rows, part.numbers)
            say()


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
