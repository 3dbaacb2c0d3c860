from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import datasets, stats
from ...authoring import Draw, Mistake, Prediction, Readout, choice, demo
from ...datasets import Dataset
from ..coefficient_paths import KEPT, paint_paths


def _with_a_copy() -> Dataset:
    X, y, names = datasets.diabetes()
    return Dataset(np.column_stack([X, X[:, names.index("bmi")]]), y, (*names, "copy"))


def _with_noise() -> Dataset:
    X, y, names = datasets.diabetes()
    noise = np.random.default_rng(3).normal(size=(len(y), 4))
    noise -= noise.mean(axis=0)
    noise /= np.linalg.norm(noise, axis=0)
    return Dataset(np.column_stack([X, noise]), y, (*names, *(f"noise {k}" for k in "ABCD")))


COLUMNS = {
    "the ten measurements": datasets.diabetes,
    "and a copy of bmi": _with_a_copy,
    "and four of pure noise": _with_noise,
}


def _what_ridge_does_with_a_copy(readout: Readout) -> str:
    X, y, names = _with_a_copy()
    beta = dict(zip(names, stats.ridge(X, y - y.mean(), readout["ridge λ"]), strict=True))
    if np.isclose(beta["bmi"], beta["copy"]):
        return "They are equal"
    return "One is zero" if beta["bmi"] * beta["copy"] == 0 else "They have opposite signs"


@demo(
    kept=KEPT,
    columns=choice("columns", COLUMNS),
    presets={
        "Strong penalty": {"kept": 0.1},
        "Least squares": {"kept": 1},
        "bmi twice": {"columns": "and a copy of bmi"},
        "Noise columns": {"columns": "and four of pure noise"},
    },
    predictions=[
        Prediction(
            question="Body-mass index is a strong predictor. By mistake, its column goes into a "
            "ridge regression twice. What happens to the two coefficients?",
            preset="bmi twice",
            truth=_what_ridge_does_with_a_copy,
            options=("One is zero", "They are equal", "They have opposite signs"),
            reason="The fit depends only on their sum, and for a given sum a² + b² is smallest "
            "when a = b. The lasso's |a| + |b| is the same for any split with a common sign.",
            mistakes=[
                Mistake(
                    "One is zero", "The lasso may do that. Ridge's penalty halves if the two share."
                ),
                Mistake(
                    "They have opposite signs",
                    "The fit would allow it, but the penalty would be larger.",
                ),
            ],
        )
    ],
)
def regularization_paths(fig: Figure, columns: Callable[[], Dataset]) -> Draw:
    """As the penalty grows, ridge shrinks the fit smoothly, while the lasso drops columns."""
    return paint_paths(fig, columns())
