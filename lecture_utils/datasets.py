"""The real data that the notebooks use. Each call returns fresh arrays."""

from typing import NamedTuple

import numpy as np

__all__ = ["Dataset", "diabetes", "horse_kicks", "iris"]


class Dataset(NamedTuple):
    X: np.ndarray
    y: np.ndarray
    names: tuple[str, ...]  # of the columns of X


def horse_kicks() -> np.ndarray:
    """Deaths by horse kick in each of 200 Prussian corps-years (Bortkiewicz, 1898)."""
    return np.repeat(np.arange(5), [109, 65, 22, 3, 1])


def iris() -> Dataset:
    """Anderson's irises as published by Fisher (1936), in cm; `y` is each flower's species."""
    from sklearn.datasets import load_iris

    data = load_iris()
    return Dataset(data.data, data.target_names[data.target], tuple(data.feature_names))


def diabetes() -> Dataset:
    """442 patients (Efron, Hastie, Johnstone and Tibshirani, 2004); `y` is progression in a year.

    The columns of X are centred and have unit norm. `y` is not centred.
    """
    from sklearn.datasets import load_diabetes

    data = load_diabetes()
    return Dataset(data.data, data.target, tuple(data.feature_names))
