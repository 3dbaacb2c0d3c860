from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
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
from ._likelihood_marks import in_view, maximiser, stems

GRID = np.linspace(-5, 5, 201).round(2)
# Finer near 0, where two peaks first part.
SEARCHED = np.union1d(GRID, np.outer([-1, 1], [0.004, 0.008, 0.016, 0.032]))
WIDEST = 3
COUNTS = {1: "one", 2: "two"}
ANSWERS = {"one": "Only θ = 0", "two": "Two separate values", "infinitely many": "A whole interval"}


@demo(
    model=choice("model", ["Cauchy", "Laplace", "Gaussian"]),
    a=slider("data at −a and a", 0, WIDEST, 0.05, default=2),
    theta=slider("your centre θ", -4, 4, 0.05, default=0),
    fork=choice("maximisers for every a", {"hide": False, "show": True}),
    presets={
        "Close together": {"a": 0.5},
        "Laplace": {"model": "Laplace"},
        "Gaussian": {"model": "Gaussian"},
    },
    predictions=[
        Prediction(
            question="The Laplace density is exp(−|x − θ|)/2. You observe −2 and 2. "
            "Which θ maximise the likelihood?",
            preset="Laplace",
            truth=lambda readout: ANSWERS[readout["maximisers"]],
            options=tuple(ANSWERS.values()),
            reason="ℓ is a constant minus the total distance to the two points. Anywhere between "
            "them, a step towards one is a step away from the other, so the total stays at 4.",
            mistakes=[
                Mistake(
                    "Only θ = 0",
                    "That is the Gaussian's answer: squared distances have one minimum.",
                ),
                Mistake(
                    "Two separate values",
                    "That is the Cauchy's answer. Here ℓ has no dip between them.",
                ),
            ],
        )
    ],
)
def mle_not_unique(
    fig: Figure,
    model: str,
    cauchy_log_likelihood: Callable[..., np.ndarray] = stats.cauchy_log_likelihood,
    fork: bool = False,
) -> Draw:
    """Under heavy tails, several values of θ can tie for the highest likelihood."""
    models: dict[str, Callable[..., np.ndarray]] = {
        "Cauchy": cauchy_log_likelihood,
        "Laplace": lambda theta, data: -(np.abs(theta - data[:, None]) + np.log(2)).sum(axis=0),
        "Gaussian": lambda theta, data: stats.gaussian_log_likelihood(theta, 1, data),
    }
    log_likelihood = models[model]
    density_ax, likelihood_ax, *fork_axes = fig.subplots(1, 2 + fork)
    density_ax.set(title=f"Your {model} on the data", xlabel="x", ylabel="density", ylim=(0, 0.52))
    likelihood_ax.set(title="The likelihood", xlabel="θ", ylabel="L(θ) / peak", ylim=(0, 1.08))
    for ax in (density_ax, likelihood_ax):
        ax.set(xlim=(GRID[0], GRID[-1]), xticks=range(-4, 5, 2))
    for ax in fork_axes:
        _paint_fork(ax, log_likelihood)
    key(
        fig,
        DATA.points_key("data", linestyle=":" if fork else "none"),
        YOURS.points_key("your θ", linestyle="-"),
        ESTIMATE.points_key("maximiser"),
    )

    def draw(a: float, theta: float) -> Readout:
        def density(x: np.ndarray) -> np.ndarray:
            """The likelihood of one point, which depends only on its offset from θ."""
            return np.exp(log_likelihood(theta - x, np.zeros(1)))

        data, xs = np.array([-a, a]), np.union1d(GRID, theta)
        stems(density_ax, data, density(data))
        YOURS.line(density_ax, xs, density(xs))
        DATA.mark(density_ax, -a, 0)
        DATA.handle(density_ax, a, 0, across="a")

        best, flat = _maximisers(log_likelihood, a)
        peak = log_likelihood(best, data).max()
        relative = np.exp(log_likelihood(GRID, data) - peak)
        ESTIMATE.area(likelihood_ax, GRID, relative, alpha=0.2)
        ESTIMATE.line(likelihood_ax, GRID, relative)
        span = {"linestyle": "-", "linewidth": 4} if flat else {}
        ESTIMATE.mark(likelihood_ax, best, np.ones_like(best), **span)
        for ax in fork_axes:
            ESTIMATE.mark(ax, best, np.full_like(best, a), **span)
        (yours,) = np.exp(log_likelihood(np.array([theta]), data) - peak)
        YOURS.handle(likelihood_ax, theta, **in_view(likelihood_ax, yours), across="theta")
        if np.abs(best).max() >= GRID[-1]:
            return {"maximisers": "none on the axis", "your L(θ) / highest shown": yours}
        return {
            "maximisers": "infinitely many" if flat else COUNTS.get(len(best), len(best)),
            "lowest maximiser": best[0],
            "highest maximiser": best[-1],
            "your L(θ) / peak": yours,
        }

    return draw


def _maximisers(log_likelihood: Callable[..., np.ndarray], a: float) -> tuple[np.ndarray, bool]:
    """The peaks that tie for highest or, if the top is flat, its two ends; and whether it is."""
    data = np.array([-a, a])

    def curve(theta: np.ndarray) -> np.ndarray:
        return log_likelihood(theta, data)

    grid = np.union1d(SEARCHED, data.round(4)) + 0  # any corner is at an observation
    heights = curve(grid)
    top = np.flatnonzero(heights > heights.max() - 1e-12)
    if len(top) > 2 and (np.diff(top) == 1).all():
        return grid[top[[0, -1]]], True
    padded = np.r_[-np.inf, heights, -np.inf]
    local = np.flatnonzero((heights > padded[:-2]) & (heights >= padded[2:]))
    peaks = np.array([maximiser(curve, grid[max(i - 1, 0) : i + 2]) for i in local])
    heights = curve(peaks)
    # Where one peak is about to split it is so flat that only three decimals can be found.
    peaks = np.where(np.abs(peaks) < 1e-3, 0, peaks)
    return np.unique(peaks[heights > heights.max() - 1e-9]), False


def _paint_fork(ax: Axes, log_likelihood: Callable[..., np.ndarray]) -> None:
    ax.set(title="Maximisers for every a", xlabel="θ", ylabel="a")
    ax.set(xlim=(-3.4, 3.4), ylim=(0, 1.03 * WIDEST), yticks=range(WIDEST + 1))
    spreads = np.linspace(0, WIDEST, 121)
    found = [_maximisers(log_likelihood, a) for a in spreads]
    lowest, highest = np.array([best[[0, -1]] for best, _ in found]).T
    outline = np.r_[lowest[::-1], highest], np.r_[spreads[::-1], spreads]
    if all(flat for _, flat in found[1:]):
        ESTIMATE.polygons(ax, [np.column_stack(outline)])
    ESTIMATE.line(ax, *outline)
    DATA.line(ax, [-WIDEST, 0, WIDEST], [WIDEST, 0, WIDEST], linestyle=":", linewidth=1.4)
