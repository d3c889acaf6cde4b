"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much of it is finished, and the total."""


def silent(_doing: str, _done: int, _total: int) -> None:
    """The progress that nobody watches."""
