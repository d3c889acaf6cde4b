"""Finding a qualitative fact, such as a cause or a decision, in a report's own words."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.kit import Kit
from testbed.judging.periods import without_periods
from testbed.judging.targets import Target

_SHORTLIST = 16
_TRIED = 3
_UNRELATED = 0.3
_RUNNER_UP = 0.12
"""Entailment is slow, so it is spent only on claims that are nearly as close as the closest."""


@dataclass(frozen=True)
class Candidate:
    clauses: Clauses
    text: str
    """The claim, with as much of its heading or its neighbour as it needs to be understood."""
    closeness: float
    lead: float
    """How much closer it is to this answer than to the answers that compete with it."""
    rarity: Mapping[str, float]
    """How rare each of the fact's words is in the report, as a share of all of them."""
    points: bool
    """Whether it cites the fact's document, and is nearer to the fact than to the rest of that."""

    def spot(self, target: Target) -> Spot:
        """The clause that holds most of the answer."""
        clauses, kit = self.clauses, self.clauses.kit
        core = _answer_terms(target, kit)

        def held(span: tuple[int, int]) -> tuple[int, int]:
            terms = kit.terms(clauses.text[span[0] : span[1]])
            return len(terms & core), len(terms & target.terms)

        return clauses.at(*max(clauses.spans, key=held))


def candidates(
    claims: Sequence[Clauses],
    target: Target,
    rivals: Sequence[Target],
    pointing: Set[Clauses],
    kit: Kit,
) -> list[Candidate]:
    """The few claims most likely to state it, best first."""
    core = _answer_terms(target, kit)

    def overlap(clauses: Clauses) -> float:
        context = " ".join((clauses.label, *clauses.claim.before[-1:]))
        nearby = kit.terms(context) & target.terms
        return 3 * len(clauses.terms & core) + len(clauses.terms & target.terms) + len(nearby) / 2

    # A heading names a matter. It states one only if it has the answer in it.
    stating = [one for one in claims if not one.claim.is_heading or len(one.terms & core) > 2]
    stating = [one for one in stating if not one.claim.is_advice]
    found = []
    spread = {
        term: sum(term in one.terms for one in claims)
        for term in sorted(kit.terms(target.statement))
    }
    weights = {term: math.log((len(claims) + 2) / (count + 1)) for term, count in spread.items()}
    rarity = {term: weight / sum(weights.values()) for term, weight in weights.items()}
    stating.sort(key=lambda one: (one in pointing, overlap(one)), reverse=True)
    # A drawn choice is known in several wordings, so a claim must share a word with one.
    for clauses in stating[:_SHORTLIST]:
        if not (points := clauses in pointing) and target.fact.measure and not clauses.terms & core:
            continue
        plain, *fuller = _readings(clauses, target)
        if (own := _closeness(plain, target, kit)) < _UNRELATED / 2 and not points:
            continue
        # A neighbour's words must not win the day for a claim that has none of its own.
        scored = [(min(_closeness(text, target, kit), own + 0.2), text) for text in fuller]
        closeness, text = max([(own + 0.02, plain), *scored])
        theirs = [_answer(plain, rival, kit) for rival in rivals]
        lead = _answer(plain, target, kit) - max(theirs) if theirs else 0.1
        found.append(Candidate(clauses, text, closeness, min(lead, 0.1), rarity, points))
    found.sort(key=lambda candidate: -candidate.closeness)
    floor = max(_UNRELATED, found[0].closeness - _RUNNER_UP) if found else 0
    pointed = [one for one in found if one.points][:_TRIED]
    return [
        one
        for n, one in enumerate(found)
        if (n < _TRIED and one.closeness >= floor) or one in pointed or _quotes(one, target, kit)
    ]


def evidence(candidate: Candidate, target: Target, kit: Kit) -> dict[str, float]:
    """What the `paraphrase` weights are applied to."""
    text, statement, claim = candidate.text, target.statement, candidate.clauses.claim
    heading = [f"{one.rstrip('.?')}." for one in claim.headings[-1:]]
    brevity = 1 - min(len(kit.terms(statement)), 20) / 20  # the model is surest of short facts
    # A report leaves unsaid what the question has already named, so the premise has that too.
    premise = " ".join((target.question, *heading, *claim.before[-1:], claim.text)).strip()
    undated = without_periods(statement, kit)
    in_context, alone = (kit.entailment.infer(one, undated) for one in (premise, text))
    return {
        "answer_meant": kit.embedder.coverage(target.core, statement, text, share=0.5),
        "words": sum(share for term, share in candidate.rarity.items() if term in kit.terms(text)),
        "lead": candidate.lead,
        "points": float(candidate.points),
        "points_and_contradicts": candidate.points * max(0, in_context.contradiction),
        "entails": min(in_context.entailment, 0),  # above even odds, more is no better a sign
        "contradicts_if_brief": alone.contradiction * brevity,
        "entailed_if_brief": kit.entailment.infer(statement, text).entailment * brevity,
    }


def chance(candidate: Candidate, target: Target, kit: Kit) -> float:
    if _quotes(candidate, target, kit):
        return 1
    return kit.chance("paraphrase", evidence(candidate, target, kit))


def _quotes(candidate: Candidate, target: Target, kit: Kit) -> bool:
    """Whether it has the fact word for word, or a drawn answer whole and in the fact's terms."""
    clauses = candidate.clauses
    if kit.cues.negation.findall(clauses.text) != kit.cues.negation.findall(target.statement):
        return False
    text = clauses.text.casefold()
    if target.statement.rstrip(".").casefold() in text:
        return True
    answers = (target.core, *target.fact.synonyms) if target.fact.measure else ()
    ways = (kit.terms(way) for way in target.measure)
    on_measure = any(len(way & clauses.terms) >= 0.6 * len(way) > 0 for way in ways)
    return on_measure and any(answer.casefold() in text for answer in answers)


def _answer_terms(target: Target, kit: Kit) -> frozenset[str]:
    return kit.terms(" ".join((target.core, *target.fact.synonyms)))


def _answer(text: str, target: Target, kit: Kit) -> float:
    return kit.embedder.coverage(target.core, target.statement, text)


def _closeness(text: str, target: Target, kit: Kit) -> float:
    return (kit.embedder.similarity(text, target.statement) + 2 * _answer(text, target, kit)) / 3


def _readings(clauses: Clauses, target: Target) -> Iterator[str]:
    claim, kit = clauses.claim, clauses.kit
    text = claim.text
    if claim.cells:
        cells = (cell.partition(": ") for cell in claim.cells)
        text = ": ".join(cell for _, _, cell in cells if kit.terms(cell)) or text
    yield text
    lacking = target.terms - clauses.terms
    if claim.headings and kit.terms(claim.headings[-1]) & lacking:
        yield f"{claim.headings[-1]}: {text}"
    if claim.before and kit.terms(claim.before[-1]) & lacking:
        yield f"{claim.before[-1]} {text}"
