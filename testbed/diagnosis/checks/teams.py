"""Checks on several agents that work on one task, and are meant to check each other."""

import re
from collections.abc import Iterator

from testbed.diagnosis.checks.case import Case, excerpt, is_empty
from testbed.diagnosis.cues import cues
from testbed.diagnosis.provenance import values
from testbed.diagnosis.transcript import IMPLIED, Step, ToolCall, Transcript
from testbed.model.diagnosis import Violation

_STRESSED = re.compile(
    r'\*\*([^*\n]{2,60})\*\*|"([^"\n]{2,60})"|`([^`\n]{1,60})`'
    r"|(?<=[a-z,] )([A-Z][a-z]+(?: [A-Z][a-z]+)*)"
)
_MOST_TERMS = 40


def no_answer(case: Case) -> Iterator[Violation]:
    """The trace ends in the middle of running code, so the approach that it took is blamed."""
    steps = case.transcript.steps
    tried = [call for call in case.transcript.calls if call.name == IMPLIED]
    if len(tried) > 1 and _unfinished(steps):
        yield Violation(
            step=tried[0].step,
            check="no-answer",
            message=f"The approach begun here has no answer after {len(tried)} runs of code.",
            evidence=excerpt(tried[-1].result),
            cause="plan_misaligned",
            mode="1.5",
        )


def unchecked_answer(case: Case) -> Iterator[Violation]:
    """The others only agree with the answer: nothing is run or looked up once it has appeared."""
    transcript = case.transcript
    agents = [step for step in transcript.steps if step.role == "agent"]
    if (
        len({step.speaker for step in transcript.steps if step.role in ("user", "agent")} - {""})
        < 2
    ):
        return
    if (
        any(call.name != IMPLIED for call in transcript.calls)
        or _unfinished(transcript.steps)
        or not agents
    ):
        return
    step, source = _origin(transcript, agents)
    if any(
        call.succeeded and not is_empty(call) and call.step > step.number
        for call in transcript.calls
    ):
        return
    claimed = any(cues().verified.search(one.text) for one in agents if one.number > step.number)
    basis = "one run of this code" if source else "these words alone"
    yield Violation(
        step=step.number,
        check="unchecked-answer",
        message=f"The answer rests on {basis}, and nothing is run or looked up to check it.",
        evidence=excerpt(source.result if source else step.text),
        cause="inconclusive" if source else "invented_information",
        mode="3.3" if claimed else "3.2",
    )


def _unfinished(steps: list[Step]) -> bool:
    ended = any(cues().finished.search(one.text) for one in steps[-3:] if one.role == "agent")
    return not ended and (steps[-1].role == "tool" or "```" in steps[-1].text)


def _origin(transcript: Transcript, agents: list[Step]) -> tuple[Step, ToolCall | None]:
    """The first step to bring in anything that the last full message stresses, and its run."""
    final = next((one for one in reversed(agents) if len(one.text) > 80), agents[-1])
    stressed = ["".join(found) for found in _STRESSED.findall(final.text)]
    terms = list(dict.fromkeys([*(one.text for one in values(final.text)), *stressed]))[
        :_MOST_TERMS
    ]
    runs = {call.result_step: call for call in transcript.calls}
    texts = [
        (one, (runs[one.number].result or "" if one.number in runs else one.text).casefold())
        for one in transcript.steps
    ]
    firsts = {
        next((one for one, text in texts if term.casefold() in text), final) for term in terms
    }
    new = (one for one in firsts if one.number > 1 and (one.role == "agent" or one.number in runs))
    step = min(new, key=lambda one: one.number, default=agents[0])
    run = runs.get(step.number)
    return transcript.steps[run.step - 1] if run else step, run
