"""A text file's grid. pandas parses it, and its numbers are trusted wherever there is no doubt."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
from bs4 import UnicodeDammit

from .cells import MISSING, marks, tidy
from .grid import HEAD_ROWS, Progress, wanted_rows
from .options import Account, Options, TableError
from .separators import SPACES, blocks, row_lengths, separator

CHUNK_ROWS = 50_000
_QUOTED_DECIMAL_COMMA = re.compile(rb'"[-(]?(0,\d+|[\d. ]+,(\d\d?|\d{4,}))\)?"')
_STAND_IN = "\x1f"  # for a separator of several bytes, which pandas' fast parser cannot take
# Before 3.1, pandas reads only 17 digits unless it is told, and it counts leading zeros among them.
_ALL_DIGITS: dict[str, Any] = {"float_precision": "round_trip"}
if tuple(map(int, pd.__version__.split(".")[:2])) >= (3, 1):
    _ALL_DIGITS = {}


class TextGrid:
    def __init__(
        self, content: bytes, options: Options, account: Account, progress: Progress
    ) -> None:
        self._options, self._progress = options, progress
        data = _as_utf8(content, options.encoding, account)
        _check_is_text(data)
        if b"\r" in data:
            data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        data += b"\n" * (not data.endswith(b"\n"))
        sep = options.sep or separator(_first_lines(data, options))
        if not sep.isascii():
            data, sep = data.replace(sep.encode(), _STAND_IN.encode()), _STAND_IN
        if sep == SPACES:  # so that "# x y" is as wide as the numbers that it names
            data = re.sub(rb"#(?<![^\n]#)[ \t]+", b"#", data)
        self._data, self._sep = data, sep
        self.lengths = wanted_rows(row_lengths(data, sep), options, account)
        head = pd.concat(self._chunks(self.lengths.index[:HEAD_ROWS], dtype=object))
        cells = [list(map(tidy, row)) for row in head.to_numpy()]
        self.head = pd.DataFrame(cells, head.index, dtype=object)
        # The ordinary CSV, from which a thousands point is all but unknown.
        self.points_are_decimal = sep == "," and not (
            b'"' in data and _QUOTED_DECIMAL_COMMA.search(data)
        )

    def has_row_names(self, top: int) -> bool:
        rows = self.head[self.head.index > top]
        lengths, width = self.lengths[self.lengths.index > top], self.lengths[top]
        if rows.empty or (lengths != width + 1).any() or rows[width].isna().all():
            return False
        # Otherwise a decimal comma in every row of a CSV would look the same.
        quoted = re.match(rb'(#.*\n|\n)*".*\n"', self._data)
        return rows[0].is_unique and (self._sep in (SPACES, "\t") or bool(quoted))

    def below(self, top: int) -> pd.DataFrame:
        rows = self.lengths.index[self.lengths.index > top]
        if rows.empty:
            return self.head.iloc[:0]
        head = self.head[self.head.index > top]
        found = {
            n: {marks(cell) for cell in cells.dropna() if cell not in MISSING}
            for n, cells in head.items()
        }
        mark = self._likely_mark(found.values())
        numeric = [n for n in head if found[n] and all(mark in each for each in found[n])]
        chunks = self._chunks(
            rows,
            decimal=mark,
            dtype={n: object for n in head if n not in numeric},
            na_values={n: ["", *MISSING] if n in numeric else [""] for n in head},
        )
        doubtful = [
            n for n in numeric if not self._is_sure([c[n] for c in chunks], mark in found[n], mark)
        ]
        cells = pd.concat(chunks)
        if doubtful:
            as_text = pd.concat(self._chunks(rows, dtype=object, usecols=doubtful))
            cells[doubtful] = as_text
        return cells

    def _likely_mark(self, found: Iterable[set[str]]) -> str:
        if self._sep == ",":
            return "."
        if isinstance(self._options.decimal, str):
            return self._options.decimal
        return max(".,", key=[mark for column in found for mark in column].count)

    def _is_sure(self, chunks: list[pd.Series], settled: bool, mark: str) -> bool:
        """Whether pandas' numbers are what a closer look at this column's text would give."""
        if any(chunk.dtype.kind not in "if" for chunk in chunks):
            return False
        given = self._options.decimal
        if isinstance(given, Mapping):  # it names columns, which have no names yet
            is_decimal = settled
        else:
            is_decimal = given == mark if given else settled or self.points_are_decimal
        if not is_decimal and any(chunk.dtype.kind == "f" for chunk in chunks):
            return False
        return settled or not (
            self._has_leading_zeros or any(chunk.abs().max() >= 2**53 for chunk in chunks)
        )

    @cached_property
    def _has_leading_zeros(self) -> bool:
        for letters in blocks(self._data):
            before = np.roll(letters, 1)[:-1]  # a block ends with a line's end, as if before it
            starts_cell = (before <= ord('"')) | (before == ord(self._sep))
            if (starts_cell & (letters[:-1] == ord("0")) & (letters[1:] - ord("0") < 10)).any():
                return True
        return False

    @cached_property
    def _full_width(self) -> bytes:
        """With a first line that tells pandas how many cells to expect."""
        return (self._sep.join(map(str, range(self.lengths.max()))) + "\n").encode() + self._data

    def _chunks(self, rows: pd.Index, **how: Any) -> list[pd.DataFrame]:
        """These rows, a chunk at a time."""
        width = int(self.lengths.max())
        unwanted = np.setdiff1d(np.arange(1, rows[-1] + 1), rows, assume_unique=True)
        chunks, done = [], 0
        with pd.read_csv(
            io.BytesIO(self._full_width),
            sep=r"\s+" if self._sep == SPACES else self._sep,
            header=0,
            names=range(width),
            skiprows=unwanted.tolist() or None,
            nrows=len(rows),
            chunksize=CHUNK_ROWS,
            low_memory=False,
            skipinitialspace=True,
            skip_blank_lines=False,
            keep_default_na=False,
            **{"na_values": [""]} | _ALL_DIGITS | how,
        ) as reader:
            for chunk in reader:
                chunks.append(chunk.set_axis(rows[done : (done := done + len(chunk))]))
                if len(rows) > CHUNK_ROWS:
                    self._progress(f"Reading row {done:,} of {len(rows):,}")
        return chunks


def _as_utf8(content: bytes, encoding: str | None, account: Account) -> bytes:
    if encoding is not None:
        try:
            return content.decode(encoding).removeprefix("\ufeff").encode()
        except LookupError:
            raise TableError(f"There is no encoding called {encoding!r}.") from None
        except UnicodeError as error:
            raise TableError(f"This file is not in the encoding {encoding!r}: {error}.") from None
    decoded = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    if (used := decoded.original_encoding) == "utf-8":
        return decoded.markup  # less any byte-order mark
    account.notes.append(f"Read as {used}. If letters look wrong, pass the file's encoding.")
    return (decoded.unicode_markup or "").encode()


def _check_is_text(data: bytes) -> None:
    if (first := data.find(b"\0")) >= 0:
        line = data.count(b"\n", 0, first) + 1
        cause = f"Line {line} holds a NUL character, so this is not plain text."
        if data[:40].count(b"\0") * 3 > len(data[:40]):
            cause += " It may be UTF-16 without a byte-order mark."
            raise TableError(cause, {"encoding": "utf-16-le"}, {"encoding": "utf-16-be"})
        raise TableError(f"{cause} Save the table as CSV or xlsx.")


def _first_lines(data: bytes, options: Options) -> list[str]:
    first, skip = options.header or 1, set(options.skip)
    numbered = enumerate(io.BytesIO(data), 1)
    lines = (
        line.decode().strip("\n ") for row, line in numbered if row >= first and row not in skip
    )
    return list(islice(filter(None, lines), HEAD_ROWS)) or [""]
