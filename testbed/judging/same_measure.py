"""Whether a claim that has a fact's figure or name says the same thing with it."""

from testbed.judging.anchors import likeness
from testbed.judging.clauses import Clauses, Spot
from testbed.judging.entities import Entities
from testbed.judging.periods import without_periods
from testbed.judging.targets import Target
from testbed.model.period import Period

_PLAINLY, _IN_SOME_WORDING = 0.75, 0.5


def chance(clauses: Clauses, spot: Spot, target: Target, entities: Entities) -> float:
    kit = clauses.kit
    foreign = kit.terms(entities.without_names(spot.own)) - target.terms
    # A drawn fact is known in all of its wordings, and the models need not be asked about those.
    alike = likeness(clauses, spot, target, entities)
    if (target.fact.wordings and alike >= _IN_SOME_WORDING) or (alike >= _PLAINLY and not foreign):
        return 1
    return kit.chance("measure", evidence(clauses, spot, target, entities))


def evidence(clauses: Clauses, spot: Spot, target: Target, entities: Entities) -> dict[str, float]:
    """What the `measure` weights are applied to.

    Value, subject and period have been checked by rule, so both texts are made to agree on them.
    """
    kit, claim, statement = clauses.kit, clauses.claim, target.statement
    answers = (
        statement[m.start : m.end] for m in kit.values(statement) if m.value in target.values
    )
    answer = next(answers, target.name or clauses.text[slice(*spot.span)])
    said = "".join(
        spot.lead + answer + spot.rest if span == spot.clause else clauses.text[slice(*span)]
        for span in sorted((spot.clause, *spot.free))
    ).strip(" ,;")
    lead_in = [f"{one.rstrip('.:?')}." for one in (*claim.headings[-1:], *claim.before[-1:])]
    premise = " ".join(dict.fromkeys((*lead_in, said)))
    if not any(isinstance(value, Period) for value in target.values):
        said, premise, statement = (without_periods(one, kit) for one in (said, premise, statement))
    if target.subject and target.subject.split()[0] not in premise:
        premise = f"{target.subject}: {premise}"
    forward, backward = (
        kit.entailment.infer(premise, statement),
        kit.entailment.infer(statement, said),
    )
    return {
        "likeness": likeness(clauses, spot, target, entities),
        "entails": forward.entailment,
        "contradicts": forward.contradiction,
        "entailed": backward.entailment,
        "contradicted": backward.contradiction,
    }
