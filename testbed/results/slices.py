"""Where recall changed: insight by insight, and by domain, source and kind."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from testbed.results.interval import estimate
from testbed.results.pairing import Place, Tasks, by_scenario

Facet = Literal["domain", "source", "kind"]
FACETS: tuple[Facet, ...] = ("domain", "source", "kind")


@dataclass(frozen=True)
class InsightChange:
    world: str
    task: str
    insight: str
    text: str | None
    a: float
    b: float
    """The share of each run's repeats that found it."""
    domain: str | None
    sources: tuple[str, ...]
    kind: str | None

    def values(self, facet: Facet) -> tuple[str, ...]:
        named = {"domain": (self.domain,), "source": self.sources, "kind": (self.kind,)}[facet]
        return tuple(filter(None, named))


@dataclass(frozen=True)
class Slice:
    by: Facet
    name: str
    insights: int
    a: float
    b: float
    """Recall within the slice, averaged by scenario as the whole is."""
    difference: float
    low: float | None
    high: float | None
    net: float
    """Insights gained, less insights lost."""


def insight_changes(a: Tasks, b: Tasks) -> list[InsightChange]:
    """Every insight, changed or not."""
    changes = []
    for place in a:
        both = [*a[place], *b[place]]
        # A run of format 1 names no domain, source or kind, so the other run's are taken.
        verdicts = sorted(
            (one for score in both for one in score.insights), key=lambda v: bool(v.kind)
        )
        domain = next((score.domain for score in both if score.domain), None)
        for about, one in {verdict.about: verdict for verdict in verdicts}.items():
            found = (fmean(about in score.found for score in run[place]) for run in (a, b))
            changes.append(
                InsightChange(
                    *place,
                    about,
                    one.passage,
                    next(found),
                    next(found),
                    domain,
                    one.sources,
                    one.kind,
                )
            )
    return changes


def slices(changes: list[InsightChange]) -> list[Slice]:
    """Within each facet, the greatest loss comes first."""
    groups: dict[tuple[Facet, str], list[InsightChange]] = defaultdict(list)
    for change in changes:
        for facet in FACETS:
            for name in change.values(facet):
                groups[facet, name].append(change)
    made = (_slice(facet, name, members) for (facet, name), members in groups.items())
    return sorted(made, key=lambda one: (FACETS.index(one.by), one.net, one.difference, one.name))


def _slice(facet: Facet, name: str, members: list[InsightChange]) -> Slice:
    places: list[Place] = [(one.world, one.task) for one in members]
    a = by_scenario(zip(places, (one.a for one in members), strict=True))
    b = by_scenario(zip(places, (one.b for one in members), strict=True))
    change = estimate([after - before for before, after in zip(a, b, strict=True)])
    net = sum(one.b - one.a for one in members)
    return Slice(
        facet,
        name,
        len(members),
        fmean(a),
        fmean(b),
        fmean(b) - fmean(a),
        change.low,
        change.high,
        net,
    )
