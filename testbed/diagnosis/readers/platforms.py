"""Exports from Langfuse and LangSmith."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from testbed.diagnosis.readers.content import decoded, first, tool_specs
from testbed.diagnosis.readers.spans import Span, from_spans
from testbed.diagnosis.readers.times import moment
from testbed.diagnosis.transcript import Transcript

_Record = Mapping[str, Any]
_KINDS: dict[str, Any] = {
    "generation": "model",
    "llm": "model",
    "tool": "tool",
    "retriever": "tool",
    "agent": "agent",
}


def is_langfuse(records: list[_Record]) -> bool:
    return "observations" in records[0] or {"traceId", "startTime", "type"} <= records[0].keys()


def read_langfuse(records: list[_Record]) -> dict[str, Transcript]:
    traces = defaultdict(list)
    for one in (one for record in records for one in record.get("observations", [record])):
        output, asked = decoded(one.get("output")), decoded(one.get("input"))
        kind = _KINDS.get(str(one["type"]).lower(), "other")
        if kind == "other" and isinstance(output, dict) and output.get("type") == "tool":
            kind = "tool"  # older versions record a tool's run as a plain span
        offered = [side.get("tools") for side in (asked, output) if isinstance(side, dict)]
        traces[str(one.get("traceId"))].append(
            Span(
                id=one["id"],
                parent=one.get("parentObservationId"),
                kind=kind,
                name=str(one.get("name")),
                start=moment(one["startTime"]),
                end=moment(one.get("endTime")),
                input=asked,
                output=output,
                error=(one.get("statusMessage") or "It failed.")
                if one.get("level") == "ERROR"
                else None,
                tools=tool_specs(next(filter(None, offered), None)) if kind == "model" else {},
            )
        )
    return {name: from_spans("langfuse", spans) for name, spans in traces.items()}


def is_langsmith(records: list[_Record]) -> bool:
    return (
        "run_type" in records[0]
        or records[0].get("operation") in ("post", "patch")
        or "post" in records[0]
    )


def read_langsmith(records: list[_Record]) -> dict[str, Transcript]:
    """A run is posted when it starts and patched when it ends."""
    runs: dict[str, dict[str, Any]] = defaultdict(dict)
    queue = list(records)
    for record in queue:
        queue += [run for key in ("post", "patch", "child_runs") for run in record.get(key) or ()]
        if "id" in record:
            runs[record["id"]] |= {key: value for key, value in record.items() if value is not None}
    traces = defaultdict(list)
    for run in runs.values():
        output = run.get("outputs")
        reply = output.get("output") if isinstance(output, dict) else None
        traces[str(run.get("trace_id"))].append(
            Span(
                id=run["id"],
                parent=run.get("parent_run_id"),
                kind=_KINDS.get(str(run.get("run_type")), "other"),
                name=str(run.get("name")),
                start=moment(run.get("start_time")),
                end=moment(run.get("end_time")),
                input=run.get("inputs"),
                output=output,
                error=run.get("error"),
                call_id=first(reply, "tool_call_id") if isinstance(reply, dict) else None,
                tools=tool_specs(run.get("extra", {}).get("invocation_params")),
            )
        )
    return {name: from_spans("langsmith", spans) for name, spans in traces.items()}
