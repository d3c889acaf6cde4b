import csv
from io import StringIO

import openpyxl
import pytest

import testbed
from testbed.generation.inputs import find_scenarios

ASK = "Should we renew Norhaven Freight, or tender?"
LATE = "Norhaven Freight delivered 23% of our shipments late in Q3 2026."
DRAFT = "A withdrawn draft said that Norhaven Freight delivered 9% of shipments late."
CLAIMS = "Damage claims against Norhaven Freight came to £48,300 in Q3 2026."
CANTEEN = "The canteen changed its coffee supplier."
ROWS = [["question", "insight", "distractor"], [ASK, LATE, DRAFT], [ASK, CLAIMS, CANTEEN]]


def as_text(rows, separator=","):
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def scenarios(path):
    return [one.scenario for one in find_scenarios([path])]


@pytest.fixture
def clean(write):
    return scenarios(write(as_text(ROWS), "clean.csv"))


def test_rows_with_one_question_make_one_scenario(clean):
    (scenario,) = clean
    assert (scenario.id, [one.text for one in scenario.insights]) == (
        "should-we-renew-norhaven-freight-or",
        [LATE, CLAIMS],
    )
    assert [one.mimics for one in scenario.distractors] == ["insight-1", None]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + as_text(ROWS, ";"),
        as_text(ROWS, "\t"),
        as_text(
            [
                ["Our questions"],
                [],
                [" QUESTION:", "Insights", "Distractor (optional)", "Notes"],
                ROWS[1],
                [],
                ["", CLAIMS, CANTEEN, "ask Jo"],
            ]
        ),
        as_text(
            [
                ["Question", "Insight 1", "Insight 2", "Trap 1", "Trap 2", "Trap 3"],
                [ASK, LATE, CLAIMS, DRAFT, CANTEEN, "n/a"],
            ]
        ),
        as_text([ROWS[0], [ASK, f"- {LATE}\n- {CLAIMS}", f"{DRAFT}\n{CANTEEN}"]]),
    ],
    ids=["semicolons", "tabs", "title-and-merged-cells", "numbered-columns", "lists-in-cells"],
)
def test_a_file_as_people_save_it_gives_the_same(write, clean, text):
    assert scenarios(write(text, "Theirs.CSV")) == clean


def test_a_workbook_gives_the_same(tmp_path, clean):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Questions")
    for row in (["Title"], *ROWS):
        sheet.append([None, *row])
    sheet.merge_cells("B3:B4")
    book.save(tmp_path / "q.xlsx")
    assert scenarios(tmp_path / "q.xlsx") == clean


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        ("a,b\n1,2\n", "utf-8", "needs columns headed 'question' and 'insight'"),
        (as_text(ROWS), "cp1252", "Save it as 'CSV UTF-8'"),
        (f"question,insight\n{ASK},{LATE}\n", "utf-8", "q.csv:2: this row has more cells"),
        (as_text([ROWS[0], ["", LATE]]), "utf-8", "q.csv:2: this row has no question"),
        (as_text([*ROWS, ["Why?", "", DRAFT]]), "utf-8", "q.csv:4: 'insights' is missing"),
        (
            as_text([["question", "insight", "source"], [ASK, LATE, "fax"]]),
            "utf-8",
            "q.csv:2: source: 'fax' is not known",
        ),
    ],
    ids=range(6),
)
def test_a_fault_names_its_row(write, text, encoding, message):
    (checked,) = testbed.validate(write(text, "q.csv", encoding))
    assert message in checked.errors[0]


def test_derived_distractors_are_taken_only_without_their_mark(write, tmp_path):
    sheet = write(as_text([ROWS[0], [ASK, LATE, DRAFT], [ASK, CLAIMS]]), "q.csv")
    world = testbed.generate(sheet, tmp_path / "w", documents=80, seed=1, derive_distractors=True)
    derived = [one for one in world.key.tasks[0].distractors if one.mimics == "insight-2"]
    assert (len(derived), len(world.key.tasks[0].distractors)) == (2, 3)
    for one in derived:
        marked, bare = (
            testbed.score(world, None, write(text, "r.md"))[0]
            for text in (f"{CLAIMS}\n\n{one.text}", one.text.partition(": ")[2])
        )
        assert (marked.found, marked.taken, bare.found, bare.taken) == (
            ("insight-2",),
            (),
            (),
            (one.id,),
        )
