import json
import re

import pytest
from click.testing import CliRunner

import testbed
from testbed.cli import main

HELLO = "As ever, thanks for reading."


def faithful(request, shown):
    return {"parts": [f"{HELLO} {part}" for part in shown["parts"]]}


def build(carrier, out, **options):
    model = testbed.WriterModel(testbed.Endpoint("scribe", retries=1))
    options = {"seed": 5, "documents": 30} | options
    return testbed.generate(carrier, out, writer=model, **options), model


def texts(world):
    return [world.index.get(entry.id).text for entry in world.entries()]


def test_documents_are_reworded_around_facts_that_the_model_never_sees(endpoint, tmp_path):
    endpoint.answer = faithful
    world, model = build("carrier-renewal", tmp_path / "w", documents=80)
    assert model.refused == 0
    assert sum(HELLO in text for text in texts(world)) > 60
    assert testbed.audit(world).passed
    sent = " ".join(request["messages"][1]["content"] for request in endpoint.requests)
    assert not re.search(r"\d", sent)
    task = world.key.tasks[0]
    for fact in (*task.insights, *task.distractors):
        assert not any(value in sent for value in (fact.value, *fact.synonyms))


def test_the_world_is_rebuilt_byte_for_byte_with_no_call(carrier, endpoint, tmp_path):
    def uneven(request, shown):
        return "No." if len(str(shown)) % 9 == 0 else faithful(request, shown)

    endpoint.answer = uneven
    first, model = build(carrier, tmp_path / "a")
    assert model.refused
    endpoint.requests.clear()
    endpoint.answer = lambda *_: 500
    again, _ = build(carrier, tmp_path / "b", jobs=2)
    assert (again.manifest.checksum, endpoint.requests) == (first.manifest.checksum, [])


SPOILED = {
    "drops a fact": lambda part: re.sub(r"\[\[\w+\]\]", "", part) + " Zany.",
    "repeats a fact": lambda part: f"{part} {part} Zany.",
    "adds a number": lambda part: f"{part} Zany sales rose 14%.",
    "adds a number in words": lambda part: f"{part} Zany sales rose by a third.",
    "adds a name": lambda part: f"{part} Zany things came from Quorvex Haulage.",
    "denies from within": lambda part: part.replace("[[", "Zany as it is, nobody says [["),
    "denies afterwards": lambda part: f"{part} That is wrong, and zany.",
    "denies in a question": lambda part: f"{part} That is wrong and zany, is it not?",
    "joins an aside": lambda part: re.sub(r"\]\]", "]] (or so zany people say).", part),
    "calls it a draft": lambda part: f"{part} These zany figures are provisional.",
    "gives away a fact": lambda part: (
        f"{part} Zany delays were caused by a night-shift drivers shortage."
    ),
    "changes language": lambda part: (
        f"{part} Zany 이 문서는 전혀 다른 언어로 쓰였으며 계속 이어집니다." * 2
    ),
}


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_reply_that_could_change_the_truth_is_asked_for_again(carrier, endpoint, tmp_path, spoil):
    spoiled = []

    def answer(request, shown):
        told = [part for part in shown["parts"] if any(one in part for one in shown["sentences"])]
        if len(request["messages"]) > 2 or not told:
            return faithful(request, shown)
        spoiled.append(shown)
        return {"parts": [spoil(part) if part in told else part for part in shown["parts"]]}

    endpoint.answer = answer
    world, model = build(carrier, tmp_path / "w", documents=40)
    assert spoiled
    assert model.refused == 0
    assert not any("zany" in text.lower() for text in texts(world))


@pytest.mark.parametrize("reply", ["Sorry, I cannot.", {"parts": []}, {}, 429])
def test_a_writer_that_never_complies_makes_no_world(carrier, endpoint, tmp_path, reply):
    endpoint.answer = lambda *_: reply
    with pytest.raises(testbed.TestbedError, match="No world was made") as failure:
        build(carrier, tmp_path / "worlds" / "w")
    assert "sk-very-secret" not in str(failure.value)
    assert not (tmp_path / "worlds").exists()


def test_a_build_with_a_private_seed_resumes_and_says_what_is_left(carrier, endpoint, tmp_path):
    def generate(*more):
        words = ["generate", carrier, "--out", tmp_path / "w", "--documents", 30, "--json"]
        return CliRunner().invoke(main, [*map(str, words), "--writer", "scribe", *more])

    whole = json.loads(generate("--estimate").stdout)
    assert (whole["cached"], endpoint.requests) == (0, [])
    endpoint.answer = lambda *asked: 429 if len(endpoint.requests) > 10 else faithful(*asked)
    assert generate().exit_code == 3
    left = json.loads(generate("--estimate").stdout)
    assert left["cached"] > 0
    assert left["cached"] + left["calls"] == whole["calls"]
    assert 0 < left["output_tokens"] < whole["output_tokens"] < whole["input_tokens"]
    endpoint.answer = faithful
    assert json.loads(generate().stdout)["writer"]["usage"]["calls"] == left["calls"]
    assert json.loads(generate("--estimate", "--overwrite").stdout)["cached"] == 0


def test_a_drafted_scenario_is_sent_back_until_it_is_valid(endpoint, tmp_path):
    def answer(request, shown):
        mimics = "welds" if "no insight is called" in str(request["messages"]) else "weld"
        company = {"id": "yard", "company": "Tarnmoor Marine", "description": "A shipyard."}
        welds = {"id": "welds", "text": "In Q3 2026, 7% of hull welds failed.", "source": "pdf"}
        old = {"id": "old", "text": "In Q3 2025, 2% of hull welds failed.", "source": "chat"}
        return {
            "environment": company | {"trade": "shipbuilding", "goods": "ferries"},
            "scenario": {"id": "hulls", "persona": "Yard Manager", "question": "Are hulls sound?"}
            | {"insights": [welds], "distractors": [old | {"mimics": mimics}]},
        }

    endpoint.answer = answer
    project = tmp_path / "project"
    testbed.draft("We build ferries.", project, model="scribe")
    environment = project / "environment.yaml"
    world = testbed.generate(project, tmp_path / "w", environment=environment, documents=30)
    assert (world.manifest.company, len(endpoint.requests)) == ("Tarnmoor Marine", 2)
    assert world.key.tasks[0].distractors[0].mimics == "welds"
