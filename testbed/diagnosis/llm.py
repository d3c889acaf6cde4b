"""Diagnosis where judgement is needed: a model decides from the trace and the log of violations."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field
from pydantic_core import to_jsonable_python

from testbed.diagnosis.checks.case import excerpt
from testbed.diagnosis.cues import DATA, taxonomy
from testbed.diagnosis.evaluators import PLANS
from testbed.diagnosis.readers.files import read_traces
from testbed.diagnosis.rules import check_names, known_tools
from testbed.diagnosis.transcript import Transcript
from testbed.llm.endpoint import Endpoint
from testbed.model.diagnosis import Cause, Diagnosis, Evaluation, Evaluator, FailureMode, Mode
from testbed.model.errors import InputError
from testbed.model.form import Form, Text
from testbed.model.rules import Rule, listed
from testbed.model.yaml_file import read_yaml

_TRACE_CHARACTERS, _EXAMPLE_CHARACTERS, _MOST_VIOLATIONS = 120_000, 12_000, 80
_JUDGED: tuple[Evaluator, ...] = (
    "planning",
    "reflection",
    "tool_selection",
    "retrieval_relevance",
    "hallucination",
)


class _Example(Form):
    trace: Text
    """A log file, relative to this one."""
    modes: Annotated[tuple[Mode, ...], BeforeValidator(listed)] = ()
    why: Text | None = None


class _Examples(Form):
    examples: Annotated[tuple[_Example, ...], Field(min_length=1, max_length=20)]


class _Label(BaseModel):
    mode: Mode
    reason: str
    present: bool
    step: int | None


class _Rating(BaseModel):
    evaluator: Evaluator
    reason: str
    value: float | None


class _Decision(BaseModel):
    explanation: str
    critical_step: int | None
    root_cause: Cause | None
    modes: list[_Label]
    evaluators: list[_Rating]


class _Stated(BaseModel):
    name: str
    kind: Literal[
        "must_call", "must_not_call", "forbidden_before", "at_most", "needs_confirmation", "one_of"
    ]
    tools: list[str]
    after: list[str]
    same: list[str]
    count: int | None
    argument: str | None
    values: list[str]

    def rule(self) -> Rule:
        demands: dict[str, dict[str, Any]] = {
            "forbidden_before": {"forbidden_before": self.after, "same": self.same or None},
            "at_most": {"at_most": self.count, "same": self.same or None},
            "needs_confirmation": {"needs_confirmation": True},
            "one_of": {"arguments": {self.argument: self.values}},
        }
        body = (
            {"call": self.tools, **demands[self.kind]}
            if self.kind in demands
            else {self.kind: self.tools}
        )
        return Rule.model_validate({"name": self.name, **body})


class _Rules(BaseModel):
    rules: list[_Stated]


class LlmDiagnoser:
    def __init__(self, endpoint: Endpoint, examples: str | Path | None = None) -> None:
        self.endpoint, self.name = endpoint, f"llm:{endpoint.model}"
        listing = read_yaml(Path(examples)).parse(_Examples).examples if examples else ()
        self._examples = [
            {
                "trace": _shown(
                    read_traces(Path(examples or "").parent / one.trace)[0], _EXAMPLE_CHARACTERS
                ),
                "present": one.modes,
                "why": one.why,
            }
            for one in listing
        ]

    def rules(self, policy: str, tools: Mapping[str, dict[str, Any]]) -> list[Rule]:
        """The policy as rules. They are data, and no code of the model's is ever run."""

        def check(reply: _Rules) -> None:
            try:
                check_names([one.rule() for one in reply.rules], known_tools(tools))
            except InputError as problem:
                raise ValueError(problem) from None

        material = json.dumps({"policy": policy, "tools": tools}, ensure_ascii=False)
        return [
            one.rule()
            for one in self.endpoint.ask(_prompt("rules"), material, _Rules, check)[0].rules
        ]

    def decide(self, transcript: Transcript, found: Diagnosis, policy: str) -> Diagnosis:
        """What a rule or the key has settled stays as it is."""
        wanted = [name for name in _JUDGED if found.evaluators[name].by == "not assessed"]
        material = {
            "policy": policy or transcript.brief,
            "trace": _shown(transcript, _TRACE_CHARACTERS),
            "violations": sorted(found.violations, key=lambda one: one.recovered)[
                :_MOST_VIOLATIONS
            ],
            "known_outcome": found.outcome,
            "root_causes": {name: one.meaning for name, one in taxonomy("causes").items()},
            "modes_asked_about": {
                mode: taxonomy("modes")[mode].meaning for mode in found.not_assessed
            },
            "evaluators_asked_about": wanted,
            "examples": self._examples,
        }

        def check(reply: _Decision) -> None:
            _check(reply, found, wanted)

        shown = json.dumps(to_jsonable_python(material), ensure_ascii=False)
        decision = self.endpoint.ask(_prompt("decide"), shown, _Decision, check)[0]
        modes = [
            FailureMode(
                id=one.mode,
                name=taxonomy("modes")[one.mode].name,
                step=one.step,
                reason=one.reason,
                by="judge",
            )
            for one in decision.modes
            if one.present and one.mode in found.not_assessed
        ]
        rated = {one.evaluator: _rated(one) for one in decision.evaluators}
        return found.model_copy(update={
            "critical_step": decision.critical_step,
            "root_cause": decision.root_cause if decision.critical_step else None,
            "explanation": decision.explanation,
            "failure_modes": tuple(sorted([*found.failure_modes, *modes], key=lambda one: one.id)),
            "not_assessed": (),
            "evaluators": found.evaluators | {name: rated[name] for name in wanted},
            "judge": self.name,
        })  # fmt: skip


def _check(reply: _Decision, found: Diagnosis, wanted: Sequence[str]) -> None:
    steps = [reply.critical_step, *(one.step for one in reply.modes if one.present)]
    if any(step is not None and not 1 <= step <= found.steps for step in steps):
        raise ValueError(f"The steps are numbered from 1 to {found.steps}.")
    if reply.critical_step and not reply.root_cause:
        raise ValueError("A critical step needs its root cause.")
    if found.outcome == "wrong" and not reply.critical_step:
        raise ValueError("This run is known to have failed, so it has a critical step.")
    answered = {*(one.mode for one in reply.modes), *(one.evaluator for one in reply.evaluators)}
    if missing := [one for one in (*found.not_assessed, *wanted) if one not in answered]:
        raise ValueError(f"These were asked about, and are missing: {', '.join(missing)}.")
    if any(not 0 <= (one.value or 0) <= 1 for one in reply.evaluators):
        raise ValueError("A rating is from 0 to 1.")


def _rated(rating: _Rating) -> Evaluation:
    if (value := rating.value) is None:
        return Evaluation(reason=rating.reason, by="not assessed")
    nearest = min(PLANS, key=lambda plan: abs(PLANS[plan] - value))
    return Evaluation(
        value=value,
        label=nearest if rating.evaluator == "planning" else None,
        reason=rating.reason,
        by="judge",
    )


def _shown(transcript: Transcript, budget: int) -> list[dict[str, object]]:
    """Every step, with the longest texts cut until the whole fits."""
    results: dict[int, list[str]] = {}
    for call in transcript.calls:
        results.setdefault(call.result_step, []).append(call.result or "")
    steps = [
        (
            step,
            {
                "says": step.text,
                "thinks": step.reasoning,
                "calls": "\n".join(c.signature for c in step.calls),
                "result": "\n".join(results.get(step.number, ())),
            },
        )
        for step in transcript.steps
    ]
    sizes, most = [len(text) for _, texts in steps for text in texts.values()], budget
    while most > 40 and sum(min(size, most) for size in sizes) > budget:
        most = most * 3 // 4
    return [
        {"step": step.number, "by": step.speaker or step.role}
        | {name: excerpt(text, most) for name, text in texts.items() if text}
        for step, texts in steps
    ]


def _prompt(name: str) -> str:
    return (DATA / f"{name}.md").read_text(encoding="utf-8")
