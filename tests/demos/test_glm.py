from functools import cache

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, YOURS
from lecture_utils.demos.regression.glm import CASES, X
from tests.demos.picture import everywhere, look

DEMO = demos.glm
FAMILIES = {"Gaussian": sm.families.Gaussian, "Poisson": sm.families.Poisson}


@cache
def reference(case, seed):
    """The model, Newton's path by statsmodels' derivatives, and the MLE if there is one."""
    y = CASES[case].simulate(np.random.default_rng(seed), X[:, 1]).astype(float)
    model = sm.GLM(y, X, FAMILIES.get(case, sm.families.Binomial)())
    path = [np.zeros(2)]
    for _ in range(9):
        hessian, score = model.hessian(path[-1], scale=1, observed=False), model.score(path[-1], 1)
        path.append(path[-1] - np.linalg.solve(hessian, score))
    return model, np.array(path), None if "separated" in case else model.fit(tol=1e-13).params


@everywhere(DEMO)
def test_caption_and_picture(settings):
    steps, seen = settings["steps"], look(DEMO, **settings)
    model, path, mle = reference(settings["case"], settings["seed"])
    lengths = np.linalg.norm(np.diff(path, axis=0), axis=1)
    *numbers, needed = seen.readout.values()
    assert numbers == approx([*path[steps], lengths[steps]], rel=1e-5, abs=1e-9)
    if mle is None:
        assert needed == "no MLE"
    else:
        assert needed == np.argmax(np.linalg.norm(path - mle, axis=1) < 1e-8)

    left, right = seen.panels
    assert left.points(DATA)[0].xy == approx(np.c_[X[:, 1], model.endog])
    best = [] if mle is None else [mle]
    curves = [piece for r in (DATA, YOURS, ESTIMATE) for m in left.lines(r) for piece in m.pieces]
    for curve, (b0, b1) in zip(curves, [*path[: steps + 1], *best], strict=True):
        assert curve[:, 1] == approx(model.family.fitted(b0 + b1 * curve[:, 0]), abs=1e-5)

    trail = np.c_[range(9), np.maximum(lengths, 1e-8)]
    if settings["view"] == "contours":
        trail = path
        assert [dot.xy[0] for dot in right.points(ESTIMATE)] == [approx(beta) for beta in best]
    assert right.lines(DATA)[0].xy == approx(trail[: steps + 1], rel=1e-5)
    assert right.points(YOURS)[0].xy[0] == approx(trail[steps], rel=1e-5)


@pytest.mark.parametrize("case", ["Gaussian", "Bernoulli", "Poisson"])
def test_contours_are_level_and_the_steps_reach_the_mle(case):
    model, _, mle = reference(case, 1)
    seen = look(DEMO, case=case, steps=8)
    for contour in filter(len, seen.panels[1].collections()[0].pieces):
        assert np.ptp([model.loglike(beta, scale=1) for beta in contour[::5]]) < 0.1
    assert [seen.readout["β₀"], seen.readout["β₁"]] == approx(mle, abs=1e-8)
    assert (seen.readout["steps needed"] == 1) == (case == "Gaussian")


def test_digits_double_counts_overshoot_and_separation_never_settles():
    late, later = (look(DEMO, steps=k).readout["length of the next step"] for k in (4, 5))
    assert later < late**2 < 0.01
    first, last = (look(DEMO, "Counts", steps=k).readout["β₁"] for k in (1, 8))
    assert first > 1.3 * last
    assert look(DEMO, "Separated").readout["length of the next step"] > 1


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("factor", [-1, 50])
def test_a_newton_step_that_runs_away_is_drawn(case, factor):
    def wrong(X, y, mu, variance):
        return factor * X.T @ (y - mu)

    assert wrong.__name__ in DEMO.render(case=case, steps=8, newton_step=wrong).note
