"""A trace with what the checks share: its values, and what kind of thing each tool does."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from testbed.diagnosis.cues import cues
from testbed.diagnosis.provenance import Provenance
from testbed.diagnosis.transcript import IMPLIED, Step, ToolCall, Transcript


@dataclass
class Case:
    transcript: Transcript

    @cached_property
    def provenance(self) -> Provenance:
        return Provenance(self.transcript)

    @cached_property
    def blind(self) -> bool:
        """Whether a provider ran a tool and kept the result, so that any value may be from it."""
        return any(
            one.result == "" and one.result_step == one.step for one in self.transcript.calls
        )

    @cached_property
    def last_success(self) -> dict[str, int]:
        """For each tool, the last step at which it worked."""
        worked = (call for call in self.transcript.calls if call.succeeded)
        return {one.name: one.step for one in worked if not (one.name == IMPLIED and is_empty(one))}

    @cached_property
    def exchanges(self) -> dict[int, tuple[Step | None, Step | None]]:
        """For each step: the user's latest message, and the agent's words that it answers."""
        found: dict[int, tuple[Step | None, Step | None]] = {}
        user = answered = spoke = None
        for step in self.transcript.steps:
            if step.role == "user":
                user, answered = step, spoke
            elif step.role == "agent" and step.text.strip() and not step.calls:
                spoke = step
            found[step.number] = user, answered
        return found

    def agreed(self, step: int) -> bool:
        """Whether the user's latest message by this step says yes to something."""
        user, proposal = self.exchanges[step]
        if not (user and proposal):
            return False
        said = user.text.replace("’", "'")
        return bool(
            cues().agreement.search(said)
            and (cues().go_ahead.search(said) or not cues().refusal.search(said))
        )


def is_empty(call: ToolCall) -> bool:
    """Whether it ran and found nothing."""
    return len(call.result or "") < 400 and bool(cues().nothing.search(call.result or ""))


def is_outage(call: ToolCall) -> bool:
    """Whether its result blames the system, and not the call."""
    return bool(cues().outage.search(call.result or ""))


def changes_state(call: ToolCall) -> bool:
    name = words(call.name)
    return bool(cues().changes.search(name) and not cues().reads.search(name))


@lru_cache(4096)
def words(name: str) -> str:
    """`getUser` and `get_user` as "get user"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).lower().strip()


def excerpt(text: str | None, most: int = 240) -> str:
    line = " ".join((text or "")[: 4 * most].split())
    return line if len(line) <= most else f"{line[: most - 1]}…"
