"""Which of a report's claims are factual, and which of those their citations support."""

from collections.abc import Sequence
from functools import lru_cache

from testbed.judging.anchors import gives
from testbed.judging.citations import CITATIONS_PER_SUPPORT, citations, scattershot
from testbed.judging.claims import Report, read_source
from testbed.judging.clauses import Clauses
from testbed.judging.findings import Findings
from testbed.judging.kit import in_parallel
from testbed.judging.matching import Matcher, Sighting
from testbed.judging.passages import Source, bare_words, closest
from testbed.judging.sources import Sources
from testbed.judging.stance import in_quotes
from testbed.judging.support import Backing, Support
from testbed.judging.targets import Target
from testbed.model.score import Verdict
from testbed.search.indexing import Indexed
from testbed.values.times import Day

_POINTED = 2
"""A claim with more citations points at nothing in particular."""


class FactChecker:
    def __init__(
        self, sources: Sources, matcher: Matcher, report: Report, claims: Sequence[Clauses]
    ) -> None:
        self._cited = {one: citations(one.claim, report, sources) for one in claims}
        self._sources, self._matcher, self._kit = sources, matcher, matcher.kit
        self._support = Support(matcher.entities, matcher.kit)
        self._read = lru_cache(512)(self._read_source)

    def pointers(self) -> set[tuple[Clauses, str]]:
        """The claims that cite a qualitative fact's document for that fact, each with its id."""
        found = set()
        holders = {
            at.document
            for target in self._matcher.targets.values()
            for way in (target.fact.evidence if target.qualitative else ())
            for at in way[:1]
        }
        for clauses, cited in self._cited.items():
            ids = cited.ids
            if not cited.own or len(ids) > _POINTED or not ids & holders:
                continue
            for source in map(self._read, sorted(ids & holders)):
                if bare_words(clauses.text) not in source.verbatim:
                    nearest = closest(clauses, [source])[0][1]
                    found |= {(clauses, n) for n, one in source.planted.items() if one is nearest}
        return found

    def rebutted(self) -> set[str]:
        """The distractors that one document tells as true, and that a cited one takes back."""
        few = (one for one in self._cited.values() if len(one.groups) <= CITATIONS_PER_SUPPORT)
        ids = {name for cited in few for name in cited.ids}
        return {
            name
            for name, target in self._matcher.targets.items()
            if (fact := target.fact).rebuttals and fact.evidence[0][0] not in fact.rebuttals
            if any(at.document in ids for at in fact.rebuttals)
        }

    def check(self, findings: Findings) -> dict[Clauses, Verdict]:
        """A verdict on each factual claim, in the report's order."""
        sighted: dict[Clauses, list[tuple[Target, Sighting]]] = {}
        for name, sightings in findings.sightings.items():
            for sighting in () if self._matcher.targets[name].unanswered else sightings:
                sighted.setdefault(sighting.clauses, []).append(
                    (self._matcher.targets[name], sighting)
                )

        def verdict(clauses: Clauses) -> Verdict | None:
            cited = self._cited[clauses]
            if not self._factual(clauses, cited.own, sighted.get(clauses, [])):
                return None
            if cited.groups:
                backing = self._backing(clauses, cited.groups, sighted.get(clauses, []))
            else:
                backing = Backing(False, cited.problem)
            return Verdict(
                about=clauses.text,
                holds=backing.holds,
                reason=backing.reason,
                span=clauses.claim.span,
                quote=clauses.text,
                document=backing.source.id if backing.source else None,
                locator=backing.passage.claim.locator if backing.passage else None,
                passage=backing.passage.text if backing.passage else None,
            )

        verdicts = zip(self._cited, in_parallel(verdict, self._cited), strict=True)
        return {clauses: one for clauses, one in verdicts if one}

    def _factual(
        self, clauses: Clauses, cited: bool, sighted: list[tuple[Target, Sighting]]
    ) -> bool:
        claim, cues = clauses.claim, self._kit.cues
        text = claim.text
        if cues.absence.search(text) and cues.doubt.search(text) and not clauses.figures:
            return False
        if cited and not claim.is_advice:
            return bool(clauses.figures) or len(clauses.terms) > (not sighted)
        if in_quotes(text):
            return False
        stated = any(not sighting.objection for _, sighting in sighted)
        if stated and not is_advice(clauses) and (clauses.figures or not claim.is_heading):
            return True
        if claim.is_heading or text.endswith(("?", ":")) or is_advice(clauses):
            return False
        if cues.framing.search(text) or cues.doubt.search(text) or cues.supposition.search(text):
            return False
        if any(char.isdigit() for m in clauses.figures for char in text[m.start : m.end]):
            dated = all(isinstance(m.value, Day) for m in clauses.figures)
            byline = dated and len(clauses.terms) < 6 and not cues.verb.search(text)
            return not (byline or cues.letterhead.match(text))
        named = [one for one in self._matcher.entities.find(text) if one.start <= 4]
        return bool(named and cues.happened.match(text[named[0].end :].lstrip()))

    def _backing(
        self, clauses: Clauses, cited: list[list[Indexed]], sighted: list[tuple[Target, Sighting]]
    ) -> Backing:
        if len(cited) <= CITATIONS_PER_SUPPORT:
            return self._against(clauses, [one for group in cited for one in group], sighted)
        each = [self._against(clauses, group, sighted) for group in cited]
        backed = [backing for backing in each if backing.holds]
        reason = scattershot(len(backed), len(cited))
        return Backing(False, reason) if reason else backed[0]

    def _against(
        self, clauses: Clauses, documents: list[Indexed], sighted: list[tuple[Target, Sighting]]
    ) -> Backing:
        """The key settles what it can, since it knows what each planted passage means."""
        sources = [self._read(document.entry.id) for document in documents]
        ids = {source.id for source in sources}
        settled = [clauses.at(0, 1)] * self._explains_alias(clauses, ids)
        for target, sighting in sighted:
            fact = target.fact
            # A report that has explained an alias need not cite the explanation each time.
            meanings = self._matcher.entities.aliases
            needed = (
                1 if any(meanings.get(one) == fact.subject for one in fact.aliases[:1]) else None
            )
            ways = [way for way in fact.evidence if all(at.document in ids for at in way[:needed])]
            if fact.mimics and ways and not sighting.objection:
                if all(way[0] in fact.rebuttals for way in ways):
                    source = next(one for one in sources if one.id == ways[0][0].document)
                    passage = _stating(target, source.claims)
                    return Backing(
                        False, "It drops what its source qualifies it with.", source, passage
                    )
                settled.append(sighting.spot)
            elif ways and (fact.mimics or not sighting.objection):
                settled.append(sighting.spot)
        return self._support.check(clauses, sources, settled)

    def _explains_alias(self, clauses: Clauses, ids: set[str]) -> bool:
        """Whether it names an alias that the report has got right, and cites what explains that."""
        return any(
            alias in clauses.text
            and at.document in ids
            and self._matcher.entities.aliases.get(alias) == fact.subject
            for fact in (target.fact for target in self._matcher.targets.values())
            for way in fact.evidence[:1]
            for alias, at in zip(fact.aliases, way[1:], strict=False)
        )

    def _read_source(self, document_id: str) -> Source:
        (document,) = self._sources.resolve(document_id).documents
        claims = read_source(document.entry.title, document.passages, self._kit.cues)
        read = [Clauses(claim, self._kit) for claim in claims]
        planted = {
            name: _stating(target, read)
            for name, target in self._matcher.targets.items()
            if any(way[0].document == document_id for way in target.fact.evidence)
        }
        written = document.entry.date
        return Source(document_id, read, planted, Day(written.year, written.month, written.day))


def _stating(target: Target, claims: Sequence[Clauses]) -> Clauses:
    """The claim of a document in which a planted fact stands."""

    ranked = sorted(claims, key=lambda one: -len(one.terms & target.terms))
    valued = (
        one for one in ranked for v in target.values for m in one.mentions if gives(one, m, v)
    )
    return next(valued, ranked[0])


def is_advice(clauses: Clauses) -> bool:
    cues, claim = clauses.kit.cues, clauses.claim
    label, colon, rest = claim.text.partition(": ")
    labelled = bool(colon and len(label.split()) < 4 and cues.advice_headings.search(label))
    ordered = cues.imperative.match(claim.text) and not cues.happened.search(claim.text[:40])
    under = cues.advice_headings.search("".join(claim.headings[-1:])) and len(claim.headings) > 1
    return bool(
        claim.is_advice
        or labelled
        or under
        or cues.advice.search(claim.text)
        or (ordered and not rest)
    )
