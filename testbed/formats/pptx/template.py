"""The 16:9 master and its layouts, built once with python-pptx. Lengths are in points."""

from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from pptx import Presentation
from pptx.oxml import parse_xml
from pptx.oxml.ns import qn

from testbed.formats.office.markup import emu, markup
from testbed.formats.office.package import Base, dress, saved_parts
from testbed.model.document import Layout, Look


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    def xml(self) -> str:
        return (
            f'<a:off x="{emu(self.left)}" y="{emu(self.top)}"/>'
            f'<a:ext cx="{emu(self.width)}" cy="{emu(self.height)}"/>'
        )


COVER_LAYOUT, TEXT_LAYOUT, TITLE_ONLY_LAYOUT = 1, 2, 6
TITLE = Box(54, 22, 852, 66)
BODY = Box(54, 112, 852, 384)
FOOTER = Box(54, 504, 760, 26)
COVER_TITLE = Box(80, 90, 800, 200)
COVER_SUBTITLE = Box(80, 346, 800, 150)
TITLE_SIZE, BODY_SIZE, COVER_TITLE_SIZE, COVER_SUBTITLE_SIZE, FOOTER_SIZE = 28, 20, 42, 22, 10
INDENT = 28

_KEPT_LAYOUTS = ("Title Slide", "Title and Content", "Title Only")
_KEPT_PARTS = ("ppt/slide", "ppt/presProps", "ppt/viewProps", "ppt/tableStyles")
_NUMBER = Box(836, 504, 70, 26)
# Where each layout has its block of accent colour: on the cover, and on the other slides.
_BARS: dict[Layout, tuple[Box, Box]] = {
    "report": (Box(0, 0, 960, 318), Box(54, 94, 72, 3)),
    "memo": (Box(80, 314, 800, 3), Box(54, 94, 852, 1)),
    "letter": (Box(0, 0, 36, 540), Box(0, 0, 14, 540)),
    "form": (Box(0, 70, 960, 248), Box(0, 0, 960, 12)),
    "bulletin": (Box(0, 0, 960, 318), Box(0, 0, 960, 98)),
}


@lru_cache(maxsize=256)
def base(look: Look) -> Base:
    return dress("ppt/presentation.xml", _template(look.layout), look)


@cache
def _template(layout: Layout) -> dict[str, str]:
    deck = Presentation()
    for unused in [one for one in deck.slide_layouts if one.name not in _KEPT_LAYOUTS]:
        deck.slide_layouts.remove(unused)
    master, cover = deck.slide_master, deck.slide_layouts[0]
    for sheet in (master, *deck.slide_layouts):
        for date in sheet.element.xpath(".//p:sp[.//p:ph[@type='dt']]"):
            date.getparent().remove(date)
    cover_bar, bar = _BARS[layout]
    for sheet, box in ((cover, cover_bar), (master, bar)):
        shape = parse_xml(markup("pptx", "bar").format(frame=box.xml()))
        sheet.element.cSld.spTree.insert(2, shape)  # behind the placeholders
    cover.element.set("showMasterSp", "0")
    title, body, footer, number = master.placeholders
    _style(title, TITLE, TITLE_SIZE, _colour_over(bar, TITLE), "b", bold=True)
    _style(body, BODY, BODY_SIZE, "tx1", "t", bullet=True)
    _style(footer, FOOTER, FOOTER_SIZE, "tx2", "ctr")
    _style(number, _NUMBER, FOOTER_SIZE, "tx2", "ctr", align="r")
    title, subtitle = cover.placeholders[0], cover.placeholders[1]
    _style(title, COVER_TITLE, COVER_TITLE_SIZE, _colour_over(cover_bar, COVER_TITLE), "b", True)
    _style(subtitle, COVER_SUBTITLE, COVER_SUBTITLE_SIZE, "tx2", "t")
    # Slides inherit title and body text from the master's text styles, so those two move there.
    for name, shape in zip(("titleStyle", "bodyStyle"), master.placeholders, strict=False):
        level = shape.element.xpath(".//a:lvl1pPr")[0]
        master.element.find(f".//{qn('p:' + name)}")[:] = [level]
    del master.element.find(f".//{qn('p:otherStyle')}")[2:]  # the deeper list levels
    deck.save(saved := BytesIO())
    return {name: xml for name, xml in saved_parts(saved).items() if name.startswith(_KEPT_PARTS)}


def _colour_over(bar: Box, text: Box) -> str:
    covered = bar.top + bar.height > text.top + text.height and bar.top < text.top
    return "bg1" if covered and bar.width > text.width else "accent1"


def _style(
    shape: Any,
    box: Box,
    size: int,
    colour: str,
    anchor: str,
    bold: bool = False,
    bullet: bool = False,
    align: str = "l",
) -> None:
    shape.left, shape.top, shape.width, shape.height = map(
        emu, (box.left, box.top, box.width, box.height)
    )
    frame, levels = shape.element.txBody[:2]
    frame.clear()
    frame.attrib.update({"lIns": "0", "tIns": "0", "rIns": "0", "bIns": "0", "anchor": anchor})
    level = markup("pptx", "level").format(
        indent=emu(INDENT * bullet),
        outdent=-emu(INDENT * bullet),
        align=align,
        bullet='<a:buChar char="•"/>' if bullet else "<a:buNone/>",
        size=100 * size,
        bold=int(bold),
        colour=colour,
    )
    levels[:] = [parse_xml(level)]
