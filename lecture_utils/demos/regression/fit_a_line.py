from collections.abc import Callable

import numpy as np
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    MISS,
    SHADES,
    YOURS,
    Draw,
    Mistake,
    Prediction,
    Readout,
    choice,
    demo,
    key,
    slider,
)
from ._line_ends import end_handles

# Residuals that sum to zero and are uncorrelated with x, so the sliders can hit the best line.
X = np.arange(1.0, 16, 2)
Y = 2 + 0.3 * X + np.array([0.6, -1.1, 1.0, -0.6, 0.8, -1.2, -0.2, 0.7])
SIGMA = 1.0
ENDS = (0, 16)
LEVELS = [4, 7, 12, 20, 35, 60, 100, 180]


@demo(
    intercept=slider("intercept β₀", 0, 4.5, 0.1, default=4),
    slope=slider("slope β₁", 0, 0.5, 0.01, default=0.12),
    view=choice("draw residuals as", ["squares", "Gaussian noise"]),
    presets={
        "Best line": {"intercept": 2, "slope": 0.3},
        "Best line, raised by 1": {"intercept": 3, "slope": 0.3},
        "Flat at the mean": {"intercept": 4.4, "slope": 0},
    },
    closed_form=["the squares", "the log-likelihood"],
    predictions=[
        Prediction(
            question="You have the least-squares line through 8 points. You raise the whole line "
            "by 1. By how much does the RSS go up?",
            preset="Best line, raised by 1",
            truth=lambda readout: readout["RSS"] - readout["smallest RSS"],
            scale=(0, 30),
            reason="Σ(eᵢ − 1)² = Σeᵢ² − 2Σeᵢ + 8, and the best line's residuals sum to zero. If "
            "they did not, a small shift up or down would improve it.",
            mistakes=[
                Mistake(
                    (0.5, 1.5),
                    "That is the rise in the mean squared error. The RSS sums over 8 points.",
                ),
                Mistake(
                    (12, 30), "That allows for a cross term, −2Σeᵢ, which is 0 at the best line."
                ),
            ],
        )
    ],
)
def fit_a_line(fig: Figure, view: str, rss: Callable[..., float] = stats.rss) -> Draw:
    """The line with the least sum of squared residuals is also the most likely one."""
    data_ax, bowl_ax = fig.subplots(1, 2, width_ratios=[1.3, 1])
    title = "Your line and its residuals" if view == "squares" else "Your line and its noise"
    data_ax.set(title=title, xlabel="x", ylabel="y", aspect="equal")
    data_ax.set(xlim=(-0.8, 16.8), ylim=(-0.8, 12.8), xticks=range(0, 17, 4))

    # The sliders' stops and a margin, so the lowest point is one that the student can reach.
    intercepts, slopes = np.arange(-2, 48) / 10, np.arange(-3, 54) / 100
    bowl = np.array([[rss(Y, b0 + b1 * X) for b0 in intercepts] for b1 in slopes])
    shading = {"cmap": SHADES.reversed(), "norm": LogNorm(1.5, 180), "extend": "both"}
    bowl_ax.contourf(intercepts, slopes, bowl, LEVELS, **shading)
    bowl_ax.contour(intercepts, slopes, bowl, LEVELS, colors="white", linewidths=0.6)
    bowl_ax.set(title="The RSS of every line (darker is lower)")
    bowl_ax.set(xlabel="intercept β₀", ylabel="slope β₁")
    row, column = np.unravel_index(bowl.argmin(), bowl.shape)
    ESTIMATE.mark(bowl_ax, intercepts[column], slopes[row])
    key(
        fig,
        DATA.points_key("data"),
        YOURS.line_key("your line", marker=YOURS.marker),
        MISS.area_key("squared residual")
        if view == "squares"
        else MISS.line_key("the point's density"),
        ESTIMATE.points_key("smallest RSS"),
    )
    z = np.linspace(-3, 3, 31)

    def draw(intercept: float, slope: float) -> Readout:
        y_hat = intercept + slope * X
        residuals = Y - y_hat
        if view == "squares":
            side = np.abs(residuals)
            left, bottom = np.where(X < 10, X, X - side), np.minimum(Y, y_hat)
            MISS.boxes(data_ax, left, bottom, left + side, bottom + side)
        else:
            bell, density = (4 * stats.gaussian_pdf(e, 0, SIGMA) for e in (SIGMA * z, residuals))
            outlines = np.stack([X[:, None] + bell, y_hat[:, None] + SIGMA * z], axis=-1)
            YOURS.polygons(data_ax, outlines, alpha=0.18, linewidth=0)
            MISS.segments(data_ax, X, Y, X + density, Y, linewidth=2.5)
        YOURS.line(data_ax, ENDS, intercept + slope * np.array(ENDS))
        DATA.points(data_ax, X, Y, markersize=7)
        end_handles(data_ax, ENDS, intercept, slope)
        YOURS.handle(bowl_ax, intercept, slope, across="intercept", up="slope")
        return {
            "RSS": rss(Y, y_hat),
            "smallest RSS": bowl[row, column],
            "log-likelihood (σ = 1)": np.log(stats.gaussian_pdf(Y, y_hat, SIGMA)).sum(),
            "sum of residuals": residuals.sum(),
        }

    return draw
