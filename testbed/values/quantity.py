"""Quantities, and when a reported one is an honest way to say a true one."""

from dataclasses import dataclass
from decimal import Decimal

SECONDS = {
    "seconds": 1, "minutes": 60, "hours": 3_600, "days": 86_400, "weeks": 604_800,
    "months": 2_629_800, "years": 31_557_600,
}  # fmt: skip

_ROUNDING = Decimal("0.06")
"""The most that rounding may move a value: 3.8 may become 4, and 64 may not become 60."""
_HEDGED = Decimal("0.1")
"""The same after "about", "over" or "under"."""


@dataclass(frozen=True, slots=True)
class Quantity:
    amount: Decimal
    unit: str = ""
    """`percent`, `points`, a currency code, a unit of time, or empty for a bare number."""
    step: Decimal = Decimal(1)
    """The place of its last written digit: 0.1 for `3.8`, and 1,000 for `413k`."""
    bound: str = ""
    """`about`, `over` or `under`, where the text says so."""
    loose: bool = False
    """A share in words, such as "a quarter", which claims no exact figure."""

    @property
    def dimension(self) -> str:
        if self.unit in SECONDS:
            return "time"
        return "money" if self.unit.isupper() else self.unit

    def says(self, truth: "Quantity") -> bool:
        """Whether this is `truth`, exactly or honestly rounded. A bare number has any unit."""
        target = truth.amount
        if self.dimension == truth.dimension == "time":
            target = target * SECONDS[truth.unit] / SECONDS[self.unit]
        elif self.unit and truth.unit and self.unit != truth.unit:
            return False
        error = abs(self.amount - target)
        if error == 0:
            return self.bound in ("", "about", truth.bound) or not truth.bound
        if (self.bound == "over" and self.amount > target) or (
            self.bound == "under" and self.amount < target
        ):
            return False
        if error > abs(target) * (_HEDGED if self.bound or self.loose else _ROUNDING):
            return False
        # Trailing zeros may be rounding, but "20%" for 21% is a different figure, not a rounder one.
        place = self.step
        if self.amount and (self.bound or abs(self.amount) >= 1000 * self.step):
            place = max(place, Decimal(10) ** int(self.amount.normalize().as_tuple().exponent))
        if truth.unit == "percent" and place > 1 and target > 90:
            place = Decimal(1)
        if self.bound and place == self.step and self.amount % (5 * place) == 0:
            place *= 5 if abs(self.amount) >= 15 * place and target < 90 else 1
        return self.loose or error <= (place if self.bound else place / 2)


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
