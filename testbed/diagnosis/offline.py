"""Diagnosis with no model: the log of violations, and the critical step that follows from it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import get_args

from testbed.diagnosis import claims, funnel
from testbed.diagnosis.attempt import Attempt
from testbed.diagnosis.checks import calls, dialogue, statements, teams
from testbed.diagnosis.checks.case import Case, excerpt
from testbed.diagnosis.cues import taxonomy
from testbed.diagnosis.evaluators import evaluate
from testbed.diagnosis.replay import Replay
from testbed.diagnosis.rules import apply
from testbed.diagnosis.transcript import Transcript
from testbed.model.diagnosis import (
    Cause,
    ClaimTrace,
    Diagnosis,
    FailureMode,
    Loss,
    Mode,
    Stage,
    Violation,
)
from testbed.model.rules import Rule

_Check = Callable[[Case], Iterable[Violation]]
_ON_CALLS: list[_Check] = [calls.faulty_calls, calls.loops]
_ON_WORDS: list[_Check] = [
    statements.miscounts, statements.phantom_actions, statements.made_up_data,
    statements.unsourced_values, dialogue.cut_short,
    dialogue.no_last_word, dialogue.early_hand_off, dialogue.circles,
    dialogue.running_on, teams.unchecked_answer, teams.no_answer,
]  # fmt: skip
"""In a trial the key does better than these."""
_LABELS: dict[Stage, tuple[Cause, Mode | None]] = {
    "not_shown": ("plan_misaligned", "3.2"),
    "not_reported": ("misread_tool_output", "2.4"),
    "reported_wrongly": ("misread_tool_output", "3.2"),
    "displaced": ("misread_tool_output", "3.3"),
    "uncited": ("instruction_not_followed", "1.1"),
    "unobserved": ("inconclusive", None),
}
_BY_TRACE: set[Mode] = {"1.3", "2.1"}
_BY_KEY: set[Mode] = {"1.5", "2.4", "3.1", "3.2", "3.3"}
"""The modes that a rule can also rule out. For the others it can only find a case."""


def diagnose_offline(
    transcript: Transcript, rules: Sequence[Rule], attempt: Attempt | None = None
) -> Diagnosis:
    case = Case(transcript)
    applied = [apply(rule, case) for rule in rules]
    violations = [one for _, broken in applied for one in broken]
    violations += [
        one for check in _ON_CALLS + ([] if attempt else _ON_WORDS) for one in check(case)
    ]
    traced = claims.of_trial(attempt, case) if attempt else claims.of_answer(case)
    losses = funnel.losses(attempt) if attempt else []
    outcome = None
    if attempt:
        by_key = list(_by_key(attempt, losses, traced))
        explained = {one.evidence: one for one in by_key if one.check == "never_surfaced"}
        texts = {fact.id: fact.text for fact in attempt.task.insights}
        losses = [
            loss.model_copy(update={"step": why.step, "reason": why.message})
            if (why := explained.get(texts[loss.insight]))
            else loss
            for loss in losses
        ]
        outcome = (
            "right" if attempt.score.insight_recall == 1 and not attempt.score.taken else "wrong"
        )
        # The key shows whether a failed call cost anything.
        violations = [
            v.model_copy(update={"recovered": True})
            if v.check == "tool-error" and not funnel.unread(losses)
            else v
            for v in violations
        ] + by_key
    if any(
        one.check == "phantom-action" and one.cause == "misread_tool_output" for one in violations
    ):
        # A failure that is owned up to may be nobody's fault. Calling it a success is.
        violations = [
            v.model_copy(update={"recovered": True}) if v.check == "tool-error" else v
            for v in violations
        ]
    violations.sort(key=lambda one: one.step)
    critical = next((one for one in violations if not one.recovered), None)
    modes = _modes(violations)
    decided = {
        *_BY_TRACE,
        *(_BY_KEY if attempt and attempt.observed else ()),
        *(mode.id for mode in modes),
    }
    statuses = {result.status for result, _ in applied}
    behaviour = (
        "failed" if "failed" in statuses else "passed" if "passed" in statuses else "not_applicable"
    )
    return Diagnosis(
        path=transcript.path,
        format=transcript.format,
        note=transcript.note,
        steps=len(transcript.steps),
        critical_step=critical and critical.step,
        root_cause=critical and critical.cause,
        explanation=critical.message if critical else "No check found a failure that lasted.",
        failure_modes=modes,
        not_assessed=[mode for mode in get_args(Mode) if mode not in decided],
        violations=violations,
        claims=traced,
        rules=[result for result, _ in applied],
        evaluators=evaluate(case, rules, attempt, losses),
        task=attempt and attempt.task.id,
        trial=attempt and attempt.score.trial,
        insights=len(attempt.task.insights) if attempt else 0,
        losses=losses,
        outcome=outcome,
        behaviour=behaviour,
        passed=False if behaviour == "failed" else outcome and outcome == "right",
    )


def _by_key(
    attempt: Attempt, losses: Sequence[Loss], traced: Sequence[ClaimTrace]
) -> Iterator[Violation]:
    score, end, replay = attempt.score, attempt.end, Replay(attempt)
    if score.status == "failed":
        overran = "time limit" in (score.error or "") or "used up" in (score.error or "")
        mode: Mode | None = "1.5" if overran and len(attempt.transcript.calls) > 1 else None
        yield Violation(
            step=end,
            check="no_report",
            message=excerpt(score.error),
            cause="system_failure",
            mode=mode,
        )
        return
    facts = {fact.id: fact for fact in attempt.task.insights}
    for loss in losses:
        fact, unread = (
            facts[loss.insight],
            loss.stage in ("never_surfaced", "not_shown", "not_reported"),
        )
        if unread and attempt.observed and (explained := replay.explain(loss, fact)):
            yield explained
        else:
            cause, label = _LABELS[loss.stage]
            yield Violation(
                step=loss.step,
                check=loss.stage,
                message=f"{fact.id}: {loss.reason}",
                evidence=fact.text,
                cause=cause,
                mode=label,
            )
    displaced = {loss.insight for loss in losses}
    for trap in attempt.task.distractors:
        if trap.id in score.taken and trap.mimics not in displaced:
            mode = "3.3" if trap.mimics else "2.3"
            yield Violation(
                step=end,
                check="distractor",
                message="It reports a distractor as a finding.",
                evidence=trap.text,
                cause="misread_tool_output",
                mode=mode,
            )
    for claim in (
        traced
        if attempt.observed and not any(loss.stage == "reported_wrongly" for loss in losses)
        else ()
    ):
        if claim.unsourced:
            message = f"It states {claim.value}, which no result gives."
            yield Violation(
                step=claim.step,
                check="unsourced-value",
                message=message,
                evidence=claim.claim,
                cause="invented_information",
                mode="3.2",
            )


def _modes(violations: Sequence[Violation]) -> list[FailureMode]:
    """A slip that was put right is no failure, but a conversation's repeats count as they are."""
    found: dict[Mode, FailureMode] = {}
    for one in violations:
        if (
            one.mode
            and one.mode not in found
            and (not one.recovered or one.mode in ("1.3", "1.5", "2.1"))
        ):
            found[one.mode] = FailureMode(
                id=one.mode,
                name=taxonomy("modes")[one.mode].name,
                step=one.step,
                reason=one.message,
                by="rule",
            )
    return sorted(found.values(), key=lambda mode: mode.id)
