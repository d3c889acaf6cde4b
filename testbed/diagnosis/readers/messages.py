"""One message, in any of the dialects, as one step.

OpenAI's chat and Responses, Anthropic, GenAI's parts, LangChain, pydantic-ai and Inspect differ
mostly in the names of their keys.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from testbed.diagnosis.readers.content import decoded, first, is_error, text_of, tool_call
from testbed.diagnosis.transcript import Role, Step, Transcript

_ROLES: dict[str, Role] = {
    "system": "system", "developer": "system", "user": "user", "human": "user", "request": "user",
    "assistant": "agent", "ai": "agent", "model": "agent", "agent": "agent", "response": "agent",
    "tool": "tool", "function": "tool", "ipython": "tool", "tool_response": "tool",
    "tool_call": "agent",
}  # fmt: skip
_CALLS = ("tool_use", "_call", "functioncall")
_RESULTS = (
    "tool_result",
    "_output",
    "tool_call_response",
    "tool_return",
    "function_response",
    "retry_prompt",
)


@dataclass(frozen=True)
class Result:
    id: str | None
    name: str | None
    text: str
    failed: bool


@dataclass
class Message:
    step: Step
    results: list[Result] = field(default_factory=list)
    cited: list[str] = field(default_factory=list)


def is_message(record: object) -> bool:
    return isinstance(record, dict) and _role(_unwrapped(record)) is not None


def read_message(given: Mapping[str, Any]) -> Message:
    record = _unwrapped(given)
    role = _role(record)
    if role is None:
        raise ValueError(f"a message has no known role: {str(given)[:80]}")
    message = Message(Step(role, speaker="" if role == "tool" else str(record.get("name") or "")))
    content = first(record, "content", "parts", "contents", "text")
    if "role" not in record and _kind(record).endswith((*_CALLS, *_RESULTS, "reasoning")):
        message.step.speaker = ""
        _part(message, record)  # an item of the Responses API is a message and a part at once
    elif role == "tool" and not any(_kind(one).endswith(_RESULTS) for one in _parts(content)):
        message.results.append(_result(record, content))
    else:
        for part in _parts(content):
            _part(message, part)
    extra = record.get("additional_kwargs") or {}
    listed = decoded(first(record, "tool_calls") or first(extra, "tool_calls")) or []
    listed = [
        *listed,
        *record.get("invalid_tool_calls", ()),
        *filter(None, [record.get("function_call")]),
    ]
    known = {call.id for call in message.step.calls if call.id}
    message.step.calls += [call for call in map(tool_call, listed) if call.id not in known]
    message.step.reasoning += text_of(first(record, "reasoning_content"))
    if message.results and role != "agent":
        spoken = message.step.text.strip()
        message.step.role = role if spoken else "tool"
    return message


def add_message(transcript: Transcript, message: Message) -> None:
    step = transcript.add(message.step)
    for result in message.results:
        if call := transcript.waiting(result.id, result.name):
            transcript.answer(call, result.text, result.failed, step)
        elif step.role == "tool":  # its call is not in the trace, and it is still evidence
            step.text += result.text
    if message.cited and step.calls and step.calls[-1].result is not None:
        step.calls[-1].result += "\n".join(["", *message.cited])


def from_messages(format: str, records: Iterable[Mapping[str, Any]]) -> Transcript:
    transcript = Transcript(format)
    for record in records:
        add_message(transcript, read_message(record))
    return transcript


def _unwrapped(record: Mapping[str, Any]) -> Mapping[str, Any]:
    """Without the envelope that LangChain, a completion's choice or an attribute puts around it."""
    if isinstance(record.get("kwargs"), dict) and isinstance(record.get("id"), list):
        kind = str(record["id"][-1]).removesuffix("Chunk").removesuffix("Message").lower()
        return {**record["kwargs"], "type": kind}
    inner = first(record, "message", "data") if "role" not in record else None
    return _unwrapped({"type": record.get("type"), **inner}) if isinstance(inner, dict) else record


def _kind(record: Mapping[str, Any]) -> str:
    return str(first(record, "part_kind", "type") or "").lower().replace("-", "_")


def _role(record: Mapping[str, Any]) -> Role | None:
    named = str(first(record, "role", "kind", "type") or "").lower().replace("-", "_")
    if named in _ROLES or "role" in record:
        return _ROLES.get(named)
    return (
        "tool"
        if named.endswith(_RESULTS)
        else "agent"
        if named.endswith((*_CALLS, "reasoning"))
        else None
    )


def _parts(content: Any) -> list[Mapping[str, Any]]:
    parts = content if isinstance(content, list) else [] if content is None else [content]
    return [
        one.get("message_content", one) if isinstance(one, dict) else {"text": str(one)}
        for one in parts
    ]


def _part(message: Message, part: Mapping[str, Any]) -> None:
    kind, step = _kind(part), message.step
    if kind.endswith(_RESULTS):
        message.results.append(
            _result(part, first(part, "output", "response", "result", "content"))
        )
    elif kind.endswith(_CALLS):
        step.calls.append(call := tool_call(part))
        # The provider ran it, and keeps whatever it gives of the result in the same item.
        if not kind.endswith(("function_call", "custom_tool_call")) and (
            part.keys() & {"status", "result", "output"}
        ):
            call.result = text_of(first(part, "output", "results", "result", "outputs"))
            call.failed = part.get("status") == "failed" or bool(part.get("error"))
    elif "thinking" in kind or "reasoning" in kind:
        step.reasoning += text_of(
            first(part, "thinking", "reasoning", "summary", "content", "text")
        )
    else:
        quoted = (one.get("cited_text", "") for one in part.get("citations") or ())
        step.text += text_of(first(part, "text", "content", "refusal"))
        if cited := "\n".join(quoted):  # all that is readable of a provider's search results
            message.cited.append(cited)


def _result(record: Mapping[str, Any], content: Any) -> Result:
    error = record.get("error")
    text = text_of(content) or text_of(error.get("message") if isinstance(error, dict) else error)
    flagged = (
        error
        or record.get("is_error")
        or record.get("status") == "error"
        or _kind(record) == "retry_prompt"
    )
    call_id = first(record, "tool_call_id", "tool_use_id", "call_id", "source_call_id")
    name = first(record, "tool_name", "name", "function")
    inside = record.get("id") if "role" not in record and _kind(record) != "tool" else None
    return Result(call_id or inside, name, text, bool(flagged) or is_error(text))
