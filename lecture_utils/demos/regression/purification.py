from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    GUIDE,
    MISS,
    YOURS,
    Draw,
    Mistake,
    Prediction,
    Readout,
    demo,
    slider,
)
from ._gates import DEPENDENCE, GATE, GATES, X1, X2, P, cell_probabilities
from ._tables import fill, paint_table, percentages

TERMS = {
    "f₀": ESTIMATE,
    "+ f₁(x₁)": ESTIMATE,
    "+ f₂(x₂)": ESTIMATE,
    "+ f₁₂(x₁, x₂)": MISS,
    "= prediction": DATA,
}


@demo(
    gate=GATE,
    moved=slider("mass moved (1 = pure)", 0, 2, 0.05, default=0, plays=True),
    p=P,
    dependence=DEPENDENCE,
    presets={
        "Pure OR": {"gate": "OR", "moved": 1},
        "Pure XOR": {"gate": "XOR", "moved": 1},
        "Common inputs": {"gate": "XOR", "p": 0.8, "moved": 1},
        "Rare, but together": {"p": 0.1, "dependence": 0.9, "moved": 1},
    },
    predictions=[
        Prediction(
            question="Y = X₁ AND X₂. Each input is on 10% of the time, and their correlation is "
            "0.9. Written as x₁x₂, x₁ has a main effect of 0. What is it after purification?",
            preset="Rare, but together",
            truth="main effect of x₁",
            scale=(0, 1),
            reason="Independent inputs would give p = 0.1. But these nearly always agree, so Y is "
            "nearly (x₁ + x₂)/2, and the two inputs share the whole effect.",
            mistakes=[
                Mistake((0.05, 0.15), "That is the answer for independent inputs."),
                Mistake(
                    (0, 0.04),
                    "That is how the formula is written. Purifying moves part of x₁x₂ out.",
                ),
            ],
        )
    ],
)
def purification(
    fig: Figure, gate: str, pure_interaction: Callable[..., np.ndarray] = stats.pure_interaction
) -> Draw:
    """Mass moves between an interaction and the main effects while every prediction stays put."""
    truth = GATES[gate]
    delta = truth[0, 0] - truth[0, 1] - truth[1, 0] + truth[1, 1]
    product = delta * X1 * X2
    panels = fig.subplot_mosaic("abcS;dewS", width_ratios=[1, 1, 1, 1.5])
    tables, weights_ax, size_ax = [panels[name] for name in "abcde"], panels["w"], panels["S"]
    for ax, title in zip([*tables, weights_ax], [*TERMS, "Probability w"], strict=True):
        paint_table(ax, title)
    size_ax.set(title="Size of f₁₂", xlabel="mass moved", ylabel="root mean square")
    size_ax.set(xlim=(-0.1, 2.1), ylim=(0, abs(delta)), yticks=abs(delta) * np.array([0, 0.5, 1]))
    size_ax.set_xticks([0, 1, 2], ["0", "1 (pure)", "2"])
    size_ax.yaxis.set_major_formatter("{x:g}")
    GUIDE.vline(size_ax, 1)
    amounts = np.linspace(0, 2, 81)

    def draw(moved: float, p: float, dependence: float) -> Readout:
        w = cell_probabilities(p, dependence)
        movable = product - pure_interaction(truth, w)
        interaction = product - moved * movable
        terms = _terms(truth, interaction)
        for ax, term, role in zip(tables, terms, TERMS.values(), strict=True):
            fill(ax, np.broadcast_to(term, (2, 2)), role)
        fill(weights_ax, w, GUIDE, percentages(w))
        along = product.ravel() - np.outer(np.r_[amounts, moved], movable)
        *sizes, size = np.sqrt(along**2 @ w.ravel())
        MISS.line(size_ax, amounts, sizes)
        YOURS.handle(size_ax, moved, size, across="moved")
        means = [np.average(interaction, axis, w) for axis in (0, 1)]
        return {
            "main effect of x₁": terms[1][1, 0],
            "f₁₂(1, 1)": interaction[1, 1],
            "size of f₁₂": size,
            "largest row or column mean of f₁₂, in size": np.abs(means).max(),
        }

    return draw


def _terms(truth: np.ndarray, interaction: np.ndarray) -> list[np.ndarray]:
    """f₀, f₁, f₂ and f₁₂, shaped to broadcast, and their sum."""
    rest = truth - interaction
    f0 = rest[:1, :1]
    f1, f2 = rest[:, :1] - f0, rest[:1, :] - f0
    return [f0, f1, f2, interaction, f0 + f1 + f2 + interaction]
