import numpy as np
import pytest
from pytest import approx
from scipy.stats import uniform

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, FAINT, RIVAL, YOURS
from tests.demos.picture import everywhere, look

GAP = "gap E[g(X)] − g(E[X])"
DEMO = demos.function_of_x


@everywhere(DEMO)
def test_caption_and_picture(settings):
    theta, k, is_coin = settings["theta"], settings["power"], settings["source"] == "Bernoulli"
    low, high = max(0, 2 * theta - 1), min(1, 2 * theta)

    def moment(order):
        if is_coin:
            return theta
        return (high ** (order + 1) - low ** (order + 1)) / ((order + 1) * (high - low))

    seen = look(DEMO, **settings)
    assert seen.readout == approx(
        {
            "E[g(X)]": moment(k),
            "g(E[X])": theta**k,
            GAP: moment(k) - theta**k,
            "Var g(X)": moment(2 * k) - moment(k) ** 2,
        },
        rel=1e-7,
    )
    graph, result = seen.panels
    (curve,), (on_strip, on_curve) = graph.lines(YOURS), graph.points(YOURS)
    assert curve.y == approx(np.abs(curve.x) ** k, abs=1e-3) and on_curve.y == approx(on_curve.x**k)
    for role, height in ((ESTIMATE, moment(k)), (RIVAL, theta**k)):
        assert graph.points(role)[0].xy[0] == approx([theta, height], abs=2e-6)
        assert graph.lines(role)[0].xy[-2] == approx([theta, height], abs=2e-6)
        assert result.lines(role)[0].y == approx(height, abs=2e-6)
    rising, crossing = graph.lines(FAINT)
    assert rising.y[1::2] == approx(np.abs(rising.x[1::2]) ** k, abs=1e-3)
    assert crossing.xy[::2] == approx(rising.xy[1::2])

    left, bottom, right, top = graph.shapes(DATA)[0].boxes
    assert bottom == approx(graph.ax.get_ylim()[0])
    assert on_strip.xy[0] == approx([theta, (bottom[0] + top.max()) / 2])
    _, lower, length, upper = result.shapes(DATA)[0].boxes
    if is_coin:
        mass = np.array([1 - theta, theta])
        assert (left + right) / 2 == approx([0, 1]) and (lower + upper) / 2 == approx([0, 1])
        assert (top - bottom) / (top - bottom).sum() == approx(mass)
        assert graph.lines(DATA)[0].xy == approx(np.array([[0, 0], [1, 1]]))
    else:
        assert (*left, *right) == approx((low, high))
        mass = np.diff(uniform.cdf(np.abs([lower, upper]) ** (1 / k), low, high - low), axis=0)[0]
    assert length == approx(mass / mass.max(), abs=1e-3)


def test_the_squares_of_the_lecture():
    tiles, coin = look(DEMO).readout, look(DEMO, "Coin, squared").readout
    assert (tiles["E[g(X)]"], tiles["Var g(X)"]) == approx((1 / 3, 4 / 45))
    assert (coin["E[g(X)]"], coin["Var g(X)"]) == approx((0.3, 0.3 * 0.7))
    assert look(DEMO, theta=0.95).readout[GAP] == approx(0.1**2 / 12)


@pytest.mark.parametrize("power", [0.25, 0.5, 1, 1.05, 4])
def test_the_gap_follows_the_bend(power):
    assert look(DEMO, power=power).readout[GAP] == approx(1 / (power + 1) - 0.5**power, abs=2e-6)
    coin = look(DEMO, "Coin, squared", power=power).readout
    assert (coin["E[g(X)]"], coin[GAP]) == approx((0.3, 0.3 - 0.3**power))


def test_the_variance_follows_an_edited_expectation():
    unweighted = look(DEMO, "Coin, squared", expectation_of=lambda g, x, _: g(x).mean())
    assert unweighted.readout["Var g(X)"] == approx(1 / 4)
