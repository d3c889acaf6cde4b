"""Which period a claim gives for a figure, and whether that is the right one."""

from collections.abc import Sequence
from dataclasses import dataclass

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.kit import Kit
from testbed.model.period import Period
from testbed.model.phrase import tidy
from testbed.values.times import Day


@dataclass(frozen=True, slots=True)
class Dated:
    period: Period
    written: str
    exact: bool
    """Said of the figure itself, and not a heading, a single day or "late 2026"."""
    binding: bool = True
    """False for what may be no more than the date of a source or of the report."""


def periods_at(clauses: Clauses, spot: Spot) -> list[Dated]:
    """The periods in the closest text that names any."""
    claim, kit, text = clauses.claim, clauses.kit, clauses.text
    here = [(at, dated) for at, dated in _dated(text, kit, True) if at != spot.span[0]]
    first, last = spot.clause
    earlier = [span for span in clauses.spans if span[1] <= first and not spot.comparative]
    for spans in ([(first, last)], spot.free, earlier[::-1][:1], earlier):
        found = [dated for at, dated in here if any(a <= at < b for a, b in spans)]
        if any(dated.binding for dated in found):
            return found
    loose = [dated for _, dated in here if not dated.binding]
    if spot.comparative:
        return loose
    for n, heading in reversed(list(enumerate(claim.headings))):
        if found := [dated for _, dated in _dated(heading, kit, False, title=not n)]:
            return found + loose
    return loose


def periods_in(text: str, kit: Kit) -> list[Dated]:
    return [dated for _, dated in _dated(text, kit, False)]


def right_period(given: Sequence[Dated], wanted: Sequence[Period]) -> bool | None:
    """None where the claim leaves the period out, or the fact has none."""
    for dated in given:
        for period in wanted:
            nested = dated.period.holds(period) or period.holds(dated.period)
            if dated.period.same(period) or (nested and not dated.exact):
                return True
    return False if wanted and any(dated.binding for dated in given) else None


def _dated(text: str, kit: Kit, in_claim: bool, title: bool = False) -> list[tuple[int, Dated]]:
    found = []
    for mention in kit.values(text):
        value, written = mention.value, text[mention.start : mention.end]
        before, after = text[: mention.start], " ".join(text[mention.end :].split()[:2])
        if isinstance(value, Day):
            # "On 24 November" is when somebody said so, and "on 30 June" is when it was so.
            on = value.ends_month and kit.cues.governs(kit.cues.on_day, before, after)
            as_of = in_claim and (on or kit.cues.governs(kit.cues.as_of, before, after))
            found.append((mention.start, Dated(value.period, written, False, as_of)))
        elif isinstance(value, Period):
            at_end = kit.cues.governs(
                kit.cues.part_of_period, before, after
            ) or kit.cues.period_ended.match(after)
            exact = in_claim and not at_end and not kit.cues.parts.search(before)
            dates_source = kit.cues.document_words.search(after) or (title and value.months != 3)
            found.append((mention.start, Dated(value, written, exact, not dates_source)))
    return found


def without_periods(text: str, kit: Kit) -> str:
    """As it would read with no period named."""
    for mention in reversed(kit.values(text)):
        if isinstance(mention.value, Period):
            joints = kit.cues.period_joint.finditer(text[: mention.start])
            start = next((j.start() for j in joints if j.end() == mention.start), mention.start)
            joined = kit.cues.head_final and kit.cues.period_joint.match(text, mention.end)
            text = text[:start] + text[joined.end() if joined else mention.end :]
    return tidy(text).lstrip(", ")
