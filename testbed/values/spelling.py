"""Writing figures, dates and periods the way that a language does."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from testbed.model.language import Language
from testbed.model.period import Period


@dataclass(frozen=True)
class Speller:
    language: Language
    currency: str

    def figure(self, amount: Decimal, unit: str) -> str:
        spelling = self.language.spelling
        if unit == "percent":
            return f"{amount:,}%"
        if unit == "money":
            return f"{spelling.symbols[self.currency]}{amount:,}"
        if unit in spelling.units:
            return f"{amount:,} {spelling.units[unit][str(amount) != '1']}"
        return f"{amount:,}"

    def heading(self, label: str, unit: str) -> str:
        """A column heading that carries the unit, so that its cells can be bare numbers."""
        spelling = self.language.spelling
        marks = {"percent": "%", "money": spelling.symbols[self.currency]}
        mark = spelling.units[unit][1] if unit in spelling.units else marks.get(unit)
        return f"{label} ({mark})" if mark else label

    def day(self, day: date, year: bool = True) -> str:
        month = self.language.months[day.month - 1]
        pattern = self.language.spelling.day
        return pattern.format(day=day.day, month=month, year=day.year if year else "").strip()

    def period(self, period: Period) -> str:
        spelling = self.language.spelling
        pattern = {1: spelling.month, 3: spelling.quarter, 6: spelling.half, 12: spelling.year}
        return pattern[period.months].format(
            month=self.language.months[period.month - 1],
            number=(period.month - 1) // period.months + 1,
            year=period.year,
        )

    def when(self, period: Period, at_end: bool) -> str:
        spelling = self.language.spelling
        return (spelling.at_end if at_end else spelling.during).format(period=self.period(period))
