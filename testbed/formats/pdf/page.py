"""What PDFium can tell about the lines of text on one page."""

import re
from collections.abc import Iterator
from ctypes import addressof, c_double, c_uint, c_ulong, c_ushort
from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw as pdfium

# PDFium joins a line that ends in a hyphen to the next, with this in the hyphen's place.
_HYPHEN = "\ufffe"
_LINE = re.compile(f"[^\r\n{_HYPHEN}]+{_HYPHEN}?")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    start: int
    """The position of its first character in the page's text."""
    tag: str
    """The name of the marked content that it starts in, if any."""
    block: int
    """Equal for lines of one self-contained piece of marked content; otherwise 0."""


@dataclass(frozen=True, slots=True)
class Extent:
    left: float
    right: float
    baseline: float
    size: float


class PageText:
    """Valid until its document is closed."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.height: float = page.get_height()
        self._text = page.get_textpage()
        self._raw = self._text.raw
        self._tags: dict[int, tuple[str, int]] = {}

    def lines(self) -> Iterator[Line]:
        text = self._text.get_text_range(errors="replace")
        start = passed = 0
        for found in _LINE.finditer(text):
            line = found[0].lstrip()
            begins = found.end() - len(line)
            start, passed = start + _units(text[passed:begins]), begins
            if line:
                yield from self._by_block(line.replace(_HYPHEN, "-"), start)

    def bars(self, line: Line) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The place in the line and the colour of each vertical bar."""
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
        for bar in re.finditer(r"\|", line.text):
            index = self._index(line.start + bar.start())
            pdfium.FPDFText_GetFillColor(self._raw, index, red, green, blue, alpha)
            yield bar.start(), (red.value, green.value, blue.value)

    def extent(self, line: Line) -> Extent:
        first = self._index(line.start)
        last = self._index(line.start + _units(line.text.rstrip()) - 1)
        left, right, baseline, matrix = c_double(), c_double(), c_double(), pdfium.FS_MATRIX()
        # A line may start with a bullet and end with a raised number, so its last letter is used.
        letters = re.sub(r"[\W\d]+$", "", line.text) or line.text.rstrip()
        usual = self._index(line.start + _units(letters) - 1)
        pdfium.FPDFText_GetCharOrigin(self._raw, first, left, baseline)
        pdfium.FPDFText_GetCharOrigin(self._raw, last, right, baseline)
        pdfium.FPDFText_GetCharOrigin(self._raw, usual, c_double(), baseline)
        pdfium.FPDFText_GetMatrix(self._raw, usual, matrix)
        size = pdfium.FPDFText_GetFontSize(self._raw, usual) * abs(matrix.d or matrix.b)
        return Extent(left.value, right.value + size / 2, baseline.value, round(size, 1))

    def _by_block(self, text: str, start: int) -> Iterator[Line]:
        """PDFium makes one line of blocks that lie side by side, such as a chart and its key."""
        mark = self._mark(start)
        if mark[1] and self._mark(start + len(text.rstrip()) - 1) != mark:
            places = (n for n, character in enumerate(text) if not character.isspace())
            cut = next(n for n in places if self._mark(start + n) != mark)
            yield Line(text[:cut], start, *mark)
            yield from self._by_block(text[cut:], start + cut)
        else:
            yield Line(text, start, *mark)

    def _index(self, position: int) -> int:
        index: int = pdfium.FPDFText_GetCharIndexFromTextIndex(self._raw, position)
        return index

    def _mark(self, position: int) -> tuple[str, int]:
        drawn = pdfium.FPDFText_GetTextObject(self._raw, self._index(position))
        mark = drawn and pdfium.FPDFPageObj_GetMark(drawn, 0)
        if not mark:
            return "", 0
        key = addressof(mark.contents)
        if key not in self._tags:
            name, length = (c_ushort * 32)(), c_ulong()
            pdfium.FPDFPageObjMark_GetName(mark, name, 64, length)
            # A mark with parameters is a fragment, which only the structure tree puts in place.
            whole = pdfium.FPDFPageObjMark_CountParams(mark) == 0
            self._tags[key] = bytes(name).decode("utf-16-le").rstrip("\0"), key if whole else 0
        return self._tags[key]


def _units(text: str) -> int:
    """PDFium counts UTF-16 code units."""
    return len(text.encode("utf-16-le")) // 2
