import pytest
from scipy import stats

from testbed.results.interval import estimate


def test_the_interval_is_that_of_a_paired_t_test():
    a, b = [0.2, 0.5, 0.4, 0.9, 0.1, 0.3], [0.4, 0.5, 0.8, 0.7, 0.5, 0.6]
    result = estimate([after - before for before, after in zip(a, b, strict=True)])
    assert (result.low, result.high) == pytest.approx(stats.ttest_rel(b, a).confidence_interval())


@pytest.mark.parametrize(("differences", "mean"), [([], None), ([0.5] * 4, 0.5)])
def test_too_few_differences_give_no_interval(differences, mean):
    result = estimate(differences)
    assert (result.difference, result.low, result.high, result.sign) == (mean, None, None, 0)
