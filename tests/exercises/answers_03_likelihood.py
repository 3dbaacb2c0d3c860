import statistics

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.stats import CensoredData, binom, expon, norm, poisson

_TYPOS = np.repeat([0, 1, 2, 3], [14, 12, 8, 6])
_BULBS = CensoredData(uncensored=[1, 2, 4], right=[6, 6])

ANSWERS = {
    "four_weighings": statistics.variance([3, 5, 6, 10]),
    "shrunken_mean": norm(10, 4 / 8**0.5).expect(lambda mean: (0.8 * mean - 10) ** 2),
    "reading_an_interval": "d",
    "one_flip_too_many": 63,
    "reading_a_likelihood": "b",
    "calibrating_a_scale": lambda x, mu: norm.fit(x, floc=mu)[1] ** 2,
    "typos_per_page": minimize_scalar(lambda r: -poisson.logpmf(_TYPOS, r).sum(), bounds=(0, 9)).x,
    "table_by_counting": minimize_scalar(lambda p: -binom.logpmf(14, 16, p), bounds=(0, 1)).x,
    "time_between_calls": lambda waits: 1 / expon.fit(waits, floc=0)[1],
    "bulbs_still_burning": 1 / expon.fit(_BULBS, floc=0)[1],
    "two_best_centres": (5, 2),
    "what_stein_promises": "a",
}
