from dataclasses import replace
from datetime import datetime
from io import BytesIO
from itertools import pairwise
from zipfile import ZipFile

import docx
import openpyxl
import pptx
import pytest
from docx.oxml.parser import parse_xml
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from testbed.formats import read, write_paper
from testbed.model.document import Bullets, Paragraph, Section


def opened(paper, source):
    return BytesIO(write_paper(paper, source))


def reread(document, source):
    document.save(saved := BytesIO())
    return [(passage.locator, passage.text) for passage in read(saved.getvalue(), source)]


@pytest.mark.parametrize("source", ["docx", "xlsx", "pptx"])
def test_properties_name_the_author_and_no_library(paper, source):
    with ZipFile(opened(paper, source)) as package:
        core, app = package.read("docProps/core.xml"), package.read("docProps/app.xml")
        everything = b"".join(map(package.read, package.namelist())).lower()
    assert b">Dana O'Neil<" in core
    assert b"2026-10-03T14:05:00Z" in core
    assert b"Halden &amp; Marsh" in app
    assert not any(word in everything for word in (b"python", b"openpyxl", b"stand-in", b"acce0"))


def test_a_word_document_uses_real_styles_and_tables(paper):
    document = docx.Document(opened(paper, "docx"))
    styles = {paragraph.text: paragraph.style.name for paragraph in document.paragraphs}
    assert (styles["Supplier review"], styles["Costs"]) == ("Title", "Heading 1")
    assert document.tables[0].cell(1, 2).text == "412,600"


def test_a_total_is_a_formula_with_its_value_stored(paper):
    formulas = openpyxl.load_workbook(opened(paper, "xlsx"))["Costs"]
    values = openpyxl.load_workbook(opened(paper, "xlsx"), data_only=True)["Costs"]
    assert (formulas["C5"].value, values["C5"].value) == ("=SUM(C3:C4)", 411400)
    assert (values["B3"].value, values["D3"].number_format) == (datetime(2026, 11, 2), "#,##0.0")


def test_text_that_looks_like_a_formula_is_stored_as_text(holding):
    sheet = openpyxl.load_workbook(opened(holding(Paragraph("=see note")), "xlsx"))["Notes"]
    assert (sheet["A4"].value, sheet["A4"].data_type) == ("=see note", "s")


def test_sheet_names_are_legal_and_unique_and_no_heading_is_lost(paper):
    long = "Costs of the northern region by depot"
    headings = ["'Q3/Q4: [plan]?'", "", "History", long, long.upper()]
    paper = replace(paper, sections=tuple(Section(heading, ()) for heading in headings))
    assert openpyxl.load_workbook(opened(paper, "xlsx")).sheetnames == [
        "Q3 Q4 plan",
        "Sheet2",
        "History (2)",
        "Costs of the northern region by",
        "COSTS OF THE NORTHERN REGIO (2)",
    ]
    assert long in [passage.text for passage in read(write_paper(paper, "xlsx"), "xlsx")]


def test_a_deck_has_title_placeholders_and_a_native_chart(paper):
    slides = pptx.Presentation(opened(paper, "pptx")).slides
    assert [s.shapes.title.text for s in slides] == ["Supplier review", "Summary", "Costs", "Trend"]
    (chart,) = (shape.chart for shape in slides[3].shapes if shape.has_chart)
    assert chart.plots[0].series[0].values == (1250, 7.5)


def test_a_full_slide_continues_without_overlap(paper, holding):
    blocks = [block for section in paper.sections for block in section.blocks]
    crowded = holding(*blocks, Bullets(("Count the stock again. " * 9,) * 20), *blocks)
    _, *slides = pptx.Presentation(opened(crowded, "pptx")).slides
    assert len(slides) > 3
    for slide in slides:
        *shapes, _ = slide.shapes  # the slide number is beside the footer
        assert all(a.top + a.height <= b.top + 1 for a, b in pairwise(shapes))


def test_another_programs_word_document_is_read():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Running header"
    document.add_heading("Delays", 2)
    document.add_paragraph("Ship", "List Bullet").add_run("ments").bold = True
    box = "<w:txbxContent><w:p><w:r><w:t>Boxed</w:t></w:r></w:p></w:txbxContent>"
    document.add_paragraph("Beside").add_run()._r.append(
        parse_xml(
            '<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/'
            '2006" xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
            f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
        )
    )
    left, right = document.add_table(1, 2).rows[0].cells
    left.text, right.text = "Depot", "Late"
    right.add_paragraph("twice")
    lines = [text for _, text in reread(document, "docx")]
    assert lines == ["## Delays", "- Shipments", "Beside", "Boxed", "| Depot | Late twice |"]


def test_another_programs_deck_is_read_in_the_order_shown():
    deck = pptx.Presentation()
    second, first = (deck.slides.add_slide(deck.slide_layouts[1]) for _ in range(2))
    first.shapes.title.text, first.placeholders[1].text = "Delays", "Late\vagain"
    data = CategoryChartData()
    data.categories = ["July"]
    data.add_series("Plan", [1200])
    data.add_series("Actual", [0.1 + 0.2])
    second.shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, 9, 9, data)
    deck.element.sldIdLst.append(deck.element.sldIdLst[0])
    assert reread(deck, "pptx") == [
        ("slide 1", "# Delays"),
        ("slide 1", "- Late again"),
        ("slide 2", "|  | Plan | Actual |"),
        ("slide 2", "| July | 1,200 | 0.3 |"),
    ]


def test_another_programs_workbook_is_read_where_its_cells_are():
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    sheet["C2"] = "Late\nagain"
    sheet["B4"], sheet["C4"], sheet["D4"] = 0.1 + 0.2, True, datetime(2026, 10, 3, 14, 5)
    assert reread(workbook, "xlsx") == [
        ("Sheet!A1", "## Sheet"),
        ("Sheet!C2", "Late again"),
        ("Sheet!B4", "| 0.3 | TRUE | 2026-10-03 14:05 |"),
    ]
