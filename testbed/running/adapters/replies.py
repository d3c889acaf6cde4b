"""What an agent returns or prints, as a report."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from testbed.model.trial import Report
from testbed.running.adapters.job import AgentError

MAX_REPLY = 50_000_000
"""Bytes, with the agent's log."""
FLOODED = f"It was stopped after printing {MAX_REPLY // 10**6} MB."


def from_value(returned: object) -> Report:
    """Holds only plain data, which can cross to another process."""
    if isinstance(returned, Mapping) and "report" in returned:
        returned = Report(returned["report"], returned.get("usage"), returned.get("log"))
    text = returned.text if isinstance(returned, Report) else returned
    if not isinstance(text, str):
        raise AgentError(f"The agent returned {type(text).__name__}, not the report as a string.")
    if not isinstance(returned, Report):
        return Report(str(text))
    return Report(str(text), plain(returned.usage), plain(returned.log))


def from_bytes(printed: bytes) -> Report:
    """Markdown, or a JSON object with `report` and perhaps `usage` and `log`."""
    text = printed.decode("utf-8-sig", errors="replace")
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError):
        return Report(text)
    if isinstance(parsed, dict) and not parsed.keys() & {"report", "report_insights"}:
        raise AgentError(f"Its JSON has no 'report', only: {', '.join(parsed)[:200]}.")
    wrapped = isinstance(parsed, str) or (isinstance(parsed, dict) and "report" in parsed)
    return from_value(parsed if wrapped else text)


def plain(value: object) -> Any:
    try:
        return to_jsonable_python(value, fallback=str, bytes_mode="base64", inf_nan_mode="null")
    except ValueError:  # it refers to itself, and that must not cost the trial its report
        return repr(value)
