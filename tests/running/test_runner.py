import asyncio
import shutil

import pytest

import testbed


@pytest.fixture(scope="module")
def runs(drawn_world, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    return {
        a: testbed.run(drawn_world, a, folder / a) for a in ("oracle", "null", "dump", "baseline")
    }


def test_oracle_and_null_bracket_the_scores(runs):
    for metric in ("insight_recall", "distractor_avoidance", "factuality"):
        assert runs["oracle"].means[metric] >= 0.98
    assert runs["null"].means["overall"] == 0
    assert runs["null"].means["factuality"] is None
    assert 0 < runs["baseline"].means["overall"] < runs["oracle"].means["overall"]


def test_dump_makes_the_searches_of_baseline_and_earns_little(runs):
    def calls(run):
        return [[(c.tool, c.arguments) for c in folder.calls()] for *_, folder in run.planned()]

    assert calls(runs["dump"]) == calls(runs["baseline"])
    assert runs["dump"].means["overall"] <= runs["oracle"].means["overall"] / 2


def test_every_call_is_recorded_and_the_agent_is_told_no_answer(plain_world, tmp_path):
    def agent(task, tools):
        assert not hasattr(task, "insights")
        assert task.question in task.prompt
        return tools.fetch(tools.search("Norhaven", limit=2, app="drive")[0].id).title

    run = testbed.run(plain_world, agent, tmp_path / "run")
    search, fetch = run.folder(0, "carrier-review").calls()
    assert search.arguments == {"query": "Norhaven", "limit": 2, "app": "drive"}
    assert fetch.arguments == {"id": search.result[0]["id"]}
    assert run.folder(0, "carrier-review").report() == fetch.result["title"]


def test_an_async_agent_runs_even_inside_an_event_loop(plain_world, tmp_path):
    async def agent(task, tools):
        await asyncio.sleep(0)
        return "Norhaven Freight delivered 23% of shipments late."

    async def notebook():
        return testbed.run(plain_world, agent, tmp_path / "run")

    assert asyncio.run(notebook()).scores[0].found == ("late",)


def test_crashes_score_zero_and_stay_in_the_denominator(drawn_world, runs, tmp_path):
    reports = {task: folder.report() for _, task, folder in runs["oracle"].planned()}
    faults = iter([RuntimeError("boom"), SystemExit(0), None])

    def agent(task, tools):
        fault = next(faults, "none left")
        if isinstance(fault, BaseException):
            raise fault
        return fault and reports[task.id]

    run = testbed.run(drawn_world, agent, tmp_path / "run")
    assert (run.failed, run.unscored, run.means["insight_recall"]) == (3, 0, 0.5)
    assert "boom" in run.scores[0].error
    assert "returned NoneType" in run.scores[2].error


def test_a_judge_that_fails_leaves_the_trial_unscored_until_it_is_scored_again(
    plain_world, tmp_path
):
    class Down:
        name = "down-1"

        def judge(self, world, task, report):
            raise ConnectionError("503")

    run = testbed.run(plain_world, "oracle", tmp_path / "run", judge=Down())
    assert (run.unscored, run.means["overall"]) == (1, None)
    with pytest.raises(testbed.TestbedError, match="unscored"):
        testbed.compare(run, run)
    assert testbed.score_run(run).means["insight_recall"] == 1


def test_a_run_moves_with_its_world(plain_world, tmp_path):
    shutil.copytree(plain_world.path, tmp_path / "a" / "world")
    testbed.run(tmp_path / "a" / "world", "oracle", tmp_path / "a" / "run")
    (tmp_path / "a").rename(tmp_path / "b")
    assert testbed.score_run(tmp_path / "b" / "run").means["insight_recall"] == 1


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ("basline", "Did you mean 'baseline'"),
        ("agent.py:reserch", "Did you mean 'research'"),
        ("agent.py:lonely", "two arguments"),
        ("missing.py:research", "no such file"),
        ("no_such_module:research", "Cannot import"),
    ],
)
def test_a_wrong_agent_is_refused_before_anything_is_written(
    plain_world, write, tmp_path, monkeypatch, agent, message
):
    write("def research(task, tools): ...\ndef lonely(task): ...\n", "agent.py")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(testbed.InputError, match=message):
        testbed.run(plain_world, agent, "run")
    assert not (tmp_path / "run").exists()


def test_the_better_agent_is_called_better(runs):
    better = testbed.compare(runs["baseline"], runs["oracle"])
    recall = better.metrics["insight_recall"]
    assert better.verdict == "better"
    assert 0 < recall.low <= recall.difference <= recall.high
    assert testbed.compare(runs["oracle"], runs["baseline"]).verdict == "worse"
    assert testbed.compare(runs["baseline"], runs["baseline"]).verdict == "undecided"


def test_few_tasks_give_no_interval_and_other_worlds_are_refused(plain_world, runs, tmp_path):
    a, b = (testbed.run(plain_world, agent, tmp_path / agent) for agent in ("null", "oracle"))
    result = testbed.compare(a, b)
    recall = result.metrics["insight_recall"]
    assert (result.verdict, recall.difference, recall.low) == ("undecided", 1, None)
    with pytest.raises(testbed.InputError, match="different worlds"):
        testbed.compare(a, runs["null"])


def test_an_agent_may_change_directory_be_cancelled_or_fail_at_length(
    drawn_world, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    faults = iter([asyncio.CancelledError(), ValueError("the quota ran out\nsee the console")])

    def agent(task, tools):
        monkeypatch.chdir(drawn_world.paths.corpus)
        if fault := next(faults, None):
            raise fault
        return "Nothing."

    run = testbed.run(drawn_world, agent, "run")
    assert [score.status for score in testbed.Run(tmp_path / "run").scores].count("scored") == 4
    assert run.scores[1].error == "ValueError: the quota ran out see the console"


def test_overwriting_never_deletes_what_a_user_put_there(plain_world, tmp_path, write):
    foreign = write('{"name": "my experiment"}', "other/run.json")
    with pytest.raises(testbed.InputError, match="holds other files"):
        testbed.run(plain_world, "null", foreign.parent, overwrite=True)
    testbed.run(plain_world, "null", tmp_path / "run")
    notes = write("Keep me.", "run/notes.txt")
    with pytest.raises(testbed.InputError, match=r"would delete .*notes"):
        testbed.run(plain_world, "null", tmp_path / "run", overwrite=True)
    assert foreign.exists()
    assert notes.exists()
