import numpy as np
import pytest
from pytest import approx
from scipy.stats import laplace, norm
from sklearn.linear_model import Lasso, Ridge

from lecture_utils import demos
from lecture_utils.authoring import ESTIMATE, POSTERIOR, PRIOR, YOURS
from tests.demos.picture import everywhere, look

DEMO = demos.penalty_geometry


@everywhere(DEMO)
def test_caption_and_picture(settings):
    lam, rho = settings["lam"], settings["rho"]
    unpenalised = np.array([settings["first"], settings["second"]])
    X = np.linalg.cholesky([[1, rho], [rho, 1]]).T
    y = X @ unpenalised
    models = {
        "ridge": (Ridge(lam, fit_intercept=False), 2),
        "lasso": (Lasso(lam / (2 * len(y)), fit_intercept=False, tol=1e-12), 1),
    }
    seen = look(DEMO, **settings)
    for panel, (name, (model, order)) in zip(seen.panels, models.items(), strict=False):
        beta = model.fit(X, y).coef_
        assert [seen.readout[f"{name} β₁"], seen.readout[f"{name} β₂"]] == approx(beta, abs=1e-8)
        assert panel.points(POSTERIOR)[0].xy[0] == approx(beta, abs=1e-8)
        assert panel.texts()[0].numbers == approx([beta[1]], rel=5e-4, abs=1e-8)
        assert panel.points(YOURS)[0].xy[0] == approx(unpenalised)
        edge = np.linalg.norm(panel.shapes(PRIOR)[0].xy, order, axis=1)
        assert edge == approx(np.linalg.norm(beta, order), abs=1e-8)
        inner, outer = (
            np.sum((y - contour @ X.T) ** 2, axis=1) for contour in panel.shapes(ESTIMATE)[0].pieces
        )
        assert outer == approx(np.sum((y - X @ beta) ** 2)) and inner == approx(inner[0])

    priors = [norm(0, np.sqrt(1 / lam)), laplace(0, 2 / lam)] * (settings["priors"] == "shown")
    for panel, prior in zip(seen.panels[2:], priors, strict=True):
        (curve,) = panel.lines(PRIOR)
        assert curve.y == approx(prior.pdf(curve.x))


@pytest.mark.parametrize("second", [-1.5, -0.7, 0, 0.1, 0.7, 0.8])
def test_the_lasso_subtracts_and_ridge_divides(second):
    readout = look(DEMO, second=second, rho=0, lam=1.5).readout
    assert readout["lasso β₂"] == approx(np.sign(second) * max(abs(second) - 0.75, 0))
    assert readout["ridge β₂"] == approx(second / 2.5)


@pytest.mark.parametrize("priors", ["hidden", "shown"])
def test_the_largest_disc_and_diamond_are_whole(priors):
    for panel in look(DEMO, lam=0.1, first=3, second=1.5, rho=0.8, priors=priors).panels[:2]:
        limits = np.abs([*panel.ax.get_xlim(), *panel.ax.get_ylim()])
        assert np.abs(panel.shapes(PRIOR)[0].xy).max() < limits.min()


def test_it_opens_on_a_corner():
    opening = look(DEMO).readout
    assert opening["lasso β₂"] == 0 < opening["lasso β₁"]


def test_the_lasso_widens_a_ratio():
    assert DEMO.truth(DEMO.prediction()) == "Above 2"
