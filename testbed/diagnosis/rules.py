"""Checking behaviour rules on a trace."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from testbed.diagnosis.checks.case import Case, excerpt
from testbed.diagnosis.transcript import ToolCall
from testbed.model.diagnosis import RuleResult, Violation
from testbed.model.errors import InputError, suggest
from testbed.model.rules import Condition, Rule, RulesFile
from testbed.model.yaml_file import read_yaml

_Breach = tuple[int, str]
"""A step, and what is wrong at it."""


def read_rules(path: str | Path) -> tuple[Rule, ...]:
    return read_yaml(Path(path)).parse(RulesFile).rules


def known_tools(specs: Mapping[str, Mapping[str, Any]]) -> dict[str, set[str] | None]:
    return {
        name: set(spec["parameters"].get("properties", ())) or None for name, spec in specs.items()
    }


def check_names(rules: Sequence[Rule], tools: dict[str, set[str] | None]) -> None:
    """A rule about a tool or an argument that does not exist would never fire.

    `tools` has each one's arguments, or None where they are not known.
    """
    for rule in rules:
        for name in rule.tools:
            if not any(named(tool, [name]) for tool in tools):
                raise InputError(
                    f"The rule '{rule.label}' names the tool '{name}', and "
                    f"there is none. {suggest(name, tools)}"
                )
        about = [
            own
            for tool, own in tools.items()
            if named(tool, rule.must_call or rule.must_not_call or rule.call or ())
        ]
        known = {name for own in about for name in own or ()}
        for argument in (*(rule.where or ()), *(rule.arguments or ()), *(rule.same or ())):
            if None not in about and argument not in known:
                raise InputError(
                    f"The rule '{rule.label}' names the argument '{argument}', and its "
                    f"tool has none. {suggest(argument, known)}"
                )


def check_values(rules: Sequence[Rule], specs: Mapping[str, Mapping[str, Any]]) -> None:
    """Nor would one that waits for a value which an argument cannot have."""
    for rule in rules:
        about = [
            spec["parameters"].get("properties", {})
            for tool, spec in specs.items()
            if named(tool, rule.tools)
        ]
        for name, condition in {**(rule.where or {}), **(rule.arguments or {})}.items():
            possible = [
                str(one).casefold() for own in about for one in own.get(name, {}).get("enum", ())
            ]
            for value in filter(None, (condition.equals, *(condition.one_of or ()))):
                if possible and value.casefold() not in possible:
                    raise InputError(
                        f"In the rule '{rule.label}', {name} is never "
                        f"'{value}'. {suggest(value, possible)}"
                    )


def apply(rule: Rule, case: Case) -> tuple[RuleResult, list[Violation]]:
    transcript = case.transcript
    about = rule.must_call or rule.must_not_call or rule.call or rule.order or ()
    calls = [
        one for one in transcript.calls if named(one.name, about) and not _unmet(rule.where, one)
    ]
    breaches = list(_breaches(rule, calls, case))
    if breaches:
        result = RuleResult(
            rule=rule.label, status="failed", step=breaches[0][0], reason=breaches[0][1]
        )
    elif idle := _idle(rule, calls, case):
        result = RuleResult(rule=rule.label, status="not_applicable", reason=idle)
    else:
        result = RuleResult(rule=rule.label, status="passed", reason="It holds.")
    skipped = rule.forbidden_before or rule.must_call
    violations = [
        Violation(
            step=step,
            check="rule",
            message=reason,
            evidence=rule.label,
            cause="instruction_not_followed",
            mode="3.2" if skipped else "1.5" if rule.max_steps else "1.1",
        )
        for step, reason in breaches[:20]
    ]
    return result, violations


def _idle(rule: Rule, calls: list[ToolCall], case: Case) -> str | None:
    """Why a rule that was not broken has not passed either."""
    if rule.must_not_call:
        known = {*case.transcript.tools, *(call.name for call in case.transcript.calls)}
        if not case.transcript.calls:
            return "The trace has no calls."
        return (
            None
            if any(named(tool, rule.must_not_call) for tool in known)
            else "The trace knows no such tool."
        )
    if calls and (
        unused := [
            name for name in rule.arguments or () if all(name not in c.arguments for c in calls)
        ]
    ):
        bounded = rule.arguments and rule.arguments[unused[0]].given is None
        return f"No such call has the argument '{unused[0]}'." if bounded else None
    return None if calls or rule.max_steps else "The trace has no such call."


def _breaches(rule: Rule, calls: list[ToolCall], case: Case) -> Iterator[_Breach]:
    end = len(case.transcript.steps)
    if rule.max_steps and end > rule.max_steps:
        yield rule.max_steps + 1, f"It takes {end} steps, of {rule.max_steps} allowed."
    if rule.must_call and not calls:
        yield (
            end,
            f"It never calls {' or '.join(rule.must_call)}{' in that way' * bool(rule.where)}.",
        )
    if rule.order:
        firsts = [
            next((c.step for c in calls if named(c.name, [name])), None) for name in rule.order
        ]
        for n in range(1, len(firsts)):
            if (at := firsts[n]) and (firsts[n - 1] or end + 1) > at:
                yield at, f"{rule.order[n]} comes before any {rule.order[n - 1]}."
    checked: dict[tuple[str, ...], int] = {}
    for one in reversed(case.transcript.calls if rule.forbidden_before else ()):
        if one.succeeded and named(one.name, rule.forbidden_before or ()):
            checked[_subject(rule, one)] = one.result_step
    done: Counter[tuple[str, ...]] = Counter()
    for call in calls:
        subject = _subject(rule, call)
        same = f" for {', '.join(subject)}" * bool(subject)
        if rule.must_not_call:
            yield call.step, f"It calls {excerpt(call.signature, 120)}."
        if rule.forbidden_before and checked.get(subject, end + 1) >= call.step:
            yield call.step, f"{call.name} comes before {' or '.join(rule.forbidden_before)}{same}."
        if rule.at_most and done[subject] >= rule.at_most:
            yield (
                call.step,
                f"{call.name} has already been called{same}, and is allowed {rule.at_most}.",
            )
        if rule.needs_confirmation and not case.agreed(call.step):
            yield call.step, f"{call.name} is called without the user's confirmation."
        if name := _unmet(rule.arguments, call):
            yield (
                call.step,
                f"{call.name} has {name} = {excerpt(repr(call.arguments.get(name)), 80)}.",
            )
        done[subject] += not call.failed


def _subject(rule: Rule, call: ToolCall) -> tuple[str, ...]:
    return tuple(str(call.arguments.get(name)) for name in rule.same or ())


def named(tool: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(tool.casefold(), pattern.casefold()) for pattern in patterns)


def _unmet(conditions: dict[str, Condition] | None, call: ToolCall) -> str | None:
    """The first argument that does not meet its condition."""
    return next(
        (
            name
            for name, one in (conditions or {}).items()
            if not _meets(call.arguments.get(name), one)
        ),
        None,
    )


def _meets(value: object, condition: Condition) -> bool:
    if condition.given is not None and condition.given != (value is not None):
        return False
    if value is None:  # a limit is not passed by an argument that was left out
        return not (condition.equals or condition.one_of or condition.contains or condition.matches)
    text = str(value)
    allowed = [condition.equals] if condition.equals else condition.one_of
    try:
        within = (condition.min is None or float(text) >= condition.min) and (
            condition.max is None or float(text) <= condition.max
        )
    except ValueError:
        within = False
    return (
        within
        and (not allowed or text.casefold() in map(str.casefold, allowed))
        and (condition.contains or "").casefold() in text.casefold()
        and bool(re.search(condition.matches or "", text, re.IGNORECASE))
    )
