"""A judge's verdicts on one report, and the metrics that follow from them."""

from typing import Literal, get_args

from testbed.model.errors import InputError, suggest
from testbed.model.usage import Usage
from testbed.model.world import Stored

Metric = Literal[
    "insight_recall", "distractor_avoidance", "factuality", "report_quality", "overall"
]
METRICS: tuple[Metric, ...] = get_args(Metric)
METRIC_NAMES: dict[Metric, str] = {
    "insight_recall": "Recall",
    "distractor_avoidance": "Avoidance",
    "factuality": "Factuality",
    "report_quality": "Quality",
    "overall": "Overall",
}
Criterion = Literal[
    "depth", "relevance", "persona_fit", "coherence", "consistency", "completeness"
]  # fmt: skip


def find_metric(name: str) -> Metric:
    """By its full or its short name."""
    wanted = name.strip().casefold().replace("-", "_")
    for metric, short in METRIC_NAMES.items():
        if wanted in (metric, short.casefold()):
            return metric
    raise InputError(f"There is no metric '{name}'. {suggest(name, METRICS)}")


class Verdict(Stored):
    """One decision: an insight found, a distractor taken or a claim supported."""

    about: str
    """The id of the insight or distractor, or the text of the claim."""
    holds: bool
    reason: str
    span: tuple[int, int] | None = None
    """Where in the report, in characters."""
    quote: str | None = None
    document: str | None = None
    locator: str | None = None
    passage: str | None = None
    """What the source says."""
    kind: str | None = None
    sources: tuple[str, ...] = ()
    """The kinds of document that an insight or a distractor was planted in."""


class Rating(Stored):
    value: float
    reason: str


class Score(Stored):
    path: str
    world: str
    task: str
    question: str | None = None
    domain: str | None = None
    trial: int | None = None
    status: Literal["scored", "failed", "unscored"]
    """A failed agent scores 0. A fault of the judge or the world leaves a trial unscored."""
    error: str | None = None
    judge: str
    insight_recall: float | None = None
    distractor_avoidance: float | None = None
    factuality: float | None = None
    report_quality: float | None = None
    overall: float | None = None
    drbench_recall: float | None = None
    """Recall over the first (insights + 5) claims only."""
    found: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    insights: tuple[Verdict, ...] = ()
    distractors: tuple[Verdict, ...] = ()
    claims: tuple[Verdict, ...] = ()
    quality: dict[Criterion, Rating] = {}  # noqa: RUF012 (pydantic copies it)
    usage: Usage | None = None
    """What the judge spent, if it is a language model."""

    def metric(self, name: Metric) -> float | None:
        value: float | None = getattr(self, name)
        return value
