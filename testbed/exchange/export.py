"""Writing a world in another tool's layout."""

from pathlib import Path

from testbed.exchange import text
from testbed.model.errors import InputError, suggest
from testbed.model.storage import check_empty, staged
from testbed.store.world import World

FORMATS = ("text",)


def export(
    world: str | Path | World, format: str, out: str | Path, *, task: str | None = None
) -> int:
    """Write a world for another tool, and return the number of documents.

    Args:
        world: A world, opened or as a path.
        format: `text`.
        out: A new or empty folder.
        task: Only what this task's persona may read. The whole corpus if left out.
    """
    opened = world if isinstance(world, World) else World(world)
    if format.casefold() not in FORMATS:
        raise InputError(f"There is no format '{format}'. {suggest(format, FORMATS)}")
    view = opened.view(task)
    entries = list(view.readable())
    check_empty(Path(out))
    with staged(Path(out)) as folder:
        text.write(folder, (view.document(entry.id) for entry in entries))
    return len(entries)
