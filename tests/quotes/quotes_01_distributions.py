import numpy as np
from scipy import stats
from scipy.stats import norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, MISS, YOURS
from tests.demos.picture import look

DEVIATION = "its standard deviation"

EVEN, HIGH = {2, 4, 6}, {4, 5, 6}


def shown(demo, name, preset=None, **values):
    return look(demo, preset, **values).readout[name]


def distance(preset=None, **values):
    return shown(demos.clt, "distance from normal (Kolmogorov)", preset, **values)


def only_the_sum_jumps():
    readouts = [look(demos.pmf_pdf, b=b / 100).readout for b in range(15, 26)]
    sums, areas = (np.diff([r[name] for r in readouts]) for name in ("sum of heights", "area"))
    return np.count_nonzero(sums) == 1 and areas.min() > 0


def has_mass_and_area(preset):
    return [shown(demos.pmf_pdf, name, preset) > 0 for name in ("sum of heights", "area")]


def mass_over_density():
    pmf, pdf = look(demos.pmf_pdf).panels
    return pmf.points(YOURS)[-1].y.max() / pdf.lines(DATA)[0].y.max()


def smallest_k():
    stops = demos.gaussian.controls["k"].values
    return next(k for k in stops if shown(demos.gaussian, "shaded probability", k=k) >= 0.95)


def heads_at_the_largest_gap():
    z = look(demos.clt, "Rare coin, n = 30", panel="CDF").panels[2].lines(MISS)[0].x[0]
    return stats.binom.mean(30, 0.05) + z * stats.binom.std(30, 0.05)


def ends_are_above_the_line():
    (points,) = look(demos.clt, panel="Q–Q plot", n=10).panels[2].points(ESTIMATE)
    above = points.y - points.x
    return min(above[0], above[-1]) > 2 * abs(above[len(above) // 2])


NUMBERS = {
    "even_or_high": lambda: [len(s) / 6 for s in (EVEN, HIGH, EVEN & HIGH, EVEN | HIGH)],
    "wait_between_one_and_two": lambda: stats.expon.cdf(2) - stats.expon.cdf(1),
    "median_wait": stats.expon.median,
    "mean_wait": stats.expon.mean,
    "variance_of_wait": stats.expon.var,
    "widest_funnel": lambda: max(
        np.arange(11) / 10, key=lambda theta: shown(demos.bernoulli, DEVIATION, theta=theta)
    ),
    "smallest_k": smallest_k,
    "normal_quantile": lambda: norm.ppf(0.975),
    "error_of_400_flips": lambda: stats.binom.std(400, 0.5) / 400,
    "one_rare_head": lambda: stats.binom.pmf(1, 30, 0.05),
    "cauchy_quartiles": lambda: stats.cauchy.ppf([0.25, 0.75]),
}

CLAIMS = {
    "The sum jumps each time": only_the_sum_jumps,
    "can hold mass, but it has no area": lambda: (
        has_mass_and_area("A single point") == [True, False]
    ),
    "with area but no mass": lambda: has_mass_and_area("Between the values") == [False, True],
    "above 1 from the start": lambda: shown(demos.pmf_pdf, "peak density") > 1,
    "about a tenth of the density": lambda: round(mass_over_density(), 2) == 0.1,
    "only ten times smaller": lambda: np.isclose(
        shown(demos.bernoulli, DEVIATION, n=10), 10 * shown(demos.bernoulli, DEVIATION, n=1000)
    ),
    "There are no heads": lambda: shown(demos.bernoulli, "heads", "Rare heads") == 0,
    "Four times the data roughly halve": lambda: [
        round(distance(n=n) / distance(n=4 * n)) == 2 for n in (1, 5, 25, 250)
    ],
    "uniform is already very close, and the skewed lognormal is far off": lambda: (
        distance(source="uniform", n=5) < 0.01 and distance(source="lognormal", n=5) > 0.1
    ),
    "about three times as far": lambda: (
        round(distance("Rare coin, n = 30") / distance("Fair coin, n = 30")) == 3
    ),
    "the step for exactly one head": lambda: np.isclose(heads_at_the_largest_gap(), 1),
    "Both bend above the line": ends_are_above_the_line,
}
