"""The text of a PDF, with wrapped lines joined again.

Where the file marks whole paragraphs and rows, as ours do, the marks are followed. In any other
file they are inferred from how the lines lie on the page.
"""

import ctypes
from collections.abc import Iterator, Sequence
from itertools import groupby
from threading import Lock

import pypdfium2

from testbed.formats.lines import HEADING, ITEM, TITLE, marked, readable, row, tidy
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


def links(content: bytes) -> list[tuple[str, str]]:
    """The words of each link to an address, in order, with that address."""
    raw, found = pypdfium2.raw, []
    with _PDFIUM, pypdfium2.PdfDocument(content) as pdf:
        for page in pdf:
            text, place, link = page.get_textpage(), ctypes.c_int(0), raw.FPDF_LINK()
            here = []
            while raw.FPDFLink_Enumerate(page, place, link):
                address, box = ctypes.create_string_buffer(2048), raw.FS_RECTF()
                raw.FPDFAction_GetURIPath(pdf, raw.FPDFLink_GetAction(link), address, len(address))
                raw.FPDFLink_GetAnnotRect(link, box)
                middle = (box.top + box.bottom) / 2
                words = text.get_text_bounded(box.left + 1, middle - 2, box.right - 1, middle + 2)
                here.append(
                    (-round(middle), box.left, tidy(words), address.value.decode("latin-1"))
                )
            found += [(words, url) for _, _, words, url in sorted(here) if words and url]
    return found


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
