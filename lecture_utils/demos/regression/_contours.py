"""Contours of a quadratic in two coefficients, which are ellipses."""

import numpy as np
from numpy.typing import ArrayLike

_ANGLES = np.linspace(0, 2 * np.pi, 97)
CIRCLE = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


def ellipses(centre: ArrayLike, curvature: np.ndarray, rises: ArrayLike) -> np.ndarray:
    """Where (β − centre)ᵀ curvature (β − centre) equals each rise, as [rise, point, β₁ or β₂]."""
    values, vectors = np.linalg.eigh(curvature)
    unit = (vectors / np.sqrt(values) @ CIRCLE).T
    return np.asarray(centre) + np.sqrt(rises)[:, None, None] * unit


def correlated_columns(pair: np.ndarray, rho: float) -> np.ndarray:
    """From two perpendicular unit columns, two unit columns whose inner product is ρ."""
    shared, apart = np.sqrt((1 + rho) / 2), np.sqrt((1 - rho) / 2)
    return pair @ [[shared, shared], [apart, -apart]]
