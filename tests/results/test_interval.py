import runpy
from pathlib import Path

import pytest
from scipy import stats

from testbed.results.interval import estimate, holm


def test_the_interval_is_that_of_a_paired_t_test():
    a, b = [0.2, 0.5, 0.4, 0.9, 0.1, 0.3], [0.4, 0.5, 0.8, 0.7, 0.5, 0.6]
    result = estimate([after - before for before, after in zip(a, b, strict=True)])
    assert (result.low, result.high) == pytest.approx(stats.ttest_rel(b, a).confidence_interval())


@pytest.mark.parametrize(("differences", "mean"), [([], None), ([0.5] * 4, 0.5)])
def test_too_few_differences_give_no_interval(differences, mean):
    result = estimate(differences)
    assert (result.difference, result.low, result.high, result.sign) == (mean, None, None, 0)


@pytest.mark.parametrize(("tasks", "worlds", "repeats"), [(10, 1, 1), (30, 3, 2), (100, 2, 1)])
def test_verdicts_and_intervals_err_as_often_as_they_say(tasks, worlds, repeats):
    simulate = runpy.run_path(Path(__file__).parents[2] / "benchmarks/intervals.py")["simulate"]
    assert simulate(tasks, worlds, repeats, 0, 1500)[0] <= 0.06
    assert 0.93 <= simulate(tasks, worlds, repeats, 0.5, 1500)[1] <= 0.97


def test_ties_do_not_make_a_difference_certain():
    assert estimate([0] * 10).high > 0.04
    assert estimate([0.02] * 6).sign == 0


def test_the_detectable_difference_is_found_four_times_in_five():
    found = estimate([0.2, -0.1, 0.4, 0.0, 0.1, 0.3, -0.2, 0.25, 0.05, 0.15])
    critical = stats.t.ppf(0.975, 9)
    error = (found.high - found.difference) / critical
    assert stats.nct.sf(critical, 9, found.detectable / error) == pytest.approx(0.8, abs=0.01)


def test_holms_correction():
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])
