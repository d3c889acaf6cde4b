from io import BytesIO

import pypdfium2
import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph as Flowing
from reportlab.platypus import SimpleDocTemplate

from testbed.formats import read, write_paper
from testbed.model.document import Paragraph
from testbed.model.errors import InputError


def test_fonts_are_embedded_only_when_needed(holding):
    assert b"FontFile2" not in write_paper(holding(Paragraph("£5, €6 and café")), "pdf")
    assert b"NanumGothic" in write_paper(holding(Paragraph("납기 지연")), "pdf")


def test_a_character_that_no_font_has_is_named(holding):
    with pytest.raises(InputError, match=r"'🚚' \(U\+1F69A DELIVERY TRUCK\)"):
        write_paper(holding(Paragraph("Shipped 🚚")), "pdf")


def test_properties_name_the_author_and_no_library(paper):
    content = write_paper(paper, "pdf")
    with pypdfium2.PdfDocument(content) as pdf:
        properties = pdf.get_metadata_dict()
    assert (properties["Title"], properties["Author"]) == ("Supplier review", "Dana O'Neil")
    assert properties["CreationDate"] == "D:20261003140500Z"
    assert b"reportlab" not in content.lower()


def test_paragraphs_stay_whole_across_pages_without_headers_or_footers(holding):
    texts = [f"Depot {n} shipped late again and " * 25 + "so on." for n in range(30)]
    passages = read(write_paper(holding(*map(Paragraph, texts)), "pdf"), "pdf")
    assert [passage.text for passage in passages[4:]] == texts
    assert passages[-1].locator not in ("page 1", "page 2")


def test_another_programs_pdf_is_rejoined_from_its_layout():
    def footer(canvas, _):
        canvas.drawString(72, 30, f"Confidential, sheet {canvas.getPageNumber()}")

    styles = getSampleStyleSheet()
    texts = [f"Depot {n} shipped late again and " * 25 + "so on." for n in range(12)]
    story = [
        Flowing("Review", styles["Title"]),
        Flowing("Delays", styles["Heading2"]),
        Flowing("Call them", styles["BodyText"], bulletText="•"),
        *(Flowing(text, styles["BodyText"]) for text in texts),
    ]
    SimpleDocTemplate(saved := BytesIO()).build(story, onFirstPage=footer, onLaterPages=footer)
    lines = [passage.text for passage in read(saved.getvalue(), "pdf")]
    assert lines == ["# Review", "## Delays", "- Call them", *texts]


@pytest.mark.parametrize("syllables", [270, 700])
def test_spaces_survive_in_a_font_of_several_subsets(holding, syllables):
    letters = [chr(0xAC00 + 7 * n) for n in range(syllables)]
    text = " ".join(letter * 9 for letter in letters[-60:])
    paper = holding(Paragraph(" ".join(letters)), Paragraph(text))
    assert read(write_paper(paper, "pdf"), "pdf")[-1].text == text
