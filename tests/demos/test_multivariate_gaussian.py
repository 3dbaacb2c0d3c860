import numpy as np
import pytest
from pytest import approx
from scipy.stats import multivariate_normal, norm

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, TRUTH, YOURS
from lecture_utils.kit.figures.formulas import FormulaError
from tests.demos.picture import everywhere, look

DEMO = demos.multivariate_gaussian
MEAN, DEVIATION = "mean of X₂ given X₁", "its standard deviation"


def slice_of(joint, x1):
    """The mean and variance of the joint density along a vertical line."""
    x2 = np.linspace(-20, 20, 2001)
    weights = joint.pdf(np.c_[np.full_like(x2, x1), x2])
    mean = np.average(x2, weights=weights)
    return mean, np.average((x2 - mean) ** 2, weights=weights)


@everywhere(DEMO)
def test_caption_and_picture(settings):
    x1, rho, sigma1, sigma2 = (settings[name] for name in ("x1", "rho", "sigma1", "sigma2"))
    cov = np.array([[sigma1**2, rho * sigma1 * sigma2], [rho * sigma1 * sigma2, sigma2**2]])
    joint, seen = multivariate_normal(cov=cov), look(DEMO, **settings)
    mean, variance = slice_of(joint, x1)
    assert seen.readout == approx(
        {
            MEAN: mean,
            DEVIATION: np.sqrt(variance),
            "its variance": variance,
            "joint density at the mean": joint.pdf([0, 0]),
        }
    )
    matrix, cloud, side = seen.panels
    (entries,) = matrix.numerals()
    assert entries.numbers == approx(cov.ravel(), rel=5e-4)

    for radius, contour in zip((1, 2, 3), cloud.shapes(DATA), strict=True):
        assert joint.pdf(contour.xy) == approx(joint.pdf([0, 0]) * np.exp(-(radius**2) / 2))
    (top,) = cloud.points(DATA)[0].xy
    assert top[1] == approx(contour.y.max(), rel=1e-3)
    assert joint.pdf(top) == approx(joint.pdf(contour.xy[0]))
    (means,) = cloud.lines(ESTIMATE)
    assert means.y == approx([slice_of(joint, x)[0] for x in means.x])
    assert cloud.lines(YOURS)[0].x == approx(x1)
    assert cloud.points(YOURS)[0].xy[0] == approx([x1, mean])

    (marginal,), (conditional,) = side.lines(TRUTH), side.shapes(YOURS)
    given = norm(mean, np.sqrt(variance))
    assert conditional.x == approx(given.pdf(conditional.y) / given.pdf(mean))
    assert marginal.x == approx(norm.pdf(marginal.y, 0, sigma2) / given.pdf(mean))


def test_the_worked_example():
    readout = look(DEMO, "ρ = 0.6, x₁ = 2").readout
    assert list(readout.values()) == approx([0.6, 0.8, 0.64, 0.099472], abs=5e-7)
    assert DEMO.truth(DEMO.prediction()) == approx(1)


def test_the_slice_follows_an_edited_formula():
    seen = look(DEMO, conditional=lambda x1, mu, cov: (x1 / 2, cov[1, 1]))
    assert (seen.readout[MEAN], seen.readout[DEVIATION]) == approx((1.5, 1.4))
    with pytest.raises(FormulaError, match="variance"):
        look(DEMO, conditional=lambda x1, mu, cov: (0, cov[1, 1] - cov[0, 1] ** 2))
