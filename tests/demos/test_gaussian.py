import numpy as np
from pytest import approx
from scipy.stats import laplace, norm

from lecture_utils import demos
from lecture_utils.authoring import TRUTH, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.gaussian


@everywhere(DEMO)
def test_caption_and_picture(settings):
    mu, sigma, k = settings["mu"], settings["sigma"], settings["k"]
    bell, low, high = norm(mu, sigma), mu - k * sigma, mu + k * sigma
    seen = look(DEMO, **settings)
    assert seen.readout == approx(
        {
            "variance σ²": bell.var(),
            "μ − kσ": low,
            "μ + kσ": high,
            "shaded probability": bell.cdf(high) - bell.cdf(low),
        }
    )
    raw, standard = seen.panels
    for panel, role, law, ends in (
        (raw, YOURS, bell, [low, high]),
        (standard, TRUTH, norm, [-k, k]),
    ):
        (curve,), (shaded,) = panel.lines(role), panel.shapes(YOURS)
        assert curve.y == approx(law.pdf(curve.x))
        assert panel.texts()[0].numbers == approx([100 * np.ptp(law.cdf(ends))], abs=0.051)
        top, base = np.split(shaded.xy, 2)
        assert top[:, 1] == approx(law.pdf(top[:, 0])) and base[:, 1] == approx(0)
        assert top[[0, -1], 0] == approx(ends)
    handles = np.concatenate([mark.xy for mark in raw.points(YOURS)])
    assert handles == approx(np.array([[x, bell.pdf(x)] for x in (mu, mu + sigma)]))
    assert standard.points(YOURS)[0].xy[0] == approx([k, 0])


def test_the_caption_follows_an_edited_density():
    seen = look(DEMO, pdf=lambda x, mu, sigma: laplace.pdf(x, mu, sigma))
    assert seen.readout["shaded probability"] == approx(1 - np.exp(-1), abs=2e-3)
