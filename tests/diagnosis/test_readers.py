"""One conversation in every format: a question, two calls at once, their results and an answer."""

import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import testbed
from testbed.diagnosis.offline import diagnose_offline
from testbed.diagnosis.readers.files import from_data

ASK, ANSWER = "Weather in Oslo and Rome?", "Cold, and warm."
CALLS = [("a", {"city": "Oslo"}, "cold"), ("b", {"city": "Rome"}, "warm")]
BACKWARDS = CALLS[::-1]
USER, FINAL = {"role": "user", "content": ASK}, {"role": "assistant", "content": ANSWER}
ASKING = {
    "role": "assistant",
    "tool_calls": [
        {"id": i, "function": {"name": "weather", "arguments": json.dumps(a)}} for i, a, _ in CALLS
    ],
}
CHAT = [
    USER,
    ASKING,
    *({"role": "tool", "tool_call_id": i, "content": r} for i, _, r in BACKWARDS),
    FINAL,
]
LANGCHAIN_ASKING = {
    "type": "ai",
    "content": "",
    "tool_calls": [{"id": i, "name": "weather", "args": a} for i, a, _ in CALLS],
}
PARTS_ASKING = [
    {
        "role": "assistant",
        "parts": [
            {"type": "tool_call", "id": i, "name": "weather", "arguments": a} for i, a, _ in CALLS
        ],
    }
]
PARTS_RESULTS = [
    {
        "role": "tool",
        "parts": [{"type": "tool_call_response", "id": i, "response": r} for i, _, r in BACKWARDS],
    }
]
SAMPLE = {
    "id": 1,
    "epoch": 1,
    "attachments": {"f00": "cold"},
    "messages": [
        USER,
        {
            "role": "assistant",
            "content": "",
            "tool_calls": [{"id": i, "function": "weather", "arguments": a} for i, a, _ in CALLS],
        },
        {
            "role": "tool",
            "tool_call_id": "b",
            "function": "weather",
            "content": [{"type": "text", "text": "warm"}],
        },
        {"role": "tool", "tool_call_id": "a", "function": "weather", "content": "attachment://f00"},
        FINAL,
    ],
}


def otlp(*attributes):
    spans = [
        {
            "traceId": "t", "spanId": str(n), "name": "span",
            "startTimeUnixNano": str(10 * n), "endTimeUnixNano": str(10 * n + 5),
            "attributes": [{"key": k, "value": {"stringValue": v}} for k, v in one.items()],
        }
        for n, one in enumerate(attributes)
    ]  # fmt: skip
    return {"resourceSpans": [{"scopeSpans": [{"spans": spans[::-1]}]}]}


def inferred(*messages):
    flat = {"openinference.span.kind": "LLM"}
    for side, message in zip(("input", "output"), messages, strict=True):
        at = f"llm.{side}_messages.0.message"
        flat |= {f"{at}.{key}": message[key] for key in ("role", "content") if key in message}
        for n, call in enumerate(message.get("tool_calls", ())):
            flat[f"{at}.tool_calls.{n}.tool_call.id"] = call["id"]
            flat |= {
                f"{at}.tool_calls.{n}.tool_call.function.{k}": v
                for k, v in call["function"].items()
            }
    return flat


def at(second):
    return f"2026-01-01T00:00:0{second}Z"


LOGS = {
    "chat": CHAT,
    "chat-request-and-response": {
        "request": {"messages": CHAT[:-1]},
        "response": {"choices": [{"message": FINAL}]},
    },
    "responses": [
        USER,
        *(
            {
                "type": "function_call",
                "call_id": i,
                "id": "x",
                "name": "weather",
                "arguments": json.dumps(a),
                "status": "completed",
            }
            for i, a, _ in CALLS
        ),
        *({"type": "function_call_output", "call_id": i, "output": r} for i, _, r in BACKWARDS),
        {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": ANSWER}],
        },
    ],
    "anthropic": {
        "system": "Be brief.",
        "messages": [
            USER,
            {
                "role": "assistant",
                "content": [
                    {"type": "tool_use", "id": i, "name": "weather", "input": a}
                    for i, a, _ in CALLS
                ],
            },
            {
                "role": "user",
                "content": [
                    {"type": "tool_result", "tool_use_id": i, "content": r} for i, _, r in BACKWARDS
                ],
            },
            FINAL,
        ],
    },
    "pydantic-ai": [
        {"kind": "request", "parts": [{"part_kind": "user-prompt", "content": ASK}]},
        {
            "kind": "response",
            "parts": [
                {"part_kind": "tool-call", "tool_call_id": i, "tool_name": "weather", "args": a}
                for i, a, _ in CALLS
            ],
        },
        {
            "kind": "request",
            "parts": [
                {"part_kind": "tool-return", "tool_call_id": i, "content": r}
                for i, _, r in BACKWARDS
            ],
        },
        {"kind": "response", "parts": [{"part_kind": "text", "content": ANSWER}]},
    ],
    "genai": otlp(
        *(
            {
                "gen_ai.operation.name": "chat",
                "gen_ai.input.messages": json.dumps(sent),
                "gen_ai.output.messages": json.dumps(got),
            }
            for sent, got in (
                ([USER], PARTS_ASKING),
                ([USER, *PARTS_ASKING, *PARTS_RESULTS], [FINAL]),
            )
        )
    ),
    "openinference": otlp(
        inferred(USER, ASKING),
        *(
            {
                "openinference.span.kind": "TOOL",
                "tool.name": "weather",
                "input.value": json.dumps(a),
                "output.value": r,
            }
            for _, a, r in BACKWARDS
        ),
        inferred(USER, FINAL),
    ),
    "langfuse": {
        "trace": {},
        "observations": [
            {
                "id": "3",
                "type": "GENERATION",
                "startTime": at(3),
                "input": json.dumps(CHAT[:-1]),
                "output": FINAL,
            },
            {
                "id": "0",
                "type": "GENERATION",
                "startTime": at(0),
                "input": [USER],
                "output": ASKING,
            },
            *(
                {
                    "id": i,
                    "type": "TOOL",
                    "name": "weather",
                    "startTime": at(1),
                    "endTime": at(2),
                    "input": a,
                    "output": r,
                }
                for i, a, r in BACKWARDS
            ),
        ],
    },
    "langsmith": [
        {
            "operation": "post",
            "id": "0",
            "run_type": "llm",
            "start_time": at(0),
            "inputs": {"messages": [[{"type": "human", "content": ASK}]]},
        },
        {
            "operation": "patch",
            "id": "0",
            "outputs": {"generations": [[{"message": LANGCHAIN_ASKING}]]},
        },
        *(
            {
                "id": i,
                "run_type": "tool",
                "name": "weather",
                "start_time": at(1),
                "end_time": at(2),
                "inputs": {"input": repr(a)},
                "outputs": {"output": r},
            }
            for i, a, r in BACKWARDS
        ),
        {
            "id": "3",
            "run_type": "llm",
            "start_time": at(3),
            "outputs": {"generations": [[{"text": ANSWER}]]},
        },
    ],
    "inspect": {"eval": {}, "samples": [SAMPLE]},
    "atif": {
        "schema_version": "ATIF-v1.6",
        "steps": [
            {"source": "user", "message": ASK},
            {
                "source": "agent",
                "tool_calls": [
                    {"tool_call_id": i, "function_name": "weather", "arguments": a}
                    for i, a, _ in CALLS
                ],
                "observation": {
                    "results": [{"source_call_id": i, "content": r} for i, _, r in BACKWARDS]
                },
            },
            {"source": "agent", "message": ANSWER},
        ],
    },
}


def check(path):
    (read,) = testbed.read_traces(path)
    assert [(c.name, c.arguments, c.result) for c in read.calls] == [
        ("weather", a, r) for _, a, r in CALLS
    ]
    assert (read.steps[0].text, read.final.text) == (ASK, ANSWER)
    return read


@pytest.mark.parametrize("name", LOGS)
def test_calls_are_paired_with_their_results(write, name):
    check(write(json.dumps(LOGS[name], indent=1), "log.json"))


def test_each_message_is_a_step_however_the_file_is_saved(write):
    lines = "\r\n\r\n".join(map(json.dumps, CHAT))
    read = check(write(lines, "LOG.JSONL", "utf-8-sig"))
    assert [(call.step, call.result_step) for call in read.calls] == [(2, 4), (2, 3)]


def test_an_inspect_archive_gives_a_trace_for_each_sample(tmp_path):
    with zipfile.ZipFile(tmp_path / "log.eval", "w") as log:
        for epoch in (1, 2):
            log.writestr(f"samples/1_epoch_{epoch}.json", json.dumps(SAMPLE | {"epoch": epoch}))
    found = testbed.diagnose(tmp_path).traces
    assert [one.path[-12:] for one in found] == ["log.eval#1.1", "log.eval#1.2"]
    assert found[0].evaluators["path_convergence"].value == 1


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (json.dumps(CHAT, indent=1)[:-40], "a.json", "cut off at line"),
        ("\n".join(map(json.dumps, CHAT))[:-9], "a.jsonl", "cut off at line 5"),
        ("PK", "a.eval", "cut off"),
        ("Dear diary", "a.json", "not JSON"),
        ("", "a.json", "empty"),
        ('{"weather": "cold"}', "a.json", "not a known kind of log"),
        (json.dumps([USER, {"role": "narrator"}]), "a.json", "no known role"),
        (json.dumps(otlp({"http.method": "GET"})), "a.json", "no message or tool call"),
        ("[" * 100_000, "a.json", "nested too deeply"),
    ],
    ids=range(9),
)
def test_an_unknown_or_cut_off_log_is_explained(write, text, name, message):
    with pytest.raises(testbed.InputError, match=f"{name}: .*{message}"):
        testbed.read_traces(write(text, name))


def damaged(value, data):
    """With one part of it replaced by something else."""
    junk = st.sampled_from([None, 0, "", "x", [], {}, [[]], {"a": 1}, True])
    if not value or not isinstance(value, dict | list) or data.draw(st.integers(0, 5)) == 0:
        return data.draw(junk)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = damaged(value[key], data)
    return copy


@settings(max_examples=600)
@given(st.sampled_from(sorted(LOGS)), st.data())
def test_a_damaged_log_is_diagnosed_or_refused(name, data):
    try:
        found = from_data(damaged(LOGS[name], data))
    except testbed.InputError:
        return
    assert all(diagnose_offline(one, []).steps for one in found)
