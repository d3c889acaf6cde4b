"""Claiming a run's folder: afresh, or to go on with the run that is there."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout

from testbed.model.errors import InputError
from testbed.model.storage import check_free, save, staged
from testbed.model.trial import RunRecord, RunWorld
from testbed.running.adapters.processes import end_marked
from testbed.running.run_folder import LOCK, RECORD, RUN_PARTS, TRIALS, Run
from testbed.store.world import World


def run_mark(out: Path) -> str:
    """What a run's processes and containers are known by, even after it was killed."""
    return sha256(os.fsencode(out.resolve())).hexdigest()[:16]


def listed(chosen: Sequence[tuple[World, tuple[str, ...]]], out: Path) -> tuple[RunWorld, ...]:
    return tuple(
        RunWorld(
            path=Path(os.path.relpath(world.paths.root.resolve(), out.resolve())).as_posix(),
            checksum=world.manifest.checksum,
            tasks=tasks,
            setup=world.setup,
            has_rules=any(world.key.task(task).rules for task in tasks),
        )
        for world, tasks in chosen
    )


def check_out(out: Path, resume: bool, overwrite: bool) -> None:
    if resume and overwrite:
        raise InputError("Either go on with a run or overwrite it.")
    if not (resume and (out / RECORD).is_file()):
        check_free(out, overwrite, Run, RUN_PARTS, "--resume or --overwrite")
    if (out / RECORD).is_file():
        with _locked(out):
            end_marked(run_mark(out))


@contextmanager
def started(out: Path, record: RunRecord, resume: bool) -> Iterator[Run]:
    if resume and (out / RECORD).is_file():
        _check_same(out, Run(out).record, record)
    else:
        with staged(out, replace=True) as folder:
            save(folder / RECORD, record)
    with _locked(out):
        for partial in (out / TRIALS).glob(".*.partial-*"):
            shutil.rmtree(partial)
        yield Run(out)


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    try:
        lock = FileLock(out / LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another process is working on {out}.") from None
    with lock:
        yield


def _check_same(out: Path, stored: RunRecord, asked: RunRecord) -> None:
    """A run whose trials were made in two ways would measure neither."""
    names = (
        ("agent",)
        if stored.format == 1
        else ("agent", "version", "env", "repeats", "timeout", "max_calls")
    )
    judges = {score.judge for score in Run(out).scores if score.status != "unscored"}
    pairs = {name: (getattr(stored, name), getattr(asked, name)) for name in names}
    pairs["judge"] = (min(judges, default=asked.judge), asked.judge)
    for name, (was, now) in pairs.items():
        if was != now:
            advice = (
                f" To go on regardless, pass --agent-version {was}." if name == "version" else ""
            )
            raise InputError(f"{out} was started with the {name} {was}, not {now}.{advice}")
    worlds = [[(w.checksum, w.tasks, w.setup) for w in one.worlds] for one in (stored, asked)]
    if worlds[0] != worlds[1]:
        raise InputError(f"{out} was started on other worlds or tasks, or with another search.")
