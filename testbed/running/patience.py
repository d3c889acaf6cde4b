"""How the built-in agents ride out an environment's time-outs and 429s."""

from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

from testbed.model.errors import UnavailableError

P = ParamSpec("P")
T = TypeVar("T")


def patiently(tool: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """It ends, since an environment lets at least a tenth of the calls through."""
    while True:
        with suppress(UnavailableError):
            return tool(*args, **kwargs)
