"""A paper as a PowerPoint deck: a cover, then each section on one slide or more."""

from testbed.formats.lines import byline
from testbed.formats.office.chart import chart_part
from testbed.formats.office.markup import CHART, emu, escape, markup
from testbed.formats.office.package import pack, relationships
from testbed.formats.pptx import template
from testbed.formats.pptx.pagination import Line, Placed, Rows, Text, fitting_size, paginate
from testbed.formats.pptx.template import BODY, INDENT, Box
from testbed.model.document import Paper

_FIXED_LINKS = (
    ("master", "slideMaster", "slideMasters/slideMaster1.xml"),
    ("theme", "theme", "theme/theme1.xml"),
    ("properties", "presProps", "presProps.xml"),
    ("view", "viewProps", "viewProps.xml"),
    ("tables", "tableStyles", "tableStyles.xml"),
)
_NUMBER_FIELD = "{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}"


def write(paper: Paper) -> bytes:
    slides = [_cover(paper)]
    for section in paper.sections:
        for content in paginate(section.blocks):
            slides.append(_content(paper, len(slides) + 1, section.heading, content))
    parts = {name: xml for slide in slides for name, xml in slide.parts().items()}
    numbers = [slide.number for slide in slides]
    parts["ppt/presentation.xml"] = markup("pptx", "presentation").format(
        slides="".join(f'<p:sldId id="{255 + n}" r:id="slide{n}"/>' for n in numbers)
    )
    parts["ppt/_rels/presentation.xml.rels"] = relationships(
        [*_FIXED_LINKS, *((f"slide{n}", "slide", f"slides/slide{n}.xml") for n in numbers)]
    )
    return pack(template.base(paper.look), parts, paper)


class _Slide:
    def __init__(self, number: int, layout: int) -> None:
        self.number = number
        self.layout = layout
        self.charts: dict[str, str] = {}
        self._shapes: list[str] = []

    def shape(self, form: str, **slots: str) -> None:
        self._shapes.append(markup("pptx", form).format(id=len(self._shapes) + 2, **slots))

    def placeholder(self, name: str, role: str, paragraphs: str, frame: str = "") -> None:
        self.shape("placeholder", name=name, role=role, paragraphs=paragraphs, frame=frame)

    def parts(self) -> dict[str, str]:
        links = [("layout", "slideLayout", f"../slideLayouts/slideLayout{self.layout}.xml")]
        links += [(key, "chart", f"../charts/{key}.xml") for key in self.charts]
        name = f"slide{self.number}.xml"
        return {
            f"ppt/slides/{name}": markup("pptx", "slide").format(shapes="".join(self._shapes)),
            f"ppt/slides/_rels/{name}.rels": relationships(links),
            **{f"ppt/charts/{key}.xml": xml for key, xml in self.charts.items()},
        }


def _cover(paper: Paper) -> _Slide:
    slide = _Slide(1, template.COVER_LAYOUT)
    title = _fitted(paper.title, template.COVER_TITLE, template.COVER_TITLE_SIZE)
    slide.placeholder("Title", 'type="ctrTitle"', title)
    upper = Box(0, 0, template.COVER_SUBTITLE.width, template.COVER_SUBTITLE.height - 50)
    subtitle = paper.subtitle and _fitted(paper.subtitle, upper, template.COVER_SUBTITLE_SIZE)
    spaced = '<a:pPr><a:spcBef><a:spcPts val="1000"/></a:spcBef></a:pPr>'
    credit = f"<a:p>{spaced}{_run(byline(paper), 16)}</a:p>"
    slide.placeholder("Subtitle", 'type="subTitle" idx="1"', subtitle + credit)
    _footer(slide, paper.organisation)
    return slide


def _content(paper: Paper, number: int, heading: str, content: list[Placed]) -> _Slide:
    slide = _Slide(number, template.TITLE_ONLY_LAYOUT)
    title = _fitted(heading or paper.title, template.TITLE, template.TITLE_SIZE)
    slide.placeholder("Title", 'type="title"', title)
    for placed in content:
        frame = Box(BODY.left, BODY.top + placed.top, BODY.width, placed.height).xml()
        if isinstance(placed.content, Text):
            paragraphs = _paragraphs(placed.content.lines)
            if slide.layout == template.TEXT_LAYOUT or placed.content.caption:
                slide.shape("text_box", frame=frame, paragraphs=paragraphs)
            else:
                slide.layout = template.TEXT_LAYOUT
                slide.placeholder("Content", 'idx="1"', paragraphs, f"<a:xfrm>{frame}</a:xfrm>")
        elif isinstance(placed.content, Rows):
            table = _table(placed.content)
            slide.shape("graphic", name="Table", kind="table", frame=frame, content=table)
        else:
            key = f"chart{number}{len(slide.charts):03}"
            slide.charts[key] = chart_part(placed.content, paper.look, 13)
            chart = f'<c:chart xmlns:c="{CHART}" r:id="{key}"/>'
            slide.shape("graphic", name="Chart", kind="chart", frame=frame, content=chart)
    _footer(slide, paper.footer or paper.organisation)
    field = f'<a:p><a:fld id="{_NUMBER_FIELD}" type="slidenum"><a:t>{number}</a:t></a:fld></a:p>'
    slide.placeholder("Slide Number", 'type="sldNum" sz="quarter" idx="12"', field)
    return slide


def _footer(slide: _Slide, text: str) -> None:
    paragraph = _fitted(text, template.FOOTER, template.FOOTER_SIZE)
    slide.placeholder("Footer", 'type="ftr" sz="quarter" idx="11"', paragraph)


def _fitted(text: str, box: Box, largest: int) -> str:
    size = fitting_size(text, box.width / 1.08, box.height, largest)  # titles are bold
    return f"<a:p>{_run(text, size)}</a:p>"


def _run(text: str, size: float, weight: str = "") -> str:
    return text and f'<a:r><a:rPr sz="{100 * size:.0f}"{weight}/><a:t>{escape(text)}</a:t></a:r>'


def _paragraphs(lines: list[Line]) -> str:
    xml, start = [], 1
    for index, line in enumerate(lines):
        if index == 0 or line.number == 1:  # a list may carry on from the slide before
            start = line.number
        marker = '<a:buChar char="•"/>' if line.bullet else "<a:buNone/>"
        if line.number:
            marker = f'<a:buAutoNum type="arabicPeriod" startAt="{start}"/>'
        indent = emu(INDENT * line.bullet)
        label = _run(line.label, line.size, ' b="1"')
        xml.append(
            f'<a:p><a:pPr marL="{indent}" indent="{-indent}">'
            f'<a:spcAft><a:spcPts val="{100 * line.gap}"/></a:spcAft>{marker}</a:pPr>'
            f"{label}{_run(line.text, line.size)}</a:p>"
        )
    return "".join(xml)


def _table(table: Rows) -> str:
    openings = [
        f'<a:tc><a:txBody><a:bodyPr/><a:p><a:pPr algn="{"r" if numeric else "l"}"/>'
        for numeric in table.numeric
    ]
    # An empty cell would otherwise be as tall as the default font.
    empty = f'<a:endParaRPr sz="{100 * table.size:.0f}"/>'
    rows = []
    for number, (cells, height) in enumerate(table.rows, 1):
        weight = ' b="1"' if number == 1 or (table.totalled and number == len(table.rows)) else ""
        xml = "".join(
            f"{opening}{_run(text, table.size, weight) or empty}</a:p></a:txBody><a:tcPr/></a:tc>"
            for opening, text in zip(openings, cells, strict=True)
        )
        rows.append(f'<a:tr h="{emu(height)}">{xml}</a:tr>')
    return markup("pptx", "table").format(
        totalled=int(table.totalled),
        columns="".join(f'<a:gridCol w="{emu(width)}"/>' for width in table.widths),
        rows="".join(rows),
    )
