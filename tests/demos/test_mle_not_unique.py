import numpy as np
import pytest
from pytest import approx
from scipy.stats import cauchy, laplace, norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, TRUTH, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.mle_not_unique
FAMILIES = {"Cauchy": cauchy, "Laplace": laplace, "Gaussian": norm}


def outermost(model, a):
    return {"Cauchy": np.sqrt(np.maximum(a**2 - 1, 0)), "Laplace": a, "Gaussian": 0 * a}[model]


@everywhere(DEMO)
def test_caption_and_picture(settings):
    model, a, theta = settings["model"], settings["a"], settings["theta"]
    pdf, edge = FAMILIES[model].pdf, outermost(model, a)

    def relative(at):
        return pdf(-a, at) * pdf(a, at) / (pdf(-a, edge) * pdf(a, edge))

    seen = look(DEMO, **settings)
    several = "infinitely many" if model == "Laplace" else "two"
    assert seen.readout == approx(
        {
            "maximisers": several if edge else "one",
            "lowest maximiser": -edge,
            "highest maximiser": edge,
            "your L(θ) / peak": relative(theta),
        }
    )
    density, likelihood, *forks = seen.panels
    (curve,), x = density.lines(YOURS), np.array([-a, a])
    assert curve.y == approx(pdf(curve.x, theta))
    assert density.lines(TRUTH)[0].xy.reshape(2, 4) == approx(np.c_[x, 0 * x, x, pdf(x, theta)])
    assert np.ravel([mark.xy for mark in density.points(DATA)]) == approx([-a, 0, a, 0])

    curve, tops = likelihood.lines(ESTIMATE)[0], likelihood.marks[-2]
    assert curve.y == approx(relative(curve.x))
    assert np.split(likelihood.shapes(ESTIMATE)[0].xy, 2)[0] == approx(curve.xy)
    assert tops.xy[[0, -1]].ravel() == approx([-edge, 1, edge, 1])
    assert likelihood.points(YOURS)[0].xy[0] == approx([theta, relative(theta)])
    for fork in forks:
        assert fork.marks[-1].xy[[0, -1]].ravel() == approx([-edge, a, edge, a])


@pytest.mark.parametrize("model", FAMILIES)
def test_the_maximisers_for_every_a(model):
    fork = look(DEMO, model=model, fork="show").panels[2]
    outline = fork.lines(ESTIMATE)[0]
    sides = np.repeat([-1, 1], len(outline.x) // 2)
    assert outline.x == approx(sides * outermost(model, outline.y), abs=1e-5)
    assert len(fork.shapes(ESTIMATE)) == (model == "Laplace")
    for filled in fork.shapes(ESTIMATE):
        assert filled.xy == approx(outline.xy)
    assert fork.lines(DATA)[0].xy.ravel() == approx([-3, 3, 0, 0, 3, 3])


@pytest.mark.parametrize(
    ("model", "a", "count"),
    [
        ("Cauchy", 0.5, "one"),
        ("Cauchy", 1, "one"),
        ("Cauchy", 1.0001, "two"),
        ("Cauchy", 1.05, "two"),
        ("Cauchy", 3, "two"),
        ("Laplace", 0, "one"),
        ("Laplace", 0.013, "infinitely many"),
        ("Laplace", 2, "infinitely many"),
        ("Gaussian", 3, "one"),
    ],
)
def test_the_maximisers_are_those_of_a_fine_search(model, a, count):
    grid = np.linspace(-4, 4, 8001)
    ell = FAMILIES[model].logpdf(-a, grid) + FAMILIES[model].logpdf(a, grid)
    best = grid[ell > ell.max() - 1e-13]
    readout = DEMO.render(model=model, a=a).readout
    assert readout["maximisers"] == count
    assert (readout["lowest maximiser"], readout["highest maximiser"]) == approx(
        (best[0], best[-1]), abs=2e-3
    )


def test_the_maximisers_follow_an_edited_formula():
    def wider(theta, data):
        return sum(cauchy.logpdf(x, theta, 1.5) for x in data)

    seen = look(DEMO, fork="show", cauchy_log_likelihood=wider)
    assert seen.readout["highest maximiser"] == approx(np.sqrt(4 - 1.5**2))
    assert seen.panels[2].lines(ESTIMATE)[0].x.max() == approx(np.sqrt(9 - 1.5**2))


def test_a_formula_with_no_peak_says_so():
    frame = DEMO.render(cauchy_log_likelihood=lambda t, data: sum(abs(x - t) for x in data))
    assert frame.readout == approx(
        {"maximisers": "none on the axis", "your L(θ) / highest shown": np.exp(4 - 10)}
    )
