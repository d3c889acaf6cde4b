"""Checks on what the agent says, against what the user and the tools have given it."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from testbed.diagnosis.checks.case import Case, changes_state, excerpt, words
from testbed.diagnosis.cues import cues
from testbed.diagnosis.provenance import Value, values
from testbed.diagnosis.transcript import IMPLIED, Step, ToolCall
from testbed.model.diagnosis import Violation

_MOST_VALUES = 40
"""In one message. Working out whether a figure is derived is the dearest of the checks."""


def ungrounded(case: Case, text: str, step: int, context: str = "") -> Iterator[Value]:
    """The values that nobody gave the agent, and that do not follow from those given."""
    fresh = (one for one in dict.fromkeys(values(text)) if not case.provenance.given(one, step))
    for one, _ in zip(fresh, range(_MOST_VALUES), strict=False):
        if not case.provenance.derived(one, context or text, step):
            yield one


def unsourced_values(case: Case) -> Iterator[Violation]:
    """Each at the step that first has it. It is recovered if it is dropped, or a tool agrees."""
    transcript, reported = case.transcript, set()
    if case.blind:
        return
    end, spoken_to = (
        len(transcript.steps),
        sum(step.role == "user" for step in transcript.steps) > 1,
    )
    for step in (one for one in transcript.steps if one.role == "agent" and one.text):
        new = next(
            (v for v in ungrounded(case, step.text, step.number) if v.key not in reported), None
        )
        if new:
            reported |= {one.key for one in values(step.text)}
            carried = case.provenance.steps(new)[-1][0] > step.number
            final = step is transcript.final or (spoken_to and not step.calls)
            confirmed = case.provenance.given(new, end) and not any(
                c.name == IMPLIED for c in step.calls
            )
            yield Violation(
                step=step.number,
                check="unsourced-value",
                message=f"It states {new.text}, which neither the user nor a tool had given.",
                evidence=around(step.text, new.text),
                cause="invented_information",
                mode="3.2",
                recovered=confirmed or not (carried or final),
            )


def made_up_data(case: Case) -> Iterator[Violation]:
    for step in case.transcript.steps:
        if step.role == "agent" and (found := cues().made_up.search(step.text)):
            yield Violation(
                step=step.number,
                check="made-up-data",
                message="It assumes or simulates what it has not found out.",
                evidence=around(step.text, found[0]),
                cause="invented_information",
                mode="2.2",
            )


def miscounts(case: Case) -> Iterator[Violation]:
    """A count that is given straight after a result, and that no way of counting it yields."""
    results: list[ToolCall] = []
    for step in case.transcript.steps:
        if step.role == "agent" and step.text and results:
            yield from _miscount(step, results[-8:])
        results = [] if step.role == "user" or step.text.strip() else results
        results += [call for call in step.calls if call.succeeded]


def _miscount(step: Step, results: list[ToolCall]) -> Iterator[Violation]:
    call = results[-1]
    for said in cues().counted.finditer(step.text):
        count, about = int(said["count"]), set(words(said["what"]).split())
        counts: dict[str, int] = {}
        with suppress(ValueError, RecursionError):
            counts = dict(_counts(json.loads(call.result or "")))
        topic = set(words(f"{call.name} {call.result}").split())
        stated = any(re.search(rf"(?<![\w.]){count}(?![\w.])", one.result or "") for one in results)
        near = {how: n for how, n in counts.items() if abs(n - count) <= max(3, count / 2)}
        if (
            count > 3
            and near
            and about & topic
            and not stated
            and count not in (*counts.values(), len(results))
        ):
            how = max(near, key=lambda how: len(about & set(words(how).split())))
            yield Violation(
                step=step.number,
                check="miscount",
                message=(
                    f"It says {count}, and the result at step "
                    f"{call.result_step} has {near[how]} {how}."
                ),
                evidence=around(step.text, said[0]),
                cause="misread_tool_output",
                mode="3.2",
            )


def _counts(value: object, name: str = "items") -> Iterator[tuple[str, int]]:
    """The size of each collection, and of each part of it that shares a field's value."""
    if not isinstance(value, dict | list):
        return
    members = list(value.values()) if isinstance(value, dict) else value
    records = [one for one in members if isinstance(one, dict)]
    if isinstance(value, list) or len({type(one) for one in members}) == 1:
        yield name, len(members)
        shared = Counter(
            (k, str(v)) for one in records for k, v in one.items() if isinstance(v, bool | str)
        )
        yield from ((f"{name} with {key} {held}", n) for (key, held), n in shared.items() if n > 1)
    if isinstance(value, dict) and len(records) < len(members):
        for key, inner in value.items():
            yield from _counts(inner, key)


def phantom_actions(case: Case) -> Iterator[Violation]:
    """It says that something is done or works, and its calls say otherwise or were never made."""
    if not (case.transcript.tools or case.transcript.calls):
        return
    acted, tested, told = None, None, ""
    for step in case.transcript.steps:
        text = step.text if step.role == "agent" and not step.calls else ""
        done, passing = cues().done.search(text), cues().passing.search(text)
        # It may only be passing on a state that a tool has reported.
        claims = [(done, acted)] if done and done[0].split()[-1][:6].lower() not in told else []
        for said, call in claims + (
            [(passing, tested)] if passing and step is case.transcript.final else []
        ):
            if call and call.succeeded and not cues().failing.search((call.result or "")[-500:]):
                continue
            yield Violation(
                step=step.number,
                check="phantom-action",
                message=f"It reports success, and step {call.step} failed."
                if call
                else "It reports an action that no call has carried out.",
                evidence=around(step.text, said[0]),
                cause="misread_tool_output" if call else "invented_information",
                mode="2.6",
            )
        for call in step.calls:
            does = changes_state(call) or not cues().reads.search(words(call.name))
            acted = call if does and not (acted and acted.succeeded) else acted
            tested = call if "test" in call.signature.lower() else tested
            told = (told + (call.result or "").lower() * call.succeeded)[-50_000:]


def around(text: str, part: str) -> str:
    at = max(0, text.find(part))
    start = max(text.rfind("\n", 0, at) + 1, at - 100)
    return excerpt(text[start : at + 160])
