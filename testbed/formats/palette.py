"""The colours that follow from one accent, each as six hexadecimal digits."""

from functools import lru_cache
from typing import Literal

Colour = Literal["accent", "tint", "band", "rule", "ink", "muted", "white"]
Palette = dict[Colour, str]

_COMPANIONS = ("E39B2D", "5B9E8F", "8A94A6", "B8574F", "7D6BB0")
_LIGHTEST_UNDER_WHITE = 125


@lru_cache(maxsize=256)
def palette(accent: str) -> Palette:
    red, green, blue = bytes.fromhex(accent)
    lightness = 0.299 * red + 0.587 * green + 0.114 * blue
    # The accent is used both for text on white and behind white text.
    accent = _mix(accent, 0, 1 - _LIGHTEST_UNDER_WHITE / max(lightness, _LIGHTEST_UNDER_WHITE))
    return {
        "accent": accent,
        "tint": _mix(accent, 255, 0.85),
        "band": _mix(accent, 255, 0.94),
        "rule": "CDD1D6",
        "ink": "1F2328",
        "muted": "626A73",
        "white": "FFFFFF",
    }


def slice_colour(accent: str, index: int) -> str:
    """The colour of one slice of a pie."""
    lap, place = divmod(index, len(_COMPANIONS) + 1)
    return _mix((accent, *_COMPANIONS)[place], 255, lap % 3 * 0.35)


def _mix(colour: str, grey: int, share: float) -> str:
    return bytes(round(c + (grey - c) * share) for c in bytes.fromhex(colour)).hex().upper()
