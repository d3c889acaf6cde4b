"""How often `compare` is wrong, in seeded simulations with correlated scores.

python benchmarks/intervals.py [--simulations 4000]
"""

import argparse
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from testbed.model.score import Metric
from testbed.results.comparison import change, verdict

_GRID, _WEIGHTS = np.polynomial.hermite_e.hermegauss(60)
HARDNESS, DRAW, FIT, LUCK = 1.0, 0.5, 0.6, 0.4
"""Spreads, in log odds: of scenarios, of their draws, of an agent's fit to one, and of trials."""


@dataclass(frozen=True)
class Recall:
    value: float

    def metric(self, _name: Metric) -> float:
        return self.value


def true_recall(skill: float) -> float:
    spread = np.linalg.norm([HARDNESS, DRAW, FIT, LUCK])
    return float(_WEIGHTS @ expit(skill + spread * _GRID) / _WEIGHTS.sum())


def simulate(
    tasks: int, worlds: int, repeats: int, gain: float, simulations: int
) -> tuple[float, float]:
    """The share of verdicts that are not undecided, and of intervals that hold the truth.

    With no gain, it is one agent run twice.
    """
    rng, scenarios = np.random.default_rng([tasks, worlds, repeats]), tasks // worlds
    truth, decided, covered = true_recall(gain) - true_recall(0), 0, 0
    for _ in range(simulations):
        insights = rng.integers(4, 11, (scenarios, 1, 1))
        ease = rng.normal(0, HARDNESS, (scenarios, 1, 1)) + rng.normal(
            0, DRAW, (scenarios, worlds, 1)
        )
        fits = rng.normal(0, FIT, (2, scenarios, 1, 1))
        runs = []
        for skill in (fits[0], gain + fits[1 if gain else 0]):
            odds = ease + skill + rng.normal(0, LUCK, (scenarios, worlds, repeats))
            scores = (rng.binomial(insights, expit(odds)) / insights).tolist()
            runs.append(
                {
                    (str(w), str(s)): list(map(Recall, scores[s][w]))
                    for s in range(scenarios)
                    for w in range(worlds)
                }
            )
        found = change(*runs, "insight_recall")
        decided += verdict({"insight_recall": found}, "insight_recall")[0] != "undecided"
        covered += found.low <= truth <= found.high
    return decided / simulations, covered / simulations


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=4000)
    count = parser.parse_args().simulations
    print("tasks worlds repeats  false verdicts  coverage")
    for tasks in (10, 30, 100):
        for worlds, repeats in ((1, 1), (2, 3)):
            wrong, coverage = (
                simulate(tasks, worlds, repeats, 0, count)[0],
                simulate(tasks, worlds, repeats, 0.5, count)[1],
            )
            print(f"{tasks:5} {worlds:6} {repeats:7} {wrong:15.1%} {coverage:9.1%}")
