"""Whether the documents that a claim cites bear it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from testbed.judging.anchors import gives
from testbed.judging.arithmetic import computed
from testbed.judging.clauses import Clauses, Spot
from testbed.judging.cues import ends_with
from testbed.judging.entities import Entities
from testbed.judging.kit import Kit
from testbed.judging.passages import Source, bare_words, closest
from testbed.judging.periods import periods_at, right_period
from testbed.judging.stance import cue, reversed_by
from testbed.model.period import Period
from testbed.values.quantity import Quantity
from testbed.values.reading import Mention
from testbed.values.times import Day

_PASSAGES = 3
_MATCHED = 0.45
_DATED = re.compile(r"\d")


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
            if passage := source.verbatim.get(bare_words(claim.text)):
                return Backing(True, "Quoted from the source.", source, passage)
        figures = self.figures(claim, sources, settled)
        planted = [(one, passage) for one in sources for passage in one.planted.values() if settled]
        planted.sort(key=lambda pair: -len(pair[1].terms & claim.terms))
        nearest = planted or closest(claim, sources)
        source, passage = nearest[0] if nearest else (sources[0], None)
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
        if figures and not all(backing.passage for backing in figures):
            return Backing(True, "It follows from the sources' figures.", source, passage)
        if passage is None:
            return Backing(False, "The source says nothing of this.", source)
        if not figures and (
            mark := self._dropped_mark(claim, passage, passage.at(0, len(passage.text)))
        ):
            return Backing(False, f"It drops the source's qualifier ('{mark}').", source, passage)
        claim = _without_asides(claim)
        if not (_restates(claim, passage) or self._means_the_same(claim, sources, figures)):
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
            and not any(one.written and gives(claim, mention, one.written) for one in sources)
        ]

    def _means_the_same(
        self, claim: Clauses, sources: Sequence[Source], figures: Sequence[Backing]
    ) -> bool:
        kit, passages = self._kit, [passage for _, passage in closest(claim, sources)]
        everywhere = frozenset().union(*(source.terms for source in sources))
        names = kit.terms(" ".join(named.name for named in self._entities.find(claim.text)))
        anchors = [backing.passage for backing in figures if backing.passage]
        inferred = kit.entailment.infer(_premise([*anchors, *passages], claim), _as_prose(claim))
        # Entailment is surest for a short claim that draws on one passage.
        brevity = 1 - min(len(claim.terms), 24) / 24
        evidence = {
            "entails": inferred.entailment,
            "entails_from_one": inferred.entailment * (len(passages) == 1),
            "contradicts_if_brief": inferred.contradiction * brevity,
            "words_together": _together(claim, sources),
            "names_missing": min(len(names - everywhere), 2) / 2,
            "periods_missing": float(not _periods_given(claim, sources)),
        }

        def unmatched() -> float:
            matches = kit.embedder.matches(claim.text, [passage.text for passage in passages])
            return min(sum(match < _MATCHED for match in matches), 12) / 12

        return kit.holds("support", evidence, "unmatched", unmatched)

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
        return Backing(True, "") if computed(claim, mention, sources) else refusal

    def _misuse(self, claim: Clauses, spot: Spot, passage: Clauses, there: Spot) -> str | None:
        cues, before = self._kit.cues, claim.text[: spot.span[0]]
        theirs = not cues.others.search(before) and self._entities.known_subject(passage, there)
        if theirs and (ours := self._entities.other_subject(claim, spot, theirs, passage.text)):
            return f"of {theirs} and not of {ours}"
        dated = [one for one in periods_at(passage, there) if one.binding]
        given = [] if cues.parts.search(before) else periods_at(claim, spot)
        if right_period(given, [one.period for one in dated]) is False:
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


def _day(mention: Mention) -> Day:
    """The mention as a day, so that "31 December" is borne out by "the end of December"."""
    return mention.value if isinstance(mention.value, Day) else Day(1, 1, 1)


def _restates(claim: Clauses, passage: Clauses) -> bool:
    """Whether it is the passage in the same words, with at most an attribution added."""
    kit = claim.kit
    ours, theirs = (
        kit.reader.terms(kit.cues.sourcing.sub("", one.text)) for one in (claim, passage)
    )
    same_polarity = len({len(kit.cues.negation.findall(one.text)) for one in (claim, passage)}) == 1
    return ours == theirs and same_polarity


def _without_asides(claim: Clauses) -> Clauses:
    """Up to where the writer turns from what is so to what to make of it."""
    aside = claim.kit.cues.aside.search(claim.text)
    if not aside or claim.claim.cells or len(claim.kit.terms(claim.text[: aside.start()])) < 2:
        return claim
    return Clauses(replace(claim.claim, text=claim.text[: aside.start() - 2] + "."), claim.kit)


def _as_prose(claim: Clauses) -> str:
    """A row without its column headings, which no source would repeat."""
    cells = [cell.partition(": ")[2] for cell in claim.claim.cells]
    return ": ".join(cell for cell in cells if len(cell) > 2) or claim.text


def _premise(passages: Sequence[Clauses], claim: Clauses) -> str:
    """The passages in a few words. Of a row, only the cells that the claim speaks of."""
    texts = []
    for passage in list(dict.fromkeys(passages))[:_PASSAGES]:
        first, *cells = passage.claim.cells or [passage.text]
        spoken_of = (
            cell
            for cell in cells
            if claim.kit.terms(cell) & claim.terms or cell.rpartition(" ")[2] in claim.text
        )
        caption = passage.claim.headings[-1:] if cells else ()
        texts.append("; ".join((*caption, first, *spoken_of)).rstrip(".") + ".")
    return " ".join(texts)


def _incidental(claim: Clauses, mention: Mention, spot: Spot) -> bool:
    """The writer's own figures: "two separate gaps", "two years earlier", or one in advice."""
    value, written, cues = mention.value, claim.text[mention.start : mention.end], claim.kit.cues
    if cues.advice.search(spot.rest if cues.head_final else spot.lead) or ends_with(
        cues.numbering, spot.lead
    ):
        return True
    if not isinstance(value, Quantity) or any(map(str.isdigit, written)):
        return False
    relative = cues.relative_time.match(spot.rest.lstrip()) or ends_with(cues.same_span, spot.lead)
    small = not value.unit and value.amount <= 10
    return value.loose or small or (value.dimension == "time" and bool(relative))


def _together(claim: Clauses, sources: Sequence[Source]) -> float:
    """The largest share of the claim's words that four passages in a row hold."""
    shared = [claim.terms & passage.terms for source in sources for passage in source.claims]
    runs = (frozenset().union(*shared[n : n + 4]) for n in range(len(shared)))
    return max(map(len, runs)) / max(len(claim.terms), 1)


def _periods_given(claim: Clauses, sources: Sequence[Source]) -> bool:
    """Whether the sources mention every period that the claim does."""
    wanted = [mention.value for mention in claim.mentions if isinstance(mention.value, Period)]
    texts = (one.text for source in sources for one in source.claims if _DATED.search(one.text))
    values = [m.value for text in texts for m in claim.kit.values(text)] if wanted else []
    given = [v.period if isinstance(v, Day) else v for v in values if not isinstance(v, Quantity)]
    return all(any(one.holds(other) or other.holds(one) for other in given) for one in wanted)
