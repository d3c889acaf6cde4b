"""HTML, Word and PDF files as Markdown, with the links and notes that carry citations."""

import re
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import groupby

import mammoth
from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from testbed.formats.archives import check_unpacked
from testbed.formats.lines import readable
from testbed.formats.pdf.reader import links, read
from testbed.model.errors import InputError

_UNREAD = ("head", "script", "style", "noscript", "template", "nav", "svg", "img", "button")
_CONVERTER = MarkdownConverter(
    heading_style="atx", sup_symbol="<sup>", table_infer_header=True, escape_underscores=False
)


def from_html(content: bytes | str) -> str:
    page = BeautifulSoup(content, "lxml")
    for unread in page.find_all(_UNREAD):
        unread.decompose()
    for link in page.select('a[href^="#"]'):  # a note's mark, or the way back from the note
        link.unwrap() if re.search(r"\w", link.text) else link.decompose()
    notes = page.select('li[id^="footnote-"], li[id^="endnote-"]')
    for n, note in enumerate(notes, 1):
        page.append(BeautifulSoup(f"<p>[{n}]: {note.decode_contents()}</p>", "html.parser"))
        note.decompose()
    with readable("HTML", RecursionError):
        return re.sub(r"(?m)^(\[\d+\]:)\s+", r"\1 ", _CONVERTER.convert_soup(page))


def from_docx(content: bytes) -> str:
    check_unpacked(content)
    with readable("Word", Exception):  # mammoth lets its parsers' errors through
        page = mammoth.convert_to_html(
            BytesIO(content), style_map="p[style-name='Title'] => h1", convert_image=lambda _: []
        )
    return from_html(page.value)


def from_pdf(content: bytes) -> str:
    lines = [passage.text for passage in read(content)]
    if not lines:
        raise InputError("This PDF has no text. A scan needs character recognition first.")
    text, at = "\n\n".join(_blocks(lines)), 0
    for words, address in links(content):
        if (found := text.find(words, at)) >= 0 and words not in address:
            link = f"[{words}]({address})"
            text, at = text[:found] + link + text[found + len(words) :], found + len(link)
    return text


def _blocks(lines: list[str]) -> Iterator[str]:
    for in_table, group in groupby(lines, lambda line: line.startswith("|")):
        first, *rest = group
        if in_table:
            yield "\n".join([first, "|" + "-|" * first.count(" |"), *rest])
        else:
            yield from (first, *rest)


CONVERTERS: dict[str, Callable[[bytes], str]] = {
    "html": from_html, "docx": from_docx, "pdf": from_pdf,
}  # fmt: skip
