"""Each example with its real framework, and a model that searches, reads and reports."""

import json
import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml

import testbed
from testbed.cli import main

EXAMPLES = Path(__file__).parents[1] / "examples"
FACT = "Norhaven Freight delivered 23% of our shipments late in Q3 2026."


@pytest.fixture(autouse=True)
def model(endpoint, monkeypatch):
    def answer(request, _shown):
        said = json.dumps(request["messages"][-1])
        results = sum(message["role"] == "tool" for message in request["messages"])
        if "tools" in request and not results:
            return "search", {"query": "Norhaven delivered shipments late Q3 2026 23%", "limit": 1}
        document = re.findall(r"doc-[0-9a-f]{8}", said.partition(FACT)[0])[-1]
        return (
            ("fetch", {"id": document}) if results == 1 else f"{FACT} [{document}]" * (FACT in said)
        )

    endpoint.answer = answer
    monkeypatch.setenv("TESTBED_MODEL", "scripted")


@pytest.mark.parametrize(
    ("agent", "framework"),
    [
        (f"{EXAMPLES}/with_pydantic_ai.py:research", "pydantic_ai"),
        (f"{EXAMPLES}/with_langgraph.py:research", "langgraph"),
        (f"{EXAMPLES}/with_openai_agents.py:research", "agents"),
        (f"cmd:{sys.executable} {EXAMPLES}/command_line_agent.py {{mcp_config}}", "mcp"),
    ],
    ids=["pydantic-ai", "langgraph", "openai-agents", "command"],
)
def test_an_agent_example(agent, framework, plain_world, needs, tmp_path):
    needs(find_spec(framework), "the extra 'examples'")
    run = testbed.run(plain_world, agent, tmp_path / "run")
    assert (run.scores[0].error, run.scores[0].found, run.scores[0].factuality) == (
        None,
        ("late",),
        1,
    )
    calls = run.folder(0, "carrier-review").calls()
    assert [(call.door, call.tool) for call in calls] == [("mcp", "search"), ("mcp", "fetch")]
    (diagnosis,) = testbed.diagnose(run).traces
    assert (diagnosis.steps, diagnosis.note) == (3, None)
    assert framework == "mcp" or run.usage.input_tokens == 300


def test_the_folder_pipeline(plain_world, needs, endpoint, tmp_path):
    def quote_a_source(request, _shown):
        for source in request["messages"][0]["content"].split("\n\n[")[1:]:
            if line := re.search(r"^[^|#\n]*Norhaven[^|\n]*\d[^|\n]*\.$", source, re.MULTILINE):
                return f"{line[0]} [{source.splitlines()[0]}"
        return ""

    endpoint.answer = quote_a_source
    needs(find_spec("llama_index"), "the extra 'examples'")
    subprocess.run(
        [sys.executable, EXAMPLES / "folder_rag.py", plain_world.path, tmp_path / "r"], check=True
    )
    (score,) = testbed.score_into_run(plain_world, tmp_path / "r", tmp_path / "run").scores
    assert score.factuality == 1


def test_the_inspect_task(plain_world, needs, tmp_path):
    needs(find_spec("inspect_ai"), "the extra 'examples'")
    options = [
        "--model=openai/scripted",
        "-M",
        "responses_api=false",
        "--log-format=json",
        "--display=none",
    ]
    command = [
        "eval",
        "inspect_task.py",
        "-T",
        f"world={plain_world.path}",
        f"--log-dir={tmp_path}",
    ]
    subprocess.run(
        [sys.executable, "-m", "inspect_ai", *command, *options], check=True, cwd=EXAMPLES
    )
    log = json.loads(next(tmp_path.glob("*company*.json")).read_text())
    assert log["status"] == "success", log.get("error")
    assert log["samples"][0]["scores"]["planted"]["value"]["insight_recall"] == pytest.approx(1 / 6)


def test_the_workflows_commands_parse():
    steps = yaml.safe_load((EXAMPLES / "github-workflow.yml").read_text())["jobs"]["evaluate"][
        "steps"
    ]
    lines = [shlex.split(line) for step in steps for line in step.get("run", "").splitlines()]
    commands = [words[1:] for words in lines if words[0] == "testbed"]
    assert [main.commands[name].make_context(name, rest).info_name for name, *rest in commands] == [
        "generate",
        "run",
        "run",
        "view",
        "gate",
    ]
