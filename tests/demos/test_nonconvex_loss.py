import numpy as np
from pytest import approx
from scipy.optimize import LinearConstraint, minimize
from scipy.stats import norm
from sklearn.svm import SVC

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, MISS, RIVAL, TRUTH, YOURS
from lecture_utils.demos.optimization import _margins
from lecture_utils.demos.optimization.nonconvex_loss import population_error, two_classes
from tests.demos.picture import everywhere, look

DEMO = demos.nonconvex_loss


def ramp(margins):
    return np.clip(1 - margins, 0, 2)


def corrupted(place, flips, seed):
    X, y = two_classes(seed)
    if place == "at random":
        wrong = np.arange(flips)
    else:
        score = -X.sum(axis=1) if place == "in a far corner" else X[:, 0]
        wrong = sorted(np.flatnonzero(y > 0), key=score.item)[:flips]
    y[wrong] *= -1
    return X, y, np.sort(wrong).astype(int)


def svm(X, y):
    machine = SVC(kernel="linear", tol=1e-8).fit(X, y)
    return np.r_[machine.coef_[0], machine.intercept_]


def error(line):
    w1, w2, b = line
    spread = np.hypot(0.8 * w1, 1.5 * w2)
    return (norm.cdf(0, b + 1.6 * w1, spread) + norm.sf(0, b - 1.6 * w1, spread)) / 2


def through(boundary):
    """The line through a drawn boundary's ends, with label +1 on its right."""
    line = np.cross(*np.c_[boundary.xy[[0, -1]], [1, 1]])
    return line * np.sign(line[0]) / np.hypot(*line[:2])


@everywhere(DEMO)
def test_caption_and_picture(settings):
    flips, seen = settings["flips"], look(DEMO, **settings)
    X, y, wrong = corrupted(settings["place"], flips, settings["seed"])
    data, side = seen.panels
    for mark, expected in zip(data.points(DATA), (X[y > 0], X[y < 0]), strict=True):
        assert mark.xy == approx(expected)
    assert data.points(MISS)[0].xy == approx(X[wrong])
    assert data.lines(TRUTH)[0].x == approx(0)

    drawn = [through(data.lines(role)[0]) for role in (ESTIMATE, RIVAL)]
    *errors, ignored = seen.readout.values()
    assert errors == approx(list(map(error, drawn)))
    # The ramp's fit is the SVM of the other points, and it caps exactly those that it leaves out.
    signed = y[:, None] * np.c_[X, np.ones(100)]
    kept = np.argsort(signed @ drawn[1])[int(ignored) :]
    fits = [svm(X, y), svm(X[kept], y[kept])]
    assert drawn == [approx(fit / np.hypot(*fit[:2]), abs=0.01) for fit in fits]
    assert ignored == np.sum(signed @ fits[1] < -1)

    if settings["view"] == "test error":
        assert side.lines(TRUTH)[0].y == approx(norm.cdf(-1.6 / 0.8))
        assert side.lines(YOURS)[0].x == approx(flips)
        assert side.points(YOURS)[0].xy[0] == approx([flips, 0])
        for role, value in zip((ESTIMATE, RIVAL), errors, strict=True):
            assert side.lines(role)[0].xy[flips] == approx([flips, value])
            assert side.points(role)[0].xy[0] == approx([flips, value])
    else:
        (hinge,), (capped,) = side.lines(ESTIMATE), side.lines(RIVAL)
        assert hinge.y == approx(np.maximum(1 - hinge.x, 0)) and capped.y == approx(ramp(capped.x))


def test_the_hinges_error_is_right_to_every_digit_shown():
    X, y, _ = corrupted("in a far corner", 8, 1)
    signed = y[:, None] * X
    dual = minimize(
        lambda a: (np.sum((a @ signed) ** 2) / 2 - a.sum(), signed @ (a @ signed) - 1),
        np.zeros(100),
        jac=True,
        bounds=[(0, 1)] * 100,
        constraints=LinearConstraint(y, 0, 0),
        tol=1e-12,
    ).x
    w, on_margin = dual @ signed, np.abs(dual - 0.5).argmin()
    assert errors(flips=8)[0] == approx(error([*w, y[on_margin] - X[on_margin] @ w]), rel=2e-5)


def errors(preset=None, **values):
    return list(look(DEMO, preset, **values).readout.values())[:2]


def test_the_ramp_helps_only_against_far_wrong_labels():
    clean = errors("Clean labels")[0]
    hinge, capped = errors()
    assert capped == approx(clean, abs=0.005) and hinge > 4 * clean
    assert errors(flips=16)[1] > 2 * clean
    assert max(errors("At random")) < 2 * clean
    hinge, capped = errors("Next to the boundary")
    assert capped == approx(hinge) and hinge > 4 * clean


def both_fits(seed):
    X, y, _ = corrupted("in a far corner", 12, seed)
    hinge = _margins.fit_hinge(X, y)
    return hinge, _margins.fit_capped(X, y, ramp, hinge)


def test_the_ramp_wins_usually_but_not_always():
    wins = [error(hinge) > error(capped) + 0.005 for hinge, capped in map(both_fits, range(1, 13))]
    assert len(wins) / 2 < sum(wins) < len(wins)


def test_the_ramps_fit_is_a_local_minimum_below_the_hinges():
    X, y, _ = corrupted("in a far corner", 12, 1)

    def objective(line):
        return line[:2] @ line[:2] / 2 + ramp(y * (X @ line[:2] + line[2])).sum()

    hinge, capped = both_fits(1)
    nearby = capped + 0.01 * np.random.default_rng(0).normal(size=(200, 3))
    assert objective(capped) < min(objective(hinge), min(map(objective, nearby)) + 2e-3)


def test_the_exact_error_matches_fresh_samples():
    X, y = map(np.concatenate, zip(*map(two_classes, range(300)), strict=True))
    line = np.array([1, -0.6, 0.5])
    missed = np.mean(y * (X @ line[:2] + line[2]) < 0)
    assert population_error(line[None])[0] == approx(missed, abs=0.006)
