"""The plain report that the built-in agents write."""

import re
from collections.abc import Iterable, Sequence

_MARKUP = re.compile(r"([*_`\[\]<\\])")


def bullet_report(findings: Iterable[tuple[str, Sequence[str]]]) -> str:
    """Each finding is a sentence and the ids of its sources."""
    lines = [
        "- " + _MARKUP.sub(r"\\\1", text) + " " + "".join(f"[{id}]" for id in dict.fromkeys(ids))
        for text, ids in findings
    ]
    return "\n".join(["# Findings", "", *lines, ""])
