"""What the dates in a plain sentence say about when it was written."""

import re
from collections.abc import Iterator
from datetime import date

from testbed.model.period import Period
from testbed.values.reading import reader_for
from testbed.values.times import Day, any_of

DEFAULT_TODAY = date(2026, 12, 11)
_RECENT_YEARS = 3


def dated(text: str, language: str) -> Iterator[tuple[date, bool]]:
    """The end of each day and period that it names, and whether that is a whole year."""
    for mention in reader_for(language).values(text):
        value = mention.value
        if isinstance(value, Period) and value.year:
            yield value.end, value.months == 12
        elif isinstance(value, Day) and value.year:
            yield date(value.year, value.month, value.day), False


def reported(text: str, language: str) -> list[date]:
    """The ends of the periods that it reports on, as opposed to plans, deadlines and history."""
    spoken = reader_for(language).language

    def has(words: tuple[str, ...]) -> bool:
        pattern = rf"(?<!{spoken.letter})(?:{any_of(words)})(?!{spoken.letter})"
        return bool(re.search(pattern, text, re.IGNORECASE))

    past = has(spoken.past)
    if has(spoken.future) or (has(spoken.deadline) and not past):
        return []
    return [
        end
        for end, whole_year in dated(text, language)
        if abs(end.year - DEFAULT_TODAY.year) <= _RECENT_YEARS or (past and not whole_year)
        if past or end <= DEFAULT_TODAY or not whole_year
    ]
