"""A run of whole months: a month, a quarter, a half or a year."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True, order=True)
class Period:
    year: int
    """0 where a text names no year, as in "Q3"."""
    month: int
    months: int = 1

    @classmethod
    def around(cls, day: date, months: int) -> "Period":
        """The calendar month, quarter, half or year that holds `day`."""
        return cls(day.year, (day.month - 1) // months * months + 1, months)

    @property
    def index(self) -> int:
        """The first month, counted from year 0."""
        return self.year * 12 + self.month - 1

    @property
    def start(self) -> date:
        return date(self.year, self.month, 1)

    @property
    def end(self) -> date:
        year, month = divmod(self.index + self.months - 1, 12)
        return date(year, month + 1, monthrange(year, month + 1)[1])

    def shifted(self, periods: int) -> "Period":
        year, month = divmod(self.index + periods * self.months, 12)
        return Period(year, month + 1, self.months)

    def same(self, other: "Period") -> bool:
        return self.months == other.months and self.holds(other)

    def holds(self, other: "Period") -> bool:
        """Whether `other` lies inside this period. A missing year matches any."""
        offset = other.index - self.index
        if not (self.year and other.year):
            offset %= 12
        return 0 <= offset <= self.months - other.months
