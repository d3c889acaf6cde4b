"""One trial as an adapter sees it."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from testbed.model.doors import Doors
from testbed.model.key import Task
from testbed.model.trial import Report
from testbed.serving.clients import over_http
from testbed.store.tools import Tools
from testbed.store.world import World

T = TypeVar("T")


class AgentError(Exception):
    """The agent's own fault, which scores 0. Any other exception is ours, and stops the run."""

    def __init__(self, message: str, traceback: str | None = None) -> None:
        super().__init__(message, traceback)
        self.message, self.traceback = message, traceback


class StoppedError(Exception):
    """The run was interrupted, so the trial is not recorded."""


@dataclass
class Job:
    world: World
    task: Task
    repeat: int
    tools: Tools
    timeout: float | None
    max_calls: int | None
    stopping: threading.Event
    started: float = field(default_factory=time.perf_counter)
    """An adapter sets it anew once it has done its own preparing."""
    output: bytes = b""
    """The end of what the agent printed."""
    calls: bytes | None = None
    """The trace, if another process served the trial."""

    def handover(self, doors: Doors) -> dict[str, Any]:
        """All that an agent outside this process is told. Its clock starts here."""
        self.started = time.perf_counter()
        return {
            "task": self.task.model_dump(mode="json"),
            "prompt": self.task.prompt,
            "doors": doors.model_dump(),
            **over_http(doors.mcp),
        }

    def wait(self, work: Callable[[], T]) -> T:
        """Does the work in a thread, which is abandoned if time runs out or the run stops."""
        result: Future[T] = Future()

        def do() -> None:
            try:
                result.set_result(work())
            except BaseException as failure:
                result.set_exception(failure)

        threading.Thread(target=do, daemon=True).start()
        while not wait([result], 0.05).done:
            if self.stopping.is_set():
                raise StoppedError
            if self.timeout and time.perf_counter() - self.started > self.timeout:
                raise AgentError(f"It was stopped at the time limit of {self.timeout:g} s.")
        return result.result()


class Adapter(Protocol):
    name: str
    version: str | None

    def attempt(self, job: Job) -> Report:
        """May be called from several threads at once."""

    def close(self) -> None:
        """Leaves no process or container behind."""
