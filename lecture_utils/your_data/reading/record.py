"""What has been found out about a table so far, and the questions that are still open."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pandas as pd

from ..wording import named_rows
from .options import Options, TableError, as_arguments


class Question(NamedTuple):
    text: str
    answers: dict[str, dict[str, Any]]  # for each button, the keywords that it adds
    rows: Sequence[Any] = ()  # the rows to look at


class OpenQuestions(TableError):
    """The message asks the first, with the arguments that would settle it."""

    def __init__(self, questions: Sequence[Question], options: Options) -> None:
        self.questions, (first, *others) = questions, questions
        self.fixes = [
            {keyword: getattr(options.plus(answer), keyword) for keyword in answer}
            for answer in first.answers.values()
        ]
        ways = zip(first.answers, self.fixes, strict=True)
        lines = [first.text, *(f"  {words}: pass {as_arguments(fix)}" for words, fix in ways)]
        if others:
            lines.append(f"{len(others)} more to answer. your_data.choose shows all, with buttons.")
        super().__init__("\n".join(lines))


@dataclass
class Reading:
    """Filled in step by step, so that the form can show a table that a question has stopped."""

    options: Options
    progress: Callable[[str], None] = lambda step: None
    rows: pd.Index = field(default_factory=lambda: pd.Index([]))  # all that hold anything
    cells: Callable[[Any, slice], Sequence[Any]] = lambda row, columns: ()  # as they were written
    has_header_row: bool = False  # as a text file or a sheet may, but a DataFrame cannot
    header: int | None = None
    names: dict[int, Hashable] = field(default_factory=dict)  # by position among a row's cells
    kinds: dict[Hashable, str] = field(default_factory=dict)
    left_out: dict[Any, str] = field(default_factory=dict)  # the reason, by row
    notes: list[str] = field(default_factory=list)

    def ask(self, *questions: Question) -> None:
        if questions:
            raise OpenQuestions(questions, self.options)

    def leave_out(self, rows: Iterable[Any], reason: str) -> None:
        self.left_out = dict.fromkeys(rows, reason) | self.left_out

    def show_frame(self, table: pd.DataFrame) -> None:
        """Take the rows, names and cells from a table that states its own names."""
        self.rows, self.names = table.index, dict(enumerate(table))
        self.cells = lambda row, columns: [
            table.iat[table.index.get_loc(row), n] for n in range(table.shape[1])[columns]
        ]

    def rows_left(self) -> pd.Index:
        return self.rows[~self.rows.isin(list(self.left_out))]

    def skip(self) -> None:
        skipped = self.rows[self.rows.isin(list(self.options.skip))]
        self.leave_out(skipped.tolist(), "you asked for that")


def leaving_out(rows: Sequence[Any]) -> dict[str, dict[str, Any]]:
    """As one of a question's answers."""
    return {f"Leave out {named_rows(rows)}": {"skip": list(rows)}}
