"""What every pool offers: calls to an object that each of its processes builds once."""

import gc
import pickle
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
_RESIDENTS: dict[str, Any] = {}
_SETTLING = threading.Lock()
_YOUNG_OBJECTS = 50_000


class Pending(Protocol):
    def result(self) -> Any: ...


class Pool(Protocol):
    size: int
    """How many calls it works on at once."""

    def submit(self, method: Callable[..., object], *arguments: object) -> Pending:
        """Calls `method` with the resident object and these arguments."""


def open_pool(
    build: Callable[[], object], processes: int, cluster: str | None
) -> AbstractContextManager[Pool]:
    from testbed.pools import local

    if cluster:
        from testbed.pools.cluster import cluster_pool

        return cluster_pool(build, cluster)
    return local.this_process(build) if processes == 1 else local.processes(build, processes)


def in_order(pool: Pool, method: Callable[..., T], items: Iterable[object]) -> Iterator[T]:
    """Each item's result. Only a few are under way at once, so memory does not grow with them."""
    pending: deque[Pending] = deque()
    for item in items:
        pending.append(pool.submit(method, item))
        if len(pending) > 4 * pool.size:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def call(name: str, recipe: bytes, method: Callable[..., T], *arguments: object) -> T:
    """Runs in a worker. `recipe` is the pickled function that builds the resident."""
    with _SETTLING:
        if name not in _RESIDENTS:
            _RESIDENTS[name] = pickle.loads(recipe)()
    return method(_RESIDENTS[name], *arguments)


def evict(name: str) -> None:
    with _SETTLING:
        resident = _RESIDENTS.pop(name, None)
    getattr(resident, "close", lambda: None)()


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Work that makes many short-lived objects would otherwise keep the collector busy."""
    before = gc.get_threshold()
    gc.set_threshold(_YOUNG_OBJECTS, *before[1:])
    try:
        yield
    finally:
        gc.set_threshold(*before)
