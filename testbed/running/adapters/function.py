"""An agent that is a Python function, called in this process."""

import asyncio
import inspect
import threading
import traceback
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from testbed.model.errors import InputError
from testbed.model.key import Task
from testbed.model.trial import Report
from testbed.running.adapters.job import AgentError, Job
from testbed.running.adapters.replies import from_value
from testbed.store.tools import Tools
from testbed.store.world import World

_Reply = str | Report | Mapping[str, Any]
Agent = Callable[[Task, Tools], _Reply | Awaitable[_Reply]]
"""A function, plain or async, from a task and its tools to a report in Markdown."""


@dataclass
class FunctionAgent:
    name: str
    version: str | None
    for_world: Callable[[World], Agent]
    """Only `oracle` makes use of the world."""

    def attempt(self, job: Job) -> Report:
        work = partial(call, self.for_world(job.world), job.task, job.tools)
        return job.wait(work) if job.timeout else work()

    def close(self) -> None:
        """It holds nothing."""


def checked(function: Agent) -> Agent:
    try:
        inspect.signature(function).bind("task", "tools")
    except TypeError:
        raise InputError("An agent takes two arguments: def agent(task, tools) -> str.") from None
    return function


def call(agent: Agent, task: Task, tools: Tools) -> Report:
    try:
        reply: object = agent(task, tools)
        if inspect.isawaitable(reply):
            reply = asyncio.run_coroutine_threadsafe(_awaited(reply), _loop()).result()
        if isinstance(reply, SystemExit):
            raise reply
    except (Exception, SystemExit, asyncio.CancelledError) as failure:
        stack = "".join(traceback.format_exception(failure))
        while isinstance(failure, ExceptionGroup):  # its own message names no cause
            failure = failure.exceptions[0]
        raise AgentError("".join(traceback.format_exception_only(failure)), stack) from None
    return from_value(reply)


async def _awaited(report: Awaitable[object]) -> object:
    try:
        return await report
    except SystemExit as leaving:  # raised inside the loop, it would stop the loop for good
        return leaving


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One loop for all trials, since async clients bind to theirs. A notebook's is already busy."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
