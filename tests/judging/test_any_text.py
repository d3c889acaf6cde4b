"""The parsers of reports, citations and values take any text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from testbed.judging.claims import read_report
from testbed.judging.cues import cues_for
from testbed.judging.markers import find_markers
from testbed.values.reading import reader_for
from testbed.values.words import unpaired

MARKS = "[ ] ( ) ^ 【 】 † | - – . , : ; % £ $ * _ ` # > \\ \n \n\n |---| \r \0"
FIGURES = "0 1 12 31 000 2026 1,200 3.5 ² ٣ Q3 FY May of to in out half million hours"
WORDS = "doc-1a2b3c4d https://a.example/ a.pdf Sources 억 만 천 조 원 년 월 일 분기 분의 이 한 건"
PIECES = [*f"{MARKS} {FIGURES} {WORDS}".split(" "), " ", " ", " "]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join)
many = settings(max_examples=400)


@pytest.mark.parametrize("language", ["en", "ko"])
@many
@given(text=TEXTS)
def test_values_lie_in_order_within_the_text(language, text):
    reader = reader_for(language)
    edges = [edge for one in reader.values(text) for edge in (one.start, one.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
    assert all(name.split()[0] in text for name in reader.names(text) if name.strip())


@many
@given(TEXTS.filter(lambda text: "\x1f" not in text))
def test_indexing_in_pairs_can_be_undone(text):
    assert unpaired(reader_for("ko").words.paired(text)) == text


@many
@given(TEXTS)
def test_striking_out_citations_moves_nothing(text):
    plain, markers = find_markers(text, ("1", "12"), cues_for("en").source_labels)
    assert all(after in (before, "\0", "\1") for before, after in zip(text, plain, strict=True))
    assert all(0 <= marker.position < len(text) for marker in markers)


@pytest.mark.parametrize("language", ["en", "ko"])
@many
@given(text=TEXTS)
def test_every_claim_has_a_span_in_its_report(language, text):
    for claim in read_report(text, cues_for(language)).claims:
        assert 0 <= claim.span[0] <= claim.span[1] <= len(text)


def test_a_year_in_brackets_is_no_citation():
    plain, markers = find_markers("The budget [2025] held [1, 3].", ())
    assert ("[2025]" in plain, [one.reference for one in markers]) == (True, ["1", "3"])
