"""What an agent is, and how one is found by its name."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable
from functools import cache

from testbed.model.errors import InputError, suggest
from testbed.model.key import Task
from testbed.model.plugins import load_named
from testbed.running.baseline import baseline
from testbed.running.reference import dump, null, oracle
from testbed.store.tools import Tools
from testbed.store.world import World

Agent = Callable[[Task, Tools], str | Awaitable[str]]
"""A function, plain or async, from a task and its tools to a report in Markdown."""

BUILT_IN: dict[str, Callable[[World], Agent]] = {
    "oracle": oracle,
    "null": lambda _: null,
    "dump": lambda _: dump,
    "baseline": lambda _: baseline,
}


def find_agent(agent: str | Agent) -> tuple[str, Callable[[World], Agent]]:
    """Its name, and a way to get it for a world. Only `oracle` is ever shown the world."""
    if not isinstance(agent, str):
        return getattr(agent, "__name__", type(agent).__name__), lambda _: _checked(agent)
    if agent.casefold() in BUILT_IN:
        return agent.casefold(), BUILT_IN[agent.casefold()]
    if ":" not in agent:
        raise InputError(
            f"There is no built-in agent '{agent}'. {suggest(agent, BUILT_IN)} "
            "Name your own as file.py:function or module:function."
        )
    function = _checked(load_named(agent))
    return agent, lambda _: function


def call(agent: Agent, task: Task, tools: Tools) -> str:
    report: object = agent(task, tools)
    if inspect.isawaitable(report):
        report = asyncio.run_coroutine_threadsafe(_awaited(report), _loop()).result()
    if isinstance(report, SystemExit):
        raise report
    if not isinstance(report, str):
        raise TypeError(f"the agent returned {type(report).__name__}, not the report as a string")
    return report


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


def _checked(function: Agent) -> Agent:
    try:
        inspect.signature(function).bind("task", "tools")
    except TypeError:
        raise InputError("An agent takes two arguments: def agent(task, tools) -> str.") from None
    return function
