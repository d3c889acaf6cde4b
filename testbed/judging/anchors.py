"""The places where a claim gives a fact's figure or name, and whether it means that measure."""

import re
from collections.abc import Iterator

from testbed.judging.clauses import Clauses, Spot
from testbed.judging.entities import Entities
from testbed.judging.targets import Target
from testbed.model.period import Period
from testbed.values.quantity import Quantity
from testbed.values.reading import Mention, Value
from testbed.values.times import Day


def gives(clauses: Clauses, mention: Mention, truth: Value) -> bool:
    """Whether this mention is that value, in any spelling, unit or honest rounding."""
    value = mention.value
    if isinstance(value, Quantity) and isinstance(truth, Quantity):
        if truth.unit and not value.unit:  # "42" may be 42 days, but "42 pies" is not
            following = re.match(r" ([a-z]+)", clauses.text[mention.end :])
            counted = clauses.text.endswith(clauses.kit.reader.language.counters, 0, mention.end)
            if counted or (following and clauses.kit.terms(following[1])):
                return False
        # With no unit to go by, "six" or "21" is too common to be a rounding of 6.1 or of 21.4%.
        in_words = not any(map(str.isdigit, clauses.text[mention.start : mention.end]))
        if not value.unit and (truth.unit or in_words) and value.amount < 100 and not value.bound:
            return value.amount == truth.amount
        return value.says(truth) and (
            bool(truth.unit) or value.dimension not in ("percent", "money", "time")
        )
    if isinstance(value, Period) and isinstance(truth, Day):
        at_end = clauses.governed(clauses.kit.cues.month_end, mention)
        last_month = Period(value.year, value.month + value.months - 1)
        return at_end and truth.ends_month and last_month.same(truth.period)
    if isinstance(value, Day) and isinstance(truth, Day):
        return value.same(truth)
    return isinstance(value, Period) and isinstance(truth, Period) and value.same(truth)


def competes(value: Value, truth: Value) -> bool:
    """Whether `value` is the kind of thing that could be offered in place of `truth`."""
    if isinstance(value, Quantity) and isinstance(truth, Quantity):
        return value.dimension == truth.dimension and not value.loose
    return type(value) is type(truth)


def anchors(
    clauses: Clauses, target: Target, entities: Entities, rivals: set[str]
) -> Iterator[Spot]:
    """`rivals` are the names that the task's other facts give as their answers."""
    if target.name:
        named = entities.find(clauses.text)
        others = tuple((n.start, n.end) for n in named if n.name in rivals - {target.name})
        for one in (one for one in named if one.name == target.name):
            if not _is_source(clauses, one.end):
                yield clauses.at(one.start, one.end, others)
        return
    main, *more = target.values
    if all(any(gives(clauses, mention, value) for mention in clauses.mentions) for value in more):
        mentions = clauses.figures if isinstance(main, Quantity) else clauses.mentions
        yield from (clauses.at(m.start, m.end) for m in mentions if gives(clauses, m, main))


def _is_source(clauses: Clauses, end: int) -> bool:
    """Whether the name that ends here is who says so: "Ann Lee said", or "Ann Lee, 3 May"."""
    after = clauses.text[end:]
    dated = any(isinstance(m.value, Day) and m.start == end + 2 for m in clauses.mentions)
    return (dated and after.startswith(",")) or bool(
        clauses.kit.cues.attribution.match(after.lstrip())
    )


def likeness(clauses: Clauses, spot: Spot, target: Target, entities: Entities) -> float:
    """How much the words around a spot are about the target's measure, from 0 to 1."""
    kit, claim = clauses.kit, clauses.claim
    own, near = entities.without_names(spot.own), entities.without_names(clauses.near(spot))
    wanted = [terms for terms in map(kit.terms, target.measure) if terms]
    shared = max((len(terms & kit.terms(near)) / len(terms) for terms in wanted), default=1)
    if shared >= 0.75:
        return shared
    texts = [
        own,
        near,
        *(entities.without_names(cell.partition(": ")[2]) for cell in claim.cells[:1]),
    ]
    if len(kit.terms(near)) < 5 or kit.cues.back_reference.match(claim.text) or shared < 0.3:
        lead_in = " ".join((*claim.headings[-2:], *claim.before[-1:]))
        texts += [
            f"{entities.without_names(lead_in)} {near}",
            entities.without_names(claim.text),
        ]
    alike = (kit.embedder.similarity(text, way) for text in texts for way in target.measure[:4])
    return max(shared, *alike)
