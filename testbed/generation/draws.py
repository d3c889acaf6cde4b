"""Several fresh worlds from the same scenarios, in one folder."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from testbed.generation.build import generate, private_seed, writer_model
from testbed.generation.chance import number
from testbed.model.errors import InputError
from testbed.model.storage import check_free, staged
from testbed.model.world import WORLD_PARTS
from testbed.store.world import World, find_worlds

MAX_WORLDS = 1000


def generate_worlds(
    scenarios: str | Path | Iterable[str | Path],
    out: str | Path,
    count: int,
    *,
    seed: int | None = None,
    overwrite: bool = False,
    **options: Any,
) -> list[World]:
    """Build `count` worlds, as `out/1`, `out/2` and so on. Each has its own answers.

    The other arguments are those of `generate`. `run` takes `out` as it takes a world.
    """
    if not 1 <= count <= MAX_WORLDS:
        raise InputError(f"The number of worlds must be from 1 to {MAX_WORLDS:,}.")
    out, named = Path(out), scenarios if isinstance(scenarios, str | Path) else list(scenarios)
    check_free(out, overwrite, find_worlds, [str(n + 1) for n in range(MAX_WORLDS)])
    for earlier in out.glob("[0-9]*"):
        check_free(earlier, overwrite, World, WORLD_PARTS)
    writer = writer_model(options.pop("writer", None))
    with private_seed(seed, writer, out) as seed, staged(out, replace=overwrite) as folder:
        for n in range(1, count + 1):
            generate(
                named, folder / str(n), seed=number(seed, "world", n), writer=writer, **options
            )
    return find_worlds(out)
