"""Settle each column's decimal mark on its own evidence, or ask."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from .cells import Column
from .options import Options, TableError


def decimal_marks(
    columns: Sequence[Column], options: Options, points_are_decimal: bool, other_decimals: bool
) -> dict[Hashable, str]:
    """A cell such as 1,5 or 0.25 settles its column. One such as 1,234 settles nothing.

    `other_decimals` says whether the table's remaining columns hold fractions.
    """
    marks: dict[Hashable, str] = {}
    mixed, unclear = [], []
    for column in columns:
        settled = [mark for mark in ".," if mark in column.evidence]
        doubt = column.evidence.get(".,", "")
        if given := options.mark(column.name):
            marks[column.name] = given
        elif len(settled) == 2:
            mixed.append(column)
        elif settled or not doubt or (points_are_decimal and "." in doubt):
            marks[column.name] = settled[0] if settled else "."
        else:
            unclear.append(column)
    if not (asked := mixed[:1] or unclear):
        return marks

    name, evidence = asked[0].name, asked[0].evidence
    if mixed:
        cause = f"“{name}” has {evidence['.']}, but {evidence[',']}. Which is the decimal mark?"
    else:
        cause = f"“{name}” has {evidence['.,']}, where the mark may be decimal or for thousands."
        if others := ", ".join(f"“{column.name}”" for column in asked[1:]):
            cause += f" The same goes for {others}."
    alone = not (other_decimals or any(c.evidence for c in columns if c not in asked))
    raise TableError(cause, *(_fix(asked, mark, options, alone) for mark in ".,"))


def _fix(columns: Sequence[Column], mark: str, options: Options, alone: bool) -> dict[str, Any]:
    """One mark for the whole file, unless that could spoil another column."""
    if alone:
        return {"decimal": mark}
    earlier = options.decimal if isinstance(options.decimal, Mapping) else {}
    return {"decimal": {**earlier, **{column.name: mark for column in columns}}}
