"""Trials on a cluster. Each worker opens the agent, the judge and the worlds for itself."""

import os
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from distributed import as_completed

from testbed.judging.judge import Judge
from testbed.judging.scoring import Scorer, find_judge
from testbed.model.errors import TestbedError
from testbed.model.progress import silent
from testbed.model.trial import RunRecord
from testbed.pools.cluster import ClusterPool
from testbed.running.adapters.function import Agent
from testbed.running.agents import open_agent
from testbed.running.attempts import Attempts, Planned
from testbed.running.redaction import known_secrets
from testbed.running.rescoring import score_trial
from testbed.running.run_folder import RECORD, Run, TrialFolder
from testbed.running.starting import run_mark


@dataclass(frozen=True)
class Orders:
    """All that a worker needs to take part in a run."""

    out: Path
    cwd: Path
    record: RunRecord
    agent: str | Agent
    judge: str | Judge | None
    env: Mapping[str, str]
    online: bool
    host: str


class Station:
    def __init__(self, orders: Orders) -> None:
        for path in (orders.out / RECORD, orders.cwd):
            if not path.exists():
                raise TestbedError(f"A worker cannot see {path}. Mount it there at the same path.")
        os.chdir(orders.cwd)  # an agent or a judge may be named by a relative path
        run, judge = Run(orders.out), find_judge(orders.judge)
        listed = {one.checksum: one for one in run.record.worlds}
        self._scorer = cache(lambda checksum: Scorer(run.world(listed[checksum]), judge))
        # Its own, so that it never clears away what another worker on its machine has started.
        mark = f"{run_mark(orders.out)}-{os.getpid()}"
        adapter = open_agent(orders.agent, mark, orders.env, orders.online, silent)
        self._attempts = Attempts(adapter, orders.record, known_secrets(orders.env), orders.host)

    def work(self, checksum: str, task: str, folder: TrialFolder, attempts: int) -> None:
        """A trial that a dead worker had already saved is only scored."""
        scorer = self._scorer(checksum)
        if _attempts(folder) == attempts:
            self._attempts.make(scorer.world, task, folder)
        score_trial(scorer, folder)

    def close(self) -> None:
        self._attempts.stopping.set()
        self._attempts.close()
        self._attempts.adapter.close()


def made_on(
    pool: ClusterPool, wanted: Sequence[Planned], most: int | None
) -> Generator[Planned, None, None]:
    """Each trial once it is made and scored, with at `most` so many under way."""
    waiting, under_way = iter(wanted), as_completed(loop=pool.client.loop)
    trials = {}

    def start(count: int) -> None:
        for one in islice(waiting, count):
            world, task, folder = one
            future = pool.submit(
                Station.work, world.manifest.checksum, task, folder, _attempts(folder)
            )
            trials[future] = one
            under_way.add(future)

    start(most or 4 * pool.size)
    for future in under_way:
        future.result()
        start(1)
        yield trials.pop(future)


def _attempts(folder: TrialFolder) -> int:
    return folder.trial().attempts if folder.path.is_dir() else 0
