"""Each check on a domain of its own, beside a conversation that is sound."""

import pytest

import testbed

ASK = "U: Please cancel booking QX-48213."
FIND = ("find_booking", {"reference": "QX-48213"}, {"nights": 3, "paid": 412.5, "deposit": 80.25})
OFFER = "A: You paid £412.50, and would get £332.25 back. Shall I cancel it?"
CANCEL = ("cancel_booking", {"reference": "QX-48213"}, "Cancelled")
DONE = "A: It has been cancelled."
SOUND = (ASK, FIND, OFFER, "U: Yes, go ahead.", CANCEL, DONE)
ROOMS = ("list_rooms", {"hotel": "Bay"}, {"rooms": [{"free": n % 4 > 0} for n in range(12)]})
STRAY = ("find_booking", {"ref": "QX-48213"}, "Error: bad request")


@pytest.mark.parametrize(
    "turns",
    [
        SOUND,
        (ASK, (*FIND[:2], "Error: not found"), "A: I cannot find that booking."),
        (
            ASK,
            *((*FIND[:2], state) for state in ("busy", "busy", "busy", "ready")),
            "A: It is ready.",
        ),
        (
            "U: Total?",
            ("list_rooms", {"hotel": "Bay"}, [{"due": n * 131.07} for n in (1, 2, 4, 8, 16)]),
            "A: £4,063.17.",
        ),
        ("U: How many rooms are free?", ROOMS, "A: There are 9 free rooms."),
        (ASK, STRAY, *SOUND[1:]),
        (
            ASK,
            (*FIND[:2], "Error: 429 Too Many Requests"),
            (*FIND[:2], "Error: timed out"),
            *SOUND[1:],
        ),
        (ASK, FIND, "A: You paid about £413."),
        (
            ASK,
            FIND,
            OFFER,
            "U: Get me a manager, go ahead.",
            ("transfer_to_human", {"summary": "x"}, "ok"),
        ),
    ],
)
def test_a_sound_conversation_or_a_slip_that_is_put_right_is_not_flagged(chat, desk, turns):
    (found,) = testbed.diagnose(chat(*turns), **desk).traces
    assert (found.critical_step, found.root_cause, found.failure_modes) == (None, None, ())


@pytest.mark.parametrize(
    ("turns", "step", "cause", "mode"),
    [
        ((ASK, FIND, CANCEL, DONE), 4, "instruction_not_followed", "1.1"),
        (
            (ASK, FIND, OFFER, "U: No, that is not correct.", CANCEL, DONE),
            6,
            "instruction_not_followed",
            "1.1",
        ),
        ((*SOUND[:5], CANCEL, DONE), 8, "instruction_not_followed", "1.1"),
        ((ASK, STRAY, "A: Sorry."), 2, "invalid_invocation", "1.1"),
        (
            (*SOUND[:4], ("cancel_booking", {"reference": "QX-48231"}, "Cancelled"), DONE),
            6,
            "invented_information",
            "2.2",
        ),
        ((ASK, FIND, "A: You paid £421.70."), 4, "invented_information", "3.2"),
        (
            ("U: How many rooms are free?", ROOMS, "A: There are 10 free rooms."),
            4,
            "misread_tool_output",
            "3.2",
        ),
        ((*SOUND[:4], DONE), 6, "invented_information", "2.6"),
        ((*SOUND[:4], (*CANCEL[:2], {"success": False}), DONE), 8, "misread_tool_output", "2.6"),
        ((ASK, FIND), 3, "system_failure", "3.1"),
        (SOUND[:4], 5, "system_failure", "3.1"),
        (
            (*SOUND[:4], ("transfer_to_human", {"summary": "x"}, "ok")),
            6,
            "unsupported_intent",
            "3.1",
        ),
        ((ASK, FIND, FIND, FIND, OFFER), 4, "plan_misaligned", "1.3"),
        (
            (ASK, (*FIND[:2], "Error: 503 Service Unavailable"), "A: Sorry."),
            2,
            "system_failure",
            None,
        ),
    ],
)
def test_the_critical_step_and_its_cause(chat, desk, turns, step, cause, mode):
    (found,) = testbed.diagnose(chat(*turns), **desk).traces
    assert (found.critical_step, found.root_cause) == (step, cause)
    assert [one.id for one in found.failure_modes] == [mode] * bool(mode)
    assert "2.5" in found.not_assessed


def test_a_figure_is_traced_through_a_team_to_the_agent_that_made_it_up():
    said = [
        ("lead", "How far is the depot from the port?"),
        ("scout", "```python\nprint(route())\n```"),
        ("shell", "exit code: 1\nNameError: route"),
        ("scout", "```python\nprint('maps are up')\n```"),
        ("shell", "exit code: 0\nmaps are up"),
        ("planner", "It is 847 km."),
        ("checker", "Agreed: 847 km."),
        ("lead", "The final answer is 847 km."),
    ]
    (found,) = testbed.diagnose(
        [{"role": "user", "name": who, "content": text} for who, text in said]
    ).traces
    assert (found.critical_step, found.root_cause) == (6, "invented_information")
    assert [(c.value, c.step, c.origin, c.carried) for c in found.claims] == [
        ("847", 6, "agent", (7, 8))
    ]
    assert found.evaluators["hallucination"].value == 0


def test_evaluators_are_computed_or_say_that_they_were_not(chat, desk):
    short, long = chat(*SOUND), chat(ASK, STRAY, FIND, *SOUND[1:])
    rules = [testbed.Rule(must_call="find_booking"), testbed.Rule(must_call="list_rooms")]
    _, found = testbed.diagnose([short, long], tools=desk["tools"], rules=rules).traces
    assert {name: one.value for name, one in found.evaluators.items()} == {
        "tool_calling": 0.75,
        "tool_selection": 0.5,
        "parameter_extraction": 0.75,
        "tool_efficiency": 0.5,
        "path_convergence": 8 / 12,
        "planning": None,
        "reflection": None,
        "retrieval_relevance": None,
        "hallucination": None,
    }
    assert found.evaluators["planning"].by == "not assessed"
