"""The mean of one figure for each scenario, with its confidence interval."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

MIN_SCENARIOS = 5
"""With fewer, the spread is too poorly known for an interval to mean anything."""
CONFIDENCE, POWER = 0.95, 0.8
_ONE_INSIGHT = 0.2
"""About how much a score moves when one verdict changes."""


@dataclass(frozen=True)
class Estimate:
    difference: float | None
    low: float | None = None
    high: float | None = None
    p_value: float | None = None
    detectable: float | None = None
    """The smallest true difference that this many scenarios would show four times in five."""

    @property
    def sign(self) -> int:
        """1 or -1 where the whole interval lies on that side of zero, and otherwise 0."""
        if self.low is None or self.high is None:
            return 0
        return (self.low > 0) - (self.high < 0)


def estimate(differences: Sequence[float], floor: float = -1) -> Estimate:
    """Student's t interval, cut off at `floor` and 1."""
    if len(differences) < MIN_SCENARIOS:
        return Estimate(fmean(differences) if differences else None)
    from scipy.special import stdtr, stdtrit

    count, mean, spread = len(differences), fmean(differences), stdev(differences)
    if 2 * Counter(round(one, 9) for one in differences).most_common(1)[0][1] > count:
        # Mostly ties hide the spread: the next scenario could differ by an insight.
        spread = max(spread, _ONE_INSIGHT / math.sqrt(count))
    error = spread / math.sqrt(count)
    reach = float(stdtrit(count - 1, (1 + CONFIDENCE) / 2)) * error
    return Estimate(
        mean,
        max(mean - reach, floor),
        min(mean + reach, 1),
        p_value=2 * float(stdtr(count - 1, -abs(mean) / error)),
        detectable=reach + float(stdtrit(count - 1, POWER)) * error,
    )


def holm(p_values: Sequence[float]) -> list[float]:
    """Corrected, so that the chance of any false finding among them stays at the level."""
    corrected, highest = [0.0] * len(p_values), 0.0
    for rank, n in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = corrected[n] = min(1, max(highest, p_values[n] * (len(p_values) - rank)))
    return corrected
