import tracemalloc

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import linprog
from scipy.special import expit

from lecture_utils import stats

FAMILIES = {
    "gaussian": sm.families.Gaussian(),
    "bernoulli": sm.families.Binomial(),
    "poisson": sm.families.Poisson(),
}
SEEDS = st.integers(0, 10**6)


def with_ones(*columns):
    return np.column_stack([np.ones(len(columns[0])), *columns])


def respond(rng, eta, family):
    if family == "gaussian":
        return rng.normal(eta)
    return rng.binomial(1, expit(eta)) if family == "bernoulli" else rng.poisson(np.exp(eta))


def simulate(family, seed=0, n=200, p=3):
    rng = np.random.default_rng(seed)
    X = with_ones(rng.normal(size=(n, p - 1)))
    return X, respond(rng, X @ rng.uniform(-1, 1, p) / np.sqrt(p), family)


@pytest.mark.parametrize("family", FAMILIES)
@given(SEEDS)
def test_agrees_with_statsmodels(family, seed):
    X, y = simulate(family, seed)
    ours, theirs = stats.fit_glm(X, y, family), sm.GLM(y, X, FAMILIES[family]).fit(tol=1e-13)
    assert ours.converged is True
    assert ours.coef == approx(theirs.params, abs=1e-9)
    assert ours.standard_errors == approx(theirs.bse)
    assert ours.deviance == approx(theirs.deviance)


@pytest.mark.parametrize("family", FAMILIES)
def test_iterates_are_newton_steps_from_zero(family):
    X, y = simulate(family)
    fit, model = stats.fit_glm(X, y, family), FAMILIES[family]
    assert not fit.iterates[0].any() and (fit.iterates[-1] == fit.coef).all()
    for beta, following in zip(fit.iterates, fit.iterates[1:], strict=False):
        mu = model.fitted(X @ beta)
        assert beta + stats.glm_newton_step(X, y, mu, model.variance(mu)) == approx(following)


def has_a_maximum(X, y, family):
    """By linear programming: is there no direction in which no row's likelihood falls?"""
    free = (y == 0) | (family == "bernoulli")
    gains = (X * np.where(y, 1, -1)[:, None])[free]
    best = linprog(
        -gains.sum(axis=0), -gains, np.zeros(free.sum()), X[~free], np.zeros((~free).sum()), (-1, 1)
    )
    return -best.fun < 1e-7


@pytest.mark.parametrize("family", ["bernoulli", "poisson"])
@pytest.mark.parametrize("offset", [0, 1e9])
@given(SEEDS)
def test_converges_exactly_when_a_maximum_exists(family, offset, seed):
    rng = np.random.default_rng(seed)
    x = rng.integers(-2, 3, (rng.integers(5, 25), 2))
    assume(np.linalg.matrix_rank(with_ones(x)) == 3)
    y = respond(rng, x @ rng.normal(0, 2, 2) - 2, family)
    fit = stats.fit_glm(with_ones(x + offset), y, family)
    assert fit.converged == has_a_maximum(with_ones(x), y, family)


@pytest.mark.parametrize(
    ("x", "y", "family"),
    [
        ([-2, -1, 1, 2], [0, 0, 1, 1], "bernoulli"),
        ([0.1, 0.3, 0.3, 0.7], [0, 0, 1, 1], "bernoulli"),
        ([0, 0, 0, 1, 1], [0, 1, 0, 1, 1], "bernoulli"),
        ([1, 2, 3], [1, 1, 1], "bernoulli"),
        ([1, 2, 3], [0, 0, 0], "poisson"),
        ([0, 0, 1, 1], [0, 0, 3, 5], "poisson"),
        ([0, 0, 1, 1], [0, 0, 10**9, 10**8], "poisson"),
    ],
)
def test_a_maximum_at_infinity_is_not_converged(x, y, family):
    fit = stats.fit_glm(with_ones(x), y, family)
    assert fit.converged is False
    assert np.isfinite(fit.coef).all() and np.isinf(fit.standard_errors).all()


@pytest.mark.parametrize("overlap", [1e-6, 1e-9, 1e-12])
def test_a_steep_fit_converges(overlap):
    x = [-30, -1, overlap, -overlap, 1, 30]
    fit = stats.fit_glm(with_ones(x), [0, 0, 0, 1, 1, 1], "bernoulli")
    assert fit.converged
    # The slope's equation is e^−β = overlap/2, but for far smaller terms.
    assert fit.coef[1] == approx(np.log(2 / overlap), rel=1e-5)


def test_a_distant_point_on_the_right_side_changes_nothing():
    x, y = [-3, -2, -1, 1, 0, 1, 2], [0, 0, 0, 0, 1, 1, 1]
    fit = stats.fit_glm(with_ones([*x, 1e12]), [*y, 1], "bernoulli")
    assert fit.converged and fit.coef == approx(stats.fit_glm(with_ones(x), y, "bernoulli").coef)


def test_huge_counts_beside_tiny_ones():
    y = [0, 1, 0, 0, 10**9, 10**9 - 40_000]
    fit = stats.fit_glm(with_ones([0, 0, 0, 0, 1, 1]), y, "poisson")
    assert fit.converged
    assert np.exp(fit.coef.cumsum()) == approx([0.25, np.mean(y[4:])], rel=1e-9)
    assert fit.deviance == approx(2 * np.log(4) + 2 * 20_000**2 / np.mean(y[4:]), rel=1e-8)


@pytest.mark.parametrize("family", FAMILIES)
def test_units_offsets_and_row_order_do_not_matter(family):
    X, y = simulate(family)
    plain, units = stats.fit_glm(X, y, family), np.array([3, 1e-150, 1e150])
    fit = stats.fit_glm(((X + [0, 1e8, 0]) * units)[::-1], y[::-1], family)
    assert fit.converged
    assert (fit.coef * units)[1:] == approx(plain.coef[1:], rel=1e-5)
    assert (fit.standard_errors * units)[1:] == approx(plain.standard_errors[1:], rel=1e-5)


def test_an_offset_column_beside_group_indicators():
    X, y = simulate("bernoulli")
    groups = np.column_stack([X[:, 1] > 0, X[:, 1] <= 0])
    plain, moved = (stats.fit_glm(np.c_[groups, X[:, 2] + c], y, "bernoulli") for c in (0, 1e8))
    assert moved.converged and moved.coef[2] == approx(plain.coef[2], rel=1e-5)


def test_a_gaussian_fit_with_no_row_to_spare():
    fit = stats.fit_glm([[1, 0], [1, 1]], [2, 5], "gaussian")
    assert fit.coef == approx([2, 3]) and np.isinf(fit.standard_errors).all()


def test_memory_is_linear_in_the_rows():
    X, y = simulate("bernoulli", n=200_000, p=20)
    tracemalloc.start()
    try:
        fit, peak = stats.fit_glm(X, y, "bernoulli"), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert fit.converged and peak < 8 * X.nbytes


def test_takes_lists_and_pandas_and_changes_nothing():
    X, y = simulate("bernoulli")
    original, expected = X.copy(), stats.fit_glm(X, y, "bernoulli").coef
    assert (original == X).all()
    for given_X, given_y in [(X.tolist(), y.tolist()), (pd.DataFrame(X), pd.Series(y == 1))]:
        assert stats.fit_glm(given_X, given_y, "bernoulli").coef == approx(expected)


@pytest.mark.parametrize(
    ("X", "y", "family", "cause"),
    [
        (with_ones([1, 2, 3]), [0, 1, 2], "bernoulli", "only 0 and 1"),
        (with_ones([1, 2, 3]), [0, -1, 2], "poisson", "negative"),
        (with_ones([1, 2, 3]), [0, 0.5, 2], "poisson", "whole numbers"),
        (with_ones([1, 2, 3]), [0, 1, 0], "binomial", "family must be"),
        (with_ones([1, 2, 3]), [0, 1], "poisson", "lengths must match"),
        (with_ones([1, np.nan, 3]), [0, 1, 0], "poisson", "missing"),
        (with_ones([1, 2, 3], [2, 3, 4]), [0, 1, 0], "bernoulli", "full column rank"),
        (with_ones([0, 0, 0]), [0, 1, 0], "gaussian", "full column rank"),
        ([[1, 2, 3]], [1], "poisson", "full column rank"),
    ],
)
def test_bad_input_is_a_plain_error(X, y, family, cause):
    with pytest.raises(ValueError, match=cause):
        stats.fit_glm(X, y, family)
