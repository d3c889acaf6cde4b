"""A real scheduler, with workers in processes of their own."""

import json
import os
import subprocess
import sys
import time

import psutil
import pytest

import testbed

ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, folder):
        self._file, self.workers = folder / "scheduler.json", []
        self._scheduler = self._start("scheduler", "--port", "0")
        while not (self._file.exists() and self._file.stat().st_size):
            assert self._scheduler.poll() is None
            time.sleep(0.05)
        self.address = json.loads(self._file.read_text())["address"]

    def _start(self, role, *more):
        line = [sys.executable, "-m", "dask", role, "--scheduler-file", self._file, *more]
        return subprocess.Popen([*line, *ON_LOOPBACK], stderr=subprocess.DEVNULL, cwd="/")

    def fill(self):
        self.workers = [one for one in self.workers if one.poll() is None]
        while len(self.workers) < 2:
            self.workers.append(self._start("worker", "--no-nanny", "--nthreads", "2"))

    def close(self):
        for process in (*self.workers, self._scheduler):
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    started = Cluster(tmp_path_factory.mktemp("dask"))
    yield started
    started.close()


@pytest.fixture
def cluster(running):
    running.fill()
    return running


def test_a_world_has_the_same_bytes_though_a_worker_is_killed(cluster, carrier, tmp_path):
    def progress(_doing, done, _total):
        if done > 100:
            cluster.workers[0].kill()

    options = {"seed": 4, "documents": 1200}
    remote = testbed.generate(
        carrier, tmp_path / "a", cluster=cluster.address, progress=progress, **options
    )
    assert cluster.workers[0].wait() < 0
    local = testbed.generate(carrier, tmp_path / "b", **options)
    assert remote.manifest == local.manifest
    assert remote.paths.ledger.read_bytes() == local.paths.ledger.read_bytes()


AGENT = """
import os, signal
from pathlib import Path

def research(task, tools):
    try:
        Path("killed").open("x").close()
    except FileExistsError:
        return f"late {tools.search(task.question)[0].id} {os.getppid()}"
    os.kill(os.getppid(), signal.SIGKILL)
    os._exit(1)
"""


def test_a_trial_whose_worker_is_killed_is_made_by_another(
    cluster, plain_world, lenient, write, tmp_path, monkeypatch
):
    write(AGENT, "agent.py")
    monkeypatch.chdir(tmp_path)
    run = testbed.run(
        plain_world, "agent.py:research", "run", judge=lenient, repeats=6, cluster=cluster.address
    )
    assert [(one.status, list(one.found)) for one in run.scores] == [("scored", ["late"])] * 6
    makers = {int(folder.report().split()[-1]) for _, _, folder in run.planned()}
    (survivor,) = (one for one in cluster.workers if one.poll() is None)
    assert survivor.pid in makers
    assert os.getpid() not in makers
    assert not psutil.Process(survivor.pid).children()


def test_a_function_goes_to_the_workers_and_its_crash_scores_zero(
    cluster, plain_world, lenient, tmp_path
):
    def crashing(task, tools):
        raise ValueError(os.getpid())

    run = testbed.run(plain_world, crashing, tmp_path / "r", judge=lenient, cluster=cluster.address)
    assert run.failed == 1
    assert run.trials[0].error in [f"ValueError: {one.pid}" for one in cluster.workers]


def test_a_scheduler_that_is_not_there_is_named(carrier, tmp_path, monkeypatch):
    monkeypatch.setattr("testbed.pools.cluster._CONNECTING", 0.2)
    gone = Cluster(tmp_path)
    gone.close()
    with pytest.raises(testbed.TestbedError, match=f"No Dask scheduler answers at {gone.address}"):
        testbed.generate(carrier, tmp_path / "w", documents=30, cluster=gone.address)
    assert not (tmp_path / "w").exists()
