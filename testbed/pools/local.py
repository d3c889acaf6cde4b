"""Pools on this machine."""

import pickle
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
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, initializer=_settle_in, initargs=(pickle.dumps(build),))

    def submit(method: Callable[..., object], *arguments: object) -> Pending:
        future = pool.submit(_call, method, *arguments)
        return _Later(lambda: pickle.loads(future.result()))

    try:
        yield _Local(count, submit)
    except BrokenExecutor:
        raise TestbedError("A worker process was killed, perhaps for want of memory.") from None
    finally:
        pool.shutdown(kill_workers=True)


def _settle_in(recipe: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    call(_NAME, recipe, id)


def _call(method: Callable[..., object], *arguments: object) -> bytes:
    """Pickled here, since loky's own pickler takes twice as long."""
    with collecting_seldom():
        return pickle.dumps(call(_NAME, b"", method, *arguments))
