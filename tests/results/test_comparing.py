import csv
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

import testbed
from testbed.cli import main
from testbed.running.baseline import baseline


@pytest.fixture(scope="module")
def few(scripted):
    return scripted("few", lambda n, _: n < 1)


@pytest.fixture(scope="module")
def most(scripted):
    return scripted("most", lambda n, _: n != 1, repeats=2)


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_a_baseline_that_cannot_read_spreadsheets_is_worse_and_the_slices_say_why(tmp_path):
    world = testbed.generate(
        ["sales", "finance"], tmp_path / "w", seed=2, documents=1200, difficulty="easy"
    )

    class NoSheets:
        def __init__(self, tools):
            self.search, self._fetch = tools.search, tools.fetch

        def fetch(self, id):
            document = self._fetch(id)
            return replace(document, text="") if document.metadata["source"] == "xlsx" else document

    a = testbed.run(world, "baseline", tmp_path / "a")
    b = testbed.run(world, lambda task, tools: baseline(task, NoSheets(tools)), tmp_path / "b")
    result = testbed.compare(a, b)
    worst = next(one for one in result.slices if one.by == "source")
    assert (result.verdict, worst.name, worst.b) == ("worse", "xlsx", 0)
    assert "where the source is xlsx" in invoke("compare", a.path, b.path).stdout


def test_wins_losses_and_insights_are_counted(few, most, drawn_world):
    result = testbed.compare(few, most)
    recall, total = (
        result.metrics["insight_recall"],
        sum(len(t.insights) for t in drawn_world.key.tasks),
    )
    assert (result.verdict, recall.wins, recall.ties, recall.losses) == ("better", 6, 0, 0)
    assert (len(result.gained), result.lost) == (total - 12, [])
    assert recall.difference == pytest.approx(
        most.means["insight_recall"] - few.means["insight_recall"]
    )
    assert testbed.compare(few, most, metric="Quality").verdict == "undecided"


def test_it_is_never_better_while_another_metric_fell(few, scripted):
    result = testbed.compare(few, scripted("lying", lambda n, _: True, "lie"))
    assert (result.verdict, result.reason[:40]) == (
        "undecided",
        "Insight recall rose, but factuality and ",
    )


def test_a_missing_task_or_another_judge_is_never_passed_over(few, scripted, lenient):
    part = scripted("part", lambda n, _: True, count=5)
    with pytest.raises(testbed.InputError, match="one lacks"):
        testbed.compare(few, part)
    result = testbed.compare(few, part, common=True)
    assert (result.tasks, "left out" in result.notes[0]) == (5, True)
    other = type("Other", (type(lenient),), {"name": "other-1"})()
    with pytest.raises(testbed.InputError, match="different judges"):
        testbed.compare(few, scripted("other", lambda n, _: True, judge=other))


def test_a_leaderboard_shares_a_rank_between_runs_that_it_cannot_tell_apart(few, most, scripted):
    twin = scripted("twin", lambda n, _: n != 2)
    board = testbed.leaderboard([few, most, twin])
    assert [(one.rank, one.run, one.better_than) for one in board.standings] == [
        (1, "most", ["few"]),
        (1, "twin", ["few"]),
        (3, "few", []),
    ]
    alone = testbed.compare(few, most).metrics["insight_recall"].p_value
    assert next(p.p_value for p in board.pairs if (p.a, p.b) == ("few", "most")) == pytest.approx(
        3 * alone
    )
    assert json.loads(invoke("compare", few.path, most.path, twin.path, "--json").stdout)[
        "standings"
    ]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("most --min 0.5 --min factuality=100%", 0),
        ("few --min 0.5", 1),
        ("few --baseline most", 1),
        ("most --baseline few", 0),
        ("few --baseline most --max-drop 0.9", 0),
        ("few --baseline most --max-drop overall=0.01", 1),
        ("few", 2),
        ("few --min 0.9 --min recall=0.1", 2),
        ("few --min 60", 2),
        ("few --min recal=0.5", 2),
        ("few --max-drop 0.1", 2),
    ],
)
def test_the_gates_exit_status(few, most, monkeypatch, arguments, status):
    monkeypatch.chdir(few.path.parent)
    assert invoke("gate", *arguments.split()).exit_code == status


def test_an_outage_is_an_error_and_not_a_failure(scripted, few, tmp_path):
    down = type("Down", (), {"name": "lenient-1", "judge": lambda *_: 1 / 0})()
    for run, status, tag in (
        (scripted("down", lambda n, _: True, judge=down), 3, "error"),
        (few, 1, "failure"),
    ):
        assert (
            invoke("gate", run.path, "--min=0.5", "--junit", tmp_path / "gate.xml").exit_code
            == status
        )
        suite = ElementTree.parse(tmp_path / "gate.xml").find("testsuite")
        assert {one.tag for one in suite.iter()} & {"error", "failure"} == {tag}
        assert suite.get(f"{tag}s") == "1"


def test_a_users_text_stays_text_in_markdown_and_csv(few, scripted, tmp_path):
    odd = scripted("=x|<b>_@all_", lambda n, _: True, version="@SUM(A1)")
    invoke(
        "compare", few.path, odd.path, "--markdown", tmp_path / "a.md", "--csv", tmp_path / "a.csv"
    )
    html = MarkdownIt("commonmark").enable("table").render((tmp_path / "a.md").read_text())
    assert "B: =x|&lt;b&gt;_@all_</th>" in html
    rows = list(csv.DictReader((tmp_path / "a.csv").open()))
    assert (len(rows), rows[-1]["run"][:2], rows[-1]["version"], rows[-1]["insight_recall"]) == (
        12,
        "'=",
        "'@SUM(A1)",
        "1.0",
    )


def test_no_gate_passes_on_crashes_or_silence(drawn_world, few, scripted, tmp_path):
    crashed = scripted("crashed", lambda n, _: 1 / 0)
    assert testbed.gate(crashed, floors={"recall": 0}).status == "failed"
    assert testbed.gate(few, baseline=crashed, max_drops={"recall": 0.05}).status == "error"
    silent = testbed.run(drawn_world, "null", tmp_path / "null")
    assert testbed.gate(silent, floors={"factuality": 0.5}).status == "failed"
    assert (
        testbed.gate(silent, baseline=few).checks[-1].message.startswith("The runs had different")
    )
