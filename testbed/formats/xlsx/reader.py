"""The stored values of a workbook, a row at a time."""

import re
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from itertools import groupby

from python_calamine import CalamineError, CalamineWorkbook

from testbed.formats.lines import HEADING, ITEM, TITLE, marked, readable, row, shown_float, tidy
from testbed.formats.office.opened import FAULTS, Opened
from testbed.model.document import Passage

# A number counts as a marker only before two spaces, or "3. Quartal" would lose its 3.
_LIST_MARKER = re.compile(r"• +|\d+\.  ")


def read(content: bytes) -> list[Passage]:
    passages: list[Passage] = []
    with readable("Excel", CalamineError, *FAULTS):
        title = _title(Opened(content))
        workbook = CalamineWorkbook.from_filelike(BytesIO(content))
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            values = sheet.to_python(skip_empty_area=False)
            found = list(_passages(name, [list(map(_shown, cells)) for cells in values]))
            if not passages and found and title == found[0].text:
                passages.append(Passage(found.pop(0).locator, TITLE + title))
            passages += [Passage(f"{name}!A1", HEADING + tidy(name)), *found]
    return passages


def _letters(column: int) -> str:
    """The name of a column, counting from 0."""
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _title(package: Opened) -> str:
    part = package.links().get("core-properties")
    return tidy(package.xml(part).findtext("{*}title", "")) if part else ""


def _shown(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return shown_float(value)
    return value.isoformat(" ", "minutes") if isinstance(value, datetime) else str(value)


def _passages(sheet: str, rows: list[list[str]]) -> Iterator[Passage]:
    filled = [[column for column, text in enumerate(cells) if text] for cells in rows]
    # Rows with no blank row between them are one table, whose cells must stay in their columns.
    for has_text, run in groupby(range(len(rows)), lambda index: bool(filled[index])):
        if not has_text:
            continue
        indexes = list(run)
        spans = [filled[index] for index in indexes if len(filled[index]) > 1]
        left = min((span[0] for span in spans), default=0)
        right = max((span[-1] for span in spans), default=0)
        for index in indexes:
            first, cells = filled[index][0], rows[index]
            text = row(cells[left : right + 1]) if len(filled[index]) > 1 else _note(cells[first])
            if text:
                yield Passage(f"{sheet}!{_letters(first)}{index + 1}", text)


def _note(text: str) -> str:
    marker = _LIST_MARKER.match(text)
    return marked(ITEM, text[marker.end() :]) if marker else tidy(text)
