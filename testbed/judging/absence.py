"""Where a report says that its sources hold no answer to a part of the question."""

from collections.abc import Iterator, Sequence

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.entities import Entities
from testbed.judging.periods import periods_at, right_period
from testbed.judging.targets import Target

_SHARED, _ALIKE = 0.5, 0.55


def admissions(
    target: Target, claims: Sequence[Clauses], entities: Entities
) -> Iterator[tuple[Clauses, Spot]]:
    for clauses in claims:
        kit, claim = clauses.kit, clauses.claim
        admission = kit.cues.absence.search(" ".join((clauses.text, *claim.headings[1:][-1:])))
        if not admission or claim.is_heading:
            continue
        spot = clauses.at(*admission.span()) if admission.end() <= len(clauses.text) else None
        spot = spot or clauses.at(0, 1)
        said = entities.without_names(clauses.text)
        texts = [said, " ".join((*claim.headings[1:][-1:], said))]
        ways = [(way, terms) for way in target.measure if (terms := kit.terms(way))]
        on_measure = any(
            len(terms & kit.terms(text)) > _SHARED * len(terms)
            for _, terms in ways
            for text in texts
        ) or any(
            kit.embedder.similarity(text, way) > _ALIKE for way, _ in ways[:3] for text in texts
        )
        elsewhere = target.subject and entities.other_subject(clauses, spot, target.subject)
        in_period = right_period(periods_at(clauses, spot), target.periods) is not False
        if on_measure and in_period and not elsewhere:
            yield clauses, spot
