"""What one column of a table holds: numbers, or the levels of a category."""

from collections.abc import Hashable, Iterable
from decimal import Decimal
from numbers import Real

import numpy as np
import pandas as pd

from ...kit.text import list_allowed
from ..reading.cells import is_identifier

MOST_LEVELS = 100

Names = Hashable | Iterable[Hashable]


class Unsuitable(ValueError):
    """The chosen columns do not suit the analysis. The message is written for the student."""


def listed(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def quoted(names: Iterable[object]) -> str:
    return listed(f"“{name}”" for name in names)


def as_list(names: Names) -> list[Hashable]:
    return list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]


def check_table(table: object) -> None:
    if not isinstance(table, pd.DataFrame):
        raise TypeError(f"Expected a DataFrame, such as read_table gives, not {table!r:.60}.")


def find(table: pd.DataFrame, name: Hashable) -> pd.Series:
    check_table(table)
    if not isinstance(name, Hashable) or name not in table.columns:
        raise Unsuitable(f"There is no column {name!r}. {list_allowed(name, map(str, table))}")
    if isinstance(column := table[name], pd.DataFrame):
        raise Unsuitable(f"More than one column is called “{name}”. Rename one of them.")
    return column


def numbers_in(column: pd.Series) -> np.ndarray:
    """Floats, with NaN wherever a cell holds anything else. Categories and 007 are not numbers."""
    if column.dtype.kind in "biuf":
        return column.to_numpy(float, na_value=np.nan)
    if column.dtype.kind != "O" or isinstance(column.dtype, pd.CategoricalDtype):
        return np.full(len(column), np.nan)
    cells = column.to_numpy(object)
    if pd.api.types.infer_dtype(cells) != "string":
        return np.array(
            [c if isinstance(c, Real | Decimal | np.bool_) else np.nan for c in cells], float
        )
    # As pandas reads numbers with one stray word. A long column of words is judged by a sample.
    sample = pd.Series(cells[:: len(cells) // 500 + 1]).dropna()
    if len(sample) > 100 and pd.to_numeric(sample, errors="coerce").isna().mean() > 0.9:
        return np.full(len(column), np.nan)
    is_number = pd.to_numeric(pd.Series(cells), errors="coerce").notna().to_numpy()
    digits, numbers = pd.unique(cells[is_number]), np.full(len(column), np.nan)
    if not (all(map(str.isdecimal, digits)) and any(map(is_identifier, digits))):
        numbers[is_number] = cells[is_number].astype(float)  # an older to_numeric drops digits
    return numbers


def is_text(column: pd.Series, numbers: np.ndarray) -> bool:
    return 2 * np.count_nonzero(~np.isnan(numbers)) < column.count()


def levels_in(column: pd.Series) -> tuple[np.ndarray, list[str]]:
    """Each cell's position among the levels, or NaN. They are sorted, unless they have an order."""
    codes, cells = pd.factorize(column, sort=isinstance(column.dtype, pd.CategoricalDtype))
    words = [" ".join(str(cell).split()) for cell in cells]
    levels = list(dict.fromkeys(filter(None, words)))
    if not isinstance(column.dtype, pd.CategoricalDtype):
        levels.sort()
    positions = {level: position for position, level in enumerate(levels)}
    return np.array([*(positions.get(word, np.nan) for word in words), np.nan])[codes], levels


def kind(column: pd.Series) -> str:
    """In the words of the preview."""
    numbers = numbers_in(column)
    if column.dtype.kind in "mM":
        return "dates"
    if is_text(column, numbers):
        count = column.astype(str)[column.notna()].nunique()
        if count == 2:
            return "two words"
        return "categories" if 2 < count <= min(MOST_LEVELS, 2 * column.count() / 3) else "text"
    if pd.api.types.infer_dtype(column) == "boolean" and column.nunique() == 2:
        return "true or false"
    distinct = np.unique(numbers[np.isfinite(numbers)])
    if len(distinct) < 3:
        return ("empty", "constant", "two numbers")[len(distinct)]
    if (distinct % 1).any() or distinct[0] < 0:
        return "numbers"
    return "integers"


def counts_rows(column: pd.Series) -> bool:
    numbers = numbers_in(column)
    return len(numbers) > 2 and numbers[0] in (0, 1) and bool((np.diff(numbers) == 1).all())
