"""Putting an agent to work on the tasks of some worlds, and scoring what it writes."""

from collections.abc import Generator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from pathlib import Path

from testbed.judging.judge import Judge
from testbed.judging.scoring import Scorer, find_judge
from testbed.model.doors import LOOPBACK
from testbed.model.errors import InputError
from testbed.model.progress import Progress, silent
from testbed.model.trial import RunRecord
from testbed.running.adapters.function import Agent
from testbed.running.agents import open_agent
from testbed.running.attempts import Attempts, Planned
from testbed.running.redaction import known_secrets, without_secrets
from testbed.running.rescoring import score_trial
from testbed.running.run_folder import Run, TrialFolder
from testbed.running.selection import Names, Worlds, open_worlds, select
from testbed.running.starting import check_out, listed, run_mark, started

DEFAULT_TIMEOUT = 1800
_MOST = {"repeats": 1000, "concurrency": 256, "timeout": 1_000_000, "max_calls": 1_000_000}


def run(
    worlds: Worlds,
    agent: str | Agent,
    out: str | Path,
    *,
    judge: str | Judge | None = None,
    version: str | None = None,
    repeats: int = 1,
    concurrency: int | None = None,
    cluster: str | None = None,
    timeout: float | None = None,
    max_calls: int | None = None,
    tasks: Names = (),
    domains: Names = (),
    difficulty: Names = (),
    count: int | None = None,
    env: Mapping[str, str] | None = None,
    online: bool = False,
    host: str = LOOPBACK,
    resume: bool = False,
    retry_errors: bool = False,
    overwrite: bool = False,
    progress: Progress = silent,
) -> Run:
    """Give an agent each task of each world, and score its reports.

    Args:
        worlds: Worlds, opened or as paths, or a folder of worlds.
        agent: A function, a built-in name, `file.py:function`, `module:function`, `cmd:COMMAND`,
            `docker:IMAGE` or a URL.
        out: The folder for the run. Each trial is saved as soon as it ends.
        judge: A judge or its name. The offline judge if left out.
        version: The agent's, for the record. A checksum of its file or image if left out.
        repeats: How many trials each task gets.
        concurrency: How many trials run at once. One if left out, or what a cluster has room for.
        cluster: A Dask scheduler's address, whose workers then make and score the trials.
        timeout: In seconds, for one trial. 1,800 if left out, or none for a function that is
            passed as such and run one trial at a time.
        max_calls: Further tool calls in a trial are refused.
        tasks: Only the tasks with these ids.
        domains: Only the tasks of these domains.
        difficulty: Only the worlds of this difficulty.
        count: Only this many of the tasks, and the same ones each time.
        env: Environment variables for the agent's process or container.
        online: Whether an agent's container can reach more than the company.
        host: The address at which the agent is to reach this machine.
        resume: Whether to finish a run that is already at `out`.
        retry_errors: As `resume`, and failed trials are also tried again.
        overwrite: Whether to replace a run that is already at `out`.
        progress: Told how many trials are done.
    """
    _check_numbers(repeats=repeats, concurrency=concurrency, timeout=timeout, max_calls=max_calls)
    chosen = select(open_worlds(worlds), tasks, domains, difficulty, count)
    out, resume = Path(out).absolute(), resume or retry_errors  # an agent may change directory
    check_out(out, resume, overwrite)
    found = find_judge(judge)
    scorers = {world: Scorer(world, found) for world, _ in chosen}
    secrets = known_secrets(env or {})
    # Such a function runs on the caller's thread, where its connections and debugger are.
    inline = not isinstance(agent, str) and concurrency in (None, 1) and not (timeout or cluster)
    with closing(open_agent(agent, run_mark(out), env or {}, online, progress)) as adapter:
        record = RunRecord(
            agent=without_secrets(adapter.name, secrets),
            version=version or adapter.version,
            judge=found.name,
            env={name: without_secrets(value, secrets) for name, value in (env or {}).items()},
            started=datetime.now(UTC),
            repeats=repeats,
            timeout=None if inline else timeout or DEFAULT_TIMEOUT,
            max_calls=max_calls,
            worlds=listed(chosen, out),
        )
        for world in scorers:
            world.engine(progress)
        with started(out, record, resume) as result, ExitStack() as stack:
            by_checksum = {world.manifest.checksum: world for world in scorers}
            planned = [
                (by_checksum[w.checksum], task, folder) for w, task, folder in result.planned()
            ]
            wanted = [one for one in planned if _to_make(one[2], retry_errors)]
            left = [one for one in planned if _to_score(one[2], retry_errors)]
            done = len(planned) - len(wanted) - len(left)
            progress(doing := f"Running {record.agent[:40]}", done, len(planned))
            if cluster:
                from testbed.pools.cluster import cluster_pool
                from testbed.running.remote import Orders, Station, made_on

                orders = Orders(out, Path.cwd(), record, agent, judge, env or {}, online, host)
                pool = stack.enter_context(cluster_pool(partial(Station, orders), cluster))
                made = made_on(pool, wanted, concurrency)
            else:
                attempts = stack.enter_context(closing(Attempts(adapter, record, secrets, host)))
                made = _made(attempts, wanted, None if inline else concurrency or 1)
            for one in chain(left, stack.enter_context(closing(made))):
                if not cluster or one in left:
                    score_trial(scorers[one[0]], one[2])
                progress(doing, done := done + 1, len(planned))
    return Run(out)


def _check_numbers(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not 0 < number <= _MOST[name]:
            raise InputError(f"'{name}' must be more than 0 and at most {_MOST[name]:,}.")


def _to_make(folder: TrialFolder, retry_errors: bool) -> bool:
    return not folder.path.is_dir() or (retry_errors and bool(folder.trial().error))


def _to_score(folder: TrialFolder, retry_errors: bool) -> bool:
    """The agent finished, and the run stopped or the judge failed before there was a score."""
    return not _to_make(folder, retry_errors) and (
        not (score := folder.score()) or score.status == "unscored"
    )


def _made(
    attempts: Attempts, wanted: list[Planned], threads: int | None
) -> Generator[Planned, None, None]:
    """Each trial as it ends. With threads, the next ones run while it is scored."""
    if threads is None:
        for one in wanted:
            attempts.make(*one)
            yield one
        return
    with ThreadPoolExecutor(threads) as pool:
        try:
            pending = {pool.submit(attempts.make, *one): one for one in wanted}
            for finished in as_completed(pending):
                finished.result()
                yield pending[finished]
        finally:
            attempts.stopping.set()
            pool.shutdown(cancel_futures=True)
