import json

import docx
import pytest
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import ListFlowable, Paragraph, SimpleDocTemplate

import testbed

LATE = "Norhaven delivered 23% of our shipments late"
CLAIMS = "Norhaven took 42 days to settle a damage claim"


def html(path, late, claims):
    path.write_text(
        f"<html><head><style>p {{}}</style></head><h1>Norhaven</h1><p>{LATE}<sup>1</sup>.</p>"
        "<table><tr><th>Measure</th><th>Value</th></tr><tr><td>Time to settle a damage claim</td>"
        f'<td>42 days (<a href="{claims.url}">report</a>)</td></tr></table>'
        f"<h2>Sources</h2><ol><li>{late.id}</li></ol></html>"
    )


def word(path, late, claims):
    document = docx.Document()
    document.add_heading("Norhaven")
    document.add_paragraph(f"{LATE}.").add_run("1").font.superscript = True
    rows = (("Measure", "Value", "Source"), ("Time to settle a damage claim", "42 days", claims.id))
    for row, texts in zip(document.add_table(2, 3).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.add_heading("Sources", 2)
    document.add_paragraph(late.id, style="List Number")
    document.save(path)


def pdf(path, late, claims):
    style = getSampleStyleSheet()["BodyText"]
    texts = (f"{LATE} [{late.id}].", f'{CLAIMS} (<a href="{claims.url}">claims report</a>).')
    SimpleDocTemplate(str(path)).build([Paragraph(text, style) for text in texts])


def numbered_pdf(path, late, claims):
    style = getSampleStyleSheet()["BodyText"]
    items = [Paragraph(f"{LATE} [{late.id}]", style), Paragraph(f"{CLAIMS} [{claims.id}]", style)]
    SimpleDocTemplate(str(path)).build([ListFlowable(items)])


def footnoted_pdf(path, late, claims):
    texts = [f"{text} in Q3 2026.<super>{n}</super>" for n, text in enumerate((LATE, CLAIMS), 1)]
    texts += ["Sources", f"1. {late.id}", f"2. {claims.id}"]
    SimpleDocTemplate(str(path)).build(
        [Paragraph(t, getSampleStyleSheet()["BodyText"]) for t in texts]
    )


def claim_list(path, late, claims):
    listed = [{"claim": LATE, "citations": [late.url]}, {"claim": CLAIMS, "citations": claims.id}]
    path.write_text(json.dumps(listed))


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("r.html", html),
        ("r.DOCX", word),
        ("r.pdf", pdf),
        ("r.pdf", numbered_pdf),
        ("r.pdf", footnoted_pdf),
        ("r.json", claim_list),
    ],
)
def test_a_report_scores_alike_in_every_format(plain_world, holder, tmp_path, name, save):
    save(tmp_path / name, *(plain_world.tools().fetch(holder[one]) for one in ("late", "claims")))
    (score,) = testbed.score(plain_world, None, tmp_path / name)
    assert (score.found, score.factuality) == (("late", "claims"), 1)
    assert [claim.document for claim in score.claims] == [holder["late"], holder["claims"]]


@pytest.mark.parametrize(
    ("name", "problem"), [("r.docx", "Word"), ("r.pdf", "PDF"), ("r.json", "JSON list")]
)
def test_a_damaged_report_is_refused_by_name(plain_world, write, name, problem):
    with pytest.raises(testbed.InputError, match=f"{name}.*{problem}"):
        testbed.score(plain_world, None, write("Not what it says.", name))
