"""What the judge looks for: each fact of a task, taken apart into subject, period and value."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from testbed.judging.claims import Claim
from testbed.judging.clauses import Clauses
from testbed.judging.cues import ends_with
from testbed.judging.kit import Kit
from testbed.model.key import UNANSWERED, KeyFact
from testbed.model.period import Period
from testbed.model.phrase import capitalised
from testbed.values.quantity import Quantity
from testbed.values.reading import Value
from testbed.values.times import Day

_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Target:
    fact: KeyFact
    subject: str | None
    periods: tuple[Period, ...]
    """Every period that its text names, so that a report may name any of them."""
    values: tuple[Value, ...]
    """The figures of its main claim. None where the answer is a name or is qualitative."""
    name: str | None
    """The answer, where that is a name."""
    measure: tuple[str, ...]
    """Ways to say what it is about, without the subject, the period and the answer."""
    core: str
    """The words that hold a qualitative answer."""
    terms: frozenset[str]
    statement: str
    """What it says, without whatever marks it as a rumour or a draft."""
    question: str

    @property
    def qualitative(self) -> bool:
        return not (self.values or self.name or self.unanswered)

    @property
    def unanswered(self) -> bool:
        return self.fact.kind == UNANSWERED


def read_targets(
    question: str, facts: Sequence[KeyFact], company: str, staff: Collection[str], kit: Kit
) -> dict[str, Target]:
    everything = " ".join([question, *(fact.text for fact in facts)])
    ours = set(company.split())
    names = {
        fact.id: [
            name
            for name in kit.reader.names(fact.text, everything, kit.everyday)
            if not set(name.split()) <= ours
            # "Unrelated to Acme" comes before the look-alike that it describes.
            and not (kit.cues.head_final and kit.cues.set_apart.match(fact.text.partition(name)[2]))
        ]
        for fact in facts
    }
    targets: dict[str, Target] = {}
    for fact in sorted(facts, key=lambda fact: fact.mimics is not None):
        family = fact.mimics or fact.id
        kin = [other for other in facts if other is not fact and family in (other.id, other.mimics)]
        elsewhere = " ".join([question, *(other.text for other in facts if other is not fact)])
        own = [name for name in names[fact.id] if name not in elsewhere]
        model = targets.get(fact.mimics or "")
        values = () if fact.kind == UNANSWERED else _values(fact, model, kit)
        name = (
            None
            if values or fact.kind == UNANSWERED
            else _answer_name(fact, own, model, staff, kit)
        )
        subject = fact.subject or _subject(names[fact.id], name, own, model, everything, question)
        mentions = kit.values(fact.period or fact.text)
        periods = tuple(
            m.value if isinstance(m.value, Period) else m.value.period
            for m in mentions
            if not isinstance(m.value, Quantity) and m.value not in values
        )
        whole = Clauses(Claim(fact.text, (0, 0)), kit)
        if any(whole.governed(kit.cues.month_end, m) for m in whole.mentions):
            # The end of September is the end of the third quarter too.
            ends = [one.end for one in periods if one.year]
            periods += tuple(
                p for end in ends for n in (1, 3) if (p := Period.around(end, n)).end == end
            )
        unmarked = fact.mimics and not values and not name
        statement = fact.plain or (_unmarked(fact.text, kit) if unmarked else fact.text)
        bare = kit.reader.without_values(statement)
        for known in filter(None, (subject, name)):
            bare = re.sub(rf"{re.escape(known)}(?:'s)?", "", bare)
        frame = kit.terms(" ".join([question, *(other.text for other in kin), subject or ""]))
        core = [word for word in _WORD.findall(bare) if kit.terms(word) - frame]
        targets[fact.id] = Target(
            fact=fact,
            subject=subject,
            periods=periods,
            values=values,
            name=name,
            measure=fact.wordings or (" ".join(bare.replace("\0", "").split()),),
            core=fact.value or " ".join(core or _WORD.findall(bare)),
            terms=kit.terms(" ".join((fact.text, *fact.wordings, *fact.synonyms))),
            statement=statement,
            question=question,
        )
        if model:
            measure = tuple(dict.fromkeys((*model.measure, *targets[fact.id].measure)))
            targets[fact.id] = replace(targets[fact.id], measure=measure)
    return targets


def _unmarked(text: str, kit: Kit) -> str:
    """From "A rumour says that X" to "X", and from "A rumour blames X on Y" to "X is due to Y"."""
    for pattern, plain in kit.cues.reported:
        if (found := pattern.fullmatch(text.rstrip("."))) and kit.cues.marks_in(found["frame"]):
            return capitalised(found.expand(plain)) + "."
    return text


def _values(fact: KeyFact, model: Target | None, kit: Kit) -> tuple[Value, ...]:
    if fact.value:
        mentions = kit.values(fact.value)
        whole = len(kit.terms(kit.reader.without_values(fact.value))) <= 2
        drawn_choice = fact.measure and (fact.synonyms or fact.alternatives)
        # In "lost 102 working days", the count has a unit that the value alone does not show.
        in_text = (
            m for m in kit.values(fact.text) if fact.text.startswith(f"{fact.value} ", m.start)
        )
        mentions = [next(in_text, mentions[0])] if len(mentions) == 1 else mentions
        return tuple(m.value for m in mentions) if whole and not drawn_choice else ()
    if model and not model.values:
        return ()
    clauses = Clauses(Claim(fact.text, (0, 0)), kit)
    figures = [
        mention
        for mention in clauses.figures
        if not _incidental(mention.value, fact.text[mention.start : mention.end])
        and not ends_with(kit.cues.numbering, fact.text[: mention.start])
    ]
    if kit.cues.head_final:  # "a year earlier" comes before the figure that it dates
        figures = [m for m in figures if not clauses.governed(kit.cues.relative_time, m)] or figures
    if not model and figures:  # figures that only elaborate on a long main claim are not its value
        ends = [found.start() for found in kit.cues.elaboration.finditer(fact.text)]
        ends += [found.end() for found in re.finditer(r"[.;] ", fact.text)]
        end = min(
            (at for at in ends if len(kit.terms(fact.text[:at])) >= 6), default=len(fact.text)
        )
        figures = [mention for mention in figures if mention.start < end]
    if model:
        alike = [m for m in figures if _dimension(m.value) == _dimension(model.values[0])]
        figures = [m for m in alike if m.value not in model.values] or alike or figures
    figures = [m for m in figures if isinstance(m.value, Quantity)] or figures
    spots = [(clauses.at(m.start, m.end), m) for m in figures]
    main = [(spot, m) for spot, m in spots if not spot.comparative] or spots
    if not main:  # in "the launch is in March 2027", the period is the answer
        periods = [m for m in clauses.mentions if clauses.governed(kit.cues.falls_in, m)]
        return tuple(m.value for m in periods[:1])
    # The figure that the sentence is about stands next to its verb.
    clause = main[-1 if kit.cues.head_final else 0][0].clause
    return tuple(m.value for spot, m in main if spot.clause == clause)


def _incidental(value: Value, written: str) -> bool:
    """The "two" of "two or more providers" is part of the wording, and no answer by itself."""
    if not isinstance(value, Quantity) or any(map(str.isdigit, written)):
        return False
    return not value.unit and value.amount <= 2


def _dimension(value: Value) -> str:
    return (
        value.dimension
        if isinstance(value, Quantity)
        else "day"
        if isinstance(value, Day)
        else "period"
    )


def _answer_name(
    fact: KeyFact, own: list[str], model: Target | None, staff: Collection[str], kit: Kit
) -> str | None:
    """A name that no other fact has, where the sentence is built to give it."""
    if fact.value:
        return (
            fact.value
            if fact.value in staff or kit.reader.names(f"Of {fact.value}") == [fact.value]
            else None
        )
    if model:
        return own[0] if own and model.name else None
    for name in own:
        before = fact.text[: fact.text.find(name)]
        after = fact.text[len(before) + len(name) :]
        opens = not before and kit.cues.holds_role.match(after.lstrip())
        opens = opens or (not before and kit.cues.superlative.search(after))
        closes = kit.cues.governs(kit.cues.names_answer, before, after)
        closes = closes and (kit.cues.head_final or len(after.split()) <= 4)
        if opens or closes or (ends_with(kit.cues.appoints, before) and after.startswith(" as ")):
            return name
    return None


def _subject(
    names: list[str],
    answer: str | None,
    own: list[str],
    model: Target | None,
    everything: str,
    question: str,
) -> str | None:
    names = [name for name in names if name != answer]
    if model and model.subject and not model.qualitative:
        # A look-alike is introduced before the real one that it is told apart from.
        first = names[0] if names else None
        if first in own and (model.subject not in names or first[:3] == model.subject[:3]):
            return first
    if model and model.subject in names:
        return model.subject
    return max(names, key=lambda name: (name in question, everything.count(name)), default=None)
