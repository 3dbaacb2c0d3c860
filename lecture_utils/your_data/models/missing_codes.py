"""Numbers such as −999 that stand for a missing value: spot them, and blank those declared."""

import re
from collections.abc import Collection, Hashable, Mapping
from numbers import Real
from typing import TypeAlias

import numpy as np
import pandas as pd

Codes: TypeAlias = Collection[float | str] | float | str
Missing: TypeAlias = Codes | Mapping[Hashable, Codes]  # for every column, or column by column

_USUAL_CODE = re.compile(
    r"-?(9+(\.9+)?|9+[678]|([678])\3+|999\.25|3276[78]|65535|2147483647|1e\+[23]\d)|-([178]|1{3,})"
).fullmatch
_MOST_CODES = 4  # at one end of a column: surveys have several, as in 97, 98 and 99


def check_codes(missing: Missing) -> None:
    for name in missing if isinstance(missing, Mapping) else [None]:
        if not all(isinstance(code, Real | str) for code in codes_for(name, missing)):
            raise ValueError(f"missing must list numbers or words, as in [-999], not {missing!r}.")


def codes_for(name: Hashable, missing: Missing) -> list[float | str]:
    codes = missing.get(name, ()) if isinstance(missing, Mapping) else missing
    return list(codes) if isinstance(codes, Collection) and not isinstance(codes, str) else [codes]


def without_codes(table: pd.DataFrame, missing: Missing) -> pd.DataFrame:
    """A table in which the declared codes are missing. −999 and "-999" are one code."""
    check_codes(missing)
    table = table.copy(deep=False)
    for position, (name, column) in enumerate(list(table.items())):
        if codes := codes_for(name, missing):
            numbers = pd.to_numeric(pd.Series(codes, dtype=object), errors="coerce").dropna()
            coded = column.isin([*codes, *numbers, *(f"{number:.15g}" for number in numbers)])
            if coded.any():
                table.isetitem(position, column.mask(coded).infer_objects())
    return table


def likely_codes(values: np.ndarray) -> list[float]:
    """The usual codes that stand at either end of a column, well apart from its other values."""
    ends = np.fmin.reduce(values, initial=np.inf), np.fmax.reduce(values, initial=-np.inf)
    if not any(map(_is_usual, ends)):
        return []
    distinct, counts = np.unique(values[np.isfinite(values)], return_counts=True)
    low = _codes_at_start(distinct, counts)
    high = _codes_at_start(distinct[low:][::-1], counts[low:][::-1])
    if high:  # they made the other values look widely spread
        low = _codes_at_start(distinct[:-high], counts[:-high])
    codes = [*distinct[:low], *distinct[len(distinct) - high :]]
    return [int(code) if code % 1 == 0 and abs(code) < 1e15 else float(code) for code in codes]


def _is_usual(value: float) -> bool:
    return bool(_USUAL_CODE(f"{value:.10g}"))


def _codes_at_start(distinct: np.ndarray, counts: np.ndarray) -> int:
    """How many of these sorted values are codes, counting from the first."""
    usual = [_is_usual(value) for value in distinct[:_MOST_CODES]]
    for taken in range([*usual, False].index(False), 0, -1):
        code, rest = distinct[taken - 1], distinct[taken:]
        if len(rest) < 2 or counts[taken:].sum() < 3:
            continue
        if len(rest) > 2 and _is_usual(rest[-1]) and abs(rest[-1]) > 90:
            rest = rest[:-1]  # a code at the other end would hide this one
        # How many times the range of the other values the gap has to be.
        needed = 1.0 if abs(code) >= 99 else 3.0
        if counts[:taken].sum() >= 3:
            needed /= 4
        if code < 0 <= rest.min():
            if code <= -99:
                return taken
            needed /= 10 if counts.sum() > 10 else 1
        if abs(rest[0] - code) > max(needed * np.ptp(rest), 2 * np.median(np.abs(np.diff(rest)))):
            return taken
    return 0
