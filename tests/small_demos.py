"""Demos for the tests of the machinery, so that changing the lecture's breaks none of them."""

import numpy as np

from lecture_utils.authoring import (
    DATA,
    ESTIMATE,
    Prediction,
    choice,
    demo,
    log_slider,
    seed,
    slider,
)

X = np.linspace(-1, 1, 21)


def straight(x, slope):
    return slope * x


@demo(
    paper=choice("paper", ["plain", "ruled"]),
    slope=slider("slope", -3, 3, 0.5, default=1),
    n=log_slider("n", 1, 1000, default=30),
    seed=seed(),
    presets={"Level": {"slope": 0, "paper": "ruled"}},
    predictions=[
        Prediction(question="How high?", preset="Level", truth="end", reason="Flat.", scale=(0, 1))
    ],
)
def ramp(fig, paper, height=straight):
    """A line rises by its slope."""
    ax = fig.subplots()
    ax.set(xlim=(-1, 1), ylim=(-3, 3))
    ax.grid(paper == "ruled")

    def draw(slope, n, seed):
        y = height(X, slope)
        ESTIMATE.line(ax, X, y)
        DATA.points(ax, *np.random.default_rng(seed).uniform(-1, 1, (2, n)))
        return {"end": y[-1], "dots": n, "sample": seed, "on": paper}

    return draw


@demo(x=slider("x", 0, 1, 0.5, default=0), presets={})
def dot(fig):
    """A dot stands at x."""
    ax = fig.subplots()
    return lambda x: DATA.mark(ax, x, 0.5) or {"x": x}
