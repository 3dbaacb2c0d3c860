"""Logistic and Poisson regression with an intercept."""

from collections.abc import Callable, Hashable

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy.special import expit, ndtri

from ... import stats
from ...kit.figures.runtime import Demo
from ...kit.figures.stage import Draw
from ...kit.figures.style import ESTIMATE, TRUTH, key
from ...stats.glm import GLMFit
from .columns import Names, quoted
from .design import Degree, Design, Interactions, Reference, build_design, identifiable
from .influence import Influence, cooks_distances, influence
from .meanings import meanings, odds_scale, rate_scale
from .missing_codes import Missing
from .pictures import cloud, frame, labels, picture_notes
from .regression import (
    coefficient_names,
    coefficient_table,
    fit_key,
    fitted_table,
    paint_averages,
    paint_fit,
    paint_residuals,
    residual_demo,
    rows_keys,
)
from .result import Result, repeatable
from .rows import Rows, model_rows

_Z = ndtri(0.975)


@repeatable
def fit_logistic(
    table: pd.DataFrame,
    response: Hashable,
    predictors: Names,
    *,
    degree: Degree = 1,
    interactions: Interactions = (),
    reference: Reference = None,
    missing: Missing = (),
    keep_totals: bool = False,
) -> Result:
    """The response takes two values, numbers or words. The one that sorts last counts as 1.

    The keywords are those of `fit_ols`.
    """
    rows = model_rows(table, response, predictors, missing, keep_totals, words_from=0)
    outcomes, y = _outcomes(rows)
    design = identifiable(build_design(rows, degree, interactions, reference), rows)
    X = design.X
    fit = stats.fit_glm(X, y, "bernoulli")
    if not fit.converged:
        raise rows.refusal(
            f"There is no maximum-likelihood estimate. The predictors separate the two values of "
            f"“{response}”, in all the rows or in one group of them, so the likelihood keeps "
            f"rising as the coefficients grow.{_one_sided(rows, y, (0, 1))} Use fewer predictors."
        )
    eta = X @ fit.coef
    headline = {
        "deviance": fit.deviance,
        "deviance without predictors": stats.fit_glm(X[:, :1], y, "bernoulli").deviance,
        "accuracy": np.mean((eta > 0) == y),
        "accuracy without predictors": max(y.mean(), 1 - y.mean()),
    }
    note = f"“{outcomes[1]}” counts as 1 and “{outcomes[0]}” as 0."
    p, variances = expit(eta), np.maximum(expit(eta) * expit(-eta), 1e-200)
    return Result.of(
        rows,
        f"Logistic regression for “{response}”",
        _coefficients(design, fit, "odds ratio"),
        headline,
        [note, *design.notes, *picture_notes(rows.names, len(y))],
        _picture(rows, y, eta, expit, "log-odds", y - p, "residual"),
        _influence(rows, design, y, "bernoulli", fit, p, variances),
        meanings=meanings(rows, design, fit.coef, odds_scale(str(response), outcomes[1])),
        fitted=fitted_table(rows, fitted=p, residual=y - p),
    )


@repeatable
def fit_poisson(
    table: pd.DataFrame,
    response: Hashable,
    predictors: Names,
    *,
    degree: Degree = 1,
    interactions: Interactions = (),
    reference: Reference = None,
    missing: Missing = (),
    keep_totals: bool = False,
) -> Result:
    """The response is a count, and the log of its mean is linear in the predictors.

    The keywords are those of `fit_ols`.
    """
    rows = model_rows(table, response, predictors, missing, keep_totals)
    y = rows.values[:, 0]
    if (wrong := y[(y < 0) | (y % 1 != 0)]).size:
        raise rows.refusal(
            f"Poisson regression needs counts (0, 1, 2, …), but “{response}” holds "
            f"{wrong[0]:.15g}. For a measurement, use least squares."
        )
    design = identifiable(build_design(rows, degree, interactions, reference), rows)
    X = design.X
    fit = stats.fit_glm(X, y, "poisson")
    if not fit.converged:
        raise rows.refusal(
            "There is no maximum-likelihood estimate. The predictors pick out a group of rows in "
            f"which “{response}” is always 0, so its log-rate falls for ever."
            f"{_one_sided(rows, y, (0,))} Use fewer predictors."
        )
    eta = X @ fit.coef
    mu = np.exp(eta.clip(-400))  # never 0, which would leave a count of 0 without a residual
    pearson = (y - mu) / np.sqrt(mu)
    dispersion = pearson @ pearson / (len(y) - X.shape[1])
    headline = {
        "deviance": fit.deviance,
        "deviance without predictors": stats.fit_glm(X[:, :1], y, "poisson").deviance,
        "dispersion": dispersion,
    }
    notes = design.notes + picture_notes(rows.names, len(y))
    if dispersion > 1.5:
        notes.insert(
            0,
            f"The counts vary {dispersion:,.1f} times as much as a Poisson's would, so the "
            f"standard errors are too small by a factor of about {np.sqrt(dispersion):,.1f}.",
        )
    return Result.of(
        rows,
        f"Poisson regression for “{response}”",
        _coefficients(design, fit, "rate ratio"),
        headline,
        notes,
        _picture(rows, y, eta, np.exp, "log-rate", pearson, "residual / √fitted value"),
        _influence(rows, design, y, "poisson", fit, mu, mu),
        meanings=meanings(rows, design, fit.coef, rate_scale(str(response))),
        fitted=fitted_table(rows, fitted=mu, residual=y - mu),
    )


def _outcomes(rows: Rows) -> tuple[list[str], np.ndarray]:
    """The response's two values, and which rows have the one that sorts last."""
    values = np.unique(rows.values[:, 0])
    words = rows.levels.get(0) or [f"{value:.15g}" for value in values]
    if len(words) != 2:
        raise rows.refusal(
            f"Logistic regression needs a response with exactly two values, but “{rows.names[0]}” "
            f"has {len(words):,}, such as {quoted(word[:30] for word in words[:4])}."
        )
    if 0 in rows.levels and words != sorted(words):  # categories have an order of their own
        words, values = words[::-1], values[::-1]
    return words, (rows.values[:, 0] == values[1]).astype(float)


def _one_sided(rows: Rows, y: np.ndarray, extremes: tuple[int, ...]) -> str:
    """A sentence about a level within which the response is stuck at an extreme, if any is."""
    for column in sorted(rows.levels.keys() - {0}):
        means = pd.Series(y).groupby(rows.values[:, column]).mean()
        for code in means.index[means.isin(extremes)]:
            level = rows.levels[column][int(code)]
            return f" It never varies where “{rows.names[column]}” is “{level}”."
    return ""


def _coefficients(design: Design, fit: GLMFit, ratio: str) -> pd.DataFrame:
    with np.errstate(over="ignore"):
        ratios = np.r_[np.nan, np.exp(fit.coef[1:])]
    return coefficient_table(design, fit.coef, fit.standard_errors, _Z).assign(**{ratio: ratios})


def _influence(
    rows: Rows,
    design: Design,
    y: np.ndarray,
    family: str,
    fit: GLMFit,
    means: np.ndarray,
    variances: np.ndarray,
) -> Influence:
    def estimate(kept: np.ndarray) -> np.ndarray:
        if not (refit := stats.fit_glm(design.X[kept], y[kept], family)).converged:
            raise ValueError("The likelihood has no maximum.")
        return refit.coef

    scores = cooks_distances(design.X[:, 1:], (y - means) / np.sqrt(variances), variances)
    units = np.r_[np.inf, fit.standard_errors[1:]]
    return influence(rows, scores, coefficient_names(design), estimate, fit.coef, units)


def _picture(
    rows: Rows,
    y: np.ndarray,
    eta: np.ndarray,
    mean: Callable[[np.ndarray], np.ndarray],
    scale: str,
    residuals: np.ndarray,
    residual_label: str,
) -> Demo:
    fitted, label = mean(eta), labels(rows.names)[0] + ", as 0 or 1" * (mean is expit)

    def generalised_fit(fig: Figure, against: int) -> Draw:
        """If the model is right, the means of neighbouring rows follow the fitted curve."""
        fit_ax, residual_ax = fig.subplots(1, 2)
        if against:
            paint_fit(fit_ax, rows, against, y, fitted, label)
        else:
            title = "Data and fitted mean"
            frame(fit_ax, eta, np.r_[y, fitted], f"fitted {scale}, Xβ", label, title)
            cloud(fit_ax, eta, y)
            grid = np.linspace(eta.min(), eta.max(), 200)
            ESTIMATE.line(fit_ax, grid, mean(grid))
            paint_averages(fit_ax, eta, y)
        paint_residuals(residual_ax, rows, fitted, residuals, against, residual_label)
        row, means = rows_keys(rows)
        fit = fit_key() if against else ESTIMATE.line_key("fitted mean")
        key(fig, row, fit, means, TRUTH.line_key("zero"))
        return lambda: {"lowest fitted value": fitted.min(), "highest fitted value": fitted.max()}

    return residual_demo(generalised_fit, rows)
