from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    GUIDE,
    YOURS,
    Along,
    Draw,
    Mistake,
    Prediction,
    Readout,
    demo,
    key,
    slider,
)

LEVELS = {-2: "v", 0: "o", 2: "^"}  # the values of x₂ in the data, and their markers
MAIN_EFFECTS = (1, 0.5, 1)
REACH = 2


@demo(
    beta3=slider("interaction β₃", -0.75, 0.75, 0.05, default=0.5),
    origin1=slider("measure x₁ from", -2, 2, 0.1, default=0),
    origin2=slider("measure x₂ from", -2, 2, 0.1, default=0),
    closed_form=["the data", "the fitted coefficients"],
    presets={
        "No interaction": {"beta3": 0},
        "x₂ from −2": {"origin2": -2},
        "Both from 2": {"origin1": 2, "origin2": 2},
    },
    predictions=[
        Prediction(
            question="A fit gives y = 1 + 0.5x₁ + x₂ + 0.5x₁x₂. A colleague measures x₂ from −2, "
            "so uses x₂ + 2 in its place, and refits. What coefficient does x₁ get?",
            preset="x₂ from −2",
            truth="β₁",
            scale=(-2, 2),
            reason="β₁ is the slope in x₁ where the second input is zero. For your colleague that "
            "is at x₂ = −2, where the slope is 0.5 + 0.5 × (−2).",
            mistakes=[
                Mistake(
                    (0.4, 0.6),
                    "With an interaction, x₁'s coefficient depends on where x₂'s zero is.",
                ),
                Mistake((1.4, 1.6), "That is the slope at x₂ = 2. The new zero is at x₂ = −2."),
            ],
        )
    ],
)
def interaction(fig: Figure, mean: Callable[..., np.ndarray] = stats.interaction_mean) -> Draw:
    """β₃ fans the lines out. Moving an origin can change the main effects, but never the fit."""
    x1, x2 = np.meshgrid(np.linspace(-1.9, 1.9, 14), list(LEVELS))
    columns = _design(x1, x2)
    noise = np.random.default_rng(0).normal(0, 0.4, x1.size)
    # With its own fit taken out, the noise leaves round coefficients that can be checked by hand.
    noise -= columns @ stats.ols(columns, noise)

    lines_ax, bars_ax = fig.subplots(1, 2, width_ratios=[2, 1.25])
    lines_ax.set(title="The fit: one line for each x₂", xlabel="x₁", ylabel="y")
    lines_ax.set(xlim=(-2.08, 2.08), ylim=(-5.6, 7.8), xticks=range(-2, 3), yticks=range(-4, 7, 2))
    bars_ax.set(
        title="The coefficients that describe it",
        xlim=(-0.6, 2.6),
        ylim=(-1.2, 2.6),
        yticks=range(-1, 3),
    )
    bars_ax.set_xticks(range(3), ["β₁\nslope in x₁", "β₂\nslope in x₂", "β₃\ninteraction"])
    GUIDE.hline(bars_ax, 0)
    key(
        fig,
        *(DATA.points_key(f"x₂ = {x}".replace("-", "−"), marker=m) for x, m in LEVELS.items()),
        ESTIMATE.line_key("fit"),
        YOURS.line_key("slope β₁, at your origin", marker="D", linewidth=3),
    )
    grid, gap = np.linspace(-REACH, REACH, 21), np.full((len(LEVELS), 1), np.nan)
    across, level = np.meshgrid(grid, list(LEVELS))

    def draw(beta3: float, origin1: float, origin2: float) -> Readout:
        y = columns @ [*MAIN_EFFECTS, beta3] + noise
        beta = stats.ols(_design(x1 - origin1, x2 - origin2), y)
        for xs, ys, marker in zip(x1, y.reshape(x1.shape), LEVELS.values(), strict=True):
            DATA.points(lines_ax, xs, ys, marker=marker, markersize=6)
        heights = mean(across - origin1, level - origin2, beta)
        ESTIMATE.line(lines_ax, np.c_[across, gap], np.c_[heights, gap], linewidth=1.6)
        near = np.clip(origin1 + np.linspace(-0.6, 0.6, 7), -REACH, REACH)
        YOURS.line(lines_ax, near, mean(near - origin1, 0 * near, beta), linewidth=3.5)
        height = mean(0.0, 0.0, beta)
        rise = Along("origin2", at=lambda origins: height + beta[2] * (origins - origin2))
        # Where the lines cross, every origin of x₂ puts the handle at the same height.
        up = rise if abs(beta[2]) > 1e-9 else None
        YOURS.handle(lines_ax, origin1, height, across="origin1", up=up)
        YOURS.bars(bars_ax, [0], beta[1], 0.6, linewidth=1.5)
        ESTIMATE.bars(bars_ax, [1, 2], beta[2:], 0.6)
        YOURS.handle(bars_ax, 2, beta[3], up="beta3", markersize=8)
        fitted = mean(x1 - origin1, x2 - origin2, beta).ravel()
        names = ("β₀", "β₁", "β₂", "β₃")
        return dict(zip(names, beta, strict=True)) | {"MSE": stats.mse(y, fitted)}

    return draw


def _design(x1: np.ndarray, x2: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(x1.size), x1.ravel(), x2.ravel(), (x1 * x2).ravel()])
