import json

import pytest

TOOLS = {
    "find_booking": ("Look a booking up.", "reference"),
    "list_rooms": ("List a hotel's rooms.", "hotel"),
    "cancel_booking": ("Cancel a booking. This can be done only once.", "reference"),
    "transfer_to_human": ("Hand the guest over.", "summary"),
}


@pytest.fixture
def desk(write):
    """A hotel's tools and policy, as arguments for `diagnose`."""
    tools = [
        {
            "name": name,
            "description": about,
            "input_schema": {
                "type": "object",
                "properties": {key: {"type": "string"}},
                "required": [key],
            },
        }
        for name, (about, key) in TOOLS.items()
    ]
    policy = "Be kind.\n\nBefore you cancel anything, obtain the guest's explicit confirmation."
    return {"tools": write(json.dumps(tools), "tools.json"), "policy": write(policy, "policy.md")}


@pytest.fixture
def chat():
    """Messages from turns: "U: ..." and "A: ...", or a tool with its arguments and its result."""

    def messages(*turns):
        made = []
        for turn in turns:
            if isinstance(turn, str):
                made.append(
                    {"role": "user" if turn[0] == "U" else "assistant", "content": turn[3:]}
                )
            else:
                name, arguments, result = turn
                call = {
                    "id": str(len(made)),
                    "function": {"name": name, "arguments": json.dumps(arguments)},
                }
                made.append({"role": "assistant", "tool_calls": [call]})
                made.append(
                    {
                        "role": "tool",
                        "tool_call_id": call["id"],
                        "content": json.dumps(result).strip('"'),
                    }
                )
        return made

    return messages
