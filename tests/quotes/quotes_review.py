"""Each picture is read at the settings that the review opens it with."""

import ast
from functools import cache

import numpy as np
from pytest import approx
from scipy import stats

from lecture_utils import demos
from lecture_utils.authoring import MISS
from tests.demos.picture import look
from tests.test_notebooks import cells


@cache
def openings():
    found = {}
    for source in cells("review", "code"):
        if source.startswith("explore("):
            call = ast.parse(source, mode="eval").body
            settings = {k.arg: ast.literal_eval(k.value) for k in call.keywords}
            found.setdefault(call.args[0].attr, settings)
    return found


def seen(demo, **moved):
    return look(getattr(demos, demo), **openings()[demo] | moved)


def shown(demo, name, **moved):
    return seen(demo, **moved).readout[name]


def along(demo, name, control, values, **moved):
    return np.array([shown(demo, name, **{control: value}, **moved) for value in values])


def falls(values):
    return bool(np.all(np.diff(values) < 0))


def best_stop(demo, name, control):
    stops = getattr(demos, demo).controls[control].values
    return stops[along(demo, name, control, stops).argmin()]


def verdicts(**moved):
    _, unknown, _, given = seen("conditional_independence", **moved).panels
    return [panel.texts()[-1].words[0] for panel in (unknown, given)]


def bayes(prevalence):
    return shown("bayes_test", "P(ill | positive)", prevalence=prevalence)


def diverges_past(limit):
    outcomes = along("gradient_descent", "outcome", "step_size", [limit - 0.03, limit + 0.01])
    return list(outcomes) == ["settled", "diverging"]


def tightening(name):
    few, many = along("method_of_moments", name, "n", [10, 200])
    return few / many


def some_restarts_solve_it():
    errors = along("shallow_vs_deep", "network's error on them", "restart", range(13, 21))
    return errors.min() < 0.1 < errors.max()


NUMBERS = {
    "peak_density": lambda: shown("pmf_pdf", "peak density"),
    "within_one_sigma": lambda: shown("gaussian", "shaded probability"),
    "rare_rain": lambda: [
        shown("joint_table", name, rain=0.1) for name in ("P(bus | rain)", "P(rain | bus)")
    ],
    "rare_and_far": lambda: [
        seen("expectation").settings["probability"],
        shown("expectation", "fourth value's share of the variance"),
    ],
    "mean_square": lambda: stats.uniform.moment(2),
    "squared_mean": lambda: stats.uniform.mean() ** 2,
    "accuracy": lambda: [seen("bayes_test").settings[s] for s in ("sensitivity", "specificity")],
    "ill_if_positive": lambda: bayes(1 / 100),
    "at_a_clinic": lambda: bayes(0.2),
    "coin_mle": lambda: shown("bernoulli_likelihood", "k/n"),
    "and_intercept": lambda: shown("and_additive", "b₀"),
    "and_r_squared": lambda: shown("and_additive", "R²"),
    "step_limit": diverges_past,
}

CLAIMS = {
    "a point has mass but no area": lambda: (
        shown("pmf_pdf", "area", a=0, b=0) == 0 < shown("pmf_pdf", "sum of heights", a=0, b=0)
    ),
    "the total's mean stays at 7, and its variance runs from 0 to twice the sum": lambda: [
        along("linearity", "E[T]", "dependence", [-1, 1]) == approx(7),
        along("linearity", "Var T", "dependence", [-1, 1]) == approx([0, 2 * 35 / 6]),
    ],
    "Jensen's gap changes sign at k = 1": lambda: (
        np.sign(along("function_of_x", "gap E[g(X)] − g(E[X])", "power", [0.5, 1, 2]).round(9))
        == [-1, 0, 1]
    ),
    "the verdicts change places": lambda: (
        verdicts() == verdicts(graph="common cause")[::-1] == ["independent", "dependent"]
    ),
    "the best divisor is n + 1": lambda: best_stop("sampling_distribution", "MSE", "c") == 1,
    "the rescaled row stays the same": lambda: (
        along("joint_table", "P(bus | rain)", "rain", [0.1, 0.9], given="rain") == approx(0.6)
    ),
    "there is no MLE": lambda: shown("mle_missing", "MLE of β") == "none",
    "two observations are called impossible": lambda: (
        len(seen("method_of_moments").panels[0].points(MISS)[0].x) == 2
    ),
    "the MLE tightens faster": lambda: (
        tightening("RMSE of MLE, in the same") > 3 * tightening("RMSE of moments, in 1,000 samples")
    ),
    "the MAE line has R² below 0, and stays put": lambda: [
        shown("metrics", "MAE line's R²") < 0,
        np.ptp(along("metrics", "MAE line's slope", "height", [-1, -10])) == 0,
    ],
    "coefficients of 1 give a right angle": lambda: (
        shown("ols_projection", "angle to the plane (degrees)", intercept=1, slope=1) == approx(90)
    ),
    "the lasso drops inputs": lambda: falls(
        along("regularization_paths", "lasso zeros", "kept", [0.1, 0.4, 0.7])
    ),
    "β₁ changes sign": lambda: np.prod(along("interaction", "β₁", "origin2", [0, -2])) < 0,
    "AND's slopes and R² fall with p": lambda: [
        falls(along("and_additive", name, "p", [0.5, 0.3, 0.1])) for name in ("b₁", "R²")
    ],
    "the hump survives until μ is 0": lambda: (
        along("strong_convexity", "f − μx² is", "mu", [0.05, 0]) == ["not convex", "convex"]
    ),
    "logistic regression does no better than a coin": lambda: (
        shown("shallow_vs_deep", "logistic's error on 2,000 test points") == approx(0.5, abs=0.03)
    ),
    "some restarts get stuck, and some do not": some_restarts_solve_it,
}
