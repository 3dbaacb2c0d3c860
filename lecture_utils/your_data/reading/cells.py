"""What the cells of one column say: numbers, under which decimal mark, or text."""

import re
import unicodedata
from collections.abc import Collection, Hashable
from functools import cached_property
from math import nan
from typing import TypeAlias

import numpy as np
import pandas as pd

Cell: TypeAlias = str | float | None  # only a workbook says which of its cells are numbers

# Spelt exactly so: Na is sodium, and Nan and Null are names.
MISSING = {"NA", "N/A", "n/a", "N/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>", r"\N"}
# Among words, these may be real answers.
_MISSING_NUMBER = {word.lower() for word in MISSING} | {"none", "missing", "n.a.", "?"}
_MISSING_NUMBER |= {".", "..", "-", "--", "–", "—"}

_SPACERS = " '’\u00a0\u2009\u202f"
_GROUPERS = {".": "," + _SPACERS, ",": "." + _SPACERS}  # of thousands, by decimal mark
_NUMBER = r"[-+]?((?=[{0}]?\d)(\d*|(?!0)\d\d?\d?([{1}]\d\d\d)+)([{0}]\d*)?([eE][-+]?\d+)?|[Ii]nf)"
_IS_NUMBER = {mark: re.compile(_NUMBER.format(mark, _GROUPERS[mark])).fullmatch for mark in ".,"}
_FOR_FLOAT = {mark: str.maketrans(mark, ".", _GROUPERS[mark]) for mark in ".,"}
_PLAIN_SIGNS = str.maketrans("−–－＋．，", "---+.,")
_LEDGER_NEGATIVE = re.compile(r"\(([\d.,][^()]*)\)|([\d.,].*)-").fullmatch
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"  # come with text copied from a web page
_SAMPLE = 200


def marks(cell: Cell) -> str:
    """The decimal marks with which a cell is a number: none, one or both."""
    plain = _plain(str(cell))
    return "." * bool(_IS_NUMBER["."](plain)) + "," * bool(_IS_NUMBER[","](plain))


def is_identifier(text: str) -> bool:
    """Digits that a number would not keep: a leading zero, or more than a float holds."""
    return text.isdecimal() and (
        (len(text) > 1 and text[0] == "0") or len(text) > 16 or int(text) >= 2**53
    )


def tidy(cell: object) -> Cell:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", cell.strip().strip(_INVISIBLE)) or None
    return None if cell is None or cell != cell else cell  # type: ignore[return-value]


def _tidy_all(cells: np.ndarray) -> list[Cell]:
    if pd.api.types.infer_dtype(cells) == "string" and all(map(str.isascii, cells)):
        return [cell.strip() or None for cell in cells]  # the same, three times as fast
    return list(map(tidy, cells))


def _plain(text: str) -> str:
    """With the minus sign that float() expects, also for (35) and 35-."""
    if not text.isascii():
        text = text.translate(_PLAIN_SIGNS)
    if text.endswith((")", "-")) and (found := _LEDGER_NEGATIVE(text)):
        return f"-{found[1] or found[2]}"
    return text


class Column:
    """One column's cells. Each distinct cell is looked at once."""

    def __init__(self, name: Hashable, cells: pd.Series, missing_words: Collection[str]) -> None:
        self.name, self._rows = name, cells.index
        self._codes, distinct = pd.factorize(cells.to_numpy(object))
        self._cells = _tidy_all(distinct)
        if missing_words:
            self._cells = [None if cell in missing_words else cell for cell in self._cells]
        self.notes: list[str] = []

    @cached_property
    def _marks(self) -> list[str]:
        return [
            marks(cell) if isinstance(cell, str) else ".," * (cell is not None)
            for cell in self._cells
        ]

    @cached_property
    def is_text(self) -> bool:
        """Whether words outnumber the numbers, or the numbers are really labels."""
        if len(self._cells) > _SAMPLE:  # so that a column of names is not searched for numbers
            sample = [self._cells[code] for code in self._codes[:: len(self._codes) // _SAMPLE]]
            if sum(_is_word(cell) and not marks(cell) for cell in sample) > 0.9 * len(sample):
                return True
        counts = np.bincount(self._codes + 1, minlength=len(self._cells) + 1)[1:]
        is_number = np.array([bool(found) for found in self._marks], dtype=bool)
        is_word = ~is_number & np.array(list(map(_is_word, self._cells)), dtype=bool)
        if counts[is_word].sum() > counts[is_number].sum():
            return True
        numbers = [str(self._cells[n]) for n in np.flatnonzero(is_number)]
        if not numbers:  # a lone “Na” is sodium, but a column of dashes is empty
            return any(str(cell).isalpha() and cell not in MISSING for cell in self._cells if cell)
        if all(map(str.isdecimal, numbers)):
            return any(map(is_identifier, numbers))
        return all(map(_LEDGER_NEGATIVE, numbers))  # (1), (2), (3)

    @cached_property
    def evidence(self) -> dict[str, str]:
        """A cell with a point or a comma, for each set of marks under which one is a number."""
        examples: dict[str, str] = {}
        for code, cell in enumerate([] if self.is_text else self._cells):
            found = self._marks[code]
            if found and found not in examples and _has_mark(cell):
                examples[found] = self._place(code)
        return examples

    def values(self, mark: str) -> pd.Series:
        """Text, or numbers, or numbers with their stray words kept for an analysis to point out."""
        distinct = self._texts() if self.is_text else self._numbers(mark)
        values = np.array([*distinct, nan], dtype=object)[self._codes]
        return whole_if_possible(pd.Series(values, self._rows, name=self.name).infer_objects())

    def _texts(self) -> list[Cell]:
        missing = MISSING
        if "NA" in self._cells and all(re.fullmatch("[A-Z]{2}", str(c)) for c in self._cells if c):
            missing = MISSING - {"NA"}
            self.notes.append(
                f"Kept {self._place(self._cells.index('NA'))} as text, like the other two-letter "
                f"codes in “{self.name}”. If it means missing, pass missing=['NA']."
            )
        return [nan if cell is None or cell in missing else str(cell) for cell in self._cells]

    def _numbers(self, mark: str) -> list[Cell]:
        numbers: list[Cell] = []
        for code, (cell, found) in enumerate(zip(self._cells, self._marks, strict=True)):
            if not isinstance(cell, str):
                numbers.append(nan if cell is None else float(cell))
            elif mark not in found:
                numbers.append(cell if _is_word(cell) else nan)
            else:
                numbers.append(float(_plain(cell).translate(_FOR_FLOAT[mark])))
                if cell.endswith((")", "-")) and not self.notes:
                    place = self._place(code)
                    self.notes.append(f"“{self.name}” has {place}, read as a negative number.")
        return numbers

    def _place(self, code: int) -> str:
        return f"{self._cells[code]} in row {self._rows[np.argmax(self._codes == code)]}"


def _has_mark(cell: Cell) -> bool:
    return isinstance(cell, str) and not {".", ","}.isdisjoint(_plain(cell))


def _is_word(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.lower() not in _MISSING_NUMBER


def whole_if_possible(column: pd.Series) -> pd.Series:
    values = column.to_numpy()
    if values.dtype.kind != "f" or not (values == np.rint(values)).all():
        return column
    return column.astype("int64") if np.abs(values).max() < 2**53 else column
