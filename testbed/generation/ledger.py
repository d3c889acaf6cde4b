"""The ledger: every figure and standing fact of the company.

A value is computed from the seed when it is asked for, so workers agree without sharing a table.
"""

import math
from array import array
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from testbed.generation.chance import dice
from testbed.generation.library import Library
from testbed.generation.staff import Staff
from testbed.generation.subjects import Subject
from testbed.generation.timeline import Timeline, working_day
from testbed.model.key import Status
from testbed.model.period import Period
from testbed.model.topic import Measure
from testbed.values.quantity import distinct

Value = Decimal | date | str
"""A choice is the phrase of its option, and a person is a name."""
MONTHS_BACK, MONTHS_AHEAD = 33, 6
_ROUND_TERMS = {"minutes": 5, "hours": 6, "days": 5, "months": 3}


class Series(NamedTuple):
    """One measure of one subject."""

    subject: Subject
    topic: str
    measure: str


class Fact(NamedTuple):
    series: Series
    period: Period | None
    value: Value
    status: Status = "actual"
    scope: str | None = None

    @property
    def true(self) -> bool:
        """Whether it is the actual value, and of the whole."""
        return self.status == "actual" and not self.scope


class Ledger:
    def __init__(self, seed: int, library: Library, staff: Staff, timeline: Timeline) -> None:
        self._seed, self._library, self._staff, self._timeline = seed, library, staff, timeline
        self.first_month = Period.around(timeline.today, 1).shifted(-MONTHS_BACK)
        self.reserved: set[Series] = set()
        """Series that a task has taken over. Nothing but that task's documents states them."""
        self._settled: dict[tuple[Series, int], int] = {}

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_units"}

    def months(self, series: Series) -> list[Decimal]:
        places = self.measure(series).decimals
        return [Decimal(units).scaleb(-places) for units in self._units(series)]

    def measure(self, series: Series) -> Measure:
        return self._library.topics[series.topic].measures[series.measure]

    def actual(self, series: Series, period: Period | None) -> Fact:
        measure = self.measure(series)
        if measure.time == "standing" or period is None:
            return Fact(series, None, self.draw(series, None, self._dice(series)))
        offset = period.index - self.first_month.index
        units = self._units(series)[offset : offset + period.months]
        value = Decimal(units[-1] if measure.time == "level" else sum(units)).scaleb(
            -measure.decimals
        )
        if measure.time == "rate":
            value = round(value / len(units), measure.decimals)
        return Fact(series, period, value)

    def reserve(self, fact: Fact) -> None:
        """Gives a series to a task. Its months are made to agree with a true figure."""
        self.reserved.add(fact.series)
        if not (fact.true and fact.period and isinstance(fact.value, Decimal)):
            return
        measure, rng = self.measure(fact.series), self._dice(fact.series, fact.period)
        parts = [fact.value] * fact.period.months
        if measure.time == "flow":
            share = float(fact.value) / len(parts)
            parts = [_tidy(share * rng.uniform(0.85, 1.15), measure) for _ in parts[1:]]
            parts.append(fact.value - sum(parts))
        first = fact.period.index - self.first_month.index
        self._settled |= {
            (fact.series, n): int(part.scaleb(measure.decimals))
            for n, part in enumerate(parts, first)
        }
        vars(self).pop("_units", None)

    def version(self, fact: Fact, status: Status, scope: str | None = None) -> Fact:
        """The same fact as a forecast, draft, rumour or old value has it, or for a part only."""
        rng = self._dice(fact.series, fact.period, status, scope)
        value = self.rival(fact, [fact.value], rng, part=scope is not None)
        return fact._replace(value=value, status=status, scope=scope)

    def draw(
        self,
        series: Series,
        period: Period | None,
        rng: Random,
        within: tuple[Decimal, Decimal] | None = None,
    ) -> Value:
        """A fresh value from the measure's range, or from `within`."""
        measure = self.measure(series)
        if measure.unit == "choice":
            return rng.choice(measure.options)
        if measure.unit == "person":
            owners = self._staff.owners[self._library.topics[series.topic].domain]
            return rng.choice(owners).person.name
        assert measure.range
        low, high = map(float, within or measure.range)
        if measure.unit == "date":
            return working_day(self._timeline.today + timedelta(round(rng.uniform(low, high))))
        months = period.months if period and measure.time == "flow" and not within else 1
        return _tidy(months * low * (high / low) ** rng.random(), measure)

    def rival(self, fact: Fact, taken: Sequence[Value], rng: Random, part: bool = False) -> Value:
        """A believable value that no reader would confuse with any in `taken`."""
        measure = self.measure(fact.series)
        sums = measure.time == "flow" or measure.unit in ("money", "count")
        smaller = part and measure.time != "rate" and sums
        for tries in range(400):
            value = self.draw(fact.series, fact.period, rng)
            if isinstance(value, Decimal) and isinstance(fact.value, Decimal):
                if smaller or tries > 60:  # the measure's own range is too narrow
                    reach = 1 + tries / 100
                    factor = rng.uniform(0.3 / reach, 0.75 if smaller and tries < 60 else reach)
                    value = _tidy(float(fact.value) * factor + tries // 200, measure)
                elif not fact.value * 2 / 5 <= value <= fact.value * 5 / 2:
                    continue
            if all(_apart(value, other, measure.unit) for other in taken):
                return value
        raise ValueError(f"'{fact.series.measure}' has too few values for so many distractors")

    @cached_property
    def _units(self) -> Callable[[Series], Sequence[int]]:
        """Each month's figure, in units of the measure's last place."""
        return lru_cache(100_000)(self._months)

    def _months(self, series: Series) -> Sequence[int]:
        """A level, a slow drift and noise that carries over from month to month."""
        measure, rng = self.measure(series), self._dice(series)
        assert measure.range
        low, high = map(float, measure.range)
        place, drift, noise = rng.uniform(0.1, 0.9), rng.uniform(-0.008, 0.008), 0.0
        values = []
        for month in range(-MONTHS_BACK, MONTHS_AHEAD):
            noise = 0.6 * noise + rng.uniform(-1, 1) * (0.03 if measure.time == "level" else 0.07)
            share = 1 - abs(1 - abs(place + drift * (month + 9) + noise))
            values.append(_rounded(low * (high / low) ** share, measure))
        if series in self.reserved:
            values = [self._settled.get((series, n), value) for n, value in enumerate(values)]
        return array("q", values)

    def _dice(self, series: Series, *names: object) -> Random:
        return dice(self._seed, "ledger", series.subject.name, series.topic, series.measure, *names)


def _tidy(amount: float, measure: Measure) -> Decimal:
    return Decimal(_rounded(amount, measure)).scaleb(-measure.decimals)


def _rounded(amount: float, measure: Measure) -> int:
    """A figure as people record it: to the measure's places, and large sums to four digits."""
    places = measure.decimals
    if measure.unit == "percent":
        amount = min(amount, 100)
    if measure.time == "standing" and amount >= 100 and measure.unit != "count":
        amount = round(amount, 1 - int(math.log10(amount)))  # terms are agreed in round figures
    elif measure.time == "standing" and amount >= 20 and measure.unit in _ROUND_TERMS:
        amount = _ROUND_TERMS[measure.unit] * round(amount / _ROUND_TERMS[measure.unit])
    elif amount >= 10_000 and measure.unit == "money":
        amount = round(amount, 3 - int(math.log10(amount)))
    least = 2 if measure.unit == "count" else 1
    return max(round(amount * 10**places), least)


def _apart(one: Value, other: Value, unit: str) -> bool:
    if isinstance(one, Decimal) and isinstance(other, Decimal):
        return distinct(one, other, unit)
    if isinstance(one, date) and isinstance(other, date):
        return one.month != other.month
    return one != other
