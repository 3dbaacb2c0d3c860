import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pytest import approx

from lecture_utils import stats

AND, OR, XOR = [[0, 0], [0, 1]], [[0, 1], [1, 1]], [[0, 1], [1, 0]]
EVEN = np.full((2, 2), 0.25)
TABLES = arrays(int, (2, 2), elements=st.integers(-20, 20), fill=st.nothing())
WEIGHTS = arrays(float, (2, 2), elements=st.floats(1e-3, 1e3), fill=st.nothing())


@pytest.mark.parametrize(
    ("gate", "coef", "mse", "r2"),
    [
        (AND, [-1 / 4, 1 / 2, 1 / 2], 1 / 16, 2 / 3),
        (OR, [1 / 4, 1 / 2, 1 / 2], 1 / 16, 2 / 3),
        (XOR, [1 / 2, 0, 0], 1 / 4, 0),
    ],
)
@pytest.mark.parametrize("weight", [0.25, 7, 1e-300, 1e308])
def test_gates_with_uniform_inputs(gate, coef, mse, r2, weight):
    fit = stats.additive_fit(gate, np.full((2, 2), weight))
    assert [*fit.coef, fit.mse, fit.r2] == approx([*coef, mse, r2])


@given(st.floats(0.001, 0.999))
def test_gates_with_independent_inputs(p):
    for gate, b0, slope, r2 in [
        (AND, -(p**2), p, 2 * p / (1 + p)),
        (OR, p**2, 1 - p, 2 * (1 - p) / (2 - p)),
        (XOR, 2 * p**2, 1 - 2 * p, (1 - 2 * p) ** 2 / (1 - 2 * p + 2 * p**2)),
    ]:
        fit = stats.additive_fit(gate, np.outer([1 - p, p], [1 - p, p]))
        assert [*fit.coef, fit.r2] == approx([b0, slope, slope, r2], abs=1e-10)


@given(TABLES, WEIGHTS)
def test_agrees_with_weighted_least_squares(table, weights):
    assume(np.ptp(table))
    X = [[1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]]
    ours, theirs = stats.additive_fit(table, weights), sm.WLS(table.ravel(), X, weights.ravel())
    theirs = theirs.fit()
    assert [*ours.coef, ours.mse, ours.r2] == approx(
        [*theirs.params, theirs.ssr / weights.sum(), theirs.rsquared], abs=1e-8
    )


@given(TABLES, WEIGHTS)
def test_the_pure_interaction_completes_the_fit_and_has_no_means(table, weights):
    pure = stats.pure_interaction(table, weights)
    fitted = stats.additive_table(*stats.additive_fit(table, weights).coef)
    assert fitted + pure == approx(table, abs=1e-10)
    for axis in (0, 1):
        assert np.average(pure, axis, weights) == approx([0, 0], abs=1e-10)


@pytest.mark.parametrize("empty", list(np.ndindex(2, 2)))
def test_with_an_empty_cell_even_xor_is_additive(empty):
    weights = np.array([[1, 2], [3, 4]])
    weights[empty] = 0
    fit = stats.additive_fit(XOR, weights)
    assert (fit.mse, fit.r2) == (0, 1)
    assert stats.additive_table(*fit.coef)[weights > 0] == approx(np.array(XOR)[weights > 0])


def test_a_table_that_is_constant_where_it_has_weight_is_fitted_exactly():
    for table, weights in [
        (np.full((2, 2), 0.1), EVEN),
        ([[0.1, 0.1], [0.1, 9]], [[1, 2], [3, 0]]),
    ]:
        fit = stats.additive_fit(table, weights)
        assert [*fit.coef, fit.mse, fit.r2] == approx([0.1, 0, 0, 0, 1])


def test_r2_ignores_offsets_and_units():
    for table in (np.add(AND, 1e15), np.multiply(AND, 1e-200)):
        assert stats.additive_fit(table, EVEN).r2 == approx(2 / 3)


def test_takes_pandas_and_changes_nothing():
    weights = np.full((2, 2), 3.0)
    assert stats.additive_fit(pd.DataFrame(AND), weights).mse == approx(1 / 16)
    assert (weights == 3).all()


def test_interaction_mean():
    assert stats.interaction_mean([0, 1, 2], 3, [1, 2, 3, 4]) == approx([10, 24, 38])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: stats.additive_fit(AND, [[1, 0], [0, 1]]), "2 cells have no weight"),
        (lambda: stats.additive_fit(AND, np.zeros((2, 2))), "4 cells have no weight"),
        (lambda: stats.additive_fit(AND, [[1, -1], [1, 1]]), "negative"),
        (lambda: stats.additive_fit([0, 0, 0, 1], EVEN), "table must be 2×2"),
        (lambda: stats.additive_fit(AND, [0.5, 0.5]), "weights must be 2×2"),
        (lambda: stats.additive_fit([[0, np.nan], [0, 1]], EVEN), "missing"),
        (lambda: stats.interaction_mean(1, 1, [1, 2, 3]), "4 coefficients"),
    ],
)
def test_bad_input_is_a_plain_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
