"""Reading a YAML file into a model, with errors that name the file and the line.

Scalars stay text until a model asks for another type, so `NO`, `0123` and `1.10` arrive as typed.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from testbed.model.errors import InputError, suggest
from testbed.model.form import Place

MAX_BYTES = 5_000_000
MAX_VALUES = 200_000
MAX_DEPTH = 30

T = TypeVar("T")

_CUT_AT_HASH = re.compile(r" #\S")
_PROSE_KEYS = {"text", "question", "value", "subject", "company", "persona"}
_EXPECTED = {
    "string_type": "expected text. If it starts with { or [, or holds ': ', put it in quotes.",
    "model_type": "expected keys with values, such as 'id: ...'.",
    "dict_type": "expected keys with values.",
    "tuple_type": "expected a list, with '- ' before each item.",
    "string_pattern_mismatch": "use letters, digits, '-', '_' and '.', without spaces.",
}


@dataclass(frozen=True)
class YamlFile:
    """A parsed file that remembers the line of each value."""

    path: Path
    data: Any
    lines: Mapping[Place, int]

    def parse(self, model: type[T]) -> T:
        try:
            return TypeAdapter(model).validate_python(self.data)
        except ValidationError as failure:
            errors = failure.errors()
            # A list whose items all failed is also reported as too short, which only misleads.
            causes = [error for error in errors if error["type"] != "too_short"] or errors
            raise InputError("\n".join(map(self._explain, causes[:10]))) from None

    def error(self, message: str, *place: str | int) -> InputError:
        return InputError(f"{self.path}:{self._line(place)}: {message}")

    def _line(self, place: Place) -> int:
        folded = tuple(step.casefold() if isinstance(step, str) else step for step in place)
        while folded not in self.lines:
            folded = folded[:-1]
        return self.lines[folded]

    def _explain(self, error: Mapping[str, Any]) -> str:
        place, context = error["loc"], error.get("ctx", {})
        keys = [step for step in place if isinstance(step, str)]
        if error["type"] == "missing" and isinstance(place[-1], str):
            return str(self.error(f"'{keys[-1]}' is missing or empty.", *place))
        if error["type"] == "literal_error":
            choices = re.findall(r"'([^']*)'", context["expected"])
            message = f"'{error['input']}' is not known. {suggest(str(error['input']), choices)}"
        else:
            message = _EXPECTED.get(error["type"], error["msg"])
        prefix = f"{keys[-1]}: " if keys and not context.get("place") else ""
        return str(self.error(prefix + message, *place, *context.get("place", ())))


def read_yaml(path: Path) -> YamlFile:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB.")
        text = path.read_text(encoding="utf-8-sig").replace("\u00a0", " ")
    except OSError as failure:
        raise InputError(f"{path}: {failure.strerror}.") from None
    except UnicodeDecodeError as failure:
        line = failure.object.count(b"\n", 0, failure.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None
    try:
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as failure:
        raise _syntax_error(path, text, failure) from None
    except yaml.reader.ReaderError as failure:
        line = text.encode().count(b"\n", 0, failure.position) + 1
        raise InputError(f"{path}:{line}: holds a control character. Remove it.") from None
    if root is None:
        raise InputError(f"{path}:1: the file is empty.")
    walk = _Walk(path, text.split("\n"))
    return YamlFile(path, walk.value(root, ()), walk.lines)


def _syntax_error(path: Path, text: str, failure: yaml.MarkedYAMLError) -> InputError:
    unclosed = "quoted scalar" in (failure.context or "") or "flow" in (failure.context or "")
    mark = failure.context_mark if unclosed else failure.problem_mark
    number = mark.line if mark else 0
    line = "".join(text.split("\n")[number : number + 1])
    if "\t" in line:
        advice = "Indent with spaces, not tabs."
    elif line.startswith("```"):
        advice = "Remove the Markdown code fence."
    elif "single document" in (failure.context or ""):
        advice = "Keep one scenario or environment in each file."
    else:
        advice = "Check the indentation, and quote text that holds ': ' or starts with a symbol."
    return InputError(f"{path}:{number + 1}: not valid YAML ({failure.problem}). {advice}")


class _Walk:
    """Turns nodes into plain data, noting lines and refusing what YAML would silently drop."""

    def __init__(self, path: Path, source: list[str]) -> None:
        self.path, self.source = path, source
        self.lines: dict[Place, int] = {}

    def value(self, node: yaml.Node, place: Place) -> Any:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if len(self.lines) > MAX_VALUES or len(place) > MAX_DEPTH:
            raise self._error(
                node, f"past the limit of {MAX_VALUES:,} values or {MAX_DEPTH} levels of nesting."
            )
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, (*place, n)) for n, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        assert isinstance(node, yaml.ScalarNode)
        if node.style:
            return node.value
        rest = "".join(self.source[node.end_mark.line :][:1])[node.end_mark.column :]
        unfinished = not node.value.endswith((".", "?", "!"))
        if place and place[-1] in _PROSE_KEYS and unfinished and _CUT_AT_HASH.match(rest):
            raise self._error(node, "' #' starts a comment and cuts this text. Put it in quotes.")
        return None if node.value in ("", "~", "null") else node.value

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, "a key must be plain text.")
            below = (*place, key.value.casefold())
            if below in self.lines:
                raise self._error(key, f"'{key.value}' is already on line {self.lines[below]}.")
            self.lines[below] = key.start_mark.line + 1
            if key.value == "<<" and isinstance(value, yaml.MappingNode):
                merged = self.value(value, below)
            else:
                own[key.value] = self.value(value, below)
        return merged | own

    def _error(self, node: yaml.Node, message: str) -> InputError:
        return InputError(f"{self.path}:{node.start_mark.line + 1}: {message}")
