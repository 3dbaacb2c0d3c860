"""What an analysis returns, and how it reads on the page."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import wraps
from inspect import signature
from os import PathLike
from pathlib import Path
from typing import Any, ParamSpec

import numpy as np
import pandas as pd

from ...kit.figures.runtime import Demo, Scene
from .export import csv_bytes, write_new_folder
from .influence import Influence
from .markup import as_html, cell_text, list_html, rows_by_reason, table_html, warnings_html
from .rows import Rows, numbering_note

Arguments = ParamSpec("Arguments")

_MEANINGS = "What each coefficient says, with the other predictors held fixed"
_SWAY = "The rows that sway it most"


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """An analysis's table and headline numbers, with a picture for `explore(result.demo)`."""

    title: str
    table: pd.DataFrame
    numbers: dict[str, float]
    notes: list[str]  # beginning with the warnings
    rows_used: int
    left_out: pd.Series  # the reason, for each row that was not used
    demo: Demo
    decimals: int | None = None  # for showing a table whose entries share one scale
    warnings: list[str] = field(default_factory=list)
    influence: pd.DataFrame | None = None  # the estimates without the rows that sway them most
    sway: list[str] = field(default_factory=list)  # the same, in words
    meanings: pd.Series | None = None  # a sentence for each coefficient
    fitted: pd.DataFrame | None = None  # for each row used
    call: str = ""
    table_code: str = "# `table` is the DataFrame that was analysed."
    headings: Mapping[str, str] = field(default_factory=dict)  # reword columns' released names

    @staticmethod
    def of(
        rows: Rows,
        title: str,
        table: pd.DataFrame,
        numbers: dict[str, float],
        notes: list[str],
        demo: Demo,
        influence: Influence,
        **rest: Any,
    ) -> "Result":
        rest |= {
            "warnings": rows.warnings,
            "influence": influence.table,
            "sway": influence.sentences,
        }
        notes = [*rows.warnings, *notes, *numbering_note(rows.table)]
        return Result(title, table, numbers, notes, len(rows.values), rows.left_out, demo, **rest)

    @property
    def code(self) -> str:
        """The lines that repeat this analysis."""
        names = "read_table, your_data" if "= read_table(" in self.table_code else "your_data"
        lines = [f"from lecture_utils import {names}", "", self.table_code, f"fit = {self.call}"]
        return "\n".join([*lines, "print(fit)", ""])

    def save(self, folder: str | PathLike[str] = "results", **settings: Any) -> Path:
        """Write the tables, picture, report and code into a new folder, and return its path.

        If the name is taken, a number is added to it. Keywords set the picture's controls.
        """
        name = "estimates.csv" if self.meanings is None else "coefficients.csv"
        table = self.table.rename(columns=self.headings)
        if self.meanings is not None:
            table = table.assign(meaning=self.meanings.array)
        files = {
            name: csv_bytes(table, "term"),
            "picture.png": Scene(self.demo, settings).export("png"),
            "report.txt": f"{self!r}\n".encode(),
            "analysis.py": self.code.encode(),
        }
        if self.fitted is not None:
            files["fitted.csv"] = csv_bytes(self.fitted, "row")
        if len(self.left_out):
            files["left_out.csv"] = csv_bytes(self.left_out.to_frame(), "row")
        return write_new_folder(Path(folder), files)

    def _rounded(self) -> pd.DataFrame:
        if self.decimals is None:
            return self.table.rename(columns=self.headings).map(cell_text)
        return self.table.map(lambda value: f"{value:z.{self.decimals}f}".replace("-", "−"))

    def _lists(self) -> dict[str, list[str]]:
        used = f"Used all {self.rows_used:,} rows."
        if len(self.left_out):
            used = f"Used {self.rows_used:,} rows and left out {len(self.left_out):,}."
        left_out = rows_by_reason(self.left_out, "the result's left_out")
        meanings = {} if self.meanings is None else self.meanings
        return {
            "": [used, *left_out, *self.notes[len(self.warnings) :]],
            _MEANINGS: [f"{term}: {sentence}" for term, sentence in meanings.items()],
            _SWAY: self.sway,
        }

    def __repr__(self) -> str:
        numbers = "; ".join(f"{name}: {cell_text(value)}" for name, value in self.numbers.items())
        lines = [self.title, *(f"Check this. {warning}" for warning in self.warnings)]
        lines += [numbers, self._rounded().to_string()]
        for heading, items in self._lists().items():
            lines += [f"\n{heading}:"] * bool(heading and items) + items
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        numbers = " &emsp; ".join(
            f'<span style="white-space: nowrap">{as_html(name)}: <b>{cell_text(value)}</b></span>'
            for name, value in self.numbers.items()
        )
        top = f"<p><b>{as_html(self.title)}</b></p>{warnings_html(self.warnings)}<p>{numbers}</p>"
        lists = "".join(list_html(items, heading) for heading, items in self._lists().items())
        return top + table_html(self._rounded()) + lists


def repeatable(analysis: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Have an analysis's result remember the call that made it."""
    parameters = signature(analysis)

    @wraps(analysis)
    def recording(*args: Any, **kwargs: Any) -> Result:
        given = parameters.bind(*args, **kwargs)
        for name in given.arguments.keys() - {"table"}:
            given.arguments[name] = _literal(given.arguments[name])
        words = [*map(repr, given.args[1:]), *(f"{k}={v!r}" for k, v in given.kwargs.items())]
        result = analysis(*given.args, **given.kwargs)
        return replace(result, call=f"your_data.{analysis.__name__}(table, {', '.join(words)})")

    return recording


def _literal(value: Any) -> Any:
    """The same, in types that print as Python source."""
    if isinstance(value, Mapping):
        return {_literal(key): _literal(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str):
        return (tuple if isinstance(value, tuple) else list)(map(_literal, value))
    return value.item() if isinstance(value, np.generic) else value
