"""Writing a world in another tool's layout."""

from pathlib import Path

from testbed.exchange import beir, drbench_out, text
from testbed.model.errors import InputError, suggest
from testbed.model.storage import check_empty, staged
from testbed.store.world import World, open_world

FORMATS = {"beir": beir.write, "text": text.write, "drbench": drbench_out.write}


def export(
    world: str | Path | World, format: str, out: str | Path, *, task: str | None = None
) -> int:
    """Write a world for another tool, and return how many documents it has for `task`.

    Args:
        world: A world, opened or as a path.
        format: `beir`, `text` or `drbench`. Only `text` holds no answers.
        out: A new or empty folder.
        task: Only what this task's persona may read. The whole corpus if left out.
    """
    opened = open_world(world)
    if format.casefold() not in FORMATS:
        raise InputError(f"There is no format '{format}'. {suggest(format, FORMATS)}")
    count = sum(1 for _ in opened.view(task).readable())
    check_empty(Path(out))
    with staged(Path(out)) as folder:
        FORMATS[format.casefold()](folder, opened, task)
    return count
