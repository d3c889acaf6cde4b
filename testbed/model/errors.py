"""The failures that users are meant to see, each with its exit status."""

from collections.abc import Iterable
from difflib import get_close_matches


class TestbedError(Exception):
    """Work that could not be done although the input was sound."""

    __test__ = False  # the name would make pytest collect it from users' test modules
    exit_status = 3


class InputError(TestbedError):
    """A file, name or argument that the user has to correct."""

    exit_status = 2


class NotFoundError(InputError):
    """Something that does not exist, or that is beyond the caller's rights."""


class UnavailableError(TestbedError):
    """A call that failed by the environment's design, and is worth trying again."""


class RateLimitError(UnavailableError):
    """A 429."""


class RefusedError(TestbedError):
    """A call after the trial has ended or has used up its calls."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that points from a wrong name to the right ones."""
    names = sorted(known)
    if close := get_close_matches(word.casefold(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    if not names:
        return "There are none."
    more = ", ..." if len(names) > 20 else "."
    return f"Choose from: {', '.join(names[:20])}{more}"
