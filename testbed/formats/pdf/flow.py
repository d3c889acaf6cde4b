"""Text flowing down the pages of a PDF, between their headers and footers."""

from collections.abc import Sequence
from dataclasses import replace

from testbed.formats.layouts import DESIGNS, MARGINAL, PAGE_HEIGHT, Style
from testbed.formats.measure import shorten, wrap
from testbed.formats.palette import palette
from testbed.formats.pdf.fonts import Face
from testbed.formats.pdf.pen import Pen
from testbed.model.document import Paper

LEADING = 1.32
TOP, BOTTOM = 72.0, PAGE_HEIGHT - 64
_HEADER = 42.0
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}


class Flow:
    def __init__(self, pen: Pen, paper: Paper, regular: Face, bold: Face) -> None:
        self.pen = pen
        self.regular, self.bold = regular, bold
        self.design = DESIGNS[paper.look.layout]
        self.colours = palette(paper.look.accent)
        self.left, self.width = self.design.margin, self.design.width
        self.y = _HEADER
        self.page = 1
        self._paper = paper
        self._held: list[tuple[str, Style, str]] = []
        self.paragraph(paper.organisation, self.design.masthead, "Artifact")
        if self.design.dateline:
            self.paragraph(paper.written.date().isoformat(), self.design.dateline, "Artifact")
        self.y = max(self.y, TOP)

    def hold(self, text: str, style: Style, tag: str) -> None:
        """Keep a heading or caption back, to go on the same page as what follows it."""
        if text:
            self._held.append((text, style, tag))

    def need(self, height: float) -> None:
        """Move to where this much fits, and set what was held back."""
        held, self._held = self._held, []
        for text, style, _ in held:
            height += style.before + self._height(self._wrap(text, style), style) + style.after
        if self.y + height > BOTTOM and self.y > TOP:
            self.turn_page()
        for text, style, tag in held:
            self.paragraph(text, style, tag)

    def paragraph(
        self, text: str, style: Style, tag: str, label: str = "", indent: float = 0
    ) -> None:
        """Set text on one page. A label, such as a bullet, hangs in the indent."""
        if not text and not label:
            return
        lines = self._wrap(text, style, indent)
        label_face = self.regular if tag == "LI" else self.bold
        labels = wrap(label, indent / style.size, label_face.measure) if label else []
        height = self._height(max(lines, labels, key=len), style)
        if height > BOTTOM - TOP and style.size > 4:
            self.paragraph(text, replace(style, size=style.size - 1), tag, label, indent)
            return
        self.need(style.before + height)
        self.y += style.before if self.y > TOP or self.page == 1 else 0
        inset = _inset(style)
        if style.fill:
            fill = self.colours[style.fill]
            self.pen.box(self.left - inset, self.y, self.width + 2 * inset, height, fill)
        if style.rule:
            top = self.y + height - style.rule
            self.pen.box(self.left, top, self.width, style.rule, self.colours["accent"])
        self.pen.begin(tag)
        if label:
            labels[-1] += " "
            x = self.left + (6 if tag == "LI" else 0)
            self.lines(labels, x, self.y + inset, indent, style, label_face)
        self.lines(lines, self.left + indent, self.y + inset, self.width - indent, style)
        self.pen.end()
        self.y += height + (0 if label and style.fill else style.after)

    def lines(
        self,
        lines: Sequence[str],
        x: float,
        y: float,
        width: float,
        style: Style,
        face: Face | None = None,
    ) -> None:
        face, size = face or self.face(style), style.size
        colour, share = self.colours[style.colour], _SHARE_BEFORE[style.align]
        previous = ""
        for number, line in enumerate(lines):
            start = x + (share and share * (width - size * face.measure(line.rstrip())))
            if previous.endswith("- "):  # or extractors take "pre- and" for a hyphenated word
                line, start = " " + line, start - size * face.measure(" ")
            if line:
                self.pen.text(start, y + size * (1 + number * LEADING), line, face, size, colour)
            previous = line

    def face(self, style: Style) -> Face:
        return self.bold if style.bold else self.regular

    def turn_page(self) -> None:
        self.end_page()
        self.page += 1
        self.y = TOP
        title = shorten(self._paper.title, self.width / MARGINAL.size, self.regular.measure)
        self.pen.begin("Artifact")
        self.lines([title], self.left, _HEADER, self.width, MARGINAL)
        self.pen.end()

    def end_page(self) -> None:
        y = BOTTOM + 20
        self.pen.begin("Artifact")
        self.pen.box(self.left, y - 4, self.width, 0.4, self.colours["rule"])
        self.lines([str(self.page)], self.left, y, self.width, replace(MARGINAL, align="right"))
        self.lines(self._wrap(self._paper.footer, MARGINAL, 30), self.left, y, 0, MARGINAL)
        self.pen.end()
        self.pen.turn_page()

    def _wrap(self, text: str, style: Style, indent: float = 0) -> list[str]:
        return wrap(text, (self.width - indent) / style.size, self.face(style).measure)

    def _height(self, lines: Sequence[str], style: Style) -> float:
        rule = style.rule + 4 if style.rule else 0
        return len(lines) * style.size * LEADING + 2 * _inset(style) + rule


def _inset(style: Style) -> float:
    return style.size / 4 if style.fill else 0
