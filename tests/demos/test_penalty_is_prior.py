import numpy as np
import pytest
from pytest import approx
from scipy.stats import laplace, norm

from lecture_utils import demos
from lecture_utils.authoring import ESTIMATE, POSTERIOR, PRIOR
from tests.demos.picture import everywhere, look

DEMO = demos.penalty_is_prior
L2, L1 = DEMO.controls["penalty"].values


def estimate(penalty, y, lam):
    return y / (1 + 2 * lam) if penalty == L2 else np.maximum(y - lam, 0)


@everywhere(DEMO)
def test_caption_and_picture(settings):
    penalty, lam, y = settings["penalty"], settings["lam"], settings["y"]
    best, seen = estimate(penalty, y, lam), look(DEMO, **settings)
    law = lam and (norm(0, (2 * lam) ** -0.5) if penalty == L2 else laplace(0, 1 / lam))
    spread = law.std() if law else "∞"
    assert seen.readout == approx(
        {"MLE": y, "penalised estimate": best, "MAP": best, "prior's standard deviation": spread},
        abs=1e-6,
    )
    logs = {
        ESTIMATE: lambda theta: norm.logpdf(y, theta) - norm.logpdf(0),
        PRIOR: lambda theta: law.logpdf(theta) - law.logpdf(0) if law else 0 * theta,
        POSTERIOR: lambda theta: logs[ESTIMATE](theta) + logs[PRIOR](theta),
    }
    total, product, *paths = seen.panels
    for role, log in logs.items():
        (added,), (multiplied,) = total.lines(role), product.lines(role)
        assert added.y == approx(log(added.x), abs=1e-9)
        top = log(best) if role is POSTERIOR else 0
        assert multiplied.y == approx(np.exp(log(multiplied.x) - top), abs=1e-6)
    for role, theta in ((ESTIMATE, y), (PRIOR, -1), (POSTERIOR, best)):
        assert total.points(role)[0].xy[0] == approx([theta, logs[role](theta)], abs=1e-6)
    assert product.points(POSTERIOR)[0].xy[0] == approx([best, 1], abs=1e-6)
    assert total.texts()[0].numbers + product.texts()[0].numbers == approx([best] * 2, abs=0.0051)
    for path in paths:
        (curve,) = path.lines(POSTERIOR)
        assert curve.y == approx(estimate(penalty, y, curve.x), abs=1e-6)
        assert path.points(POSTERIOR)[0].xy[0] == approx([lam, best], abs=1e-6)


@pytest.mark.parametrize("penalty", [L2, L1])
@pytest.mark.parametrize("y", [1, 2, 2.937])
def test_the_peaks_agree_and_only_l1_reaches_zero(penalty, y):
    for lam in (0, 0.37, 1, 2, 4):
        exact, peaks = estimate(penalty, y, lam), DEMO.render(penalty=penalty, y=y, lam=lam).readout
        assert [peaks["penalised estimate"], peaks["MAP"]] == approx([exact, exact], abs=1e-6)
        assert (peaks["MAP"] == 0) == (exact == 0)


def test_the_peaks_part_under_a_doubled_penalty_and_the_path_follows():
    edited = {"objective": lambda ell, lam, size: ell - 2 * lam * size, "path": "show"}
    seen = look(DEMO, **edited)
    assert [seen.readout["penalised estimate"], seen.readout["MAP"]] == approx([2 / 3, 1], abs=1e-6)
    (curve,) = seen.panels[2].lines(POSTERIOR)
    assert curve.y == approx(estimate(L2, 2, 2 * curve.x), abs=1e-6)
    assert seen.panels[2].points(POSTERIOR)[0].xy[0] == approx([0.5, 2 / 3], abs=1e-6)
    assert "MAP" in DEMO.render(**edited).note


def test_a_reward_in_place_of_a_penalty_has_no_peak():
    frame = DEMO.render(objective=lambda ell, lam, size: ell + lam * size, lam=1)
    assert frame.readout["penalised estimate"] == "off the axis"
