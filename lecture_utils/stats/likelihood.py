"""Log-likelihoods, each as a function of its parameters with the data held fixed."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import xlog1py, xlogy

from . import _checks as check

__all__ = ["bernoulli_log_likelihood"]


def bernoulli_log_likelihood(theta: ArrayLike, k: ArrayLike, n: ArrayLike) -> np.ndarray:
    """ℓ(θ) = k log θ + (n − k) log(1 − θ), for k heads in n flips.

    0 log 0 counts as 0, and a θ under which the data are impossible gets −∞.
    """
    theta, k, n = check.probability("theta", theta), check.counts("k", k), check.counts("n", n)
    if (k > n).any():
        raise ValueError("k, the number of heads, cannot be more than n, the number of flips.")
    return xlogy(k, theta) + xlog1py(n - k, -theta)
