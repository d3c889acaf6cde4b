import os
import pickle
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from testbed.formats import read, write_paper
from testbed.model.document import Bullets, Chart, Fields, Layout, Look, Paragraph, Table
from testbed.model.errors import InputError

SOURCES = ("docx", "pdf", "xlsx", "pptx", "wiki", "web")
every_format = pytest.mark.parametrize("source", SOURCES)

BODY = [
    "## Summary",
    "To: Operations",
    "Reference: INV-2041",
    "Returns rose to 14%.",
    "- Call Northgate",
    "- Count the stock",
    "- Report back",
    "## Costs",
    "Open invoices",
    "| Supplier | Due | Amount (£) | Share (%) | Note |",
    "| Northgate | 2026-11-02 | 412,600 | 23.1 | a \\| b |",
    "| Meyer & Söhne | 2026-12-09 | -1,200 | 0.2 |  |",
    "| Total |  | 411,400 | 23.3 |  |",
    "## Trend",
    "Returns by month",
    "| July | 1,250 |",
    "| August | 7.5 |",
]
AWKWARD = {
    "markup": "R&D cost <Q3 plan> is <5% &amp; </w:t> {title} {{ paper }}",
    "formula": "=see note",
    "quotes": '“£5” or "€6" (O\'Neil’s \\ view) — so…',
    "numbered": "3. Quartal was weak",
    "excel escape": "Part _x0041_ is late",
    "hyphens": "pre- and post- " * 40 + "grade A-",
    "long word": "See https://halden.example/" + "a-b/c" * 60 + " today",
    "long sentence": "The depot at Łódź was late again and " * 54 + "so on.",
    "other scripts": "납기 지연 ₩3,200만, Łódź ≥ Αθήνα",
    "korean spacing": "납 -c 납 기 납기 -기 납 ≥ " * 20 + "끝",
}


def texts(paper, source):
    return [passage.text for passage in read(write_paper(paper, source), source)]


def assert_comes_back_everywhere(text, holding, source):
    table = Table("", ("Key", "Text", "Count"), (("k", text, Decimal(7)),))
    lines = texts(holding(Paragraph(text), Bullets((text,)), Fields((("L", text),)), table), source)
    cell = text.replace("|", "\\|")
    assert {text, f"- {text}", f"L: {text}", f"| k | {cell} | 7 |"} <= set(lines)


@every_format
@pytest.mark.parametrize("layout", get_args(Layout))
def test_every_format_reads_back_the_same_lines(paper, source, layout):
    look = Look(layout, serif=layout in ("memo", "letter"), accent="f2b705")
    title, *lines = texts(replace(paper, look=look), source)
    assert title == "# Supplier review"
    lines.remove("Third quarter")
    assert [line for line in lines if line != "Dana O'Neil · 2026-10-03"] == BODY


@pytest.mark.parametrize(
    ("source", "locator"),
    [
        ("docx", "paragraph 14"),
        ("pdf", "page 1"),
        ("xlsx", "Costs!A3"),
        ("pptx", "slide 3"),
        ("wiki", "paragraph 14"),
    ],
)
def test_a_passage_says_where_it_is(paper, source, locator):
    passages = read(write_paper(paper, source), source)
    assert [p.locator for p in passages if p.text.startswith("| Northgate")] == [locator]


@every_format
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_text_comes_back_verbatim(holding, source, kind):
    assert_comes_back_everywhere(AWKWARD[kind], holding, source)


@every_format
@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(st.lists(st.text("aWi1-|&<.,(\\£—", min_size=1, max_size=30), min_size=1, max_size=40))
def test_any_words_come_back_verbatim(holding, source, words):
    assert_comes_back_everywhere(" ".join(words), holding, source)


@every_format
def test_control_characters_and_line_breaks_become_spaces(holding, source):
    assert "a b c d e" in texts(holding(Paragraph(" a\x0bb\r\nc\x00\td\u00a0 e")), source)


@every_format
def test_a_long_wide_table_keeps_every_row(holding, source):
    rows = tuple(
        (f"INV-{n}", *["Late again at the depot"] * 6, Decimal(1000 + n)) for n in range(200)
    )
    lines = texts(holding(Table("", tuple("ABCDEFGH"), rows)), source)
    expected = [f"| {' | '.join(cells[:7])} | {cells[7]:,} |" for cells in rows]
    assert [line for line in lines if "INV" in line] == expected


@every_format
def test_a_paragraph_longer_than_a_page_is_cut_only_between_sentences(holding, source):
    sentences = [f"Depot {n} of the northern region shipped late again." for n in range(300)]
    lines = texts(holding(Paragraph(" ".join(sentences))), source)
    assert all(any(sentence in line for line in lines) for sentence in sentences)


@every_format
@pytest.mark.parametrize("kind", ["bar", "line", "pie"])
@pytest.mark.parametrize("values", [[0], [-5, 3], [2, 2], range(50)])
def test_a_chart_reads_back_as_its_figures(holding, source, kind, values):
    labels = tuple(f"Week {n}" for n, _ in enumerate(values))
    lines = texts(holding(Chart(kind, "R&D <weeks>", labels, tuple(map(Decimal, values)))), source)
    rows = [f"| {label} | {value} |" for label, value in zip(labels, values, strict=True)]
    assert lines[lines.index("R&D <weeks>") + 1 :] == rows


@every_format
def test_a_paper_may_have_nothing_but_a_title(paper, source):
    bare = replace(paper, subtitle="", organisation="", footer="", sections=())
    assert texts(bare, source)[0] == "# Supplier review"


def test_another_process_in_another_setting_writes_the_same_bytes(paper, holding):
    papers = [paper, holding(Paragraph(AWKWARD["other scripts"]))]
    jobs = [(one, source) for one in papers for source in SOURCES]
    script = (
        "import pickle, sys; from testbed.formats import write_paper; "
        "jobs = pickle.load(sys.stdin.buffer); "
        "pickle.dump([write_paper(*job) for job in jobs], sys.stdout.buffer)"
    )
    setting = {"TZ": "Asia/Seoul", "PYTHONHASHSEED": "7", "LC_ALL": "C", "SOURCE_DATE_EPOCH": "9"}
    other = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(jobs[::-1]),
        env=os.environ | setting,
        capture_output=True,
        check=True,
    )
    assert pickle.loads(other.stdout)[::-1] == [write_paper(*job) for job in jobs]


@pytest.mark.parametrize("source", ["docx", "pdf", "xlsx", "pptx", "chat"])
def test_a_damaged_file_is_an_input_error(source):
    with pytest.raises(InputError, match="not a readable"):
        read(b"Bananas.", source)
