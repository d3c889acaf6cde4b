"""Lining runs up task by task, and refusing those that cannot be."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from testbed.model.errors import InputError, TestbedError
from testbed.model.score import Metric, Score
from testbed.running.run_folder import Run

Place = tuple[str, str]
"""A world's checksum and a task's id."""
Tasks = dict[Place, list[Score]]
"""Each task's repeats."""


def by_task(scores: Iterable[Score]) -> Tasks:
    tasks = defaultdict(list)
    for score in scores:
        tasks[score.world, score.task].append(score)
    return dict(tasks)


def mean(repeats: Sequence[Score], metric: Metric) -> float | None:
    values = [value for score in repeats if (value := score.metric(metric)) is not None]
    return fmean(values) if values else None


def by_scenario(values: Iterable[tuple[Place, float | None]]) -> list[float]:
    """One mean for each scenario, since its draws in several worlds are not independent."""
    drawn = defaultdict(list)
    for (_, scenario), value in values:
        if value is not None:
            drawn[scenario].append(value)
    return list(map(fmean, drawn.values()))


def names(runs: Sequence[Run]) -> list[str]:
    """Each run's folder, or its whole path where two folders have one name."""
    clashes = Counter(run.name for run in runs)
    return [run.name if clashes[run.name] == 1 else str(run.path) for run in runs]


def paired(runs: Sequence[Run], common: bool) -> tuple[list[Tasks], list[str]]:
    """Each run's scores on the same tasks, and what a reader should know about the pairing."""
    tables = [by_task(run.scores) for run in runs]
    shared = [place for place in tables[0] if all(place in table for table in tables)]
    worlds = {frozenset(world.checksum for world in run.record.worlds) for run in runs}
    everyone = " and ".join(str(run.path) for run in runs)
    if len(worlds) > 1 and not (common and shared):
        advice = " Pass --common to compare them on the tasks that they share." if shared else ""
        raise InputError(f"{everyone} were run on different worlds.{advice}")
    left_out = {place for table in tables for place in table}.difference(shared)
    listed = _some(task for _, task in left_out)
    if left_out and not (common and shared):
        advice = "Pass --common to compare them on the rest." if shared else "They share none."
        raise InputError(f"{everyone} do not have the same tasks: one lacks {listed}. {advice}")
    tables = [{place: table[place] for place in shared} for table in tables]
    for run, table in zip(runs, tables, strict=True):
        if missing := [
            s.task for repeats in table.values() for s in repeats if s.status == "unscored"
        ]:
            raise TestbedError(
                f"{run.path} has {len(missing)} unscored trials ({_some(missing)}). "
                "Finish it with 'testbed run --resume', or score it again."
            )
    judges = {score.judge for table in tables for repeats in table.values() for score in repeats}
    if len(judges) > 1:
        named = " and ".join(sorted(judges))
        raise InputError(f"The runs had different judges: {named}. Score them again with one.")
    notes = [f"{len(left_out)} tasks that a run lacks are left out: {listed}."] if left_out else []
    return tables, notes + _differences(runs)


def _differences(runs: Sequence[Run]) -> list[str]:
    notes = []
    if len({frozenset(world.setup for world in run.record.worlds) for run in runs}) > 1:
        notes.append("The runs were given different kinds of search.")
    if len({run.record.max_calls for run in runs}) > 1:
        notes.append("The runs had different limits on tool calls.")
    for name, run in zip(names(runs), runs, strict=True):
        if run.failed:
            notes.append(
                f"In {name}, {run.failed} of {len(run.scores)} trials failed and count as 0."
            )
        if retried := sum(trial.attempts > 1 for trial in run.trials):
            notes.append(f"In {name}, {retried} failed trials were tried again.")
    return notes


def _some(tasks: Iterable[str]) -> str:
    distinct = sorted(set(tasks))
    return ", ".join(distinct[:5]) + (f" and {len(distinct) - 5} more" if len(distinct) > 5 else "")
