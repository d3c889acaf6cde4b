"""A function as a tool: its JSON Schema, and the check of a caller's arguments against it."""

import inspect
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ValidationError, create_model
from pydantic_core import ErrorDetails

from testbed.model.errors import InputError, suggest
from testbed.store.trace import storable


class Signature:
    """The function's first parameter is not the caller's to give."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function, self.name = function, function.__name__
        whole = inspect.signature(function)
        self.returns = whole.return_annotation
        self.parameters = dict(list(whole.parameters.items())[1:])

    def checked(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Converted to the declared types. A model's null stands for an argument left out."""
        for name in arguments:
            if name not in self.parameters:
                advice = suggest(name, self.parameters)
                raise InputError(f"{self.name} has no argument {name[:80]!r}. {advice}")
        given = {
            name: storable(value) if isinstance(value, str) else value
            for name, value in arguments.items()
            if value is not None
        }
        try:
            return vars(self._model.model_validate(given))
        except ValidationError as failure:
            raise InputError(self._explained(failure.errors()[0])) from None

    @cached_property
    def spec(self) -> dict[str, Any]:
        """`name`, `description` and `parameters`, as function calling and MCP want them."""
        import docstring_parser

        doc = docstring_parser.parse(self.function.__doc__ or "")
        schema = self._model.model_json_schema()
        notes = {one.arg_name: one.description for one in doc.params}
        properties = {}
        for name, field in schema["properties"].items():
            # One plain type each: some model providers refuse unions and nulls.
            field = field.pop("anyOf", [{}])[0] | field | {"description": notes[name]}
            properties[name] = {k: v for k, v in field.items() if v is not None and k != "title"}
        return {
            "name": self.name,
            "description": " ".join((doc.description or "").split()),
            "parameters": {
                "type": "object",
                "properties": properties,
                "required": schema.get("required", []),
                "additionalProperties": False,
            },
        }

    @cached_property
    def _model(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (one.annotation, ... if one.default is one.empty else one.default)
            for name, one in self.parameters.items()
        }
        return create_model(self.name, **fields)

    def _explained(self, error: ErrorDetails) -> str:
        name = str(error["loc"][0])
        if error["type"] == "missing":
            return f"{self.name} needs the argument '{name}'."
        field = self._model.model_json_schema()["properties"][name]
        field = field.get("anyOf", [field])[0]
        if "maximum" in field:
            return (
                f"'{name}' must be a whole number from {field['minimum']} to {field['maximum']:,}."
            )
        return f"'{name}' is not valid. {error['msg']}."
