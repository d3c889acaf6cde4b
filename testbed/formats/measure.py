"""How much room text needs: wrapping lines and sharing a table's width among its columns."""

import re
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from string import ascii_uppercase

Measure = Callable[[str], float]
"""The width of a text at a font size of 1."""

_WIDTHS = {" ,.:;'": 25, "ijl|!": 28, "ftI()[]-": 35, "rsczJ": 45, ascii_uppercase: 67, "mw": 83}
_WIDTHS |= {"MW%@?": 100}
_HUNDREDTHS = bytes(
    next((_WIDTHS[group] for group in sorted(_WIDTHS, key=len) if chr(code) in group), 55)
    for code in range(256)
)
_BOLD = 1.1
_SMALLEST_TABLE_SIZE = 0.7
_SENTENCE_END = re.compile(r"(?<=[^ .]{3}[.!?]) (?=[^a-z0-9])")


def estimate(text: str) -> float:
    """A generous width, for formats where the reader's own program sets the text.

    A character outside Latin-1 counts as a question mark, which is as wide as a Korean syllable.
    """
    return sum(text.encode("latin-1", "replace").translate(_HUNDREDTHS)) / 100


def wrap(text: str, room: float, measure: Measure = estimate) -> list[str]:
    """Lines that add up to the text: one that breaks between words keeps its last space."""
    if len(text) < 3 * room and measure(text) <= room:
        return [text]
    space = measure(" ")
    lines: list[str] = []
    line, used = "", 0.0
    for word in text.split(" "):
        width = measure(word)
        if line and used + width > room:
            lines.append(line)
            line, used = "", 0.0
        if width > room:
            *full, word = _chop(word, room, measure)
            lines += full
            width = measure(word)
        line += word + " "
        used += width + space
    return [*lines, line[:-1]]


def _chop(word: str, room: float, measure: Measure) -> Iterator[str]:
    piece, used = "", 0.0
    for character in word:
        width = measure(character)
        if piece and used + width > room:
            yield piece
            piece, used = "", 0.0
        piece += character
        used += width
    yield piece


def shorten(text: str, room: float, measure: Measure = estimate) -> str:
    """As much of the text as fits on one line."""
    if measure(text) <= room:
        return text
    return next(_chop(text, room - 1, measure)).rstrip() + "…"


def portions(text: str, limit: int) -> list[str]:
    """A text too long for one page or slide, cut between sentences."""
    if len(text) <= limit:
        return [text]
    first, *sentences = _SENTENCE_END.split(text)
    found = [first]
    for sentence in sentences:
        if len(found[-1]) + len(sentence) < limit:
            found[-1] += " " + sentence
        else:
            found.append(sentence)
    return found


def fit_columns(
    rows: Sequence[Sequence[str]],
    room: float,
    size: float,
    padding: float,
    measure: Measure = estimate,
) -> tuple[float, list[float]]:
    """A font size, and column widths that fill the room and break as few words as they can."""
    columns = list(zip(*rows, strict=True))
    room -= 2 * padding * len(columns)
    whole = [_BOLD * max(1, *map(measure, set(cells))) for cells in columns]
    if sum(whole) * size <= room:
        spare = (room - sum(whole) * size) / len(columns)
        return size, [width * size + spare + 2 * padding for width in whole]
    words = [set(" ".join(cells).split(" ")) for cells in columns]
    least = [min(_BOLD * max(1, *map(measure, found)), room / size / 2) for found in words]
    wants = [sqrt(most - fewest) for most, fewest in zip(whole, least, strict=True)]
    # Columns of prose need more than their longest word, or their rows grow very tall.
    needed = sum(least) + sum(wants) / 2
    size = int(2 * max(min(size, room / needed), size * _SMALLEST_TABLE_SIZE)) / 2
    spare = max(0, room / size - sum(least)) / (sum(wants) or 1)
    widths = [fewest + spare * want for fewest, want in zip(least, wants, strict=True)]
    return size, [room * width / sum(widths) + 2 * padding for width in widths]
