"""All the checks on a world, in one call."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from testbed.generation.audit.agreement import stray_statements
from testbed.generation.audit.evidence import lost_in_rendering, out_of_reach
from testbed.generation.audit.leaks import leaks
from testbed.generation.audit.probes import Probe, probes
from testbed.generation.audit.shelf import Shelf
from testbed.model.errors import InputError
from testbed.model.progress import Progress, silent
from testbed.store.world import World, open_world

_STEPS = 5


@dataclass(frozen=True)
class Audit:
    passed: bool
    facts: int
    checks: dict[str, list[str]]
    """What each check found wrong."""
    probes: list[Probe]
    """Left out if facts cannot be read back."""
    indirect: float
    """The share of insights that take a computation or more than one document."""


def audit(
    world: str | Path | World,
    *,
    train_on: Iterable[str | Path | World] = (),
    progress: Progress = silent,
) -> Audit:
    """Check that a world's facts can be found, are not contradicted and cannot be guessed.

    Args:
        world: A world with its key, opened or as a path.
        train_on: Worlds of other seeds, for the probes that learn. If left out, they learn from
            some of the world's own tasks and are tried on the others.
        progress: Told how many checks are done.
    """
    shelf, *others = (Shelf(open_world(w)) for w in (world, *train_on))
    if any(other.world.key.seed == shelf.world.key.seed for other in others):
        raise InputError("A world to train on needs another seed.")
    checks: dict[str, list[str]] = {}
    progress("Auditing", 0, _STEPS)
    for name, check in (("rendered", lost_in_rendering), ("no leak", leaks)):
        checks[name] = list(check(shelf))
        progress("Auditing", len(checks), _STEPS)
    measured = []
    if not checks["rendered"]:
        checks["reachable"] = list(out_of_reach(shelf))
        progress("Auditing", 3, _STEPS)
        checks["evidence complete"], checks["not contradicted"] = stray_statements(shelf)
        progress("Auditing", 4, _STEPS)
        measured = probes(shelf, others)
    insights = [fact for task in shelf.tasks for fact in task.insights]
    indirect = [fact for fact in insights if fact.aliases or fact.kind == "computed"]
    return Audit(
        passed=not any(checks.values()) and all(probe.passed for probe in measured),
        facts=sum(1 for _ in shelf.facts()),
        checks=checks,
        probes=measured,
        indirect=len(indirect) / len(insights),
    )
