"""Diagnosing runs, and logs from elsewhere."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml
from pydantic_core import to_jsonable_python

from testbed.diagnosis.attempt import Attempt
from testbed.diagnosis.evaluators import convergence
from testbed.diagnosis.offline import diagnose_offline
from testbed.diagnosis.policy import plain_rules
from testbed.diagnosis.readers.content import tool_specs
from testbed.diagnosis.readers.files import SUFFIXES, from_data, read_traces
from testbed.diagnosis.rules import check_names, check_values, known_tools, read_rules
from testbed.diagnosis.summary import Summary, summarise
from testbed.diagnosis.transcript import Transcript
from testbed.diagnosis.trials import APP_CALLS
from testbed.judging.report_files import read_report_file
from testbed.model.diagnosis import Diagnosis
from testbed.model.errors import InputError, TestbedError
from testbed.model.progress import Progress, silent
from testbed.model.rules import Rule
from testbed.model.storage import write_whole
from testbed.results.traces import attempt_of, scored
from testbed.running.run_folder import RECORD, Run, TrialFolder, opened

if TYPE_CHECKING:
    from testbed.diagnosis.llm import LlmDiagnoser
    from testbed.llm.endpoint import Endpoint

Traces = str | Path | Run | Iterable[str | Path | Run] | Sequence[Mapping[str, Any]]
Rules = str | Path | Sequence[Rule]


@dataclass(frozen=True)
class Diagnoses:
    traces: list[Diagnosis]
    summary: Summary
    rules: list[Rule]
    """Those that were given, and those that were read from the policy and the tools."""

    def save_rules(self, path: str | Path) -> None:
        """As a new rules file, to read and edit."""
        if Path(path).exists() or not self.rules:
            raise InputError(
                f"{path} already exists." if self.rules else "There is no rule to save."
            )
        listed = [rule.model_dump(mode="json", exclude_none=True) for rule in self.rules]
        write_whole(
            Path(path),
            yaml.safe_dump(
                {"rules": listed}, sort_keys=False, allow_unicode=True, default_flow_style=None
            ),
        )


@dataclass
class _Item:
    transcript: Transcript
    attempt: Attempt | None = None
    folder: TrialFolder | None = None

    @property
    def task(self) -> object:
        """What runs of one task have in common."""
        if self.attempt:
            return self.attempt.score.world, self.attempt.task.id
        return next((step.text for step in self.transcript.steps if step.role == "user"), id(self))


def diagnose(
    traces: Traces,
    *,
    tools: str | Path | None = None,
    policy: str | Path | None = None,
    rules: Rules | None = None,
    judge: str | Endpoint | None = None,
    examples: str | Path | None = None,
    save: bool = False,
    progress: Progress = silent,
) -> Diagnoses:
    """Say where each answer was lost, and which step broke each trace.

    Args:
        traces: Runs, log files, folders of logs, or one list of messages.
        tools: A JSON file of the tools' definitions, for logs that do not hold them.
        policy: A file with the agent's policy, in prose.
        rules: A rules file, or rules. They take the place of those read from the policy.
        judge: `llm:MODEL` or an endpoint, for what takes judgement. None is used if left out.
        examples: A file of traces that you have labelled with failure modes, for the judge.
        save: Whether to keep each trial's diagnosis in its run, where the viewer finds it.
        progress: Told how many traces are done.
    """
    model, given = _model(judge, examples), _rules(rules)
    specs, prose = _tools(tools) if tools else {}, read_report_file(Path(policy)) if policy else ""
    items = _items(traces)
    for item in items:
        item.transcript.tools |= specs
    offered = {name: spec for item in items for name, spec in item.transcript.tools.items()}
    own = {item.attempt.task.id: item.attempt.task.rules for item in items if item.attempt}
    _check(items, offered, [*given, *(rule for some in own.values() for rule in some)])
    derived = (
        []
        if given
        else model.rules(prose, offered)
        if model and prose
        else plain_rules(prose, offered)
    )
    found = []
    for item in items:
        checked = [*given, *derived, *(item.attempt.task.rules if item.attempt else ())]
        found.append(diagnose_offline(item.transcript, checked, item.attempt))
        progress("Checking", len(found), len(items))
    found = _with_convergence(items, found)
    if model:
        with ThreadPoolExecutor(model.endpoint.concurrency) as pool:
            decided = pool.map(
                lambda item, one: model.decide(item.transcript, one, prose), items, list(found)
            )
            for n, one in enumerate(decided):
                found[n] = one
                progress("Asking the judge", n + 1, len(items))
    for item, one in zip(items, found, strict=True):
        if save and item.folder and os.access(item.folder.path, os.W_OK):
            item.folder.save_diagnosis(one)
    return Diagnoses(found, summarise(found), [*given, *derived])


def assert_rules(
    traces: Traces, rules: Rules | None = None, *, tools: str | Path | None = None
) -> None:
    """For pytest: fails if a trace breaks a rule, or if a rule applies to none of them.

    Without `rules`, a run is held to its scenarios' own.
    """
    __tracebackhide__ = True
    found = diagnose(traces, rules=rules, tools=tools).traces
    results = [(one.path, result) for one in found for result in one.rules]
    broken = [
        f"{path}, step {r.step}: {r.reason} ({r.rule})"
        for path, r in results
        if r.status == "failed"
    ]
    applied = {r.rule for _, r in results if r.status != "not_applicable"}
    idle = {
        f"'{r.rule}' applies to no trace. {r.reason}" for _, r in results if r.rule not in applied
    }
    if broken or idle or not results:
        raise AssertionError(
            "\n".join([*broken[:20], *sorted(idle)]) or "There is no rule to check."
        )


def _items(traces: Traces) -> list[_Item]:
    given: list[Any] = [traces] if isinstance(traces, str | Path | Run) else list(traces)
    if given and not isinstance(given[0], str | Path | Run):
        return list(map(_Item, from_data(to_jsonable_python(given), "the messages")))
    items: list[_Item] = []
    for one in given:
        if isinstance(one, Run) or Path(one, RECORD).is_file():
            items += _trials(opened(one))
        else:
            inside = sorted(p for p in Path(one).glob("[!.]*") if p.suffix.lower() in SUFFIXES)
            if Path(one).is_dir() and not inside:
                raise InputError(f"{one} is not a run, and holds no log.")
            items += [_Item(read) for path in inside or [one] for read in read_traces(path)]
    if not items:
        raise InputError("Name a run or a log.")
    return items


def _trials(run: Run) -> list[_Item]:
    if run.unscored:
        raise TestbedError(
            f"{run.path} has {run.unscored} unscored trials. Resume it, or score it again."
        )
    worlds = {listed.checksum: run.world(listed) for listed in run.record.worlds}
    attempts = [
        (attempt_of(run, worlds[at.checksum], folder, score), folder)
        for at, folder, score in scored(run)
    ]
    return [_Item(attempt.transcript, attempt, folder) for attempt, folder in attempts]


def _check(items: list[_Item], offered: dict[str, dict[str, Any]], rules: list[Rule]) -> None:
    """With no definitions at all, a tool that is never called may exist all the same."""
    if offered:
        called = {call.name for item in items for call in item.transcript.calls}
        apps = APP_CALLS if any(item.transcript.format == "trial" for item in items) else ()
        check_names(rules, dict.fromkeys([*called, *apps]) | known_tools(offered))
        check_values(rules, offered)


def _with_convergence(items: list[_Item], found: list[Diagnosis]) -> list[Diagnosis]:
    lengths: dict[object, list[int]] = defaultdict(list)
    finished = [not item.attempt or item.attempt.score.status == "scored" for item in items]
    for item, one, ended in zip(items, found, finished, strict=True):
        lengths[item.task] += [one.steps] * ended
    return [
        one.model_copy(
            update={
                "evaluators": one.evaluators
                | {"path_convergence": convergence(one.steps, min(steps), len(steps))}
            }
        )
        if ended and len(steps := lengths[item.task]) > 1
        else one
        for item, one, ended in zip(items, found, finished, strict=True)
    ]


def _model(judge: str | Endpoint | None, examples: str | Path | None) -> LlmDiagnoser | None:
    if judge is None or (isinstance(judge, str) and judge.casefold() == "offline"):
        if examples:
            raise InputError("Examples are for an LLM judge. Name one, as llm:MODEL.")
        return None
    from testbed.diagnosis.llm import LlmDiagnoser
    from testbed.llm.endpoint import Endpoint

    if isinstance(judge, str) and judge.partition(":")[0].casefold() != "llm":
        raise InputError(f"There is no judge '{judge}' for traces. Choose offline or llm:MODEL.")
    return LlmDiagnoser(
        Endpoint(judge.partition(":")[2]) if isinstance(judge, str) else judge, examples
    )


def _rules(rules: Rules | None) -> Sequence[Rule]:
    return read_rules(rules) if isinstance(rules, str | Path) else rules or ()


def _tools(path: str | Path) -> dict[str, dict[str, Any]]:
    with suppress(ValueError, RecursionError):
        if specs := tool_specs(json.loads(Path(path).read_bytes())):
            return specs
    raise InputError(f"{path}: not a JSON list of tools, each with a name and its parameters.")
