"""A tree of spans as steps: what each model call added to the conversation, and each tool's run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from testbed.diagnosis.cues import cues
from testbed.diagnosis.readers.content import decoded, first, is_error, text_of, tool_specs
from testbed.diagnosis.readers.messages import Message, add_message, is_message, read_message
from testbed.diagnosis.transcript import Step, ToolCall, Transcript

_LISTS = ("messages", "choices", "generations", "output", "input")
_DEEPEST = 100


@dataclass
class Span:
    id: str
    parent: str | None
    kind: Literal["model", "tool", "agent", "other"]
    name: str
    start: float
    end: float
    input: Any = None
    output: Any = None
    error: str | None = None
    call_id: str | None = None
    tools: dict[str, dict[str, Any]] = field(default_factory=dict)


def from_spans(format: str, spans: Sequence[Span]) -> Transcript:
    return _Replay(format, spans).transcript


def messages_in(value: Any, role: str) -> list[Message]:
    """Wherever a request or a response keeps them. Bare text is one message in this role."""
    value = decoded(value)
    if isinstance(value, list):
        return [message for one in value for message in messages_in(one, role)]
    if is_message(value):
        return [read_message(value)]
    if isinstance(value, dict):
        return messages_in(first(value, *_LISTS, "text"), role)
    return [read_message({"role": role, "content": text_of(value)})] if value else []


class _Replay:
    def __init__(self, format: str, spans: Sequence[Span]) -> None:
        self.transcript = Transcript(format)
        self._by_id = {span.id: span for span in spans}
        self._heard: set[tuple[str, str]] = set()
        self._running: dict[str, ToolCall] = {}
        models = [span for span in spans if span.kind == "model" and (span.input or span.output)]
        # Two libraries may each record one model call, one inside the other.
        outer = {above.id for span in models for above in self._ancestors(span)}
        events = [(span.start, 1, self._model, span) for span in models if span.id not in outer]
        for span in (span for span in spans if span.kind == "tool"):
            self.transcript.tools |= {
                k: v for k, v in span.tools.items() if k not in self.transcript.tools
            }
            events += [
                (span.start, 2, self._begin, span),
                (span.end, 0 if span.end > span.start else 3, self._finish, span),
            ]
        root = min(
            (span for span in spans if span.kind in ("agent", "other") and span.input),
            key=lambda s: s.start,
            default=None,
        )
        if root and (not models or isinstance(decoded(root.input), str)):
            self._listen(messages_in(root.input, "user"))
        for *_, act, span in sorted(events, key=lambda event: event[:2]):
            act(span)
        if root and not models:
            for message in messages_in(root.output, "assistant")[-1:]:
                add_message(self.transcript, message)

    def _ancestors(self, span: Span) -> list[Span]:
        found: list[Span] = []
        while (above := self._by_id.get(span.parent or "")) and len(found) < _DEEPEST:
            found.append(span := above)
        return found

    def _model(self, span: Span) -> None:
        self.transcript.tools |= span.tools
        self._listen(messages_in(span.input, "user"))
        speaker = next((above.name for above in self._ancestors(span) if above.kind == "agent"), "")
        said = messages_in(span.output, "assistant")
        for message in said:
            message.step.speaker = message.step.speaker or speaker
            add_message(self.transcript, message)
        if span.error and not said:
            self.transcript.add(Step("tool", f"Error: {span.error}"))

    def _listen(self, history: list[Message]) -> None:
        """Each model call is sent the whole conversation, of which only the new part counts."""
        for message in history:
            step = message.step
            if message.results:
                # Langfuse lists the tools on offer as if they were tool messages.
                specs = tool_specs([result.text for result in message.results if not result.id])
                self.transcript.tools |= {k: v for k, v in specs.items() if v["parameters"]}
                message.results = [
                    r
                    for r in message.results
                    if self.transcript.waiting(r.id, r.name) and not (specs and not r.id)
                ]
                if message.results:
                    add_message(self.transcript, message)
            elif step.role != "agent" and step.text and (step.role, step.text) not in self._heard:
                self._heard.add((step.role, step.text))
                observed = cues().observation.search(step.text[:200])
                call = self.transcript.waiting(None) if observed else None
                if call:  # some frameworks hand a result back as the user's words
                    self.transcript.answer(
                        call, step.text, is_error(step.text), self.transcript.add(Step("tool"))
                    )
                else:
                    step.role = "tool" if observed else step.role
                    add_message(self.transcript, message)

    def _begin(self, span: Span) -> None:
        given = decoded(span.input)
        if isinstance(given, dict) and given.keys() == {"input"}:
            given = decoded(given["input"])
        arguments = given if isinstance(given, dict) else {"input": given} if given else {}
        taken = {id(call) for call in self._running.values()}
        asked = [
            c for c in self.transcript.pending[-200:] if c.name == span.name and id(c) not in taken
        ]
        fitting = (
            [c for c in asked if span.call_id and c.id == span.call_id]
            or [c for c in asked if c.arguments == arguments]
            or asked
        )
        call = fitting[0] if fitting else ToolCall(span.name, arguments, span.call_id)
        if not fitting:
            self.transcript.add(Step("agent", calls=[call]))
            if self.transcript.tools:  # a program called it, so it need not have been on offer
                self.transcript.tools.setdefault(span.name, {"description": "", "parameters": {}})
        self._running[span.id] = call

    def _finish(self, span: Span) -> None:
        if (call := self._running.pop(span.id, None)) is None or call.result is not None:
            return
        if span.output is None and not span.error:
            return  # recording it is optional, and the next model call may have it
        output = decoded(span.output)
        if isinstance(output, dict) and output.keys() == {"output"}:
            output = output["output"]
        results = read_message(output).results if is_message(output) else []
        text = results[0].text if results else text_of(output)
        failed = bool(span.error) or is_error(text) or any(result.failed for result in results)
        self.transcript.answer(
            call, text or span.error or "", failed, self.transcript.add(Step("tool"))
        )
