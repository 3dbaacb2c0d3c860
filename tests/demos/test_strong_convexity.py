import numpy as np
import pytest
from numpy.polynomial import Polynomial
from pytest import approx

from lecture_utils import demos
from lecture_utils.authoring import ESTIMATE, MISS, YOURS
from tests.demos.chords import check_area, check_gap
from tests.demos.picture import everywhere, look

DEMO, ROOM = demos.strong_convexity, "sagging chord − graph, at the middle"
POLYNOMIALS = {"x²": [0, 0, 1], "x² + x⁴": [0, 0, 1, 0, 1], "x⁴": [0, 0, 0, 0, 1]}
FUNCTIONS = {"eˣ": (np.exp, np.exp)} | {
    name: (Polynomial(c), Polynomial(c).deriv(2)) for name, c in POLYNOMIALS.items()
}


@everywhere(DEMO)
def test_caption_and_picture(settings):
    (f, curvature), mu = FUNCTIONS[settings["function"]], settings["mu"]
    ends, seen = np.array([settings["x"], settings["y"]]), look(DEMO, **settings)

    def rest(x):
        return f(x) - mu * x**2

    # The sagging chord of f is the plain chord of f − μx², with the parabola put back.
    between, straight = np.linspace(*ends[::-1], 61), np.linspace(*rest(ends[::-1]), 61)
    sagging = straight + mu * between**2
    verdict, *numbers = seen.readout.values()
    assert (verdict == "convex") == (curvature(np.arange(-50, 51)).min() >= 2 * mu)
    assert numbers == approx([sagging[30] - f(ends.mean()), 2 * mu])

    left, right = seen.panels
    (graph,), (side,) = left.lines(ESTIMATE), right.lines(ESTIMATE)
    assert graph.y == approx(f(graph.x))
    assert left.lines(YOURS)[0].xy == approx(np.c_[between, sagging])
    check_gap(left, between, sagging, f(between))
    handles = np.concatenate([mark.xy for mark in left.points(YOURS)])
    assert handles == approx(np.c_[between, sagging][[60, 0, 30][: len(handles)]])
    if settings["view"] == "curvature":
        assert side.y == approx(curvature(side.x) / 2)
        assert right.lines(YOURS)[0].y == approx(mu)
        assert right.points(YOURS)[0].xy[0] == approx([0, mu])
        check_area(right.shapes(MISS)[0], side.x, np.minimum(side.y, mu), 0 * side.x + mu)
    else:
        assert side.y == approx(rest(side.x))
        assert right.lines(YOURS)[0].xy == approx(np.c_[between, straight])
        assert right.lines(MISS)[0].xy == approx(side.xy[curvature(side.x) < 2 * mu])
        check_gap(right, between, straight, rest(between))


@pytest.mark.parametrize(
    ("function", "constant"), [("x²", 1), ("x² + x⁴", 1), ("x⁴", 0), ("eˣ", 0)]
)
def test_it_bends_just_past_the_constant(function, constant):
    at, past = (look(DEMO, function=function, mu=constant + d).readout for d in (0, 0.05))
    assert at["f − μx² is"] == "convex"
    assert past["f − μx² is"] == "not convex" + ", out of view" * (function == "eˣ")


def test_a_long_chord_misses_what_a_short_one_finds():
    assert look(DEMO, mu=1.3).readout[ROOM] > 0
    assert look(DEMO, mu=1.3, x=-0.3, y=0.3).readout[ROOM] < 0
    assert look(DEMO, function="x²", mu=1).readout[ROOM] == approx(0)
