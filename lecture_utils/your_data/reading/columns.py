"""What one column holds: numbers, categories or text."""

import re
from collections.abc import Hashable
from math import nan
from typing import Any

import numpy as np
import pandas as pd

from ..wording import quoted
from . import cells as cell
from .cells import MISSING, Cell, as_text
from .record import Reading
from .suspects import is_code_among_words, likely_codes

MOST_LEVELS = 100
_WHOLE_NUMBERS = re.compile(r"(?:(?:0|-?[1-9][0-9]{0,14})\n)*+").fullmatch


class Column:
    """Its `values`, and what is in doubt about them. Each distinct cell is looked at once."""

    def __init__(self, name: Hashable, cells: Any, reading: Reading, points: bool) -> None:
        """`cells` is an array. `points` says that 1.234 needs no question."""
        self.name, self._reading, self._points = name, reading, points
        self.declared = reading.options.one("types", name)
        self.words: dict[str, np.ndarray] = {}  # the positions of each word among numbers
        self.unclear = ""  # a cell whose decimal mark is in doubt
        self.ticks = ""  # a cell that may list a survey's ticked boxes
        missing = [cell.plain(as_text(code)) for code in reading.options.of("missing", name)]
        self._missing_words = {*missing, *(f"{code}.0" for code in missing)}
        self._missing_numbers = [
            cell.as_number(code, marks[0]) for code in missing if (marks := cell.marks(code))
        ]
        self.values = self._read(cells)

    def codes(self, among: np.ndarray) -> list[Any]:
        """The values in these rows that look like codes for a missing value."""
        if is_numeric(self.values):
            found: list[Any] = likely_codes(self.values[among])
        else:
            words = map(as_text, pd.unique(self.values[among]))
            found = [word for word in words if is_code_among_words(word)]
        real = set(map(as_text, self._reading.options.of("keep_values", self.name)))
        return [code for code in found if as_text(code) not in real]

    def holding(self, value: Any) -> np.ndarray:
        """A mask of the cells that are this number or word."""
        if not is_numeric(self.values):
            return np.asarray(pd.Series(self.values).astype(str).isin([str(value), f"{value}.0"]))
        return self.values == (nan if isinstance(value, str) else value)

    def _read(self, cells: Any) -> Any:
        if isinstance(cells, pd.Categorical) and self.declared in (None, "category"):
            coded = [c for c in cells.categories if as_text(c) in self._missing_words]
            return cells.remove_categories(coded)
        if self.declared is None and cells.dtype.kind in "bmM":
            return cells
        if self.declared in (None, "number") and cells.dtype.kind in "biuf":
            is_plain = isinstance(cells, np.ndarray) and cells.dtype.kind != "b"
            return self._without_codes(cells if is_plain else pd.Series(cells).astype(float).values)
        self._codes, distinct = pd.factorize(np.asarray(cells, object))
        types = set(map(type, distinct))
        if self.declared in (None, "number"):
            if types and types <= {bool, np.bool_}:
                return pd.array(cells, "boolean")
            if types == {str} and _WHOLE_NUMBERS("\n".join(distinct) + "\n"):  # only for speed
                return self._without_codes(np.r_[distinct.astype(float), nan][self._codes])
        self._cells = list(map(cell.tidy, distinct))
        if self._missing_words:
            words = self._missing_words
            self._cells = [None if cell.plain(as_text(c)) in words else c for c in self._cells]
        self._marks = list(map(cell.marks, self._cells))
        if self.declared == "number" or (self.declared is None and self._holds_numbers()):
            return self._without_codes(np.array([*self._numbers(), nan])[self._codes])
        texts = np.array([*self._texts(), nan], object)[self._codes]
        return _categories(texts) if self.declared == "category" else texts

    def _without_codes(self, numbers: np.ndarray) -> np.ndarray:
        """In the column's own precision, since a float32 holds only the number nearest -99.9."""
        for code in self._missing_numbers:
            numbers = np.where(numbers == code, nan, numbers)
        if numbers.dtype == float and (np.abs(numbers) < 2**53).all():
            whole = numbers.astype("int64")
            return whole if (whole == numbers).all() else numbers
        return numbers

    def _holds_numbers(self) -> bool:
        """Whether numbers are at least half of the cells, or of the distinct cells."""
        is_number = np.array(list(map(bool, self._marks)), bool)
        numbers = [as_text(self._cells[n]) for n in np.flatnonzero(is_number)]
        is_word = np.array(list(map(cell.is_word, self._cells)), bool)
        if not numbers:  # a lone “Na” is sodium, but a column of dashes is empty
            lettered = (c for c in self._cells if str(c).isalpha() and c and c not in MISSING)
            return not (is_word.any() or any(lettered))
        if all(map(str.isdecimal, numbers)) and any(map(cell.is_identifier, numbers)):
            return False
        if all(map(cell.LEDGER_NEGATIVE, numbers)):  # (1), (2), (3)
            return False
        if is_word.any() and all(map(is_code_among_words, numbers)):
            return False
        counts = np.bincount(self._codes + 1, minlength=len(self._cells) + 1)[1:]
        return len(numbers) >= is_word.sum() or counts[is_number].sum() >= counts[is_word].sum()

    def _texts(self) -> list[Cell]:
        texts, missing = list(map(as_text, self._cells)), MISSING | {""}
        if "NA" in texts and all(re.fullmatch("([A-Z]{2})?", text) for text in texts):
            missing.remove("NA")
            self._note("has NA, kept like its other two-letter codes. Or pass missing=['NA'].")
        return [nan if text in missing else text for text in texts]

    def _numbers(self) -> list[float]:
        mark = self._reading.options.one("decimal", self.name) or self._decimal_mark()
        numbers, words = [], []
        for code, (each, marks) in enumerate(zip(self._cells, self._marks, strict=True)):
            numbers.append(cell.as_number(each, mark) if mark in marks else nan)
            if mark not in marks and (marks or cell.is_word(each)):
                words.append(code)
        texts = [each for each in self._cells if isinstance(each, str)]
        if negative := [text for text in texts if cell.LEDGER_NEGATIVE(text) and cell.marks(text)]:
            self._note(f"has {negative[0]}, which was read as a negative number.")
        if self.declared and words:
            lost = quoted(self._cells[code] for code in words)
            self._note(f"was declared to hold numbers, so {lost} became missing.")
        elif words:
            places = pd.Series(self._codes).groupby(self._codes).indices
            self.words = {as_text(self._cells[code]): places[code] for code in words}
        return numbers

    def _decimal_mark(self) -> str:
        """A cell such as 1,5 or 0.25 settles it. One such as 1,234 settles nothing."""
        examples: dict[str, str] = {}
        for each, marks in zip(self._cells, self._marks, strict=True):
            if marks and isinstance(each, str) and re.search("[.,．，]", each):
                examples.setdefault(marks, each)
        commas = [each for each in self._cells if isinstance(each, str) and "," in each]
        only_halves = all(re.fullmatch(r"\d,5", each) for each in commas)
        if not (self.declared or only_halves) and all(map(cell.could_be_ticks, commas)):
            self.ticks = commas[0]
        settled, doubt = [mark for mark in ".," if mark in examples], examples.get(".,", "")
        if len(settled) == 2:
            self.unclear = f"both {examples['.']} and {examples[',']}"
        elif not settled and not (self._points and "." in doubt):
            self.unclear = doubt
        return settled[0] if settled else "."

    def _note(self, words: str) -> None:
        self._reading.notes.append(f"“{self.name}” {words}")


def is_numeric(values: Any) -> bool:
    return values.dtype.kind in "iuf"


def kind_of(values: Any) -> str:
    """What a column that has been read holds, if nobody has said."""
    if is_numeric(values):
        return "number"
    if values.dtype.kind in "mM":
        return "date"
    if values.dtype.kind == "b" or isinstance(values.dtype, pd.CategoricalDtype):
        return "category"
    filled = values[pd.notna(values)]
    few = len(pd.unique(filled)) <= max(2, min(MOST_LEVELS, 2 * len(filled) / 3))
    return "category" if few else "text"


def _categories(texts: np.ndarray) -> pd.Categorical:
    """Whole numbers stay numbers, and other levels sort so that 2 comes before 10+."""
    levels = list(pd.unique(texts[pd.notna(texts)]))
    if _WHOLE_NUMBERS("".join(f"{level}\n" for level in levels)):
        return pd.Categorical(texts, sorted(levels, key=int)).rename_categories(int)
    levels.sort(key=lambda level: re.sub(r"(?<![\d.,])\d+", lambda n: n[0].zfill(20), level))
    return pd.Categorical(texts, levels)
