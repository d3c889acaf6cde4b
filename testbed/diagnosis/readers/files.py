"""A log file, whatever its format, as transcripts."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from testbed.diagnosis.readers import harnesses, otlp, platforms
from testbed.diagnosis.readers.content import first, text_of, tool_specs
from testbed.diagnosis.readers.group_chat import with_roles_mended
from testbed.diagnosis.readers.messages import from_messages, is_message
from testbed.diagnosis.transcript import Transcript
from testbed.diagnosis.trials import from_calls
from testbed.formats.archives import check_unpacked
from testbed.model.errors import InputError
from testbed.model.trial import Call

if sys.version_info >= (3, 14):
    import zipfile
else:  # Inspect packs its logs with Zstandard
    from backports.zstd import zipfile

MAX_BYTES = 200_000_000
SUFFIXES = (".json", ".jsonl", ".ndjson", ".eval")

_Records = list[Mapping[str, Any]]
_KNOWN = (
    "OpenAI chat and Responses, Anthropic messages, OTLP as JSON, Langfuse, LangSmith, Inspect, "
    "ATIF and a trial's trace.jsonl"
)
_VALUE = re.compile(r"\S")
_CONVERSATION = ("messages", "input", "history", "traj", "trajectory", "conversation")


def read_traces(path: str | Path) -> list[Transcript]:
    """Every trace in a log file, in one form. InputError if it is unknown or damaged."""
    try:
        return from_data(_load(Path(path)), str(path))
    except OSError as failure:
        raise InputError(f"{path}: {failure.strerror}.") from None
    except InputError as failure:
        raise InputError(f"{path}: {failure}") from None


def from_data(data: Any, path: str = "") -> list[Transcript]:
    records = data if isinstance(data, list) else [data]
    if records and all(isinstance(one, list) for one in records):
        records = [{"messages": one} for one in records]
    if not records:
        raise InputError("it is empty.")
    readable = all(isinstance(one, dict) for one in records)
    reader = next((read for knows, read in _READERS if readable and knows(records)), None)
    if reader is None:
        raise InputError(f"this is not a known kind of log. These are read: {_KNOWN}.")
    try:
        found = {name: one for name, one in reader(records).items() if one.steps}
    except (KeyError, TypeError, AttributeError, IndexError, ValueError, RecursionError) as failure:
        cause = (
            f"{failure} is missing"
            if isinstance(failure, KeyError)
            else str(failure).splitlines()[0]
        )
        raise InputError(f"the log is damaged: {cause}.") from None
    if not found:
        raise InputError(
            "the log holds no message or tool call. Was it recorded with their content?"
        )
    for name, transcript in found.items():
        transcript.path = f"{path}#{name}" if len(found) > 1 else path
    return list(found.values())


def _load(path: Path) -> Any:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_BYTES // 10**6} MB.")
    try:
        if path.suffix.lower() == ".eval":
            return list(_samples(path))
        values = list(_values(path.read_text(encoding="utf-8-sig")))
    except zipfile.BadZipFile:
        raise InputError("it is cut off, or is not an Inspect log.") from None
    except UnicodeDecodeError:
        raise InputError("it is not UTF-8 text. Export it as JSON.") from None
    except RecursionError:
        raise InputError("it is nested too deeply.") from None
    except json.JSONDecodeError as failure:
        rest = failure.doc[failure.pos :].strip()
        cut = "\n" not in rest and ("Unterminated" in failure.msg or not re.search(r"[\]} ]", rest))
        cut = cut and failure.doc.lstrip()[:1] in "[{"
        what = "it is cut off" if cut else f"it is not JSON ({failure.msg})"
        raise InputError(f"{what} at line {failure.lineno}.") from None
    return values[0] if len(values) == 1 else values


def _values(text: str) -> Iterator[Any]:
    """One JSON value, or one after another as in JSON lines."""
    decoder, at = json.JSONDecoder(), 0
    while start := _VALUE.search(text, at):
        value, at = decoder.raw_decode(text, start.start())
        yield value


def _samples(path: Path) -> Iterator[Any]:
    check_unpacked(path.read_bytes())
    with zipfile.ZipFile(path) as log:
        for member in (one for one in log.infolist() if one.filename.startswith("samples/")):
            yield json.loads(log.read(member))


def _conversations(records: _Records) -> dict[str, Transcript]:
    """Requests, responses, or the two joined, with their instructions and tools."""
    read = {}
    for n, record in enumerate(records, 1):
        record = {**record.get("request", {}), **record.get("response", {}), **record}
        sent = first(record, *_CONVERSATION) or []
        sent = [{"role": "user", "content": sent}] if isinstance(sent, str) else sent
        replies = record.get("choices", ())[:1] or record.get("output") or ()
        replies = [record] if record.get("role") == "assistant" else replies
        transcript = from_messages(
            "messages", [*sent, *(() if isinstance(replies, str) else replies)]
        )
        transcript.brief = text_of(first(record, "system", "instructions"))
        transcript.tools = tool_specs(first(record, "tools", "functions"))
        read[str(n)] = with_roles_mended(transcript)
    return read


def _is_conversation(records: _Records) -> bool:
    head = (
        {**records[0].get("request", {}), **records[0]}
        if isinstance(records[0].get("request", {}), dict)
        else {}
    )
    lists = [head.get(key) for key in (*_CONVERSATION, "output", "choices")]
    return any(isinstance(one, list) and any(map(is_message, one[:5])) for one in lists)


_READERS: list[tuple[Callable[[_Records], bool], Callable[[_Records], dict[str, Transcript]]]] = [
    (harnesses.is_atif, harnesses.read_atif),
    (harnesses.is_inspect, harnesses.read_inspect),
    (otlp.recognises, otlp.read),
    (platforms.is_langfuse, platforms.read_langfuse),
    (platforms.is_langsmith, platforms.read_langsmith),
    (
        lambda r: {"step", "tool", "at"} <= r[0].keys(),
        lambda r: {"": from_calls([Call(**one) for one in r])},
    ),
    (_is_conversation, _conversations),
    (
        lambda records: any(map(is_message, records[:5])),
        lambda records: _conversations([{"messages": records}]),
    ),
]
