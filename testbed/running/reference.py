"""The built-in agents that need no language model. They bracket what a real one can score."""

from collections.abc import Callable

from testbed.model.key import Task
from testbed.running.baseline import research
from testbed.running.bullet_report import bullet_report
from testbed.running.patience import patiently
from testbed.store.tools import Tools
from testbed.store.world import World


def null(task: Task, tools: Tools) -> str:
    """Says nothing: the floor."""
    return ""


def oracle(world: World) -> Callable[[Task, Tools], str]:
    """Reads the key and reports every insight with its evidence: the ceiling."""

    def report(task: Task, tools: Tools) -> str:
        return bullet_report(
            (
                insight.text,
                [
                    patiently(tools.fetch, at.document).id
                    for way in insight.evidence[:1]
                    for at in way
                ],
            )
            for insight in world.key.task(task.id).insights
        )

    return report


def dump(task: Task, tools: Tools) -> str:
    """Pastes everything that `baseline` reads, with a citation on every line."""
    return "\n\n".join(
        line if line.startswith("#") else f"{line} [{document.id}]"
        for document in research(task, tools)
        for line in document.text.splitlines()
    )
