"""What each column is good for, so that a section opens on columns that work."""

from collections.abc import Hashable
from typing import Any

import numpy as np
import pandas as pd

from .columns import Unsuitable, design_matrix, is_text, model_rows, numbers_in

MEASURED = ("numbers", "integers")
MOST_SUGGESTED = 10
# The kind of response that an analysis needs, and what to say if the table has none.
_NEEDS = {
    "fit_logistic": (("two numbers", "two words"), "No column has exactly two values"),
    "fit_poisson": (("integers",), "No column holds counts (0, 1, 2, …)"),
}


def kind(column: pd.Series) -> str:
    numbers = numbers_in(column)
    if is_text(column, numbers):
        return "two words" if column.nunique() == 2 else "text"
    distinct = np.unique(numbers[np.isfinite(numbers)])
    if len(distinct) < 3:
        return ("empty", "constant", "two numbers")[len(distinct)]
    if (distinct % 1).any() or distinct[0] < 0:
        return "numbers"
    return "row numbers" if distinct[0] <= 1 and (np.diff(numbers) == 1).all() else "integers"


def suggest_response(analysis: str, kinds: dict[Hashable, str]) -> Hashable:
    """The last column that suits, since tables tend to end with their outcome."""
    wanted, lack = _NEEDS.get(analysis, (MEASURED, "No column holds numbers that vary"))
    spare = () if analysis in _NEEDS else ("two numbers", "row numbers")
    for allowed in (wanted, spare):
        if suitable := [name for name, kind in kinds.items() if kind in allowed]:
            return suitable[-1]
    raise Unsuitable(f"{lack}, so this analysis does not suit the table.")


def suggest_columns(table: pd.DataFrame, kinds: dict[Hashable, str]) -> list[Any]:
    """Numeric columns that are mostly filled in, with row numbers only as a last resort."""
    numeric = [name for name, kind in kinds.items() if kind in (*MEASURED, "two numbers")]
    full = [name for name in numeric if table[name].count() >= 0.8 * len(table)]
    counters = [name for name, kind in kinds.items() if kind == "row numbers"]
    return full if len(full) > 1 else counters + numeric


def suggest_predictors(
    table: pd.DataFrame, kinds: dict[Hashable, str], response: Hashable
) -> list[Any]:
    """The first few other columns that least squares could take together."""
    chosen: list[Any] = []
    sample = table.iloc[:: len(table) // 2000 + 1].copy()
    sample[response] = np.arange(len(sample))  # it may be words, and only the predictors matter
    for name in suggest_columns(table, kinds):
        if len(chosen) < min(MOST_SUGGESTED, max(1, len(table) // 5)):
            try:
                design_matrix(model_rows(sample, response, [*chosen, name]))
            except Unsuitable:
                continue
            chosen.append(name)
    return chosen
