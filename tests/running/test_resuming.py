"""Subsets, repeats, limits, and going on after a kill."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

import testbed

AGENT = """
import os, time
from pathlib import Path

def research(task, tools):
    with open("calls.txt", "a") as calls:
        print(task.id, os.getpid(), file=calls)
    if Path("slow").exists() and task.id >= "d":
        time.sleep(600)
    return "Nothing."
"""


def test_resuming_after_a_kill_loses_and_repeats_no_finished_trial(drawn_world, write, tmp_path):
    write(AGENT, "agent.py"), write("", "slow")
    command = [
        sys.executable,
        "-m",
        "testbed",
        "run",
        drawn_world.path,
        "--agent=agent.py:research",
        "--out=run",
        "-j2",
    ]

    def calls():
        return [line.split() for line in (tmp_path / "calls.txt").read_text().splitlines()]

    def again(*flags):
        return subprocess.run([*command, *flags], cwd=tmp_path, capture_output=True, text=True)

    with subprocess.Popen(command, cwd=tmp_path) as runner:
        while not (tmp_path / "calls.txt").exists() or len(calls()) < 5:
            assert runner.poll() is None
            time.sleep(0.05)
        assert "Another process is working" in again("--resume").stderr
        runner.send_signal(signal.SIGKILL)
    finished = {trial.task: trial for trial in testbed.Run(tmp_path / "run").trials}
    assert len(finished) == 3
    workers = [int(pid) for _, pid in calls()]
    (tmp_path / "slow").unlink()
    assert "--resume or --overwrite" in again().stderr
    assert again("--resume").returncode == 0
    run = testbed.Run(tmp_path / "run")
    assert [score.status for score in run.scores] == ["scored"] * 6
    assert all(trial in run.trials for trial in finished.values())
    assert sorted(task for task, _ in calls() if task in finished) == sorted(finished)
    assert not [
        p for p in workers if psutil.pid_exists(p) and psutil.Process(p).status() != "zombie"
    ]


def test_only_errors_are_retried_and_only_on_request(drawn_world, lenient, tmp_path):
    asked = []

    def agent(task, tools):
        asked.append(task.id)
        return "Fine." if len(asked) > 2 else 1 / 0

    def run(**options):
        return testbed.run(drawn_world, agent, tmp_path / "run", judge=lenient, **options)

    assert (run(resume=True).failed, run(resume=True).failed, len(asked)) == (2, 2, 6)
    retried = run(retry_errors=True)
    assert (retried.failed, asked[6:]) == (0, asked[:2])
    assert "2 failed trials were tried again" in testbed.compare(retried, retried).notes[0]
    for changed, message in (
        ({"repeats": 2}, "repeats 1, not 2"),
        ({"version": "2"}, "version"),
        ({"count": 2}, "other worlds or tasks"),
    ):
        with pytest.raises(testbed.InputError, match=message):
            run(resume=True, **changed)


def test_worlds_repeats_subsets_and_a_limit_on_calls(lenient, tmp_path):
    scenarios = ["carrier-renewal", "credit-exposure", "office-retention"]
    worlds = testbed.generate_worlds(
        scenarios, tmp_path / "worlds", 2, seed=1, documents=200, difficulty="easy"
    )
    assert worlds[0].key.tasks[0].insights != worlds[1].key.tasks[0].insights

    def greedy(task, tools):
        while True:
            try:
                tools.search("late")
            except testbed.TestbedError as refusal:
                return str(refusal)

    def run(name, **options):
        return testbed.run(
            tmp_path / "worlds", greedy, tmp_path / name, judge=lenient, max_calls=3, **options
        )

    whole = run("whole", repeats=2, concurrency=4)
    assert len({(s.world, s.task, s.trial) for s in whole.scores}) == 12
    assert {trial.calls for trial in whole.trials} == {4}
    assert {s.task for s in run("domain", domains="Finance").scores} == {"credit-exposure"}
    assert run("a", count=2).record.worlds == run("b", count=2).record.worlds
    assert len(testbed.Run(tmp_path / "a").scores) == 4
    for wrong, message in (
        ({"difficulty": "hard"}, "easy"),
        ({"tasks": ["carrier"]}, "carrier-renewal"),
        ({"count": 9}, "1 to 3"),
        ({"repeats": 0}, "more than 0"),
    ):
        with pytest.raises(testbed.InputError, match=message):
            run("wrong", **wrong)


def test_reports_from_elsewhere_become_a_run_and_a_missing_one_fails(
    drawn_world, lenient, write, tmp_path
):
    insight = drawn_world.key.task("carrier-renewal").insights[0].id
    (
        write(insight, "reports/Carrier_Renewal.md"),
        write("", "reports/carrier-renewal.2.txt"),
        write("", "reports/.DS_Store"),
    )
    run = testbed.score_into_run(drawn_world, tmp_path / "reports", tmp_path / "run", judge=lenient)
    assert [score.found for score in run.scores[:2]] == [(insight,), ()]
    assert (len(run.scores), run.failed) == (12, 10)
    write("", "reports/notes.md")
    with pytest.raises(testbed.InputError, match=r"notes\.md is not named after a task"):
        testbed.score_into_run(drawn_world, tmp_path / "reports", tmp_path / "other")
