"""Scoring without running an agent: a run's stored reports, or reports that were made elsewhere."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from testbed.judging.judge import Judge
from testbed.judging.report_files import read_report_file
from testbed.judging.scoring import Scorer, find_judge
from testbed.model.errors import InputError, suggest
from testbed.model.progress import Progress, silent
from testbed.model.trial import RunRecord, Trial
from testbed.running.run_folder import Run, TrialFolder, opened
from testbed.running.starting import check_out, listed, started
from testbed.store.world import World, open_world

ELSEWHERE = "reports"
"""The agent's name in a run of reports that were made elsewhere."""


def score_run(
    run: str | Path | Run, *, judge: str | Judge | None = None, progress: Progress = silent
) -> Run:
    """Score a run's stored reports again, without running its agent."""
    stored, chosen = opened(run), find_judge(judge)
    scorers = {w.checksum: Scorer(stored.world(w), chosen) for w in stored.record.worlds}
    finished = [(world, trial) for world, _, trial in stored.planned() if trial.path.is_dir()]
    for done, (world, trial) in enumerate(finished, 1):
        score_trial(scorers[world.checksum], trial)
        progress("Scoring", done, len(finished))
    return Run(stored.path)


def score_trial(scorer: Scorer, folder: TrialFolder) -> None:
    trial, path = folder.trial(), str(folder.report_path)
    if trial.error:
        score = scorer.failure(trial.task, trial.error, path)
    else:
        score = scorer.score(trial.task, folder.report(), path)
    folder.save_score(score.model_copy(update={"trial": trial.repeat}))


def score_into_run(
    world: str | Path | World,
    reports: str | Path | Iterable[str | Path],
    out: str | Path,
    *,
    task: str | None = None,
    judge: str | Judge | None = None,
    overwrite: bool = False,
    progress: Progress = silent,
) -> Run:
    """Make a run, to compare or view, from reports that were written elsewhere.

    Args:
        world: The world that they answer.
        reports: Files or folders. Each file is named after its task, as in `carrier-review.md`,
            and repeats as in `carrier-review.2.md`. A task with too few counts as failed.
        out: The folder for the run.
        task: The one task that all of them answer, whatever their names.
        judge: A judge or its name. The offline judge if left out.
        overwrite: Whether to replace a run that is already at `out`.
        progress: Told how many reports are done.
    """
    world, out, judge = (
        open_world(world),
        Path(out),
        find_judge(judge),
    )
    ids = (world.key.task(task).id,) if task else tuple(one.id for one in world.key.tasks)
    files: dict[tuple[str, int], Path] = {}
    for n, path in enumerate(_files(reports), 1):
        place = (ids[0], n) if len(ids) == 1 else _place(path, ids)
        if place in files:
            raise InputError(f"{files[place]} and {path} are both repeat {place[1]} of {place[0]}.")
        files[place] = path
    texts = {place: read_report_file(path) for place, path in files.items()}
    check_out(out, False, overwrite)
    record = RunRecord(
        agent=ELSEWHERE,
        judge=judge.name,
        started=datetime.now(UTC),
        repeats=max(repeat for _, repeat in texts),
        worlds=listed([(world, ids)], out),
    )
    with started(out, record, False) as run:
        for at, one, folder in run.planned():
            text = texts.get((one, folder.repeat), "")
            error = None if (one, folder.repeat) in texts else "No report was given."
            trial = Trial(
                world=at.checksum, task=one, repeat=folder.repeat, error=error, seconds=0, calls=0
            )
            report, about = (
                text.encode(errors="replace"),
                trial.model_dump_json(indent=1).encode(),
            )
            folder.write({"trial.json": about, "report.md": report, "trace.jsonl": b""})
    return score_run(out, judge=judge, progress=progress)


def _files(reports: str | Path | Iterable[str | Path]) -> list[Path]:
    named = map(Path, [reports] if isinstance(reports, str | Path) else reports)
    files = [
        file
        for path in named
        for file in (
            sorted(filter(Path.is_file, path.glob("[!.~]*")), key=_in_order)
            if path.is_dir()
            else [path]
        )
    ]
    if not files:
        raise InputError("There is no report in that folder.")
    return files


def _in_order(path: Path) -> tuple[int, str]:
    return len(path.stem), path.name


def _place(path: Path, ids: tuple[str, ...]) -> tuple[str, int]:
    """The task and the repeat that a file is named after."""

    def plain(name: str) -> str:
        return re.sub(r"[\W_]+", " ", name).strip().casefold()

    name, by_name = plain(path.stem), {plain(one): one for one in ids}
    if name in by_name:
        return by_name[name], 1
    numbered = re.fullmatch(r"(.*) r?0*([1-9]\d{0,2})", name)
    if not numbered or numbered[1] not in by_name:
        raise InputError(f"{path} is not named after a task. {suggest(path.stem, ids)}")
    return by_name[numbered[1]], int(numbered[2])
