"""The whole loop in one call: a company, two agents and their comparison."""

from dataclasses import dataclass
from pathlib import Path

from testbed.generation.authoring import list_scenarios
from testbed.generation.build import generate
from testbed.model.progress import Progress, silent
from testbed.model.storage import check_free
from testbed.results.comparison import Comparison, compare
from testbed.results.viewer.page import view
from testbed.running.run_folder import Run
from testbed.running.runner import run
from testbed.store.world import World

_DOCUMENTS, _TASKS = 600, 7
_VIEW = "view.html"
_AGENTS = ("dump", "baseline")


@dataclass(frozen=True)
class Demo:
    world: World
    runs: tuple[Run, Run]
    comparison: Comparison
    view: Path


def demo(
    out: str | Path = "testbed-demo",
    *,
    seed: int | None = None,
    overwrite: bool = False,
    progress: Progress = silent,
) -> Demo:
    """Build a company with easy tasks from several domains, and compare `dump` with `baseline`."""
    out = Path(out)
    check_free(out, overwrite, lambda folder: World(folder / "world"), ("world", _VIEW, *_AGENTS))
    scenarios = {one.domain: one.id for one in reversed(list_scenarios())}.values()
    world = generate(
        list(scenarios)[:_TASKS],
        out / "world",
        seed=seed,
        documents=_DOCUMENTS,
        difficulty="easy",
        overwrite=overwrite,
        progress=progress,
    )
    a, b = (
        run(world, agent, out / agent, overwrite=overwrite, progress=progress) for agent in _AGENTS
    )
    return Demo(world, (a, b), compare(a, b), view((a, b), out / _VIEW))
