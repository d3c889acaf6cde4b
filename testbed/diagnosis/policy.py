"""The rules that a policy and the tools' descriptions state plainly enough to need no model."""

import re
from collections.abc import Mapping
from typing import Any

from testbed.diagnosis.checks.case import changes_state, words
from testbed.diagnosis.cues import cues
from testbed.diagnosis.transcript import ToolCall
from testbed.model.rules import Rule


def plain_rules(policy: str, tools: Mapping[str, Mapping[str, Any]]) -> list[Rule]:
    """That an action needs the user's confirmation, and that one is allowed only once."""
    asking = [
        one for one in re.split(r"(?<=[.!?])\s+|\n", policy) if cues().asks_confirmation.search(one)
    ]
    rules = []
    for name, spec in tools.items():
        if not changes_state(ToolCall(name, {})):
            continue
        action = cues().changes.search(words(name))
        verb = action[0].rstrip("ey") if action else name
        by_policy = any(
            re.search(rf"\b(?:{verb}|any action|all actions|database)", one, re.IGNORECASE)
            for one in asking
        )
        if by_policy or cues().asks_confirmation.search(spec["description"]):
            rules.append(Rule(call=(name,), needs_confirmation=True))
        if cues().only_once.search(spec["description"]):
            subject = tuple(spec["parameters"].get("required", ())[:1])
            rules.append(Rule(call=(name,), at_most=1, same=subject or None))
    return rules
