from datetime import date

import pytest

import testbed
from testbed.generation.dating import reported

SCENARIO = """\
id: review
question: Is it going well?
insights:
  - id: one
    text: {text}
    {extra}
"""
LATE = "Norhaven Freight delivered 23% of our shipments late in Q3 2026."


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        (LATE, [date(2026, 9, 30)]),
        ("Sales fell 4% in Q2 2019.", [date(2019, 6, 30)]),
        ("The loan has a 2035 maturity.", []),
        ("The bond was issued with a 2035 maturity.", []),
        ("Norhaven has carried our goods since 1995.", []),
        ("The contract expires on 31 March 2027.", []),
    ],
)
def test_only_what_a_sentence_reports_on_dates_the_world(text, ends):
    assert reported(text, "en") == ends


@pytest.mark.parametrize(
    ("text", "extra", "problem"),
    [
        (LATE, "value: 32%", "does not give '32%'"),
        (LATE, "period: Q2 2026", "not about 'Q2 2026'"),
        (LATE, "subject: Summit Haulage", "does not name 'Summit Haulage'"),
        ("The audit was passed ✓ in full 🎉.", "source: pdf", "no PDF font"),
        (LATE, "value: 23 percent", None),
        (LATE, "period: 2026-Q3", None),
        (LATE, "subject: norhaven", None),
    ],
)
def test_the_parts_of_a_sentence_must_agree_with_its_text(write, text, extra, problem):
    (checked,) = testbed.validate(write(SCENARIO.format(text=text, extra=extra)))
    assert [problem in error for error in checked.errors] == [True] * bool(problem)


def test_a_world_cannot_be_dated_before_what_it_reports(write):
    environment = write("id: early\ndate: 2026-05-01\n", "environment.yaml")
    scenario = write(SCENARIO.format(text=LATE, extra=""))
    (checked,) = testbed.validate(scenario, environment=environment)
    assert "after the environment's date" in checked.errors[0]


def test_a_sentence_that_no_pdf_can_hold_is_planted_elsewhere(write, tmp_path):
    lines = (f"  - {{id: i{n}, text: Audit report {n} was passed 🎉.}}\n" for n in range(40))
    scenario = write("id: review\nquestion: How did we do?\ninsights:\n" + "".join(lines))
    world = testbed.generate(scenario, tmp_path / "w", seed=1, documents=90)
    assert "pdf" not in {fact.source for fact in world.key.tasks[0].insights}


def test_a_scenario_is_checked_against_the_environment_beside_it(write):
    drawn = "id: a\ncast: {c: carrier}\nquestion: How is {c}?\ninsights:\n"
    scenario = write(drawn + "  - {id: late, measure: carriers.late-share, kind: cell}\n")
    environment = write("id: talkers\napps: [chat]\n", "environment.yaml")
    assert testbed.validate(scenario)[0].errors == ()
    assert "has no drive app" in testbed.validate(scenario, environment)[0].errors[0]
