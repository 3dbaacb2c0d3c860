from collections.abc import Callable

import numpy as np
from matplotlib.figure import Figure

from ... import datasets, stats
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
from ._likelihood_marks import AT_THE_MLE, height_and_slope, tangent

DEATHS = np.arange(7)
ARMIES = {
    "horse kicks": datasets.horse_kicks,
    # As many deaths in as many corps-years as the real data.
    "clumped (made up)": lambda: np.repeat(np.arange(6), [160, 5, 8, 11, 12, 4]),
}


@demo(
    data=choice("data", ARMIES),
    rate=slider("your rate λ", 0.2, 1.5, 0.01, default=1),
    presets={
        "Too low": {"rate": 0.3},
        "At the peak": {"rate": 0.61},
        "Another army": {"data": "clumped (made up)", "rate": 0.61},
    },
    predictions=[
        Prediction(
            question="Another army also has 122 deaths in 200 corps-years, but 160 of those years "
            "have none. How many years with none does its maximum likelihood Poisson expect?",
            preset="Another army",
            truth="expected corps-years with no deaths",
            scale=(0, 200),
            reason="The estimate depends only on the total, so this army gets the same Poisson as "
            "the real one. The best member of a family can still fit badly.",
            mistakes=[
                Mistake(
                    (145, 175),
                    "That is the observed count. One parameter can match the mean, no more.",
                ),
            ],
        )
    ],
)
def poisson_fit(
    fig: Figure,
    data: Callable[[], np.ndarray],
    log_likelihood: Callable[..., np.ndarray] = stats.poisson_log_likelihood,
) -> Draw:
    """The Poisson likelihood peaks at the mean count, whether or not a Poisson fits the data."""
    counts = data()
    observed = np.bincount(counts, minlength=len(DEATHS))
    counts_ax, log_ax = fig.subplots(1, 2, width_ratios=[1.2, 1])
    counts_ax.set(title="Observed and expected", xlabel="deaths in a corps-year")
    counts_ax.set(ylabel="corps-years", xlim=(-0.6, 6.5), ylim=(0, 172))
    DATA.bars(counts_ax, DEATHS, observed, 0.75)

    rates = np.linspace(0.15, 1.55, 141)
    curve = log_likelihood(rates, counts)
    peak = curve.max()
    log_ax.set(title="The log-likelihood", xlabel="rate λ", ylabel="ℓ(λ)")
    log_ax.set(xlim=(rates[0], rates[-1]), ylim=(peak - 76, peak + 9))
    ESTIMATE.vline(log_ax, counts.mean(), **AT_THE_MLE)
    ESTIMATE.line(log_ax, rates, curve, linewidth=2.4)
    key(
        fig,
        DATA.area_key("observed"),
        YOURS.points_key("expected at your λ", marker="o"),
        YOURS.points_key("your λ and tangent", linestyle="-"),
        ESTIMATE.line_key("mean count", **AT_THE_MLE),
    )

    def draw(rate: float) -> Readout:
        # The likelihood of a single count is its probability.
        singles = [log_likelihood(np.array(rate), count) for count in DEATHS[:, None]]
        expected = len(counts) * np.exp(singles)
        YOURS.line(counts_ax, DEATHS, expected, linewidth=1, linestyle=":")
        YOURS.mark(counts_ax, DEATHS, expected, marker="o", markersize=9)
        ell, slope = height_and_slope(lambda at: log_likelihood(at, counts), rate)
        tangent(log_ax, rate, ell, slope, "rate")
        return {
            "ℓ(λ)": ell,
            "slope of ℓ (score)": slope,
            "mean count": counts.mean(),
            "expected corps-years with no deaths": expected[0],
        }

    return draw
