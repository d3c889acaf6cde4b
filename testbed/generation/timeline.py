"""The stretch of time that a world's documents cover."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from testbed.model.period import Period

HISTORY = timedelta(548)
_CLOSING = timedelta(3)
"""How long after a period ends its figures are known."""


def working_day(day: date, later: bool = False) -> date:
    while day.weekday() > 4 or (day.month, day.day) in ((12, 25), (12, 26), (1, 1)):
        day += timedelta(1 if later else -1)
    return day


def known_from(period: Period) -> date:
    return period.end + _CLOSING


def last_closed(day: date, months: int) -> Period:
    """The latest period whose figures are known on `day`."""
    return Period.around(day - _CLOSING + timedelta(1), months).shifted(-1)


@dataclass(frozen=True)
class Timeline:
    today: date

    @property
    def start(self) -> date:
        return self.today - HISTORY

    @property
    def last(self) -> date:
        """The last day to start a document, so that replies to it still come before today."""
        return working_day(self.today - timedelta(6))

    @property
    def lately(self) -> date:
        """The first day on which people speak of the dates that now lie ahead."""
        return self.last - timedelta(150)

    def latest(self, months: int) -> Period:
        """The latest period that documents have had time to report on."""
        return last_closed(self.last - timedelta(7), months)

    def any_day(self, rng: Random) -> date:
        """Recent days are likelier, as in any company that clears out old files."""
        return self.between(self.start, self.last, rng.random() ** 0.42)

    def after(self, day: date, rng: Random, months: int = 3) -> date:
        """A day from `day` on, while a period of so many months is still the latest."""
        return self.between(day, day + timedelta(30 * months - 3), rng.random() ** 1.2)

    def between(self, first: date, last: date, share: float) -> date:
        first = min(working_day(max(first, self.start), later=True), self.last)
        return max(first, working_day(first + (min(last, self.last) - first) * share))
