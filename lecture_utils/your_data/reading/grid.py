"""Find the table in a grid of cells: its row of names, and the rows that belong under it."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Protocol, TypeAlias

import numpy as np
import pandas as pd

from .cells import Cell, marks, tidy
from .files import MAX_CELLS
from .options import Account, Options, TableError

HEAD_ROWS = 200
Progress: TypeAlias = Callable[[str], None]


class Grid(Protocol):
    """A file's cells, by its own row numbers and by column positions from 0."""

    lengths: pd.Series  # how many cells each row was written with, for the rows that are wanted
    head: pd.DataFrame  # the first of those rows, as tidy cells
    points_are_decimal: bool  # whether 1.234 needs no question

    def has_row_names(self, top: int) -> bool:
        """Whether the rows below `top` begin with a cell that it gives no name, as R writes."""

    def below(self, top: int) -> pd.DataFrame:
        """A column is numeric only where its cells leave no doubt."""


def wanted_rows(lengths: pd.Series, options: Options, account: Account) -> pd.Series:
    """Those that are not empty, and that the options do not rule out."""
    lengths = lengths[lengths > 0]
    above, skipped = lengths.index < (options.header or 1), lengths.index.isin(list(options.skip))
    account.left_out |= dict.fromkeys(lengths.index[above].tolist(), "it stands above the names")
    account.left_out |= dict.fromkeys(lengths.index[skipped].tolist(), "it is listed in skip")
    if (lengths := lengths[~(above | skipped)]).empty:
        raise TableError("This file has no rows to read.")
    if lengths.max() * len(lengths) > MAX_CELLS:
        raise TableError(
            f"With {len(lengths):,} rows, and {lengths.max():,} cells in row {lengths.idxmax()}, "
            f"the table is past the limit of {MAX_CELLS:,} cells."
        )
    return lengths


def named_cells(grid: Grid, options: Options, account: Account) -> pd.DataFrame:
    """The rows under the header, with their columns' names."""
    top = _header_row(grid.head, options, account)
    names: list[Cell] = grid.head.loc[top].tolist()[: grid.lengths[top]]
    if options.header is False:
        names = [None] * len(names)
    elif grid.has_row_names(top):
        names.insert(0, "row name")
        account.notes.append(
            f"Row {top} has one cell fewer than the rows below it, so the first column was taken "
            "for the rows' names, as R writes them."
        )
    cells = grid.below(top - 1 if options.header is False else _underlined(grid, top, account))
    if cells.empty:
        raise TableError(f"There are no data under the names in row {top}.")

    used = [n for n, name in enumerate(names) if name is not None or _filled(cells[n]).any()]
    lengths = grid.lengths[cells.index]
    ragged = lengths <= max(used, default=0)
    for beyond in cells.columns[len(names) :]:
        ragged |= _filled(cells[beyond])
    comments = [row for row in cells.index[ragged] if is_comment(cells.at[row, 0])]
    account.left_out |= dict.fromkeys(map(int, comments), "it is a comment")
    if len(odd := lengths[ragged].drop(comments)):
        cause = f"Row {odd.index[0]} has {odd.iloc[0]} cell(s), but row {top} has {len(names)}, "
        cause += "so a value may be in the wrong column."
        if len(odd) <= min(20, (len(cells) + 1) / 2):
            raise TableError(cause, options.skipping(odd.index))
        advice = "Correct the file, or pass header if the names are in another row, or sep."
        raise TableError(f"{cause} {len(odd):,} rows are like that. {advice}")
    cells = cells.drop(comments) if comments else cells
    return cells[used].set_axis(_distinct(names[n] for n in used), axis=1)


def _underlined(grid: Grid, top: int, account: Account) -> int:
    """The header's last row: the next one, if it has dashes for a rule or for "no unit"."""
    for row, cells in grid.head[grid.head.index > top].head(1).iterrows():
        if cells.count() > 1 and not any(str(cell).strip("-–—=_: ") for cell in cells.dropna()):
            account.left_out[int(row)] = "it holds only dashes"
            return int(row)
    return top


def is_comment(first_cell: object) -> bool:
    return isinstance(first_cell, str) and first_cell.startswith(("#", "```", "//"))


def _filled(column: pd.Series) -> pd.Series:
    filled = column.notna()
    if column.dtype == object:  # a cell may hold only spaces
        filled[filled] = np.array([str(cell).strip() != "" for cell in column[filled]], dtype=bool)
    return filled


def _header_row(head: pd.DataFrame, options: Options, account: Account) -> int:
    """The first row that fills most of the width. R and pandas leave its first cell empty."""
    head = head.dropna(how="all")
    if head.empty:
        raise TableError("This file has no rows to read.")
    first = int(head.index[0])
    if options.header and options.header != first:
        raise TableError(f"Row {options.header} holds no names.", {"header": first})
    if options.header is not None:
        return first

    rows = head.iloc[_leading_comments(head) :]
    counts, has_first = rows.count(axis=1), rows[0].notna()
    width = counts.quantile(0.75, interpolation="higher")
    top = int((2 * counts + (has_first.iloc[-1] & ~has_first) > width).idxmax())
    above = head.index[head.index < top].tolist()
    account.left_out |= dict.fromkeys(above, "it stands above the names")
    if above:
        account.notes.append(f"Left out what stands above the names in row {top}.")
    for number in filter(marks, head.loc[top].dropna()):
        cause = f"Row {top} should hold the columns' names, but holds the number {number}."
        no_header = {"header": False, **(options.skipping(above) if above else {})}
        raise TableError(f"{cause} Is it data, or names?", no_header, {"header": top})
    return top


def _leading_comments(head: pd.DataFrame) -> int:
    """How many there are. The last is the header instead if it is as wide as numbers below it."""
    count = int(np.argmin([is_comment(cell) for cell in head[0]]))
    if count and head.iloc[count - 1].count() >= head.iloc[count].count():
        return count - any(map(marks, head.iloc[count].dropna()))
    return count


def _distinct(cells: Iterable[Cell]) -> list[str]:
    """Unnamed columns, and columns that share a name, get their position."""
    names = [" ".join(str(cell).split()) if tidy(cell) is not None else "" for cell in cells]
    names = [name or f"column {n}" for n, name in enumerate(names, 1)]
    while repeated := {name for name, count in Counter(names).items() if count > 1}:
        names = [f"{name} ({n})" if name in repeated else name for n, name in enumerate(names, 1)]
    return names
