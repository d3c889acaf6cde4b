"""The text of a PDF, with wrapped lines joined again.

Where the file marks whole paragraphs and rows, as ours do, the marks are followed. In any other
file they are inferred from how the lines lie on the page.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from threading import Lock

import pypdfium2

from testbed.formats.lines import HEADING, ITEM, TITLE, marked, readable, row
from testbed.formats.pdf.inference import SetLine, infer
from testbed.formats.pdf.page import Line, PageText
from testbed.model.document import Passage

_MARKS = {"Title": TITLE, "H1": HEADING, "P": "", "Caption": "", "LI": ITEM, "TR": ""}
_PDFIUM = Lock()  # it is not safe for two threads, even on different documents


def read(content: bytes) -> list[Passage]:
    with _PDFIUM, readable("PDF", pypdfium2.PdfiumError), pypdfium2.PdfDocument(content) as pdf:
        pages = [PageText(page) for page in pdf]
        lines = [[line for line in page.lines() if line.tag != "Artifact"] for page in pages]
        numbered = list(enumerate(zip(pages, lines, strict=True), 1))
        if all(line.block and line.tag in _MARKS for found in lines for line in found):
            texts = [(n, text) for n, (page, found) in numbered for text in _blocks(page, found)]
        else:
            texts = infer(
                [
                    SetLine(line.text, n, page.height, page.extent(line))
                    for n, (page, found) in numbered
                    for line in found
                ]
            )
    return [Passage(f"page {number}", text) for number, text in texts if text]


def _blocks(page: PageText, lines: Sequence[Line]) -> Iterator[str]:
    for (tag, _), block in groupby(lines, lambda line: (line.tag, line.block)):
        if tag == "TR":
            yield row(_cells(page, list(block)))
        else:
            # A line that breaks between words ends with its space.
            text = "".join(line.text for line in block)
            yield marked(_MARKS[tag], text.partition(" ")[2] if tag == "LI" else text)


def _cells(page: PageText, lines: Sequence[Line]) -> list[str]:
    """Split a row at the bars that have the colour of its first."""
    cells, divider = [""], None
    for line in lines:
        start = 0
        for place, colour in page.bars(line):
            divider = divider or colour
            if colour == divider:
                cells[-1] += line.text[start:place]
                cells.append("")
                start = place + 1
        cells[-1] += line.text[start:]
    return cells[1:-1] or cells
