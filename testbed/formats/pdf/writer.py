"""A paper as a PDF."""

import re
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from testbed.formats.layouts import BODY, LIST_ITEM, PAGE_HEIGHT, PAGE_WIDTH
from testbed.formats.lines import byline
from testbed.formats.measure import portions
from testbed.formats.pdf.figures import draw_chart, draw_table
from testbed.formats.pdf.flow import Flow
from testbed.formats.pdf.fonts import faces
from testbed.formats.pdf.pen import Pen
from testbed.model.document import Block, Bullets, Chart, Fields, Paper, Paragraph, Table

_LONGEST_PARAGRAPH = 3600
_LIST_INDENT = 26
_SIGNATURE = re.compile(rb"ReportLab[^\n]*")
_FILE_ID = re.compile(rb"/ID\s*\[.*?\]\n%[^\n]*")
rl_config.useA85 = 0  # it makes every page a quarter larger, and slower to write and to read


def write(paper: Paper) -> bytes:
    saved = BytesIO()
    canvas = Canvas(saved, pagesize=(PAGE_WIDTH, PAGE_HEIGHT), invariant=True, pageCompression=True)
    canvas.setTitle(paper.title)
    canvas.setSubject(paper.subtitle)
    canvas.setAuthor(paper.author)
    canvas.setCreator(paper.organisation)
    canvas.setProducer(paper.organisation)
    canvas.setDateFormatter(lambda *_: f"D:{paper.written:%Y%m%d%H%M%S}Z")
    flow = Flow(Pen(canvas), paper, *faces("".join(_texts(paper)), paper.look.serif))
    design = flow.design
    flow.paragraph(paper.title, design.title, "Title")
    flow.paragraph(paper.subtitle, design.subtitle, "P")
    if not design.dateline:
        flow.paragraph(byline(paper), design.byline, "P")
    for section in paper.sections:
        flow.hold(section.heading, design.heading, "H1")
        for block in section.blocks:
            _draw(flow, block)
        if not section.blocks:
            flow.need(0)
    flow.end_page()
    canvas.save()
    return _unsigned(saved.getvalue())


def _draw(flow: Flow, block: Block) -> None:
    match block:
        case Paragraph():
            for portion in portions(block.text, _LONGEST_PARAGRAPH):
                flow.paragraph(portion, BODY, "P")
        case Bullets():
            for number, item in enumerate(block.items, 1):
                marker = f"{number}." if block.numbered else "•"
                flow.paragraph(item, LIST_ITEM, "LI", marker, _LIST_INDENT)
            flow.y += 5
        case Fields():
            style = flow.design.field
            widest = max(flow.bold.measure(label) for label, _ in block.pairs) * style.size
            for label, value in block.pairs:
                flow.paragraph(value, style, "P", f"{label}:", min(widest + 18, flow.width / 2))
            flow.y += 9
        case Table():
            draw_table(flow, block)
        case Chart():
            draw_chart(flow, block)


def _texts(paper: Paper) -> Iterator[str]:
    yield from (paper.title, paper.subtitle, paper.organisation, paper.author, paper.footer)
    for section in paper.sections:
        yield section.heading
        for block in section.blocks:
            match block:
                case Paragraph():
                    yield block.text
                case Bullets():
                    yield from block.items
                case Fields():
                    yield from map("".join, block.pairs)
                case Table():
                    yield from (block.caption, *block.columns)
                    yield from (c for cells in block.rows for c in cells if isinstance(c, str))
                case Chart():
                    yield from (block.title, *block.labels)


def _unsigned(pdf: bytes) -> bytes:
    """The file without reportlab's name in its comments, and with an id from its content alone.

    reportlab's id depends on SOURCE_DATE_EPOCH. Blanks keep the objects at their offsets.
    """
    body, keyword, trailer = pdf.rpartition(b"trailer")
    body = _SIGNATURE.sub(lambda found: b" " * len(found[0]), body[:80]) + body[80:]
    digest = sha256(body).hexdigest()[:32].encode()
    return body + keyword + _FILE_ID.sub(b"/ID [<%b><%b>]" % (digest, digest), trailer)
