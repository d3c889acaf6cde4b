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

    def figure(self, amount: Decimal, unit: str, counter: str | None = None) -> str:
        spelling = self.language.spelling
        if unit == "percent":
            return f"{amount:,}%"
        if unit == "money":
            written = self._grouped(amount)
            gap = "" if written[-1].isdigit() else " "
            symbol = spelling.symbols[self.currency]
            return spelling.money.format(amount=written, gap=gap, symbol=symbol)
        word = spelling.units[unit][str(amount) != "1"] if unit in spelling.units else counter
        return spelling.counted.format(amount=f"{amount:,}", unit=word) if word else f"{amount:,}"

    def heading(self, label: str, unit: str, counter: str | None = None) -> str:
        """A column heading that carries the unit, so that its cells can be bare numbers."""
        spelling = self.language.spelling
        marks = {"percent": "%", "money": spelling.symbols[self.currency]}
        mark = spelling.units[unit][1] if unit in spelling.units else marks.get(unit, counter)
        return f"{label} ({mark})" if mark else label

    def day(self, day: date, year: bool = True) -> str:
        spelling = self.language.spelling
        return (spelling.day if year else spelling.day_of_year).format(
            day=day.day, month=self.language.months[day.month - 1], year=day.year
        )

    def period(self, period: Period) -> str:
        spelling = self.language.spelling
        pattern = {1: spelling.month, 3: spelling.quarter, 6: spelling.half, 12: spelling.year}
        number = (period.month - 1) // period.months + 1
        return pattern[period.months].format(
            month=self.language.months[period.month - 1],
            number=number,
            ordinal=next((word for word, n in self.language.ordinals.items() if n == number), ""),
            year=period.year,
        )

    def when(self, period: Period, at_end: bool) -> str:
        spelling = self.language.spelling
        return (spelling.at_end if at_end else spelling.during).format(period=self.period(period))

    def _grouped(self, amount: Decimal) -> str:
        parts = []
        for word, size in self.language.spelling.groups.items():
            count, amount = divmod(amount, size)
            parts += [f"{count:,}{word}"] * bool(count)
        return " ".join(parts + [f"{amount:,}"] * bool(amount or not parts))
