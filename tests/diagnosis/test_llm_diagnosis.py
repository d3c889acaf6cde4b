import json

import pytest

import testbed

TURNS = (
    "U: Cancel A-1.",
    ("cancel_booking", {"reference": "A-1"}, "Cancelled"),
    "A: Nice weather.",
)
RULE = {
    "name": "Look first",
    "kind": "forbidden_before",
    "tools": ["cancel_booking"],
    "after": ["find_booking"],
}
UNUSED = {"same": [], "count": None, "argument": None, "values": []}


def decision(shown, step=4):
    return {
        "explanation": "It changes the subject.",
        "critical_step": step,
        "root_cause": "plan_misaligned",
        "modes": [
            {"mode": m, "reason": "So.", "present": m == "2.3", "step": 4}
            for m in shown["modes_asked_about"]
        ],
        "evaluators": [
            {"evaluator": one, "reason": "So.", "value": 0.5}
            for one in shown["evaluators_asked_about"]
        ],
    }


def test_a_policy_becomes_rules_and_the_judge_decides_from_their_violations(
    endpoint, chat, desk, write
):
    proposals = iter([RULE | {"after": ["look_up"]}, RULE])
    endpoint.answer = lambda _, shown: (
        decision(shown) if "trace" in shown else {"rules": [next(proposals) | UNUSED]}
    )
    write(json.dumps(chat("U: Hi.", "A: I like trains.")), "drifts.json")
    examples = write(
        "examples:\n  - {trace: drifts.json, modes: 2.3, why: Trains.}\n", "examples.yaml"
    )
    result = testbed.diagnose(chat(*TURNS), judge="llm:m", examples=examples, **desk)
    assert result.rules == [
        testbed.Rule(name="Look first", call="cancel_booking", forbidden_before="find_booking")
    ]
    shown = json.loads(endpoint.requests[-1]["messages"][1]["content"])
    assert [(one["step"], one["evidence"]) for one in shown["violations"]] == [(2, "Look first")]
    assert (shown["examples"][0]["present"], "I like trains" in str(shown["examples"])) == (
        ["2.3"],
        True,
    )
    (found,) = result.traces
    assert (found.critical_step, found.root_cause, found.not_assessed) == (4, "plan_misaligned", ())
    assert [(one.id, one.by) for one in found.failure_modes] == [("2.3", "judge"), ("3.2", "rule")]
    assert (found.evaluators["planning"].label, found.evaluators["tool_calling"].by) == (
        "valid",
        "computed",
    )


@pytest.mark.parametrize("spoil", [{"critical_step": 99}, {"modes": []}, {"root_cause": None}])
def test_a_missing_or_impossible_verdict_never_passes(endpoint, chat, spoil):
    endpoint.answer = lambda _, shown: decision(shown) | spoil
    with pytest.raises(testbed.TestbedError, match="no usable reply"):
        testbed.diagnose(chat(*TURNS), judge="llm:m")
