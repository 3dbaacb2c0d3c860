from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from pytest import approx
from scipy import stats
from scipy.optimize import brentq, minimize_scalar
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


@cache
def lognormal_sum_cdf(n, step=0.004):
    """Draws are positive, so cutting off each partial sum changes nothing below the cut."""
    edges = np.arange(step / 2, 1.65 * n + 14 * np.sqrt(n), step)
    one = mass = np.diff(stats.lognorm.cdf(edges, 1), prepend=0)
    for digit in f"{n:b}"[1:]:
        mass = fftconvolve(mass, mass)[: len(edges)]
        if digit == "1":
            mass = fftconvolve(mass, one)[: len(edges)]
    return edges, mass.cumsum()


def sum_cdf(source, total, n):
    if source in COINS:
        return stats.binom.cdf(total, n, COINS[source])
    if source == "bimodal":
        high = np.arange(n + 1)
        given = norm.cdf(np.asarray(total)[..., None], 4 * high - 2 * n, 0.5 * np.sqrt(n))
        return given @ stats.binom.pmf(high, n, 0.5)
    if source == "uniform" and n > 30:  # Edgeworth's expansion, whose error is of order 1/n³
        z = (total - n / 2) / np.sqrt(n / 12)
        terms = [0, 0, 0, 1 / (20 * n), 0, -1 / (105 * n**2), 0, -1 / (800 * n**2)]
        return norm.cdf(z) + norm.pdf(z) * np.polynomial.hermite_e.hermeval(z, terms)
    if source == "lognormal":
        return stats.lognorm.cdf(total, 1) if n == 1 else np.interp(total, *lognormal_sum_cdf(n))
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


@cache
def true_readout(source, n):
    z, cdf, mean = exact(source, n)
    errors = np.abs(cdf - norm.cdf(z))
    if source not in MOMENTS or source in COINS:
        return errors.max(), np.ptp(np.interp([0.25, 0.75], cdf, mean))
    mu, variance = MOMENTS[source]

    def at(z):
        return sum_cdf(source, n * mu + np.sqrt(n * variance) * z, n)

    nearby = z[errors.argmax()] + np.array([-0.01, 0.01])
    worst = minimize_scalar(lambda z: -abs(at(z) - norm.cdf(z)), bounds=nearby)
    lower, upper = (brentq(lambda z, p: at(z) - p, -5, 5, (level,)) for level in (0.25, 0.75))
    return max(-worst.fun, errors.max()), (upper - lower) * np.sqrt(variance / n)


def check_readout(seen):
    """A caption shows four digits, and the error must be within one unit of the fifth."""
    expected = true_readout(seen.settings["source"], seen.settings["n"])
    for name, value in zip((DISTANCE, WIDTH), expected, strict=True):
        unit = 10 ** (np.floor(np.log10(value)) - 4)
        assert seen.readout[name] == approx(value, abs=max(unit, 1e-9))


@everywhere(DEMO)
def test_caption_and_picture(settings):
    source, n, seen = settings["source"], settings["n"], look(DEMO, **settings)
    z, cdf, _ = exact(source, n)
    check_readout(seen)

    _, histogram, third = seen.panels
    (bell,), (left, bottom, right, top) = histogram.lines(TRUTH), histogram.shapes()[0].boxes
    assert bell.y == approx(norm.pdf(bell.x)) and bottom == approx(0)
    shares = np.interp(right, z, cdf) - np.interp(left[0], z, cdf)
    assert np.cumsum(top * (right - left)) == approx(shares, abs=NOISE)

    if settings["panel"] == "raw means":
        (paths,), (dots,), (handle,) = third.lines(ESTIMATE), *map(third.points, (ESTIMATE, YOURS))
        assert dots.xy == approx(paths.xy[np.isclose(paths.x, n)])
        assert third.lines(YOURS)[0].x == approx(n)
        assert handle.xy[0] == approx([n, np.average(third.ax.get_ylim(), weights=[8, 92])])
    elif settings["panel"] == "Kolmogorov distance":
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
    check_cdf(look(DEMO, source=source, n=30, panel="CDF"))


def test_the_histogram_quantiles_and_paths_are_of_the_same_simulated_means():
    draws = np.random.default_rng(1).standard_exponential((30, 4000))
    z = (draws.mean(axis=0) - 1) * np.sqrt(30)
    _, histogram, qq = look(DEMO, n=30, panel="Q–Q plot").panels
    left, _, right, top = histogram.shapes(ESTIMATE)[0].boxes
    within = ((left <= z[:, None]) & (z[:, None] < right)).mean(axis=0)
    assert top * (right - left) == approx(within, abs=3e-4)
    (points,) = qq.points(ESTIMATE)
    assert points.y == approx(np.quantile(z, norm.cdf(points.x)), abs=0.02)
    (dots,) = look(DEMO, n=30).panels[2].points(ESTIMATE)
    assert dots.y == approx(draws.mean(axis=0)[:30], rel=1e-5)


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


@pytest.mark.parametrize("source", ["uniform", "exponential", "bimodal", "lognormal"])
def test_every_digit_shown_is_right(source):
    for n in (1, 2, 3, 5, 10, 30, 100, 1000):
        check_readout(look(DEMO, source=source, n=n))


def test_it_opens_lopsided_and_one_drag_makes_the_bell():
    (track,) = DEMO.render().handles[0].tracks
    dragged = look(DEMO, n=track.settings["n"][-1])
    assert look(DEMO).readout[DISTANCE] == approx(norm.cdf(-1)) and dragged.readout[DISTANCE] < 0.01


def test_a_column_is_drawn_and_an_outlier_does_not_hide_its_width():
    column = np.r_[norm.ppf(np.arange(1, 300) / 300), 1e5]
    population = choice("population", {"your column": Empirical(column)})
    resampling = replace(DEMO, controls=DEMO.controls | {"source": population})
    seen = look(resampling, n=1)
    assert float(seen.readout[WIDTH].removeprefix("about ")) == approx(stats.iqr(column), rel=0.06)
    worst = stats.kstest(column, norm(column.mean(), column.std()).cdf).statistic
    assert seen.readout[DISTANCE] == f"about {round(worst, 2)}"
    (dots,) = seen.panels[2].points(ESTIMATE)
    assert np.abs(dots.y[:, None] - column).min(axis=1) == approx(0, abs=1e-4)
    left, bottom, right, top = seen.panels[0].shapes(DATA)[0].boxes
    counts, edges = np.histogram(column, len(top))
    assert top == approx(counts) and bottom == approx(0) and [*left, right[-1]] == approx(edges)


def test_the_cauchy_mean_never_narrows():
    assert DEMO.truth(DEMO.prediction("Cauchy, n = 1000")) == 2
    assert {look(DEMO, source="Cauchy", n=n).readout[WIDTH] for n in (1, 30, 1000)} == {2}
