"""Take the chosen columns' values from a table, and account for every row that cannot be used."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from .columns import Names, Unsuitable, as_list, find, is_text, levels_in, numbers_in
from .missing_codes import Missing, without_codes
from .screening import screen
from .summaries import row_name


class Rows(NamedTuple):
    """The rows of data that have a value in every chosen column."""

    values: np.ndarray  # for a category, the position of its level
    columns: list[Hashable]
    levels: dict[int, list[str]]  # for the columns that hold categories, by position
    table: pd.DataFrame
    positions: np.ndarray  # in the table
    left_out: pd.Series  # the reason, for each of the table's other rows
    warnings: list[str]

    @property
    def names(self) -> list[str]:
        return [str(column) for column in self.columns]

    def name(self, row: int) -> str:
        return row_name(self.table, self.positions[row])

    def refusal(self, cause: str) -> Unsuitable:
        """A missing-value code or a total may be what is really wrong."""
        return Unsuitable(" ".join([cause, *self.warnings]))


def complete_rows(
    table: pd.DataFrame,
    names: list[Hashable],
    at_least: int,
    missing: Missing = (),
    keep_totals: bool = False,
    *,
    words_from: int | None = None,
) -> Rows:
    """The columns from position `words_from` on may hold categories."""
    if repeated := [name for name in names if names.count(name) > 1]:
        raise Unsuitable(f"“{repeated[0]}” is chosen twice. A column can have only one part.")
    for name in [*names, *(missing if isinstance(missing, Mapping) else ())]:
        find(table, name)
    table = without_codes(table, missing)
    findings = screen(table, names, keep_totals)

    reasons, used = np.empty(len(table), dtype=object), np.ones(len(table), dtype=bool)
    for summary in findings.summaries:
        if summary.sure:
            reasons[summary.position] = f"{summary.reason} (if it is data, pass keep_totals=True)"
            used[summary.position] = False
    values, levels = np.empty((len(table), len(names)), order="F"), {}
    for position, name in enumerate(names):
        may_be_words = words_from is not None and position >= words_from
        values[:, position], levels[position] = _values(table[name], may_be_words)
        blamed = used & ~np.isfinite(values[:, position])
        reasons[blamed] = [_reason(name, cell) for cell in table[name][blamed]]
        used &= ~blamed
    left_out = pd.Series(reasons[~used], table.index[~used], dtype=object, name="reason")
    if len(values := values[used]) < at_least:
        why = f" Most often, {left_out.mode()[0]}." if len(left_out) else ""
        raise Unsuitable(
            f"Too few rows: this needs at least {at_least}, and {len(values)} of the table's "
            f"{len(table):,} have a value in every chosen column.{why}"
        )

    present = {}
    for position, name in enumerate(names):
        if levels[position]:
            codes, values[:, position] = np.unique(values[:, position], return_inverse=True)
            present[position] = [levels[position][int(code)] for code in codes]
        _check_spread(name, values[:, position], present.get(position))
    return Rows(values, names, present, table, np.flatnonzero(used), left_out, findings.warnings)


def model_rows(
    table: pd.DataFrame,
    response: Hashable,
    predictors: Names,
    missing: Missing = (),
    keep_totals: bool = False,
    *,
    at_least: int | None = None,
    words_from: int = 1,
) -> Rows:
    """The response, then the predictors. By default, with a row to spare for each coefficient."""
    if not (chosen := as_list(predictors)):
        raise Unsuitable("Choose at least one predictor.")
    at_least = at_least or len(chosen) + 2
    names = [response, *chosen]
    return complete_rows(table, names, at_least, missing, keep_totals, words_from=words_from)


def numbering_note(table: pd.DataFrame) -> list[str]:
    """`read_table` gives an index from 0, so a row has one number here and another in its file."""
    renumbered = "left_out" in table.attrs and table.index.name != "row"
    return ["Rows go by the table's index here, not by their place in the file."] * renumbered


def _values(column: pd.Series, may_be_words: bool) -> tuple[np.ndarray, list[str]]:
    """Numbers, or the positions of levels, with those levels."""
    numbers = numbers_in(column)
    if pd.api.types.infer_dtype(column) == "boolean":
        return numbers, ["False", "True"]
    if not is_text(column, numbers):
        return numbers, []
    if column.dtype.kind in "mM":
        raise Unsuitable(
            f"“{column.name}” holds dates or times. Turn them into a number, such as the days "
            "since the first."
        )
    if may_be_words:
        return levels_in(column)
    if isinstance(column.dtype, pd.CategoricalDtype) and column.cat.categories.dtype.kind in "iuf":
        return numbers_in(column.astype(float)), []
    example = column[np.isnan(numbers)].dropna().iloc[0]
    raise Unsuitable(
        f"“{column.name}” holds text, such as “{example!s:.40}”, and this needs numbers. If it is "
        "a quantity, take any units, signs such as % and leading zeros out of its cells."
    )


def _check_spread(name: Hashable, values: np.ndarray, levels: list[str] | None) -> None:
    size = np.abs(values).max()
    if np.ptp(values) <= 1e-13 * size:
        value = f"“{levels[0]:.40}”" if levels else f"{values[0]:g}"
        raise Unsuitable(
            f"“{name}” is constant: it is {value} in every row used, so it has no "
            "variation to describe, to explain or to explain with. Choose another column."
        )
    if not 1e-30 < size < 1e30:
        raise Unsuitable(f"“{name}” reaches {size:g}. Give it units that bring it nearer to 1.")


def _reason(name: Hashable, cell: object) -> str:
    if pd.isna(cell) or not str(cell).strip():
        return f"“{name}” is missing"
    return f"“{name}” holds “{cell!s:.40}”, which is not a finite number"
