"""Worlds and runs that a release stored open in every later one."""

import shutil
from pathlib import Path

import testbed


def test_format_1_opens_whole(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("format-1.tar.xz"), tmp_path, filter="data")
    world, run = testbed.World(tmp_path / "world"), testbed.Run(tmp_path / "run")
    assert len({world.tools().fetch(entry.id).text for entry in world.entries()}) == 24
    assert testbed.run(world, "oracle", tmp_path / "new").means["insight_recall"] == 1
    (score,) = run.scores
    assert round(score.insight_recall, 2) == 0.33
    assert run.folder(0, score.task).calls()[0].result[0]["id"].startswith("doc-")
    assert testbed.score_run(run).scores[0].found == score.found


def test_a_run_of_format_2_opens_whole(tmp_path):
    for name in ("format-1.tar.xz", "run-format-2.tar.xz"):
        shutil.unpack_archive(Path(__file__).with_name(name), tmp_path, filter="data")
    run = testbed.Run(tmp_path / "repeats")
    assert [(one.trial, round(one.insight_recall, 2)) for one in run.scores] == [
        (1, 0.33),
        (2, 0.33),
    ]
    assert run.folder(0, "carrier-review", 2).diagnosis().steps == run.trials[1].calls + 1
    assert testbed.compare(tmp_path / "run", run).metrics["insight_recall"].difference == 0
    assert len(testbed.diagnose([tmp_path / "run", run]).traces) == 3


def test_a_world_of_format_2_opens_whole(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("format-2.tar.xz"), tmp_path, filter="data")
    world = testbed.World(tmp_path / "world")
    texts = {entry.source: world.tools().fetch(entry.id).text for entry in world.entries()}
    assert "23 working days" in texts["text"]
    assert "212 tickets" in texts["csv"]
    assert testbed.run(world, "oracle", tmp_path / "new").means["insight_recall"] == 1
