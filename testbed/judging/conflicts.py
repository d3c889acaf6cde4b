"""An answer that a report gives beside the true one, and that no distractor accounts for."""

from collections.abc import Sequence
from dataclasses import replace

from testbed.judging.anchors import competes, gives, likeness
from testbed.judging.clauses import Clauses, Spot
from testbed.judging.matching import Matcher, Sighting
from testbed.judging.stance import cue, surroundings
from testbed.judging.targets import Target

_SAME_MEASURE = 0.7


def other_answer(target: Target, claims: Sequence[Clauses], matcher: Matcher) -> Sighting | None:
    """A different value, asserted of the same measure, subject and period."""
    if target.unanswered:  # any value is one too many, of the kind that its distractors have
        mimics = (one for one in matcher.targets.values() if one.fact.mimics == target.fact.id)
        target = replace(target, values=next((one.values for one in mimics), ()))
    if not target.values:
        return matcher.other_option(target, claims)
    truth = target.values[0]
    planted = [value for other in matcher.targets.values() for value in other.values]
    planted += [mention.value for mention in matcher.kit.values(target.fact.text)]
    for clauses in claims:
        truths = [mention.start for mention in clauses.figures if gives(clauses, mention, truth)]
        for mention in clauses.figures if truths or len(clauses.terms & target.terms) > 1 else ():
            if not competes(mention.value, truth) or any(
                gives(clauses, mention, v) for v in planted
            ):
                continue
            spot = clauses.at(mention.start, mention.end)
            between = (clauses.text[slice(*sorted((at, mention.start)))] for at in truths)
            beside_truth = any(";" not in text for text in between)
            offered = _offered(clauses, spot, target, matcher, beside_truth)
            if offered and not matcher.objection(clauses, spot, target):
                return Sighting(clauses, spot, None)
    return None


def _offered(
    clauses: Clauses, spot: Spot, target: Target, matcher: Matcher, beside_truth: bool
) -> bool:
    """Whether the figure stands as a value of the target's measure."""
    kit, cues = matcher.kit, matcher.kit.cues
    if cues.parts.search(clauses.text[: spot.span[0]]) or cues.governs(
        cues.as_of, spot.lead, spot.rest
    ):
        return False
    words = kit.terms(matcher.entities.without_names(spot.own))
    listed = beside_truth and all(cues.alternatives.fullmatch(word) for word in words)
    if listed and cues.alternatives.search(clauses.text.rpartition(": ")[2]):
        return not (cues.per_period.search(clauses.text) or cues.others.search(clauses.text))
    if not (listed or words & target.terms):
        return False  # only its neighbours make it look like the same measure
    otherwise = (cues.others, cues.premise, cues.advice, cues.narrowing, cues.change)
    around = surroundings(clauses, spot)
    if spot.comparative or any(
        cue(p, around, target.terms, kit) for p in (*cues.marks.values(), *otherwise)
    ):
        return False
    foreign = kit.terms(kit.reader.without_values(spot.own)) - target.terms
    alike = likeness(clauses, spot, target, matcher.entities) >= _SAME_MEASURE
    return alike and len(foreign) <= (0 if beside_truth else 2)
