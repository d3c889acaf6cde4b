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
_VALUE = _W + "val"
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

    def lines(self, container: etree._Element) -> Iterator[str]:
        for child in container:
            if child.tag == _PARAGRAPH:
                yield from self._paragraph(child)
            elif child.tag == _TABLE:
                for cells in _within(child, _W + "tr"):
                    yield row(map(_text, _within(cells, _W + "tc")))
                for chart in child.iter(_CHART):
                    yield from self._chart(chart)
            else:
                yield from self.lines(child)

    def _paragraph(self, paragraph: etree._Element) -> Iterator[str]:
        anchored: list[str] = []
        # One at a time, so that what is anchored inside a text box leaves with it.
        while (inner := next(paragraph.iter(_BOX, _CHART), None)) is not None:
            anchored += self.lines(inner) if inner.tag == _BOX else self._chart(inner)
            inner.clear()
            inner.tag = "read"
        mark = ""
        for properties in paragraph.iterchildren(_W + "pPr"):
            for style in properties.iterchildren(_W + "pStyle"):
                mark = self._marks.get(style.get(_VALUE, ""), "")
            mark = _mark(properties, mark)
        yield marked(mark, _text(paragraph))
        yield from anchored

    def _chart(self, chart: etree._Element) -> Iterator[str]:
        return chart_lines(self._package.xml(self._links[chart.attrib[f"{{{RELATED}}}id"]]))


def _within(parent: etree._Element, tag: str) -> Iterator[etree._Element]:
    """Children with the tag, also those that a content control wraps."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag in (_W + "sdt", _W + "sdtContent", _W + "customXml"):
            yield from _within(child, tag)


def _text(element: etree._Element) -> str:
    return "".join(
        [
            piece.text or "" if piece.tag == _TEXT else _CHARACTERS.get(str(piece.tag), " ")
            for piece in element.iter(_TEXT, _PARAGRAPH, *_CHARACTERS)
        ]
    )


def _mark(properties: etree._Element, inherited: str) -> str:
    """How a paragraph's or a style's properties change its mark. Numbered headings stay so."""
    if inherited in (TITLE, HEADING):
        return inherited
    for level in properties.iterchildren(_W + "outlineLvl"):
        if level.get(_VALUE) != "9":
            return HEADING
    for numbering in properties.iterfind(f"{_W}numPr/{_W}numId"):
        return "" if numbering.get(_VALUE) == "0" else ITEM
    return inherited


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
