import numpy as np
import pytest
from pytest import approx
from scipy.stats import chi2, kstest

from lecture_utils import demos, exercises
from lecture_utils.authoring import DATA, ESTIMATE, POSTERIOR, TRUTH
from lecture_utils.kit.figures.formulas import FormulaError
from tests.demos.picture import everywhere, look

DEMO = demos.collinearity
SIGMA = 0.3


def sampling_distribution(rho, lam, beta):
    gram = np.array([[1, rho], [rho, 1]])
    inverse = np.linalg.inv(gram + lam * np.eye(2))
    return inverse @ gram @ beta, SIGMA**2 * inverse @ gram @ inverse


def squared_radii(points, mean, covariance):
    return np.sum((points - mean) @ np.linalg.inv(covariance) * (points - mean), axis=1)


@everywhere(DEMO)
def test_caption_and_picture(settings):
    rho, beta = settings["rho"], np.array(DEMO.controls["truth"].meaning(settings["truth"]))
    seen = look(DEMO, **settings)
    assert seen.readout["OLS SE of β₁"] == approx(SIGMA / np.sqrt(1 - rho**2))
    assert seen.readout["OLS SE of β₁ + β₂"] == approx(SIGMA * np.sqrt(2 / (1 + rho)))
    columns = seen.panels[0].points(DATA)[0].xy
    assert columns.T @ columns == approx(np.array([[1, rho], [rho, 1]]))
    assert columns.mean(axis=0) == approx(0)

    # Every cloud comes from the same samples, so in standard units all are the opening one.
    opening = look(DEMO, rho=0).panels[1].points(ESTIMATE)[0].xy
    noise = np.sum((opening - [1.5, 1]) ** 2, axis=1) / SIGMA**2
    assert kstest(noise, chi2(2).cdf).pvalue > 0.05
    methods = ("OLS", ESTIMATE, 0), ("ridge", POSTERIOR, settings["lam"])
    for panel, (name, role, lam) in zip(seen.panels[1:], methods, strict=True):
        mean, covariance = sampling_distribution(rho, lam, beta)
        assert seen.readout[f"{name} mean squared error"] == approx(
            sum((mean - beta) ** 2) + covariance.trace()
        )
        assert panel.points(TRUTH)[0].xy[0] == approx(beta)
        assert squared_radii(panel.lines(DATA)[0].xy, mean, covariance) == approx(chi2.ppf(0.95, 2))
        assert squared_radii(panel.points(role)[0].xy, mean, covariance) == approx(noise)


@pytest.mark.parametrize("lam", [0, 0.01, 0.06, 0.07, 1])
def test_it_agrees_with_its_mission(lam):
    readout = look(DEMO, "Opposite effects", lam=lam).readout
    wins = readout["ridge mean squared error"] < readout["OLS mean squared error"]
    assert exercises.ridge_against_the_odds.holds(lam) == wins


def test_a_fit_that_is_not_linear_in_y_is_refused_rather_than_misdrawn():
    def clipped(X, y, lam):
        return np.maximum(np.linalg.solve(X.T @ X + lam * np.eye(2), X.T @ y), 0)

    with pytest.raises(FormulaError, match="not linear in y"):
        look(DEMO, ridge=clipped)


def test_ridge_loses_when_the_truth_lies_along_the_valley():
    assert DEMO.truth(DEMO.prediction()) == "Least squares"
