"""Fit a line w₁x₁ + w₂x₂ + b = 0 to labels ±1, by minimising ‖w‖²/2 + Σ loss(margin)."""

from collections.abc import Callable

import numpy as np

from ...stats.optimization import hinge_loss

MOST_REFITS = 20


def fit_hinge(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """(w₁, w₂, b) of the support vector machine: the global minimum of a convex problem."""
    from sklearn.svm import SVC

    machine = SVC(kernel="linear", C=1, tol=1e-8).fit(X, y)  # the default leaves two digits
    return np.r_[machine.coef_[0], machine.intercept_]


def fit_capped(
    X: np.ndarray, y: np.ndarray, loss: Callable[[np.ndarray], np.ndarray], start: np.ndarray
) -> np.ndarray:
    """A local minimum for a capped hinge loss, from `start` or from a coarse search if better."""
    signed = y[:, None] * np.column_stack([X, np.ones(len(y))])

    def objective(lines: np.ndarray) -> np.ndarray:
        return (lines[:, :2] ** 2).sum(axis=1) / 2 + loss(lines @ signed.T).sum(axis=1)

    def descend(line: np.ndarray) -> np.ndarray:
        # A point at the cap exerts no pull, and a refit without such points never raises the loss.
        pulling = np.zeros(len(y), dtype=bool)
        for _ in range(MOST_REFITS):
            margins = signed @ line
            before, pulling = pulling, loss(margins) >= hinge_loss(margins)
            if (pulling == before).all() or len(np.unique(y[pulling])) < 2:
                break
            line = fit_hinge(X[pulling], y[pulling])
        return line

    angle, offset = np.meshgrid(np.arange(36) * np.pi / 18, np.linspace(-2, 2, 9))
    coarse = 2 * np.stack([np.cos(angle), np.sin(angle), offset], axis=-1).reshape(-1, 3)
    minima = np.array([descend(start), descend(coarse[objective(coarse).argmin()])])
    return minima[objective(minima).argmin()]
