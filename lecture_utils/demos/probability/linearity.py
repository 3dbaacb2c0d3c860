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
    choice,
    demo,
    key,
    slider,
    write_numbers,
)

FACES, FAIR = np.arange(1, 7), np.full(6, 1 / 6)
FIRST, SECOND = np.meshgrid(FACES, FACES, indexing="ij")


@demo(
    sign=choice("total T", {"X₁ + X₂ + b": 1, "X₁ − X₂ + b": -1}),
    dependence=slider("dependence", -1, 1, 0.05, default=0.6),
    b=slider("constant b", -3.0, 3.0, 0.5, default=0),
    presets={
        "Independent": {"dependence": 0},
        "Copies": {"dependence": 1},
        "Opposites": {"dependence": -1},
        "A difference": {"sign": "X₁ − X₂ + b", "dependence": 0},
    },
    predictions=[
        Prediction(
            question="Roll two independent dice, each with variance 35/12, and subtract the "
            "second from the first. What is the variance of the difference?",
            preset="A difference",
            truth="Var T",
            scale=(0, 12),
            reason="Subtracting X₂ is adding −X₂, which is just as spread out. Independent noise "
            "adds up whichever sign it carries.",
            mistakes=[
                Mistake(
                    (0, 0.5), "That subtracts the variances, as if the second die copied the first."
                ),
                Mistake((2.7, 3.1), "That is one die's variance. The second adds its own."),
            ],
        )
    ],
    closed_form=["the diamonds and the caption, which come from the PMF"],
)
def linearity(
    fig: Figure, sign: int, variance_of_sum: Callable[..., np.ndarray] = stats.variance_of_sum
) -> Draw:
    """Means add whatever the dependence. Variances add only when the covariance is zero."""
    die_mean, die_variance = stats.expected_value(FACES, FAIR), stats.pmf_variance(FACES, FAIR)
    centre, operator = (1 + sign) * die_mean, "+" if sign > 0 else "−"
    totals, which_total = np.unique((FIRST + sign * SECOND).ravel(), return_inverse=True)

    joint_ax, total_ax, variance_ax = fig.subplots(1, 3, width_ratios=[1.05, 1.3, 1])
    joint_ax.set(title="Two dice: joint PMF", xlabel="X₁", ylabel="X₂", xticks=FACES, yticks=FACES)
    joint_ax.set(xlim=(0.4, 6.6), ylim=(0.4, 6.6))
    total_ax.set(
        title=f"PMF of T = X₁ {operator} X₂ + b", xlabel="t", ylim=(-0.12, 1.12), yticks=[]
    )
    total_ax.set(xlim=(centre - 8.7, centre + 8.7), xticks=centre + np.arange(-8, 9, 4))
    total_ax.spines["left"].set_visible(False)
    variance_ax.set(title="Its variance", xlabel="dependence", xticks=[-1, 0, 1])
    variance_ax.set(xlim=(-1.12, 1.12), ylim=(-0.6, 12.5))
    grid = np.linspace(-1, 1, 21)
    by_formula = variance_of_sum(die_variance, die_variance, sign * grid * die_variance)
    TRUTH.hline(variance_ax, 2 * die_variance)
    ESTIMATE.line(variance_ax, grid, by_formula)
    key(
        fig,
        YOURS.line_key("mean ± σ of T", marker=YOURS.marker),
        TRUTH.line_key("Var X₁ + Var X₂"),
        ESTIMATE.line_key(f"Var X₁ + Var X₂ {operator} 2 Cov(X₁, X₂)"),
    )

    def draw(dependence: float, b: float) -> Readout:
        tied = np.equal(SECOND, FIRST if dependence > 0 else 7 - FIRST)
        joint = abs(dependence) * tied / 6 + (1 - abs(dependence)) / 36
        half = 0.47 * np.sqrt(6 * joint)
        DATA.boxes(joint_ax, FIRST - half, SECOND - half, FIRST + half, SECOND + half)

        pmf = np.bincount(which_total, joint.ravel())
        mean, variance = stats.expected_value(totals + b, pmf), stats.pmf_variance(totals + b, pmf)
        # The tallest bar ranges from about 0.1 to 1, so it sets the scale and carries its value.
        DATA.bars(total_ax, totals + b, pmf / pmf.max(), 0.8)
        write_numbers(total_ax, totals[pmf.round(12).argmax()] + b, 1.05, [f"{pmf.max():.3f}"])
        YOURS.line(total_ax, mean + np.sqrt(variance) * np.array([-1, 1]), [-0.06, -0.06])
        YOURS.handle(total_ax, mean, -0.06, across=Along("b", at=lambda bs: centre + bs))
        YOURS.handle(variance_ax, dependence, variance, across="dependence")
        return {
            "E[T]": mean,
            "Var T": variance,
            "Var X₁ + Var X₂": 2 * die_variance,
            "Cov(X₁, X₂)": np.sum((FIRST - die_mean) * (SECOND - die_mean) * joint),
        }

    return draw
