"""Tables and charts in a PDF."""

from collections.abc import Sequence

from testbed.formats.layouts import CAPTION, CELL_PADDING, TABLE_SIZE, Style
from testbed.formats.lines import grid, numeric_columns, shown
from testbed.formats.measure import fit_columns, wrap
from testbed.formats.palette import Colour
from testbed.formats.pdf.flow import BOTTOM, LEADING, TOP, Flow
from testbed.formats.plot import plot
from testbed.model.document import Chart, Table

_ROW_PADDING = 3.0
_TALLEST_ROW = BOTTOM - TOP - 120
_PLOT_HEIGHT = 180.0
_PLOT_SHARE = 0.66
_PLOT_SIZE = 7.5
_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}


def draw_table(flow: Flow, table: Table) -> None:
    texts = grid(table)
    columns = _Columns(flow, texts, numeric_columns(table), flow.left, flow.width)
    last = len(table.rows) if table.totalled else None
    head, *rows = (_Row(columns, cells, n in (0, last)) for n, cells in enumerate(texts))
    flow.hold(table.caption, CAPTION, "Caption")
    flow.need(head.height + sum(row.height for row in rows[:1]))
    head.draw(*flow.design.table_head)
    for number, row in enumerate(rows, 1):
        # The last row does not go to a new page alone.
        needed = row.height + (rows[-1].height if 1 < number == len(rows) - 1 else 0)
        if flow.y + needed > BOTTOM:
            flow.turn_page()
            head.draw(*flow.design.table_head, tag="Artifact")
        row.draw("ink", "tint" if number == last else None if number % 2 else "band")
    flow.y += 12


def draw_chart(flow: Flow, chart: Chart) -> None:
    """The drawing with its figures beside it, from which alone the chart is read back."""
    width = _PLOT_SHARE * flow.width
    texts = list(zip(chart.labels, map(shown, chart.values), strict=True))
    columns = _Columns(flow, texts, (False, True), flow.left + width + 14, flow.width - width - 14)
    rows = [_Row(columns, cells, bold=False) for cells in texts]
    flow.hold(chart.title, CAPTION, "Caption")
    flow.need(max(_PLOT_HEIGHT, min(sum(row.height for row in rows), _TALLEST_ROW)))
    page, top = flow.page, flow.y
    shapes, labels = plot(chart, width, _PLOT_HEIGHT, _PLOT_SIZE, flow.colours)
    flow.pen.begin("Artifact")
    for shape in shapes:
        points = [(flow.left + x, top + y) for x, y in shape.points]
        flow.pen.shape(points, shape.colour, shape.stroke)
    for label in labels:
        shift = _SHARE_BEFORE[label.anchor] * _PLOT_SIZE * flow.regular.measure(label.text)
        x, y = flow.left + label.x - shift, top + label.y
        flow.pen.text(x, y, label.text, flow.regular, _PLOT_SIZE, flow.colours["muted"])
    flow.pen.end()
    for number, row in enumerate(rows):
        flow.need(row.height)
        row.draw("ink", None if number % 2 else "band")
    flow.y = max(flow.y, top + _PLOT_HEIGHT if flow.page == page else 0) + 12


class _Columns:
    def __init__(
        self,
        flow: Flow,
        texts: Sequence[Sequence[str]],
        numeric: Sequence[bool],
        left: float,
        width: float,
    ) -> None:
        self.flow, self.numeric, self.left, self.width = flow, numeric, left, width
        self.size, self.widths = fit_columns(
            texts, width, TABLE_SIZE, CELL_PADDING, flow.regular.measure
        )


class _Row:
    def __init__(self, columns: _Columns, cells: Sequence[str], bold: bool) -> None:
        self._columns, self._bold = columns, bold
        self._face = columns.flow.bold if bold else columns.flow.regular
        self._size = columns.size
        while True:
            self._cells = [
                wrap(text, (width - 2 * CELL_PADDING + 1) / self._size, self._face.measure)
                for text, width in zip(cells, columns.widths, strict=True)
            ]
            self.height = max(map(len, self._cells)) * self._size * LEADING + 2 * _ROW_PADDING
            if self.height <= _TALLEST_ROW or self._size < 3:
                break
            self._size -= 0.5

    def draw(self, colour: Colour, fill: Colour | None, tag: str = "TR") -> None:
        columns, size = self._columns, self._size
        flow, pen, x = columns.flow, columns.flow.pen, columns.left
        if fill:
            pen.box(x, flow.y, columns.width, self.height, flow.colours[fill])
        pen.box(x, flow.y + self.height - 0.3, columns.width, 0.3, flow.colours["rule"])
        top = flow.y + _ROW_PADDING
        # Dividers are glyphs so that any extractor keeps cells apart. Their colour tells them
        # from a bar in a cell's own text.
        faint = flow.colours["muted" if colour == "white" else "rule"]
        centre = size * self._face.measure("|") / 2
        styles = [Style(size, colour, self._bold, align) for align in ("left", "right")]
        pen.begin(tag)
        for lines, width, numeric in zip(self._cells, columns.widths, columns.numeric, strict=True):
            pen.text(x - centre, top + size, "|", self._face, size, faint)
            flow.lines(lines, x + CELL_PADDING, top, width - 2 * CELL_PADDING, styles[numeric])
            x += width
        pen.text(x - centre, top + size, "|", self._face, size, faint)
        pen.end()
        flow.y += self.height
