import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.metrics import hinge_loss

from lecture_utils import stats

ends, weights = st.floats(-10, 10), st.floats(0, 1)


@given(ends, ends, weights)
def test_a_straight_line_is_its_own_chord(x, y, lam):
    between = lam * x + (1 - lam) * y
    assert stats.chord_height(3 * x + 1, 3 * y + 1, lam) == approx(3 * between + 1, abs=1e-9)


@given(ends, ends, weights, st.floats(0, 5))
def test_mu_x_squared_meets_the_strong_bound_exactly(x, y, lam, mu):
    bound = stats.strong_chord_bound(mu * x**2, mu * y**2, lam, mu, abs(x - y))
    assert bound == approx(mu * (lam * x + (1 - lam) * y) ** 2, abs=1e-9)


def test_gradient_steps_reach_least_squares_and_leave_their_input_alone():
    X, y = np.array([[1, 0], [1, 1], [1, 2]]), np.array([1, 2, 4])
    beta = start = np.zeros(2)
    for _ in range(300):
        beta = stats.gradient_step(beta, 2 * X.T @ (X @ beta - y), 0.1)
    assert beta == approx(np.linalg.lstsq(X, y)[0])
    assert not start.any()


def test_ramp_is_the_hinge_up_to_its_cap():
    y, scores = np.array([1, 1, -1, -1]), np.array([2.5, 0.4, -0.7, 6])
    assert stats.ramp_loss(y * scores, 100).mean() == approx(hinge_loss(y, scores))
    assert stats.ramp_loss(list(y * scores), 2) == approx([0, 0.6, 0.3, 2])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: stats.chord_height(0, 1, 1.5), "between 0 and 1"),
        (lambda: stats.strong_chord_bound(0, 1, 0.5, -1, 1), "mu cannot be negative"),
        (lambda: stats.gradient_step([1, 2], [1], 0.1), "shape"),
        (lambda: stats.gradient_step(1, np.inf, 0.1), "infinite"),
        (lambda: stats.gradient_step(1, 1, 0), "step_size must be positive"),
        (lambda: stats.ramp_loss(1, 0), "cap must be positive"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
