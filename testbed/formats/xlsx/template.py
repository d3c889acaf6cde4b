"""The cell styles of a workbook, built once with openpyxl."""

from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO

from lxml import etree
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

from testbed.formats.office.markup import DECLARATION, number_format
from testbed.formats.office.package import (
    STAND_IN_COLOURS,
    STAND_IN_FONT,
    Base,
    dress,
    saved_parts,
)
from testbed.formats.palette import Colour
from testbed.model.document import Look

MOST_PLACES = 10
NOTE_SIZES = {"title": 16, "subtitle": 11, "caption": 11, "note": 11}

# Excel's own order, which strict validators ask for and openpyxl does not keep.
_FONT_ORDER = ("b", "sz", "color", "name", "family", "scheme")
_NOTES: dict[str, tuple[Colour, bool]] = {
    "title": ("accent", True),
    "subtitle": ("muted", False),
    "caption": ("accent", True),
    "note": ("ink", False),
}
_ROWS: dict[str, tuple[Colour, Colour | None, bool]] = {
    "head": ("white", "accent", True),
    "plain": ("ink", None, False),
    "band": ("ink", "band", False),
    "total": ("ink", "tint", True),
}
_CELLS: dict[str | int, str] = {"left": "General", "right": "General", "date": "yyyy-mm-dd"}
_CELLS |= {places: number_format(places) for places in range(MOST_PLACES + 1)}


@dataclass(frozen=True, slots=True)
class Template:
    styles: str
    notes: dict[str, int]
    """The style of each kind of note row."""
    cells: dict[str, dict[str | int, int]]
    """For each kind of table row, the styles of text, of dates, and of numbers by their places."""


@lru_cache(maxsize=256)
def base(look: Look) -> Base:
    return dress("xl/workbook.xml", {"xl/styles.xml": template().styles}, look)


@cache
def template() -> Template:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    notes: dict[str, int] = {}
    cells: dict[str, dict[str | int, int]] = {kind: {} for kind in _ROWS}
    for column, (kind, (colour, bold)) in enumerate(_NOTES.items(), 1):
        cell = sheet.cell(1, column)
        cell.font = _font(colour, bold, NOTE_SIZES[kind])
        cell.alignment = Alignment(vertical="top", wrap_text=True)
        notes[kind] = cell.style_id
    for line, (kind, (colour, fill, bold)) in enumerate(_ROWS.items(), 2):
        for column, (content, code) in enumerate(_CELLS.items(), 1):
            cell = sheet.cell(line, column)
            cell.font = _font(colour, bold, 11)
            cell.number_format = code
            side = "left" if content in ("left", "date") else "right"
            cell.alignment = Alignment(side, "top", wrap_text=code == "General", indent=1)
            cell.border = Border(bottom=Side("thin", "FF" + STAND_IN_COLOURS["rule"]))
            if fill:
                cell.fill = PatternFill("solid", "FF" + STAND_IN_COLOURS[fill])
            cells[kind][content] = cell.style_id
    workbook.save(saved := BytesIO())
    styles = etree.fromstring(saved_parts(saved)["xl/styles.xml"].encode())
    for font in styles.iter("{*}font"):
        font[:] = sorted(font, key=lambda part: _FONT_ORDER.index(etree.QName(part).localname))
    return Template(DECLARATION + etree.tostring(styles, encoding="unicode"), notes, cells)


def _font(colour: Colour, bold: bool, size: int) -> Font:
    return Font(name=STAND_IN_FONT, size=size, bold=bold, color="FF" + STAND_IN_COLOURS[colour])
