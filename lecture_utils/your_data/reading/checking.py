"""Turn named columns of cells into a table, or ask. A file and a DataFrame are treated alike."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..wording import MOST_LISTED, listed, named_rows, quoted
from .cells import as_text
from .columns import Column, is_numeric, kind_of
from .options import Options, TableError
from .record import Question, Reading, leaving_out
from .suspects import summary_rows

# What may be said about a table that is already a DataFrame.
FRAME_KEYWORDS = ("decimal", "skip", "types", "missing", "keep_values", "keep_totals")


def checked_table(
    cells: Mapping[Hashable, Any],
    rows: pd.Index,
    reading: Reading,
    points_are_decimal: bool = True,
    wanted: Collection[Hashable] | None = None,
) -> pd.DataFrame:
    """`cells` holds an array for each column. Those not `wanted` serve only to find totals."""
    every = {
        name: Column(name, values, reading, points_are_decimal)
        for name, values in cells.items()
        if wanted is None or name in wanted or is_numeric(values)
    }
    columns = list(every.values()) if wanted is None else [every[name] for name in wanted]
    reading.kinds = {column.name: column.declared or kind_of(column.values) for column in columns}
    reading.ask(*_about_marks(columns))

    questions, is_data = [], np.ones(len(rows), bool)
    if not reading.options.keep_totals:
        numeric = [column.values for column in every.values() if is_numeric(column.values)]
        numbers = np.array(numeric, float).reshape(len(numeric), len(rows)).T
        leftmost = [rows, *list(cells.values())[:2]]
        labels = [np.asarray(each, object) for each in leftmost if each.dtype.kind == "O"]
        if suspects := summary_rows(numbers, labels):
            questions.append(_about_summaries(suspects, rows))
            is_data[list(suspects)] = False
    questions += _about_words(columns, rows, is_data, reading.has_header_row)
    reading.ask(*questions, *_about_codes(columns, rows, is_data, reading.options))

    table = pd.DataFrame({column.name: column.values for column in columns}, rows)
    given = reading.options.given()
    table.attrs = {
        "notes": reading.notes,
        "left_out": reading.left_out,
        "answers": {k: given[k] for k in ("types", "keep_values", "keep_totals") if k in given},
    }
    return table


def checked_frame(
    table: pd.DataFrame, reading: Reading, wanted: Collection[Hashable] | None = None
) -> pd.DataFrame:
    """The same for a DataFrame. What was answered when it was read is not asked again."""
    if wrong := reading.options.given().keys() - set(FRAME_KEYWORDS):
        raise TypeError(f"{listed(wrong)} is for a file: pass it to read_table.")
    if wanted is None and table.columns.has_duplicates:
        raise TableError("Two of the DataFrame's columns have the same name. Rename one.")
    attrs, table = table.attrs, table.copy(deep=False)
    table.attrs = {}  # or pandas copies them for every column
    reading.show_frame(table)
    reading.notes += attrs.get("notes", [])
    for row in reading.options.skip:
        if (count := table.index.isin([row]).sum()) != 1:
            advice = " Number them afresh with table.reset_index(drop=True)." * int(count > 1)
            raise TableError(f"skip lists {row!r}, which is the index of {count} rows.{advice}")
    reading.skip()
    kept = table[~table.index.isin(list(reading.left_out))] if reading.left_out else table
    cells = {name: _array(column) for name, column in kept.items()}

    earlier = Options(**attrs.get("answers", {})).only(table.columns).given()
    earlier["types"] = {  # unless the column has been converted since
        name: kind
        for name, kind in earlier.get("types", {}).items()
        if name in cells and cells[name].dtype.kind in ("iuf" if kind == "number" else "O")
        if not isinstance(cells[name], pd.Categorical)
    }
    given, reading.options = reading.options, Options(**earlier).plus(reading.options.given())
    try:
        return checked_table(cells, kept.index, reading, wanted=wanted)
    finally:
        reading.options = given


def check_is_frame(table: object) -> None:
    if not isinstance(table, pd.DataFrame):
        raise TypeError(f"Expected a DataFrame, such as read_table gives, not {table!r:.60}.")


def _array(column: pd.Series) -> Any:
    return column.to_numpy() if isinstance(column.dtype, np.dtype) else column.array


def _holds(columns: Sequence[Column]) -> str:
    return f"{quoted(column.name for column in columns)} hold{'s' * (len(columns) == 1)}"


def _each(keyword: str, columns: Sequence[Column], value: Any) -> dict[str, Any]:
    return {keyword: {column.name: value for column in columns}}


def _about_marks(columns: Sequence[Column]) -> Iterator[Question]:
    if unclear := [column for column in columns if column.unclear]:
        yield Question(
            f"{_holds(unclear)} numbers such as {unclear[0].unclear}. Which is the decimal mark?",
            {
                "Decimal point, as in 1,234.5": _each("decimal", unclear, "."),
                "Decimal comma, as in 1.234,5": _each("decimal", unclear, ","),
            },
        )
    for column in columns:
        if column.ticks and not column.unclear:
            yield Question(
                f"“{column.name}” holds {column.ticks}. Is that a number, or a list of choices?",
                {
                    "A number with a decimal comma": _each("decimal", [column], ","),
                    "A list of choices": _each("types", [column], "category"),
                },
            )


def _about_summaries(suspects: dict[int, str], rows: pd.Index) -> Question:
    named, (first, why) = rows[list(suspects)].tolist(), next(iter(suspects.items()))
    text = f"Row {rows[first]} may be a summary, and not data: {why}."
    if len(named) > 1:
        text += f" So may {named_rows(named[1:])}."
    return Question(text, leaving_out(named) | {"It is real data": {"keep_totals": True}}, named)


def _about_words(
    columns: Sequence[Column], rows: pd.Index, is_data: np.ndarray, may_be_header: bool
) -> Iterator[Question]:
    """One question for all the columns that hold the same words among their numbers."""
    alike = defaultdict(list)
    for column in columns:
        if words := tuple(word for word, at in column.words.items() if is_data[at].any()):
            alike[tuple(sorted(words))].append(column)
    for words, group in alike.items():
        at = np.unique(np.concatenate([column.words[word] for column in group for word in words]))
        named = rows[at[is_data[at]]].tolist()
        answers = {"These are categories": _each("types", group, "category")}
        if len(words) <= MOST_LISTED:
            answers[f"Treat {quoted(words)} as missing"] = _each("missing", group, list(words))
        else:
            answers["Treat every word as missing"] = _each("types", group, "number")
        answers["This is text"] = _each("types", group, "text")
        if len(named) == 1:
            answers |= leaving_out(named)
            if may_be_header and at[0] < min(30, len(rows) / 2):
                answers[f"Row {named[0]} holds the names"] = {"header": named[0]}
        text = f"{_holds(group)} numbers, but also {quoted(words)}, in {named_rows(named)}."
        yield Question(text, answers, named)


def _about_codes(
    columns: Sequence[Column], rows: pd.Index, is_data: np.ndarray, options: Options
) -> Iterator[Question]:
    """One question for each code, in whichever columns it stands out."""
    holders = defaultdict(list)
    for column in columns:
        for code in column.codes(is_data):
            holders[as_text(code).removesuffix(".0")].append(column)
    for word, group in holders.items():
        code = word if word[0] in ":?." else pd.to_numeric([word]).tolist()[0]
        missing = _each("missing", group, [code])
        # Whereas 99 may be a code in one column and an age in the next.
        if word.startswith("-99") and not options.keep_values:
            group = [column for column in columns if column.holding(code).any()]
            missing = {"missing": [code]}
        named = rows[np.any([column.holding(code) for column in group], axis=0) & is_data].tolist()
        yield Question(
            f"{_holds(group)} “{word}” in {named_rows(named)}. Is it a code for a missing value?",
            {
                f"Treat “{word}” as missing": missing,
                "It is real data": _each("keep_values", group, [code]),
            },
            named,
        )
