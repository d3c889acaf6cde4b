"""An agent's version, where the user gives none."""

import inspect
import sys
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from testbed.model.bundled import PACKAGE


def checksum(files: Iterable[Path]) -> str | None:
    contents = [file.read_bytes() for file in files if file.is_file()]
    return f"sha256:{sha256(b''.join(contents)).hexdigest()[:12]}" if contents else None


def of_named(named: str) -> str | None:
    """Once it is loaded: of its file, and of the modules that it imported from beside it."""
    place = named.rpartition(":")[0]
    main = Path(place if place.endswith(".py") else sys.modules[place].__file__ or "").resolve()
    loaded = {
        Path(file)
        for one in list(sys.modules.values())
        if (file := getattr(one, "__dict__", {}).get("__file__"))
    }
    own = (
        one for one in loaded if one.is_relative_to(main.parent) and not one.is_relative_to(PACKAGE)
    )
    return checksum(sorted({main, *(one for one in own if "site-packages" not in one.parts)}))


def of_function(function: object) -> str | None:
    code = getattr(inspect.unwrap(function), "__code__", None)  # type: ignore[arg-type]
    return getattr(function, "version", None) or (code and checksum([Path(code.co_filename)]))
