"""Read a CSV, TSV or xlsx file as people really save it, or say what is ambiguous about it."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Literal
from warnings import catch_warnings
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd
from bs4 import UnicodeDammit
from pandas.api.types import infer_dtype

from .text import list_allowed

MAX_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 4 * MAX_BYTES  # a sheet's XML is about four times as long as its CSV

Cell = str | float  # only a workbook says which of its cells are numbers
Skipping = Callable[[list[int]], dict[str, Any]]  # the advice that also leaves these rows out
Row = tuple[int, list[Any]]  # its number as a spreadsheet shows it, and its cells

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "<na>"}
# Among words, these may be real answers.
_MISSING_NUMBER = _MISSING | {"none", "missing", "n.a.", ".", "..", "-", "--", "–", "—", "?"}
_SPACERS = " '’\u00a0\u2009\u202f"
_NUMBER = {
    point: re.compile(
        rf"[-+−]?(?=[{point}]?\d)(\d*|[1-9]\d{{0,2}}([{group}{_SPACERS}]\d{{3}})+)"
        rf"([{point}]\d*)?([eE][-+]?\d+)?",
        re.ASCII,
    ).fullmatch
    for point, group in (".,", ",.")
}
_PLAIN = {p: str.maketrans(f"{p}−", ".-", group + _SPACERS) for p, group in (".,", ",.")}
_SUMMARY = re.compile(r"((grand )?totals?|sum|mean|average):?", re.IGNORECASE).fullmatch


class TableError(ValueError):
    """Why a file cannot be read. Each of `fixes` holds arguments that would settle it."""

    def __init__(self, cause: str, *fixes: dict[str, Any]) -> None:
        self.cause, self.fixes = cause, fixes
        advice = f" Pass {' or '.join(map(as_arguments, fixes))}." if fixes else ""
        super().__init__(cause + advice)


def as_arguments(options: dict[str, Any]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in options.items())


def read_table(
    path: str | PathLike[str],
    *,
    sep: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    header: int | Literal[False] | None = None,
    names: Sequence[str] | None = None,
    skip: Collection[int] | None = None,
    blank_formulas: bool = False,
) -> pd.DataFrame:
    """A CSV, TSV or xlsx file as a DataFrame. If it is ambiguous, a ValueError says what to pass.

    Rows count from 1, as in a spreadsheet. `header` is the row of names, or False if there is
    none; `names` replaces them; `skip` lists rows to leave out. `blank_formulas` reads formulas
    that were never calculated as missing. `.attrs["notes"]` says what was assumed.
    """
    return read_numbered(**locals()).reset_index(drop=True)


def read_numbered(
    path: str | PathLike[str], progress: Callable[[str], None] = lambda _: None, **options: Any
) -> pd.DataFrame:
    """As `read_table`, but indexed by the file's row numbers."""
    file = Path(path).expanduser()
    notes: list[str] = []
    header, skip, decimal = map(options.get, ("header", "skip", "decimal"))
    if decimal not in (None, ".", ","):
        raise TableError(f"decimal must be '.' or ',', not {decimal!r}.")
    if not (header is None or header is False or type(header) is int and header > 0):
        raise TableError(f"header must be False or a row number, counting from 1, not {header!r}.")
    if not isinstance(skip, Collection | None) or not all(type(n) is int for n in skip or ()):
        raise TableError(f"skip must be a list of row numbers, such as [2, 7], not {skip!r}.")
    left_out = set(skip or ())

    def wanted(rows: Iterator[Row]) -> Iterator[Row]:
        for number, cells in rows:
            if number % 10_000 == 0:
                progress(f"Reading row {number:,}")
            if cells.count("") < len(cells) and number >= (header or 0) and number not in left_out:
                yield number, cells

    def skipping(rows: list[int]) -> dict[str, Any]:
        return {"skip": sorted(left_out.union(rows))}

    rows, sep = _open(file, options, wanted, notes)
    with catch_warnings(action="ignore", category=UserWarning):  # of styles that openpyxl drops
        numbers, lengths, grid = _grid(wanted(rows), np.dtypes.StringDType() if sep else object)
    filled = grid != ""
    top = 0 if header is not None else _header_position(grid, filled, numbers, skipping)
    if header and header != numbers[0]:
        raise TableError(f"Row {header} holds no names.", {"header": numbers[0]})
    if top:
        notes.append(f"Left out what stands above the names in row {numbers[top]}.")
    used = np.flatnonzero(filled[top:].any(axis=0))
    if sep:
        _check_lengths(numbers[top:], lengths[top:], filled[top:], used, skipping)
    found = [""] * len(used) if header is False else grid[top, used].tolist()
    names = _names(found, options.get("names"), numbers[top])
    body = top + (header is not False)
    if body == len(grid):
        raise TableError(f"There are no data under the names in row {numbers[top]}.")
    label = grid[-1, filled[-1].argmax()]
    if skip != [] and _SUMMARY(str(label)) and (grid[body:] == label).sum() == 1:
        cause = f"Row {numbers[-1]}, “{label}”, looks like a summary of the rows above it."
        raise TableError(cause, skipping(numbers[-1:]), {"skip": []})

    index = pd.Index(numbers[body:], name="row")
    cells = {name: grid[body:, position] for name, position in zip(names, used, strict=True)}
    marks = dict.fromkeys(cells, decimal) if decimal else _decimal_marks(cells, index, sep, notes)
    columns: dict[str, pd.Series] = {}
    for name, mark in marks.items():
        progress(f"Reading column {len(columns) + 1} of {len(marks)}")
        columns[name] = _column(cells[name].tolist(), mark, index)
    table = pd.DataFrame(columns)
    table.attrs["notes"] = [*notes, *_stray_words(table, header is None, skipping)]
    return table


def _open(
    file: Path, options: dict[str, Any], wanted: Callable[..., Iterator[Row]], notes: list[str]
) -> tuple[Iterator[Row], str | None]:
    """The rows, and the separator unless the file is a workbook."""
    if (size := file.stat().st_size) > MAX_BYTES:
        raise TableError(f"{file.name} holds {size / 1e6:,.1f} MB, and the limit is 100 MB.")
    if not (content := file.read_bytes()):
        raise TableError(f"{file.name} is empty.")
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise TableError("This is an old .xls workbook, or has a password. Save it as xlsx or CSV.")
    if content.startswith(b"PK\x03\x04"):
        return _sheet_rows(file, options.get("sheet"), options.get("blank_formulas")), None
    text = _decode(content, options.get("encoding"), notes)
    lines = enumerate(([line.strip("\r\n ")] for line in _lines(text)), 1)
    sep = options.get("sep") or _separator(list(islice(wanted(lines), 200)))
    return _text_rows(text, sep), sep


def _decode(content: bytes, encoding: str | None, notes: list[str]) -> str:
    if encoding:
        try:
            text = content.decode(encoding).removeprefix("\ufeff")
        except (UnicodeError, LookupError) as error:
            raise TableError(f"encoding={encoding!r} does not fit this file: {error}.") from None
    else:
        decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
        text, used = decoded.unicode_markup or "", decoded.original_encoding
        if used and not used.startswith("utf"):
            notes.append(f"Read as {used}. If letters look wrong, pass the file's encoding.")
    if "\0" in text:
        cause = "This is not a text file, or it is UTF-16 without a byte-order mark."
        raise TableError(cause, {"encoding": "utf-16-le"}, {"encoding": "utf-16-be"})
    return text


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in re.finditer(r"[^\r\n]*(\r\n?|\n)|.+", text))


def _text_rows(text: str, sep: str) -> Iterator[Row]:
    if len(sep) != 1:
        raise TableError(f"sep must be one character, such as ';', not {sep!r}.")
    padding = re.compile(rf'" +(?=[{re.escape(sep.strip(" "))}\r\n]|$)')
    unpadded = (padding.sub('"', line) for line in _lines(text))
    reader = csv.reader(unpadded, delimiter=sep, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, list(map(str.strip, cells))
    except csv.Error:
        cause = f"Row {number + 1} has a quotation mark that does not close at the end of a cell."
        raise TableError(f"{cause} Correct it, or pass sep if {sep!r} is the wrong one.") from None


def _separator(first_rows: list[Row]) -> str:
    """The one that cuts most lines into equally many cells. The comma loses a tie."""
    lines = [re.sub('"[^"]*"', "x", line) for _, (line,) in first_rows]
    votes = {}
    for sep in "\t;|,":
        cut = [line for line in lines if sep in line]
        one_column = sep == "," and cut and sep not in lines[0] and all(map(_is_number, cut))
        if cut and not one_column and (sep in lines[0] or len(cut) > 1 or len(lines) < 4):
            votes[sep] = max(Counter(line.count(sep) for line in cut).values())
    if not votes and len(words := {len(line.split()) for line in lines}) == 1 and words != {1}:
        cause = "Every row has equally many spaces. Do they separate columns, or is there only one?"
        raise TableError(cause, {"sep": " "}, {"sep": "\t"})
    return max(votes, key=votes.__getitem__, default="\t")


def _sheet_rows(file: Path, name: str | None, blank_formulas: bool | None) -> Iterator[Row]:
    from openpyxl import load_workbook

    def rows(title: str, results: bool) -> Iterator[Any]:
        with (
            file.open("rb") as stream,
            closing(load_workbook(stream, True, data_only=results)) as b,
        ):
            b[title].reset_dimensions()  # some programs record the wrong size
            yield from b[title].iter_rows()

    try:
        with ZipFile(file) as archive, file.open("rb") as stream:
            if (size := sum(part.file_size for part in archive.infolist())) > MAX_UNPACKED_BYTES:
                raise TableError(f"{file.name} unpacks to {size / 1e6:,.0f} MB, far over 100 MB.")
            titles = []
            for sheet in load_workbook(stream, read_only=True).worksheets:
                sheet.reset_dimensions()
                if any(value is not None for row in sheet.values for value in row):
                    titles.append(sheet.title)
            if name is None and len(titles) > 1:
                raise TableError("Several sheets hold data.", *({"sheet": t} for t in titles))
            if name is not None and name not in titles:
                raise TableError(f"No sheet {name!r} holds data. {list_allowed(name, titles)}")
            for title in [name] if name else titles:
                formulas = enumerate(rows(title, results=False), 1)  # read only as far as needed
                for number, row in enumerate(rows(title, results=True), 1):
                    if not blank_formulas and any(map(_may_be_uncalculated, row)):
                        _check_formulas(row, next(r for n, r in formulas if n == number))
                    yield number, [_sheet_cell(cell.value) for cell in row]
    except TableError:
        raise
    except (BadZipFile, OSError, LookupError, SyntaxError, ValueError, TypeError) as error:
        raise TableError(f"{file.name} is damaged, or is not an xlsx workbook.") from error


def _may_be_uncalculated(cell: Any) -> bool:
    # A formula whose result is "" has another type, and a cell that was never written has no place.
    return cell.value is None and cell.data_type == "n" and hasattr(cell, "coordinate")


def _check_formulas(results: Sequence[Any], formulas: Sequence[Any]) -> None:
    for result, formula in zip(results, formulas, strict=True):
        if formula.data_type == "f" and _may_be_uncalculated(result):
            raise TableError(
                f"Cell {formula.coordinate} holds a formula without its result. Saving the file "
                "from a spreadsheet program stores the results; otherwise they count as missing.",
                {"blank_formulas": True},
            )


def _sheet_cell(value: Any) -> Cell:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return value
    return "" if value is None else str(value).strip().removesuffix(" 00:00:00")


def _grid(rows: Iterator[Row], dtype: Any) -> tuple[list[int], np.ndarray, np.ndarray]:
    """Row numbers, row lengths and cells, packed in blocks to keep few Python strings alive."""
    numbers: list[int] = []
    lengths: list[int] = []
    blocks, width = [], 0
    while block := list(islice(rows, 2000)):
        numbers += (number for number, _ in block)
        lengths += (len(cells) for _, cells in block)
        width = max(width, *lengths[-len(block) :])
        if width * len(numbers) > MAX_BYTES // 2:
            raise TableError(f"Row {numbers[np.argmax(lengths)]} has {width:,} cells: too many.")
        blocks.append(np.array([cells + [""] * (width - len(cells)) for _, cells in block], dtype))
    if not blocks:
        raise TableError("There are no rows to read.")
    grid, end = np.full((len(numbers), width), "", dtype), len(numbers)
    while blocks:
        packed = blocks.pop()
        grid[end - len(packed) : end, : packed.shape[1]] = packed
        end -= len(packed)
    return numbers, np.array(lengths), grid


def _header_position(
    grid: np.ndarray, filled: np.ndarray, numbers: list[int], skipping: Skipping
) -> int:
    """The first row that fills most of the width. R and pandas leave its first cell empty."""
    counts = filled.sum(axis=1)
    width = np.sort(counts)[len(counts) * 3 // 4]
    unnamed_index = (width == 2) & ~filled[:, 0] & filled[:, 1:2].any(axis=1) & filled[-1, 0]
    top = int(np.argmax((2 * counts > width) | unnamed_index))
    if (number := next(filter(_is_number, grid[top]), None)) is not None:
        no_header: dict[str, Any] = {"header": False} | (skipping(numbers[:top]) if top else {})
        cause = f"Row {numbers[top]} should hold the columns' names, but holds the number {number}."
        raise TableError(f"{cause} Is it data, or names?", no_header, {"header": numbers[top]})
    return top


def _check_lengths(
    numbers: list[int],
    lengths: np.ndarray,
    filled: np.ndarray,
    used: np.ndarray,
    skipping: Skipping,
) -> None:
    needed = used[used < lengths[0]][-1] + 1
    ragged = np.flatnonzero((lengths < needed) | filled[:, lengths[0] :].any(axis=1))
    if ragged.size:
        cause = f"Row {numbers[ragged[0]]} has {lengths[ragged[0]]} cell(s), "
        cause += f"but row {numbers[0]} has {lengths[0]}, so its columns cannot be told."
        if ragged.size > min(20, max(1, len(numbers) / 2)):
            advice = "Correct the file, or pass header if the names are in another row, or sep."
            raise TableError(f"{cause} {ragged.size:,} rows are like that. {advice}")
        raise TableError(cause, skipping([numbers[position] for position in ragged]))


def _names(found: list[Cell], given: Sequence[str] | None, row: int) -> list[str]:
    names = [" ".join(str(name).split()) or f"column {n}" for n, name in enumerate(found, 1)]
    if given is not None:
        if isinstance(given, str) or not len(set(given)) == len(given) == len(names):
            raise TableError(f"names must be a list of {len(names)} different names.")
        return list(given)
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        apart = [f"{name} ({n})" if name in repeated else name for n, name in enumerate(names, 1)]
        raise TableError(f"Row {row} names more than one column “{repeated[0]}”.", {"names": apart})
    return names


def _is_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or bool(_NUMBER["."](cell) or _NUMBER[","](cell))


def _decimal_marks(
    columns: dict[str, np.ndarray], rows: pd.Index, sep: str | None, notes: list[str]
) -> dict[str, str]:
    """A cell such as 1,5 settles its own column, and any column that has only cells like 1,234."""
    both = {"decimal": "."}, {"decimal": ","}
    marks, doubts = {}, {}
    for name, column in columns.items():
        cells = column.tolist()
        examples: dict[str, str] = {}  # by the decimal marks with which they are numbers
        for cell in cells:
            if isinstance(cell, str) and ("," in cell or "." in cell and "." not in examples):
                fits = "." * bool(_NUMBER["."](cell)) + "," * bool(_NUMBER[","](cell))
                examples.setdefault(fits, cell)
        if not examples.keys() - {""} or not _mostly_numbers(cells):
            continue
        at = {fits: f"{cell} in row {rows[cells.index(cell)]}" for fits, cell in examples.items()}
        if "." in at and "," in at:
            cause = f"“{name}” has {at['.']} but {at[',']}. Which is the decimal mark?"
            raise TableError(cause, *both)
        if "." in at or "," in at:
            marks[name] = "." if "." in at else ","
        else:
            doubts[name] = at[".,"]
    if len(elsewhere := set(marks.values())) > 1:
        commas = ", ".join(f"“{name}”" for name in marks if marks[name] == ",")
        notes.append(f"Read decimal commas in {commas}, but decimal points elsewhere.")
    for name, place in doubts.items():
        ordinary = sep == "," and "." in place
        evidence = elsewhere | {"."} if ordinary else elsewhere
        if len(evidence) != 1:
            cause = f"“{name}” has {place}, where the mark may be decimal or separate thousands."
            raise TableError(cause, *both)
        (marks[name],) = evidence
        if marks[name] not in place:
            notes.append(f"Read “{name}” ({place}) as thousands, to match the other columns.")
    return {name: marks.get(name, ".") for name in columns}


def _mostly_numbers(cells: list[Cell]) -> bool:
    present = list(islice((c for c in cells if str(c).lower() not in _MISSING_NUMBER), 1000))
    return 2 * sum(map(_is_number, present)) >= len(present)


def _column(cells: list[Any], mark: str, rows: pd.Index) -> pd.Series:
    """Numbers, or text, or numbers with their stray words kept for an analysis to point out."""
    if not _mostly_numbers(cells):
        return pd.Series([np.nan if str(c).lower() in _MISSING else str(c) for c in cells], rows)
    is_number, plain = _NUMBER[mark], _PLAIN[mark]
    values = [float(c.translate(plain)) if type(c) is str and is_number(c) else c for c in cells]
    words = [position for position, value in enumerate(values) if type(value) is str]
    for position in words:
        if cells[position].lower() in _MISSING_NUMBER:
            values[position] = np.nan
    column = pd.Series(values, rows)
    if not words and (column % 1 == 0).all():
        # Whole numbers too long for a float are identifiers, which rounding would spoil.
        if column.abs().max() < 2**53:
            return column.astype("int64")
        if all(str(cell).isdigit() for cell in cells):
            return pd.Series(map(str, cells), rows)
    return column


def _stray_words(table: pd.DataFrame, may_be_names: bool, skipping: Skipping) -> Iterator[str]:
    """Notes on words among numbers. A whole row of them holds units, or the real names."""
    numeric = table.loc[:, [infer_dtype(table[name]) != "string" for name in table]]
    words = numeric.loc[:, numeric.dtypes == "object"].map(lambda cell: isinstance(cell, str))
    count = words.sum(axis=1)
    wordy = (count > 0) & (count == numeric.notna().sum(axis=1))
    wordy &= (count > 1) | (table.index == table.index[0])
    if may_be_names and (rows := table.index[wordy].tolist()):
        cause = f"Row {rows[0]} holds only words where the other rows hold numbers."
        raise TableError(cause, skipping(rows), {"header": rows[0]})
    for name, is_word in words.items():
        row = is_word.idxmax()
        example = f"“{table[name][row]}” in row {row}"
        yield f"“{name}” has {is_word.sum():,} word(s) among its numbers, starting with {example}."
