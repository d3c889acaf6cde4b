"""What is known of why a trace went wrong."""

from typing import Literal

from testbed.model.world import Stored

Cause = Literal[
    "instruction_not_followed", "invented_information", "invalid_invocation", "misread_tool_output",
    "plan_misaligned", "underspecified_intent", "unsupported_intent", "guardrail", "system_failure",
    "inconclusive",
]  # fmt: skip
Mode = Literal[
    "1.1", "1.2", "1.3", "1.4", "1.5", "2.1", "2.2", "2.3", "2.4", "2.5", "2.6", "3.1", "3.2", "3.3"
]  # fmt: skip
Stage = Literal[
    "no_report", "never_surfaced", "not_shown", "not_reported", "reported_wrongly", "displaced",
    "uncited", "unobserved",
]  # fmt: skip
Evaluator = Literal[
    "tool_calling", "tool_selection", "parameter_extraction", "tool_efficiency", "path_convergence",
    "planning", "reflection", "retrieval_relevance", "hallucination",
]  # fmt: skip


class Violation(Stored):
    step: int
    check: str
    message: str
    evidence: str = ""
    cause: Cause
    mode: Mode | None = None
    recovered: bool = False
    """The agent put it right later, or it did no harm. Such a one is never the critical step."""


class Loss(Stored):
    """Where an insight was lost. One that is `uncited` still counts as found."""

    insight: str
    stage: Stage
    step: int
    reason: str
    document: str | None = None
    source: str | None = None
    """The kind of document that it was lost in, or `attachment`."""
    surfaced: int | None = None
    shown: int | None = None
    """The steps at which its document was first listed, and its passage first shown."""


class ClaimTrace(Stored):
    """Where the value in a wrong or unsupported claim came from."""

    claim: str
    value: str | None
    step: int
    origin: Literal["user", "tool", "agent"]
    unsourced: bool
    """No result and no user gave the value, and it does not follow from those that they gave."""
    carried: tuple[int, ...] = ()
    reason: str


class RuleResult(Stored):
    rule: str
    status: Literal["passed", "failed", "not_applicable"]
    step: int | None = None
    reason: str


class Evaluation(Stored):
    value: float | None = None
    """From 0 to 1, and more is better. None if it was not assessed."""
    label: str | None = None
    figures: dict[str, float] = {}  # noqa: RUF012 (pydantic copies it)
    reason: str
    by: Literal["computed", "judge", "not assessed"] = "computed"


class FailureMode(Stored):
    id: Mode
    name: str
    step: int | None
    reason: str
    by: Literal["rule", "judge"]


class Diagnosis(Stored):
    path: str
    format: str
    steps: int
    critical_step: int | None
    """The first failure that was never recovered from. None if none was found."""
    root_cause: Cause | None
    explanation: str
    failure_modes: tuple[FailureMode, ...]
    not_assessed: tuple[Mode, ...]
    """The modes that nothing here could tell. Any other that is not listed is absent."""
    violations: tuple[Violation, ...]
    claims: tuple[ClaimTrace, ...]
    rules: tuple[RuleResult, ...]
    evaluators: dict[Evaluator, Evaluation]
    judge: str | None = None
    note: str | None = None
    task: str | None = None
    trial: int | None = None
    insights: int = 0
    losses: tuple[Loss, ...] = ()
    outcome: Literal["right", "wrong"] | None = None
    """For a trial: whether it found every insight and took no distractor."""
    behaviour: Literal["passed", "failed", "not_applicable"]
    passed: bool | None
    """A right answer that was reached in a forbidden way has not. None if there is no telling."""
