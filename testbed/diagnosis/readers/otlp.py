"""OpenTelemetry spans, with GenAI or OpenInference attributes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from testbed.diagnosis.readers.content import decoded, first, tool_specs
from testbed.diagnosis.readers.spans import Span, from_spans
from testbed.diagnosis.readers.times import moment
from testbed.diagnosis.transcript import Transcript

_Record = Mapping[str, Any]
_MODELS = {"llm", "chat", "text_completion", "generate_content"}
_TOOLS = {"tool", "retriever", "execute_tool", "retrieval"}


def recognises(records: list[_Record]) -> bool:
    head = records[0]
    return bool(head.keys() & {"resourceSpans", "resource_spans", "batches", "spans"}) or (
        "attributes" in head and bool(head.keys() & {"span_id", "spanId", "context"})
    )


def read(records: list[_Record]) -> dict[str, Transcript]:
    traces = defaultdict(list)
    for record in _spans(records):
        ids = {**record.get("context", {}), **record}
        traces[str(first(ids, "traceId", "trace_id"))].append(_span(ids))
    return {name: from_spans("otlp", spans) for name, spans in traces.items()}


def _spans(records: list[_Record]) -> Iterator[_Record]:
    inside = (
        "resourceSpans",
        "resource_spans",
        "batches",
        "scopeSpans",
        "scope_spans",
        "instrumentationLibrarySpans",
        "spans",
    )
    for record in records:
        if "name" in record:
            yield record
        else:
            yield from _spans(first(record, *inside) or [])


def _span(record: _Record) -> Span:
    flat = _attributes(record.get("attributes") or {})
    kind = str(
        first(flat, "openinference.span.kind", "gen_ai.operation.name", "llm.request.type") or ""
    ).lower()
    status = record.get("status") or {}
    failed = str(first(status, "code", "status_code") or record.get("status_code")).endswith(
        ("2", "ERROR")
    )
    span = Span(
        id=str(first(record, "spanId", "span_id")),
        parent=first(record, "parentSpanId", "parent_span_id", "parent_id"),
        kind="model"
        if kind in _MODELS
        else "tool"
        if kind in _TOOLS
        else "agent"
        if "agent" in kind
        else "other",
        name=str(
            first(flat, "gen_ai.tool.name", "tool.name")
            or ("agent" in kind and first(flat, "gen_ai.agent.name"))
            or record["name"]
        ),
        start=moment(first(record, "startTimeUnixNano", "start_time_unix_nano", "start_time")),
        end=moment(first(record, "endTimeUnixNano", "end_time_unix_nano", "end_time")),
        error=(first(status, "message", "description") or "It failed.") if failed else None,
        call_id=first(flat, "gen_ai.tool.call.id", "tool_call.id"),
    )
    events = [
        (str(one.get("name")), _attributes(one.get("attributes") or {}))
        for one in record.get("events") or ()
    ]
    for _, attributes in events:
        flat = attributes | flat
    if span.kind == "model":
        _fill_model(span, flat, events)
    else:
        # Vendors put a tool's arguments and result under their own prefix.
        own = {key.rpartition(".")[2]: value for key, value in flat.items()}
        span.input = first(
            flat, "gen_ai.tool.call.arguments", "input.value", "gen_ai.input.messages"
        ) or first(own, "tool_call_args", "tool_arguments")
        span.output = first(
            flat, "gen_ai.tool.call.result", "output.value", "gen_ai.output.messages"
        ) or first(own, "tool_response")
        if documents := _indexed(flat, "retrieval.documents"):
            span.output = [one.get("document", one) for one in documents]
    return span


def _fill_model(span: Span, flat: dict[str, Any], events: list[tuple[str, dict[str, Any]]]) -> None:
    told = [
        {**one, "role": name.split(".")[1], "content": decoded(one.get("content"))}
        for name, one in events
        if name.startswith("gen_ai.") and name.endswith(".message")
    ]
    chosen = [decoded(one.get("message")) for name, one in events if name == "gen_ai.choice"]
    system = decoded(flat.get("gen_ai.system_instructions"))
    asked = (
        first(flat, "gen_ai.input.messages")
        or _indexed(flat, "llm.input_messages")
        or _indexed(flat, "gen_ai.prompt")
        or told
        or flat.get("input.value")
    )
    span.input = [{"role": "system", "content": system}, asked] if system else asked
    span.output = (
        first(flat, "gen_ai.output.messages")
        or _indexed(flat, "llm.output_messages")
        or _indexed(flat, "gen_ai.completion")
        or chosen
        or flat.get("output.value")
    )
    offered = [one.get("tool", {}).get("json_schema") for one in _indexed(flat, "llm.tools")]
    span.tools = tool_specs(
        flat.get("gen_ai.tool.definitions") or offered or _indexed(flat, "llm.request.functions")
    )


def _attributes(given: Any) -> dict[str, Any]:
    if isinstance(given, dict):
        return given
    return {one["key"]: _value(one.get("value") or {}) for one in given}


def _value(typed: _Record) -> Any:
    if not typed:
        return None
    kind, value = next(iter(typed.items()))
    if kind in ("arrayValue", "array_value"):
        return list(map(_value, value.get("values", ())))
    return (
        _attributes(value.get("values", ())) if kind in ("kvlistValue", "kvlist_value") else value
    )


def _indexed(flat: _Record, prefix: str) -> list[Any]:
    """The list that keys such as `prefix.0.role` spell out."""
    tree: dict[str, Any] = {}
    for key, value in flat.items():
        if key.startswith(f"{prefix}."):
            *path, last = key[len(prefix) + 1 :].split(".")
            here = tree
            for step in path:
                here = here.setdefault(step, {})
            here[last] = value
    listed = _with_lists(tree)
    return listed if isinstance(listed, list) else []


def _with_lists(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    if tree and all(map(str.isdigit, tree)):
        return [_with_lists(tree[key]) for key in sorted(tree, key=int)]
    if tree.keys() == {"tool_call"}:
        return _with_lists(tree["tool_call"])
    return {key: _with_lists(value) for key, value in tree.items()}
