"""Whether the documents that a claim cites bear it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import permutations

from testbed.judging.anchors import gives
from testbed.judging.clauses import Clauses, Spot
from testbed.judging.entities import Entities
from testbed.judging.kit import Kit
from testbed.judging.periods import periods_at, right_period
from testbed.judging.stance import cue, reversed_by
from testbed.values.quantity import SECONDS, Quantity
from testbed.values.reading import Mention

_PASSAGES = 3


@dataclass(frozen=True)
class Source:
    """A cited document, read into claims."""

    id: str
    claims: Sequence[Clauses]

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset().union(*(clauses.terms for clauses in self.claims))

    @cached_property
    def verbatim(self) -> dict[str, Clauses]:
        return {clauses.text: clauses for clauses in self.claims}


@dataclass(frozen=True)
class Backing:
    holds: bool
    reason: str
    source: Source | None = None
    passage: Clauses | None = None


class Support:
    def __init__(self, entities: Entities, kit: Kit) -> None:
        self._entities, self._kit = entities, kit

    def check(
        self, claim: Clauses, sources: Sequence[Source], settled: Sequence[Spot] = ()
    ) -> Backing:
        """`settled` are the places that the key has already shown these sources to support."""
        for source in sources:
            if passage := source.verbatim.get(claim.text):
                return Backing(True, "Quoted from the source.", source, passage)
        closest = self._closest(claim, sources)
        source, passage = closest[0] if closest else (sources[0], None)
        anchored = bool(settled)
        for mention in claim.figures:
            spot = claim.at(mention.start, mention.end)
            if any(one.span == spot.span for one in settled) or _incidental(claim, mention):
                continue
            backing = self._figure(claim, mention, spot, sources)
            if not backing.holds:
                return Backing(
                    False, backing.reason, backing.source or source, backing.passage or passage
                )
            if backing.passage:
                anchored, source, passage = True, backing.source or source, backing.passage
        if settled:
            return Backing(True, "The source states it.", source, passage)
        if passage is None:
            return Backing(False, "The source says nothing of this.", source)
        if not anchored and (
            mark := self._dropped_mark(claim, passage, passage.at(0, len(passage.text)))
        ):
            return Backing(False, f"It drops the source's qualifier ('{mark}').", source, passage)
        if self._kit.chance("support", self.evidence(claim, sources, anchored)) < 0.5:
            return Backing(False, "The source does not say this.", source, passage)
        return Backing(True, "The source states it.", source, passage)

    def evidence(
        self, claim: Clauses, sources: Sequence[Source], anchored: bool
    ) -> dict[str, float]:
        """What the `support` weights are applied to."""
        kit, terms = self._kit, claim.terms
        passages = [passage for _, passage in self._closest(claim, sources)]
        everywhere = frozenset().union(*(source.terms for source in sources))
        nearby = frozenset().union(*(p.terms | kit.terms(p.label) for p in passages))
        names = kit.terms(" ".join(named.name for named in self._entities.find(claim.text)))
        periods = [m for m in claim.mentions if m not in claim.figures]
        dated = (
            [m for source in sources for one in source.claims for m in one.mentions]
            if periods
            else []
        )
        size = max(len(terms), 1)
        best = passages[0].text if passages else ""
        negative = bool(kit.cues.negation.search(claim.text)) != bool(
            kit.cues.negation.search(best)
        )
        return {
            "words_nearby": len(terms & nearby) / size,
            "words_anywhere": len(terms & everywhere) / size,
            "words_missing": min(len(terms - everywhere), 8) / 8,
            "names_missing": min(len(names - everywhere), 2) / 2,
            "periods_missing": float(any(not _dated_in(m, dated) for m in periods)),
            "similarity": kit.embedder.similarity(claim.text, best),
            "anchored": float(anchored),
            "polarity_differs": float(
                negative and len(terms & nearby) / size > 0.8 and len(passages) == 1
            ),
        }

    def _closest(self, claim: Clauses, sources: Sequence[Source]) -> list[tuple[Source, Clauses]]:
        """The few passages that between them hold most of the claim's words."""
        left, chosen = set(claim.terms), []
        passages = [(source, passage) for source in sources for passage in source.claims]
        for _ in range(_PASSAGES if passages else 0):
            best = max(
                passages, key=lambda pair: (len(left & pair[1].terms), not pair[1].claim.is_heading)
            )
            if not left & best[1].terms:
                break
            chosen.append(best)
            left -= best[1].terms
        return chosen

    def _figure(
        self, claim: Clauses, mention: Mention, spot: Spot, sources: Sequence[Source]
    ) -> Backing:
        written = claim.text[mention.start : mention.end]
        refusal = Backing(False, f"The source does not give {written}.")
        for source in sources:
            for passage in source.claims:
                for there in passage.figures:
                    if gives(claim, mention, there.value):
                        problem = self._misuse(
                            claim, spot, passage, passage.at(there.start, there.end)
                        )
                        if not problem:
                            return Backing(True, "", source, passage)
                        refusal = Backing(
                            False, f"The source gives {written}, but {problem}.", source, passage
                        )
        return Backing(True, "") if self._computed(claim, mention, sources) else refusal

    def _misuse(self, claim: Clauses, spot: Spot, passage: Clauses, there: Spot) -> str | None:
        theirs = self._entities.known_subject(passage, there)
        if theirs and (ours := self._entities.other_subject(claim, spot, theirs, passage.text)):
            return f"of {theirs} and not of {ours}"
        dated = [one for one in periods_at(passage, there) if one.binding]
        if right_period(periods_at(claim, spot), [one.period for one in dated]) is False:
            return f"for {dated[0].written}"
        if mark := self._dropped_mark(claim, passage, there):
            return f"with a qualifier that the claim drops ('{mark}')"
        if opposite := reversed_by(claim, spot, there.own):
            return f"not as '{opposite}'"
        return None

    def _dropped_mark(self, claim: Clauses, passage: Clauses, there: Spot) -> str | None:
        kit, near = self._kit, passage.near(there)
        ours = " ".join((*claim.claim.headings[-1:], claim.text, claim.claim.after))
        if (
            kit.cues.marks_in(ours)
            or kit.cues.rejection.search(ours)
            or kit.cues.affirmation.search(near)
        ):
            return None
        return cue(kit.cues.qualifier, near, claim.terms, kit)

    def _computed(self, claim: Clauses, mention: Mention, sources: Sequence[Source]) -> bool:
        """Whether the figure follows from two in the claim's passages, or from a column's rows."""
        value = mention.value
        if not isinstance(value, Quantity):
            return False
        context = claim.terms | self._kit.terms(" ".join((claim.label, *claim.claim.before[-1:])))
        results: list[Quantity] = []
        operands: list[Quantity] = []
        for source in sources:
            results += _column_results(source, context)
            related = sorted(
                source.claims, key=lambda p: -len(p.terms & context) * bool(p.figures)
            )[:2]
            operands += [
                m.value for p in related for m in p.figures if isinstance(m.value, Quantity)
            ][:4]
        for a, b in permutations(operands[:8], 2):
            results += _pair_results(a, b)
        if self._kit.cues.per_period.search(claim.text):
            results += [Quantity(a.amount / n, a.unit) for a in operands for n in (3, 4, 12, 52)]
        results += [Quantity(100 - a.amount, a.unit) for a in operands if a.unit == "percent"]
        return any(value.says(result) for result in results)


def _incidental(claim: Clauses, mention: Mention) -> bool:
    """A small number in words, as in "two separate gaps", is the writer's own count."""
    value, written = mention.value, claim.text[mention.start : mention.end]
    if not isinstance(value, Quantity) or any(map(str.isdigit, written)):
        return False
    return value.loose or (not value.unit and value.amount <= 10)


def _dated_in(mention: Mention, mentions: Sequence[Mention]) -> bool:
    wanted = mention.value
    periods = (getattr(one.value, "period", one.value) for one in mentions)
    return any(
        hasattr(p, "holds") and hasattr(wanted, "holds") and (wanted.holds(p) or p.holds(wanted))
        for p in periods
    )


def _pair_results(a: Quantity, b: Quantity) -> list[Quantity]:
    if not b.amount:
        return []
    if a.dimension != b.dimension:
        share = [Quantity(a.amount * b.amount / 100, a.unit)] if b.unit == "percent" else []
        return share or [Quantity(a.amount / b.amount, a.unit)]
    other = b.amount * SECONDS[b.unit] / SECONDS[a.unit] if a.dimension == "time" else b.amount
    gap = abs(a.amount - other)
    return [
        Quantity(gap, a.unit),
        Quantity(gap, "points" if a.unit == "percent" else a.unit),
        Quantity(a.amount + other, a.unit),
        Quantity(100 * gap / other, "percent"),
        Quantity(100 * a.amount / other, "percent"),
        Quantity(a.amount / other),
    ]


def _column_results(source: Source, context: frozenset[str]) -> list[Quantity]:
    """The sum and the mean of each table column that the claim speaks of."""
    columns: dict[tuple[object, ...], list[Quantity]] = {}
    for row in source.claims:
        for cell in row.claim.cells:
            heading, _, text = cell.partition(": ")
            values = [m.value for m in row.kit.values(text) if isinstance(m.value, Quantity)]
            if len(values) == 1 and row.kit.terms(f"{heading} {row.label}") & context:
                columns.setdefault((row.claim.headings, heading), []).append(values[0])
    results = []
    for column in columns.values():
        total = sum((value.amount for value in column), Decimal(0))
        results += [Quantity(total, column[0].unit), Quantity(total / len(column), column[0].unit)]
    return results
