"""A student's names, cells and tables as HTML in which their text stays text."""

from collections.abc import Iterable
from html import escape

import pandas as pd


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

    corner = heading(table.index.name, "col") if table.index.name else "<td></td>"
    head = corner + "".join(heading(name, "col") for name in table)
    body = "".join(
        f"<tr>{heading(name, 'row')}{''.join(f'<td>{as_html(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in table.itertuples(name=None)
    )
    return (
        '<div style="overflow-x: auto" tabindex="0"><table style="margin-left: 0">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )
