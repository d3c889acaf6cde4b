"""Figures that a claim works out from those in its sources."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import permutations

from testbed.judging.clauses import Clauses
from testbed.judging.passages import Source
from testbed.values.quantity import Quantity
from testbed.values.reading import Mention


def computed(claim: Clauses, mention: Mention, sources: Sequence[Source]) -> bool:
    """Whether the figure follows from two in the claim's passages, or from a column's rows."""
    value = mention.value
    cues = claim.kit.cues
    if not isinstance(value, Quantity):
        return False
    context = claim.terms | claim.kit.terms(" ".join((claim.label, *claim.claim.before[-1:])))
    results: list[Quantity] = []
    operands: list[Quantity] = []
    for source in sources:
        results += _column_results(source, context) if cues.aggregate.search(claim.text) else []
        related = sorted(source.claims, key=lambda p: -len(p.terms & context) * bool(p.figures))
        related = list(dict.fromkeys([*source.planted.values(), *related[:2]]))
        operands += [m.value for p in related for m in p.figures if isinstance(m.value, Quantity)][
            :4
        ]
    # With enough operands any figure can be reached, so the claim must say that it computes.
    if cues.change.search(claim.text) or cues.aggregate.search(claim.text):
        results += [one for a, b in permutations(operands[:8], 2) for one in _pair_results(a, b)]
    if claim.kit.cues.per_period.search(claim.text):
        results += [Quantity(a.amount / n, a.unit) for a in operands for n in (3, 4, 12, 52)]
    if cues.remainder.search(claim.text):
        results += [Quantity(100 - a.amount, a.unit) for a in operands if a.unit == "percent"]
    return any(value.says(result) for result in results)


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
