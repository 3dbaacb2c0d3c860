from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    FAINT,
    RIVAL,
    YOURS,
    Along,
    Draw,
    Mistake,
    Prediction,
    Readout,
    choice,
    demo,
    key,
    slider,
)

LIMITS = (-0.04, 1.04)
FLOOR, STRIP = -0.22, 0.16  # where the distribution of X stands under the curve, and its height
GRIP = 0.7  # the x at which the curve is dragged
GAP = "gap E[g(X)] − g(E[X])"
BIN_EDGES = np.linspace(0, 1, 26)


@demo(
    source=choice("distribution of X", ["uniform", "Bernoulli"]),
    theta=slider("mean of X, θ", 0.05, 0.95, 0.01, default=0.5),
    power=slider("power k in g(x) = xᵏ", 0.25, 4, 0.05, default=2),
    presets={
        "Coin, squared": {"source": "Bernoulli", "theta": 0.3},
        "Square root": {"power": 0.5},
        "Straight line": {"power": 1},
    },
    predictions=[
        Prediction(
            question="X is uniform on (0, 1), so its mean is ½. How does the mean of √X compare "
            "with √½?",
            preset="Square root",
            truth=lambda readout: ("smaller", "equal", "larger")[1 + int(np.sign(readout[GAP]))],
            options=("smaller", "equal", "larger"),
            reason="The root bends downwards: it loses more on values below ½ than it gains on "
            "values above.",
            mistakes=[
                Mistake(
                    "equal", "E[g(X)] = g(E[X]) holds for a straight line. For a curve, see Jensen."
                ),
                Mistake("larger", "√x is above x here, but the comparison is with √½, not with ½."),
            ],
        ),
        Prediction(
            question="X is 1 with probability 0.3, and otherwise 0. What is the variance of X²?",
            preset="Coin, squared",
            truth="Var g(X)",
            scale=(0, 0.5),
            reason="Squaring leaves 0 and 1 alone, so X² is X itself, with variance θ(1 − θ).",
            mistakes=[
                Mistake((0.035, 0.055), "That squares the variance. Squaring X is another thing."),
                Mistake((0.085, 0.095), "That is E[X]², which the variance subtracts from E[X⁴]."),
                Mistake(
                    (0.28, 0.32), "That is the mean of X². Its square must still be subtracted."
                ),
            ],
        ),
    ],
    closed_form=["E[X], which is θ", "the two distributions"],
)
def function_of_x(
    fig: Figure, source: str, expectation_of: Callable[..., float] = stats.expectation_of
) -> Draw:
    """E[g(X)] is above g(E[X]) when g bends upwards, and below it when g bends downwards."""
    curve_ax, y_ax = fig.subplots(1, 2, width_ratios=[1.6, 1])
    for ax in (curve_ax, y_ax):
        ax.set(ylabel="g(x)", ylim=(FLOOR, LIMITS[1]), yticks=[0, 0.5, 1])
        ax.spines["left"].set_bounds(0, 1)
    curve_ax.set(title="X goes up to the curve, then across", xlabel="x", xlim=LIMITS)
    y_ax.set(title="Distribution of g(X)", xlim=(0, 1.05), xticks=[])
    y_ax.spines["bottom"].set_visible(False)
    key(
        fig,
        YOURS.line_key("g"),
        DATA.area_key("distributions of X and g(X)"),
        ESTIMATE.line_key("E[g(X)]", marker=ESTIMATE.marker),
        RIVAL.line_key("g(E[X])", marker=RIVAL.marker),
    )
    grid = np.linspace(0, 1, 81) ** 2  # closer together where a root is steep
    # Gauss–Legendre points turn the uniform's integrals into sums. Squared, they crowd where a
    # root is steep, and give nine digits or more.
    roots, root_weights = np.polynomial.legendre.leggauss(100)
    nodes, node_weights = (roots + 1) ** 2 / 2 - 1, root_weights * (roots + 1)

    def draw(theta: float, power: float) -> Readout:
        def g(x: np.ndarray | float) -> np.ndarray:
            return np.power(x, power)

        if source == "Bernoulli":
            values = threads = np.array([0.0, 1.0])
            pmf = np.array([1 - theta, theta])
            tops = FLOOR + STRIP * pmf / pmf.max()
            DATA.boxes(curve_ax, values - 0.02, FLOOR, values + 0.02, tops)
            DATA.boxes(y_ax, 0, values - 0.03, pmf / pmf.max(), values + 0.03)
            DATA.line(curve_ax, values, g(values), linewidth=1)
        else:
            reach = min(theta, 1 - theta)
            values, pmf = theta + reach * nodes, node_weights / 2
            threads = theta + reach * np.linspace(-1, 1, 11)
            mass = np.diff(np.clip(BIN_EDGES ** (1 / power), theta - reach, theta + reach))
            DATA.boxes(curve_ax, theta - reach, FLOOR, theta + reach, FLOOR + STRIP, linewidth=0)
            DATA.boxes(y_ax, 0, BIN_EDGES[:-1], mass / mass.max(), BIN_EDGES[1:], linewidth=0)
        mean_of_g, g_of_mean = expectation_of(g, values, pmf), float(g(theta))

        low, high = FLOOR + STRIP, LIMITS[1]
        faint = {"color": FAINT, "linewidth": 1}
        DATA.segments(curve_ax, threads, low, threads, g(threads), **faint)
        DATA.segments(curve_ax, threads, g(threads), high, g(threads), **faint)
        YOURS.line(curve_ax, grid, g(grid), linewidth=2.5)
        RIVAL.line(curve_ax, [theta, theta, high], [FLOOR, g_of_mean, g_of_mean])
        ESTIMATE.line(curve_ax, [theta, high], [mean_of_g, mean_of_g])
        RIVAL.mark(curve_ax, theta, g_of_mean)
        ESTIMATE.mark(curve_ax, theta, mean_of_g, clip_on=True)
        YOURS.handle(curve_ax, theta, FLOOR + STRIP / 2, across="theta")
        YOURS.handle(curve_ax, GRIP, g(GRIP), up=Along("power", at=lambda powers: GRIP**powers))
        RIVAL.hline(y_ax, g_of_mean, linewidth=2)
        ESTIMATE.hline(y_ax, mean_of_g, linewidth=2)
        return {
            "E[g(X)]": mean_of_g,
            "g(E[X])": g_of_mean,
            GAP: mean_of_g - g_of_mean,
            "Var g(X)": expectation_of(lambda x: (g(x) - mean_of_g) ** 2, values, pmf),
        }

    return draw
