"""One worksheet: tables as typed cells, and everything else as wrapped note rows."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from openpyxl.utils import get_column_letter

from testbed.formats.lines import grid, numeric_columns, places
from testbed.formats.measure import estimate, portions, wrap
from testbed.formats.office.markup import escape, markup
from testbed.formats.xlsx.template import MOST_PLACES, NOTE_SIZES, template
from testbed.model.document import Block, Bullets, Cell, Chart, Fields, Paragraph, Table

# Widths are in digits of the default font, as Excel counts them.
_DIGITS_PER_EM = 2.0
_PADDING = 4
_CELL_SIZE = 11
_NARROWEST, _WIDEST, _WIDEST_FOR_PROSE = 12, 48, 90
_NOTE_WIDTH = 96
_CHART_ROWS = 17
_TALLEST_ROW = 409
_LONGEST_NOTE = 2200
_DAY_ZERO = date(1899, 12, 30).toordinal()
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


class Sheet:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self._widths = _column_widths(blocks)
        self._letters = [get_column_letter(column + 1) for column in range(len(self._widths))]
        self._rooms = [(width - _PADDING + 1) / _DIGITS_PER_EM for width in self._widths]
        self._rows: list[str] = []
        self._merged: list[str] = []
        self._frozen = 0
        self.charts: list[tuple[Chart, int]] = []
        """Each chart with the row where its figures start. It is drawn below them."""

    def note(self, kind: str, text: str, label: str = "") -> None:
        if not text and not label:
            return
        number, size = len(self._rows) + 1, NOTE_SIZES[kind]
        room = sum(self._widths) / _DIGITS_PER_EM * _CELL_SIZE / size
        height = _height(len(wrap(label + text, room)), size)
        content = _text(text)
        if label:
            content = f'<r><rPr><b/><sz val="{size}"/></rPr>{_text(label)}</r><r>{content}</r>'
        self._rows.append(
            f'<row r="{number}" {height}><c r="A{number}" '
            f's="{template().notes[kind]}" t="inlineStr"><is>{content}</is></c></row>'
        )
        if len(self._letters) > 1:
            self._merged.append(f'<mergeCell ref="A{number}:{self._letters[-1]}{number}"/>')

    def gap(self) -> None:
        if self._rows and self._rows[-1]:
            self._rows.append("")

    def add(self, block: Block) -> None:
        match block:
            case Paragraph():
                for portion in portions(block.text, _LONGEST_NOTE):
                    self.note("note", portion)
            case Bullets():
                for number, item in enumerate(block.items, 1):
                    self.note("note", f"{number}.  {item}" if block.numbered else f"•  {item}")
            case Fields():
                for label, value in block.pairs:
                    self.note("note", value, f"{label}: ")
            case Table():
                self._table(block)
            case Chart():
                self.note("caption", block.title)
                self.charts.append((block, len(self._rows) + 1))
                for index, cells in enumerate(zip(block.labels, block.values, strict=True)):
                    self._row("band" if index % 2 else "plain", cells, (False, True))
                self._rows += [""] * _CHART_ROWS
        self.gap()

    def xml(self, footer: str) -> str:
        merged = "".join(self._merged)
        pane = markup("xlsx", "pane").format(rows=self._frozen, below=self._frozen + 1)
        return markup("xlsx", "sheet").format(
            pane=pane if self._frozen else "",
            columns="".join(
                f'<col min="{n}" max="{n}" width="{width:.1f}" customWidth="1"/>'
                for n, width in enumerate(self._widths, 1)
            ),
            rows="".join(self._rows),
            merged=merged and f"<mergeCells>{merged}</mergeCells>",
            orientation="landscape" if sum(self._widths) > 1.2 * _NOTE_WIDTH else "portrait",
            # A footer holds 255 characters at most, and `&` starts a code in it.
            footer=escape(footer[:120].replace("&", "&&")),
            drawing='<drawing r:id="drawing"/>' if self.charts else "",
        )

    def _table(self, table: Table) -> None:
        numeric = numeric_columns(table)
        self.note("caption", table.caption)
        self._row("head", table.columns, numeric)
        head = len(self._rows)
        if head <= 6 and len(table.rows) > 25:
            self._frozen = head
        for index, cells in enumerate(table.rows):
            if table.totalled and index == len(table.rows) - 1:
                self._row("total", cells, numeric, summed_from=head + 1)
            else:
                self._row("band" if index % 2 else "plain", cells, numeric)

    def _row(
        self, kind: str, cells: Sequence[Cell], numeric: Sequence[bool], summed_from: int = 0
    ) -> None:
        number, styles = len(self._rows) + 1, template().cells[kind]
        xml, lines = [], 1
        for column, room, cell, right in zip(
            self._letters, self._rooms, cells, numeric, strict=False
        ):
            if isinstance(cell, str):
                if len(cell) > room:
                    lines = max(lines, len(wrap(cell, room)))
                style = styles["right" if right else "left"]
                rest = f' t="inlineStr"><is>{_text(cell)}</is>' if cell else ">"
            elif isinstance(cell, Decimal):
                style, rest = styles[min(places(cell), MOST_PLACES)], f"><v>{cell:f}</v>"
                if summed_from:
                    rest = f"><f>SUM({column}{summed_from}:{column}{number - 1})</f{rest}"
            else:
                style, rest = styles["date"], f"><v>{cell.toordinal() - _DAY_ZERO}</v>"
            xml.append(f'<c r="{column}{number}" s="{style}"{rest}</c>')
        self._rows.append(f'<row r="{number}" {_height(lines, _CELL_SIZE)}>{"".join(xml)}</row>')


def _height(lines: int, size: int) -> str:
    """Spreadsheets do not fit merged rows by themselves, and not all fit the others on opening."""
    return f'ht="{min(_TALLEST_ROW, lines * size * 1.36 + 2):.0f}" customHeight="1"'


def _text(text: str) -> str:
    if "_x" in text:  # Excel would read `_x0041_` as the letter A
        text = _LOOKS_ESCAPED.sub("_x005F_", text)
    return f'<t xml:space="preserve">{escape(text)}</t>'


def _column_widths(blocks: Sequence[Block]) -> list[float]:
    """Widths that suit all of a sheet's tables, and add up to enough for its notes."""
    widths: list[float] = []
    for block in blocks:
        if isinstance(block, Chart):
            block = Table("", ("", ""), tuple(zip(block.labels, block.values, strict=True)))
        if isinstance(block, Table):
            widths += [_NARROWEST] * (len(block.columns) - len(widths))
            for column, texts in enumerate(zip(*grid(block), strict=True)):
                needed = max(map(estimate, set(texts))) * _DIGITS_PER_EM + _PADDING
                widest = min(max(_WIDEST, needed / 20), _WIDEST_FOR_PROSE)
                widths[column] = max(widths[column], min(needed, widest))
    if (lacking := _NOTE_WIDTH - sum(widths)) > 0:
        widths.append(lacking)
    return widths
