"""The styles, page set-up, headers and footers of a Word layout, built once with python-docx."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml.parser import parse_xml
from docx.shared import Pt, RGBColor
from docx.styles.style import ParagraphStyle
from lxml import etree

from testbed.formats import layouts
from testbed.formats.layouts import DESIGNS, Design, Style
from testbed.formats.office.markup import DECLARATION, markup
from testbed.formats.office.package import (
    STAND_IN_COLOURS,
    STAND_IN_FONT,
    Base,
    dress,
    saved_parts,
)
from testbed.model.document import Layout, Look

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"

_KEPT_LINKS = ("styles", "settings", "fontTable", "numbering", "theme", "header", "footer")
_OWN_STYLES = ("Byline", "Field", "Masthead", "Dateline")
_ALIGNMENTS = {
    "left": WD_ALIGN_PARAGRAPH.LEFT,
    "center": WD_ALIGN_PARAGRAPH.CENTER,
    "right": WD_ALIGN_PARAGRAPH.RIGHT,
}


@dataclass(frozen=True, slots=True)
class Template:
    styles: str
    section: str
    """The page set-up that ends the body."""
    links: tuple[tuple[str, str, str], ...]
    margins: dict[str, str]
    """Header and footer parts, with slots for the paper's own words."""


@lru_cache(maxsize=256)
def base(look: Look) -> Base:
    parts = {
        "word/styles.xml": template(look.layout).styles,
        "word/settings.xml": DECLARATION + markup("docx", "settings"),
        "word/fontTable.xml": DECLARATION + markup("docx", "fonts").format(font=STAND_IN_FONT),
    }
    return dress("word/document.xml", parts, look)


@cache
def template(layout: Layout) -> Template:
    design = DESIGNS[layout]
    document = docx.Document()
    _add_styles(document, design)
    _set_up_pages(document, design)
    document.save(saved := BytesIO())
    parts = saved_parts(saved)
    links = (
        (key, link.reltype.rpartition("/")[2], link.target_ref)
        for key, link in document.part.rels.items()
    )
    return Template(
        styles=_slim(parts["word/styles.xml"], DECLARATION),
        section=re.findall("<w:sectPr.*</w:sectPr>", parts["word/document.xml"])[0],
        links=tuple(link for link in links if link[1] in _KEPT_LINKS),
        margins={
            name: _slim(xml)
            for name, xml in parts.items()
            if name.startswith(("word/header", "word/footer"))
        },
    )


def _slim(xml: str, declaration: str = "") -> str:
    """The part without the many namespaces that it declares and never uses."""
    root = etree.fromstring(xml.encode())
    root.attrib.clear()
    etree.cleanup_namespaces(root)
    return declaration + etree.tostring(root, encoding="unicode")


def _add_styles(document: Document, design: Design) -> None:
    text, fill = (STAND_IN_COLOURS[colour] for colour in design.table_head)
    defaults = markup("docx", "styles").format(
        font=STAND_IN_FONT, head_text=text, head_fill=fill, **STAND_IN_COLOURS
    )
    document.styles.element[:] = parse_xml(defaults)
    styles = {
        "Body Text": layouts.BODY,
        "Title": design.title,
        "Subtitle": design.subtitle,
        "Byline": design.byline,
        "Heading 1": design.heading,
        "List Paragraph": layouts.LIST_ITEM,
        "Field": design.field,
        "Caption": layouts.CAPTION,
        "Masthead": design.masthead,
        "Dateline": design.dateline or layouts.MARGINAL,
        "Header": layouts.MARGINAL,
        "Footer": layouts.MARGINAL,
    }
    for name, style in styles.items():
        added = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, name not in _OWN_STYLES)
        added.style_id = name.replace(" ", "")
        added.base_style = document.styles["Normal"]
        _apply(style, added)
    for name in ("Heading 1", "Caption"):
        document.styles[name].paragraph_format.keep_with_next = True
    document.styles["Heading 1"].element.pPr.append(_element('outlineLvl w:val="0"'))
    for name in ("Header", "Footer"):
        stops = document.styles[name].paragraph_format.tab_stops
        stops.add_tab_stop(Pt(design.width), WD_TAB_ALIGNMENT.RIGHT)


def _apply(style: Style, target: ParagraphStyle) -> None:
    target.quick_style = True
    target.font.size = Pt(style.size)
    target.font.bold = style.bold or None
    target.font.color.rgb = RGBColor.from_string(STAND_IN_COLOURS[style.colour])
    paragraph = target.paragraph_format
    paragraph.alignment = _ALIGNMENTS[style.align]
    paragraph.space_before = Pt(style.before)
    paragraph.space_after = Pt(style.after)
    # python-docx has no borders or shading. The schema wants both before the spacing.
    properties = target.element.get_or_add_pPr()
    if style.fill:
        fill = STAND_IN_COLOURS[style.fill]
        properties.insert(0, _element(f'shd w:val="clear" w:color="auto" w:fill="{fill}"'))
        sides = ("top", "left", "bottom", "right")
        properties.insert(0, _borders(sides, 0.5, round(style.size / 4), fill))
    elif style.rule:
        properties.insert(0, _borders(("bottom",), style.rule, 5, STAND_IN_COLOURS["accent"]))


def _borders(sides: tuple[str, ...], width: float, gap: int, colour: str) -> etree._Element:
    borders = _element("pBdr")
    line = f'w:val="single" w:sz="{round(8 * width)}" w:space="{gap}" w:color="{colour}"'
    borders.extend(_element(f"{side} {line}") for side in sides)
    return borders


def _element(tag: str) -> etree._Element:
    return parse_xml(f'<w:{tag} xmlns:w="{WORD}"/>')


def _set_up_pages(document: Document, design: Design) -> None:
    section = document.sections[0]
    section.page_width, section.page_height = Pt(layouts.PAGE_WIDTH), Pt(layouts.PAGE_HEIGHT)
    section.left_margin = section.right_margin = Pt(design.margin)
    section.top_margin, section.bottom_margin = Pt(72), Pt(64)
    section.header_distance, section.footer_distance = Pt(42), Pt(34)
    section.different_first_page_header_footer = True
    first = section.first_page_header
    first.paragraphs[0].style = "Masthead"
    first.paragraphs[0].text = "{organisation}"
    if design.dateline:
        first.add_paragraph("{date}", "Dateline")
    section.header.paragraphs[0].text = "{running}"
    for footer in (section.first_page_footer, section.footer):
        footer.paragraphs[0].text = "{footer}\t"
        footer.paragraphs[0].add_run()._r.addnext(parse_xml(markup("docx", "page_number")))
