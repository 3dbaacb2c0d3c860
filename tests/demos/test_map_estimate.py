import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize_scalar
from scipy.stats import beta

from lecture_utils import demos
from lecture_utils.authoring import ESTIMATE, POSTERIOR, PRIOR, RIVAL
from tests.demos.picture import everywhere, look

DEMO = demos.map_estimate
FLAT = "No heads, flat prior"


def peak(a, b):
    found = minimize_scalar(lambda t: -beta.logpdf(t, a, b), bounds=(0, 1), options={"xatol": 1e-9})
    return max([0, 1, found.x], key=lambda t: beta.pdf(t, a, b))


@everywhere(DEMO)
def test_caption_and_picture(settings):
    a, b, n, share = (settings[name] for name in ("a", "b", "n", "share"))
    k, seen = share * n, look(DEMO, **settings)
    laws = {PRIOR: (a, b), ESTIMATE: (k + 1, n - k + 1), POSTERIOR: (k + a, n - k + b)}
    peaks = {role: peak(*law) for role, law in laws.items()}
    mode, mean = peaks[POSTERIOR], beta.mean(*laws[POSTERIOR])
    expected = {
        "heads k = share × n": k,
        "MLE": peaks[ESTIMATE],
        "MAP": mode,
        "posterior mean": mean,
    }
    assert seen.readout == approx(expected, rel=1e-5)

    def height(role, theta):
        return beta.pdf(theta, *laws[role]) / beta.pdf(peaks[role], *laws[role])

    curves, swamp = seen.panels
    everywhere_between = np.linspace(0, 1, 400)
    for role in laws:
        curve = curves.lines(role)[0]
        assert curve.y == approx(height(role, curve.x), abs=1e-6)
        drawn = np.interp(everywhere_between, curve.x, curve.y)
        assert drawn == approx(height(role, everywhere_between), abs=0.01)
    assert np.split(curves.shapes(POSTERIOR)[0].xy, 2)[0] == approx(curves.lines(POSTERIOR)[0].xy)
    rows = {label.get_text(): label.get_position()[1] for label in curves.ax.get_yticklabels()}
    for role, row, theta in (
        (ESTIMATE, "MLE", share),
        (POSTERIOR, "MAP", mode),
        (RIVAL, "posterior mean", mean),
        (PRIOR, "prior mean", beta.mean(a, b)),
    ):
        assert curves.points(role)[0].xy[0] == approx([theta, rows[row]], abs=1e-6)
        if role in (ESTIMATE, POSTERIOR):
            drop = curves.lines(role)[1].xy.ravel()
            assert drop == approx([theta, rows[row], theta, 1], abs=1e-6)
            assert swamp.points(role)[0].xy[0] == approx([n, theta], abs=1e-6)
    (modes,) = swamp.lines(POSTERIOR)
    # The mode of Beta(a, b) is the mean of Beta(a − 1, b − 1).
    less = 1 - 1e-12
    pooled = beta.mean(share * modes.x + a - less, (1 - share) * modes.x + b - less)
    assert modes.y == approx(pooled, abs=1e-9)
    assert swamp.lines(ESTIMATE)[0].y == approx(share)


def test_the_slides_data():
    expected = {"heads k = share × n": 3, "MLE": 0.6, "MAP": 4 / 7, "posterior mean": 5 / 9}
    assert look(DEMO, "Beta(2, 2)").readout == approx(expected)


@pytest.mark.parametrize(("n", "share"), [(5, 0.5), (1, 0.6), (7, 0.05)])
def test_the_mle_is_the_share_that_was_set(n, share):
    readout = look(DEMO, n=n, share=share).readout
    assert readout["MLE"] == share and readout["heads k = share × n"] == approx(n * share)


def test_data_swamp_the_prior():
    assert look(DEMO).readout["MAP"] == approx(1 / 3)
    late = look(DEMO, n=1000).readout
    assert [late["MAP"], late["posterior mean"]] == approx([0.6, 0.6], abs=0.005)


def test_only_a_pseudo_count_of_heads_leaves_the_boundary():
    assert look(DEMO, FLAT).readout["posterior mean"] == approx(1 / 7)
    assert [look(DEMO, FLAT, b=b).readout["MAP"] for b in (1, 50)] == [0, 0]
    assert look(DEMO, FLAT, a=2).readout["MAP"] == approx(1 / 6)


def test_the_stubborn_prior_is_worth_48_flips():
    estimate = look(DEMO, "Stubborn prior", n=50).readout["MAP"]
    assert estimate == approx(np.average([9 / 48, 0.8], weights=[48, 50]))


def test_a_wrong_mode_is_marked_off_the_peak():
    seen = look(DEMO, posterior_mode=lambda k, n, a, b: k / n)
    expected = [0.6, beta.pdf(0.6, 5, 9) / beta.pdf(1 / 3, 5, 9)]
    assert seen.panels[0].lines(POSTERIOR)[1].xy[1] == approx(expected)
