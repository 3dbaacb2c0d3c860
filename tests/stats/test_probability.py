import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from pytest import approx
from scipy.stats import binom, contingency, pearsonr

from lecture_utils import stats

TABLES = arrays(int, array_shapes(min_dims=2, max_dims=2), elements=st.integers(1, 100)).map(
    lambda counts: counts / counts.sum()
)
PAIRS = st.lists(st.tuples(st.integers(-99, 99), st.integers(-99, 99)), min_size=2).map(
    np.transpose
)
INSIDE = st.floats(0.001, 0.999)


@given(TABLES)
def test_margins_match_scipy(joint):
    for ours, theirs in zip(stats.marginal_pmfs(joint), contingency.margins(joint), strict=True):
        assert ours == approx(theirs.ravel())


@given(TABLES)
def test_conditionals_times_the_margin_rebuild_the_table(joint):
    columns = [stats.conditional_pmf(joint, b) for b in range(joint.shape[1])]
    assert np.transpose(columns) * joint.sum(axis=0) == approx(joint)


@given(st.integers(1, 40), INSIDE)
def test_mean_and_variance_match_the_binomial(n, theta):
    heads = np.arange(n + 1)
    pmf = binom.pmf(heads, n, theta)
    assert stats.expected_value(heads, pmf) == approx(n * theta)
    assert stats.pmf_variance(heads, pmf) == approx(n * theta * (1 - theta))
    assert stats.expectation_of(np.square, heads, pmf) == approx(binom.moment(2, n, theta))


def test_variance_survives_a_large_shift_and_a_rounded_pmf():
    assert stats.pmf_variance(1e12 + np.arange(3), [0.3333333] * 3) == approx(2 / 3)


@given(PAIRS)
def test_covariance_matches_numpy_and_gives_the_variance_of_a_sum(pair):
    x, y = pair
    cov = stats.covariance(x, y)
    assert cov == approx(np.cov(x, y, ddof=0)[0, 1], abs=1e-9)
    assert stats.variance_of_sum(x.var(), y.var(), cov) == approx(np.var(x + y), abs=1e-9)


@given(PAIRS, st.sampled_from([1e-200, -3, 1, 1e200]))
def test_correlation_matches_scipy_in_any_units(pair, unit):
    x, y = pair
    assume(np.ptp(x) and np.ptp(y))
    assert stats.correlation(unit * x, y) == approx(np.sign(unit) * pearsonr(x, y)[0], abs=1e-9)


def test_posterior_of_the_lecture_and_at_the_ends():
    assert stats.posterior_if_positive([0, 0.01, 1], 0.9, 0.91) == approx([0, 10 / 109, 1])


@given(INSIDE, INSIDE, INSIDE)
def test_a_positive_multiplies_the_odds_by_the_likelihood_ratio(prior, sensitivity, specificity):
    after = stats.posterior_if_positive(prior, sensitivity, specificity)
    assert after / (1 - after) == approx(prior / (1 - prior) * sensitivity / (1 - specificity))


def test_pandas_is_accepted_and_inputs_are_left_alone():
    table, x = pd.DataFrame([[0.1, 0.2], [0.3, 0.4]]), np.array([1.0, 2.0, 3.0])
    assert stats.conditional_pmf(table, 0) == approx([0.25, 0.75])
    assert stats.correlation(x, pd.Series([2, 6, 4], index=[7, 8, 9])) == approx(0.5)
    assert stats.expectation_of(lambda v: np.square(v, out=v), x, [0.5, 0.5, 0]) == 2.5
    assert x.tolist() == [1, 2, 3] and table[0].tolist() == [0.1, 0.3]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: stats.marginal_pmfs([0.5, 0.5]), "rows and columns"),
        (lambda: stats.marginal_pmfs([[1, 2], [3, 4]]), "sum to 1"),
        (lambda: stats.conditional_pmf([[0.5, 0], [0.5, 0]], 1), "probability zero"),
        (lambda: stats.conditional_pmf([[0.5, 0.5]], 2), "from 0 to 1"),
        (lambda: stats.conditional_pmf([[0.5, 0.5]], 0.5), "whole"),
        (lambda: stats.expected_value([1, 2, 3], [0.5, 0.5]), "lengths must match"),
        (lambda: stats.pmf_variance([1, 2], [1.5, -0.5]), "negative"),
        (lambda: stats.expectation_of(lambda x: x * np.nan, [1], [1]), r"g\(values\) has missing"),
        (lambda: stats.variance_of_sum(1, 4, 3), "cannot exceed"),
        (lambda: stats.covariance([1, None], [1, 2]), "missing"),
        (lambda: stats.covariance([1], [1, 2]), "lengths must match"),
        (lambda: stats.correlation([1, 2, 3], [0.1, 0.1, 0.1]), "y is constant"),
        (lambda: stats.correlation([1], [2]), "x is constant"),
        (lambda: stats.posterior_if_positive(0, 0.9, 1), "probability zero"),
        (lambda: stats.posterior_if_positive(0.01, 90, 0.91), "between 0 and 1"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
