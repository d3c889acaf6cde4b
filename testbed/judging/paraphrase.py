"""Finding a qualitative fact, such as a cause or a decision, in a report's own words."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.kit import Kit
from testbed.judging.targets import Target

_SHORTLIST = 32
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

    def spot(self, target: Target) -> Spot:
        """The clause that holds most of the answer."""
        clauses, kit = self.clauses, self.clauses.kit
        core = _answer_terms(target, kit)

        def held(span: tuple[int, int]) -> tuple[int, int]:
            terms = kit.terms(clauses.text[span[0] : span[1]])
            return len(terms & core), len(terms & target.terms)

        return clauses.at(*max(clauses.spans, key=held))


def candidates(
    claims: Sequence[Clauses], target: Target, rivals: Sequence[Target], kit: Kit
) -> list[Candidate]:
    """The few claims most likely to state it, best first."""
    core = _answer_terms(target, kit)

    def overlap(clauses: Clauses) -> float:
        context = " ".join((clauses.label, *clauses.claim.before[-1:]))
        nearby = kit.terms(context) & target.terms
        return 3 * len(clauses.terms & core) + len(clauses.terms & target.terms) + len(nearby) / 2

    # A heading names a matter. It states one only if it has the answer in it.
    stating = [one for one in claims if not one.claim.is_heading or len(one.terms & core) > 1]
    stating = [one for one in stating if not one.claim.is_advice]
    found = []
    spread = {
        term: sum(term in one.terms for one in claims)
        for term in sorted(kit.terms(target.statement))
    }
    weights = {term: math.log((len(claims) + 2) / (count + 1)) for term, count in spread.items()}
    rarity = {term: weight / sum(weights.values()) for term, weight in weights.items()}
    likely = sorted(stating, key=overlap, reverse=True)[:_SHORTLIST]
    # A drawn choice is known in several wordings, so a claim must share a word with one.
    for clauses in (one for one in likely if not target.fact.measure or one.terms & core):
        plain, *fuller = _readings(clauses, target)
        if (own := _closeness(plain, target, kit)) < _UNRELATED / 2:
            continue
        # A neighbour's words must not win the day for a claim that has none of its own.
        scored = [(min(_closeness(text, target, kit), own + 0.2), text) for text in fuller]
        closeness, text = max([(own + 0.02, plain), *scored])
        theirs = [_answer(plain, rival, kit) for rival in rivals]
        lead = _answer(plain, target, kit) - max(theirs) if theirs else 0.1
        found.append(Candidate(clauses, text, closeness, min(lead, 0.1), rarity))
    found.sort(key=lambda candidate: -candidate.closeness)
    floor = max(_UNRELATED, found[0].closeness - _RUNNER_UP) if found else 0
    quoting = [one for one in found[_TRIED:] if _quotes(one, target, kit)]
    return [one for one in found[:_TRIED] if one.closeness >= floor] + quoting


def evidence(candidate: Candidate, target: Target, kit: Kit) -> dict[str, float]:
    """What the `paraphrase` weights are applied to."""
    text, statement, claim = candidate.text, target.statement, candidate.clauses.claim
    heading = [f"{one.rstrip('.?')}." for one in claim.headings[-1:]]
    paragraph = kit.terms(" ".join((*heading, *claim.before, claim.text, claim.after)))
    answer = kit.cues.answer_follows.split(statement)[-1].strip()
    # A report leaves unsaid what the question has already named, so the premise has that too.
    premise = " ".join((target.question, *heading, *claim.before[-1:], claim.text)).strip()
    forward = kit.entailment.infer(premise, statement)
    backward = kit.entailment.infer(statement, text)
    return {
        "answer_words_meant": _answer(text, target, kit),
        "answer_clause_meant": kit.embedder.coverage(answer, answer, text),
        "answer_similarity": kit.embedder.similarity(text, target.core),
        "words_in_claim": sum(w for term, w in candidate.rarity.items() if term in kit.terms(text)),
        "words_in_paragraph": sum(w for term, w in candidate.rarity.items() if term in paragraph),
        "lead": candidate.lead,
        "entails": forward.entailment,
        "entailed": backward.entailment,
        "contradicts": forward.contradiction,
        "contradicted": backward.contradiction,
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
        text = (
            ": ".join(
                cell for column, _, cell in cells if not kit.cues.advice_columns.search(column)
            )
            or text
        )
    yield text
    lacking = target.terms - clauses.terms
    if claim.headings and kit.terms(claim.headings[-1]) & lacking:
        yield f"{claim.headings[-1]}: {text}"
    if claim.before and kit.terms(claim.before[-1]) & lacking:
        yield f"{claim.before[-1]} {text}"
