"""Read a table as people really save it, or say what is ambiguous about it."""

import sys
import time
from collections.abc import Hashable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from ...kit.text import list_allowed
from ..reading.cells import Column, whole_if_possible
from ..reading.decimals import decimal_marks
from ..reading.delimited import TextGrid
from ..reading.files import ZIP, content_of
from ..reading.grid import Grid, Progress, named_cells
from ..reading.options import Account, Options, TableError
from ..reading.stata import is_stata, read_stata
from ..reading.workbooks import SheetGrid
from .missing_codes import codes_for, without_codes
from .screening import screen

PATIENCE = 2  # seconds, before a read from code starts to report its progress


def read_table(path: str | PathLike[str], **options: Any) -> pd.DataFrame:
    """A text, xlsx or Stata file as a DataFrame. If it is unclear, a ValueError says what to pass.

    The options are `sep`, `decimal`, `encoding`, `sheet`, `header` (the row of names, or False),
    `skip` (a list of rows to leave out), `missing` (a list of codes for a missing value) and
    `keep_totals`. Rows count from 1, as in a spreadsheet. The result's `.attrs["notes"]` says
    what was assumed, and `.attrs["left_out"]` why each other row of the file is not in it.
    """
    start, printed = time.monotonic(), False

    def report(step: str) -> None:
        nonlocal printed
        if printed := time.monotonic() - start > PATIENCE:
            print(f"\r{step}...".ljust(50), end="", file=sys.stderr, flush=True)

    try:
        table = read_rows(Path(path), options.pop("progress", report), **options)
    finally:
        if printed:
            print("\r".ljust(50), end="\r", file=sys.stderr, flush=True)
    table.index = pd.RangeIndex(len(table))
    return table


def read_rows(file: Path, progress: Progress = lambda _: None, **keywords: Any) -> pd.DataFrame:
    """As `read_table`, but indexed by the file's own row numbers."""
    options, account = Options(**keywords), Account()
    content = content_of(file.expanduser())
    if is_stata(file.name, content):
        table = read_stata(content, options, account)
    else:
        kind = SheetGrid if content.startswith(ZIP) else TextGrid
        table = _typed(kind(content, options, account, progress), options, account, progress)
    for option in (options.decimal, options.missing):
        for name in option if isinstance(option, Mapping) else ():
            if name not in table:
                raise TableError(f"There is no column {name!r}. {list_allowed(name, table)}")
    table = without_codes(table, options.missing)
    _check_words(table, options, account)

    findings = screen(table, keep_totals=options.keep_totals)
    if asked := [summary for summary in findings.summaries if summary.sure or summary.labelled]:
        rows = table.index[[summary.position for summary in asked]]
        cause = " ".join(summary.sentence(table) for summary in asked[:3])
        cause += f" So do {len(asked) - 3:,} more rows." * (len(asked) > 3)
        raise TableError(cause, options.skipping(rows), {"keep_totals": True})
    table.attrs = {
        "notes": account.notes + findings.warnings,
        "warnings": findings.warnings,
        "left_out": dict(sorted(account.left_out.items())),
        "keep_totals": options.keep_totals,
    }
    return table


def _typed(grid: Grid, options: Options, account: Account, progress: Progress) -> pd.DataFrame:
    cells = named_cells(grid, options, account)
    done: dict[Hashable, pd.Series] = {}
    columns = []
    for position, (name, column) in enumerate(cells.items(), 1):
        if column.dtype == object:
            progress(f"Reading column {position} of {cells.shape[1]}")
            words = [code for code in codes_for(name, options.missing) if isinstance(code, str)]
            columns.append(Column(name, column, words))
            columns[-1].evidence  # noqa: B018  (the slow part, done while its progress shows)
        else:
            done[name] = whole_if_possible(column)
    other_decimals = any(column.dtype.kind == "f" for column in done.values())
    marks = decimal_marks(columns, options, grid.points_are_decimal, other_decimals)
    for each in columns:
        done[each.name] = each.values(marks[each.name])
        account.notes += each.notes
    return pd.DataFrame({name: done[name] for name in cells}, copy=False)


def _check_words(table: pd.DataFrame, options: Options, account: Account) -> None:
    """Ask about rows that hold units or the real names, and note any stray word."""
    kinds = {name: pd.api.types.infer_dtype(column) for name, column in table.items()}
    if not (mixed := [name for name, kind in kinds.items() if kind.startswith("mixed")]):
        return
    words = table[mixed].map(lambda cell: isinstance(cell, str))
    numeric = table[[name for name, kind in kinds.items() if kind != "string"]]
    count, enough = words.sum(axis=1), 2 - (table.index == table.index[0])
    rows = table.index[(count >= enough) & (count == numeric.count(axis=1))].tolist()
    if rows and options.header is None:
        cause = f"Row {rows[0]} holds only words where the other rows hold numbers."
        raise TableError(cause, options.skipping(rows), {"header": rows[0]})
    for name, row in words.idxmax().items():
        note = f"“{name}” has {words[name].sum():,} word(s) among its numbers"
        account.notes.append(f"{note}, starting with “{table[name][row]!s:.40}” in row {row}.")
