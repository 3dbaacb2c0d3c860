from functools import cache

import numpy as np
from pytest import approx
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from lecture_utils import demos
from lecture_utils.authoring import DATA, ESTIMATE, PRIOR, RIVAL, TRUTH, YOURS
from lecture_utils.demos.regression.choose_lambda import simulate
from tests.demos.picture import everywhere, look

DEMO = demos.choose_lambda
LAMS = np.array(DEMO.controls["lam"].values)


@cache
def reference(n, noise, seed):
    """Training, cross-validated, squared bias and variance, at each of the slider's λs."""
    X, y, beta = simulate(n, noise, seed)
    model = Ridge(LAMS, fit_intercept=False)  # one λ for each copy of y
    copies = np.tile(y[:, None], len(LAMS))
    held_out = cross_val_predict(model, X, copies, cv=PredefinedSplit(np.arange(n) % 10))
    fitted = model.fit(X, copies).predict(X)
    estimators = np.linalg.inv(X.T @ X + LAMS[:, None, None] * np.eye(len(beta))) @ X.T
    return (
        np.mean((copies - fitted) ** 2, axis=0),
        np.mean((copies - held_out) ** 2, axis=0),
        np.sum((estimators @ X @ beta - beta) ** 2, axis=1),
        noise * np.sum(estimators**2, axis=(1, 2)),
    )


@everywhere(DEMO)
def test_caption_and_picture(settings):
    lam, noise = settings["lam"], settings["noise"]
    training, validation, bias_squared, variance = reference(settings["n"], noise, settings["seed"])
    test = bias_squared + variance + noise
    yours, chosen, best = list(LAMS).index(lam), validation.argmin(), test.argmin()
    seen = look(DEMO, **settings)
    assert seen.readout == approx(
        {
            "training error": training[yours],
            "cross-validated error": validation[yours],
            "test error": test[yours],
            "λ chosen by CV": LAMS[chosen],
            "best λ on the slider": LAMS[best],
        }
    )
    measured, hidden = seen.panels
    for panel, role, curve in (
        (measured, DATA, training),
        (measured, ESTIMATE, validation),
        (hidden, RIVAL, bias_squared),
        (hidden, PRIOR, variance),
        (hidden, TRUTH, test),
    ):
        assert panel.lines(role)[0].xy == approx(np.c_[LAMS, curve], abs=1e-9, rel=1e-6)
    assert measured.points(ESTIMATE)[0].xy[0] == approx([LAMS[chosen], validation[chosen]])
    assert hidden.points(TRUTH)[0].xy[0] == approx([LAMS[best], test[best]])
    assert hidden.shapes()[0].boxes.ravel()[[0, 2, 3]] == approx([LAMS[0], LAMS[-1], noise])
    for panel in seen.panels:
        assert panel.lines(YOURS)[0].x == approx(lam)
        assert panel.points(YOURS)[0].xy[0] == approx([lam, 0.95 * panel.ax.get_ylim()[1]])
    assert (np.diff(training) > 0).all()


def test_the_errors_between_the_stops_match_scikit_learn_and_simulation():
    readout = look(DEMO, lam=11, n=55, noise=0.4, seed=1).readout
    X, y, beta = simulate(55, 0.4, 1)
    model = Ridge(alpha=11, fit_intercept=False)
    held_out = cross_val_predict(model, X, y, cv=PredefinedSplit(np.arange(55) % 10))
    assert readout["cross-validated error"] == approx(np.mean((y - held_out) ** 2))
    repeats = (X @ beta)[:, None] + np.random.default_rng(0).normal(0, 0.4**0.5, (55, 4000))
    misses = np.sum((model.fit(X, repeats).coef_ - beta) ** 2, axis=1)
    assert readout["test error"] == approx(misses.mean() + 0.4, rel=0.01)


def test_every_sample_s_curves_stay_on_the_axes():
    for seed in DEMO.controls["seed"].values:
        for n in (50, 60):
            for panel in look(DEMO, seed=seed, n=n, noise=0.6).panels:
                curves = [line for role in (ESTIMATE, TRUTH) for line in panel.lines(role)]
                assert max(curve.y.max() for curve in curves) < panel.ax.get_ylim()[1]


def test_a_middling_penalty_beats_both_ends():
    small, middle, large = (look(DEMO, lam=lam).readout for lam in (0.1, 20, 10_000))
    for error in ("cross-validated error", "test error"):
        assert middle[error] < min(small[error], large[error])


def test_an_edited_cross_validation_draws_the_curve_and_chooses():
    seen = look(DEMO, cross_validate=lambda X, y, lams: np.log10(lams / 300) ** 2)
    assert seen.panels[0].lines(ESTIMATE)[0].y == approx(np.log10(LAMS / 300) ** 2)
    assert seen.readout["λ chosen by CV"] == 300


def test_more_rows_leave_the_best_penalty_alone():
    assert DEMO.truth(DEMO.prediction()) == "About the same"
