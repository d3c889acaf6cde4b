"""The mean of paired differences, with its confidence interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

MIN_SCENARIOS = 5
"""With fewer, the spread is too poorly known for an interval to mean anything."""
CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    difference: float | None
    low: float | None = None
    high: float | None = None

    @property
    def sign(self) -> int:
        """1 or -1 where the whole interval lies on that side of zero, and otherwise 0."""
        if self.low is None or self.high is None:
            return 0
        return (self.low > 0) - (self.high < 0)


def estimate(differences: Sequence[float]) -> Estimate:
    """Student's t interval, from one difference for each scenario."""
    if len(differences) < MIN_SCENARIOS:
        return Estimate(fmean(differences) if differences else None)
    from scipy.special import stdtrit

    count, mean = len(differences), fmean(differences)
    reach = float(stdtrit(count - 1, (1 + CONFIDENCE) / 2)) * stdev(differences) / math.sqrt(count)
    return Estimate(mean, max(mean - reach, -1), min(mean + reach, 1))
