"""A pool on a Dask cluster. The work of a worker that dies is done again by another."""

import logging
import secrets
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from typing import Any

import cloudpickle
from distributed import Client, KilledWorker

from testbed.model.bundled import ENVIRONMENTS, PACKAGE, SCORING
from testbed.model.errors import InputError, TestbedError
from testbed.pools.pool import Pending, call, evict

_CONNECTING, _FIRST_WORKER = 10, 60
_SHAPING = ("reportlab", "python-docx", "python-pptx", "openpyxl", "pypdfium2", "lxml", "jinja2")
"""The libraries that decide a document's bytes."""


class ClusterPool:
    def __init__(self, client: Any, recipe: bytes) -> None:
        self.client, self.name = client, secrets.token_hex(8)
        self.size: int = sum(client.nthreads().values())
        self._ours = fingerprint()
        # A task and not scattered data, so that the scheduler can make it again if it is lost.
        self._recipe = client.submit(bytes, recipe, pure=False)

    def submit(self, method: Callable[..., object], *arguments: object) -> Pending:
        # Packed, or Dask would look through them for tasks and keys of its own.
        work = cloudpickle.dumps((method, *arguments))
        submitted: Pending = self.client.submit(
            _call, self.name, self._ours, self._recipe, work, pure=False
        )
        return submitted


@contextmanager
def cluster_pool(build: Callable[[], object], address: str) -> Iterator[ClusterPool]:
    try:
        recipe = cloudpickle.dumps(build)
    except (TypeError, cloudpickle.pickle.PicklingError) as failure:
        raise InputError(
            f"The agent or the judge cannot be sent to a cluster ({failure}). Give its name."
        ) from None
    logging.getLogger("distributed").setLevel(logging.ERROR)
    try:
        client = Client(address, timeout=_CONNECTING, set_as_default=False)
    except (OSError, ValueError) as failure:
        raise TestbedError(f"No Dask scheduler answers at {address}: {failure}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER)
        except TimeoutError:
            raise TestbedError(f"The scheduler at {address} has no workers.") from None
        pool = ClusterPool(client, recipe)
        try:
            yield pool
        except (KilledWorker, CancelledError) as failure:
            raise TestbedError(f"The cluster at {address} lost the work: {failure}") from None
        finally:
            with suppress(OSError, RuntimeError):
                client.run(evict, pool.name, on_error="ignore")


@cache
def fingerprint() -> dict[str, str]:
    """What must be the same on every machine for the results to be."""
    digest = sha256()
    for root, pattern in ((PACKAGE, "*.py"), (ENVIRONMENTS, "*.yaml"), (SCORING, "*.yaml")):
        for path in sorted(root.rglob(pattern)):
            digest.update(path.read_bytes())
    ours = {"testbed": digest.hexdigest()[:12], "Python": "{}.{}".format(*sys.version_info)}
    return ours | {name: version(name) for name in _SHAPING}


def _call(name: str, wanted: dict[str, str], recipe: bytes, work: bytes) -> object:
    for what, here in fingerprint().items():
        if here != wanted.get(what):
            raise TestbedError(
                f"A worker has {what} {here}, and this machine {wanted.get(what)}. Install the "
                "same versions on both."
            )
    return call(name, recipe, *cloudpickle.loads(work))
