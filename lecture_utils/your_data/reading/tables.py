"""Read a table as people really save it, or ask about what is unclear."""

import sys
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from .checking import checked_table
from .delimited import TextGrid
from .files import ZIP, content_of
from .layout import Grid, named_columns
from .options import Options, TableError, is_row_number
from .record import Reading
from .stata import is_stata, stata_columns
from .workbooks import SheetGrid


def read_table(
    path: str | PathLike[str], *, row_numbers: bool = False, checksum: str = "", **options: Any
) -> pd.DataFrame:
    """A text, xlsx or Stata file as a DataFrame. If it is unclear, a ValueError says what to pass.

    `header` is the row of names, or False. `skip` lists rows to leave out, counting from 1 as a
    spreadsheet does. `missing=[-999]` declares a code for a missing value, and
    `types={"arm": "category"}` says whether a column holds a "number", "category" or "text".
    There are also `sep`, `decimal`, `encoding` and `sheet`.

    With `row_numbers=True`, the index holds the file's own row numbers. With a `checksum`, a file
    that has changed is refused. The result's `.attrs["notes"]` says what was assumed, and
    `.attrs["left_out"]` why each other row of the file is not in it.
    """
    reading = Reading(Options(**options), lambda step: print(step, end="\r", file=sys.stderr))
    table = read_file(Path(path), reading, checksum)
    reading.options.check_columns(table.columns)
    if not row_numbers:
        table.index = pd.RangeIndex(len(table))
        del table.attrs["source"]["row_numbers"]
    return table


def read_file(file: Path, reading: Reading, checksum: str = "") -> pd.DataFrame:
    """Indexed by the file's own row numbers. `.attrs["source"]` says how to read it again."""
    if not all(map(is_row_number, skip := reading.options.skip)):
        raise TableError(f"skip must be a list of row numbers from 1, not {skip!r}.")
    content = content_of(file := file.expanduser())
    if checksum not in ("", found := checksum_of(content)):
        raise TableError(
            f"{file.name} has changed since this was written, so its rows may have moved. Check "
            "any row numbers in skip and header, and then remove the argument checksum."
        )
    if is_stata(content):
        cells, points_are_decimal = stata_columns(content, reading), True
    else:
        grid: Grid = (SheetGrid if content.startswith(ZIP) else TextGrid)(content, reading)
        cells, points_are_decimal = named_columns(grid, reading), grid.points_are_decimal
    table = checked_table(cells, reading.rows_left().rename("row"), reading, points_are_decimal)
    table.attrs["left_out"] = {row: why for row, why in sorted(reading.left_out.items()) if why}
    table.attrs["source"] = {
        "path": str(file.resolve()),
        **reading.options.only(table.columns).given(),
        "row_numbers": True,
        "checksum": found,
    }
    return table


def checksum_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
