"""The text of a deck's slides, in the order in which they are shown."""

from collections.abc import Iterator

from lxml import etree

from testbed.formats.lines import HEADING, ITEM, TITLE, marked, readable, row
from testbed.formats.office.chart import chart_lines
from testbed.formats.office.markup import CHART, DRAWING, RELATED
from testbed.formats.office.opened import FAULTS, Opened
from testbed.model.document import Passage

_P = "{http://schemas.openxmlformats.org/presentationml/2006/main}"
_A = f"{{{DRAWING}}}"
_LINK = f"{{{RELATED}}}id"
_SHAPE, _ROW, _TEXT, _CHART = _P + "sp", _A + "tr", _A + "t", f"{{{CHART}}}chart"
_CELL, _BREAKS = _A + "tc", (_A + "p", _A + "br")
_REPEAT = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_MARKERS = {_A + "buNone": "", _A + "buChar": ITEM, _A + "buAutoNum": ITEM, _A + "buBlip": ITEM}
_MARGINAL = ("ftr", "hdr", "dt", "sldNum")


def read(content: bytes) -> list[Passage]:
    with readable("PowerPoint", *FAULTS):
        package = Opened(content)
        main = package.links()["officeDocument"]
        presentation = package.xml(main)
        if presentation.tag != _P + "presentation":
            raise KeyError("it holds no presentation")
        return [
            Passage(f"slide {number}", line)
            for number, slide in enumerate(presentation.iter(_P + "sldId"), 1)
            for line in _slide(package, package.links(main)[slide.attrib[_LINK]], number == 1)
            if line
        ]


def _slide(package: Opened, part: str, cover: bool) -> list[str]:
    slide = package.xml(part)
    etree.strip_elements(slide, _REPEAT)
    titles: list[str] = []
    lines: list[str] = []
    for element in slide.iter(_SHAPE, _ROW, _CHART):
        if element.tag == _ROW:
            lines.append(row(_cells(element)))
        elif element.tag == _CHART:
            lines += chart_lines(package.xml(package.links(part)[element.attrib[_LINK]]))
        else:
            role = next((found.get("type", "body") for found in element.iter(_P + "ph")), "")
            if role in ("title", "ctrTitle"):
                titles.append(marked(TITLE if cover else HEADING, _text(element)))
            elif role not in _MARGINAL:
                lines += _paragraphs(element, ITEM if role in ("body", "obj") else "")
    return titles + lines


def _paragraphs(shape: etree._Element, inherited: str) -> Iterator[str]:
    for paragraph in shape.iter(_A + "p"):
        mark = next((_MARKERS[str(found.tag)] for found in paragraph.iter(*_MARKERS)), inherited)
        yield marked(mark, _text(paragraph))


def _cells(element: etree._Element) -> list[str]:
    cells: list[str] = []
    for piece in element.iter(_CELL, _TEXT, *_BREAKS):
        if (tag := piece.tag) == _CELL:
            cells.append("")
        elif cells:
            cells[-1] += piece.text or "" if tag == _TEXT else " "
    return cells


def _text(element: etree._Element) -> str:
    pieces = element.iter(_TEXT, *_BREAKS)
    return "".join([piece.text or "" if piece.tag == _TEXT else " " for piece in pieces])
