from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import linprog
from sklearn.linear_model import Lasso, Ridge, lars_path

from lecture_utils import datasets, stats
from lecture_utils.stats import _active_set
from lecture_utils.stats.penalized import lasso_path
from tests.stats import rational

SEEDS = st.integers(0, 10_000)
PATIENTS, PROGRESSION, NAMES = datasets.diabetes()
CENTRED = PROGRESSION - PROGRESSION.mean()

AWKWARD = {
    "plain": lambda X: X,
    "wide": lambda X: X[:3],
    "one row": lambda X: X[:1],
    "correlation 0.999999": lambda X: X[:, :1] + 1e-3 * X,
    "duplicated": lambda X: np.column_stack([X, X[:, 0], -2 * X[:, 1]]),
    "zero": lambda X: X * [1, 0, 1, 0, 1],
    "all zero": lambda X: 0 * X,
    "constant": lambda X: np.column_stack([X, np.full((len(X), 2), [1, 4])]),
}


@pytest.mark.parametrize("lam", [0, 1e-20, 1e-8, 0.01, 3, 1e12])
@pytest.mark.parametrize("spread", [0, 30], ids=["like scales", "wild scales"])
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_columns_against_exact_arithmetic(kind, spread, lam):
    exact_lam = lam or Fraction(1, 10**80)  # λ = 0 is the limit from above
    for seed in range(3):
        rng = np.random.default_rng(seed)
        X = AWKWARD[kind](rng.normal(size=(12, 5)))
        X = X * 2.0 ** rng.integers(-spread, spread + 1, X.shape[1])
        y = rng.normal(size=len(X))
        ridge, lasso = stats.ridge(X, y, lam), stats.lasso(X, y, lam)
        assert ridge == approx(rational.ridge(X, y, exact_lam), rel=1e-7, abs=0)
        assert lasso == approx(rational.lasso(X, y, exact_lam, np.sign(lasso)), rel=1e-7, abs=0)


@pytest.mark.parametrize("lam", [0.01, 1, 100, 1000])
def test_diabetes_matches_scikit_learn(lam):
    ridge = Ridge(alpha=lam).fit(PATIENTS, PROGRESSION)
    lasso = Lasso(alpha=lam / (2 * 442), tol=1e-13, max_iter=100_000).fit(PATIENTS, PROGRESSION)
    assert stats.ridge(PATIENTS, CENTRED, lam) == approx(ridge.coef_)
    assert stats.lasso(PATIENTS, CENTRED, lam) == approx(lasso.coef_)


def test_the_two_lambdas_live_on_different_scales():
    size = np.linalg.norm(stats.ols(PATIENTS, CENTRED))
    assert np.linalg.norm(stats.ridge(PATIENTS, CENTRED, 100)) / size == approx(0.014, abs=5e-4)
    assert np.linalg.norm(stats.lasso(PATIENTS, CENTRED, 100)) / size == approx(0.58, abs=5e-3)


def test_one_point():
    assert stats.lasso([[1]], [3], 2) == approx([2])
    assert stats.ridge([[1]], [3], 2) == approx([1])


@given(SEEDS, st.floats(0, 10))
def test_lasso_is_optimal_when_columns_tie(seed, lam):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(-1, 2, (6, 12)), rng.integers(-2, 3, 6)
    beta = stats.lasso(X, y, lam)
    pull = 2 * X.T @ (y - X @ beta)
    assert np.abs(pull).max() <= lam + 1e-9
    assert pull[beta != 0] == approx(lam * np.sign(beta[beta != 0]), abs=1e-9)
    assert X @ stats.lasso(X[::-1], y[::-1], lam) == approx(X @ beta, abs=1e-9)


@given(SEEDS)
def test_no_penalty_gives_the_smallest_exact_fit(seed):
    X = np.random.default_rng(seed).normal(size=(8, 25))
    y = X[:, 0] - 2 * X[:, 1]
    smallest = linprog(np.ones(50), A_eq=np.c_[X, -X], b_eq=y).x
    assert stats.lasso(X, y, 0) == approx(smallest[:25] - smallest[25:], abs=1e-8)
    assert stats.ridge(X, y, 0) == approx(np.linalg.pinv(X) @ y)


def test_a_solver_that_goes_wrong_raises(monkeypatch):
    fit = _active_set._Span.fit
    monkeypatch.setattr(_active_set._Span, "fit", lambda *given: 1.001 * fit(*given))
    with pytest.raises(ValueError, match="cannot be solved accurately"):
        stats.lasso(PATIENTS, CENTRED, 100)


def test_diabetes_path():
    lams, betas = lasso_path(PATIENTS, CENTRED)
    alphas, _, reference = lars_path(PATIENTS, CENTRED, method="lasso")
    assert lams == approx(2 * 442 * alphas, abs=1e-8)
    assert betas == approx(reference.T, abs=1e-8)
    assert lams[0] == approx(1898.87, abs=0.005)


@given(SEEDS, st.integers(2, 12), st.integers(1, 12))
def test_path_agrees_with_single_fits_when_columns_tie(seed, n, p):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(-1, 2, (n, p)), rng.integers(-2, 3, n)
    X = X / np.maximum(np.linalg.norm(X, axis=0), 1)
    lams, betas = lasso_path(X, y)
    for lam, beta in zip((lams[1:] + lams[:-1]) / 2, (betas[1:] + betas[:-1]) / 2, strict=True):
        single = stats.lasso(X, y, lam)
        assert X @ beta == approx(X @ single, abs=1e-9)
        assert np.abs(beta).sum() == approx(np.abs(single).sum(), abs=1e-9)


@given(SEEDS)
@example(2291)  # the active set recurs at a knot
def test_path_survives_a_column_and_its_rounded_copy(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(20, 6)), rng.normal(size=20)
    X[:, 1] = X[:, 0].round(8)
    X /= np.linalg.norm(X, axis=0)
    for lam, beta in zip(*lasso_path(X, y), strict=True):
        if not 0 < lam < 1e-9:  # where `lasso` may refuse columns this alike
            assert X @ beta == approx(X @ stats.lasso(X, y, lam), abs=1e-5)


def test_soft_threshold():
    assert stats.soft_threshold([-3, -1, 0.5, 1, 4], 1).tolist() == [-2, 0, 0, 0, 3]


@pytest.mark.parametrize("fit", [stats.ridge, stats.lasso])
def test_inputs_are_left_alone_and_a_zero_response_gives_zeros(fit):
    X, y = PATIENTS.copy(), CENTRED.copy()
    fit(X, y, 1)
    assert np.array_equal(X, PATIENTS) and np.array_equal(y, CENTRED)
    assert not fit(X, 0 * y, 0).any()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: stats.ridge([[1]], [1], -1), "cannot be negative"),
        (lambda: stats.lasso([[1]], [1], [1, 2]), "single number"),
        (lambda: stats.lasso([[1]], [1], np.nan), "missing"),
        (lambda: stats.ridge([[1], [2]], [1], 1), "lengths must match"),
        (lambda: stats.ridge([[1e-200]], [1e200], 0), "too large"),
        (lambda: stats.lasso([[1e-200]], [1e200], 0), "too large"),
        (lambda: stats.soft_threshold(1, -1), "cannot be negative"),
        (lambda: lasso_path([[2]], [1]), "unit length"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
