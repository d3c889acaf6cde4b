"""The phrase notation: `{slot}` is filled in, and `[this|that|]` is one of its alternatives."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from testbed.model.errors import suggest
from testbed.model.form import fault

PAIR = " >> "
"""Separates the halves of a line that belong together, such as a question and its answer."""

_TOKEN = re.compile(r"\{[\w.-]+\}|[\[\]|{}]|[^\[\]|{}]+")
_SLOT = re.compile(r"\{([\w.-]+)\}")
_GAP = re.compile(r" (?=[ ,;?]|[.:](?: |$))")


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    capital: bool
    """Written `{Subject}`: the filling starts with a capital letter."""


Phrase = tuple["str | Slot | list[Phrase]", ...]


@cache
def parse(text: str) -> Phrase:
    """Raises ValueError where brackets do not match."""
    open_choices: list[list[list[Any]]] = [[[]]]
    for token in _TOKEN.findall(text):
        nested = len(open_choices) > 1
        if token == "[":
            open_choices.append([[]])
        elif token == "|" and nested:
            open_choices[-1].append([])
        elif token == "]" and nested:
            choice = [tuple(option) for option in open_choices.pop()]
            open_choices[-1][-1].append(choice)
        elif token in ("|", "]", "{", "}"):
            raise ValueError(f"stray '{token}'")
        elif token.startswith("{"):
            open_choices[-1][-1].append(Slot(token[1:-1].lower(), token[1].isupper()))
        else:
            open_choices[-1][-1].append(token)
    if len(open_choices) > 1:
        raise ValueError("unclosed '['")
    return tuple(open_choices[0][0])


def slots(text: str) -> list[str]:
    return [name.lower() for name in _SLOT.findall(text)]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def fill_slots(text: str, filling: Mapping[str, str]) -> str:
    """Fills a text that has slots and no alternatives."""

    def fill(slot: re.Match[str]) -> str:
        value = filling[slot[1].lower()]
        return capitalised(value) if slot[1][0].isupper() else value

    return _SLOT.sub(fill, text)


def tidy(text: str) -> str:
    """Closes the gaps that empty slots and alternatives leave."""
    return _GAP.sub("", text).strip()


def wordings(phrase: Phrase) -> Iterator[str]:
    """Every way to word a phrase, with its slots left standing."""
    parts = [
        [node]
        if isinstance(node, str)
        else [f"{{{node.name}}}"]
        if isinstance(node, Slot)
        else [wording for option in node for wording in wordings(option)]
        for node in phrase
    ]
    return map("".join, product(*parts))


def _split(given: Any) -> Any:
    if isinstance(given, str):
        return [line.strip() for line in given.splitlines() if line.strip()]
    return given


def only(*allowed: str, needs: tuple[str, ...] = (), paired: bool = False) -> AfterValidator:
    """Checks that lines use no slots but `allowed`, use all of `needs`, and are pairs or not."""

    def check(lines: tuple[str, ...]) -> tuple[str, ...]:
        for line in lines:
            used = slots(line)
            if unknown := [name for name in used if name not in allowed + needs]:
                advice = suggest(unknown[0], allowed + needs)
                raise fault(f"unknown slot {{{unknown[0]}}} in '{line}'. {advice}")
            named = [*used, "subject"] if "name" in used else used
            if absent := [name for name in needs if name not in named]:
                raise fault(f"'{line}' needs the slot {{{absent[0]}}}.")
            if line.count(PAIR) != paired:
                raise fault(f"'{line}' must {'' if paired else 'not '}be two halves around '>>'.")
        return lines

    return AfterValidator(check)


def _well_formed(lines: tuple[str, ...]) -> tuple[str, ...]:
    for line in lines:
        try:
            for half in line.split(PAIR):
                parse(half)
        except ValueError as problem:
            raise fault(f"{problem} in '{line}'.") from None
    return lines


Lines = Annotated[
    tuple[str, ...],
    BeforeValidator(_split),
    AfterValidator(_well_formed),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
"""Phrases, written one to a line in a block of text, or as a list."""
