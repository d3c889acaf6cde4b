"""How well a judge's yes-or-no verdicts agree with labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class Agreement:
    n: int
    accuracy: float
    balanced_accuracy: float | None
    """None unless the labels include both a yes and a no."""
    kappa: float | None
    """Cohen's. None where chance alone would agree every time."""


def agreement(pairs: Sequence[tuple[bool, bool]]) -> Agreement:
    """Each pair is a label and a verdict."""
    accuracy = fmean(label == verdict for label, verdict in pairs)
    by_label = [[verdict == side for label, verdict in pairs if label == side] for side in (0, 1)]
    labelled, judged = (fmean(column) for column in zip(*pairs, strict=True))
    by_chance = labelled * judged + (1 - labelled) * (1 - judged)
    return Agreement(
        n=len(pairs),
        accuracy=accuracy,
        balanced_accuracy=fmean(map(fmean, by_label)) if all(by_label) else None,
        kappa=(accuracy - by_chance) / (1 - by_chance) if by_chance < 1 else None,
    )
