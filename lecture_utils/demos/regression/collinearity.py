from collections.abc import Callable
from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    GUIDE,
    POSTERIOR,
    TRUTH,
    Draw,
    Mistake,
    Prediction,
    Readout,
    choice,
    demo,
    key,
    slider,
    steps,
)
from ...kit.figures.formulas import FormulaError
from ._contours import CIRCLE, correlated_columns

ROWS, REPEATS, SIGMA = 40, 80, 0.3
# A pair of standard normals lies beyond radius r with probability exp(−r²/2).
RADIUS_95 = np.sqrt(-2 * np.log(0.05))
CORRELATIONS = [*(k / 20 for k in range(18)), *(k / 100 for k in range(86, 99))]


@demo(
    rho=steps("correlation of the columns ρ", CORRELATIONS, default=0.95),
    lam=slider("ridge λ", 0, 1, 0.01, default=0.2, plays=True),
    truth=choice("true β", {"(1.5, 1)": (1.5, 1), "(1.5, −1.5)": (1.5, -1.5)}),
    presets={
        "Uncorrelated": {"rho": 0},
        "Nearly twins": {"rho": 0.98},
        "Opposite effects": {"truth": "(1.5, −1.5)"},
    },
    predictions=[
        Prediction(
            question="Two columns have correlation 0.95, and their true coefficients are 1.5 and "
            "−1.5. The noise has σ = 0.3. Which lands nearer the truth on average?",
            preset="Opposite effects",
            truth=lambda readout: (
                "Least squares"
                if readout["OLS mean squared error"] < readout["ridge mean squared error"]
                else "Ridge with λ = 0.2"
            ),
            options=("Least squares", "Ridge with λ = 0.2"),
            reason="Ridge shrinks hardest along the valley, where the data say least. Here the "
            "truth lies far along it, so the bias outweighs the gain.",
            mistakes=[
                Mistake(
                    "Ridge with λ = 0.2",
                    "Ridge always lowers the variance, but its bias can cost more.",
                ),
            ],
        )
    ],
)
def collinearity(
    fig: Figure, truth: tuple[float, float], ridge: Callable[..., np.ndarray] = stats.ridge
) -> Draw:
    """The more correlated the columns, the more the estimates scatter; ridge pulls them in."""
    rng = np.random.default_rng(5)
    draws = rng.normal(size=(ROWS, 2))
    pair = np.linalg.qr(draws - draws.mean(axis=0))[0]
    # Only the part of the noise in the columns' plane reaches the estimates.
    noise = SIGMA * rng.normal(size=(2, REPEATS))
    beta = np.array(truth)

    data_ax, ols_ax, ridge_ax = fig.subplots(1, 3, width_ratios=[0.72, 1, 1])
    data_ax.set(title="The two columns", xlabel="x₁", ylabel="x₂", aspect="equal")
    data_ax.set(xlim=(-0.5, 0.5), ylim=(-0.5, 0.5), xticks=[-0.4, 0, 0.4], yticks=[-0.4, 0, 0.4])
    for ax, title in ((ols_ax, "Least squares"), (ridge_ax, "Ridge")):
        ax.set(title=f"{title}, {REPEATS} samples", xlabel="β₁", ylabel="β₂", aspect="equal")
        ax.set(xlim=beta[0] + [-4.4, 4.4], ylim=beta[1] + [-4.4, 4.4])
        GUIDE.hline(ax, 0, linewidth=0.8)
        GUIDE.vline(ax, 0, linewidth=0.8)
    key(
        fig,
        ESTIMATE.points_key("least squares"),
        POSTERIOR.points_key("ridge"),
        TRUTH.points_key("true β", markersize=12),
        DATA.line_key("holds 95% of all estimates", linewidth=1),
    )

    @lru_cache(maxsize=64)
    def centre_and_response(rho: float, lam: float) -> tuple[np.ndarray, np.ndarray]:
        """Ridge is linear in y, so each sample's estimate is centre + response @ its noise."""
        X = correlated_columns(pair, rho)
        response = np.column_stack([ridge(X, y, lam) for y in pair.T])
        centre = ridge(X, X @ beta, lam)
        if not np.allclose(centre, response @ pair.T @ X @ beta, atol=1e-6):
            raise FormulaError(
                f"Your {ridge.__name__} is not linear in y, and this picture needs a fit that "
                "is: a matrix, made from X and lam, times y."
            )
        return centre, response

    def draw(rho: float, lam: float) -> Readout:
        DATA.points(data_ax, *correlated_columns(pair, rho).T, markersize=4)
        errors = {}
        for name, ax, role, penalty in (
            ("OLS", ols_ax, ESTIMATE, 0.0),
            ("ridge", ridge_ax, POSTERIOR, lam),
        ):
            centre, response = centre_and_response(rho, penalty)
            contour = centre[:, None] + response @ (SIGMA * RADIUS_95 * CIRCLE)
            DATA.line(ax, *contour, linewidth=1)
            role.points(ax, *(centre[:, None] + response @ noise), markersize=4.5, alpha=0.7)
            TRUTH.mark(ax, *beta, markersize=15, markeredgewidth=0.8)
            squared_bias = np.sum((centre - beta) ** 2)
            errors[f"{name} mean squared error"] = squared_bias + SIGMA**2 * np.sum(response**2)
        _, (first, second) = centre_and_response(rho, 0.0)
        return {
            "OLS SE of β₁": SIGMA * np.linalg.norm(first),
            "OLS SE of β₁ + β₂": SIGMA * np.linalg.norm(first + second),
            **errors,
        }

    return draw
