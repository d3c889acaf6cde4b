"""The pieces that all formats are made of: text, arguments, and tool definitions."""

import ast
import json
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from testbed.diagnosis.cues import cues
from testbed.diagnosis.transcript import ToolCall

_OPAQUE = {"encrypted_content", "encrypted_index", "signature"}


def first(record: Mapping[str, Any], *keys: str) -> Any:
    return next((record[key] for key in keys if record.get(key) not in (None, "", [], {})), None)


def decoded(value: Any) -> Any:
    """Exporters store JSON, or Python's spelling of it, as a string, and sometimes twice over."""
    while isinstance(value, str) and value.lstrip()[:1] in ("{", "[", '"'):
        try:
            value = json.loads(value)
        except ValueError:
            with (
                suppress(ValueError, SyntaxError, TypeError),
                warnings.catch_warnings(action="ignore"),
            ):
                literal = ast.literal_eval(value) if len(value) < 100_000 else None
                return (
                    json.loads(json.dumps(literal)) if isinstance(literal, dict | list) else value
                )
            break
    return value


def text_of(value: Any) -> str:
    """A result or a message's content as text. Anything that is not text blocks stays JSON."""
    if value is None or isinstance(value, str):
        return value or ""
    if (
        isinstance(value, list)
        and value
        and all(isinstance(one, dict) and {"type", "text"} <= one.keys() for one in value)
    ):
        return "\n".join(str(one["text"]) for one in value)
    if isinstance(value, dict) and isinstance(value.get("content"), list) and len(value) < 5:
        return text_of(value["content"])  # an MCP result
    if isinstance(value, list):
        value = [
            {k: v for k, v in one.items() if k not in _OPAQUE} if isinstance(one, dict) else one
            for one in value
        ]
    return json.dumps(value, ensure_ascii=False)


def is_error(result: str) -> bool:
    return bool(cues().error.search(result[:300]))


def tool_call(record: Mapping[str, Any]) -> ToolCall:
    function = record.get("function")
    inner = function if isinstance(function, dict) else record
    name = first(inner, "name", "function_name", "tool_name", "function") or str(
        record.get("type", "")
    ).removesuffix("_call")
    given = first(inner, "arguments", "args", "input", "action", "parameters")
    # A model's own arguments are read strictly: what the tool could not parse is a fault.
    with suppress(ValueError):
        given = json.loads(given) if isinstance(given, str) else given
    free_text = isinstance(given, str) and record.get("type") == "custom_tool_call"
    arguments = {"input": given} if free_text else given or {}
    call_id = first(record, "call_id", "tool_call_id", "id")
    if isinstance(arguments, dict):
        return ToolCall(str(name), arguments, call_id)
    return ToolCall(str(name), {}, call_id, text_of(arguments))


def tool_specs(definitions: Any) -> dict[str, dict[str, Any]]:
    """From OpenAI's, Anthropic's or MCP's list of tools."""
    listed = decoded(definitions)
    listed = first(listed, "tools") if isinstance(listed, dict) else listed
    specs = {}
    for one in map(decoded, listed if isinstance(listed, list) else ()):
        spec = one.get("function", one) if isinstance(one, dict) else {}
        if isinstance(spec, dict) and (name := first(spec, "name", "type")):
            schema = decoded(first(spec, "parameters", "input_schema", "inputSchema"))
            specs[str(name)] = {
                "description": str(spec.get("description") or ""),
                "parameters": schema if isinstance(schema, dict) else {},
            }
    return specs
