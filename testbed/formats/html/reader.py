"""The text of an HTML page, without the site around it."""

import re
from collections.abc import Iterator

from lxml import etree

from testbed.formats.lines import HEADING, ITEM, TITLE, counted, marked, readable, row, tidy
from testbed.model.document import Passage

_UNREAD = ("head", "script", "style", "noscript", "template", "nav", "footer", "svg", "button")
_MARKS = {"h1": TITLE, "li": ITEM} | {f"h{level}": HEADING for level in range(2, 7)}
_BLOCKS = frozenset(
    {"p", "div", "section", "article", "header", "aside", "blockquote", "pre", "address", "hr"}
    | {"ul", "ol", "dl", "dt", "dd", "figure", "figcaption", "details", "summary", "form"}
    | {"table", "caption", "thead", "tbody", "tfoot", "tr", "td", "th", "center", *_MARKS}
)
_CHARSET = re.compile(rb"<meta[^>]+charset=[\"']?([\w-]+)", re.IGNORECASE)


def read(content: bytes) -> list[Passage]:
    declared = _CHARSET.search(content, 0, 4096)
    with readable("HTML", LookupError):
        text = content.decode(declared[1].decode() if declared else "utf-8", "replace")
    return counted(page_lines(text))


def page_lines(text: str) -> list[str]:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    page = etree.fromstring(b"<html>" + text.removeprefix("\ufeff").encode(), parser)
    etree.strip_elements(page, *_UNREAD, with_tail=False)
    for line_break in page.iter("br"):
        line_break.text = " "
    return list(filter(None, _lines(next(page.iter("main"), page), "")))


def _lines(element: etree._Element, mark: str) -> Iterator[str]:
    """The lines in an element. A list item's mark carries on into the paragraphs that it holds."""
    mark = _MARKS.get(str(element.tag), mark)
    text = element.text or ""
    for child in element:
        if child.tag == "dt":
            yield marked(mark, text)
            text = _flat(child).removesuffix(":") + ": "
        elif child.tag == "dd":
            yield marked(mark, text + _flat(child))
            text = ""
        elif child.tag == "tr" and child.find(".//table") is None:
            yield row(map(_flat, child))
        elif child.tag in _BLOCKS or any(inner.tag in _BLOCKS for inner in child.iter()):
            yield marked(mark, text)
            yield from _lines(child, mark)
            text = ""
        else:
            text += "".join(child.itertext())
        text += child.tail or ""
    yield marked(mark, text)


def _flat(element: etree._Element) -> str:
    return " ".join(filter(None, _lines(element, ""))) if len(element) else tidy(element.text or "")
