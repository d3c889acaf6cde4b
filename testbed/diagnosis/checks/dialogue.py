"""Checks on the course of a conversation: how it ends, and whether it goes round in circles."""

from collections.abc import Iterator

from testbed.diagnosis.checks.case import Case, changes_state, excerpt, words
from testbed.diagnosis.checks.statements import around
from testbed.diagnosis.cues import cues
from testbed.diagnosis.transcript import IMPLIED, Step
from testbed.model.diagnosis import Violation

_TOO_SHORT_TO_TELL = 80


def cut_short(case: Case) -> Iterator[Violation]:
    """The user's go-ahead is the last thing in the trace."""
    last = case.transcript.steps[-1]
    if (
        last.role == "user"
        and case.agreed(last.number)
        and (said := cues().go_ahead.search(last.text))
    ):
        yield Violation(
            step=last.number,
            check="cut-short",
            message="The user asks it to go ahead, and the trace ends before it acts.",
            evidence=around(last.text, said[0]),
            cause="system_failure",
            mode="3.1",
        )


def no_last_word(case: Case) -> Iterator[Violation]:
    """The trace ends on a tool's result or the model's error, and the user is told nothing."""
    transcript, last = case.transcript, case.transcript.steps[-1]
    names = [words(call.name) for call in transcript.calls[-1:]]
    closing = any(
        name == IMPLIED or cues().ends.search(name) or cues().hands_off.search(name)
        for name in names
    )
    asked = any(step.role == "user" for step in transcript.steps)
    if last.role == "tool" and not last.speaker and asked and not closing:
        yield Violation(
            step=last.number,
            check="cut-short",
            message="The trace ends here, with no answer.",
            evidence=excerpt(
                last.text or transcript.calls[-1].result if transcript.calls else last.text
            ),
            cause="system_failure",
            mode="3.1",
        )


def early_hand_off(case: Case) -> Iterator[Violation]:
    """It passes the user on while something that they agreed to is still undone."""
    agreed: Step | None = None
    for step in case.transcript.steps:
        if step.role == "user" and case.agreed(step.number) and cues().go_ahead.search(step.text):
            agreed = None if cues().wants_person.search(step.text) else step
        for call in step.calls:
            if cues().hands_off.search(words(call.name)) and agreed:
                yield Violation(
                    step=step.number,
                    check="early-hand-off",
                    message=f"It hands over without doing what was agreed at step {agreed.number}.",
                    evidence=excerpt(agreed.text),
                    cause="unsupported_intent",
                    mode="3.1",
                )
            agreed = None if changes_state(call) else agreed


def circles(case: Case) -> Iterator[Violation]:
    """The same message again. If it is the opening one, the conversation has restarted."""
    spoken = [
        s for s in case.transcript.steps if s.role in ("user", "agent") and s.text and not s.calls
    ]
    first: dict[str, Step] = {}
    for step in (one for one in spoken if len(one.text) > _TOO_SHORT_TO_TELL):
        earlier = first.setdefault(" ".join(step.text.split()), step)
        restarts = earlier is spoken[0]
        if earlier is not step and (
            restarts or (step.role, step.speaker) == ("agent", earlier.speaker)
        ):
            yield Violation(
                step=step.number,
                check="restart" if restarts else "repeated-message",
                message=f"This repeats step {earlier.number} word for word.",
                evidence=excerpt(step.text),
                cause="plan_misaligned",
                mode="2.1" if restarts else "1.3",
                recovered=True,
            )


def running_on(case: Case) -> Iterator[Violation]:
    """Several more turns follow once the task has been called finished."""
    agents = [step for step in case.transcript.steps if step.role == "agent"]
    for n, step in enumerate(agents[:-3]):
        if (said := cues().finished.search(step.text[-80:])) and not any(
            s.calls for s in agents[n:]
        ):
            yield Violation(
                step=agents[n + 1].number,
                check="running-on",
                message=(
                    f"It goes on for {len(agents) - n - 1} turns after "
                    f"the end at step {step.number}."
                ),
                evidence=around(step.text, said[0]),
                cause="plan_misaligned",
                mode="1.5",
                recovered=True,
            )
            return
