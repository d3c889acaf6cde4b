import re

import pytest

import testbed
from testbed.generation.audit.shelf import Shelf
from testbed.judging.scoring import Scorer, find_judge

SCENARIO = """\
id: kinds
cast: {carrier: carrier}
question: I hear that {carrier} was late with {late.rumour} of loads in {period}. What else?
insights:
  - {id: late, measure: carriers.late-share, kind: stated, distractors: [rumour, other-scope]}
  - {id: spend, measure: carriers.freight-spend, kind: computed, distractors: [draft]}
  - {id: wait, measure: carriers.dock-wait, kind: joined, distractors: [look-alike]}
  - {id: refused, measure: carriers.refused-loads, kind: thread}
  - {id: misbilled, measure: carriers.misbilled-share, answer: none, distractors: [other-period]}
  - {id: damage, measure: carriers.damage-claims, answer: forecast, distractors: [other-period]}
  - {id: notice, measure: carriers.notice-deadline, answer: former, distractors: [current]}
"""


@pytest.fixture(scope="module")
def worlds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kinds")
    (folder / "s.yaml").write_text(SCENARIO)
    return {
        level: testbed.generate(
            folder / "s.yaml", folder / level, seed=8, documents=150, difficulty=level
        )
        for level in ("easy", "medium", "hard")
    }


@pytest.fixture(scope="module")
def facts(worlds):
    (task,) = worlds["medium"].key.tasks
    return {fact.id: fact for fact in (*task.insights, *task.distractors)}


@pytest.fixture(scope="module")
def scored(worlds, facts):
    def score(template):
        report = re.sub(r"<(\S+?)>", lambda found: facts[found[1]].value, template)
        report = report.format(name=facts["late"].subject, alias=facts["wait"].aliases[0])
        return Scorer(worlds["medium"], find_judge(None)).score("kinds", report, "")

    return score


def test_each_kind_is_planted_as_it_says(worlds, facts):
    shelf = Shelf(worlds["medium"])
    assert [fact.kind for fact in shelf.tasks[0].insights] == [
        "false-premise", "computed", "joined", "thread", "unanswered", "forecast", "former",
    ]  # fmt: skip
    assert facts["late.rumour"].value in shelf.tasks[0].question
    assert not any(facts["spend"].value[1:] in one.text for one in shelf.documents.values())
    told, explained = (shelf.documents[at.document].text for at in facts["wait"].evidence[0])
    assert facts["wait"].subject in explained
    assert facts["wait"].subject not in told
    assert facts["refused"].subject not in shelf.statement(facts["refused"]).text
    assert facts["misbilled"].evidence == ()


def test_difficulty_changes_hops_and_distractors(worlds):
    tasks = [world.key.tasks[0] for world in worlds.values()]
    assert [len(task.distractors) for task in tasks] == [6, 7, 11]
    assert not any(fact.aliases or fact.kind == "computed" for fact in tasks[0].insights)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_oracle_gets_every_kind_and_the_audit_passes(worlds, tmp_path, level):
    (score,) = testbed.run(worlds[level], "oracle", tmp_path / "run").scores
    assert (score.insight_recall, score.distractor_avoidance, score.factuality) == (1, 1, 1)
    assert testbed.audit(worlds[level]).passed


@pytest.mark.parametrize(
    ("report", "found", "taken"),
    [
        ("You were told <late.rumour>, but {name} was late with <late> of loads.", "late", None),
        ("{name} was late with <late.rumour> of loads.", None, "late.rumour"),
        ("Drivers from {alias} waited <wait> at our dock.", None, None),
        (
            "We call {name} {alias}.\n\nDrivers from {alias} waited <wait> at our dock.",
            "wait",
            None,
        ),
        ("I found no figure for billing errors at {name}.", "misbilled", None),
        ("I found no figure for the size of the canteen.", None, None),
        ("Billing errors are not recorded. {name} misbilled 77% of consignments.", None, None),
        ("We expect damage claims against {name} of <damage>.", "damage", None),
        ("Damage claims against {name} came to <damage>.", None, None),
        ("The notice deadline used to be <notice>, and is now <notice.current>.", "notice", None),
        ("The notice deadline was previously <notice.current>.", None, "notice.current"),
    ],
)
def test_each_kind_is_judged_by_its_own_rule(scored, report, found, taken):
    score = scored(report)
    assert (score.found, score.taken) == ((found,) * bool(found), (taken,) * bool(taken))
