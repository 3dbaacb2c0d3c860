import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics
from statsmodels.regression.linear_model import OLS

from lecture_utils import stats
from tests.stats import rational

SEEDS = st.integers(0, 10_000)


def problem(seed, n=20, p=4):
    rng = np.random.default_rng(seed)
    return np.column_stack([np.ones(n), rng.normal(size=(n, p - 1))]), rng.normal(size=n)


@given(SEEDS)
def test_ols_and_its_standard_errors_match_statsmodels(seed):
    X, y = problem(seed)
    reference = OLS(y, X).fit()
    assert stats.ols(X, y) == approx(reference.params)
    assert stats.ols_standard_errors(X, y) == approx(reference.bse)


@given(SEEDS)
def test_residuals_are_perpendicular_and_row_order_and_units_do_not_matter(seed):
    X, y = problem(seed)
    beta, units = stats.ols(X, y), np.array([1e-170, 1, 1e-9, 1e170])
    assert X.T @ (y - X @ beta) == approx(0, abs=1e-12)
    assert stats.ols(X[::-1], y[::-1]) == approx(beta)
    assert stats.ols(X * units, y) * units == approx(beta)
    assert stats.ols_standard_errors(X * units, y) * units == approx(
        stats.ols_standard_errors(X, y)
    )


def test_an_ill_conditioned_polynomial_against_exact_arithmetic():
    x = np.linspace(3, 9, 60)
    X = np.vander(x, 11, increasing=True)
    y = np.sin(2 * x) + np.random.default_rng(0).normal(0, 0.01, len(x))
    exact = rational.ridge(X, y, 0)
    assert np.linalg.lstsq(X, y)[0] != approx(exact, rel=0.1), "the problem is too easy"
    for beta in (stats.ols(X, y), stats.ridge(X, y, 0), stats.lasso(X, y, 0)):
        assert beta == approx(exact, rel=1e-5, abs=0)


@pytest.mark.parametrize("n", [6, 200_000])
@pytest.mark.parametrize(
    "extra",
    [lambda x: x, lambda x: 0 * x, lambda x: 0 * x + 0.1, lambda x: 1e-9 * (1.8 * x + 32)],
    ids=["copy", "zero", "constant", "other units"],
)
def test_rank_deficiency_is_refused(n, extra):
    X, y = problem(0, n, 3)
    for function in (stats.ols, stats.ols_standard_errors):
        with pytest.raises(ValueError, match="full column rank"):
            function(np.column_stack([X, extra(X[:, 1])]), y)


@given(SEEDS)
def test_metrics_match_scikit_learn(seed):
    y, y_hat = np.random.default_rng(seed).normal(size=(2, 7))
    assert stats.rss(y, y_hat) == approx(7 * metrics.mean_squared_error(y, y_hat))
    assert stats.mse(y, y_hat) == approx(metrics.mean_squared_error(y, y_hat))
    assert stats.mae(y, y_hat) == approx(metrics.mean_absolute_error(y, y_hat))
    assert stats.r_squared(y, y_hat) == approx(metrics.r2_score(y, y_hat))


def test_lists_integers_and_pandas_are_accepted():
    X, y = [[1, 0], [1, 1], [1, 2]], [2, 0, 4]
    assert stats.ols(X, y) == approx([1, 1])
    assert stats.ols(pd.DataFrame(X), pd.Series(y, index=[9, 8, 7])) == approx([1, 1])
    assert stats.ols(X[:2], y[:2]) == approx([2, -2])
    assert stats.mae(np.uint8([0]), np.uint8([3])) == 3


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: stats.ols([[1, 2]], [1]), "more columns"),
        (lambda: stats.ols([1, 2], [1, 2]), "two-dimensional"),
        (lambda: stats.ols([[1], [2]], [1, 2, 3]), "lengths must match"),
        (lambda: stats.ols([[1], [np.nan]], [1, 2]), "missing"),
        (lambda: stats.ols([[1e-200]], [1e200]), "too large"),
        (lambda: stats.ols_standard_errors(np.eye(2), [1, 2]), "more rows"),
        (lambda: stats.mse([1, 2], [[1], [2]]), "one-dimensional"),
        (lambda: stats.mae([1, 2], [1]), "lengths must match"),
        (lambda: stats.mse([], []), "at least 1"),
        (lambda: stats.r_squared([0.1, 0.1, 0.1], [1, 2, 3]), "constant"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
