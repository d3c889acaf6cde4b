"""The record of one trial's calls. It also applies the trial's limits and the world's faults."""

import random
import threading
import time
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from pydantic_core import to_json

from testbed.model.environment import Faults
from testbed.model.errors import RateLimitError, RefusedError, UnavailableError
from testbed.model.trial import Call
from testbed.model.world import Entry

_IN_MEMORY = 4_000_000
_LONGEST_ARGUMENT, _MOST_ARGUMENTS = 4_000, 20


@dataclass
class Outcome:
    result: object = None


def listed(entries: Iterable[Entry], whole: bool = False) -> list[dict[str, object]]:
    """How a trace records documents that a call named or, if `whole`, handed over as files."""
    mark = {"whole": True} if whole else {}
    return [{"id": entry.id, "title": entry.title, **mark} for entry in entries]


class Trace:
    """Safe to use from several threads.

    Args:
        faults: Which share of the calls fail.
        seed: Decides which ones: under one seed, the nth call always meets the same fate.
        max_calls: Further calls are refused.
        file: Where each call is written as it ends. A temporary place if left out.
    """

    def __init__(
        self,
        faults: Faults | None = None,
        seed: str = "",
        max_calls: int | None = None,
        file: Path | None = None,
    ) -> None:
        self._faults, self._seed, self._max_calls = faults, seed, max_calls
        self._lines: IO[bytes] = (
            file.open("x+b", buffering=0) if file else SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        )
        weakref.finalize(self, self._lines.close)
        self._opened = time.perf_counter()
        self._lock, self._ended = threading.Lock(), threading.Event()
        self._begun = self.count = 0

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(map(Call.model_validate_json, self.jsonl().splitlines()))

    def jsonl(self) -> bytes:
        with self._lock:
            self._lines.seek(0)
            return self._lines.read()

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    def end(self) -> None:
        """No call is served or recorded after this."""
        with self._lock:
            self._ended.set()

    @contextmanager
    def call(self, door: str, tool: str, arguments: Mapping[str, Any]) -> Iterator[Outcome]:
        """Records the block as one call, with the result that it sets or its error."""
        with self._lock:
            nth = self._begun = self._begun + 1
        if self._ended.is_set():
            raise RefusedError("This trial has ended.")
        excess = 0 if self._max_calls is None else nth - self._max_calls
        started, outcome, error = time.perf_counter(), Outcome(), None
        try:
            if excess > 0:
                raise RefusedError(f"All {self._max_calls} calls are used up. Write the report.")
            self._inject(nth)
            yield outcome
        except Exception as failure:
            error = storable(str(failure))
            raise
        finally:
            if excess <= 1:  # an agent that ignores the refusal must not fill the disk
                given = list(arguments.items())[:_MOST_ARGUMENTS]
                self._write(
                    door=door,
                    tool=storable(tool)[:_LONGEST_ARGUMENT],
                    arguments={str(_plain(name)): _plain(value) for name, value in given},
                    result=None if error else outcome.result,
                    error=error,
                    at=round(started - self._opened, 6),
                    seconds=round(time.perf_counter() - started, 6),
                )

    def _inject(self, nth: int) -> None:
        faults = self._faults
        if not (faults and faults.timeouts + faults.rate_limits):
            return
        fate = random.Random(f"{self._seed}/{nth}").random()
        if fate < faults.rate_limits:
            raise RateLimitError("429 Too Many Requests. Try again in 1 second.")
        if fate < faults.rate_limits + faults.timeouts:
            self._ended.wait(faults.stall)
            raise UnavailableError("504 The call timed out. Try again.")

    def _write(self, **call: object) -> None:
        with self._lock:
            if not self._ended.is_set():
                self.count += 1
                self._lines.write(to_json({"step": self.count, **call}) + b"\n")


def storable(text: str) -> str:
    """Half of a surrogate pair, as left by cutting JSON short, is not text to the index."""
    return text.encode(errors="replace").decode()


def _plain(value: object) -> object:
    if value is None or (isinstance(value, int) and abs(value) < 2**63):
        return value
    return storable(str(value))[:_LONGEST_ARGUMENT]
