from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    TRUTH,
    YOURS,
    Along,
    Draw,
    Mistake,
    Prediction,
    Readout,
    demo,
    key,
    slider,
    write_numbers,
)

FIXED_VALUES, FIXED_SHARES = [1, 2, 4], np.array([0.5, 0.25, 0.25])
BEAM = np.array([-0.4, 8.4])
FLOOR, STEEPEST = -0.17, 0.02


@demo(
    value=slider("fourth value", 0, 8, 0.1, default=7),
    probability=slider("its probability (the others share the rest)", 0, 0.5, 0.01, default=0.2),
    pivot=slider("pivot c", 0, 8, 0.05, default=4.5),
    presets={
        "Pivot at 2": {"pivot": 2},
        "Rare and far": {"value": 8, "probability": 0.05, "pivot": 2.3},
        "Three values": {"probability": 0, "pivot": 2},
    },
    predictions=[
        Prediction(
            question="X is usually 1, 2 or 4, averaging 2, but one time in twenty it is 8. "
            "What share of the variance comes from that rare 8?",
            preset="Rare and far",
            truth="fourth value's share of the variance",
            scale=(0, 1),
            reason="Distances are squared. The 8 has little weight, but it lies nearly 6 from the "
            "mean, and the other values all lie within 2.",
            mistakes=[
                Mistake(
                    (0, 0.1),
                    "That is the 8's share of the probability, not of the squared distance.",
                ),
                Mistake(
                    (0.12, 0.3),
                    "That weighs the 8 by its distance. The variance weighs it by the square.",
                ),
            ],
        )
    ],
    closed_form=["the beam's tilt and turning effect", "the fourth value's share of the variance"],
)
def expectation(
    fig: Figure,
    mean: Callable[..., float] = stats.expected_value,
    variance: Callable[..., float] = stats.pmf_variance,
) -> Draw:
    """The mean is the balance point, and the variance is the mean squared distance from it."""
    beam_ax, squares_ax = fig.subplots(1, 2, width_ratios=[1.4, 1])
    beam_ax.set(title="Probabilities as weights on a beam", xlabel="x")
    beam_ax.set(xlim=(-0.6, 8.6), ylim=(FLOOR, 0.68), xticks=range(9), yticks=[])
    beam_ax.spines["left"].set_visible(False)
    squares_ax.set(title="Squared deviations", xlim=(0, 1), ylim=(0, 37))
    squares_ax.set(
        xlabel="probabilities, laid end to end", ylabel="(x − μ)²", yticks=[0, 10, 20, 30]
    )
    key(
        fig,
        DATA.area_key("values 1, 2 and 4"),
        YOURS.area_key("fourth value", linewidth=2),
        YOURS.points_key("pivot", marker="^", markersize=9),
        TRUTH.line_key("mean μ"),
        ESTIMATE.line_key("variance: average height"),
    )

    def draw(value: float, probability: float, pivot: float) -> Readout:
        values = np.r_[FIXED_VALUES, value]
        pmf = np.r_[(1 - probability) * FIXED_SHARES, probability]
        mu, spread = mean(values, pmf), variance(values, pmf)
        slope = _slope(value, probability, pivot)

        sides = values[:, None] + [-0.25, 0.25, 0.25, -0.25]
        heights = slope * (sides - pivot) + pmf[:, None] * [0, 0, 1, 1]
        weights = np.stack([sides, heights], axis=-1)
        DATA.polygons(beam_ax, weights[:3])
        YOURS.polygons(beam_ax, weights[3:], linewidth=2)
        # Where the fourth weight stands in front of another, its label would hide theirs.
        labelled = np.r_[np.abs(values[:3] - value) > 0.95, True]
        tops = heights[:, 2:].mean(axis=1)
        above = tops + [0.035, 0.035, 0.035, 0.065]  # the fourth clears its handle
        labels = [f"{p:.4g}" for p in pmf[labelled]]
        write_numbers(beam_ax, values[labelled], above[labelled], labels, size=10)
        lift = Along("probability", at=lambda p: p + _slope(value, p, pivot) * (value - pivot))
        YOURS.handle(beam_ax, value, tops[3], across="value", up=lift)
        DATA.line(beam_ax, BEAM, slope * (BEAM - pivot), linewidth=3.5)
        stand = [(pivot, -0.008), (pivot - 0.35, FLOOR), (pivot + 0.35, FLOOR)]
        YOURS.polygons(beam_ax, [stand], facecolor=YOURS.color)
        YOURS.handle(beam_ax, pivot, 0.65 * FLOOR, across="pivot")
        TRUTH.segments(beam_ax, mu, FLOOR, mu, 0.12, linewidth=1.6)

        squares, edges = (values - mu) ** 2, np.r_[0, pmf.cumsum()]
        DATA.boxes(squares_ax, edges[:3], 0, edges[1:4], squares[:3])
        if probability:
            YOURS.boxes(squares_ax, edges[3], 0, 1, squares[3], linewidth=2)
        ESTIMATE.hline(squares_ax, spread, linewidth=2)
        total = squares @ pmf
        return {
            "probability left for 1, 2 and 4": 1 - probability,
            "mean μ": mu,
            "turning effect E[X − c]": (values - pivot) @ pmf,
            "variance σ²": spread,
            "fourth value's share of the variance": squares[3] * probability / total,
        }

    return draw


def _slope(value: float, probability: np.ndarray | float, pivot: float) -> np.ndarray:
    """The beam dips on the mean's side of the pivot, and is level only when they meet."""
    mu = (1 - probability) * (FIXED_SHARES @ FIXED_VALUES) + probability * value
    return -STEEPEST * np.tanh(mu - pivot)
