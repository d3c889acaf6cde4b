"""The text of a Word document's body, text boxes, tables and charts."""

from collections.abc import Iterator
from functools import lru_cache

from lxml import etree

from testbed.formats.lines import HEADING, ITEM, TITLE, counted, marked, readable, row
from testbed.formats.office.chart import chart_lines
from testbed.formats.office.markup import CHART, RELATED
from testbed.formats.office.opened import FAULTS, Opened, parse
from testbed.model.document import Passage

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_PARAGRAPH, _TABLE, _TEXT, _BOX = (_W + tag for tag in ("p", "tbl", "t", "txbxContent"))
_ROW, _CELL, _VALUE = _W + "tr", _W + "tc", _W + "val"
_PROPERTIES, _STYLE, _LEVEL, _LIST = (_W + tag for tag in ("pPr", "pStyle", "outlineLvl", "numPr"))
_CHART = f"{{{CHART}}}chart"
_CHARACTERS = {_W + "tab": " ", _W + "br": " ", _W + "cr": " ", _W + "noBreakHyphen": "-"}
# A text box is stored twice, once for older programs, and moved text stays at its old place too.
_REPEATS = (
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
    _W + "moveFrom",
)


def read(content: bytes) -> list[Passage]:
    with readable("Word", *FAULTS):
        document = _Document(Opened(content))
        return counted(document.lines(document.root))


class _Document:
    def __init__(self, package: Opened) -> None:
        self._package = package
        main = package.links()["officeDocument"]
        self._links = package.links(main)
        styles = self._links.get("styles")
        self._marks = _style_marks(package.raw(styles)) if styles else {}
        self.root = package.xml(main)
        if self.root.tag != _W + "document":
            raise KeyError("it holds no text document")
        etree.strip_elements(self.root, *_REPEATS)
        for element in list(self.root.iter(*_CHARACTERS)):
            element.text, element.tag = _CHARACTERS[str(element.tag)], _TEXT
        self._anchors = {
            paragraph
            for inner in self.root.iter(_BOX, _CHART)
            for paragraph in inner.iterancestors(_PARAGRAPH)
        }

    def lines(self, container: etree._Element) -> Iterator[str]:
        for child in container:
            if child.tag == _PARAGRAPH:
                yield from self._paragraph(child)
            elif child.tag == _TABLE:
                yield from map(_row, _rows(child))
                for chart in child.iter(_CHART):
                    yield from self._chart(chart)
            else:
                yield from self.lines(child)

    def _paragraph(self, paragraph: etree._Element) -> Iterator[str]:
        anchored: list[str] = []
        # One at a time, so that what is anchored inside a text box leaves with it.
        while paragraph in self._anchors:
            inner = next(paragraph.iter(_BOX, _CHART), None)
            if inner is None:
                break
            anchored += self.lines(inner) if inner.tag == _BOX else self._chart(inner)
            inner.clear()
            inner.tag = "read"
        mark = ""
        if len(paragraph) and (properties := paragraph[0]).tag == _PROPERTIES:
            if len(properties) and (style := properties[0]).tag == _STYLE:
                mark = self._marks.get(style.get(_VALUE, ""), "")
            mark = _mark(properties, mark)
        yield marked(mark, "".join([piece.text or "" for piece in paragraph.iter(_TEXT)]))
        yield from anchored

    def _chart(self, chart: etree._Element) -> Iterator[str]:
        return chart_lines(self._package.xml(self._links[chart.attrib[f"{{{RELATED}}}id"]]))


def _rows(table: etree._Element) -> list[etree._Element]:
    """A table's own rows. Any table inside one of its cells becomes that cell's text."""
    for inner in list(table.iterdescendants(_TABLE)):
        etree.strip_tags(inner, _ROW, _CELL)
    return list(table.iter(_ROW))


def _row(element: etree._Element) -> str:
    cells: list[str] = []
    for piece in element.iter(_CELL, _PARAGRAPH, _TEXT):
        if (tag := piece.tag) == _CELL:
            cells.append("")
        elif cells:
            cells[-1] += piece.text or "" if tag == _TEXT else " "
    return row(cells)


def _mark(properties: etree._Element, inherited: str) -> str:
    """How a paragraph's or a style's properties change its mark. Numbered headings stay so."""
    if inherited in (TITLE, HEADING):
        return inherited
    mark = inherited
    for setting in properties:
        if setting.tag == _LEVEL and setting.get(_VALUE) != "9":
            return HEADING
        if setting.tag == _LIST:
            for number in setting.iterchildren(_W + "numId"):
                mark = "" if number.get(_VALUE) == "0" else ITEM
    return mark


@lru_cache(maxsize=256)
def _style_marks(xml: bytes) -> dict[str, str]:
    """The mark of each style. Names are looked at because Word translates the ids."""
    styles = {style.get(_W + "styleId", ""): style for style in parse(xml).iter(_W + "style")}

    def setting(key: str, tag: str) -> str:
        return next((found.get(_VALUE, "") for found in styles[key].iterchildren(_W + tag)), "")

    def mark(key: str, seen: tuple[str, ...] = ()) -> str:
        if key not in styles or key in seen:
            return ""
        name = setting(key, "name").lower()
        if name == "title" or name.startswith("heading "):
            return TITLE if name == "title" else HEADING
        inherited = "" if name == "subtitle" else mark(setting(key, "basedOn"), (*seen, key))
        properties = styles[key].find(_W + "pPr")
        return inherited if properties is None else _mark(properties, inherited)

    return {key: mark(key) for key in styles}
