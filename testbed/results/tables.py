"""Results as rows of text, the same for a terminal, for Markdown and for the viewer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from testbed.model.score import METRIC_NAMES, Metric
from testbed.results.comparison import Comparison
from testbed.results.gate import Gate
from testbed.results.leaderboard import Leaderboard
from testbed.results.slices import FACETS, InsightChange


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    numbers: int = 0
    """How many of the last columns are aligned right."""


Part = Table | str
_MOST_INSIGHTS, _MOST_SLICES = 8, 4


def share(value: float | None, sign: str = "") -> str:
    return "-" if value is None else f"{round(value, 9) + 0:{sign}.2f}"


def span(low: float | None, high: float | None, sign: str = "+") -> str:
    return "-" if low is None else f"{share(low, sign)} to {share(high, sign)}"


def headline(result: Comparison) -> str:
    tasks = f"{result.tasks} task{'s' * (result.tasks > 1)}"
    return f"Verdict on B over {tasks}: {result.verdict}. {result.reason}"


def findings(result: Comparison) -> list[str]:
    """What to know beside the verdict."""
    judged, said = result.metrics[result.metric], _why(result)
    if judged.detectable is not None:
        name = METRIC_NAMES[result.metric].lower()
        said.append(
            f"These {result.scenarios} scenarios can detect a change in {name} of "
            f"{judged.detectable:.2f} or more."
        )
    said.append(f"Insights gained: {len(result.gained)}. Insights lost: {len(result.lost)}.")
    clear = [one for one in result.slices if one.high is not None and one.high < 0]
    if worst := min(clear, key=lambda one: one.high or 0, default=None):
        said.append(
            f"The clearest loss is where the {worst.by} is {worst.name}: "
            f"recall went from {share(worst.a)} to {share(worst.b)}."
        )
    return said + result.notes


def _why(result: Comparison) -> list[str]:
    change = result.metrics["insight_recall"].difference or 0
    points = round(100 * abs(change))
    parts = [
        (round(100 * abs(one.difference)), one.because)
        for one in result.reasons
        if one.difference * change > 0
    ]
    told = [
        f"{min(part, points)} of them because {words}"
        for part, words in parts[: 1 if parts and parts[0][0] >= points else 2]
        if part
    ]
    moved = f"Recall {'fell' if change < 0 else 'rose'} {points} point{'s' * (points > 1)}"
    return [f"{moved}, {', and '.join(told)}."] if points and told else []


def of_comparison(result: Comparison) -> list[Part]:
    metrics = Table(
        ("Metric", f"A: {result.runs[0]}", f"B: {result.runs[1]}",
         "B - A", "95% interval", "Won", "Tied", "Lost"),
        [
            (
                METRIC_NAMES[name], share(one.a), share(one.b), share(one.difference, "+"),
                span(one.low, one.high), str(one.wins), str(one.ties), str(one.losses),
            )
            for name, one in result.metrics.items()
        ],
        numbers=7,
    )  # fmt: skip
    moved = sorted(
        (one for one in result.slices if abs(one.net) > 1e-9), key=lambda one: -abs(one.net)
    )
    slices = Table(
        ("By", "Slice", "Insights", "Net", "A", "B", "B - A", "95% interval"),
        [
            (
                one.by, one.name, str(one.insights), f"{one.net:+.3g}", share(one.a), share(one.b),
                share(one.difference, "+"), span(one.low, one.high),
            )
            for facet in FACETS
            for one in [one for one in moved if one.by == facet][:_MOST_SLICES]
        ],
        numbers=6,
    )  # fmt: skip
    lists = (_insights("Lost", result.lost), _insights("Gained", result.gained))
    return [metrics, *(one for one in (slices, *lists) if one.rows), *findings(result)]


def of_leaderboard(board: Leaderboard) -> list[Part]:
    others = [name for name in METRIC_NAMES if name != board.metric]
    rows = [
        (
            str(one.rank),
            one.run,
            ", ".join(one.better_than) or "-",
            share((level := one.metrics[board.metric]).mean),
            span(level.low, level.high, ""),
            *(share(one.metrics[name].mean) for name in others),
        )
        for one in board.standings
    ]
    columns = (
        "Rank",
        "Run",
        "Better than",
        METRIC_NAMES[board.metric],
        "95% interval",
        *(METRIC_NAMES[name] for name in others),
    )
    method = f"Each pair of runs is tested on {board.tasks} tasks, with Holm's correction."
    return [Table(columns, rows, numbers=6), method, *board.notes]


def of_gate(result: Gate) -> list[Part]:
    checks = Table(
        ("Check", "Result", "Detail"), [(c.name, c.status, c.message) for c in result.checks]
    )
    if result.comparison:
        return [checks, *of_comparison(result.comparison), headline(result.comparison)]
    return [checks, _means(result.run, result.means)]


def _means(run: str, means: Mapping[Metric, float | None]) -> Table:
    return Table(
        ("Run", *METRIC_NAMES.values()), [(run, *(share(means[name]) for name in METRIC_NAMES))], 5
    )


def _insights(heading: str, changes: Sequence[InsightChange]) -> Table:
    rows = [
        (one.task, one.text or one.insight, ", ".join(one.sources))
        for one in changes[:_MOST_INSIGHTS]
    ]
    if more := len(changes) - len(rows):
        rows.append(("", f"and {more} more", ""))
    return Table(("Task", f"{heading} insight", "Source"), rows)
