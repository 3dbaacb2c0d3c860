"""What each column is good for, so that a section opens on columns that work."""

from collections.abc import Hashable

import numpy as np
import pandas as pd

from ..models.design import unit_columns

MOST_SUGGESTED = 10
_MEASURED = ("numbers", "counts")
# The response that an analysis needs, and what to say if the table has none.
_NEEDS = {
    "fit_logistic": (("two numbers", "two levels"), "No column has exactly two values"),
    "fit_poisson": (("counts",), "No column holds counts (0, 1, 2, …)"),
}

Roles = dict[Hashable, str]


def role_of(column: pd.Series, kind: str) -> str:
    """Empty for a column that is never suggested."""
    if kind == "category":
        return {0: "", 1: "", 2: "two levels"}.get(column.nunique(), "levels")
    if kind != "number":
        return ""
    values = column.to_numpy(float)
    distinct = pd.unique(values[np.isfinite(values)])
    if len(distinct) < 3:
        return "two numbers" if len(distinct) == 2 else ""
    if values[0] in (0, 1) and (np.diff(values) == 1).all():
        return "row numbers"
    return "numbers" if (distinct % 1).any() or distinct.min() < 0 else "counts"


def suggest_response(analysis: str, roles: Roles) -> Hashable | None:
    """The last column that suits, since tables tend to end with their outcome."""
    wanted = (
        [_NEEDS[analysis][0]] if analysis in _NEEDS else [_MEASURED, ("two numbers", "row numbers")]
    )
    suitable = (name for each in wanted for name in reversed(roles) if roles[name] in each)
    return next(suitable, None)


def why_no_response(analysis: str) -> str:
    lack = _NEEDS[analysis][1] if analysis in _NEEDS else "No column holds numbers that vary"
    return f"{lack}, so this analysis does not suit the table."


def suggest_columns(
    table: pd.DataFrame, roles: Roles, also: tuple[str, ...] = ()
) -> list[Hashable]:
    """Numeric columns, and those with a role in `also`, that are mostly filled in."""
    suitable = [name for name in roles if roles[name] in (*_MEASURED, "two numbers", *also)][:100]
    full = [name for name in suitable if table[name].count() >= 0.8 * len(table)]
    last_resort = [name for name in roles if roles[name] == "row numbers"]
    return full if len(full) > 1 else last_resort + suitable


def suggest_predictors(table: pd.DataFrame, roles: Roles, response: Hashable) -> list[Hashable]:
    """The first few other columns that least squares could take together."""
    chosen: list[Hashable] = []
    widest = min(2 * MOST_SUGGESTED, max(1, len(table) // 3))
    sample = table.iloc[:: len(table) // 2000 + 1]
    for name in suggest_columns(table, roles, also=("two levels", "levels")):
        if name != response and len(chosen) < MOST_SUGGESTED:
            X = pd.get_dummies(sample[[*chosen, name]].dropna(), drop_first=True).to_numpy(float)
            X = X[np.isfinite(X).all(axis=1)]
            if 0 < X.shape[1] <= min(widest, len(X) - 2):
                is_independent = np.linalg.matrix_rank(unit_columns(X)[0], 1e-9) == X.shape[1]
                chosen += [name] if is_independent else []
    return chosen
