import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from testbed.cli import main

METRICS = {"insight_recall", "distractor_avoidance", "factuality", "report_quality", "overall"}


def invoke(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def as_json(*arguments):
    return json.loads(invoke(*arguments, "--json").stdout)


@pytest.mark.parametrize("name", list(main.commands))
def test_every_command_has_help_with_an_example(name):
    assert f"Example:\n    testbed {name}" in invoke(name, "--help").stdout


def test_help_loads_no_heavy_library():
    code = "import sys, testbed.cli; print({'pydantic', 'rich', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_users_own_scenario_goes_all_the_way_through(tmp_path, monkeypatch):
    invoke("init", tmp_path / "eval")
    monkeypatch.chdir(tmp_path / "eval")
    assert "already exists" in invoke("init", ".", status=2).stderr
    assert as_json("validate", ".")["valid"]
    built = as_json(
        "generate",
        ".",
        "--environment",
        "environment.yaml",
        "--out",
        "w",
        "--documents",
        60,
        "--seed",
        1,
    )
    assert (built["documents"], built["tasks"]) == (60, 1)

    insight = as_json("key", "w")["tasks"][0]["insights"][0]
    assert set(insight["evidence"][0][0]) == {"document", "locator"}
    hit = as_json("search", "w", insight["text"], "--task", "carrier-review")["results"][0]
    assert set(hit) >= {"id", "title", "url", "text"}
    fetched = as_json("fetch", "w", hit["id"])
    assert set(fetched) == {"id", "title", "url", "text", "metadata"}
    assert insight["text"] in fetched["text"]

    for agent, out in (("agent.py:research", "a"), ("oracle", "b")):
        run = as_json("run", "w", "--agent", agent, "--out", out)
        assert (run["trials"], run["failed"], run["unscored"], set(run["means"])) == (
            1,
            0,
            0,
            METRICS,
        )
    (report,) = as_json("score", "b")["reports"]
    assert set(report) >= {"path", "world", "task", "trial", "status", "found", "taken", *METRICS}
    again = as_json("score", "w", "--task", "carrier-review", report["path"])["reports"][0]
    assert again["overall"] == report["overall"]
    compared = as_json("compare", "a", "b")
    assert compared["verdict"] == "undecided"
    assert set(compared["metrics"]["overall"]) >= {"difference", "low", "high"}

    assert "late-share" in invoke("key", "w").stdout
    assert "found" in invoke("score", "w", report["path"]).stdout
    assert "at least 5 scenarios" in invoke("compare", "a", "b").stdout


def test_what_an_agent_prints_stays_out_of_the_json(plain_world, write, tmp_path):
    agent = write(
        "import os\nprint('loading')\n"
        "def chatty(task, tools):\n    print('thinking')\n"
        "    os.system('echo child')\n    return ''\n",
        "agent.py",
    )
    arguments = ["run", plain_world.path, "--agent", f"{agent}:chatty", "--out", tmp_path / "run"]
    done = subprocess.run(
        [sys.executable, "-m", "testbed", *arguments, "--json"], capture_output=True, text=True
    )
    assert json.loads(done.stdout)["trials"] == 1
    assert "called no tool in 1 of 1" in done.stderr


def test_bad_input_exits_with_2_and_says_why(write, tmp_path, plain_world):
    broken = write("id: a\nqestion: Why?\n")
    for arguments, message in (
        (("validate", broken), "Did you mean 'question'?"),
        (("generate", broken, "--out", tmp_path / "w"), f"{broken}:2:"),
        (("generate", "sale", "--out", tmp_path / "w"), "Did you mean 'sales'?"),
        (("search", tmp_path, "x"), "is not a world"),
        (("fetch", plain_world.path, "doc-0"), "no document"),
        (
            ("score", plain_world.path, "--task", "carrier", broken),
            "Did you mean 'carrier-review'?",
        ),
        (("score", plain_world.path, tmp_path / "none.md"), "none.md"),
        (("compare", tmp_path, tmp_path), "is not a run"),
    ):
        assert message in invoke(*arguments, status=2).stderr
    assert not (tmp_path / "w").exists()


def test_list_shows_what_generate_accepts():
    listed = as_json("list")
    assert "carrier-renewal" in [scenario["id"] for scenario in listed["scenarios"]]
    assert "food" in [environment["id"] for environment in listed["environments"]]
    assert "carriers.late-share" in invoke("list", "--measures").stdout
