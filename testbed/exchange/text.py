"""A corpus as one flat folder of plain text, which any folder loader reads in full."""

import re
from pathlib import Path

from testbed.generation.filing import file_name
from testbed.store.world import World


def write(folder: Path, world: World, task: str | None) -> None:
    """A file's name starts with its document's id, so citing the file cites the document."""
    for one in world.view(task).documents():
        entry = one.entry
        about = f"{entry.title}\n{entry.app}, {entry.author}, {entry.date:%Y-%m-%d}"
        path = folder / "-".join([entry.id, *re.findall(r"\w+", file_name(entry.title))])
        path.with_suffix(".txt").write_bytes(f"{about}\n\n{one.text}\n".encode())
