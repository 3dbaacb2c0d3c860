"""Look over any table for rows and values that are not data, before they reach a fit."""

from collections.abc import Collection, Hashable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from .columns import is_text, listed, numbers_in
from .missing_codes import likely_codes
from .summaries import Summary, find_summaries, row_name

MOST_WARNINGS = 5  # about summaries


class Findings(NamedTuple):
    summaries: list[Summary]
    codes: dict[Hashable, list[float]]
    warnings: list[str]  # about the codes, and the summaries that are not sure


def screen(
    table: pd.DataFrame, columns: Collection[Hashable] | None = None, keep_totals: bool = False
) -> Findings:
    """Every column bears on which rows are summaries. Codes are sought in `columns` only."""
    numeric, labels = [], []
    for name, column in table.items():
        numbers = numbers_in(column)
        if not is_text(column, numbers):
            numeric.append((name, numbers))
        if column.dtype.kind == "O":
            labels.append(column.to_numpy(object))
    if table.index.dtype.kind == "O":
        labels.insert(0, table.index.to_numpy(object))

    summaries = []
    if not (keep_totals or table.attrs.get("keep_totals")):
        matrix = np.array([numbers for _, numbers in numeric]).reshape(len(numeric), len(table)).T
        matrix[np.isinf(matrix)] = np.nan  # it would be within rounding of every statistic
        summaries = find_summaries(matrix, labels)
    doubtful = [summary for summary in summaries if not summary.sure]
    warnings = [
        f"{summary.sentence(table)} It is being used as data. If it is a summary, remove it. "
        "If not, pass keep_totals=True."
        for summary in doubtful[:MOST_WARNINGS]
    ]

    codes, is_data = {}, np.ones(len(table), dtype=bool)
    is_data[[summary.position for summary in summaries if summary.sure]] = False
    for name, numbers in numeric:
        data = numbers if is_data.all() else np.where(is_data, numbers, np.nan)
        if (columns is None or name in columns) and (found := likely_codes(data)):
            codes[name] = found
            warnings.append(_code_warning(table, name, data, found))
    return Findings(summaries, codes, warnings)


def _code_warning(table: pd.DataFrame, name: Any, numbers: np.ndarray, codes: list[float]) -> str:
    coded = np.isin(numbers, codes)
    others, count = numbers[~coded], int(coded.sum())
    where = f"row {row_name(table, int(coded.argmax()))}" + f" and {count - 1:,} more" * (count > 1)
    return (
        f"“{name}” holds {listed(map(str, codes))} in {where}, while its other values run from "
        f"{np.nanmin(others):.6g} to {np.nanmax(others):.6g}. That looks like a code for a missing "
        f"value, but is being used as a number. If it is a code, pass missing={ {name: codes}!r}."
    )
