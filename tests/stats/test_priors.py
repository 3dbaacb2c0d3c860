import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.special import digamma
from scipy.stats import beta, gamma, laplace

from lecture_utils import stats

GAMMA_FITS = [stats.gamma_mle, stats.gamma_moments]


def test_map_on_the_slides_data():
    assert stats.beta_bernoulli_map(3, 5, 2, 2) == approx(4 / 7)
    assert stats.beta_bernoulli_map([0, 3, 5], 5, 1, 1) == approx([0, 0.6, 1])


@given(st.integers(0, 30), st.integers(1, 30), st.floats(0.1, 20), st.floats(0.1, 20))
def test_map_is_the_posteriors_highest_point(k, tails, a, b):
    grid = np.linspace(1e-9, 1 - 1e-9, 5001)
    highest = grid[beta.logpdf(grid, k + a, tails + b).argmax()]
    assert stats.beta_bernoulli_map(k, k + tails, a, b) == approx(highest, abs=3e-4)
    assert stats.beta_bernoulli_map(tails, k + tails, b, a) == approx(1 - highest, abs=3e-4)


def test_map_is_on_the_boundary_where_the_formula_leaves_the_interval():
    assert stats.beta_bernoulli_map([0, 1], 1, 0.5, 0.5).tolist() == [0, 1]
    assert stats.beta_bernoulli_map(0, 1, 0.5, 0.2) == 0


def test_a_penalty_is_a_log_prior_up_to_a_constant():
    theta = np.linspace(-2, 2, 9)
    penalised = stats.penalized_log_likelihood(np.sin(theta), 3, np.abs(theta))
    assert np.ptp(penalised - np.sin(theta) - laplace.logpdf(theta, scale=1 / 3)) < 1e-12


@given(st.floats(0.05, 500), st.integers(5, 200))
def test_gamma_fits_match_scipy(shape, n):
    x = np.random.default_rng(n).gamma(shape, 3, n)
    assert stats.gamma_mle(x) == approx(gamma.fit(x, floc=0)[::2], rel=1e-7)
    fitted_shape, scale = stats.gamma_moments(x)
    assert gamma.stats(fitted_shape, scale=scale) == approx((x.mean(), x.var()))


@pytest.mark.parametrize("fit", GAMMA_FITS)
@pytest.mark.parametrize("unit", [1e-200, 2e307])
def test_gamma_fits_follow_a_change_of_unit(fit, unit):
    shape, scale = fit([1, 2, 3, 6])
    assert np.divide(fit(unit * np.array([1, 2, 3, 6])), [1, unit]) == approx([shape, scale])


def test_gamma_mle_of_nearly_constant_data_is_that_of_a_gaussian():
    x = 1e9 + np.array([-1, 0, 1])
    assert stats.gamma_mle(x) == approx(stats.gamma_moments(x), rel=1e-5)


def test_gamma_mle_of_data_spanning_every_magnitude():
    x = np.array([1e-300, 1, 1e300])
    shape, _ = stats.gamma_mle(x)
    assert np.log(shape) - digamma(shape) == approx(np.log(x.mean()) - np.log(x).mean())


@pytest.mark.parametrize("fit", GAMMA_FITS)
def test_gamma_fits_take_pandas_and_leave_it_alone(fit):
    series = pd.Series([1, 2, 3, 6], index=list("abcd"))
    assert fit(series) == fit([1.0, 2.0, 3.0, 6.0])
    assert series.tolist() == [1, 2, 3, 6]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: stats.beta_bernoulli_map(6, 5, 2, 2), "more heads than flips"),
        (lambda: stats.beta_bernoulli_map(0, 0, 1, 1), "no single mode"),
        (lambda: stats.beta_bernoulli_map(0, 0, 0.5, 0.5), "no single mode"),
        (lambda: stats.beta_bernoulli_map(1, 2, 0, 1), "a must be positive"),
        (lambda: stats.penalized_log_likelihood(0, -1, 1), "lam cannot be negative"),
        (lambda: stats.gamma_from_moments(1, 0), "variance must be positive"),
        (lambda: stats.gamma_mle([0, 1, 2]), "x must be positive"),
        (lambda: stats.gamma_mle([0.1, 0.1, 0.1]), "constant"),
        (lambda: stats.gamma_mle([1]), "at least 2"),
        (lambda: stats.gamma_moments([-1, 1, 2]), "cannot be negative"),
        (lambda: stats.gamma_moments([1, np.nan]), "missing"),
        (lambda: stats.gamma_moments([[1, 2], [3, 4]]), "one-dimensional"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
