"""The process in which a named Python agent runs. Its tools are answered by the runner."""

import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Mapping
from typing import IO, Any

from testbed.model.doors import Doors
from testbed.model.errors import InputError, RefusedError
from testbed.model.plugins import load_named
from testbed.model.trial import Call
from testbed.running.adapters.function import call, checked
from testbed.running.adapters.job import AgentError
from testbed.running.adapters.replies import plain
from testbed.running.versions import of_named
from testbed.store.tools import Tools


def send(pipe: IO[bytes], *message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


class _Link:
    """Takes standard input and output for itself, so that nothing the agent prints gets in."""

    def __init__(self) -> None:
        self._in, self._out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._lock = threading.Lock()
        self._waiting: dict[int, queue.SimpleQueue[Any]] = {}
        self.tasks: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def tell(self, *message: object) -> None:
        with self._lock:
            send(self._out, *message)

    def ask(self, *question: object) -> Any:
        mailbox = self._waiting.setdefault(threading.get_ident(), queue.SimpleQueue())
        self.tell("ask", threading.get_ident(), *question)
        answer = mailbox.get()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _listen(self) -> None:
        try:
            while True:
                asker, content = pickle.load(self._in)
                self._waiting.get(asker, self.tasks).put(content)
        finally:  # the runner is gone, perhaps killed
            if sys.platform != "win32":
                os.killpg(0, signal.SIGKILL)
            os._exit(1)


class _RemoteTools(Tools):
    def __init__(self, link: _Link) -> None:
        self._link, self._process, self.ended = link, os.getpid(), False

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(self._ask("calls"))

    @property
    def doors(self) -> Doors:
        found: Doors = self._ask("doors")
        return found

    def _run(self, name: str, arguments: Mapping[str, Any]) -> Any:
        return self._ask("_run", str(name), {str(k): plain(v) for k, v in arguments.items()})

    def _ask(self, *question: object) -> Any:
        if os.getpid() != self._process:
            raise InputError(
                "The tools do not work in a child process. Use threads, or tools.doors."
            )
        if self.ended:  # a thread left over from this trial must not call into the next
            raise RefusedError("This trial has ended.")
        return self._link.ask(*question)


def main() -> None:
    link = _Link()
    named, sys.path[:] = link.tasks.get()
    try:
        agent = checked(load_named(named))
    except InputError as failure:
        link.tell("done", AgentError(str(failure)))
        threading.Event().wait()  # to exit now could overtake that message
    link.tell("done", of_named(named))
    while True:
        tools = _RemoteTools(link)
        try:
            reply: object = call(agent, link.tasks.get(), tools)
        except AgentError as failure:
            reply = failure
        tools.ended = True
        link.tell("done", reply)


if __name__ == "__main__":
    main()
