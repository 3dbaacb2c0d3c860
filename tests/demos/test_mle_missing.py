import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.optimize import brentq
from scipy.special import expit, log_expit
from scipy.stats import norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, MISS, POSTERIOR, TRUTH, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.mle_missing
Y = np.array([0, 0, 1, 1])


@everywhere(DEMO)
def test_caption_and_picture(settings):
    beta, inner, prior = settings["beta"], settings["inner"], settings["prior"] != "none"
    x = np.array([-2, -inner, inner, 2])

    def ell(betas):
        log_odds = np.multiply.outer(betas, x)
        return log_expit(log_odds) @ Y + log_expit(-log_odds) @ (1 - Y)

    seen = look(DEMO, **settings)
    fit, log = seen.panels
    expected, peaks = {"ℓ(β)": ell(beta), "MLE of β": "none"}, {ESTIMATE: [], POSTERIOR: []}
    if inner < 0:
        expected["MLE of β"] = mle = sm.Logit(Y, x).fit(disp=False).params[0]
        peaks[ESTIMATE] = [mle, ell(mle)]
    if prior:
        mode = brentq(lambda b: x @ (Y - expit(b * x)) - b, 0, 10)
        expected["peak with the prior"] = mode
        peaks[POSTERIOR] = [mode, ell(mode) - mode**2 / 2]
        (curve,) = log.lines(POSTERIOR)
        assert curve.y == approx(ell(curve.x) - curve.x**2 / 2)
    assert seen.readout == approx(expected, abs=1e-5)
    for role, peak in peaks.items():
        assert np.ravel([mark.xy for mark in log.points(role)]) == approx(peak, abs=1e-5)
    (curve,) = log.lines(ESTIMATE)
    assert curve.y == approx(ell(curve.x))
    assert log.points(YOURS)[0].xy[0] == approx([beta, max(ell(beta), -4)])
    assert log.lines(TRUTH)[0].y == approx(0)

    (curve,) = fit.lines(YOURS)
    assert curve.y == approx(expit(beta * curve.x))
    assert fit.lines(MISS)[0].xy.reshape(-1, 4) == approx(np.c_[x, Y, x, expit(beta * x)])
    points = np.concatenate([mark.xy for mark in fit.points(DATA)])
    assert points == approx(np.c_[x, Y][[0, 3, 2, 1]])


@pytest.mark.parametrize("inner", [1, 0.05, 0])
def test_it_rises_for_ever_without_overlap(inner):
    seen = look(DEMO, inner=inner)
    assert (np.diff(seen.panels[1].lines(ESTIMATE)[0].y) > 0).all()
    assert seen.readout["MLE of β"] == "none"


def test_the_least_overlap_gives_statsmodels_estimate():
    (expected,) = sm.Logit(Y, [-2, 0.05, -0.05, 2]).fit(disp=False).params
    assert look(DEMO, inner=-0.05).readout["MLE of β"] == approx(expected, abs=1e-5)


def test_a_prior_restores_a_peak():
    assert DEMO.truth(DEMO.prediction("Steep")) == "No slope is best"
    assert look(DEMO, "With a prior").readout["peak with the prior"] == approx(1.006594, abs=1e-5)


def test_the_curve_follows_an_edited_link():
    def probit(beta, x, y):
        return norm.logcdf(np.multiply.outer(beta, (2 * y - 1) * x)).sum(axis=-1)

    (curve,) = look(DEMO, log_likelihood=probit).panels[0].lines(YOURS)
    assert curve.y == approx(norm.cdf(curve.x))


@pytest.mark.parametrize("peak", [-5, 20])
def test_a_peak_beyond_the_axis_is_not_called_missing(peak):
    seen = look(DEMO, log_likelihood=lambda beta, x, y: -(((beta - peak) / 10) ** 2))
    assert seen.readout["MLE of β"] == "off the axis"
