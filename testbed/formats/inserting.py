"""Adding one sentence to a user's file, after a given passage and in its formatting.

An Office file has one part rewritten and the others copied, since a library that loads and saves
the whole file drops what it does not know.
"""

import csv
import html
import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from io import BytesIO, StringIO
from zipfile import ZipFile

from lxml import etree

from testbed.formats.lines import ITEM, tidy
from testbed.formats.office.markup import DRAWING, RELATED
from testbed.formats.office.opened import Opened
from testbed.formats.plain import csv_rows
from testbed.model.document import Passage, Source

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LAST_ROW = 1_048_576
_PARAGRAPH = re.compile(rb"<(p|li)\b([^>]*)>(.*?)</\1\s*>", re.DOTALL | re.IGNORECASE)


def insert(content: bytes, source: Source, after: Passage, sentence: str) -> bytes | None:
    """None if this file has no place for it there."""
    return _INSERTERS[source](content, after, sentence) if source in _INSERTERS else None


def _docx(content: bytes, after: Passage, sentence: str) -> bytes | None:
    package = Opened(content)
    part = package.links()["officeDocument"]
    root = package.xml(part)
    added = _paragraph_after(root.iterfind(f"{_W}body/{_W}p"), _W, after, sentence)
    return _with_part(content, part, root) if added else None


def _pptx(content: bytes, after: Passage, sentence: str) -> bytes | None:
    package, drawing = Opened(content), f"{{{DRAWING}}}"
    main = package.links()["officeDocument"]
    slide = list(package.xml(main).iter("{*}sldId"))[int(after.locator.split()[1]) - 1]
    part = package.links(main)[slide.attrib[f"{{{RELATED}}}id"]]
    root = package.xml(part)
    added = _paragraph_after(root.iterfind(f".//{{*}}sp//{drawing}p"), drawing, after, sentence)
    return _with_part(content, part, root) if added else None


def _paragraph_after(
    paragraphs: Iterable[etree._Element], space: str, after: Passage, sentence: str
) -> bool:
    """The new one has the paragraph's properties, and those of its longest run."""

    def text(element: etree._Element) -> str:
        return "".join(one.text or "" for one in element.iter(f"{space}t"))

    model = next(
        (one for one in paragraphs if tidy(text(one)) == after.text.removeprefix(ITEM)), None
    )
    if model is None or model.find(f".//{space}sectPr") is not None:
        return False
    new = etree.Element(model.tag)
    new.extend(map(deepcopy, model.iterfind(f"{space}pPr")))
    longest = max(model.iter(f"{space}r"), key=lambda run: len(text(run)), default=model)
    run = etree.SubElement(new, f"{space}r")
    run.extend(map(deepcopy, longest.iterfind(f"{space}rPr")))
    etree.SubElement(run, f"{space}t").text = sentence
    model.addnext(new)
    return True


def _xlsx(content: bytes, after: Passage, sentence: str) -> bytes | None:
    """As a note below everything else, so that no formula or merged range has to move."""
    package = Opened(content)
    main = package.links()["officeDocument"]
    name = after.locator.rpartition("!")[0]
    sheet = next(one for one in package.xml(main).iter("{*}sheet") if one.get("name") == name)
    part = package.links(main)[sheet.attrib[f"{{{RELATED}}}id"]]
    root = package.xml(part)
    data, space = root.find("{*}sheetData"), f"{{{etree.QName(root).namespace}}}"
    if (
        data is None
        or sheet.get("state", "visible") != "visible"
        or data.find("{*}row[@r]") is None
    ):
        return None
    merged = (re.sub(r".*\D", "", one.get("ref", "")) for one in root.iter("{*}mergeCell"))
    number = max(map(int, filter(None, [*(one.get("r") for one in data), *merged]))) + 2
    cell = etree.SubElement(
        etree.SubElement(data, f"{space}row", r=str(number)),
        f"{space}c",
        r=f"A{number}",
        t="inlineStr",
    )
    etree.SubElement(etree.SubElement(cell, f"{space}is"), f"{space}t").text = sentence
    for extent in root.iterfind("{*}dimension"):
        extent.set("ref", "A1:" + re.sub(r".*:|\d+$", "", extent.get("ref", "A1")) + str(number))
    return _with_part(content, part, root) if number <= _LAST_ROW else None


def _with_part(content: bytes, part: str, root: etree._Element) -> bytes:
    out = BytesIO()
    with ZipFile(BytesIO(content)) as old, ZipFile(out, "w") as new:
        for member in old.infolist():
            changed = member.filename == part and etree.tostring(
                root, xml_declaration=True, encoding="UTF-8", standalone=True
            )
            new.writestr(member, changed or old.read(member))
    return out.getvalue()


def _html(content: bytes, after: Passage, sentence: str) -> bytes | None:
    for found in _PARAGRAPH.finditer(content):
        text = html.unescape(re.sub(r"<[^>]*>", "", found[3].decode(errors="replace")))
        if tidy(text) == after.text.removeprefix(ITEM):
            attributes = re.sub(rb"""\sid=(?:"[^"]*"|'[^']*'|\S+)""", b"", found[2])
            said = html.escape(sentence, quote=False).encode("ascii", "xmlcharrefreplace")
            new = b"\n<%b%b>%b</%b>" % (found[1], attributes, said, found[1])
            return content[: found.end()] + new + content[found.end() :]
    return None


def _text(content: bytes, after: Passage, sentence: str) -> bytes | None:
    text = content.decode()
    newline = "\r\n" if "\r\n" in text else "\n"
    found = re.search(r"\s+".join(map(re.escape, after.text.split())), text)
    if not found or text[: found.start()].count("```") % 2:
        return None
    lead = ITEM if after.text.startswith(ITEM) else newline
    return f"{text[: found.end()]}{newline}{lead}{sentence}{text[found.end() :]}".encode()


def _csv(content: bytes, _after: Passage, sentence: str) -> bytes | None:
    """As a last row, in the column that holds the most text."""
    text = content.decode()
    rows, separator = csv_rows(text)
    newline, width = "\r\n" if "\r\n" in text else "\n", max(map(len, rows))
    wordy = max(range(width), key=lambda n: sum(len(one[n]) for one in rows if n < len(one)))
    added = StringIO()
    csv.writer(added, delimiter=separator, lineterminator=newline).writerow(
        [sentence * (n == wordy) for n in range(width)]
    )
    formula = sentence.startswith(tuple("=+-@"))
    return None if formula else f"{text.rstrip(newline)}{newline}{added.getvalue()}".encode()


_INSERTERS: dict[Source, Callable[[bytes, Passage, str], bytes | None]] = {
    "docx": _docx, "pptx": _pptx, "xlsx": _xlsx, "wiki": _html, "text": _text, "csv": _csv,
}  # fmt: skip
