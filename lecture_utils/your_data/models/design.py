"""The design matrix: a column for each predictor, level, power and product."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from numbers import Integral
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from ...kit.text import list_allowed
from ...stats.compression import compress
from .columns import MOST_LEVELS, Unsuitable, as_list, quoted
from .rows import Rows

HIGHEST_DEGREE = 9
MOST_COLUMNS, MOST_ENTRIES = 1000, 50_000_000  # where terms widen the table
POWERS = ("", "", *"²³⁴⁵⁶⁷⁸⁹")

Degree: TypeAlias = int | Mapping[Hashable, int]  # for every numeric predictor, or by name
Interactions: TypeAlias = Iterable[tuple[Hashable, Hashable]]
Reference: TypeAlias = Mapping[Hashable, object] | None


class Factor(NamedTuple):
    """A power of one of the rows' columns, or the indicator of one of its levels."""

    column: int
    power: int = 1
    level: str | None = None


class Design(NamedTuple):
    X: np.ndarray  # a column of ones, then one for each term
    terms: list[tuple[Factor, ...]]  # the intercept's is empty
    names: list[str]
    references: dict[int, str]  # the level that the others are compared with, by column
    notes: list[str]

    def without(self, term: int, note: str) -> "Design":
        terms, names = list(self.terms), list(self.names)
        del terms[term], names[term]
        X = np.delete(self.X, term, axis=1)
        return Design(X, terms, names, self.references, [*self.notes, note])


def build_design(
    rows: Rows, degree: Degree = 1, interactions: Interactions = (), reference: Reference = None
) -> Design:
    """formulaic is given stand-in names and levels, so it never sees the student's own text."""
    from formulaic import Formula

    predictors = range(1, len(rows.columns))
    orders = _level_orders(rows, reference or {})
    degrees, pairs = _degrees(rows, degree), _pairs(rows, interactions)
    data, formula = {}, []
    for column in predictors:
        values = rows.values[:, column]
        for power in range(1, degrees.get(column, 1) + 1):
            formula.append(f"x{column}_{power}")
            if column in orders:
                data[formula[-1]] = pd.Categorical(values.astype(int), orders[column])
            else:
                data[formula[-1]] = _power(rows.names[column], values, power)
    widths = {column: len(orders.get(column, "01")) - 1 for column in predictors}
    width = sum(widths[c] * degrees.get(c, 1) for c in predictors)
    width += sum(widths[a] * widths[b] for a, b in pairs)
    if width > len(predictors) and (width > MOST_COLUMNS or width * len(values) > MOST_ENTRIES):
        raise Unsuitable(
            f"These terms make {width:,} columns of {len(values):,} rows, and the limit is "
            f"{MOST_COLUMNS:,} columns or {MOST_ENTRIES:,} entries. Use fewer terms or levels."
        )
    formula += [f"x{a}_1:x{b}_1" for a, b in pairs]
    matrix = Formula(" + ".join(formula)).get_model_matrix(
        pd.DataFrame(data), context={}, output="numpy", na_action="ignore"
    )
    terms = [_factors(rows, name) for name in matrix.model_spec.column_names]
    references = {column: rows.levels[column][order[0]] for column, order in orders.items()}
    notes = [note for column in orders for note in _level_notes(rows, column, references[column])]
    names = [_term_name(rows, term) for term in terms]
    return Design(np.asarray(matrix, dtype=float), terms, names, references, notes)


def identifiable(design: Design, rows: Rows) -> Design:
    """The design, if the rows determine every coefficient and leave one row to spare."""
    X, names = design.X[:, 1:], design.names[1:]
    R = compress(unit_columns(X)[0], rows.values[:, 0])[0]
    spares = np.flatnonzero(np.abs(R.diagonal()) < 1e-9)
    if len(spares):
        spare = spares[0]
        weights = np.linalg.solve(R[:spare, :spare], R[:spare, spare])
        sources = np.flatnonzero(np.abs(weights) > 1e-7)
        group = X[:, [*sources, spare]]
        are_plain = all(len(design.terms[n + 1]) == 1 for n in [*sources, spare])
        are_plain &= all(design.terms[n + 1][0].level in (None, "True") for n in [*sources, spare])
        if are_plain and np.isin(group, [0, 1]).all() and (group.sum(axis=1) == 1).all():
            others = quoted(names[n] for n in [*sources[1:], spare])
            note = f"Every row has exactly one of “{names[sources[0]]}” and {others}. So the first "
            note += "is the reference level, and each other is compared with it."
            return identifiable(design.without(sources[0] + 1, note), rows)
    if len(X) < X.shape[1] + 2:
        raise Unsuitable(
            f"Too few rows: these terms have {X.shape[1] + 1} coefficients, which need at least "
            f"{X.shape[1] + 2} rows, and there are {len(X)}. Use fewer terms or levels."
        )
    if not len(spares):
        return design
    if not X[:, spare].any():
        raise Unsuitable(
            f"“{names[spare]}” is 0 in every row, so the rows say nothing about it. Leave that "
            "interaction out, or merge some levels."
        )
    how = "duplicates" if len(sources) == 1 else "is a weighted sum of"
    advice = "Leave one of them out, or use ridge."
    if design.terms[spare + 1][0].power > 1:
        advice = "Lower the degree, or subtract the column's mean from it first."
    raise Unsuitable(
        f"“{names[spare]}” {how} {quoted([names[n] for n in sources] or ['(intercept)'])}, up to a "
        f"shift and a change of units, so many coefficients fit equally well. {advice}"
    )


def unit_columns(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Centred columns of unit length, or zero if constant; their means; and their old lengths."""
    means = X.mean(axis=0)
    centred = (X - means) * (np.ptp(X, axis=0) > 0)
    lengths = np.linalg.norm(centred, axis=0)
    lengths[lengths == 0] = 1
    centred /= lengths
    return centred, means, lengths


def _predictor(rows: Rows, name: Hashable, option: str) -> int:
    if name not in rows.columns[1:]:
        allowed = list_allowed(name, rows.names[1:])
        raise Unsuitable(f"{option} names {name!r}, which is not among the predictors. {allowed}")
    return rows.columns.index(name)


def _level_orders(rows: Rows, reference: Mapping[Hashable, object]) -> dict[int, list[int]]:
    """For each categorical predictor, the positions of its levels, with the reference first."""
    if not isinstance(reference, Mapping):
        raise Unsuitable("reference must give a level for a column, as in {'site': 'north'}.")
    orders = {}
    for column, levels in rows.levels.items():
        if column:
            _check_level_count(rows.names[column], levels, len(rows.values))
            orders[column] = list(range(len(levels)))
    for name, level in reference.items():
        if (column := _predictor(rows, name, "reference")) not in orders:
            raise Unsuitable(f"“{name}” holds numbers, so it has no reference level.")
        if str(level) not in (levels := rows.levels[column]):
            raise Unsuitable(f"“{name}” is never “{level}”. {list_allowed(level, levels)}")
        orders[column].insert(0, orders[column].pop(levels.index(str(level))))
    return orders


def _check_level_count(name: str, levels: list[str], rows: int) -> None:
    if len(levels) > max(2, 2 * rows / 3):
        why = "That is a level for nearly every row, as a name or a date has, so the model would "
        why += "only copy those rows."
    elif len(levels) > MOST_LEVELS:
        why = f"The limit is {MOST_LEVELS}."
    else:
        return
    raise Unsuitable(
        f"“{name}” has {len(levels):,} different values in {rows:,} rows, such as "
        f"{quoted(level[:30] for level in levels[:2])}. {why} Leave it out, or group its values. "
        "If it is a quantity, take any units or signs out of its cells."
    )


def _level_notes(rows: Rows, column: int, reference: str) -> list[str]:
    name, levels = rows.names[column], rows.levels[column]
    notes = [f"The reference level of “{name}” is “{reference}”: each other is compared with it."]
    spellings = Counter(re.sub(r"[\s_.]", "", level.casefold()) for level in levels)
    if twins := [n for n in levels if spellings[re.sub(r"[\s_.]", "", n.casefold())] > 1]:
        notes.append(f"{quoted(twins[:6])} count as different levels of “{name}”. Are they?")
    if all(re.fullmatch(r"\W?-?\d[\d.,]* ?\D{0,6}", level) for level in levels):
        notes.append(
            f"“{name}” is used as categories, such as “{levels[0]}”, and not as a quantity. For "
            "one slope, make it a column of plain numbers."
        )
    return notes


def _degrees(rows: Rows, degree: Degree) -> dict[int, int]:
    if isinstance(degree, Mapping):
        degrees = {_predictor(rows, name, "degree"): value for name, value in degree.items()}
    else:  # any power of a column with two values would only duplicate it
        numeric = (column for column in range(1, len(rows.columns)) if column not in rows.levels)
        degrees = {c: degree for c in numeric if degree != 1 and _distinct(rows, c) > 2}
    for value in degrees.values() if isinstance(degree, Mapping) else [degree]:
        if not isinstance(value, Integral) or not 1 <= value <= HIGHEST_DEGREE:
            raise Unsuitable(
                f"A degree is a whole number from 1 to {HIGHEST_DEGREE}, not {value!r}."
            )
    for column, value in degrees.items():
        if value > 1 and column in rows.levels:
            raise Unsuitable(f"“{rows.names[column]}” holds categories, which have no powers.")
        if value >= (count := _distinct(rows, column)):
            raise Unsuitable(
                f"“{rows.names[column]}” has {count} different values, so its degree can be at "
                f"most {count - 1}."
            )
    return degrees


def _distinct(rows: Rows, column: int) -> int:
    return len(pd.unique(rows.values[:, column]))


def _pairs(rows: Rows, interactions: Interactions) -> list[tuple[int, int]]:
    given, pairs = as_list(interactions), []
    if len(given) == 2 and all(
        isinstance(name, Hashable) and name in rows.columns for name in given
    ):
        given = [tuple(given)]
    for pair in map(as_list, given):
        if len(pair) != 2 or pair[0] == pair[1]:
            raise Unsuitable(
                "interactions must list pairs of different predictors, as in [('dose', 'site')]. "
                "For a square, pass degree."
            )
        first, second = sorted(_predictor(rows, name, "interactions") for name in pair)
        pairs.append((first, second))
    return list(dict.fromkeys(pairs))


def _power(name: str, values: np.ndarray, power: int) -> np.ndarray:
    if abs(power * np.log10(np.abs(values).max())) > 100:
        raise Unsuitable(f"“{name}{POWERS[power]}” is out of range. Bring “{name}” nearer to 1.")
    return values**power


def _factors(rows: Rows, stand_in: str) -> tuple[Factor, ...]:
    """From formulaic's name for a column, such as x1_1:x2_1[T.3]."""
    return tuple(
        Factor(int(column), int(power), rows.levels[int(column)][int(level)] if level else None)
        for column, power, level in re.findall(r"x(\d+)_(\d+)(?:\[T\.(\d+)\])?", stand_in)
    )


def _term_name(rows: Rows, term: tuple[Factor, ...]) -> str:
    parts = []
    for column, power, level in term:
        name = rows.names[column] + POWERS[power]
        if level is not None and (level, rows.levels[column]) != ("True", ["False", "True"]):
            name = f"{name} = {level}" if len(term) == 1 else f"({name} = {level})"
        parts.append(name)
    return " × ".join(parts) or "(intercept)"
