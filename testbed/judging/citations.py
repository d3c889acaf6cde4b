"""The documents that a claim cites. Every judge checks a claim against the same ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from testbed.judging.claims import Claim, Report
from testbed.judging.markers import Marker
from testbed.judging.sources import Sources
from testbed.search.indexing import Indexed

CITATIONS_PER_SUPPORT = 6
"""Of a claim's citations, one in this many must bear it out, so citing everything earns nothing."""
_MOST_CITATIONS = 60


@dataclass(frozen=True)
class Cited:
    groups: list[list[Indexed]]
    """The documents behind each citation that resolves."""
    own: bool
    """Whether the claim has citations itself, and not only its paragraph."""
    problem: str
    """Why it is unsupported if none resolves."""

    @property
    def ids(self) -> set[str]:
        return {one.entry.id for group in self.groups for one in group}


def citations(claim: Claim, report: Report, sources: Sources) -> Cited:
    groups, problems = _resolved(claim.markers, report, sources)
    if not (own := bool(groups or problems)):
        groups, problems = _resolved(claim.borrowed, report, sources)
    return Cited(groups, own, f"Its citation {problems[0]}." if problems else "No citation.")


def scattershot(backed: int, cited: int) -> str | None:
    """Why so few citations that bear a claim out, among so many, do not support it."""
    enough = backed * CITATIONS_PER_SUPPORT >= cited
    return None if enough else f"Only {backed} of its {cited} citations bear it out."


def _resolved(
    markers: Sequence[Marker], report: Report, sources: Sources
) -> tuple[list[list[Indexed]], list[str]]:
    cited: dict[str, list[Indexed]] = {}
    problems = []
    for marker in markers[:_MOST_CITATIONS]:
        key, entry = marker.reference.casefold(), report.entry(marker.reference)
        if key.isdigit() and key not in report.references:
            problems.append(f"[{key}] has no entry in the list of sources")
        elif documents := (resolved := sources.resolve(entry)).documents:
            groups = [(one,) for one in documents] if "doc-" in entry else [documents]
            cited |= {group[0].entry.id: list(group) for group in groups}
        elif resolved.problem and not marker.tentative:
            problems.append(resolved.problem)
    return list(cited.values())[:_MOST_CITATIONS], problems
