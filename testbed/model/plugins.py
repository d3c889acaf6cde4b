"""A user's own function or class, named as `file.py:name` or `module:name`."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from testbed.model.errors import InputError, suggest


def load_named(named: str) -> Any:
    place, _, name = named.rpartition(":")
    module = _import(place)
    if not hasattr(module, name):
        own = (
            n for n, v in vars(module).items() if getattr(v, "__module__", "") == module.__name__
        )
        raise InputError(f"{place} has no '{name}'. {suggest(name, own)}")
    return getattr(module, name)


def _import(place: str) -> ModuleType:
    path = Path(place).resolve()
    if place.endswith(".py") and not path.is_file():
        raise InputError(f"{place}: no such file.")
    # As with `python file.py` and `python -m module`, the file can import its neighbours.
    sys.path.insert(0, str(path.parent if place.endswith(".py") else Path.cwd()))
    try:
        if not place.endswith(".py"):
            return importlib.import_module(place)
        # Under its own name, the processes that it spawns can import it too.
        free = path.stem.isidentifier() and path.stem not in {
            *sys.modules,
            *sys.stdlib_module_names,
        }
        name = path.stem if free else f"testbed_plugin_{path.stem}"
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec
        assert spec.loader
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module
    except (Exception, SystemExit) as failure:
        raise InputError(f"Cannot import {place}: {type(failure).__name__}: {failure}") from failure
