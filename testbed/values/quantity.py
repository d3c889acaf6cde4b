"""Quantities, and when a reported one is an honest way to say a true one."""

from dataclasses import dataclass
from decimal import Decimal

_SIZES: dict[str, dict[str, int]] = {
    "time": {
        "seconds": 1, "minutes": 60, "hours": 3_600, "days": 86_400, "weeks": 604_800,
        "months": 2_629_800, "years": 31_557_600,
    },
    "mass": {"grams": 1, "kilograms": 10**3, "tonnes": 10**6},
    "data": {"megabytes": 1, "gigabytes": 10**3, "terabytes": 10**6, "petabytes": 10**9},
    "length": {"metres": 1_000, "kilometres": 10**6, "miles": 1_609_344},
    "energy": {"kilowatt-hours": 1, "megawatt-hours": 10**3, "gigawatt-hours": 10**6},
    "points": {"basis-points": 1, "points": 100},
}  # fmt: skip
_DIMENSION = {unit: dimension for dimension, units in _SIZES.items() for unit in units}

_ROUNDING = Decimal("0.06")
"""The most that rounding may move a value: 3.8 may become 4, and 64 may not become 60."""
_HEDGED = Decimal("0.1")
"""The same after "about", "over" or "under"."""


@dataclass(frozen=True, slots=True)
class Quantity:
    amount: Decimal
    unit: str = ""
    """`percent`, a currency code, a unit such as `days`, or empty for a bare number."""
    step: Decimal = Decimal(1)
    """The place of its last written digit: 0.1 for `3.8`, and 1,000 for `413k`."""
    bound: str = ""
    """`about`, `over` or `under`, where the text says so."""
    loose: bool = False
    """A share in words, such as "a quarter", which claims no exact figure."""

    @property
    def dimension(self) -> str:
        return _DIMENSION.get(self.unit) or ("money" if self.unit.isupper() else self.unit)

    def amount_in(self, unit: str) -> Decimal | None:
        """None if the units do not convert. A bare number fits any unit."""
        if self.unit == unit or not (self.unit and unit):
            return self.amount
        sizes = _SIZES.get(self.dimension, {})
        return self.amount * sizes[self.unit] / sizes[unit] if unit in sizes else None

    def says(self, truth: "Quantity") -> bool:
        """Whether this is `truth`, exactly or honestly rounded."""
        target = truth.amount_in(self.unit)
        if target is None:
            return False
        error = abs(self.amount - target)
        if error == 0:
            return {self.bound, truth.bound} != {"over", "under"}
        if self.bound == ("over" if self.amount > target else "under"):
            return False
        if error > abs(target) * (_HEDGED if self.bound or self.loose else _ROUNDING):
            return False
        return self.loose or error <= self._slack(
            near_whole=truth.unit == "percent" and target > 90
        )

    def _slack(self, near_whole: bool) -> Decimal:
        """Trailing zeros may be rounding, but a plain "20%" for 21% is just another figure."""
        if not self.bound and abs(self.amount) < 1000 * self.step:
            return self.step / 2
        zeros = Decimal(10) ** int(self.amount.normalize().as_tuple().exponent)
        place = self.step if near_whole else max(self.step, zeros)
        if not self.bound:
            return place / 2
        to_fives = self.amount % (5 * place) == 0 and abs(self.amount) >= 15 * place
        return place * Decimal("2.5") if to_fives and not near_whole else place


def distinct(one: Decimal, other: Decimal, unit: str) -> bool:
    """Whether no honest rounding of either value could be read as the other."""
    if abs(one - other) > 2 * _HEDGED * max(one, other):
        return True
    places = (Decimal(10) ** power for power in range(-3, max(one, other).adjusted() + 2))
    truths = Quantity(one, unit), Quantity(other, unit)
    return one != other and not any(
        all(Quantity(round(value / place) * place, unit, place, "about").says(t) for t in truths)
        for place in places
        for value in (one, other)
    )
