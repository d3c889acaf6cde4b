"""From sightings to verdicts: which insights are found and which distractors taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from testbed.judging.anchors import competes, gives, likeness
from testbed.judging.clauses import Clauses
from testbed.judging.judge import fact_verdict
from testbed.judging.kit import in_parallel
from testbed.judging.matching import Matcher, Sighting
from testbed.judging.stance import cue, surroundings
from testbed.judging.targets import Target
from testbed.model.score import Verdict

_SAME_MEASURE = 0.7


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
        if len(offered) < len(seen):  # a value that was set aside may still be reasoned about
            offered = [one for one in offered if not matcher.kit.cues.advice.search(one.spot.own)]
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
    rival = trap or _other_answer(target, claims, matcher)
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


def _other_answer(target: Target, claims: Sequence[Clauses], matcher: Matcher) -> Sighting | None:
    """A different value, asserted of the same measure, subject and period."""
    if target.unanswered:  # any value is one too many, of the kind that its distractors have
        mimics = (one for one in matcher.targets.values() if one.fact.mimics == target.fact.id)
        target = replace(target, values=next((one.values for one in mimics), ()))
    if not target.values:
        return matcher.other_option(target, claims)
    kit, truth = matcher.kit, target.values[0]
    planted = [value for other in matcher.targets.values() for value in other.values]
    planted += [mention.value for mention in kit.values(target.fact.text)]
    for clauses in claims:
        beside_truth = any(gives(clauses, mention, truth) for mention in clauses.figures)
        if not beside_truth and len(clauses.terms & target.terms) < 2:
            continue
        for mention in clauses.figures:
            if not competes(mention.value, truth) or any(
                gives(clauses, mention, v) for v in planted
            ):
                continue
            spot = clauses.at(mention.start, mention.end)
            listed = beside_truth and not kit.terms(
                kit.reader.without_values(spot.own)
            ) - kit.terms("or either")
            listed = (
                listed
                and kit.cues.alternatives.search(clauses.text.rpartition(": ")[2]) is not None
            )
            if listed and not matcher.objection(clauses, spot, target):
                return Sighting(clauses, spot, None)
            around = surroundings(clauses, spot)
            patterns = (
                *kit.cues.marks.values(),
                kit.cues.premise,
                kit.cues.advice,
                kit.cues.narrowing,
                kit.cues.change,
            )
            if spot.comparative or any(cue(p, around, target.terms, kit) for p in patterns):
                continue
            foreign = kit.terms(kit.reader.without_values(spot.own)) - target.terms
            same = (
                len(foreign) <= 2
                and likeness(clauses, spot, target, matcher.entities) >= _SAME_MEASURE
            )
            if (
                same
                and not (beside_truth and foreign)
                and not matcher.objection(clauses, spot, target)
            ):
                return Sighting(clauses, spot, None)
    return None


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
