"""The examples in the README and the manual, as they are printed there."""

import re
import shlex
from pathlib import Path

import click
import pytest
import yaml
from click.testing import CliRunner

import testbed
from testbed.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "examples" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(kind, pages=PAGES):
    for page in pages:
        for block in re.findall(rf"```{kind}\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
            yield page.name, block


def commands(block):
    steps = (step for line in block.splitlines() for step in line.split(" && "))
    return [shlex.split(step, comments=True) for step in steps]


@pytest.mark.parametrize(
    "words",
    [one[1:] for _, block in blocks("sh") for one in commands(block) if one[:1] == ["testbed"]],
    ids=" ".join,
)
def test_every_command_has_those_arguments_and_options(words):
    command = main.commands[words[0]]
    assert isinstance(command.make_context(words[0], words[1:]), click.Context)


def test_the_readmes_first_project_runs(tmp_path, monkeypatch):
    (block,) = (one for _, one in blocks("sh", PAGES[:1]) if "testbed init" in one)
    monkeypatch.chdir(tmp_path)
    for program, *words in commands(block):
        if program == "cd":
            monkeypatch.chdir(*words)
        else:
            result = CliRunner().invoke(main, words)
            assert result.exit_code == 0, result.output
    assert testbed.Run("runs/mine").means["insight_recall"] > 0


@pytest.mark.parametrize(
    "block", [one for _, one in blocks("yaml") if {"id", "faults"} & yaml.safe_load(one).keys()]
)
def test_every_scenario_and_environment_is_valid(block, write):
    (checked,) = testbed.validate(write(block if block.startswith("id") else f"id: ours\n{block}"))
    assert checked.errors == ()


@pytest.mark.parametrize(("page", "block"), list(blocks("python")), ids=lambda text: text[:14])
def test_every_program_runs(page, block, plain_world, carrier, endpoint, tmp_path, monkeypatch):
    endpoint.answer = lambda _, shown: {"parts": shown["parts"]}
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scenario.yaml").write_bytes(carrier.read_bytes())
    if "generate(" not in block:
        (tmp_path / "world").symlink_to(plain_world.path)
    exec(block, made := {"testbed": testbed})
    if "research" in made:
        assert "[doc-" in made["research"](plain_world.tasks[0], plain_world.tools())
    if "generate(" in block:
        assert testbed.World("world").tasks


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
    for path, _, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(#([^)]*))?\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else []
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
        ]
