"""The first stage at which each insight was lost. The key and the trace decide it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from testbed.diagnosis.attempt import Attempt
from testbed.diagnosis.sightings import Planted, planted
from testbed.model.diagnosis import Loss
from testbed.model.key import KeyFact
from testbed.model.score import Verdict
from testbed.model.world import document_ids


@dataclass(frozen=True)
class _Reach:
    """How far the agent got with one passage."""

    passage: Planted
    surfaced: int | None
    shown: int | None

    @property
    def progress(self) -> tuple[bool, bool, int]:
        return bool(self.shown), bool(self.surfaced), -(self.shown or self.surfaced or 0)


def losses(attempt: Attempt) -> list[Loss]:
    verdicts = {one.about: one for one in attempt.score.insights}
    found = (_loss(attempt, fact, verdicts.get(fact.id)) for fact in attempt.task.insights)
    return [loss for loss in found if loss]


def unread(lost: Sequence[Loss]) -> list[Loss]:
    """Those that were lost before their passage was shown."""
    return [one for one in lost if one.stage in ("never_surfaced", "not_shown", "no_report")]


def _loss(attempt: Attempt, fact: KeyFact, verdict: Verdict | None) -> Loss | None:
    score, end, reach = attempt.score, attempt.end, _reach(attempt, fact)
    entry = reach.passage.entry if reach else None
    lost = partial(
        Loss,
        insight=fact.id,
        document=entry and entry.id,
        source=entry and ("attachment" if entry.parent else entry.source),
        surfaced=reach and reach.surfaced,
        shown=reach and reach.shown,
    )
    if score.status == "failed" or verdict is None:
        return lost(stage="no_report", step=end, reason=score.error or "There is no report.")
    if verdict.holds:
        claims = [one for one in score.claims if _overlap(one, verdict)]
        if not fact.evidence or not claims or any(one.holds for one in claims):
            return None
        return lost(stage="uncited", step=end, reason=f"It is reported. {claims[0].reason}")
    if reach and entry and not reach.shown:
        if not attempt.observed:
            return lost(stage="unobserved", step=end, reason=verdict.reason)
        if not reach.surfaced:
            step = attempt.searches[-1].step if attempt.searches else end
            return lost(
                stage="never_surfaced", step=step, reason=f"No search or listing showed {entry.id}."
            )
        reason = f"Step {reach.surfaced} listed {entry.id}, and its passage was never shown."
        return lost(stage="not_shown", step=reach.surfaced, reason=reason)
    read = f"Step {reach.shown} showed it. " if reach else ""
    if trap := next(
        (
            one
            for one in attempt.task.distractors
            if one.mimics == fact.id and one.id in score.taken
        ),
        None,
    ):
        return lost(
            stage="displaced", step=end, reason=f"{read}The report takes this instead: {trap.text}"
        )
    if verdict.span or _garbled(attempt, fact):
        return lost(stage="reported_wrongly", step=end, reason=read + verdict.reason)
    return lost(stage="not_reported", step=end, reason=read + verdict.reason)


def _reach(attempt: Attempt, fact: KeyFact) -> _Reach | None:
    """In the way that the agent got furthest with, the passage that it got least far with."""
    ways = []
    for way in fact.evidence:
        passages = filter(None, (planted(attempt.world, fact, at) for at in way))
        reaches = [
            _Reach(one, attempt.sightings.surfaced(one.entry), attempt.sightings.shown(one))
            for one in passages
        ]
        ways += [min(reaches, key=lambda one: one.progress)] if reaches else []
    return max(ways, key=lambda one: one.progress, default=None)


def _garbled(attempt: Attempt, fact: KeyFact) -> bool:
    """An unsupported claim cites the insight's document, and is not about another insight."""
    holders, report = (
        {at.document for way in fact.evidence for at in way},
        attempt.transcript.steps[-1].text,
    )
    others = [one for one in attempt.score.insights if one.about != fact.id]
    return any(
        holders.intersection(document_ids(report[slice(*claim.span)]))
        for claim in attempt.score.claims
        if claim.span and not claim.holds and not any(_overlap(claim, other) for other in others)
    )


def _overlap(one: Verdict, other: Verdict) -> bool:
    return bool(
        one.span and other.span and one.span[0] < other.span[1] and other.span[0] < one.span[1]
    )
