"""A paper as a Word document: its body, as XML in a layout's template."""

from testbed.formats.docx.template import base, template
from testbed.formats.layouts import CELL_PADDING, DESIGNS, MARGINAL, TABLE_SIZE
from testbed.formats.lines import byline, grid, numeric_columns
from testbed.formats.measure import estimate, fit_columns, shorten
from testbed.formats.office.chart import chart_part
from testbed.formats.office.markup import emu, escape, markup
from testbed.formats.office.package import pack, relationships
from testbed.model.document import Block, Bullets, Chart, Fields, Look, Paper, Paragraph, Table

_BULLET_LIST = 1
_GAP_AFTER_LAST = '<w:spacing w:after="180"/>'


def write(paper: Paper) -> bytes:
    design, frame = DESIGNS[paper.look.layout], template(paper.look.layout)
    body = _Body(paper.look)
    xml = [_paragraph("Title", paper.title), _paragraph("Subtitle", paper.subtitle)]
    if not design.dateline:
        xml.append(_paragraph("Byline", byline(paper)))
    for section in paper.sections:
        xml.append(_paragraph("Heading1", section.heading))
        xml += map(body.block, section.blocks)
    slots = {
        "organisation": escape(paper.organisation),
        "date": paper.written.date().isoformat(),
        "running": escape(shorten(paper.title, design.width / MARGINAL.size)),
        "footer": escape(paper.footer),
    }
    document = markup("docx", "document").format(body="".join(xml), section=frame.section)
    parts = {
        "word/document.xml": document,
        "word/_rels/document.xml.rels": relationships([*frame.links, *body.links]),
        "word/numbering.xml": markup("docx", "numbering").format(lists="".join(body.lists)),
        **{name: margin.format_map(slots) for name, margin in frame.margins.items()},
        **body.charts,
    }
    return pack(base(paper.look), parts, paper)


class _Body:
    """Turns blocks into XML, and collects the other parts that they need."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._design = DESIGNS[look.layout]
        self.lists: list[str] = []
        self.charts: dict[str, str] = {}
        self.links: list[tuple[str, str, str]] = []

    def block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return _paragraph("BodyText", block.text)
            case Bullets():
                return self._bullets(block)
            case Fields():
                return self._fields(block)
            case Table():
                return _paragraph("Caption", block.caption) + self._table(block)
            case Chart():
                return self._chart(block)

    def _bullets(self, bullets: Bullets) -> str:
        number = _BULLET_LIST
        if bullets.numbered:  # each needs a list of its own to start again from 1
            number += len(self.lists) + 1
            self.lists.append(markup("docx", "numbered_list").format(number=number))
        listed = f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{number}"/></w:numPr>'
        *items, last = bullets.items
        xml = "".join(_paragraph("ListParagraph", item, listed) for item in items)
        return xml + _paragraph("ListParagraph", last, listed + _GAP_AFTER_LAST)

    def _fields(self, fields: Fields) -> str:
        widest = max(estimate(label) for label, _ in fields.pairs) * self._design.field.size
        indent = _twips(min(1.1 * widest + 16, self._design.width / 2))
        return "".join(
            f'<w:p><w:pPr><w:pStyle w:val="Field"/>{_GAP_AFTER_LAST * (n == len(fields.pairs))}'
            f'<w:ind w:left="{indent}" w:hanging="{indent}"/></w:pPr>'
            f"<w:r><w:rPr><w:b/></w:rPr><w:t>{escape(label)}:</w:t></w:r>"
            f"<w:r><w:tab/><w:t>{escape(value)}</w:t></w:r></w:p>"
            for n, (label, value) in enumerate(fields.pairs, 1)
        )

    def _table(self, table: Table) -> str:
        texts = grid(table)
        size, widths = fit_columns(texts, self._design.width, TABLE_SIZE, CELL_PADDING)
        font = f'<w:rPr><w:sz w:val="{round(2 * size)}"/></w:rPr>'
        openings = [
            f'<w:tc><w:tcPr><w:tcW w:w="{_twips(width)}" w:type="dxa"/></w:tcPr><w:p><w:pPr>'
            f'<w:jc w:val="{"right" if numeric else "left"}"/>{font}</w:pPr><w:r>{font}<w:t>'
            for width, numeric in zip(widths, numeric_columns(table), strict=True)
        ]
        head, *rows = (
            "".join(
                f"{opening}{escape(text)}</w:t></w:r></w:p></w:tc>"
                for opening, text in zip(openings, cells, strict=True)
            )
            for cells in texts
        )
        return markup("docx", "table").format(
            width=_twips(self._design.width),
            look="0460" if table.totalled else "0420",
            totalled=int(table.totalled),
            columns="".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in widths),
            head=head.replace("<w:pPr>", "<w:pPr><w:keepNext/>"),
            rows="".join(f"<w:tr><w:trPr><w:cantSplit/></w:trPr>{row}</w:tr>" for row in rows),
        )

    def _chart(self, chart: Chart) -> str:
        number = len(self.charts) + 1
        self.charts[f"word/charts/chart{number}.xml"] = chart_part(chart, self._look, 9)
        self.links.append((f"chart{number}", "chart", f"charts/chart{number}.xml"))
        return markup("docx", "chart").format(
            number=number, title=escape(chart.title), width=emu(self._design.width), height=emu(210)
        )


def _paragraph(style: str, text: str, properties: str = "") -> str:
    if not text:
        return ""
    return (
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>'
        f"<w:r><w:t>{escape(text)}</w:t></w:r></w:p>"
    )


def _twips(points: float) -> int:
    return round(20 * points)
