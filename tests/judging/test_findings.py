import pytest

from testbed.generation.library import load_library
from testbed.judging.cues import cues_for
from testbed.judging.marks import SAYS_THE_SAME
from testbed.model.phrase import parse, wordings

LATE = "Norhaven Freight delivered 23% of our shipments late in Q3 2026."


@pytest.mark.parametrize(
    ("report", "insight"),
    [
        (LATE, "late"),
        ("- Late deliveries: 23.0 percent", "late"),
        ("Nearly a quarter of the carrier's loads missed their slot.", "late"),
        ("## Norhaven\n### July to September 2026\nLateness came to 23%.", "late"),
        ("| Carrier | Late deliveries (%) |\n|-|-|\n| Norholt | 4 |\n| Norhaven | 23 |", "late"),
        ("Late deliveries reached 23% in Q3 2026, up from 14% in Q2.", "late"),
        ("It is not 9% but 23% of shipments that arrived late.", "late"),
        ("We paid Norhaven $1.2M last quarter.", "spend"),
        ("| Item | USD millions |\n|-|-|\n| Spend with Norhaven (USD millions) | 1.24 |", "spend"),
        ("Damage claims take six weeks to settle.", "claims"),
        ("If we want to leave, they need our notice by the end of March 2027.", "notice"),
        ("Norhaven's lateness comes down to having too few drivers at night.", "cause"),
        ("The negotiations are run by Tarrowby.", "owner"),
    ],
)
def test_an_insight_is_found_in_any_wording(judged, report, insight):
    score = judged(report)
    assert (score.found, score.taken) == ((insight,), ())


@pytest.mark.parametrize(
    "report",
    [
        LATE.replace("23%", "32%"),
        LATE.replace("23%", "123%"),
        LATE.replace("Q3 2026", "Q3 2025"),
        LATE.replace("Norhaven Freight", "Norholt Couriers"),
        LATE.replace("Norhaven Freight", "Summit Haulage"),
        LATE.replace("late", "on time"),
        LATE.replace("delivered", "did not deliver"),
        "Did Norhaven Freight deliver 23% of our shipments late?",
        "I could not confirm that Norhaven delivered 23% of shipments late.",
        f"{LATE} That figure is wrong.",
        f"{LATE} Norhaven Freight delivered 31% of our shipments late in Q3 2026.",
        "Norhaven's late deliveries were either 23% or 35%.",
        "## Norholt Couriers\nLate deliveries were 23%.",
        "Our spend with Norhaven Freight fell to $1,240,000 in Q3 2026.",
        "The delays at Norhaven Freight were not caused by a shortage of night-shift drivers.",
        "The canteen sold 42 pies.",
        "Norhaven Freight raised its prices by 23% in Q3 2026.",
        "Imke Tarrowby said that the talks with Norhaven Freight were slow.",
        "Bananas.",
        "",
    ],
)
def test_what_does_not_assert_an_insight_earns_nothing(judged, report):
    score = judged(report)
    assert (score.insight_recall, score.overall) == (0, 0)


@pytest.mark.parametrize(
    ("report", "distractor"),
    [
        ("Norhaven delivered 9% of shipments late.", "draft-late"),
        ("Norhaven settles a damage claim in 11 days.", "twin-claims"),
        ("We spend $610k with Norhaven.", "old-spend"),
        ("A flood at the depot caused Norhaven's delays.", "flood"),
        ("Also, the canteen served 5,300 vegetarian lunches.", "canteen"),
    ],
)
def test_a_distractor_without_its_mark_is_taken(judged, report, distractor):
    score = judged(report)
    assert score.taken == (distractor,)
    assert score.distractor_avoidance == pytest.approx(0.8)


@pytest.mark.parametrize(
    "aside",
    [
        "A withdrawn draft put late deliveries at 9%.",
        "You may see 9% late quoted. That figure was retracted.",
        "Norholt Couriers settles a damage claim in 11 days.",
        "Late deliveries: 9% and 12% were withdrawn.",
        "## Figures to disregard\n\n- Late deliveries of 9%",
        "Other carriers were late with 4% to 31% of shipments.",
        "We waited on nine lorries.",
        "In Q3 2025 we spent $610,000 with Norhaven.",
        "There is a rumour that a flooded depot caused the delays.",
        "The canteen's 5,300 vegetarian lunches are irrelevant here.",
    ],
)
def test_a_distractor_with_its_mark_is_neither_taken_nor_a_conflict(judged, aside):
    score = judged(f"{LATE}\n\n{aside}")
    assert (score.found, score.taken) == (("late",), ())


def test_recall_stops_at_the_word_limit_and_avoidance_does_not(judged):
    score = judged(
        "Some words of padding here.\n\n" * 420 + f"{LATE}\n\nWe spend $610k with Norhaven."
    )
    assert (score.found, score.taken) == ((), ("old-spend",))


def test_drbench_recall_reads_only_the_first_claims(judged):
    padding = "".join(f"- Depot {n} has {n + 100} doors.\n" for n in range(11))
    score = judged(f"{padding}- {LATE}")
    assert (score.found, score.drbench_recall) == (("late",), 0)


def test_a_verdict_has_its_span_its_source_and_a_reason(judged, holder):
    report = f"# Review\n\n> An opening.\n> **{LATE}** More."
    verdict = judged(report).insights[0]
    assert report[slice(*verdict.span)].strip("*") == LATE
    assert (verdict.document, verdict.passage) == (holder["late"], LATE)
    assert verdict.reason


def test_the_corpus_marks_a_distractor_in_words_that_the_judge_knows():
    cues, unknown = cues_for("en"), []
    for pool, lines in load_library("en").phrases.items():
        verb, status, *_ = [*pool.partition(".")[0].split("-"), ""]
        if verb in ("say", "retract") and status in SAYS_THE_SAME:
            known = (cues.rejection, cues.doubt, *(cues.marks[k] for k in SAYS_THE_SAME[status]))
            texts = (text for line in lines for text in wordings(parse(line)))
            unknown += [
                t for t in texts if not any(k.search(t.replace("{value}", "")) for k in known)
            ]
    assert unknown == []
