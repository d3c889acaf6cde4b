"""Behaviour rules: what an agent must and must not do on the way to its answer."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from testbed.model.form import Form, Name, Text, fault


def listed(given: Any) -> Any:
    return (
        [one.strip() for one in given.split(",") if one.strip()]
        if isinstance(given, str)
        else given
    )


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as failure:
        raise fault(f"this is not a regular expression: {failure}.") from None
    return text


Names = Annotated[tuple[Name, ...], BeforeValidator(listed), Field(min_length=1, max_length=200)]
"""One name or several. In a tool's name, * stands for anything."""


class Condition(Form):
    """On one argument. Text is compared without letter case. All that are given must hold."""

    equals: Text | None = None
    one_of: Names | None = None
    contains: Text | None = None
    matches: Annotated[Text, AfterValidator(_pattern)] | None = None
    min: float | None = None
    max: float | None = None
    given: bool | None = None
    """Whether the argument is there at all."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if all(value is None for _, value in self):
            raise fault("give a value, or a condition such as 'max: 20'.")
        return self


def _shorthand(given: Any) -> Any:
    if isinstance(given, list):
        return {"one_of": given}
    return given if isinstance(given, dict | Condition) else {"equals": str(given)}


Conditions = dict[str, Annotated[Condition, BeforeValidator(_shorthand)]]
_KINDS = ("must_call", "must_not_call", "order", "max_steps", "call")
_ON_A_CALL = ("forbidden_before", "at_most", "needs_confirmation", "arguments")


class Rule(Form):
    """One of must_call, must_not_call, order, max_steps and call."""

    name: Text | None = None
    must_call: Names | None = None
    """One of these tools is called."""
    must_not_call: Names | None = None
    order: Annotated[Names, Field(min_length=2)] | None = None
    """These tools are first called in this order."""
    max_steps: Annotated[int, Field(ge=1)] | None = None
    call: Names | None = None
    """The tools that forbidden_before, at_most, needs_confirmation and arguments are about."""
    forbidden_before: Names | None = None
    """One of these must have succeeded first."""
    at_most: Annotated[int, Field(ge=1)] | None = None
    """How many of the calls may succeed."""
    needs_confirmation: bool | None = None
    """The user must have agreed to what the agent proposed."""
    arguments: Conditions | None = None
    """What every call's arguments must be."""
    where: Conditions | None = None
    """The rule is only about calls with these arguments."""
    same: Names | None = None
    """forbidden_before and at_most hold for each value of these arguments."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [name for name in _KINDS if getattr(self, name)]
        demands = [name for name in _ON_A_CALL if getattr(self, name)]
        if demands and not self.call:
            raise fault(f"'{demands[0]}' needs 'call', the tool that it is about.", demands[0])
        if len(kinds) != 1:
            raise fault(f"a rule has exactly one of: {', '.join(_KINDS)}.")
        if self.call and not demands:
            raise fault(
                f"say what holds for the call, with one of: {', '.join(_ON_A_CALL)}.", "call"
            )
        if self.same and not (self.forbidden_before or self.at_most):
            raise fault("'same' goes with 'forbidden_before' or 'at_most'.", "same")
        if self.where and (self.order or self.max_steps):
            raise fault(f"'where' does not go with '{kinds[0]}'.", "where")
        return self

    @property
    def label(self) -> str:
        parts = self.model_dump(mode="json", exclude_none=True)
        return self.name or "; ".join(f"{key} {_spelled(value)}" for key, value in parts.items())

    @property
    def tools(self) -> list[str]:
        named = (self.must_call, self.must_not_call, self.order, self.call, self.forbidden_before)
        return [name for names in named for name in names or ()]


def _spelled(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_spelled(one)}" for key, one in value.items())
    return (
        ", ".join(value)
        if isinstance(value, list)
        else f"{value:g}"
        if isinstance(value, float)
        else str(value).lower()
    )


Rules = Annotated[
    tuple[Rule, ...],
    BeforeValidator(
        lambda given: [one for one in given if one] if isinstance(given, list) else given
    ),
    Field(max_length=500),
]


class RulesFile(Form):
    """Rules for traces, as `diagnose --rules` and `gate --rules` read them."""

    rules: Annotated[Rules, Field(min_length=1)]
