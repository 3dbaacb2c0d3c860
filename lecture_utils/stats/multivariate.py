"""The multivariate Gaussian."""

import numpy as np
from numpy.typing import ArrayLike

from . import _checks as check


def multivariate_gaussian_pdf(x: ArrayLike, mu: ArrayLike, cov: ArrayLike) -> np.ndarray:
    """f(x) = exp(−(x − μ)ᵀ Σ⁻¹ (x − μ) / 2) / √det(2πΣ), for one point or one in each row."""
    x, (mu, root) = check.finite("x", x), _mean_and_root(mu, cov)
    if x.ndim not in (1, 2) or x.shape[-1] != len(mu):
        raise ValueError(f"Each point must hold {len(mu)} values, but x has shape {x.shape}.")
    z = np.linalg.solve(root, (x - mu).T)
    return np.exp(-(z**2).sum(axis=0) / 2 - np.log(np.sqrt(2 * np.pi) * root.diagonal()).sum())


def gaussian_conditional(x1: float, mu: ArrayLike, cov: ArrayLike) -> tuple[float, float]:
    """The mean and variance of X₂ given X₁ = x₁: μ₂ + Σ₂₁(x₁ − μ₁)/Σ₁₁ and Σ₂₂ − Σ₂₁²/Σ₁₁."""
    known, (mu, root) = check.finite("x1", x1), _mean_and_root(mu, cov)
    if known.ndim or len(mu) != 2:
        raise ValueError("This is for two variables: x1 must be one number, and mu must hold two.")
    # X = μ + AZ with A lower triangular, so x₁ fixes Z₁ and leaves Z₂ free.
    return float(mu[1] + root[1, 0] * (known - mu[0]) / root[0, 0]), float(root[1, 1] ** 2)


def _mean_and_root(mu: ArrayLike, cov: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """μ, and the lower triangular A for which AAᵀ = Σ."""
    mu, cov = check.sample("mu", mu), check.finite("cov", cov)
    if cov.shape != (len(mu), len(mu)):
        raise ValueError(f"cov must be {len(mu)}×{len(mu)}, like mu, but has shape {cov.shape}.")
    sigmas = np.sqrt(check.positive("Each variance in cov", cov.diagonal()))
    if (np.abs(cov - cov.T) > 1e-9 * np.outer(sigmas, sigmas)).any():
        raise ValueError("cov must be symmetric.")
    try:
        return mu, np.linalg.cholesky(cov)
    except np.linalg.LinAlgError:
        raise ValueError(
            "cov must be positive definite. For two variables, that means −1 < ρ < 1."
        ) from None
