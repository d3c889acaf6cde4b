"""A trial as a transcript: the calls that the environment saw, merged with the agent's own log."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace

from testbed.diagnosis.readers.content import text_of
from testbed.diagnosis.transcript import Step, ToolCall, Transcript
from testbed.model.trial import Call
from testbed.store.tools import SIGNATURES, Tools

_SUBJECTS = ("query", "id", "path", "channel", "site")
APP_CALLS = (
    "download",
    "search_mail",
    "fetch_mail",
    "select",
    "search_posts",
    "read_thread",
    "get_post",
)
"""What the apps record, beside the tools."""
TOOL_DOORS = ("python", "mcp", "rest")
"""At the other doors, the protocol's client makes the call, and no model is shown a schema."""


def from_calls(calls: Sequence[Call], log: Transcript | None = None) -> Transcript:
    """A call is one step, with its result. What the agent said before it is that step's text.

    Only calls to the agent's own tools add steps, so without them the steps are the trace's.
    """
    transcript = Transcript("trial", tools={spec["name"]: spec for spec in Tools.specs()})
    for name, spec in log.tools.items() if log else ():
        transcript.tools.setdefault(name, spec)
    places: dict[tuple[str, str], deque[int]] = defaultdict(deque)
    for n, call in enumerate(calls):
        places[call.tool, _main(call.arguments)].append(n)
    before: dict[int, list[Step]] = defaultdict(list)
    words: dict[int, Step] = {}
    reached, said = 0, Step("agent")
    for step in (one for one in (log.steps if log else ()) if one.role == "agent"):
        said = Step(
            "agent",
            f"{said.text}\n{step.text}".strip(),
            step.speaker,
            f"{said.reasoning}\n{step.reasoning}".strip(),
        )
        for own in step.calls:
            # A client may put its server's name before the tool's.
            tool = next((name for name in SIGNATURES if own.name.endswith(name)), own.name)
            if same := places.get((tool, _main(own.arguments))):
                words[at := same.popleft()] = said
                reached = max(reached, at + 1)
            else:
                before[reached].append(replace(said, calls=[replace(own)]))
                if own.succeeded:
                    transcript.tools.setdefault(own.name, {"description": "", "parameters": {}})
            said = Step("agent")
    for n in range(len(calls) + 1):
        for step in before[n]:
            transcript.add(step)
        if n < len(calls):
            transcript.add(replace(words.get(n) or Step("agent"), calls=[_seen(calls[n])]))
    return transcript


def _seen(call: Call) -> ToolCall:
    result = call.error or text_of(call.result)
    return ToolCall(call.tool, call.arguments, result=result, failed=bool(call.error), seen=call)


def _main(arguments: dict[str, object]) -> str:
    """A client may add defaults, so calls are matched by what they ask for."""
    return str(next((arguments[name] for name in _SUBJECTS if arguments.get(name)), ""))
