"""Writing results whole or not at all, and reading them back."""

import json
import os
import secrets
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from testbed.model.errors import InputError

M = TypeVar("M", bound=BaseModel)


def write_whole(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        partial.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def save(path: Path, record: BaseModel) -> None:
    write_whole(path, record.model_dump_json(indent=1) + "\n")


def load(path: Path, model: type[M], newest_format: int | None = None) -> M:
    try:
        data = json.loads(path.read_bytes())
        if newest_format and data["format"] > newest_format:
            raise InputError(
                f"{path} has format {data['format']}, and this release reads up to "
                f"{newest_format}. Upgrade enterprise-testbed."
            )
        return model.model_validate(data)
    except (ValueError, ValidationError, KeyError, TypeError) as failure:
        raise InputError(f"{path} is damaged: {str(failure).splitlines()[0]}") from None


def check_empty(out: Path) -> None:
    if out.exists() and not (out.is_dir() and not any(out.iterdir())):
        raise InputError(f"{out} already holds other files. Choose a new or empty folder.")


def check_free(
    out: Path,
    overwrite: bool,
    opened: Callable[[Path], object],
    parts: Collection[str],
    options: str = "--overwrite",
) -> None:
    """Refuses an `out` that holds anything, unless asked to replace an earlier result.

    That is a folder which can be `opened`, and in which the user has put nothing beside `parts`.
    """
    try:
        opened(out)
    except InputError:
        check_empty(out)
        return
    if not overwrite:
        raise InputError(f"{out} already exists. Choose another folder, or pass {options}.")
    if others := sorted({path.name for path in out.iterdir()} - {*parts, ".DS_Store"}):
        raise InputError(f"Replacing {out} would delete {out / others[0]}. Move that first.")


@contextmanager
def staged(out: Path, replace: bool = False, sweep: bool = True) -> Iterator[Path]:
    """A folder to fill, which becomes `out` only if the block ends well."""
    out = out.resolve()
    if sweep:
        _sweep(out)
    partial = out.with_name(f".{out.name}.partial-{secrets.token_hex(4)}-{os.getpid()}")
    (partial / "new").mkdir(parents=True)
    try:
        yield partial / "new"
        if replace and out.exists():
            out.rename(partial / "old")
        (partial / "new").replace(out)
    finally:
        if (partial / "old").exists() and not out.exists():
            (partial / "old").rename(out)
        shutil.rmtree(partial, ignore_errors=True)


def _sweep(out: Path) -> None:
    """Removes what a killed process left while it was building `out`."""
    for left in out.parent.iterdir() if out.parent.is_dir() else ():
        owner = left.name.rpartition("-")[2]
        if left.name.startswith(f".{out.name}.partial-") and owner.isdigit():
            import psutil

            if not psutil.pid_exists(int(owner)):
                shutil.rmtree(left, ignore_errors=True)
