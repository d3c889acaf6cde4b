"""Finding a qualitative fact, such as a cause or a decision, in a report's own words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.kit import Kit
from testbed.judging.targets import Target

_SHORTLIST = 24
_TRIED = 3
_UNRELATED = 0.3


@dataclass(frozen=True)
class Candidate:
    clauses: Clauses
    text: str
    """The claim, with as much of its heading or its neighbour as it needs to be understood."""
    closeness: float

    def spot(self, target: Target) -> Spot:
        """The clause that holds most of the answer."""
        clauses, kit = self.clauses, self.clauses.kit
        core = kit.terms(" ".join((target.core, *target.fact.synonyms)))

        def held(span: tuple[int, int]) -> tuple[int, int]:
            terms = kit.terms(clauses.text[span[0] : span[1]])
            return len(terms & core), len(terms & target.terms)

        start, end = max(clauses.spans, key=held)
        return clauses.at(start, end)


def candidates(
    claims: Sequence[Clauses], target: Target, statement: str, kit: Kit
) -> list[Candidate]:
    """The few claims most likely to state it, best first."""
    core = kit.terms(" ".join((target.core, *target.fact.synonyms)))

    def overlap(clauses: Clauses) -> float:
        nearby = kit.terms(clauses.label) & target.terms
        return 3 * len(clauses.terms & core) + len(clauses.terms & target.terms) + len(nearby) / 2

    found = []
    for clauses in sorted(claims, key=overlap, reverse=True)[:_SHORTLIST]:
        scored = (
            Candidate(clauses, text, _closeness(text, target, statement, kit))
            for text in _readings(clauses, target)
        )
        found.append(max(scored, key=lambda candidate: candidate.closeness))
    found.sort(key=lambda candidate: -candidate.closeness)
    return [candidate for candidate in found[:_TRIED] if candidate.closeness > _UNRELATED]


def evidence(candidate: Candidate, target: Target, statement: str, kit: Kit) -> dict[str, float]:
    """What the `paraphrase` weights are applied to."""
    text, embedder = candidate.text, kit.embedder
    terms = kit.terms(text)
    ways = [kit.terms(way) for way in (target.core, *target.fact.synonyms)]
    said = kit.terms(statement)
    forward = kit.entailment.infer(text, statement)
    backward = kit.entailment.infer(statement, text)
    return {
        "similarity": embedder.similarity(text, statement),
        "answer_meaning": embedder.coverage(target.core, statement, text),
        "answer_words": max(len(way & terms) / max(len(way), 1) for way in ways),
        "all_words": len(said & terms) / max(len(said), 1),
        "entails": forward.entailment,
        "entailed": backward.entailment,
        "contradicts": forward.contradiction,
        "contradicted": backward.contradiction,
    }


def chance(candidate: Candidate, target: Target, statement: str, kit: Kit) -> float:
    if statement.rstrip(".").casefold() in candidate.clauses.text.casefold():
        return 1
    return kit.chance("paraphrase", evidence(candidate, target, statement, kit))


def _closeness(text: str, target: Target, statement: str, kit: Kit) -> float:
    answer = kit.embedder.coverage(target.core, statement, text)
    return (kit.embedder.similarity(text, statement) + 2 * answer) / 3


def _readings(clauses: Clauses, target: Target) -> Iterator[str]:
    claim, kit = clauses.claim, clauses.kit
    text = claim.text
    if claim.cells:
        text = ": ".join(cell.partition(": ")[2] or cell for cell in claim.cells)
    yield text
    lacking = target.terms - clauses.terms
    if claim.headings and kit.terms(claim.headings[-1]) & lacking:
        yield f"{claim.headings[-1]}: {text}"
    if claim.before and (kit.terms(claim.before[-1]) & lacking) and clauses.terms & target.terms:
        yield f"{claim.before[-1]} {text}"
