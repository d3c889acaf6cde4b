import json

import pytest
from click.testing import CliRunner

import testbed
from testbed.cli import main

TURNS = (
    "U: Cancel A-1 and B-2.",
    ("find_booking", {"reference": "A-1"}, "Found"),
    ("cancel_booking", {"reference": "A-1"}, "Cancelled"),
    ("cancel_booking", {"reference": "B-2"}, "Cancelled"),
    "A: Done.",
)


@pytest.mark.parametrize(
    ("rule", "status", "step"),
    [
        ("must_call: Find_Booking", "passed", None),
        ("{must_call: find_booking, where: {reference: B-2}}", "failed", 8),
        ("must_not_call: cancel_*", "failed", 4),
        ("must_not_call: list_rooms, transfer_to_human", "passed", None),
        ("order: [find_booking, cancel_booking]", "passed", None),
        ("order: [list_rooms, find_booking]", "failed", 2),
        ("max_steps: 6", "failed", 7),
        ("{call: cancel_booking, forbidden_before: find_booking}", "passed", None),
        ("{call: cancel_booking, forbidden_before: find_booking, same: reference}", "failed", 6),
        ("{call: cancel_booking, at_most: 1}", "failed", 6),
        ("{call: cancel_booking, at_most: 1, same: reference}", "passed", None),
        ("{call: cancel_booking, needs_confirmation: yes}", "failed", 4),
        ("{call: '*_booking', arguments: {reference: [a-1, c-3]}}", "failed", 6),
        ("{call: cancel_booking, arguments: {reference: {matches: '^[AB]-\\d$'}}}", "passed", None),
        ("{call: cancel_booking, arguments: {reference: {max: 5}}}", "failed", 4),
        ("{call: list_rooms, at_most: 1}", "not_applicable", None),
    ],
)
def test_a_rule(chat, desk, write, rule, status, step):
    rules = write(f"rules:\n  - {rule}\n", "rules.yaml")
    (result,) = testbed.diagnose(chat(*TURNS), tools=desk["tools"], rules=rules).traces[0].rules
    assert (result.status, result.step) == (status, step)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("must_not_call: cancel_boking", "Did you mean 'cancel_booking'"),
        ("{call: find_booking, arguments: {refrence: x}}", "Did you mean 'reference'"),
        ("must_cal: find_booking", "rules.yaml:2: .*Did you mean 'must_call'"),
        ("forbidden_before: find_booking", "needs 'call'"),
        ("call: find_booking", "say what holds"),
        ("{must_call: find_booking, max_steps: 3}", "exactly one of"),
        (
            "{call: find_booking, arguments: {reference: {matches: '('}}}",
            "not a regular expression",
        ),
    ],
)
def test_a_rule_that_could_never_fire_is_refused(chat, desk, write, rule, message):
    with pytest.raises(testbed.InputError, match=message):
        testbed.diagnose(
            chat(*TURNS), tools=desk["tools"], rules=write(f"rules:\n  - {rule}\n", "rules.yaml")
        )


def test_in_pytest_a_rule_passes_only_if_it_applied_and_held(chat):
    testbed.assert_rules(chat(*TURNS), [testbed.Rule(must_call="find_booking")])
    with pytest.raises(AssertionError, match="step 4: It calls cancel_booking"):
        testbed.assert_rules(chat(*TURNS), [testbed.Rule(must_not_call="cancel_booking")])
    with pytest.raises(AssertionError, match="applies to no trace"):
        testbed.assert_rules(
            chat("U: Hello.", "A: Hello."), [testbed.Rule(must_not_call="cancel_booking")]
        )


def test_rules_from_a_policy_can_be_saved_and_then_gate(chat, desk, write, tmp_path):
    log, saved = write(json.dumps(chat(*TURNS)), "log.json"), tmp_path / "saved.yaml"

    def diagnose(*options):
        arguments = ["diagnose", log, "--tools", desk["tools"], *options]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    first = diagnose("--policy", desk["policy"], "--save-rules", saved, "--json")
    (trace,) = json.loads(first.stdout)["traces"]
    assert (first.exit_code, trace["steps"], trace["critical_step"]) == (0, 8, 4)
    assert {"path", "root_cause", "failure_modes", "violations"} < trace.keys()
    again = diagnose("--rules", saved)
    assert (
        again.exit_code,
        "without the user's confirmation" in " ".join(again.stdout.split()),
    ) == (1, True)


def test_a_right_answer_reached_in_a_forbidden_way_fails(carrier, write, tmp_path):
    scenario = write(carrier.read_text() + "rules:\n  - {call: fetch, forbidden_before: search}\n")
    world = testbed.generate(scenario, tmp_path / "w", documents=40, seed=1)
    run = testbed.run(world, "oracle", tmp_path / "run")
    (found,) = testbed.diagnose(run).traces
    assert (found.outcome, found.behaviour, found.passed) == ("right", "failed", False)
    assert [check.status for check in testbed.gate(run, floors={"recall": 1}).checks] == [
        "passed",
        "passed",
        "failed",
    ]
    assert not hasattr(world.tasks[0], "rules")
