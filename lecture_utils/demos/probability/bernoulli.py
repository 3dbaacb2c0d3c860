from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import stats
from ...authoring import (
    DATA,
    ESTIMATE,
    TRUTH,
    YOURS,
    Draw,
    Mistake,
    Prediction,
    Readout,
    demo,
    key,
    log_axis,
    log_slider,
    seed,
    slider,
)

MOST_FLIPS = 10_000
FUNNEL = "#e6e8eb"


@demo(
    theta=slider("probability of heads θ", 0, 1, 0.01, default=0.3),
    n=log_slider("flips n", 1, MOST_FLIPS, default=1000, plays=True),
    seed=seed(),
    presets={
        "Ten flips": {"n": 10},
        "Fair coin, 100 flips": {"theta": 0.5, "n": 100},
        "Rare heads": {"theta": 0.02, "n": 20},
    },
    predictions=[
        Prediction(
            question="Flip a fair coin 100 times. By how much does the share of heads typically "
            "miss 0.5? Guess its standard deviation.",
            preset="Fair coin, 100 flips",
            truth="its standard deviation",
            scale=(0, 0.25),
            reason="One flip misses 0.5 by 0.5. Averaging n flips divides that by √n, not by n.",
            mistakes=[
                Mistake(
                    (0, 0.015),
                    "That divides by n. The variance falls like 1/n, its root like 1/√n.",
                ),
            ],
        )
    ],
    closed_form=["the flips", "their standard deviation and its funnel"],
)
def bernoulli(fig: Figure, pmf: Callable[..., np.ndarray] = stats.bernoulli_pmf) -> Draw:
    """The share of heads settles on θ as the flips add up."""
    pmf_ax, running_ax = fig.subplots(1, 2, width_ratios=[1, 2.6])
    pmf_ax.set(title="PMF of one flip", ylabel="probability p(x)", xlim=(-0.6, 1.6), ylim=(0, 1.03))
    pmf_ax.set_xticks([0, 1], ["0 (tails)", "1 (heads)"])
    running_ax.set(title="The share of heads so far", xlabel="flips", ylabel="share")
    log_axis(running_ax, "x", [1, 10, 100, 1000, MOST_FLIPS])
    running_ax.set(xlim=(1, MOST_FLIPS), ylim=(-0.02, 1.03))
    key(
        fig,
        ESTIMATE.area_key("probability"),
        DATA.line_key("observed share"),
        TRUTH.line_key("θ"),
        TRUTH.area_key("θ ± 2 standard deviations", facecolor=FUNNEL, linewidth=0),
    )
    outcomes = np.arange(2)
    # The log axis cannot show more of the 10,000 points than these.
    plotted_flips = np.unique(np.geomspace(1, MOST_FLIPS, 300).round().astype(int))
    funnel_flips = np.geomspace(1, MOST_FLIPS, 50)

    def draw(theta: float, n: int, seed: int) -> Readout:
        heads = np.cumsum(np.random.default_rng(seed).random(n) < theta)
        share = heads[-1] / n
        ESTIMATE.bars(pmf_ax, outcomes, pmf(outcomes, theta), 0.55, linewidth=1.5)
        YOURS.handle(pmf_ax, 1, theta, up="theta")
        band = 2 * np.sqrt(theta * (1 - theta) / funnel_flips)
        TRUTH.area(running_ax, funnel_flips, theta + band, theta - band, facecolor=FUNNEL)
        TRUTH.hline(running_ax, theta)
        flips = np.r_[plotted_flips[plotted_flips < n], n]
        DATA.line(running_ax, flips, heads[flips - 1] / flips)
        YOURS.handle(running_ax, n, share, across="n")
        return {
            "heads": heads[-1],
            "share of heads": share,
            "its distance from θ": abs(share - theta),
            "its standard deviation": np.sqrt(theta * (1 - theta) / n),
        }

    return draw
