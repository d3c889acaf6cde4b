"""Share a section's blocks among as many slides as they need. Lengths are in points."""

from collections.abc import Iterator
from dataclasses import dataclass

from testbed.formats.lines import grid, numeric_columns
from testbed.formats.measure import estimate, fit_columns, portions, wrap
from testbed.formats.pptx.template import BODY, BODY_SIZE, INDENT
from testbed.model.document import Block, Bullets, Chart, Fields, Paragraph, Table

CELL_PADDING = 7.2
_LEADING = 1.25
_GAP = 14
_DENSE_SIZE = 16
_SMALLEST = 5
_LONGEST_PARAGRAPH = 2200
_SHORTEST_CHART = 230


@dataclass(frozen=True, slots=True)
class Line:
    """A paragraph of slide text."""

    text: str
    size: int
    label: str = ""
    """Bold words before the text."""
    bullet: bool = False
    number: int = 0

    @property
    def gap(self) -> int:
        return self.size // 2

    @property
    def height(self) -> float:
        room = (BODY.width - INDENT * self.bullet) / self.size
        room -= estimate(self.label) / 10  # bold is wider
        return len(wrap(self.label + self.text, room)) * self.size * _LEADING + self.gap


@dataclass(slots=True)
class Text:
    lines: list[Line]
    caption: bool = False


@dataclass(slots=True)
class Rows:
    """As much of a table as one slide holds, with its header."""

    size: float
    widths: list[float]
    numeric: list[bool]
    rows: list[tuple[tuple[str, ...], float]]
    """The cells and the height of each row."""
    totalled: bool = False


@dataclass(slots=True)
class Placed:
    content: Text | Rows | Chart
    top: float
    height: float


def paginate(blocks: tuple[Block, ...]) -> list[list[Placed]]:
    """Slides of placed content. Text is set a little smaller if that saves a slide."""
    slides = _Slides(blocks, BODY_SIZE).slides
    if len(slides) > 1:
        slides = min(slides, _Slides(blocks, _DENSE_SIZE).slides, key=len)
    for slide in slides:
        _stretch_chart(slide)
    return slides


def fitting_size(text: str, width: float, height: float, largest: int) -> int:
    """The largest font size at which the text stays inside a box."""
    sizes = range(largest, _SMALLEST, -1)
    fitting = (s for s in sizes if len(wrap(text, width / s)) * s * _LEADING <= height)
    return next(fitting, _SMALLEST)


def _stretch_chart(slide: list[Placed]) -> None:
    """Give a slide's unused height to its chart."""
    for index, placed in enumerate(slide):
        if isinstance(placed.content, Chart):
            spare = BODY.height - slide[-1].top - slide[-1].height
            placed.height += spare
            for later in slide[index + 1 :]:
                later.top += spare


class _Slides:
    def __init__(self, blocks: tuple[Block, ...], size: int) -> None:
        self._size = size
        self.slides: list[list[Placed]] = [[]]
        for block in blocks:
            self._add(block)

    def _add(self, block: Block) -> None:
        if isinstance(block, Table):
            self._table(block)
        elif isinstance(block, Chart):
            self._chart(block)
        else:
            for line in self._lines(block):
                self._line(line)

    def _lines(self, block: Paragraph | Bullets | Fields) -> Iterator[Line]:
        match block:
            case Paragraph():
                for text in portions(block.text, _LONGEST_PARAGRAPH):
                    yield Line(text, self._fitted(text))
            case Bullets():
                for number, item in enumerate(block.items, 1):
                    yield Line(item, self._fitted(item), "", True, number * block.numbered)
            case Fields():
                for label, value in block.pairs:
                    yield Line(value, self._fitted(label + value), f"{label}: ")

    def _fitted(self, text: str) -> int:
        if len(text) < 400:
            return self._size
        return fitting_size(text, BODY.width - INDENT, BODY.height - self._size, self._size)

    def _top(self) -> float:
        """Where the next shape would start."""
        placed = self.slides[-1]
        return placed[-1].top + placed[-1].height + _GAP if placed else 0

    def _need(self, height: float) -> None:
        if self.slides[-1] and self._top() + height > BODY.height:
            self.slides.append([])

    def _line(self, line: Line) -> None:
        height = line.height
        last = self.slides[-1][-1] if self.slides[-1] else None
        if last and isinstance(last.content, Text) and self._top() - _GAP + height <= BODY.height:
            last.content.lines.append(line)
            last.height += height
        else:
            self._need(height)
            self.slides[-1].append(Placed(Text([line]), self._top(), height))

    def _chart(self, chart: Chart) -> None:
        self._need(_SHORTEST_CHART)
        self.slides[-1].append(Placed(chart, self._top(), _SHORTEST_CHART))

    def _table(self, table: Table) -> None:
        texts = grid(table)
        caption = Line("", 14, table.caption)
        above = caption.height if table.caption else 0
        largest = self._size - (4 if len(texts) < 10 else 6)
        for tried in range(largest, _SMALLEST - 1, -1):
            size, widths = fit_columns(texts, BODY.width, tried, CELL_PADDING)
            heights = [_row_height(cells, widths, size) for cells in texts]
            if above + heights[0] + max(heights[1:], default=0) <= BODY.height:
                break
        head, *rows = zip(texts, heights, strict=True)
        whole = above + sum(heights)
        self._need(whole if whole <= BODY.height else above + sum(heights[:4]))
        if table.caption:
            self.slides[-1].append(Placed(Text([caption], caption=True), self._top(), above))
        part = Rows(size, widths, numeric_columns(table), [head])
        placed = Placed(part, self._top() - _GAP * bool(table.caption), heights[0])
        self.slides[-1].append(placed)
        for number, (cells, height) in enumerate(rows, 1):
            # The last row does not go to a new slide alone.
            needed = sum(heights[number:]) if number == len(rows) - 1 else height
            if placed.top + placed.height + needed > BODY.height and len(part.rows) > 1:
                part = Rows(size, widths, part.numeric, [head])
                placed = Placed(part, 0, heights[0])
                self.slides.append([placed])
            part.rows.append((cells, height))
            placed.height += height
        part.totalled = table.totalled


def _row_height(cells: tuple[str, ...], widths: list[float], size: float) -> float:
    lines = max(
        len(wrap(text, (width - 2 * CELL_PADDING) / size / 1.05))
        for text, width in zip(cells, widths, strict=True)
    )
    return lines * size * _LEADING + CELL_PADDING
