"""What each column is good for, so that a section opens on columns that work."""

from collections.abc import Hashable
from typing import Any

import numpy as np
import pandas as pd

from .columns import Unsuitable, counts_rows, kind
from .design import build_design, identifiable
from .rows import model_rows

MEASURED = ("numbers", "integers")
TWO_VALUED = ("two numbers", "true or false")
CATEGORICAL = ("two words", "categories", "true or false")
MOST_SUGGESTED = 10
# The kind of response that an analysis needs, and what to say if the table has none.
_NEEDS = {
    "fit_logistic": ((*TWO_VALUED, "two words"), "No column has exactly two values"),
    "fit_poisson": (("integers",), "No column holds counts (0, 1, 2, …)"),
}


def kinds_of(table: pd.DataFrame) -> dict[Hashable, str]:
    return {
        name: "row numbers" if counts_rows(cells) else kind(cells) for name, cells in table.items()
    }


def suggest_response(analysis: str, kinds: dict[Hashable, str]) -> Hashable:
    """The last column that suits, since tables tend to end with their outcome."""
    wanted, lack = _NEEDS.get(analysis, (MEASURED, "No column holds numbers that vary"))
    spare = () if analysis in _NEEDS else (*TWO_VALUED, "row numbers")
    for allowed in (wanted, spare):
        if suitable := [name for name, kind in kinds.items() if kind in allowed]:
            return suitable[-1]
    raise Unsuitable(f"{lack}, so this analysis does not suit the table.")


def suggest_columns(
    table: pd.DataFrame, kinds: dict[Hashable, str], also: tuple[str, ...] = ()
) -> list[Any]:
    """Numeric columns, and those of the kinds in `also`, that are mostly filled in.

    Row numbers are only a last resort.
    """
    numeric = [name for name, kind in kinds.items() if kind in (*MEASURED, *TWO_VALUED, *also)]
    full = [name for name in numeric if table[name].count() >= 0.8 * len(table)]
    counters = [name for name, kind in kinds.items() if kind == "row numbers"]
    return full if len(full) > 1 else counters + numeric


def suggest_predictors(
    table: pd.DataFrame, kinds: dict[Hashable, str], response: Hashable
) -> list[Any]:
    """The first few other columns that least squares could take together."""
    chosen: list[Any] = []
    sample = table.iloc[:: len(table) // 2000 + 1]
    for name in suggest_columns(table, kinds, CATEGORICAL):
        if name != response and len(chosen) < MOST_SUGGESTED:
            # The response may be words, and only the predictors matter.
            trial = sample[[*chosen, name]].set_axis(range(1, len(chosen) + 2), axis=1)
            trial[0] = np.arange(len(trial))
            try:
                rows = model_rows(trial, 0, range(1, len(chosen) + 2), keep_totals=True)
                width = identifiable(build_design(rows), rows).X.shape[1] - 1
            except Unsuitable:
                continue
            if width <= min(2 * MOST_SUGGESTED, max(1, len(table) // 5)):
                chosen.append(name)
    return chosen
