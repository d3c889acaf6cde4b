"""Logs from Inspect, and trajectories in ATIF."""

import json
import re
from collections.abc import Mapping
from typing import Any

from testbed.diagnosis.readers.content import is_error, text_of, tool_call, tool_specs
from testbed.diagnosis.readers.messages import from_messages
from testbed.diagnosis.transcript import IMPLIED, Role, Step, ToolCall, Transcript

_Record = Mapping[str, Any]
_SOURCES: dict[str, Role] = {"system": "system", "user": "user", "agent": "agent"}


def is_inspect(records: list[_Record]) -> bool:
    return "eval" in records[0] or {"epoch", "messages"} <= records[0].keys()


def read_inspect(records: list[_Record]) -> dict[str, Transcript]:
    read = {}
    for sample in (
        one
        for record in records
        for one in (record.get("samples") or () if "eval" in record else [record])
    ):
        transcript = from_messages(
            "inspect", _with_attachments(sample["messages"], sample.get("attachments") or {})
        )
        for event in sample.get("events") or ():
            transcript.tools |= tool_specs(
                event.get("tools") if event.get("event") == "model" else None
            )
        read[f"{sample['id']}.{sample['epoch']}"] = transcript
    return read


def _with_attachments(messages: Any, attachments: Mapping[str, str]) -> Any:
    """Inspect stores a long text once, and refers to it by its hash."""
    return json.loads(
        re.sub(
            r'"attachment://(\w+)"',
            lambda found: json.dumps(attachments.get(found[1], "")),
            json.dumps(messages),
        )
    )


def is_atif(records: list[_Record]) -> bool:
    return str(records[0].get("schema_version")).startswith("ATIF")


def read_atif(records: list[_Record]) -> dict[str, Transcript]:
    return {str(n): _trajectory(record) for n, record in enumerate(records, 1)}


def _trajectory(record: _Record) -> Transcript:
    """A step holds its own results, so the steps keep their ids."""
    transcript = Transcript(
        "atif", tools=tool_specs(record.get("agent", {}).get("tool_definitions"))
    )
    for one in record["steps"]:
        calls, role = list(map(tool_call, one.get("tool_calls") or ())), _SOURCES[one["source"]]
        results = [
            r for r in (one.get("observation") or {}).get("results") or () if r.get("content")
        ]
        if results and not calls and role == "agent":  # the message itself is the action
            calls = [ToolCall(IMPLIED, {"message": text_of(one.get("message"))})]
        said, thought = text_of(one.get("message")), text_of(one.get("reasoning_content"))
        step = transcript.add(Step(role, said, reasoning=thought, calls=calls))
        for result in results:
            text = text_of(result["content"])
            if call := transcript.waiting(result.get("source_call_id")):
                transcript.answer(call, text, is_error(text), step)
            elif calls:
                calls[-1].result = f"{calls[-1].result or ''}\n{text}"
    return transcript
