import json
import shutil

import pytest
from click.testing import CliRunner

import testbed
from testbed.cli import main
from testbed.generation import statements

SCENARIOS = ("carrier-renewal", "credit-exposure", "office-retention", "patching-exposure")


@pytest.fixture
def copy(drawn_world, tmp_path):
    shutil.copytree(drawn_world.path, tmp_path / "w")
    return testbed.World(tmp_path / "w")


def edit_key(world, change):
    key = json.loads(world.paths.answers.read_bytes())
    change(key)
    world.paths.answers.write_text(json.dumps(key))
    return testbed.audit(world.path)


def stated(key):
    insights = (fact for task in key["tasks"] for fact in task["insights"])
    return next(f for f in insights if f["period"] and f["kind"] in ("stated", "attachment"))


def test_a_generated_world_passes(drawn_world, plain_world):
    for world in (drawn_world, plain_world):
        result = CliRunner().invoke(main, ["audit", str(world.path), "--json"])
        assert (result.exit_code, json.loads(result.stdout)["passed"]) == (0, True), result.stdout


def test_a_missing_file_or_a_stray_key_fails(copy):
    fact = next(fact for fact in copy.key.tasks[0].insights if fact.evidence)
    (copy.paths.corpus / copy.index.get(fact.evidence[0][0].document).entry.path).unlink()
    shutil.copy(copy.paths.answers, copy.paths.corpus / "notes.json")
    result = CliRunner().invoke(main, ["audit", str(copy.path)])
    assert result.exit_code == 1
    assert f"/{fact.id} is not at" in result.stdout
    assert "notes.json is in the corpus" in result.stdout


def test_a_value_that_its_file_does_not_hold_fails(copy):
    assert edit_key(copy, lambda key: stated(key).update(value="987.6%")).checks["rendered"]


def test_a_persona_without_access_fails(copy):
    manifest = json.loads(copy.paths.manifest.read_bytes())
    manifest["personas"] = dict.fromkeys(manifest["personas"], manifest["people"][0]["username"])
    copy.paths.manifest.write_text(json.dumps(manifest))
    assert "cannot open" in testbed.audit(copy.path).checks["reachable"][0]


@pytest.mark.parametrize(("share", "check"), [(23, "evidence complete"), (40, "not contradicted")])
def test_another_task_may_not_repeat_or_contradict_a_fact(write, tmp_path, share, check):
    scenario = "id: {}\nquestion: How late?\ninsights:\n  - {{id: late, text: {}}}\n"
    text = "Norhaven Freight delivered {}% of our shipments late in Q3 2026."
    files = [
        write(scenario.format(n, text.format(s)), f"{n}.yaml") for n, s in (("a", 23), ("b", share))
    ]
    result = testbed.audit(testbed.generate(files, tmp_path / "w", seed=3, documents=40))
    assert not result.passed
    assert result.checks[check]


def test_the_wording_probe_catches_a_world_made_leaky(monkeypatch, tmp_path):
    say = statements._say

    def leaky(scene, told, manner):
        planted = scene.pending and scene.pending.tag
        return "Of particular importance for the decision: " * bool(planted) + say(
            scene, told, manner
        )

    monkeypatch.setattr(statements, "_say", leaky)
    world, other = (
        testbed.generate(
            SCENARIOS, tmp_path / f"w{seed}", seed=seed, documents=500, difficulty="easy"
        )
        for seed in (1, 2)
    )
    result = testbed.audit(world, train_on=[other])
    assert not result.passed
    assert next(probe.auc for probe in result.probes if probe.name == "wording") > 0.9
