"""Which rows sway an analysis most, and what it gives without them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..wording import cell_text, named_rows
from .design import unit_columns
from .rows import Rows

MOST_NAMED = 3
MANY_ROWS = 20_000  # with more, the named rows are left out only all together, to save refitting


class Influence(NamedTuple):
    table: pd.DataFrame  # the estimates, with all the rows and without each that is named
    sentences: list[str]


def influence(
    rows: Rows,
    scores: np.ndarray,
    names: Sequence[str],
    estimate: Callable[[np.ndarray], ArrayLike],
    full: ArrayLike,
    units: ArrayLike,
    headline: int | None = None,
) -> Influence:
    """Leave out the rows of highest score, and call `estimate` with a mask of the others.

    `full` holds the estimates from all the rows, and their changes are compared in `units`. The
    estimate at `headline` is always reported. A score of NaN marks a row that no fit can spare.
    """
    full, count = np.asarray(full), len(scores)
    ranked = np.argsort(-scores, stable=True)[: min(MOST_NAMED, count - 2)]
    named = [row for row in ranked if not np.isnan(scores[row])]
    groups = [[row] for row in named if count <= MANY_ROWS]
    if len(named) > 1 and count >= 10:
        groups.append(named)
    table, sentences = {"all rows": full}, []
    for group in groups:
        who = named_rows(rows.table.index[group])
        try:
            without = np.asarray(estimate(~np.isin(np.arange(count), group)))
        except ValueError:
            table[f"without {who}"] = np.full(len(full), np.nan)
            sentences.append(f"Without {who}, the other rows give no estimate at all.")
            continue
        table[f"without {who}"] = without
        moved = int(np.argmax(np.abs(without - full) / np.maximum(units, 1e-300)))
        changes = (
            _change(names[n], full[n], without[n])
            for n in dict.fromkeys([moved, moved if headline is None else headline])
        )
        sentences.append(f"Without {who}, {', and '.join(changes)}.")
    if len(alone := np.flatnonzero(np.isnan(scores))):
        who = named_rows(rows.table.index[alone])
        sentences.append(f"A coefficient rests wholly on one row, and is lost without it: {who}.")
    return Influence(pd.DataFrame(list(table.values()), list(table), list(names)), sentences)


def _change(name: str, before: float, after: float) -> str:
    if cell_text(before) == cell_text(after):
        return f"{name} stays at {cell_text(before)}"
    return f"{name} goes from {cell_text(before)} to {cell_text(after)}"


def cooks_distances(
    X: np.ndarray, residuals: np.ndarray, variances: np.ndarray | None = None, lam: float = 0
) -> np.ndarray:
    """r²h / (1 − h)², up to a factor, for Pearson residuals r and leverages h.

    X has no column of ones. `lam` is a ridge penalty on its centred columns of unit length.
    """
    Z = np.column_stack([np.ones(len(X)), unit_columns(X)[0]])
    if variances is not None:
        Z *= np.sqrt(variances)[:, None]
    penalty = np.sqrt(lam) * np.eye(Z.shape[1])[1:]
    R = np.linalg.qr(np.vstack([Z, penalty]), mode="r")
    leverage = ((Z @ np.linalg.pinv(R)) ** 2).sum(axis=1)
    room = np.where(leverage < 1 - 1e-9, 1 - leverage, np.nan)
    return residuals**2 * leverage / room**2


def column_influence(rows: Rows) -> Influence:
    """On one column's mean and standard deviation, which the farthest values move most."""
    x = rows.values[:, 0]
    return influence(
        rows,
        np.abs(x - x.mean()),
        ["the mean", "the standard deviation"],
        lambda kept: [x[kept].mean(), x[kept].std()],
        [x.mean(), x.std()],
        units=[1, np.inf],
        headline=1,
    )
