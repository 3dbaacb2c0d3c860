from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...controls import seed, slider
from ...prediction import Prediction
from ...runtime import demo
from ...stage import Draw, Readout
from ...style import ESTIMATE, GUIDE, RIVAL, TRUTH, key

LARGEST_D, FARTHEST, REACH = 30, 6, 6.5
NORMS, DIMENSIONS = np.linspace(0, FARTHEST, 61), np.arange(2, LARGEST_D + 1)
WINNERS = ("The MLE", "James–Stein", "They tie")


def _lower_risk(readout: Readout) -> str:
    gain = readout["MLE's risk"] - readout["James–Stein's risk"]
    return WINNERS[2] if gain == 0 else WINNERS[int(gain > 0)]


@demo(
    d=slider("number of means d", 2, LARGEST_D, 1, default=10),
    norm=slider("distance from zero ‖θ‖", 0, FARTHEST, 0.1, default=3),
    seed=seed(),
    presets={
        "Two means": {"d": 2},
        "Three, far from zero": {"d": 3, "norm": FARTHEST},
        "Thirty, all zero": {"d": 30, "norm": 0},
    },
    predictions=[
        Prediction(
            question="Three unrelated means lie far from zero, with ‖θ‖ = 6. James–Stein still "
            "pulls their measurements towards zero. Which has the lower expected squared error?",
            preset="Three, far from zero",
            truth=_lower_risk,
            options=WINNERS,
            reason="Noise makes ‖x‖ too long on average, wherever θ is. Far from zero the pull "
            "is weak and the gain is small, but it never turns into a loss.",
        ),
        Prediction(
            question="Thirty true means are all 0, and each is measured once with variance 1. The "
            "MLE's expected total squared error is 30. What is James–Stein's?",
            preset="Thirty, all zero",
            truth="James–Stein's risk",
            scale=(0, 40),
            reason="‖x‖² is close to d, so the factor 1 − (d − 2)/‖x‖² is close to 0 and removes "
            "almost all the noise. What is left is the same for every d.",
        ),
    ],
)
def james_stein(
    fig: Figure, estimator: Callable[..., np.ndarray] = stats.james_stein_estimate
) -> Draw:
    """With three or more means, shrinking them all beats the MLE on average, whatever θ is."""
    draw_ax, norm_ax, dimension_ax = fig.subplots(1, 3, width_ratios=[1.6, 1, 1])
    draw_ax.set(title="One measurement of each mean", xlabel="the d means, in order of size")
    draw_ax.set(xlim=(0, 1), ylim=(-REACH, REACH), xticks=[])
    GUIDE.hline(draw_ax, 0)
    norm_ax.set(title="Risk per mean, at your d", xlabel="‖θ‖")
    norm_ax.set(xlim=(0, FARTHEST), ylim=(0, 1.08), yticks=[0, 0.5, 1])
    ESTIMATE.hline(norm_ax, 1, linewidth=2)
    dimension_ax.set(title="Total risk, at your ‖θ‖", xlabel="d", xticks=[2, 10, 20, 30])
    dimension_ax.set(xlim=(2, LARGEST_D), ylim=(0, 1.03 * LARGEST_D), yticks=[0, 10, 20, 30])
    ESTIMATE.line(dimension_ax, DIMENSIONS, DIMENSIONS)
    key(
        fig,
        TRUTH.line_key("true mean", linestyle="-", linewidth=1.2),
        ESTIMATE.points_key("MLE: the measurement", linestyle="-"),
        RIVAL.points_key("James–Stein", linestyle=RIVAL.dash),
    )

    def draw(d: int, norm: float, seed: int) -> Readout:
        direction = np.linspace(-1, 1, d)
        theta = norm * direction / np.linalg.norm(direction)
        x = theta + np.random.default_rng(seed).standard_normal(d)
        shrunk = estimator(x)
        places, size = (np.arange(d) + 0.5) / d, 6 if d <= 15 else 4
        left, right = places - 0.17 / max(d, 5), places + 0.17 / max(d, 5)
        ESTIMATE.segments(draw_ax, left, theta, left, x)
        RIVAL.segments(draw_ax, right, theta, right, shrunk, linestyle="-")
        # A short x makes the factor hugely negative, and sends the estimate off any axes.
        RIVAL.points(draw_ax, right, shrunk, markersize=size, gid="may leave")
        ESTIMATE.points(draw_ax, left, x, markersize=size)
        TRUTH.segments(draw_ax, 2 * left - places, theta, 2 * right - places, theta, linestyle="-")

        risk = stats.james_stein_risk(d, norm)
        by_norm = stats.james_stein_risk(d, NORMS) / d
        RIVAL.area(norm_ax, NORMS, by_norm, 1, alpha=0.12)
        RIVAL.line(norm_ax, NORMS, by_norm)
        RIVAL.mark(norm_ax, norm, risk / d, markersize=9)
        by_dimension = stats.james_stein_risk(DIMENSIONS, norm)
        RIVAL.area(dimension_ax, DIMENSIONS, by_dimension, DIMENSIONS, alpha=0.12)
        RIVAL.line(dimension_ax, DIMENSIONS, by_dimension)
        RIVAL.mark(dimension_ax, d, risk, markersize=9)
        return {
            "MLE's risk": d,
            "James–Stein's risk": risk,
            "MLE's error this time": np.sum((x - theta) ** 2),
            "James–Stein's this time": np.sum((shrunk - theta) ** 2),
        }

    return draw
