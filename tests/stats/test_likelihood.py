import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import bernoulli, cauchy, norm, poisson

from lecture_utils import datasets, stats

SAMPLES = st.lists(st.floats(-50, 50), min_size=1, max_size=20)


def test_bernoulli_on_the_slides_data():
    ell = stats.bernoulli_log_likelihood(0.6, 3, 5)
    assert ell == approx(-3.365058, abs=1e-6)
    assert np.exp(ell) == approx(108 / 3125)


@given(st.lists(st.integers(0, 1), min_size=1, max_size=50), st.floats(1e-6, 1 - 1e-6))
def test_bernoulli_is_scipys_and_peaks_at_the_share_of_heads(flips, theta):
    k, n = sum(flips), len(flips)
    ell, peak = stats.bernoulli_log_likelihood([theta, k / n], k, n)
    assert ell == approx(bernoulli.logpmf(flips, theta).sum())
    assert ell <= peak + 1e-12


@pytest.mark.parametrize(("k", "ends"), [(0, [0, -np.inf]), (2, [-np.inf] * 2), (5, [-np.inf, 0])])
def test_bernoulli_at_the_ends_is_certain_or_impossible(k, ends):
    assert stats.bernoulli_log_likelihood([0, 1], k, 5).tolist() == ends


@given(SAMPLES, st.floats(-50, 50), st.floats(0.01, 50))
def test_gaussian_is_scipys(data, mu, sigma):
    assert stats.gaussian_log_likelihood(mu, sigma, data) == approx(
        norm.logpdf(data, mu, sigma).sum()
    )


def test_gaussian_on_a_grid_peaks_at_scipys_fit():
    data = np.random.default_rng(0).normal(1, 2, 12)
    mus, sigmas = np.meshgrid(np.linspace(-2, 4, 601), np.linspace(0.5, 4, 351))
    best = stats.gaussian_log_likelihood(mus, sigmas, data).argmax()
    assert (mus.flat[best], sigmas.flat[best]) == approx(norm.fit(data), abs=0.006)


def test_gaussian_keeps_its_digits_far_from_zero():
    data = np.array([-1.0, 0.5, 2.0])
    far = stats.gaussian_log_likelihood(1e9, 1, 1e9 + data)
    assert far == approx(norm.logpdf(data).sum(), rel=1e-9)


def test_poisson_peaks_at_the_horse_kick_rate():
    rates = np.linspace(0, 2, 2001)
    ell = stats.poisson_log_likelihood(rates, datasets.horse_kicks())
    assert rates[ell.argmax()] == approx(0.61)


@given(st.lists(st.integers(0, 10**6), min_size=1, max_size=20), st.floats(1e-3, 1e6))
def test_poisson_is_scipys_even_for_large_counts(counts, rate):
    assert stats.poisson_log_likelihood(rate, counts) == approx(poisson.logpmf(counts, rate).sum())


def test_poisson_rate_zero_allows_only_zeros():
    assert stats.poisson_log_likelihood(0, [0, 0]) == 0
    assert stats.poisson_log_likelihood(0, [0, 1]) == -np.inf


@given(SAMPLES, st.floats(-50, 50))
def test_cauchy_is_scipys(data, theta):
    assert stats.cauchy_log_likelihood(theta, data) == approx(cauchy.logpdf(data, theta).sum())


def test_cauchy_does_not_overflow():
    expected = -np.log(np.pi) - 400 * np.log(10)
    assert stats.cauchy_log_likelihood(0, [1e200]) == approx(expected)


def test_logistic_is_statsmodels():
    rng = np.random.default_rng(0)
    x, y, betas = rng.normal(size=30), rng.integers(0, 2, 30), [-3, 0, 0.4, 2]
    expected = [sm.Logit(y, x).loglike([beta]) for beta in betas]
    assert stats.logistic_slope_log_likelihood(betas, x, y) == approx(expected)


def test_logistic_rises_for_ever_on_separable_data_without_overflow():
    betas = [-1000, 0, 1, 10, 100, 500]
    ell = stats.logistic_slope_log_likelihood(betas, [-2, -1, 1, 2], [0, 0, 1, 1])
    assert ell[0] == approx(-6000)
    assert (np.diff(ell) > 0).all() and ell[-1] < 0


@pytest.mark.parametrize(
    "ell",
    [
        lambda x: stats.gaussian_log_likelihood(1, 2, x),
        lambda x: stats.poisson_log_likelihood(2, x),
        lambda x: stats.cauchy_log_likelihood(1, x),
        lambda x: stats.logistic_slope_log_likelihood(0.5, x, [1, 1, 1]),
    ],
)
def test_data_come_in_any_container_and_order_and_are_left_alone(ell):
    data = np.array([3.0, 0.0, 1.0])
    expected = ell(data)
    assert data.tolist() == [3, 0, 1]
    for same in ([0, 1, 3], data.astype(np.uint8), pd.Series(data, index=[7, 5, 6])):
        assert ell(same) == approx(expected)


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (stats.bernoulli_log_likelihood, (1.2, 3, 5), "between 0 and 1"),
        (stats.bernoulli_log_likelihood, (0.5, 6, 5), "more than n"),
        (stats.bernoulli_log_likelihood, (0.5, 2.5, 5), "whole numbers"),
        (stats.gaussian_log_likelihood, (0, 0, [1, 2]), "sigma must be positive"),
        (stats.gaussian_log_likelihood, (0, 1, []), "at least 1"),
        (stats.gaussian_log_likelihood, (0, 1, [1, np.nan]), "missing"),
        (stats.poisson_log_likelihood, (-1, [1]), "rate cannot be negative"),
        (stats.poisson_log_likelihood, (1, [0.5]), "whole numbers"),
        (stats.cauchy_log_likelihood, (0, [[1, 2]]), "one-dimensional"),
        (stats.logistic_slope_log_likelihood, (1, [1, 2], [-1, 1]), "only 0 and 1"),
        (stats.logistic_slope_log_likelihood, (1, [1, 2], [1]), "lengths must match"),
    ],
)
def test_bad_input_is_explained(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
