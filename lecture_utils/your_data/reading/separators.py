"""Which character separates a text file's cells, and how many cells each row has."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd

from .cells import marks
from .grid import is_comment
from .options import TableError

SPACES = " "  # any run of spaces and tabs
_BLOCK_BYTES = 2**18


def separator(lines: list[str]) -> str:
    """The one that cuts most lines into equally many cells. The comma loses a tie."""
    text = "\n".join([line for line in lines if not is_comment(line)] or lines)
    lines = re.sub(r'(?<![^,;|\s])"(?:[^"]++|"")*+"', "x", text).split("\n")
    votes = {}
    for sep in "\t;|,":
        cut = [line for line in lines if sep in line]
        several = len(cut) > 1 or len(lines) < 4  # or else it is punctuation in a single column
        if cut and (sep in lines[0] or several and not all(map(marks, cut))):
            votes[sep] = _agreeing([line.count(sep) for line in cut])
    best = max(votes, key=votes.__getitem__, default="\t")

    words = [line.split() for line in lines]
    aligned = _agreeing([len(row) - 1 for row in words if len(row) > 1])
    if aligned >= max(votes.get(best, 0), 0.8 * len(lines)):
        has_numbers = any(marks(word) for row in words[-20:] for word in row)
        if not votes and not (has_numbers and not all(map(marks, lines[1:]))):
            cause = "The rows have equally many spaces. Do they separate columns, or is there one?"
            raise TableError(cause, {"sep": SPACES}, {"sep": "\t"})
        if has_numbers and (aligned > votes.get(best, 0) or _tabs_only_align(lines, best)):
            return SPACES
    return best


def _agreeing(cuts: list[int]) -> int:
    """How many lines have the commonest number of cuts. R's header has one fewer."""
    if not cuts:
        return 0
    ((usual, count),) = Counter(reversed(cuts)).most_common(1)
    return count + (cuts[0] == usual - 1)


def _tabs_only_align(lines: list[str], sep: str) -> bool:
    """Whether what lies between the tabs of every line is still more than one cell."""

    def is_several(cell: str) -> bool:
        words = cell.split()
        two_numbers = len(words) > 1 and all(map(marks, words)) and not marks(cell.strip())
        return two_numbers or "  " in cell.strip()

    return sep == "\t" and all(any(map(is_several, line.split(sep))) for line in lines[1:])


def row_lengths(data: bytes, sep: str) -> pd.Series:
    """By row number, and 0 for an empty row. A parser would pad a short row without a word."""
    if b'"' in data:
        data = _without_quoted_cells(data, sep)
    if sep == SPACES:
        lengths = np.array([len(line.split()) for line in data.split(b"\n")[:-1]])
    else:
        lengths = np.concatenate([_lengths(block, sep) for block in blocks(data)])
    return pd.Series(lengths, pd.RangeIndex(1, len(lengths) + 1, name="row"))


def blocks(data: bytes) -> Iterator[np.ndarray]:
    """Whole lines, few enough at a time to stay in the processor's cache."""
    letters, start = np.frombuffer(data, np.uint8), 0
    while start < len(data):
        stop = data.find(b"\n", start + _BLOCK_BYTES) + 1 or len(data)
        yield letters[start:stop]
        start = stop


def _lengths(letters: np.ndarray, sep: str) -> np.ndarray:
    ends = np.flatnonzero(letters == ord("\n"))

    def count(wanted: np.ndarray) -> np.ndarray:
        return np.diff(np.searchsorted(np.flatnonzero(wanted), ends), prepend=0)

    cuts = count(letters == ord(sep))
    if not np.isin(letters[np.r_[0, ends[:-1] + 1]], list(f"{sep} \t\n".encode())).any():
        return cuts + 1  # no row even begins like an empty one
    padding = sum(count(letters == ord(space)) for space in " \t" if space != sep)
    return np.where(np.diff(ends, prepend=-1) > cuts + padding + 1, cuts + 1, 0)


def _without_quoted_cells(data: bytes, sep: str) -> bytes:
    """So that a row is a line, and every separator in it separates."""
    edge = rb" \t\n" if sep == SPACES else re.escape(sep.encode()) + rb"\n"
    if sep != SPACES and b' "' in data:
        data = re.sub(rb' (?<![^%b] ) *(?=")' % edge, b"", data)
    opening = rb'"(?<![^%b]")' % edge  # a quotation mark inside a cell is only a letter
    if sep != SPACES and b'""' in data:
        data = re.sub(rb'%b"(?= *[%b])' % (opening, edge), b"", data)
    data = re.sub(rb'%b(?:[^"]++|"")*+"(?= *[%b])' % (opening, edge), b"x", data)
    if unclosed := re.search(opening, data):
        row = data.count(b"\n", 0, unclosed.start()) + 1
        cause = f"Row {row} has a quotation mark that does not close at the end of a cell."
        raise TableError(f"{cause} Correct it, or pass sep if it is not {sep!r}.")
    return data
