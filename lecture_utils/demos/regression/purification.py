from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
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
    key,
    slider,
    write_numbers,
)
from ._gates import DEPENDENCE, GATE, GATES, X1, X2, P, cell_probabilities
from ._tables import fill, paint_table, percentages

MAIN_EFFECTS = ["constant", "+ x₁ times", "+ x₂ times"]
TITLES = [
    ("As written: main effects", "+ interaction f₁₂", "= prediction"),
    ("Mass moved: main effects", "+ interaction f₁₂", "= the same"),
]


@demo(
    gate=GATE,
    moved=slider("mass moved (1 = pure)", 0, 2, 0.05, default=1, plays=True),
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
    # A phone stacks the panels in the order in which they are made.
    grid = fig.add_gridspec(2, 4, width_ratios=[1.1, 1, 1, 1.2])
    written, rewritten = ([fig.add_subplot(grid[row, j]) for j in range(3)] for row in range(2))
    size_ax = fig.add_subplot(grid[:, 3])
    for (effects_ax, *tables), (heading, *titles) in zip((written, rewritten), TITLES, strict=True):
        _paint_effects(effects_ax, heading)
        for ax, title in zip(tables, titles, strict=True):
            paint_table(ax, title)
    _fill_row(written, truth, product)
    size_ax.set(title="Size of the interaction", xlabel="mass moved", ylabel="root mean square")
    size_ax.set(xlim=(-0.1, 2.1), ylim=(0, abs(delta)), yticks=abs(delta) * np.array([0, 0.5, 1]))
    size_ax.set_xticks([0, 1, 2], ["0", "1 (pure)", "2"])
    size_ax.yaxis.set_major_formatter("{x:g}")
    GUIDE.vline(size_ax, 1)
    key(
        fig,
        DATA.area_key("%: how often those inputs occur", visible=False),
        YOURS.points_key("your split"),
    )
    amounts = np.linspace(0, 2, 81)

    def draw(moved: float, p: float, dependence: float) -> Readout:
        w = cell_probabilities(p, dependence)
        movable = product - pure_interaction(truth, w)
        interaction = product - moved * movable
        effects = _fill_row(rewritten, truth, interaction)
        write_numbers(rewritten[-1], X2, X1 + 0.32, percentages(w), size=9)
        along = product.ravel() - np.outer(np.r_[amounts, moved], movable)
        *sizes, size = np.sqrt(along**2 @ w.ravel())
        MISS.line(size_ax, amounts, sizes)
        YOURS.handle(size_ax, moved, size, across="moved")
        means = [np.average(interaction, axis, w) for axis in (0, 1)]
        return {
            "main effect of x₁": effects[1],
            "f₁₂(1, 1)": interaction[1, 1],
            "size of f₁₂": size,
            "largest row or column mean of f₁₂, in size": np.abs(means).max(),
        }

    return draw


def _paint_effects(ax: Axes, title: str) -> None:
    ax.set_title(title, loc="right")
    ax.set(xlim=(-0.5, 0.5), ylim=(2.5, -0.5), xticks=[])
    ax.set_yticks(range(3), MAIN_EFFECTS)
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)


def _fill_row(axes: list[Axes], truth: np.ndarray, interaction: np.ndarray) -> np.ndarray:
    """Write one split of the gate, and return its main effects b₀, b₁ and b₂."""
    rest = truth - interaction
    effects = np.array([rest[0, 0], rest[1, 0] - rest[0, 0], rest[0, 1] - rest[0, 0]])
    effects_ax, interaction_ax, prediction_ax = axes
    fill(effects_ax, effects[:, None], ESTIMATE)
    fill(interaction_ax, interaction, MISS)
    fill(prediction_ax, stats.additive_table(*effects) + interaction, DATA)
    return effects
