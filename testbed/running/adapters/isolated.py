"""A named Python agent in worker processes, so that its crash or hang costs only one trial.

A worker serves trial after trial, and so pays for the agent's imports once.
"""

import pickle
import queue
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from testbed.model.errors import InputError, TestbedError
from testbed.model.trial import Report
from testbed.running.adapters.job import AgentError, Job
from testbed.running.adapters.processes import Process, ending
from testbed.running.adapters.replies import FLOODED
from testbed.running.adapters.worker import send
from testbed.store.tools import Tools


class IsolatedAgent:
    def __init__(self, name: str, run: str, env: Mapping[str, str]) -> None:
        self.name = name
        self._setting = (run, env, Path.cwd())
        self._idle = [first := _Worker(*self._setting)]
        try:
            self.version: str | None = first.exchange((name, sys.path), None)
        except BaseException as failure:
            self.close()
            raise (
                InputError(failure.message) if isinstance(failure, AgentError) else failure
            ) from None

    def attempt(self, job: Job) -> Report:
        try:
            worker, fresh = self._idle.pop(), False
        except IndexError:
            worker, fresh = _Worker(*self._setting), True
        try:
            if fresh:
                job.wait(lambda: worker.exchange((self.name, sys.path), None))
                job.started = time.perf_counter()
            report: Report = job.wait(lambda: worker.exchange(job.task, job.tools))
        except BaseException:
            if not worker.raised:
                worker.process.end()
            raise
        finally:
            job.output = worker.process.printed.take()
            if worker.process.popen.poll() is None:
                self._idle.append(worker)
        return report

    def close(self) -> None:
        for worker in self._idle:
            worker.process.end()


class _Worker:
    def __init__(self, run: str, env: Mapping[str, str], cwd: Path) -> None:
        command = [sys.executable, "-P", "-u", "-m", "testbed.running.adapters.worker"]
        self.process = Process(command, run, env, cwd)
        self.raised = False
        """Whether the last trial ended in an ordinary exception, which leaves the process sound."""
        self._messages: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._lock = threading.Lock()
        for watch in (self._listen, self._outlive):
            threading.Thread(target=watch, daemon=True).start()

    def exchange(self, content: object, tools: Tools | None) -> Any:
        """Sends a task, and answers the worker's calls until it has finished."""
        self.raised = False
        self._send(None, content)
        while (message := self._messages.get())[0] == "ask":
            # Each in a thread, since an agent may call from several and one call may stall.
            threading.Thread(target=self._answer, args=(tools, *message[1:]), daemon=True).start()
        if message[0] == "exited":
            flooded = self.process.printed.flooded
            self.process.end()
            raise AgentError(FLOODED if flooded else ending(message[1], self.process.printed.tail))
        if isinstance(message[1], AgentError):
            self.raised = tools is not None
            raise message[1]
        return message[1]

    def _answer(self, tools: Tools, asker: int, name: str, *arguments: object) -> None:
        try:
            answer = getattr(tools, name)(*arguments) if arguments else getattr(tools, name)
        except Exception as failure:
            answer = failure if isinstance(failure, TestbedError) else TestbedError(str(failure))
        self._send(asker, answer)

    def _send(self, *message: object) -> None:
        assert self.process.popen.stdin
        with self._lock, suppress(OSError, ValueError):  # its death is noticed elsewhere
            send(self.process.popen.stdin, *message)

    def _listen(self) -> None:
        assert self.process.popen.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self.process.popen.stdout as pipe:
            while True:
                self._messages.put(pickle.load(pipe))

    def _outlive(self) -> None:
        """The pipe alone would not tell, as a forked child may keep it open."""
        self._messages.put(("exited", self.process.popen.wait()))
        with self._lock, suppress(OSError):
            assert self.process.popen.stdin
            self.process.popen.stdin.close()
