"""Which tasks of which worlds a run takes."""

from collections import Counter
from collections.abc import Collection, Iterable
from hashlib import sha256
from pathlib import Path

from testbed.model.errors import InputError, suggest
from testbed.store.world import World, find_worlds

Worlds = str | Path | World | Iterable[str | Path | World]
Names = str | Collection[str]


def open_worlds(worlds: Worlds) -> list[World]:
    given = [worlds] if isinstance(worlds, str | Path | World) else worlds
    opened = [w for one in given for w in ([one] if isinstance(one, World) else find_worlds(one))]
    if len({world.manifest.checksum for world in opened}) < max(len(opened), 1):
        raise InputError("Name at least one world, and each world once.")
    return opened


def select(
    worlds: list[World], tasks: Names, domains: Names, difficulty: Names, count: int | None
) -> list[tuple[World, tuple[str, ...]]]:
    levels = _wanted("difficulty", difficulty, {world.manifest.difficulty for world in worlds})
    worlds = [world for world in worlds if world.manifest.difficulty in levels]
    domain_of = {task.id: task.domain for world in worlds for task in world.key.tasks}
    ids, areas = _wanted("task", tasks, domain_of), _wanted("domain", domains, domain_of.values())
    chosen = [one for one in domain_of if one in ids and domain_of[one] in areas]
    if not chosen:
        raise InputError("None of these tasks is in these domains.")
    if count is not None:
        if not 1 <= count <= len(chosen):
            raise InputError(f"'count' must be from 1 to {len(chosen)}, the number of such tasks.")
        chosen = _spread(chosen, domain_of)[:count]
    planned = ((w, tuple(task.id for task in w.key.tasks if task.id in chosen)) for w in worlds)
    return [(world, own) for world, own in planned if own]


def _wanted(what: str, names: Names, known: Iterable[str]) -> set[str]:
    spelled = {name.casefold(): name for name in known}
    asked = [name.casefold() for name in ([names] if isinstance(names, str) else names)]
    for name in asked:
        if name not in spelled:
            raise InputError(f"No world here has the {what} '{name}'. {suggest(name, spelled)}")
    return {spelled[name] for name in asked or spelled}


def _spread(tasks: list[str], domain_of: dict[str, str]) -> list[str]:
    """The same shuffle every time, so that two runs can be paired, with domains taking turns."""
    turns: Counter[str] = Counter()
    turn_of = {}
    for task in sorted(tasks, key=lambda task: sha256(task.encode()).digest()):
        turns[domain_of[task]] += 1
        turn_of[task] = turns[domain_of[task]]
    return sorted(turn_of, key=turn_of.__getitem__)
