"""An agent's version, where the user gives none."""

import inspect
import sys
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path


def checksum(files: Iterable[Path]) -> str | None:
    contents = [file.read_bytes() for file in files if file.is_file()]
    return f"sha256:{sha256(b''.join(contents)).hexdigest()[:12]}" if contents else None


def of_named(named: str) -> str | None:
    """Of the file behind `file.py:function` or `module:function`, which is not imported."""
    place = named.rpartition(":")[0]
    if place.endswith(".py"):
        return checksum([Path(place)])
    inside = Path(*place.split("."))
    candidates = (
        Path(root, name)
        for root in ("", *sys.path)
        for name in (f"{inside}.py", inside / "__init__.py")
    )
    return checksum([file for file in candidates if file.is_file()][:1])


def of_function(function: object) -> str | None:
    code = getattr(inspect.unwrap(function), "__code__", None)  # type: ignore[arg-type]
    return getattr(function, "version", None) or (code and checksum([Path(code.co_filename)]))
