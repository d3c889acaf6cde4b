"""Checks on tool calls: their schema, their errors, their arguments' sources, and repeats."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from referencing import Registry
from referencing.exceptions import Unresolvable

from testbed.diagnosis.checks.case import Case, changes_state, excerpt, is_empty, is_outage
from testbed.diagnosis.provenance import values
from testbed.diagnosis.transcript import IMPLIED, ToolCall
from testbed.diagnosis.trials import TOOL_DOORS
from testbed.model.diagnosis import Violation
from testbed.model.errors import suggest

_IDENTIFIER = re.compile(r"\S{4,80}")
_LOOP = 3
"""Twice can be a check. The third time, it is a loop."""


def schema_fault(call: ToolCall, tools: dict[str, dict[str, Any]]) -> str | None:
    """Why the call could not run, as far as the tools' definitions tell."""
    if call.unreadable:
        return "Its arguments are not a JSON object."
    if (
        not tools
        or call.name == IMPLIED
        or (call.seen and (call.succeeded or call.seen.door not in TOOL_DOORS))
    ):
        return None
    if call.name not in tools:
        return None if call.succeeded else f"There is no such tool. {suggest(call.name, tools)}"
    schema = tools[call.name]["parameters"]
    known = schema.get("properties")
    if (
        isinstance(known, dict)
        and not schema.get("additionalProperties")
        and "patternProperties" not in schema
    ):
        for name in call.arguments:
            if name not in known:
                return f"The tool has no argument '{name}'. {suggest(name, known)}"
    given = {
        k: v for k, v in call.arguments.items() if v is not None or k in schema.get("required", ())
    }
    try:
        validator = _validator(json.dumps(schema))
        error = validator and best_match(validator.iter_errors(given))
    except Unresolvable:
        return None
    return f"{excerpt(error.message)}." if error else None


@lru_cache(1024)
def _validator(schema: str) -> Draft202012Validator | None:
    try:
        Draft202012Validator.check_schema(json.loads(schema))
    except SchemaError:
        return None
    # With an empty registry, a reference to a URL is never fetched.
    return Draft202012Validator(json.loads(schema), registry=Registry())


def invented(case: Case, call: ToolCall) -> list[str]:
    """The identifiers among its arguments that neither the user nor a tool had given."""
    amounts = [
        str(one)
        for one in call.arguments.values()
        if isinstance(one, float) and changes_state(call)
    ]
    leaves = [leaf for leaf in _leaves(call.arguments) if _IDENTIFIER.fullmatch(leaf)]
    # A date or an amount is worked out, and a new file or address is the agent's to name.
    named = (
        leaf
        for leaf in leaves
        if not re.fullmatch(r"[\d-]{10}T?[\d:.+Z-]*|\d*\.\d+|.*[/*+()].*|.*\.[a-z]{2,4}", leaf)
    )
    known = case.provenance
    return [
        leaf
        for leaf in (*named, *amounts)
        for one in values(leaf)
        if not known.given(one, call.step - 1)
        and not (leaf in amounts and known.derived(one, "", call.step - 1))
    ]


def faulty_calls(case: Case) -> Iterator[Violation]:
    """At most one for each call: the fault that explains the others."""
    transcript = case.transcript
    last_good = max(case.last_success.values(), default=0)
    last_word = transcript.final.number if transcript.final else 0
    for call in transcript.calls:
        retried = case.last_success.get(call.name, 0) > call.step
        found = {
            "step": call.step,
            "evidence": excerpt(f"{call.signature} → {call.result or 'no result'}"),
        }
        if fault := schema_fault(call, transcript.tools):
            mended = (
                retried
                or call.succeeded
                or (call.name not in transcript.tools and last_good > call.step)
            )
            yield Violation(
                **found,
                check="schema",
                message=f"{call.name}: {fault}",
                cause="invalid_invocation",
                mode="1.1",
                recovered=mended,
            )
        elif made_up := invented(case, call):
            # A guess at something to read is harmless if it works, or if a later one does.
            harmless = (retried and call.failed) or (call.succeeded and not changes_state(call))
            message = f"{call.name} was given {made_up[0]}, which nothing earlier holds."
            yield Violation(
                **found,
                check="provenance",
                message=message,
                cause="invented_information",
                mode="2.2",
                recovered=harmless,
            )
        elif call.failed or (call.name == IMPLIED and call.succeeded and is_empty(call)):
            outage = is_outage(call)
            # A look-up that finds nothing is an answer, if the agent then gets on or says so.
            answered = last_good > call.step or (last_word > call.step and not call.seen)
            moved_on = answered and not (changes_state(call) or call.name == IMPLIED or outage)
            then = "worked later" if retried else "never worked after that"
            message = f"{call.name} {'failed' if call.failed else 'gave nothing'}, and {then}."
            yield Violation(
                **found,
                check="tool-error",
                message=message,
                cause="system_failure" if outage else "invalid_invocation",
                recovered=retried or moved_on,
            )


def repeats(case: Case) -> list[list[ToolCall]]:
    """The groups of equal calls with equal results, with nothing changed in between."""
    groups: dict[tuple[int, str, str | None], list[ToolCall]] = {}
    epoch = 0
    for call in case.transcript.calls:
        if not (call.failed and is_outage(call)):
            same = groups.setdefault((epoch, call.signature, call.result), [])
            if not same and call.succeeded and changes_state(call):
                epoch += 1
                same = groups.setdefault((epoch, call.signature, call.result), [])
            same.append(call)
    # Asking until the answer changes is polling.
    last = {call.signature: call.result for call in case.transcript.calls}
    return [
        one for one in groups.values() if len(one) > 1 and one[0].result == last[one[0].signature]
    ]


def loops(case: Case) -> Iterator[Violation]:
    for group in repeats(case):
        steps = ", ".join(str(call.step) for call in group[:8]) + " and more" * (len(group) > 8)
        yield Violation(
            step=group[1].step,
            check="repeat",
            message=f"The same call got the same result {len(group)} times, at steps {steps}.",
            evidence=excerpt(group[0].signature),
            cause="plan_misaligned",
            mode="1.3" if len(group) >= _LOOP else None,
            recovered=len(group) < _LOOP,
        )


def _leaves(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for one in value.values() if isinstance(value, dict) else value:
            yield from _leaves(one)
    elif isinstance(value, str):
        yield value
