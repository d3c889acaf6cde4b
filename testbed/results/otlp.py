"""A run as OpenTelemetry traces, for Phoenix, Langfuse or any other collector."""

import json
import os
from base64 import b64encode
from collections.abc import Iterator
from datetime import datetime, timedelta
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from urllib.request import Request, urlopen

from testbed.diagnosis.sightings import documents_of
from testbed.diagnosis.transcript import ToolCall
from testbed.model.errors import InputError, TestbedError
from testbed.model.score import METRICS, Score
from testbed.model.storage import write_whole
from testbed.results.traces import transcript_of
from testbed.running.run_folder import Run, TrialFolder, opened

_Json = dict[str, Any]
_IDS = ("traceId", "spanId", "parentSpanId")


def export_traces(run: str | Path | Run, out: str | Path) -> int:
    """Export each trial as a trace with its calls and scores, and return how many there are.

    Args:
        run: A run, opened or as a path.
        out: A new file, for OTLP as JSON lines, or a collector's URL. That is sent the headers in
            `OTEL_EXPORTER_OTLP_HEADERS`.
    """
    stored, to_url = opened(run), str(out).startswith(("http://", "https://"))
    if not to_url and Path(out).exists():
        raise InputError(f"{out} already exists.")
    trials = [
        (folder, score)
        for (*_, folder), score in zip(stored.planned(), stored.scores, strict=True)
        if folder.path.is_dir()
    ]
    resource = _attributes({"service.name": "testbed", "openinference.project.name": stored.name})
    requests = (
        {
            "resourceSpans": [
                {
                    "resource": {"attributes": resource},
                    "scopeSpans": [
                        {"scope": {"name": "testbed"}, "spans": list(_spans(stored, *trial))}
                    ],
                }
            ]
        }
        for trial in trials
    )
    if to_url:
        for request in requests:
            _send(str(out), request)
    else:
        write_whole(Path(out), "".join(json.dumps(request) + "\n" for request in requests))
    return len(trials)


def _spans(run: Run, folder: TrialFolder, score: Score) -> Iterator[_Json]:
    trial, transcript = folder.trial(), transcript_of(folder)
    began, diagnosis = trial.started or run.record.started, folder.diagnosis()
    trace = sha256(f"{run.record.started}/{folder.path.name}".encode()).hexdigest()[:32]

    def span(
        n: int, name: str, at: float, seconds: float, error: str | None, attributes: _Json
    ) -> _Json:
        return {
            "traceId": trace,
            "spanId": f"{trace[:10]}{n:06x}",
            **({"parentSpanId": f"{trace[:10]}{0:06x}"} if n else {}),
            "name": name,
            "kind": 1,
            "startTimeUnixNano": _nanoseconds(began, at),
            "endTimeUnixNano": _nanoseconds(began, at + seconds),
            "status": {"code": 2, "message": error} if error else {"code": 1},
            "attributes": _attributes(attributes),
        }

    yield span(0, trial.task, 0, trial.seconds, trial.error, {
        "openinference.span.kind": "AGENT",
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.agent.name": run.record.agent,
        "input.value": score.question or trial.task,
        "output.value": transcript.steps[-1].text,
        "gen_ai.usage.input_tokens": trial.usage and trial.usage.input_tokens,
        "gen_ai.usage.output_tokens": trial.usage and trial.usage.output_tokens,
        "testbed.repeat": trial.repeat,
        "testbed.critical_step": diagnosis and diagnosis.critical_step,
        "testbed.root_cause": diagnosis and diagnosis.root_cause,
        **{f"testbed.{name}": score.metric(name) for name in METRICS},
    })  # fmt: skip
    at = 0.0
    for n, call in enumerate(transcript.calls, 1):
        at, seconds = (call.seen.at, call.seen.seconds) if call.seen else (at, 0)
        yield span(n, call.name, at, seconds, call.result if call.failed else None, _of_call(call))
        at += seconds


def _of_call(call: ToolCall) -> _Json:
    given = json.dumps(call.arguments, ensure_ascii=False)
    hits = documents_of(call) if call.name == "search" else []
    return {
        "openinference.span.kind": "RETRIEVER" if hits else "TOOL",
        "gen_ai.operation.name": "execute_tool",
        "gen_ai.tool.name": call.name,
        "tool.name": call.name,
        "input.value": given,
        "input.mime_type": "application/json",
        "output.value": call.result,
        "testbed.step": call.step,
        **{
            f"retrieval.documents.{n}.document.{name}": hit[key]
            for n, hit in enumerate(hits[:40])
            for name, key in (("id", "id"), ("content", "text"))
        },
    }


def _nanoseconds(began: datetime, seconds: float) -> str:
    return str(round((began + timedelta(seconds=seconds)).timestamp() * 1e6) * 1000)


def _attributes(given: _Json) -> list[_Json]:
    kinds = {int: "intValue", float: "doubleValue", str: "stringValue"}
    return [
        {"key": key, "value": {kinds[type(value)]: value}}
        for key, value in given.items()
        if value is not None
    ]


def _send(url: str, request: _Json) -> None:
    """As protobuf, which is all that some collectors take."""
    from google.protobuf.json_format import ParseDict
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

    for span in request["resourceSpans"][0]["scopeSpans"][0]["spans"]:
        span |= {key: b64encode(bytes.fromhex(span[key])).decode() for key in _IDS if key in span}
    body = ParseDict(request, ExportTraceServiceRequest()).SerializeToString()
    sent = Request(url, body, {"Content-Type": "application/x-protobuf"})
    for pair in filter(None, os.environ.get("OTEL_EXPORTER_OTLP_HEADERS", "").split(",")):
        name, _, value = pair.partition("=")
        sent.add_unredirected_header(name.strip(), unquote(value.strip()))
    try:
        urlopen(sent, timeout=60).close()
    except (OSError, HTTPException) as failure:
        raise TestbedError(f"The collector at {url} did not take the traces: {failure}") from None
