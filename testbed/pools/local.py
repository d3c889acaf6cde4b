"""Pools on this machine."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from testbed.model.errors import TestbedError
from testbed.pools.pool import Pending, Pool, call, collecting_seldom

_NAME = "local"


@dataclass
class _Later:
    result: Callable[[], Any]


@dataclass
class _Local:
    size: int
    submit: Callable[..., Pending]


@contextmanager
def this_process(build: Callable[[], object]) -> Iterator[Pool]:
    resident = build()
    yield _Local(1, lambda method, *arguments: _Later(partial(method, resident, *arguments)))


@contextmanager
def processes(build: Callable[[], object], count: int) -> Iterator[Pool]:
    import pickle

    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_settle_in, initargs=(pickle.dumps(build),))
    try:
        yield _Local(count, partial(pool.submit, _call))
    except BrokenExecutor:
        raise TestbedError("A worker process was killed, perhaps for want of memory.") from None
    finally:
        pool.shutdown(kill_workers=True)


def _settle_in(recipe: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    call(_NAME, recipe, id)


def _call(method: Callable[..., object], *arguments: object) -> object:
    with collecting_seldom():
        return call(_NAME, b"", method, *arguments)
