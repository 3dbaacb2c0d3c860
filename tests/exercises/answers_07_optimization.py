from fractions import Fraction

import numpy as np
from scipy.optimize import approx_fprime


def numerical_step(beta, X, y, lam, step_size):
    return beta - step_size * approx_fprime(beta, lambda b: sum((y - X @ b) ** 2) + lam * b @ b)


near_two = np.linspace(1.999, 2.001, 9)
parabola = np.polynomial.Polynomial.fit(near_two, near_two - 3 * np.log(near_two), 2)
line = np.linspace(-30, 5, 100)

ANSWERS = {
    "unmask_the_mystery": (0.8, 0.6, 0.25),
    "building_blocks": "d",
    "curvature_to_spare": np.min(6 + np.exp(line)) / 2,
    "what_convexity_promises": "b",
    "speed_limit": Fraction(2, max(6, 16)),
    "descending_a_ridge": numerical_step,
    "one_newton_step": parabola.deriv().roots()[0],
    "four_scored_emails": np.clip(1 - np.array([1, 1, -1, -1]) * [2.5, 0.4, -0.7, 6], 0, 2).sum(),
    "two_runs_disagree": "c",
}
