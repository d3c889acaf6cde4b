"""Putting an agent to work on every task of some worlds, and scoring what it writes."""

import os
import time
import traceback
from asyncio import CancelledError
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from testbed.judging.judge import Judge
from testbed.judging.scoring import Scorer, find_judge
from testbed.model.errors import InputError
from testbed.model.key import KeyTask
from testbed.model.progress import Progress, silent
from testbed.model.storage import check_free, save, staged
from testbed.model.trial import RunRecord, RunWorld, Trial
from testbed.running.agents import Agent, call, find_agent
from testbed.running.run_folder import RECORD, TRIALS, Run, TrialFolder
from testbed.store.tools import Tools
from testbed.store.world import World


def run(
    worlds: str | Path | World | Iterable[str | Path | World],
    agent: str | Agent,
    out: str | Path,
    *,
    judge: str | Judge | None = None,
    overwrite: bool = False,
    progress: Progress = silent,
) -> Run:
    """Give an agent each task of each world, and score its reports.

    Args:
        worlds: One world or several, opened or as paths.
        agent: A function, a built-in name, `file.py:function` or `module:function`.
        out: The folder for the run. Each trial is saved as soon as it ends.
        judge: A judge or its name. The offline judge if left out.
        overwrite: Whether to replace a run that is already at `out`.
        progress: Told how many trials are done.
    """
    given = [worlds] if isinstance(worlds, str | Path | World) else list(worlds)
    opened = [world if isinstance(world, World) else World(world) for world in given]
    if len({world.manifest.checksum for world in opened}) < max(len(opened), 1):
        raise InputError("Name at least one world, and each world once.")
    out = Path(out).absolute()  # an agent may change the working directory
    check_free(out, overwrite, Run, (RECORD, TRIALS))
    name, agent_for = find_agent(agent)
    agents = [agent_for(world) for world in opened]
    chosen = find_judge(judge)
    listed = tuple(
        RunWorld(
            path=Path(os.path.relpath(world.paths.root.resolve(), out.resolve())).as_posix(),
            checksum=world.manifest.checksum,
            tasks=tuple(task.id for task in world.key.tasks),
        )
        for world in opened
    )
    with staged(out, replace=overwrite) as folder:
        save(folder / RECORD, RunRecord(agent=name, started=datetime.now(UTC), worlds=listed))
    result, done = Run(out), 0
    total = sum(len(world.tasks) for world in listed)
    for n, world in enumerate(opened):
        scorer = Scorer(world, chosen)
        world.engine(progress)
        for task in world.key.tasks:
            progress(f"Running {name}", done, total)
            trial = result.folder(n, task.id)
            _attempt(world, task, agents[n], trial)
            _score(scorer, trial)
            done += 1
    progress(f"Running {name}", done, total)
    return result


def score_run(
    run: str | Path | Run, *, judge: str | Judge | None = None, progress: Progress = silent
) -> Run:
    """Score a run's stored reports again, without running its agent."""
    path = run.path if isinstance(run, Run) else run
    stored, chosen = Run(path), find_judge(judge)
    scorers = {w.checksum: Scorer(stored.world(w), chosen) for w in stored.record.worlds}
    finished = [(world, trial) for world, _, trial in stored.planned() if trial.path.is_dir()]
    for done, (world, trial) in enumerate(finished, 1):
        _score(scorers[world.checksum], trial)
        progress("Scoring", done, len(finished))
    return Run(path)


def _attempt(world: World, task: KeyTask, agent: Agent, folder: TrialFolder) -> None:
    tools, started = Tools(world.view(task.id), world.trace(task.id, 1)), time.perf_counter()
    report, error, stack = "", None, None
    try:
        report = call(agent, task.without_answers(), tools)
    except (Exception, SystemExit, CancelledError) as failure:
        error = " ".join(_text(traceback.format_exception_only(failure)).split())
        stack = _text(traceback.format_exception(failure))
    trial = Trial(
        world=world.manifest.checksum,
        task=task.id,
        repeat=1,
        error=error,
        traceback=stack,
        seconds=round(time.perf_counter() - started, 6),
        calls=len(tools.calls),
    )
    folder.write(trial, report, tools.calls)


def _text(lines: list[str]) -> str:
    return "".join(lines).encode(errors="replace").decode()


def _score(scorer: Scorer, folder: TrialFolder) -> None:
    trial, path = folder.trial(), str(folder.report_path)
    if trial.error:
        score = scorer.failure(trial.task, trial.error, path)
    else:
        score = scorer.score(trial.task, folder.report(), path)
    folder.save_score(score.model_copy(update={"trial": trial.repeat}))
