"""Finding an agent by what the user calls it."""

import importlib.metadata
import re
from collections.abc import Callable, Mapping

from testbed.model.errors import InputError, suggest
from testbed.model.progress import Progress
from testbed.running import versions
from testbed.running.adapters.command import CommandAgent
from testbed.running.adapters.endpoint import EndpointAgent
from testbed.running.adapters.function import Agent, FunctionAgent, checked
from testbed.running.adapters.isolated import IsolatedAgent
from testbed.running.adapters.job import Adapter
from testbed.running.baseline import baseline
from testbed.running.reference import dump, null, oracle
from testbed.store.world import World

BUILT_IN: dict[str, Callable[[World], Agent]] = {
    "oracle": oracle,
    "null": lambda _: null,
    "dump": lambda _: dump,
    "baseline": lambda _: baseline,
}
RESEARCHER = "researcher"


def open_agent(
    agent: str | Agent, run: str, env: Mapping[str, str], online: bool, progress: Progress
) -> Adapter:
    """Raises at once if it cannot be started. `run` marks the processes and containers."""
    kind = agent.partition(":")[0].casefold() if isinstance(agent, str) and ":" in agent else None
    if online and kind != "docker":
        raise InputError("'online' is for an agent in a container. Any other has the network.")
    if env and kind in (None, "http", "https"):
        raise InputError(
            "'env' is for an agent that is a file, a module, a command or a container."
        )
    if not isinstance(agent, str):
        name = getattr(agent, "__name__", type(agent).__name__)
        function = checked(agent)
        return FunctionAgent(name, versions.of_function(agent), lambda _: function)
    if kind == "cmd":
        return CommandAgent(agent, run, env)
    if kind in ("http", "https"):
        return EndpointAgent(agent)
    if kind == "docker":
        from testbed.running.adapters.container import ContainerAgent

        return ContainerAgent(agent, run, env, online, progress)
    if re.match(r"[\w.-]+:\d", agent):
        raise InputError(f"Write an endpoint's address in full, as http://{agent}.")
    if kind:
        return IsolatedAgent(agent, run, env)
    if agent.casefold() == RESEARCHER:
        from testbed.running.researcher.agent import Researcher

        return open_agent(Researcher(), run, env, online, progress)
    if agent.casefold() not in BUILT_IN:
        raise InputError(
            f"There is no built-in agent '{agent}'. {suggest(agent, [*BUILT_IN, RESEARCHER])} Name "
            "your own as file.py:function, module:function, cmd:COMMAND, docker:IMAGE or a URL."
        )
    release = importlib.metadata.version("enterprise-testbed")
    return FunctionAgent(agent.casefold(), release, BUILT_IN[agent.casefold()])
