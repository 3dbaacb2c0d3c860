"""The grid of one sheet of an xlsx workbook."""

import io
import re
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Any
from warnings import catch_warnings
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd

from ...kit.text import list_allowed
from .cells import Cell, tidy
from .files import MAX_BYTES
from .grid import HEAD_ROWS, Progress, wanted_rows
from .options import Account, Options, TableError

MAX_UNPACKED_BYTES = 4 * MAX_BYTES  # a sheet's XML is about four times as long as its CSV
_DAMAGE = (BadZipFile, zlib.error, OSError, LookupError, SyntaxError, ValueError, TypeError)
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


class SheetGrid:
    points_are_decimal = False

    def __init__(
        self, content: bytes, options: Options, account: Account, progress: Progress
    ) -> None:
        try:
            with catch_warnings(action="ignore", category=UserWarning):  # of styles that it drops
                rows = _sheet_rows(content, options.sheet, account, progress)
        except TableError:
            raise
        except _DAMAGE as error:
            raise TableError("This file is damaged, or is not an xlsx workbook.") from error
        lengths = pd.Series(map(len, rows.values()), pd.Index(list(rows), name="row"), dtype=int)
        lengths = wanted_rows(lengths, options, account)
        cells = np.full((len(lengths), lengths.max()), None, dtype=object)
        for position, row in enumerate(lengths.index):
            cells[position, : len(rows[row])] = rows[row]
        self._cells = pd.DataFrame(cells, lengths.index, dtype=object)
        self.lengths, self.head = lengths.clip(lower=lengths.max()), self._cells.head(HEAD_ROWS)

    def has_row_names(self, top: int) -> bool:
        return False

    def below(self, top: int) -> pd.DataFrame:
        cells = self._cells[self._cells.index > top]
        return pd.DataFrame({n: _typed(column) for n, column in cells.items()})


def _typed(cells: pd.Series) -> pd.Series:
    if pd.api.types.infer_dtype(cells) in ("integer", "floating", "mixed-integer-float"):
        numbers = cells.astype(float)
        return numbers if numbers.abs().max() < 2**53 else cells
    return cells


def _sheet_rows(
    content: bytes, name: str | None, account: Account, progress: Progress
) -> dict[int, list[Cell]]:
    """The rows that hold something."""
    from openpyxl import load_workbook

    archive = ZipFile(io.BytesIO(content))
    if (size := sum(part.file_size for part in archive.infolist())) > MAX_UNPACKED_BYTES:
        raise TableError(f"This workbook unpacks to {size / 1e6:,.0f} MB, and the limit is 400 MB.")
    progress("Opening the workbook")
    typed, results = (load_workbook(io.BytesIO(content), True, data_only=d) for d in (0, 1))
    for sheet in (*typed.worksheets, *results.worksheets):
        sheet.reset_dimensions()  # some programs record the wrong size
    title = _chosen_sheet(typed.worksheets, name, account)
    rows = {}
    for number, cells in enumerate(_calculated(typed[title], results[title]), 1):
        if any(cell is not None for cell in cells):
            rows[number] = cells
        if number % 5000 == 0:
            progress(f"Reading row {number:,}")
    # openpyxl knows of merged cells only when it holds every cell's style in memory too.
    _fill_merged(rows, archive.read(typed[title]._worksheet_path), account)
    return rows


def _chosen_sheet(sheets: list[Any], name: str | None, account: Account) -> str:
    filled = [sheet for sheet in sheets if any(set(row) - {None} for row in sheet.values)]
    titles = [sheet.title for sheet in filled]
    if name is not None and name not in titles:
        raise TableError(f"No sheet {name!r} holds data. {list_allowed(name, titles)}")
    if not titles:
        raise TableError("This workbook has no rows to read.")
    if name is not None or len(titles) == 1:
        return name or titles[0]
    with_numbers = [sheet.title for sheet in filled if _holds_numbers(sheet)]
    if len(with_numbers) != 1:
        raise TableError("Several sheets hold data.", *({"sheet": title} for title in titles))
    account.notes.append(f"Read the sheet “{with_numbers[0]}”, the only one that holds numbers.")
    return with_numbers[0]


def _holds_numbers(sheet: Any) -> bool:
    cells = (cell for row in islice(sheet.values, HEAD_ROWS) for cell in row)
    return any(re.fullmatch(r"=.*|-?[\d.,]+", str(cell)) for cell in cells)


def _calculated(typed: Any, results: Any) -> Iterator[list[Cell]]:
    calculated = enumerate(results.rows)  # read only as far as the last formula
    for position, row in enumerate(typed.rows):
        if any(cell.data_type == "f" for cell in row):
            row = map(_result, row, next(cells for n, cells in calculated if n == position))
        yield list(map(_cell, row))


def _result(typed: Any, result: Any) -> Any:
    if typed.data_type == "f" and result.data_type == "n" and result.value is None:
        cause = f"Cell {typed.coordinate} holds a formula without its result."
        raise TableError(f"{cause} Open the file in a spreadsheet program and save it again.")
    return result


def _cell(cell: Any) -> Cell:
    value = cell.value
    if type(value) is int and re.fullmatch("00+", cell.number_format):  # 7, shown as 007
        return str(value).zfill(len(cell.number_format))
    if value is None or type(value) in (int, float):
        return value
    text = str(value).upper() if isinstance(value, bool) else str(value)
    return tidy(text.removesuffix(" 00:00:00"))


def _fill_merged(rows: dict[int, list[Cell]], sheet_xml: bytes, account: Account) -> None:
    """A cell merged down several rows belongs to each of them."""
    from openpyxl.utils import column_index_from_string

    numbers, filled = np.array(list(rows)), 0
    for letters, first, last in _MERGED.findall(sheet_xml):
        column, top = column_index_from_string(letters.decode()) - 1, rows.get(int(first), [])
        start, stop = np.searchsorted(numbers, [int(first), int(last)], "right")
        for row in numbers[start:stop] if column < len(top) else ():
            rows[row] += [None] * (column + 1 - len(rows[row]))
            rows[row][column] = top[column]
            filled += 1
    if filled:
        account.notes.append("Repeated each merged cell in every row that it spans.")
