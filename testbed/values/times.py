"""Finding dates and periods in text."""

import re
from calendar import monthrange
from collections.abc import Iterable
from dataclasses import dataclass

from testbed.model.language import Language
from testbed.model.period import Period

_MM = r"0?[1-9]|1[0-2]"


@dataclass(frozen=True, slots=True)
class Day:
    year: int
    """0 where the text names none."""
    month: int
    day: int

    def same(self, other: "Day") -> bool:
        years = self.year == other.year or not (self.year and other.year)
        return years and (self.month, self.day) == (other.month, other.day)

    @property
    def period(self) -> Period:
        return Period(self.year, self.month)

    @property
    def ends_month(self) -> bool:
        return self.day == monthrange(self.year or 2001, self.month)[1]


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of `words`, longest first, with spaces and hyphens alike."""
    ordered = sorted(set(words), key=lambda word: (-len(word), word))
    return "|".join(re.escape(word).replace(r"\ ", "[ -]") for word in ordered) or "(?!)"


class TimePatterns:
    """A language's patterns for dates and periods, compiled."""

    def __init__(self, language: Language) -> None:
        names = {name: n for n, name in enumerate(language.months, 1)} | language.month_aliases
        self._months = {name.casefold(): n for name, n in names.items()}
        self._ordinals, self._days = language.ordinals, language.days_of_month
        self._numbers = language.numbers
        # Some months are also verbs, so one in lower case counts only beside a number.
        written = any_of([*names, *map(str.upper, names)])
        month = rf"(?:(?-i:{written})|(?:{any_of(names)})(?= \d)|(?<=\d )(?!may|mar)(?:{written}))"
        parts = {
            "day": r"[0-3]?\d", "mm": _MM, "to_mm": _MM, "year": r"(?:19|20)\d\d",
            "yy": r"(?:20)?\d\d", "quarter": "[1-4]", "half": "[12]", "month": month,
            "to_month": month, "ordinal": any_of(language.ordinals),
            "nth": any_of(language.days_of_month), "count": rf"\d\d?|{any_of(language.numbers)}",
        }  # fmt: skip

        def compiled(pattern: str) -> re.Pattern[str]:
            def part(name: re.Match[str]) -> str:
                stop = r"(?:\.(?= \d))?" if name[1].endswith("month") else ""
                return f"(?P<{name[1]}>{parts[name[1]]}){stop}"

            filled = re.sub(r"(?<!\?P)<(\w+)>", part, pattern)
            before = rf"(?<!{language.letter})(?<![.,#])(?<!(?-i:[A-Z]{{2}})-)"
            return re.compile(rf"{before}{filled}(?!{language.letter})", re.IGNORECASE)

        self.dates = [compiled(pattern) for pattern in language.dates]
        self.periods = [compiled(pattern) for pattern in language.periods]

    def day(self, match: re.Match[str]) -> Day | None:
        parts = _parts(match)
        nth = parts.get("nth", "").casefold().replace("-", " ")
        day = Day(
            _year(parts),
            self._month(parts),
            self._days.index(nth) + 1 if nth else int(parts["day"]),
        )
        return day if 1 <= day.day <= monthrange(day.year or 2000, day.month)[1] else None

    def period(self, match: re.Match[str]) -> Period | None:
        parts = _parts(match)
        year = _year(parts)
        if count := parts.get("count") or ("12" if "twelve" in parts else ""):
            months = int(self._numbers.get(count.casefold(), count)) * (
                1 + 2 * ("quarters" in parts)
            )
            if not 0 < months <= (24 if "month" in parts else 12):
                return None
            back, first = divmod(self._month(parts) - months if "month" in parts else 0, 12)
            return Period(year and year + back, first + 1, months)
        if parts.keys() & {"to_month", "to_mm"}:
            first, last = self._month(parts), self._month(parts, "to_")
            start = int(parts.get("from_year", year - (last < first) if year else 0))
            span = (year - start) * 12 + last - first if year else (last - first) % 12
            return Period(start, first, span + 1) if span >= 0 else None
        if "month" in parts or "mm" in parts:
            return Period(year, self._month(parts))
        months = 3 if parts.keys() & {"quarter", "of_four"} else 6
        if "ordinal" in parts:
            number = self._ordinals[parts["ordinal"].casefold()]
            # "Last quarter" with no year is relative to today, and names no period by itself.
            relative = not (number or year or match.string.startswith(" of", match.end()))
            if number * months > 12 or relative:
                return None
            return Period(year, ((number or 12 // months) - 1) * months + 1, months)
        if digit := parts.get("quarter") or parts.get("half"):
            return Period(year, (int(digit) - 1) * months + 1, months)
        return Period(year, 1, 12)

    def _month(self, parts: dict[str, str], which: str = "") -> int:
        digits = parts.get(f"{which}mm")
        return int(digits) if digits else self._months[parts[f"{which}month"].casefold()]


def _parts(match: re.Match[str]) -> dict[str, str]:
    return {name: text for name, text in match.groupdict().items() if text}


def _year(parts: dict[str, str]) -> int:
    return 2000 + int(parts["yy"][-2:]) if "yy" in parts else int(parts.get("year", 0))
