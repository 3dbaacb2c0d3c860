import statistics

import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import binom, binomtest, norm, poisson
from statsmodels.stats.proportion import proportion_confint

from lecture_utils import stats
from lecture_utils.stats.estimators import binomial_coverage

Z = norm.ppf(0.975)


@given(st.lists(st.floats(-100, 100), min_size=2, max_size=20))
def test_variance_is_the_standard_librarys(x):
    expected = [statistics.variance(x), statistics.pvariance(x)]
    assert stats.variance_estimate(x, [len(x) - 1, len(x)]) == approx(expected, abs=1e-9)


@pytest.mark.parametrize(("divisor", "mse"), [(4, 1 / 2), (5, 9 / 25), (6, 1 / 3)])
def test_variance_of_each_row_has_the_lectures_mse(divisor, mse):
    samples = np.random.default_rng(0).normal(7, 1, (200_000, 5))
    assert np.mean((stats.variance_estimate(samples, divisor) - 1) ** 2) == approx(mse, rel=0.015)


@given(st.integers(1, 200), st.floats(0.5, 0.999))
def test_intervals_are_statsmodels(n, level):
    k, z = np.arange(n + 1), norm.ppf((1 + level) / 2)
    wald, wilson = (np.array(proportion_confint(k, n, 1 - level, m)) for m in ("normal", "wilson"))
    assert stats.wald_interval(k, n, z).clip(0, 1) == approx(wald)  # statsmodels clips
    assert stats.wilson_interval(k, n, z) == approx(wilson)


def test_wald_can_leave_the_unit_interval_or_have_no_width():
    assert stats.wald_interval(3, 5, Z)[1] > 1
    assert stats.wald_interval([0, 5], 5, Z).T.tolist() == [[0, 0], [1, 1]]


@given(st.integers(1, 500))
def test_wilson_reaches_the_ends_exactly(n):
    (low, _), (_, high) = none, _ = stats.wilson_interval([0, n], n, Z).T
    assert (low, high) == (0, 1)
    assert none == approx(tuple(binomtest(0, n).proportion_ci(method="wilson")))


def test_walds_coverage_on_five_flips():
    assert binomial_coverage(0.6, *stats.wald_interval(np.arange(6), 5, Z)) == approx(0.8352)


@given(st.integers(1, 300), st.lists(st.integers(0, 100), min_size=1, max_size=4))
def test_coverage_adds_up_the_intervals_that_catch_theta(n, percents):
    k, thetas = np.arange(n + 1), np.divide(percents, 100)
    low, high = stats.wald_interval(k, n, Z)
    expected = [binom.pmf(k, n, t)[(low <= t) & (t <= high)].sum() for t in thetas]
    assert binomial_coverage(thetas, low, high) == approx(expected)


def test_coverage_is_zero_when_no_interval_catches_theta():
    assert binomial_coverage(0.5, [0, 1], [0, 1]) == 0


def test_james_stein_by_hand():
    assert stats.james_stein_estimate([1, -1, 2, 2]) == approx([0.8, -0.8, 1.6, 1.6])
    assert stats.james_stein_estimate([0, 0]).tolist() == [0, 0]


def test_james_stein_risk_has_the_lectures_values():
    assert stats.james_stein_risk(10, np.sqrt(10)) == approx(6.209130, abs=1e-6)
    assert stats.james_stein_risk([3, 4, 10, 500], 0) == approx(2)
    assert stats.james_stein_risk(2, [0, 3]) == approx(2)


@given(st.integers(3, 1000), st.floats(0, 40))
@example(21, 1e-152)
def test_james_stein_risk_is_the_series_and_beats_the_mle(d, length):
    k = np.arange(2000)
    gain = (d - 2) ** 2 * np.sum(poisson.pmf(k, length**2 / 2) / (d - 2 + 2 * k))
    assert d - stats.james_stein_risk(d, length) == approx(gain)
    assert stats.james_stein_risk(d, length) < d


@pytest.mark.parametrize("length", [1e4, 3e4, 1e6])
def test_james_stein_gain_fades_like_the_inverse_square(length):
    assert (21 - stats.james_stein_risk(21, length)) * length**2 == approx(19**2, rel=1e-4)


def test_james_stein_risk_is_the_estimates_average_error():
    theta = np.r_[3, 1, np.zeros(8)]
    draws = theta + np.random.default_rng(0).standard_normal((10_000, 10))
    errors = [np.sum((stats.james_stein_estimate(x) - theta) ** 2) for x in draws]
    assert np.mean(errors) == approx(stats.james_stein_risk(10, np.sqrt(10)), rel=0.02)


@pytest.mark.parametrize(
    "estimate",
    [
        lambda x: stats.variance_estimate(x, 2),
        lambda k: stats.wald_interval(k, 200, Z),
        lambda k: stats.wilson_interval(k, 200, Z),
        stats.james_stein_estimate,
    ],
)
def test_data_come_in_any_container_and_are_left_alone(estimate):
    data = np.array([100.0, 0.0, 30.0])
    expected = estimate(data)
    assert data.tolist() == [100, 0, 30]
    for same in ([100, 0, 30], data.astype(np.uint8), pd.Series(data, index=[7, 5, 6])):
        assert estimate(same) == approx(expected)


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (stats.variance_estimate, ([1], 0), "divisor must be positive"),
        (stats.variance_estimate, ([], 1), "at least one value"),
        (stats.variance_estimate, ([1, None], 1), "missing"),
        (stats.wald_interval, (0, 0, Z), "n must be positive"),
        (stats.wald_interval, (0.6, 5, Z), "whole numbers"),
        (stats.wilson_interval, (6, 5, Z), "more than n"),
        (stats.wilson_interval, (3, 5, -Z), "z must be positive"),
        (binomial_coverage, (0.5, [0, 0], [1]), "lengths must match"),
        (stats.james_stein_estimate, ([1],), "at least 2"),
        (stats.james_stein_estimate, ([0, 0, 0],), "which is 0"),
        (stats.james_stein_risk, (1, 0), "at least 2"),
        (stats.james_stein_risk, (3, -1), "cannot be negative"),
    ],
)
def test_bad_input_is_explained(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
