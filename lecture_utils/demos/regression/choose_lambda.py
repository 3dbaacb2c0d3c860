from functools import lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from ...controls import log_slider, seed, slider, steps
from ...prediction import Prediction
from ...runtime import demo
from ...stage import Draw, Readout
from ...style import DATA, ESTIMATE, PRIOR, RIVAL, TRUTH, YOURS, key, log_axis

COLUMNS, FOLDS = 25, 10
SIZES = [50, 60, 70, 80, 90, 100, 120, 150, 200, 250, 300, 400]
START_N, START_NOISE, START_SEED = 50, 0.4, 4
LAMBDAS = np.geomspace(0.1, 10_000, 101)


def simulate(n: int, noise: float, seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """X, y and the true β, with independent N(0, 1) columns and Var y = 1."""
    rng = np.random.default_rng(seed)
    beta = rng.normal(size=COLUMNS)
    beta *= np.sqrt(1 - noise) / np.linalg.norm(beta)
    draws = rng.normal(size=(n, COLUMNS + 1))
    X = draws[:, :-1]
    return X, X @ beta + np.sqrt(noise) * draws[:, -1], beta


class Errors(NamedTuple):
    """Mean squared errors, each with an entry for each λ."""

    training: np.ndarray
    validation: np.ndarray
    bias_squared: np.ndarray
    variance: np.ndarray
    new_data: np.ndarray


@lru_cache(maxsize=16)
def _eigensystems(n: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Those of XᵀX without each fold in turn, and last with every row. They serve every λ."""
    X = simulate(n, 0, seed)[0]
    held_out = [X[fold::FOLDS] for fold in range(FOLDS)] + [X[:0]]
    return np.linalg.eigh(X.T @ X - np.array([rows.T @ rows for rows in held_out]))


def errors(n: int, noise: float, seed: int, lams: np.ndarray) -> Errors:
    X, y, beta = simulate(n, noise, seed)
    values, vectors = _eigensystems(n, seed)

    def fits(fold: int, moment: np.ndarray) -> np.ndarray:
        """(XᵀX + λI)⁻¹ moment, a row for each λ."""
        return moment @ vectors[fold] / (values[fold] + lams[:, None]) @ vectors[fold].T

    validation = np.zeros(len(lams))
    for fold in range(FOLDS):
        rows, targets = X[fold::FOLDS], y[fold::FOLDS]
        predictions = fits(fold, X.T @ y - rows.T @ targets) @ rows.T
        validation += np.sum((targets - predictions) ** 2, axis=1) / n
    training = np.mean((y - fits(-1, X.T @ y) @ X.T) ** 2, axis=1)
    # Exact averages over the noise in y and over a new row, whose covariance is I.
    bias_squared = np.sum((fits(-1, X.T @ X @ beta) - beta) ** 2, axis=1)
    variance = noise * np.sum(values[-1] / (values[-1] + lams[:, None]) ** 2, axis=1)
    return Errors(training, validation, bias_squared, variance, bias_squared + variance + noise)


def _how_the_best_lambda_moved(readout: Readout) -> str:
    before = LAMBDAS[errors(START_N, START_NOISE, START_SEED, LAMBDAS).new_data.argmin()]
    ratio = readout["best λ"] / before
    return "Much smaller" if ratio < 0.5 else "Much larger" if ratio > 2 else "About the same"


@demo(
    lam=log_slider("ridge λ", 0.1, 10_000.0, default=1),
    n=steps("rows n", SIZES, default=START_N),
    noise=slider("noise's share of Var y", 0.1, 0.6, 0.05, default=START_NOISE),
    seed=seed(default=START_SEED),
    presets={
        "Huge penalty": {"lam": 3000},
        "Little noise": {"noise": 0.1},
        "Eight times the rows": {"n": 400},
    },
    predictions=[
        Prediction(
            question="You know the λ in RSS + λ‖β‖² that predicts best from 50 rows. Now you "
            "collect 400 rows from the same source. What is the best λ now?",
            preset="Eight times the rows",
            truth=_how_the_best_lambda_moved,
            options=("Much smaller", "About the same", "Much larger"),
            reason="λ = σ²/τ² compares the noise with the size of the coefficients, and neither "
            "depends on n. The RSS grows with n, so the same λ shrinks less and matters less.",
        )
    ],
)
def choose_lambda(fig: Figure) -> Draw:
    """Training error always favours λ = 0; cross-validation balances bias against variance."""
    seen_ax, hidden_ax = fig.subplots(1, 2, sharey=True)
    seen_ax.set(title="What you can measure", ylabel="mean squared error", ylim=(0, 1.6))
    hidden_ax.set(title="What only a simulation knows")
    for ax in (seen_ax, hidden_ax):
        log_axis(ax, "x", [0.1, 1, 10, 100, 1000, 10_000])
        ax.set(xlabel="λ", xlim=(0.09, 11_000))
    key(
        fig,
        DATA.line_key("training", linewidth=1.3),
        ESTIMATE.line_key("cross-validated", marker="o"),
        TRUTH.line_key("new data", marker="*", markersize=10),
        RIVAL.line_key("bias²"),
        PRIOR.line_key("variance"),
        DATA.area_key("noise", facecolor="#eceef0", linewidth=0),
        YOURS.line_key("your λ", linewidth=1.4),
    )

    def draw(lam: float, n: int, noise: float, seed: int) -> Readout:
        table = np.array(errors(n, noise, seed, np.r_[LAMBDAS, lam]))
        curves, yours = Errors(*table[:, :-1]), Errors(*table[:, -1])
        chosen, best = curves.validation.argmin(), curves.new_data.argmin()
        DATA.line(seen_ax, LAMBDAS, curves.training, linewidth=1.3)
        ESTIMATE.line(seen_ax, LAMBDAS, curves.validation)
        ESTIMATE.mark(seen_ax, LAMBDAS[chosen], curves.validation[chosen])
        DATA.boxes(hidden_ax, 0.1, 0.005, 10_000, noise, facecolor="#eceef0", linewidth=0)
        RIVAL.line(hidden_ax, LAMBDAS, curves.bias_squared)
        PRIOR.line(hidden_ax, LAMBDAS, curves.variance)
        TRUTH.line(hidden_ax, LAMBDAS, curves.new_data)
        TRUTH.mark(hidden_ax, LAMBDAS[best], curves.new_data[best], markersize=16)
        for ax in (seen_ax, hidden_ax):
            YOURS.vline(ax, lam)
        return {
            "training": yours.training,
            "cross-validated": yours.validation,
            "new data": yours.new_data,
            "λ chosen by CV": float(f"{LAMBDAS[chosen]:.2g}"),
            "best λ": float(f"{LAMBDAS[best]:.2g}"),
        }

    return draw
