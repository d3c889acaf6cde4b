"""The one form that every trace is brought into."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from testbed.model.trial import Call

Role = Literal["system", "user", "agent", "tool"]
IMPLIED = "execute"
"""The name of the call that an agent makes by posting code or a command as its message."""
_MOST_AT_ONCE = 200


@dataclass(eq=False)
class ToolCall:
    name: str
    arguments: dict[str, Any]
    id: str | None = None
    unreadable: str | None = None
    """The arguments as they were written, if they are not a JSON object."""
    step: int = 0
    result: str | None = None
    """None if the trace has no result for it."""
    result_step: int = 0
    failed: bool = False
    seen: Call | None = None
    """The environment's record of it, in a trial."""

    @cached_property
    def signature(self) -> str:
        given = self.unreadable or json.dumps(self.arguments, sort_keys=True, ensure_ascii=False)
        return f"{self.name}({given})"

    @property
    def succeeded(self) -> bool:
        return self.result is not None and not self.failed


@dataclass(eq=False)
class Step:
    role: Role
    text: str = ""
    speaker: str = ""
    reasoning: str = ""
    calls: list[ToolCall] = field(default_factory=list)
    number: int = 0


@dataclass
class Transcript:
    """Steps are numbered from 1. Build it with `add` and `answer`, and read it afterwards."""

    format: str
    path: str = ""
    brief: str = ""
    """What the agent was told outside the steps: a system prompt, or a trial's task."""
    tools: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each with its `description` and `parameters`. Empty if the trace does not say."""
    steps: list[Step] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    note: str | None = None
    pending: list[ToolCall] = field(default_factory=list)

    def add(self, step: Step) -> Step:
        self.steps.append(step)
        step.number = len(self.steps)
        for call in step.calls:
            call.step = step.number
            self.calls.append(call)
            if call.result is None:
                self.pending.append(call)
            else:
                call.result_step = step.number
        return step

    def waiting(self, id: str | None, name: str | None = None) -> ToolCall | None:
        """The unanswered call with this id. Without one, the last turn's first that fits."""
        recent = self.pending[-_MOST_AT_ONCE:]
        if by_id := [call for call in recent if id and call.id == id]:
            return by_id[-1]
        fitting = [c for c in recent if not (id and c.id) and name in (None, "", c.name)]
        return next((call for call in fitting if call.step == fitting[-1].step), None)

    def answer(self, call: ToolCall, result: str, failed: bool, step: Step) -> None:
        call.result, call.failed, call.result_step = result, failed, step.number
        if call in self.pending[-_MOST_AT_ONCE:]:
            self.pending.remove(call)

    @property
    def final(self) -> Step | None:
        """The agent's last words."""
        return next((s for s in reversed(self.steps) if s.role == "agent" and s.text.strip()), None)
