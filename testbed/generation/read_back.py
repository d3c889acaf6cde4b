"""Finding a told fact again in the text that was read from the finished files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import product

from testbed.formats.lines import cells
from testbed.generation.scene import Told
from testbed.model.document import COLUMN, Passage
from testbed.model.key import Location
from testbed.search.indexing import Indexed

_NUMBER = re.compile(r"[\d,]+(?:\.\d+)?")


Way = tuple[Location, ...]


def ways(parts: Sequence[Told], documents: Iterable[Indexed]) -> list[Way]:
    """Every way to read a statement: in the original, and in each quotation, copy or chart."""
    found: list[Way] = []
    for document in documents:
        places = [
            [
                Location(document=document.entry.id, locator=at)
                for at in _locators(told, document.passages)
            ]
            for told in sorted(parts, key=lambda told: told.part)
        ]
        found += dict.fromkeys(tuple(dict.fromkeys(way)) for way in product(*places))
    return found


def _locators(told: Told, passages: tuple[Passage, ...]) -> Iterator[str]:
    for n, passage in enumerate(passages):
        row = cells(passage.text) if passage.text.startswith("|") else []
        if told.row is not None:
            columns = [c for c, cell in enumerate(row) if _same_number(cell, told.text)]
            columns = columns if row and row[0] == told.row else []
        elif row:
            columns = [c for c, cell in enumerate(row) if told.text in cell]
        else:
            columns = [0] if _starts_in(told.text, passages[n : n + 40]) else []
        if columns:
            first = COLUMN.search(passage.locator)
            letter = chr(ord(first[0]) + columns[0]) if first else ""
            yield COLUMN.sub(letter, passage.locator)


def _starts_in(text: str, passages: tuple[Passage, ...]) -> bool:
    """A text of several sentences may run on, since a PDF does not say where paragraphs end."""
    first = passages[0].text
    if text in first or not first.endswith((".", "!", "?", ":")):
        return text in first
    return 0 <= " ".join(passage.text for passage in passages).find(text) < len(first)


def _same_number(cell: str, number: str) -> bool:
    if not _NUMBER.fullmatch(cell):
        return False
    return Decimal(cell.replace(",", "")) == Decimal(number.replace(",", ""))
