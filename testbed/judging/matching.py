"""Where a report states each fact of a task, and how it means it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from testbed.judging import paraphrase, same_measure
from testbed.judging.absence import admissions
from testbed.judging.anchors import anchors, competes, likeness
from testbed.judging.clauses import Clauses, Spot
from testbed.judging.entities import Entities
from testbed.judging.kit import Kit
from testbed.judging.marks import kept_apart, marked_as
from testbed.judging.periods import periods_at, right_period
from testbed.judging.stance import cue, is_refusal, negated, reversed_by, surroundings, withheld
from testbed.judging.targets import Target
from testbed.values.quantity import Quantity

_ON_MEASURE = 0.12
_ON_MEASURE_IF_COMMON = 0.28
"""A small whole number turns up by chance, so it needs closer wording than a precise one."""
_CLEAR_FIT = 0.55
_BETTER_FIT = 0.25


@dataclass(frozen=True)
class Sighting:
    """A place where the report gives a fact's answer."""

    clauses: Clauses
    spot: Spot
    objection: str | None
    """Why it does not count: what is wrong with an insight, or how a distractor is kept apart."""


class Matcher:
    def __init__(self, targets: dict[str, Target], entities: Entities, kit: Kit) -> None:
        self.targets, self.entities, self.kit = targets, entities, kit
        self.pointers: set[tuple[Clauses, str]] = set()
        """Claims that cite a fact's document for that fact, each with the fact's id."""
        self.rebutted: set[str] = set()
        """The distractors whose retraction the report cites."""
        self._answers = {target.name for target in targets.values() if target.name}

    def insight(self, target: Target, claims: Sequence[Clauses]) -> list[Sighting]:
        if target.unanswered:
            return [Sighting(*at, None) for at in admissions(target, claims, self.entities)]
        return [
            Sighting(clauses, spot, objection)
            for clauses, spot in self.places(target, claims)
            if (objection := self.objection(clauses, spot, target))
            or target.qualitative
            or same_measure.chance(clauses, spot, target, self.entities) >= 0.5
        ]

    def distractor(self, target: Target, claims: Sequence[Clauses]) -> list[Sighting]:
        places = list(self.places(target, claims))
        if not places and not target.fact.mimics and not target.fact.measure and target.values:
            places = list(
                self._paraphrases(target, claims)
            )  # off the topic even without its figure
        return [
            Sighting(clauses, spot, self._kept(clauses, spot, target)) for clauses, spot in places
        ]

    def objection(self, clauses: Clauses, spot: Spot, target: Target) -> str | None:
        """Why the claim, at this spot, does not assert a value for the target."""
        text = target.fact.text
        if target.subject and (
            other := self.entities.other_subject(clauses, spot, target.subject, text)
        ):
            return f"it is said of {other}"
        given = periods_at(clauses, spot)
        if right_period(given, target.periods) is False:
            return f"it is given for {given[0].written}"
        shifted = cue(self.kit.cues.shifted_period, spot.own, target.terms, self.kit)
        if shifted and not right_period(given, target.periods):
            return f"it is given for another period ('{shifted}')"
        status = target.fact.status
        in_period = status == "forecast" and right_period(given, target.periods)
        marked = status == "actual" or marked_as(status, surroundings(clauses, spot), self.kit)
        if not (marked or in_period or target.fact.mimics):
            return "it is given as the actual value"
        return self._unasserted(clauses, spot, target)

    def other_option(self, target: Target, claims: Sequence[Clauses]) -> Sighting | None:
        """A claim that gives another of a drawn choice's options as the answer."""
        kit, planted = self.kit, {other.fact.value for other in self.targets.values()}
        options = [kit.terms(one) for one in target.fact.alternatives if one not in planted]
        for clauses in claims if options else ():
            if any(len(terms & clauses.terms) >= max(2, 0.8 * len(terms)) for terms in options):
                spot = clauses.at(0, len(clauses.text))
                marked = kit.cues.marks_in(clauses.text) or kit.cues.negation.search(clauses.text)
                if not marked and not self.objection(clauses, spot, target):
                    return Sighting(clauses, spot, None)
        return None

    def _unasserted(self, clauses: Clauses, spot: Spot, target: Target) -> str | None:
        insight = self.targets.get(target.fact.mimics or "", target)
        wordings = " ".join((insight.fact.text, *insight.measure))
        refusal = target.qualitative and is_refusal(target.statement, self.kit)
        if reason := withheld(clauses, spot, insight.terms, insight.fact.text, refusal):
            return reason
        if target.qualitative or insight.fact.status == "superseded":  # "no longer" restates that
            return None
        if negated(clauses, spot, insight.terms, is_refusal(wordings, self.kit)):
            return "it is denied"
        if target.name and self.kit.cues.governs(self.kit.cues.succession, spot.lead, spot.rest):
            return "it is given as a predecessor"
        opposite = reversed_by(clauses, spot, wordings) if target is insight else None
        return f"it says the opposite ('{opposite}')" if opposite else None

    def places(self, target: Target, claims: Sequence[Clauses]) -> Iterator[tuple[Clauses, Spot]]:
        if target.qualitative:
            yield from self._paraphrases(target, claims)
            return
        for clauses in (one for one in claims if not one.claim.is_advice):
            for spot in anchors(clauses, target, self.entities, self._answers):
                if self._on_measure(clauses, spot, target):
                    yield clauses, spot

    def _on_measure(self, clauses: Clauses, spot: Spot, target: Target) -> bool:
        """The more often a value could turn up by chance, the closer the wording must be."""
        value = target.values[0] if target.values else None
        least = _ON_MEASURE
        if isinstance(value, Quantity):
            given = next(m.value for m in clauses.mentions if m.start == spot.span[0])
            assert isinstance(given, Quantity)
            digits = len(given.amount.normalize().as_tuple().digits) + bool(given.unit)
            digits += given.amount_in(value.unit) == value.amount and value.amount > 12
            least = _ON_MEASURE_IF_COMMON if digits < 2 or given.loose else least * (digits < 3)
        elif value:
            least = 0
        if target.fact.kind == "off-topic":
            least = max(least, _ON_MEASURE_IF_COMMON)
        fit = likeness(clauses, spot, target, self.entities)
        family = target.fact.mimics or target.fact.id
        others = (
            other
            for other in self.targets.values()
            if not other.fact.mimics and other.fact.id != family
            if (
                competes(other.values[0], value)
                if value and other.values
                else other.name and not value
            )
        )
        return fit > _CLEAR_FIT or (
            (fit >= least or not least)
            and all(
                likeness(clauses, spot, other, self.entities) < max(fit + _BETTER_FIT, _CLEAR_FIT)
                for other in others
            )
        )

    def candidates(self, target: Target, claims: Sequence[Clauses]) -> list[paraphrase.Candidate]:
        """The claims that may state a qualitative fact."""
        family = target.fact.mimics or target.fact.id
        kin = (one for one in self.targets.values() if family in (one.fact.id, one.fact.mimics))
        rivals = [one for one in kin if one is not target and one.qualitative]
        pointing = {clauses for clauses, name in self.pointers if name == target.fact.id}
        return paraphrase.candidates(claims, target, rivals, pointing, self.kit)

    def _paraphrases(
        self, target: Target, claims: Sequence[Clauses]
    ) -> Iterator[tuple[Clauses, Spot]]:
        for candidate in self.candidates(target, claims):
            if paraphrase.chance(candidate, target, self.kit) >= 0.5:
                yield candidate.clauses, candidate.spot(target)

    def _kept(self, clauses: Clauses, spot: Spot, target: Target) -> str | None:
        """How the report keeps a distractor apart from its findings, if it does."""
        if reason := self._unasserted(clauses, spot, target):
            return reason
        insight = self.targets.get(target.fact.mimics or "")
        return kept_apart(clauses, spot, target, insight, self.entities)
