"""Whether the documents that a claim cites bear it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import permutations

from testbed.judging.anchors import gives
from testbed.judging.claims import SPEAKER
from testbed.judging.clauses import Clauses, Spot
from testbed.judging.cues import ends_with
from testbed.judging.entities import Entities
from testbed.judging.kit import Kit
from testbed.judging.periods import periods_at, right_period
from testbed.judging.stance import cue, reversed_by
from testbed.model.period import Period
from testbed.values.quantity import Quantity
from testbed.values.reading import Mention
from testbed.values.times import Day

_SHORTLIST = 3
_PASSAGES = 3
_DATED = re.compile(r"\d")


@dataclass(frozen=True)
class Source:
    """A cited document, read into claims."""

    id: str
    claims: Sequence[Clauses]
    planted: Sequence[Clauses] = ()
    """Those of its claims that state the task's facts."""

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset().union(*(clauses.terms for clauses in self.claims))

    @cached_property
    def verbatim(self) -> dict[str, Clauses]:
        """Each whole sentence, cell of prose and table row, by its words alone."""
        found: dict[str, Clauses] = {}
        for clauses in self.claims:
            cells = [cell.partition(": ")[2] or cell for cell in clauses.claim.cells]
            prose = [cell for cell in cells if cell.endswith(".")]
            found |= dict.fromkeys(map(_words, (clauses.text, " ".join(cells), *prose)), clauses)
        found.pop("", None)
        return found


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
            if passage := source.verbatim.get(_words(claim.text)):
                return Backing(True, "Quoted from the source.", source, passage)
        figures = self.figures(claim, sources, settled)
        planted = [(one, passage) for one in sources for passage in one.planted if settled]
        planted.sort(key=lambda pair: -len(pair[1].terms & claim.terms))
        closest = planted or self._closest(claim, sources)
        source, passage = closest[0] if closest else (sources[0], None)
        if failed := [backing for backing in figures if not backing.holds]:
            return (
                failed[0]
                if failed[0].source
                else replace(failed[0], source=source, passage=passage)
            )
        anchor = next((backing for backing in figures if backing.passage), None)
        if anchor:
            source, passage = anchor.source or source, anchor.passage
        if settled:
            return Backing(True, "The source states it.", source, passage)
        if passage is None:
            return Backing(False, "The source says nothing of this.", source)
        if not figures and (
            mark := self._dropped_mark(claim, passage, passage.at(0, len(passage.text)))
        ):
            return Backing(False, f"It drops the source's qualifier ('{mark}').", source, passage)
        if self._kit.chance("support", self.evidence(claim, sources, bool(figures))) < 0.5:
            return Backing(False, "The source does not say this.", source, passage)
        return Backing(True, "The source states it.", source, passage)

    def figures(
        self, claim: Clauses, sources: Sequence[Source], settled: Sequence[Spot] = ()
    ) -> list[Backing]:
        """The hard check: each figure must be in a source, or follow from figures that are."""
        spots = ((mention, claim.at(mention.start, mention.end)) for mention in claim.figures)
        return [
            self._figure(claim, mention, spot, sources)
            for mention, spot in spots
            if not any(one.span == spot.span for one in settled)
            and not _incidental(claim, mention, spot)
        ]

    def evidence(
        self, claim: Clauses, sources: Sequence[Source], anchored: bool
    ) -> dict[str, float]:
        """What the `support` weights are applied to."""
        kit, terms = self._kit, claim.terms
        passages = [passage for _, passage in self._closest(claim, sources)]
        everywhere = frozenset().union(*(source.terms for source in sources))
        nearby = frozenset().union(*(p.terms | kit.terms(p.label) for p in passages))
        names = kit.terms(" ".join(named.name for named in self._entities.find(claim.text)))
        size, best = max(len(terms), 1), passages[0].text if passages else ""
        said = " ".join(passage.text for passage in passages)
        return {
            "words_nearby": len(terms & nearby) / size,
            "words_anywhere": len(terms & everywhere) / size,
            "words_missing": min(len(terms - everywhere), 8) / 8,
            "names_missing": min(len(names - everywhere), 2) / 2,
            "periods_missing": float(not _periods_given(claim, sources)),
            "length": min(size, 24) / 24,
            "similarity": kit.embedder.similarity(_in_context(claim), best),
            "meaning": kit.embedder.coverage(claim.text, claim.text, said),
            "anchored": float(anchored),
        }

    def _closest(self, claim: Clauses, sources: Sequence[Source]) -> list[tuple[Source, Clauses]]:
        """The passage nearest in meaning, then those that hold most of the claim's other words."""
        kit, text = self._kit, _in_context(claim)
        passages = [(source, passage) for source in sources for passage in source.claims]
        context = kit.terms(text)
        likely = sorted(
            passages,
            key=lambda pair: (
                len(claim.terms & pair[1].terms)
                + len(context & pair[1].terms)
                - pair[1].claim.is_heading
            ),
            reverse=True,
        )[:_SHORTLIST]
        likely += [(source, passage) for source in sources for passage in source.planted]
        if not likely:
            return []
        chosen = [max(likely, key=lambda pair: kit.embedder.similarity(text, pair[1].text))]
        left = set(claim.terms - chosen[0][1].terms)
        while len(chosen) < _PASSAGES:
            best = max(passages, key=lambda pair: len(left & pair[1].terms))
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
                for there in (
                    passage.mentions
                    if _DATED.search(passage.text) or len(source.claims) < 200
                    else ()
                ):
                    if gives(claim, mention, there.value) or gives(passage, there, _day(mention)):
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
        cues = self._kit.cues
        if not isinstance(value, Quantity):
            return False
        context = claim.terms | self._kit.terms(" ".join((claim.label, *claim.claim.before[-1:])))
        results: list[Quantity] = []
        operands: list[Quantity] = []
        for source in sources:
            results += _column_results(source, context) if cues.aggregate.search(claim.text) else []
            related = sorted(source.claims, key=lambda p: -len(p.terms & context) * bool(p.figures))
            related = list(dict.fromkeys([*source.planted, *related[:2]]))
            operands += [
                m.value for p in related for m in p.figures if isinstance(m.value, Quantity)
            ][:4]
        # With enough operands any figure can be reached, so the claim must say that it computes.
        if cues.change.search(claim.text) or cues.aggregate.search(claim.text):
            results += [
                one for a, b in permutations(operands[:8], 2) for one in _pair_results(a, b)
            ]
        if self._kit.cues.per_period.search(claim.text):
            results += [Quantity(a.amount / n, a.unit) for a in operands for n in (3, 4, 12, 52)]
        if cues.remainder.search(claim.text):
            results += [Quantity(100 - a.amount, a.unit) for a in operands if a.unit == "percent"]
        return any(value.says(result) for result in results)


def _words(text: str) -> str:
    return " ".join(SPEAKER.sub("", text).replace("|", " ").rstrip(".").split()).casefold()


def _day(mention: Mention) -> Day:
    """The mention as a day, so that "31 December" is borne out by "the end of December"."""
    return mention.value if isinstance(mention.value, Day) else Day(1, 1, 1)


def _in_context(claim: Clauses) -> str:
    """A short claim, or one that points back, with the words that it leans on."""
    leans = len(claim.terms) < 4 or claim.kit.cues.back_reference.match(claim.text)
    lead_in = claim.claim.before[-1:] or claim.claim.headings[-1:]
    return " ".join((*lead_in, claim.text)) if leans else claim.text


def _incidental(claim: Clauses, mention: Mention, spot: Spot) -> bool:
    """The writer's own figures: "two separate gaps", "two years earlier", or one in advice."""
    value, written, cues = mention.value, claim.text[mention.start : mention.end], claim.kit.cues
    if cues.advice.search(spot.lead) or ends_with(cues.numbering, spot.lead):
        return True
    if not isinstance(value, Quantity) or any(map(str.isdigit, written)):
        return False
    relative = value.dimension == "time" and cues.relative_time.match(spot.rest.lstrip())
    return value.loose or bool(relative) or (not value.unit and value.amount <= 10)


def _periods_given(claim: Clauses, sources: Sequence[Source]) -> bool:
    """Whether the sources mention every period that the claim does."""
    wanted = [mention.value for mention in claim.mentions if isinstance(mention.value, Period)]
    texts = (one.text for source in sources for one in source.claims if _DATED.search(one.text))
    values = [m.value for text in texts for m in claim.kit.values(text)] if wanted else []
    given = [v.period if isinstance(v, Day) else v for v in values if not isinstance(v, Quantity)]
    return all(any(one.holds(other) or other.holds(one) for other in given) for one in wanted)


def _pair_results(a: Quantity, b: Quantity) -> list[Quantity]:
    if not b.amount:
        return []
    if a.dimension != b.dimension:
        share = [Quantity(a.amount * b.amount / 100, a.unit)] if b.unit == "percent" else []
        return share or [Quantity(a.amount / b.amount, a.unit)]
    other = b.amount_in(a.unit) or b.amount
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
