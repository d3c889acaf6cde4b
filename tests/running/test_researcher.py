import pytest

import testbed
from testbed.running.researcher.agent import STAGES, _prompt

FACT = "Norhaven Freight delivered 23% of our shipments late in Q3 2026."


@pytest.fixture
def research(endpoint, plain_world, tmp_path):
    """Runs it on a model that finds the fact only once it has adapted its plan."""

    def stage(request):
        return next(
            one for one in STAGES if request["messages"][0]["content"].startswith(_prompt(one))
        )

    def answer(request, shown):
        holders = [one["id"] for one in shown.get("documents", ()) if FACT in one["text"]]
        return {
            "research-plan": {"questions": ["What is on the canteen menu?"]},
            "action-plan": {"searches": [{"query": "canteen", "app": "no-such-app"}]},
            "search-loop": {
                "notes": [
                    {"statement": FACT, "document": one} for one in [*holders, "doc-00000000"]
                ]
            },
            "adaptation": {"searches": [{"query": FACT, "app": None}]},
            "cited-report": {
                "report": "# Answer\n\n"
                + " ".join(f"{n['statement']} [{n['document']}]" for n in shown.get("notes", ()))
            },
        }[stage(request)]

    def run(without=(), **options):
        endpoint.answer = answer
        result = testbed.run(
            plain_world, testbed.Researcher("m", without), tmp_path / "run", **options
        )
        return result, list(map(stage, endpoint.requests))

    return run


def test_the_five_stages_find_and_cite_a_fact_afresh_in_each_repeat(research):
    run, stages = research(repeats=2)
    assert set(stages) == set(STAGES)
    assert stages.count("research-plan") == 2
    assert [(score.found, score.factuality) for score in run.scores] == [(("late",), 1)] * 2
    assert run.usage.input_tokens == 100 * len(stages)


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_can_be_switched_off(research, stage):
    run, stages = research([stage])
    assert set(stages) == set(STAGES) - {stage}
    assert ("late" in run.scores[0].found) == (stage != "adaptation")
    assert run.record.version == f"m without {stage}"


def test_out_of_calls_it_still_reports(research):
    run, stages = research(max_calls=1)
    assert (run.failed, stages[-1]) == (0, "cited-report")
