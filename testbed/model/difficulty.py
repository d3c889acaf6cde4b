"""How hard a world makes its drawn tasks."""

from dataclasses import dataclass
from typing import Literal

Level = Literal["easy", "medium", "hard"]
Form = Literal["stated", "cell", "computed", "joined", "thread", "attachment", "web"]
"""How the corpus holds a fact."""


@dataclass(frozen=True)
class Difficulty:
    insights: dict[Form, float]
    """How likely each form is, among those that the fact allows."""
    others: dict[Form, float]
    """The same for distractors and for the background."""
    chained: bool
    """Whether a code name is explained by a reference, which needs explaining in its turn."""
    distractors: int
    """How many an insight gets beyond those that its scenario names, or short of them."""
    rebutted_apart: float
    """How often a value that can be taken back is told as true, and taken back elsewhere."""
    noise: int
    """How many background documents on a task's subjects there are for each planted one."""


_USUAL: dict[Form, float] = {
    "stated": 60, "cell": 22, "computed": 25, "joined": 7, "thread": 8, "attachment": 3, "web": 25,
}  # fmt: skip
DIFFICULTIES: dict[Level, Difficulty] = {
    "easy": Difficulty({"stated": 1}, _USUAL | {"joined": 0}, False, -1, 0, 1),
    "medium": Difficulty(
        _USUAL | {"stated": 26, "computed": 110, "joined": 33, "thread": 11, "attachment": 7},
        _USUAL, False, 0, 0.85, 5,
    ),
    "hard": Difficulty(
        _USUAL | {"stated": 8, "computed": 160, "joined": 55, "thread": 14, "attachment": 8},
        _USUAL | {"joined": 12}, True, 1, 0.95, 9,
    ),
}  # fmt: skip
