"""Drawing on a reportlab canvas, with y measured down from the top of the page.

Operators are written directly where that is simple, since the canvas's own methods for them cost
several times as much.
"""

from collections.abc import Sequence
from functools import lru_cache

from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfgen.canvas import Canvas

from testbed.formats.layouts import PAGE_HEIGHT
from testbed.formats.pdf.fonts import Face
from testbed.formats.plot import Point


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._emit = canvas.addLiteral
        self._font: tuple[str, float] | None = None

    def turn_page(self) -> None:
        self._canvas.showPage()
        self._font = None

    def begin(self, tag: str) -> None:
        """Start marked content, which tells a reader what belongs together and what it is."""
        self._emit(f"/{tag} BMC")

    def end(self) -> None:
        self._emit("EMC")

    def text(self, x: float, y: float, text: str, face: Face, size: float, colour: str) -> None:
        if len(text) == 1:  # PDFium guesses which way a lone character runs, and may join lines
            text += " "
        if face.embedded:
            self._emit(f"{_rgb(colour)} rg")
            line = self._canvas.beginText(x, PAGE_HEIGHT - y)
            for font, run in face.runs(text):
                line.setFont(font, size)
                line.textOut(run)
            self._canvas.drawText(line)
            return
        if self._font != (face.fonts[0], size):
            self._font = (face.fonts[0], size)
            self._canvas.setFont(*self._font)
        literal = escapePDF(text.encode("cp1252"))
        self._emit(f"{_rgb(colour)} rg BT {x:.1f} {PAGE_HEIGHT - y:.1f} Td ({literal}) Tj ET")

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        bottom = PAGE_HEIGHT - y - height
        self._emit(f"{_rgb(colour)} rg {x:.2f} {bottom:.2f} {width:.2f} {height:.2f} re f")

    def shape(self, points: Sequence[Point], colour: str, stroke: float) -> None:
        first, *rest = (f"{x:.1f} {PAGE_HEIGHT - y:.1f}" for x, y in points)
        path = f"{first} m {''.join(f'{point} l ' for point in rest)}"
        rgb = _rgb(colour)
        self._emit(f"{rgb} RG {stroke} w {path}S" if stroke else f"{rgb} rg {path}f")


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in bytes.fromhex(colour))
