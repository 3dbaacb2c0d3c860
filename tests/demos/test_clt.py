from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from pytest import approx
from scipy import stats
from scipy.signal import fftconvolve
from scipy.stats import norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, MISS, TRUTH, YOURS, choice
from lecture_utils.stats.populations import SOURCES, Empirical
from tests.demos.picture import everywhere, look

DEMO = demos.clt
DISTANCE, WIDTH = "distance from normal (Kolmogorov)", "interquartile range of the raw mean"
COINS = {"fair coin": 0.5, "rare coin": 0.05}
MOMENTS = {
    **{name: stats.bernoulli.stats(theta) for name, theta in COINS.items()},
    "uniform": stats.uniform.stats(),
    "exponential": stats.expon.stats(),
    "bimodal": (0, 2**2 + 0.5**2),
    "lognormal": stats.lognorm.stats(1),
}
NOISE = 0.03  # 4,000 draws' CDF strays this far less than once in 500


def lognormal_sum_cdf(total, n, step=0.01):
    """Draws are positive, so cutting off each partial sum changes nothing below the cut."""
    edges = np.arange(step / 2, 1.65 * n + 14 * np.sqrt(n), step)
    one = mass = np.diff(stats.lognorm.cdf(edges, 1), prepend=0)
    for digit in f"{n:b}"[1:]:
        mass = fftconvolve(mass, mass)[: len(edges)]
        if digit == "1":
            mass = fftconvolve(mass, one)[: len(edges)]
    return np.interp(total, edges, mass.cumsum())


def sum_cdf(source, total, n):
    if source in COINS:
        return stats.binom.cdf(total, n, COINS[source])
    if source == "bimodal":
        high = np.arange(n + 1)
        given = norm.cdf(total[:, None], 4 * high - 2 * n, 0.5 * np.sqrt(n))
        return given @ stats.binom.pmf(high, n, 0.5)
    if source == "uniform" and n > 30:  # Edgeworth's expansion, whose error is of order 1/n²
        z = (total - n / 2) / np.sqrt(n / 12)
        return norm.cdf(z) + norm.pdf(z) * (z**3 - 3 * z) / (20 * n)
    if source == "lognormal":
        return lognormal_sum_cdf(total, n)
    return {"uniform": stats.irwinhall, "exponential": stats.gamma}[source].cdf(total, n)


@cache
def exact(source, n):
    """Points z, including both sides of every jump, with P(Z ≤ z) and the raw mean at each."""
    z = np.linspace(-5, 5, 1001)
    if source == "Cauchy":
        z = np.linspace(-12, 12, 2401)
        return z, stats.cauchy.cdf(z), z
    mu, variance = MOMENTS[source]
    total = n * mu + np.sqrt(n * variance) * z
    if source in COINS:
        total = (np.arange(n + 1)[:, None] + [-1e-9, 0]).ravel()
    return (total - n * mu) / np.sqrt(n * variance), sum_cdf(source, total, n), total / n


def true_distance(source, n):
    z, cdf, _ = exact(source, n)
    return np.abs(cdf - norm.cdf(z)).max()


def close_to(source, value):
    """A continuous population is convolved in bins, of which the lognormal's are the widest."""
    return approx(value, rel=1e-6 if source in COINS else 5e-3, abs=2e-5)


@everywhere(DEMO)
def test_caption_and_picture(settings):
    source, n, seen = settings["source"], settings["n"], look(DEMO, **settings)
    z, cdf, mean = exact(source, n)
    quartiles = np.interp([0.25, 0.75], cdf, mean)
    assert seen.readout[DISTANCE] == close_to(source, true_distance(source, n))
    assert seen.readout[WIDTH] == close_to(source, np.ptp(quartiles))

    _, histogram, third = seen.panels
    (bell,), (left, bottom, right, top) = histogram.lines(TRUTH), histogram.shapes()[0].boxes
    assert bell.y == approx(norm.pdf(bell.x)) and bottom == approx(0)
    shares = np.interp(right, z, cdf) - np.interp(left[0], z, cdf)
    assert np.cumsum(top * (right - left)) == approx(shares, abs=NOISE)

    if settings["panel"] == "Kolmogorov distance":
        (curve,) = third.lines(ESTIMATE)
        assert third.points(YOURS)[0].xy[0] == approx([n, seen.readout[DISTANCE]])
        assert curve.x == approx(DEMO.controls["n"].values)
        assert np.interp(n, curve.x, curve.y) == approx(seen.readout[DISTANCE])
    elif settings["panel"] == "CDF":
        check_cdf(seen)
    else:
        assert third.lines(TRUTH)[0].x == approx(third.lines(TRUTH)[0].y)
        (points,) = third.points(ESTIMATE)
        assert np.interp(points.y, z, cdf) == approx(norm.cdf(points.x), abs=NOISE)


def check_cdf(seen):
    z, cdf, _ = exact(seen.settings["source"], seen.settings["n"])
    (normal,), (curve,), (gap,) = (seen.panels[2].lines(role) for role in (TRUTH, ESTIMATE, MISS))
    assert normal.y == approx(norm.cdf(normal.x))
    below, above = (np.interp(curve.x + nudge, z, cdf, left=0) for nudge in (-0.01, 0.01))
    assert np.all((below - 2e-3 <= curve.y) & (curve.y <= above + 2e-3))
    assert gap.y[0] == approx(norm.cdf(gap.x[0])) and gap.x[0] == approx(gap.x[1])
    assert np.ptp(gap.y) == approx(seen.readout[DISTANCE])


@pytest.mark.parametrize("source", ["rare coin", "Cauchy"])
def test_the_cdf_of_a_staircase_and_of_a_raw_mean(source):
    check_cdf(look(DEMO, source=source, panel="CDF"))


def test_the_histogram_and_quantiles_are_of_the_same_simulated_means():
    draws = np.random.default_rng(1).standard_exponential((30, 4000))
    z = (draws.mean(axis=0) - 1) * np.sqrt(30)
    _, histogram, qq = look(DEMO, panel="Q–Q plot").panels
    left, _, right, top = histogram.shapes(ESTIMATE)[0].boxes
    within = ((left <= z[:, None]) & (z[:, None] < right)).mean(axis=0)
    assert top * (right - left) == approx(within, abs=3e-4)
    (points,) = qq.points(ESTIMATE)
    assert points.y == approx(np.quantile(z, norm.cdf(points.x)), abs=0.02)


@pytest.mark.parametrize("source", SOURCES)
def test_the_population_is_drawn_and_its_means_converge_unless_it_is_the_cauchy(source):
    (shape,) = look(DEMO, source=source).panels[0].shapes(DATA)
    if source in COINS:
        left, bottom, right, top = shape.boxes
        assert (left + right) / 2 == approx([0, 1]) and bottom == approx(0)
        assert top == approx(stats.bernoulli.pmf([0, 1], COINS[source]))
    else:
        (x, mass), (_, cdf, value) = np.split(shape.xy, 2)[0].T, exact(source, 1)
        half = (x[1] - x[0]) / 2
        expected = np.interp(x + half, value, cdf) - np.interp(x - half, value, cdf)
        assert mass.cumsum() == approx(expected.cumsum(), abs=3e-3)
    first, middle, last = (look(DEMO, source=source, n=n).readout[DISTANCE] for n in (1, 30, 1000))
    assert (last < middle / 3 < first / 3) == (source != "Cauchy")


def test_the_coins_at_thirty():
    assert look(DEMO, "Fair coin, n = 30").readout[DISTANCE] == approx(0.0722, abs=5e-5)
    assert look(DEMO, "Rare coin, n = 30").readout[DISTANCE] == approx(0.2159, abs=5e-5)


@pytest.mark.parametrize("n", [1, 2, 30, 1000])
def test_the_exponential_s_distance_is_that_of_the_gamma(n):
    assert look(DEMO, n=n).readout[DISTANCE] == approx(true_distance("exponential", n), rel=1e-3)


def test_a_column_is_drawn_and_an_outlier_does_not_hide_its_width():
    column = np.r_[norm.ppf(np.arange(1, 300) / 300), 1e5]
    population = choice("population", {"your column": Empirical(column)})
    resampling = replace(DEMO, controls=DEMO.controls | {"source": population})
    seen = look(resampling, n=1)
    assert seen.readout[WIDTH] == approx(stats.iqr(column), rel=0.05)
    left, bottom, right, top = seen.panels[0].shapes(DATA)[0].boxes
    counts, edges = np.histogram(column, len(top))
    assert top == approx(counts) and bottom == approx(0) and [*left, right[-1]] == approx(edges)


def test_the_cauchy_mean_never_narrows():
    assert DEMO.truth(DEMO.prediction("Cauchy, n = 1000")) == 2
    assert {look(DEMO, source="Cauchy", n=n).readout[WIDTH] for n in (1, 30, 1000)} == {2}
