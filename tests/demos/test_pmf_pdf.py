import numpy as np
from pytest import approx
from scipy.stats import norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, GUIDE, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.pmf_pdf
TENTHS = np.arange(-10, 11) / 10


@everywhere(DEMO)
def test_caption_and_picture(settings):
    a, b, error = settings["a"], settings["b"], norm(0, settings["sigma"])
    low, high = sorted([a, b])
    below, above = error.cdf(TENTHS - 0.05), error.cdf(TENTHS + 0.05)
    below[0], above[-1] = 0, 1  # the end values collect the tails
    masses, inside = np.column_stack([TENTHS, above - below]), (low <= TENTHS) & (high >= TENTHS)
    seen = look(DEMO, **settings)
    assert seen.readout == approx(
        {
            "sum of heights": masses[inside, 1].sum(),
            "area": error.cdf(high) - error.cdf(low),
            "peak density": error.pdf(0),
        }
    )
    pmf, pdf = seen.panels
    for role, chosen in ((YOURS, masses[inside]), (DATA, masses[~inside])):
        stems = pmf.lines(role)[-1]
        assert pmf.points(role)[-1].xy == approx(chosen) and stems.xy[1::2] == approx(chosen)
        assert stems.xy[::2] == approx(chosen * [1, 0])
    for panel, name in zip(seen.panels, ("sum of heights", "area"), strict=True):
        assert panel.texts()[0].numbers == approx([seen.readout[name]], abs=5.1e-4)
        top = panel.ax.get_ylim()[1]
        assert panel.lines(YOURS)[0].xy == approx(np.array([[a, 0], [a, top], [b, 0], [b, top]]))
        assert panel.lines(GUIDE)[0].y == approx(1)
    (curve,), (shaded,) = pdf.lines(DATA), pdf.shapes(YOURS)
    top, base = np.split(shaded.xy, 2)
    assert curve.y == approx(error.pdf(curve.x)) and top[:, 1] == approx(error.pdf(top[:, 0]))
    assert top[[0, -1], 0] == approx([low, high]) and base[:, 1] == approx(0)
    ends = np.concatenate([mark.xy for mark in pmf.points(YOURS)[:2]])
    assert ends == approx(np.array([[a, 0.6], [b, 0.75]]))
    assert pdf.points(YOURS)[0].xy[0] == approx([0, error.pdf(0)])


def test_a_point_has_mass_but_no_area_and_a_density_can_pass_one():
    point = look(DEMO, a=0, b=0, sigma=0.1).readout
    assert point["area"] == 0
    assert point["sum of heights"] == approx(norm.cdf(0.5) - norm.cdf(-0.5))
    assert point["peak density"] == approx(3.989, abs=5e-4)


def test_the_masses_do_not_look_as_tall_as_the_density():
    pmf, pdf = look(DEMO).panels
    mass = pmf.points(YOURS)[-1].y.max() / pmf.ax.get_ylim()[1]
    assert mass < pdf.lines(DATA)[0].y.max() / pdf.ax.get_ylim()[1] / 2
