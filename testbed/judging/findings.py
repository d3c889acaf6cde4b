"""From sightings to verdicts: which insights are found and which distractors taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from testbed.judging.clauses import Clauses
from testbed.judging.conflicts import other_answer
from testbed.judging.judge import fact_verdict
from testbed.judging.kit import in_parallel
from testbed.judging.matching import Matcher, Sighting
from testbed.judging.targets import Target
from testbed.model.score import Verdict


@dataclass
class Findings:
    insights: list[Verdict] = field(default_factory=list)
    distractors: list[Verdict] = field(default_factory=list)
    sightings: dict[str, list[Sighting]] = field(default_factory=dict)
    stated: dict[str, Sighting] = field(default_factory=dict)
    """Where each insight that was found is stated."""
    conflicts: int = 0
    """Insights that the report gives two answers for."""
    errors: int = 0
    """Insights that it gives only a wrong answer for."""


def find(
    matcher: Matcher, insights: Sequence[Target], claims: Sequence[Clauses], word_limit: int
) -> Findings:
    findings = Findings()
    read = [one for one in claims if one.claim.words_before < word_limit]

    def sight(target: Target) -> list[Sighting]:
        if target in insights:
            return matcher.insight(target, read)
        return matcher.distractor(target, claims)

    everywhere = in_parallel(sight, matcher.targets.values())
    findings.sightings = dict(zip(matcher.targets, everywhere, strict=True))
    # What states one insight is not also a distractor that happens to share its figure or words.
    spoken_for = {
        (one.clauses, one.spot.span): target.fact.id
        for target in insights
        for one in findings.sightings[target.fact.id]
        if not one.objection
    }
    taken: dict[str, Sighting] = {}
    for name, target in matcher.targets.items():
        if target in insights:
            continue
        seen = findings.sightings[name] = [
            one
            for one in findings.sightings[name]
            if spoken_for.get((one.clauses, one.spot.span))
            in (None, target.qualitative and target.fact.mimics)
        ]
        truth = findings.sightings.get(target.fact.mimics or "", [])
        offered = [one for one in seen if not one.objection and not _overruled(one, truth, matcher)]
        # Once a report has given the truth and set this aside, it may tell where this came from.
        marked = any(one.objection for one in seen) or name in matcher.rebutted
        if marked and any(not one.objection for one in truth):
            offered = []
        elif marked:
            offered = [one for one in offered if not _recounted(one, matcher)]
        if offered:
            taken.setdefault(target.fact.mimics or "", offered[0])
            role = "the answer" if target.fact.mimics else "a finding"
            findings.distractors.append(_verdict(target, True, f"Offered as {role}.", offered[0]))
        elif seen:
            reason = f"Named, but {seen[0].objection or 'the true value is chosen over it'}."
            findings.distractors.append(_verdict(target, False, reason, seen[0]))
        else:
            findings.distractors.append(_verdict(target, False, "Not mentioned.", None))
    for target in insights:
        findings.insights.append(
            _insight(target, findings, taken.get(target.fact.id), read, matcher)
        )
    return findings


def _insight(
    target: Target,
    findings: Findings,
    trap: Sighting | None,
    claims: Sequence[Clauses],
    matcher: Matcher,
) -> Verdict:
    seen = findings.sightings[target.fact.id]
    sound = [one for one in seen if not one.objection]
    if trap and matcher.objection(trap.clauses, trap.spot, target):
        trap, misplaced = None, True
    else:
        misplaced = False
    rival = trap or other_answer(target, claims, matcher)
    if sound and rival and not _overruled(rival, sound, matcher):
        findings.conflicts += 1
        reason = f'Stated, but so is a conflicting answer: "{rival.spot.own.strip(" ,;")}"'
        return _verdict(target, False, reason, sound[0])
    if sound:
        findings.stated[target.fact.id] = sound[0]
        right = "as having no answer" if target.unanswered else "with the right subject and value"
        return _verdict(target, True, f"Stated {right}.", sound[0])
    findings.errors += bool(rival or misplaced)
    if seen:
        return _verdict(target, False, f"The value is there, but {seen[0].objection}.", seen[0])
    reason = "The report gives another answer." if rival else "The report does not state it."
    return _verdict(target, False, reason, rival)


def _recounted(sighting: Sighting, matcher: Matcher) -> bool:
    """Whether it is reasoned about, or given as what somebody said or what a search found."""
    cues, text = matcher.kit.cues, sighting.clauses.text
    return any(
        pattern.search(text)
        for pattern in (cues.advice, cues.attribution, cues.framing, cues.negation)
    )


def _overruled(rival: Sighting, truth: Sequence[Sighting], matcher: Matcher) -> bool:
    """Whether the report, having named two answers side by side, chooses the true one."""
    kit, theirs = matcher.kit, rival.clauses.claim
    for one in truth:
        ours = one.clauses.claim
        together = ours is theirs or theirs.text in (*ours.before, ours.after)
        if (
            not one.objection
            and together
            and (ours is theirs and one.spot.clause == rival.spot.clause)
        ):
            continue
        if not one.objection and together and kit.cues.choice.search(one.clauses.near(one.spot)):
            return not kit.cues.choice.search(rival.spot.own)
    return False


def _verdict(target: Target, holds: bool, reason: str, at: Sighting | None) -> Verdict:
    span, quote = (at.clauses.claim.span, at.clauses.text) if at else (None, None)
    return fact_verdict(target.fact, holds, reason, span, quote)
