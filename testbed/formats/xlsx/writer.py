"""A paper as an Excel workbook, with a sheet for each section."""

import re
from collections.abc import Sequence

from testbed.formats.office.chart import chart_part
from testbed.formats.office.markup import escape, markup
from testbed.formats.office.package import pack, relationships
from testbed.formats.xlsx.sheet import Sheet
from testbed.formats.xlsx.template import base
from testbed.model.document import Paper, Section

_LONGEST_NAME = 31
_ILLEGAL_IN_NAME = re.compile(r"[\[\]:*?/\\\U00010000-\U0010ffff]")


def write(paper: Paper) -> bytes:
    sections = paper.sections or (Section("", ()),)
    names = _sheet_names(sections)
    parts: dict[str, str] = {}
    for number, (name, section) in enumerate(zip(names, sections, strict=True), 1):
        sheet = Sheet(section.blocks)
        if number == 1:
            sheet.note("title", paper.title)
            sheet.note("subtitle", paper.subtitle)
            sheet.gap()
        if section.heading != name:
            sheet.note("caption", section.heading)
        for block in section.blocks:
            sheet.add(block)
        parts[f"xl/worksheets/sheet{number}.xml"] = sheet.xml(paper.footer)
        if sheet.charts:
            parts |= _drawing_parts(sheet, number, name, paper)
    numbers = range(1, len(names) + 1)
    parts["xl/workbook.xml"] = markup("xlsx", "workbook").format(
        sheets="".join(
            f'<sheet name="{escape(name)}" sheetId="{n}" r:id="sheet{n}"/>'
            for n, name in enumerate(names, 1)
        )
    )
    parts["xl/_rels/workbook.xml.rels"] = relationships(
        [
            *((f"sheet{n}", "worksheet", f"worksheets/sheet{n}.xml") for n in numbers),
            ("styles", "styles", "styles.xml"),
            ("theme", "theme", "theme/theme1.xml"),
        ]
    )
    return pack(base(paper.look), parts, paper)


def _sheet_names(sections: Sequence[Section]) -> list[str]:
    names = []
    taken = {"history"}  # Excel keeps this name for itself
    for number, section in enumerate(sections, 1):
        legal = " ".join(_ILLEGAL_IN_NAME.sub(" ", section.heading).split())
        name = stem = legal[:_LONGEST_NAME].strip(" '") or f"Sheet{number}"
        copy = 1
        while name.casefold() in taken:
            copy += 1
            suffix = f" ({copy})"
            name = stem[: _LONGEST_NAME - len(suffix)].rstrip() + suffix
        taken.add(name.casefold())
        names.append(name)
    return names


def _drawing_parts(sheet: Sheet, number: int, name: str, paper: Paper) -> dict[str, str]:
    parts, links, anchors = {}, [], []
    for index, (chart, first) in enumerate(sheet.charts, 1):
        key = f"chart{number}{index:03}"
        parts[f"xl/charts/{key}.xml"] = chart_part(chart, paper.look, 9, name, first)
        links.append((key, "chart", f"../charts/{key}.xml"))
        below = first + len(chart.values)
        anchors.append(markup("xlsx", "anchor").format(row=below, number=index, key=key))
    drawing = f"drawing{number}.xml"
    return parts | {
        f"xl/drawings/{drawing}": markup("xlsx", "drawing").format(anchors="".join(anchors)),
        f"xl/drawings/_rels/{drawing}.rels": relationships(links),
        f"xl/worksheets/_rels/sheet{number}.xml.rels": relationships(
            [("drawing", "drawing", f"../drawings/{drawing}")]
        ),
    }
