"""Show what a table holds before anything is fitted to it."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from .columns import check_table, kind
from .markup import as_html, cell_text, list_html, rows_by_reason, table_html, warnings_html
from .missing_codes import Missing, without_codes
from .rows import numbering_note
from .screening import Findings, screen

FIRST_ROWS, COLUMNS_ACROSS = 5, 40


@dataclass(frozen=True, eq=False, repr=False)
class Preview:
    title: str
    head: pd.DataFrame
    columns: pd.DataFrame  # what each holds, and how many of its cells are missing
    left_out: pd.Series  # the reason, for each row that no analysis will use
    notes: list[str]
    findings: Findings

    def _pages(self) -> list[pd.DataFrame]:
        """The first rows over each column's type, a screenful of columns at a time."""
        cells = [*self.head.map(_as_read).to_numpy(), *self.columns.to_numpy().T]
        index = pd.Index([*map(str, self.head.index), *self.columns], name="row")
        whole = pd.DataFrame(cells, index, self.head.columns, dtype=object)
        starts = range(0, whole.shape[1], COLUMNS_ACROSS)
        return [whole.iloc[:, start : start + COLUMNS_ACROSS] for start in starts]

    def _left_out(self) -> list[str]:
        return rows_by_reason(self.left_out, "your_data.preview(table).left_out")

    def __repr__(self) -> str:
        pages = [page.map(cell_text).to_string() for page in self._pages()]
        left_out = [f"Left out. {line}" for line in self._left_out()]
        return "\n".join([self.title, *pages, *self.findings.warnings, *left_out, *self.notes])

    def _repr_html_(self) -> str:
        first, *others = [*map(table_html, self._pages())] or [""]
        more = (
            "".join(others)
            and f"<details><summary>More columns</summary>{''.join(others)}</details>"
        )
        return (
            f"<p><b>{as_html(self.title)}</b></p>{first}{more}"
            + warnings_html(self.findings.warnings)
            + list_html(self._left_out(), "Rows left out")
            + list_html(self.notes, "Notes")
        )


def preview(table: pd.DataFrame, *, missing: Missing = (), keep_totals: bool = False) -> Preview:
    """The first rows, what each column holds, and each row that is left out, with why."""
    check_table(table)
    table = without_codes(table, missing)
    findings = screen(table, keep_totals=keep_totals)
    sure = [summary for summary in findings.summaries if summary.sure]
    reasons = [(table.index[summary.position], summary.reason) for summary in sure]
    unread = table.attrs.get("left_out", {}).items()
    reasons += [(f"{n} of the file", why) for n, why in unread] if numbering_note(table) else unread
    facts = [(kind(column), int(column.isna().sum())) for _, column in table.items()]
    # The reader's own warnings may have been dealt with since.
    notes = [n for n in table.attrs.get("notes", []) if n not in table.attrs.get("warnings", [])]
    return Preview(
        f"{len(table):,} rows, {table.shape[1]:,} columns",
        table.head(FIRST_ROWS),
        pd.DataFrame(facts, table.columns, ["holds", "missing"]),
        pd.Series([reason for _, reason in reasons], [row for row, _ in reasons], object, "reason"),
        notes + numbering_note(table),
        findings,
    )


def _as_read(cell: Any) -> Any:
    """Every digit and no separators, so that the student can check it against the file."""
    if pd.api.types.is_bool(cell):
        return str(cell)
    return f"{cell:.12g}" if pd.api.types.is_number(cell) and pd.notna(cell) else cell
