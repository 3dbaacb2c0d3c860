"""A student's names, cells and tables as HTML in which their text stays text."""

from collections.abc import Iterable
from html import escape
from typing import Any

import pandas as pd

from ...kit.text import format_value

MOST_LISTED = 8


def as_html(text: object) -> str:
    """Text that shows as typed. MathJax finds no delimiter that is alone in its own element."""
    apart = {ord(sign): f"<span>&#{ord(sign)};</span>" for sign in "$\\"}
    return escape(str(text)).translate(apart)


def list_html(lines: Iterable[str], heading: str = "") -> str:
    items = "".join(f"<li>{as_html(line)}</li>" for line in lines)
    above = heading and f'<p style="margin-bottom: 0"><b>{as_html(heading)}</b></p>'
    return items and f'{above}<ul style="overflow-wrap: anywhere">{items}</ul>'


def warnings_html(lines: Iterable[str]) -> str:
    look = "padding-left: 8px; border-left: 3px solid #d55e00; overflow-wrap: anywhere"
    return "".join(f'<p style="{look}"><b>Check this.</b> {as_html(line)}</p>' for line in lines)


def table_html(table: pd.DataFrame) -> str:
    def heading(text: object, scope: str) -> str:
        narrow = "width: max-content; max-width: 16em; margin-left: auto; overflow-wrap: break-word"
        return f'<th scope="{scope}"><div style="{narrow}">{as_html(text)}</div></th>'

    def cells_html(cells: Iterable[Any]) -> str:
        return "".join(f"<td>{as_html(cell_text(cell))}</td>" for cell in cells)

    corner = heading(table.index.name, "col") if table.index.name else "<td></td>"
    head = corner + "".join(heading(name, "col") for name in table)
    body = "".join(
        f"<tr>{heading(name, 'row')}{cells_html(cells)}</tr>"
        for name, *cells in table.itertuples(name=None)
    )
    return (
        '<div style="overflow-x: auto" tabindex="0"><table style="margin-left: 0">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def cell_text(cell: Any) -> str:
    if pd.api.types.is_scalar(cell) and pd.isna(cell):
        return ""
    if not pd.api.types.is_number(cell):
        return f"{cell!s:.60}"
    # In the student's units, a tiny number is not rounding error.
    return f"{cell:.4g}".replace("-", "−") if 0 < abs(cell) < 1e-12 else format_value(cell)


def rows_by_reason(reasons: pd.Series, rest_are_in: str) -> list[str]:
    """A line for each reason, with the rows that it applies to."""
    lines, counts = [], reasons.value_counts()
    for reason, count in counts.head(MOST_LISTED).items():
        rows = ", ".join(map(str, reasons.index[reasons == reason][:MOST_LISTED]))
        more = f" and {count - MOST_LISTED:,} more" * (count > MOST_LISTED)
        lines.append(f"Row{'s' * (count > 1)} {rows}{more}: {reason}.")
    if others := counts.iloc[MOST_LISTED:].sum():
        lines.append(f"The other {others:,} are in {rest_are_in}.")
    return lines
