import numpy as np
import pytest
from pytest import approx
from scipy.stats import multivariate_normal, norm

from lecture_utils import stats


def random_gaussian(dimension, seed):
    rng = np.random.default_rng(seed)
    root = rng.normal(size=(dimension, dimension + 1))
    return rng.normal(size=dimension), root @ root.T, rng.normal(size=(5, dimension))


@pytest.mark.parametrize("dimension", [1, 2, 5])
def test_the_density_matches_scipy(dimension):
    mu, cov, points = random_gaussian(dimension, seed=dimension)
    expected = multivariate_normal(mu, cov).pdf(points)
    assert stats.multivariate_gaussian_pdf(points, mu, cov) == approx(expected)
    assert stats.multivariate_gaussian_pdf(points[0], mu, cov) == approx(expected[0])


@pytest.mark.parametrize("seed", range(3))
def test_the_conditional_is_the_joint_over_the_marginal(seed):
    mu, cov, points = random_gaussian(2, seed)
    for x1, x2 in points:
        mean, variance = stats.gaussian_conditional(x1, mu, cov)
        ratio = multivariate_normal(mu, cov).pdf([x1, x2]) / norm.pdf(x1, mu[0], cov[0, 0] ** 0.5)
        assert norm.pdf(x2, mean, variance**0.5) == approx(ratio)


@pytest.mark.parametrize(
    ("x", "cov", "cause"),
    [
        ([0, 0], [1, 1], "must be 2×2"),
        ([0, 0], [[1, 0.5], [0, 1]], "symmetric"),
        ([0, 0], [[1, 2], [2, 1]], "positive definite"),
        ([0, 0], [[1, 0], [0, -1]], "variance"),
        ([0, 0, 0], np.eye(2), "must hold 2 values"),
    ],
)
def test_bad_input_names_its_cause(x, cov, cause):
    with pytest.raises(ValueError, match=cause):
        stats.multivariate_gaussian_pdf(x, [0, 0], cov)


def test_the_conditional_is_for_two_variables():
    with pytest.raises(ValueError, match="two variables"):
        stats.gaussian_conditional(1, np.zeros(3), np.eye(3))
