from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    RIVAL,
    YOURS,
    Draw,
    Mistake,
    Prediction,
    Readout,
    demo,
    key,
    slider,
)

X = np.array([0.4, 1.3, 2.1, 3.2, 3.9, 5.1, 5.8, 7.1, 8.3, 9.4])
Y = np.array([2.9, 2.5, 4.4, 4.1, 5.8, 5.4, 7.2, 7.1, 9.2, 9.3])
START_X, START_Y = 9, -1


def least_absolute_line(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The intercept and slope of smallest MAE. Some such line passes through two of the points."""
    i, j = np.nonzero(x[:, None] < x - 1e-9)
    slopes = (y[j] - y[i]) / (x[j] - x[i])
    intercepts = y[i] - slopes * x[i]
    best = np.abs(y - intercepts[:, None] - slopes[:, None] * x).sum(axis=1).argmin()
    return np.array([intercepts[best], slopes[best]])


def _how_the_mae_line_moved(readout: Readout) -> str:
    before = least_absolute_line(np.r_[X, START_X], np.r_[Y, START_Y])[1]
    change = abs(readout["MAE line's slope"] - before)
    return "Not at all" if change < 1e-4 else "A little" if change < 0.2 else "A lot"


@demo(
    height=slider("your point's y", -10, 15, 0.5, default=START_Y),
    position=slider("your point's x", 0, 10, 0.25, default=START_X),
    presets={
        "No outlier": {"height": 9},
        "Twice as far": {"height": -10},
        "In the middle": {"height": -10, "position": 4.75},
    },
    closed_form=["the two lines and their slopes"],
    predictions=[
        Prediction(
            question="One outlier lies far below a line fitted by minimising the MAE. You drag "
            "the outlier about twice as far down and fit again. How much does the line move?",
            preset="Twice as far",
            truth=_how_the_mae_line_moved,
            options=("Not at all", "A little", "A lot"),
            reason="The slope of |e| is ±1 however large e is, so a point pulls only by being "
            "above or below the line. The slope of e² is 2e: further away pulls harder.",
            mistakes=[
                Mistake(
                    "A little",
                    "Robust here means more than a weaker pull: the pull does not grow at all.",
                ),
                Mistake("A lot", "That is what the least-squares line does."),
            ],
        )
    ],
)
def metrics(
    fig: Figure,
    mse: Callable[..., float] = stats.mse,
    mae: Callable[..., float] = stats.mae,
    r_squared: Callable[..., float] = stats.r_squared,
) -> Draw:
    """An outlier drags the line of least MSE after it; the line of least MAE hardly notices."""
    data_ax, *score_axes = fig.subplots(1, 4, width_ratios=[4.6, 1, 1, 1])
    data_ax.set(title="Two best lines", xlabel="x", ylabel="y", xlim=(-0.3, 10.3), ylim=(-11, 16))
    DATA.points(data_ax, X, Y, markersize=6)
    ranges = {"MSE": (0, 40), "MAE": (0, 4), "R²": (-0.5, 1)}
    for ax, (title, limits) in zip(score_axes, ranges.items(), strict=True):
        ax.set(title=title, xlim=(-0.6, 1.6), ylim=limits)
        ax.set_xticks([0, 1], ["MSE\nline", "MAE\nline"])
        ax.locator_params("y", nbins=4)
    DATA.hline(score_axes[-1], 0, linewidth=0.8)
    key(
        fig,
        DATA.points_key("data"),
        YOURS.points_key("your point"),
        ESTIMATE.line_key("line of least MSE"),
        RIVAL.line_key("line of least MAE"),
    )
    ends = np.array([-0.3, 10.3])

    def draw(height: float, position: float) -> Readout:
        x, y = np.r_[X, position], np.r_[Y, height]
        design = np.column_stack([np.ones_like(x), x])
        lines = {"MSE": stats.ols(design, y), "MAE": least_absolute_line(x, y)}
        readout: Readout = {}
        for place, (role, (name, beta)) in enumerate(
            zip((ESTIMATE, RIVAL), lines.items(), strict=True)
        ):
            role.line(data_ax, ends, beta[0] + beta[1] * ends)
            scores = [score(y, design @ beta) for score in (mse, mae, r_squared)]
            for ax, score in zip(score_axes, scores, strict=True):
                role.bars(ax, place, score, 0.7, linewidth=1.2)
            readout |= {f"{name} line's slope": beta[1], f"{name} line's R²": scores[-1]}
        YOURS.handle(data_ax, position, height, across="position", up="height")
        return {name: round(value, 4) for name, value in readout.items()}

    return draw
