"""How values, rows and headings are spelled, the same way in every format."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal

from testbed.model.document import Cell, Paper, Passage, Table
from testbed.model.errors import InputError

TITLE = "# "
HEADING = "## "
ITEM = "- "

# XML cannot hold these, and no font draws them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def tidy(text: str) -> str:
    """The text on one line, with each run of white space or control characters as one space."""
    if text.isprintable() and "  " not in text:
        return text.strip()
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def shown(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell:,f}" if isinstance(cell, Decimal) else cell.isoformat()


def shown_float(value: float) -> str:
    """Spreadsheets keep 15 significant digits; any more are noise from binary fractions."""
    return shown(Decimal(f"{value:.15g}"))


def places(number: Decimal) -> int:
    return len(f"{number:f}".partition(".")[2])


def grid(table: Table) -> list[tuple[str, ...]]:
    """The header and the rows as they are displayed."""
    return [table.columns, *(tuple(map(shown, one)) for one in table.rows)]


def numeric_columns(table: Table) -> list[bool]:
    return [
        any(isinstance(one[column], Decimal) for one in table.rows)
        for column in range(len(table.columns))
    ]


def byline(paper: Paper) -> str:
    # No words such as "by", since the paper may be in any language.
    return " · ".join(filter(None, (paper.author, paper.written.date().isoformat())))


def marked(mark: str, text: str) -> str:
    """A heading or list item, or nothing if it has no text."""
    text = tidy(text)
    return mark + text if text else ""


def row(values: Iterable[str]) -> str:
    """A table row, or nothing if every cell is empty."""
    texts = [tidy(cell).replace("|", "\\|") for cell in values]
    return f"| {' | '.join(texts)} |" if any(texts) else ""


def cells(line: str) -> list[str]:
    """A table row's texts."""
    return [cell.strip().replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]]


def counted(lines: Iterable[str]) -> list[Passage]:
    """Passages for a format that has no pages."""
    return [Passage(f"paragraph {n}", line) for n, line in enumerate(filter(None, lines), 1)]


@contextmanager
def readable(kind: str, *faults: type[Exception]) -> Iterator[None]:
    """Report what a parser raises for a damaged file as the user's to correct."""
    try:
        yield
    except faults as fault:
        raise InputError(f"This is not a readable {kind} file: {fault}") from fault
