"""Main effects and interactions of two inputs. Tables are 2×2 and indexed [x₁, x₂]."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from . import _checks as check

_SIGNS = np.array([[1.0, -1.0], [-1.0, 1.0]])


@dataclass(frozen=True, eq=False)
class AdditiveFit:
    coef: np.ndarray  # b₀, b₁, b₂
    mse: float
    r2: float


def interaction_mean(x1: ArrayLike, x2: ArrayLike, beta: ArrayLike) -> np.ndarray:
    """E[y] = β₀ + β₁x₁ + β₂x₂ + β₃x₁x₂."""
    x1, x2, beta = check.finite("x1", x1), check.finite("x2", x2), check.sample("beta", beta)
    if len(beta) != 4:
        raise ValueError(f"beta must hold 4 coefficients, not {len(beta)}.")
    return beta[0] + beta[1] * x1 + beta[2] * x2 + beta[3] * x1 * x2


def additive_table(b0: float, b1: float, b2: float) -> np.ndarray:
    """b₀ + b₁x₁ + b₂x₂ at the four pairs of binary inputs."""
    b0, b1, b2 = check.sample("(b0, b1, b2)", [b0, b1, b2])
    return np.array([[b0, b0 + b2], [b0 + b1, b0 + b1 + b2]])


def pure_interaction(table: ArrayLike, weights: ArrayLike) -> np.ndarray:
    """What the best additive fit leaves: ±Δ (1/w) / Σ(1/w), with Δ = y₀₀ − y₀₁ − y₁₀ + y₁₁.

    The sign is + where x₁ = x₂. Every row and column of the result has weighted mean zero.
    """
    y, w = _table_and_weights(table, weights)
    # 1/w relative to its largest value. In the limit, an empty cell takes the whole residual.
    inverse = np.divide(w.min(), w, out=np.ones((2, 2)), where=w > 0)
    return _SIGNS * ((y[0, 0] - y[0, 1]) - (y[1, 0] - y[1, 1])) * inverse / inverse.sum()


def additive_fit(table: ArrayLike, weights: ArrayLike) -> AdditiveFit:
    """The b₀ + b₁x₁ + b₂x₂ of least MSE = Σ w (y − fit)², and its R² = 1 − MSE / Var(y).

    The weights are probabilities or counts, and one may be zero. A table that is constant where
    it has weight is fitted exactly, so its R², which would be 0/0, is given as 1.
    """
    y, w = _table_and_weights(table, weights)
    residual = pure_interaction(y, weights)
    fit = y - residual
    coef = np.array([fit[0, 0], fit[1, 0] - fit[0, 0], fit[0, 1] - fit[0, 0]])
    y, residual, w = y[w > 0], residual[w > 0], w[w > 0]
    if not (spread := np.ptp(y)):
        return AdditiveFit(coef, 0.0, 1.0)
    z = (y - y[w.argmax()]) / spread  # so that no offset or unit costs R² any digits
    unexplained = w @ (residual / spread) ** 2 / (w @ (z - w @ z) ** 2)
    return AdditiveFit(coef, float(w @ residual**2), float(max(1 - unexplained, 0)))


def _table_and_weights(table: ArrayLike, weights: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    y, w = check.finite("table", table), check.non_negative("weights", weights)
    for name, array in (("table", y), ("weights", w)):
        if array.shape != (2, 2):
            raise ValueError(f"{name} must be 2×2, indexed [x1, x2], but has shape {array.shape}.")
    w = w / (w.max() or 1)
    if (empty := np.count_nonzero(w == 0)) > 1:
        raise ValueError(
            f"{empty} cells have no weight, so many additive fits are equally good. "
            "Three coefficients need at least three cells."
        )
    return y, w / w.sum()
