"""The menu of tables, the open questions, and the grid in which a student says what is what."""

import re
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from ...kit.jupyter.page import INVITATION, show, still_replacer
from ..examples import ABOUT
from ..markup import as_html, list_html
from ..reading.cells import as_text
from ..reading.options import KINDS, Options, as_arguments
from ..reading.record import OpenQuestions
from ..wording import rows_by_reason
from .chosen import ChosenTable, Source, title
from .controls import Controls, doubt, explain, labelled, menu_field, row, text_field

SUFFIXES = {".csv", ".tsv", ".tab", ".txt", ".dat", ".xlsx", ".xlsm", ".xls", ".dta"}
SUFFIXES |= {".gz", ".bz2", ".xz", ".zip"}
FIRST_ROWS, LAST_ROWS, MOST_MARKED, COLUMNS_ACROSS = 5, 4, 300, 20
_EVERY_COLUMN = "every column"


class TablePicker(Controls):
    def __init__(self, chosen: ChosenTable) -> None:
        super().__init__(chosen.lock)
        self.chosen = chosen
        self.replace_still: Callable[..., None] | None = None
        self._first_column, self._wanted_row = 0, ""
        chosen.followers.insert(0, self)  # so that it answers before the slower sections do
        self.follow()

    def close(self) -> None:
        self.chosen.followers = [each for each in self.chosen.followers if each is not self]
        super().close()

    def working(self, step: str) -> None:
        self.status = f"{step}…"

    def follow(self) -> None:
        chosen, reading = self.chosen, self.chosen.reading
        questions = chosen.problem.questions if isinstance(chosen.problem, OpenQuestions) else []
        parts = [self._menu(), doubt(chosen.storage_problem)]
        parts += [self.question(question, chosen.answer) for question in questions]
        if chosen.problem and not questions:
            parts.append(doubt(explain(chosen.problem)))
        parts.append(f"<p><b>{as_html(self._heading())}</b></p>")
        if len(reading.rows):
            suspects = {each for question in questions for each in question.rows[:MOST_MARKED]}
            parts += [self._grid(suspects), self._tools()]
        undoing = (
            self.button(f"Undo {as_arguments({keyword: value}):.70}", partial(self._undo, keyword))
            for keyword, value in chosen.answers.items()
        )
        reasons = pd.Series({n: why for n, why in reading.left_out.items() if why}, dtype=object)
        notes = [ABOUT[chosen.source]] if isinstance(chosen.source, str) else reading.notes
        self.show(*parts, row(*undoing), list_html([*rows_by_reason(reasons), *notes]))
        if self.replace_still:
            self.replace_still(self.still(), {})

    def still(self) -> dict[str, str]:
        """What a saved notebook shows in its place, which holds no cell of the table."""
        return {"text/plain": f"{self._heading()}. {INVITATION}"}

    def _heading(self) -> str:
        name, table = title(self.chosen.source), self.chosen.table
        return name if table is None else f"{name}: {len(table):,} rows, {table.shape[1]:,} columns"

    def _menu(self) -> str:
        files = (f for f in Path().iterdir() if f.suffix.lower() in SUFFIXES and f.is_file())
        sources: list[Source] = [*sorted(f for f in files if not f.name.startswith((".", "~$")))]
        by_title = {title(source): source for source in [*sources, *ABOUT]}
        if (current := title(self.chosen.source)) not in by_title:
            by_title = {current: self.chosen.source} | by_title
        menu = self.menu("table", by_title, current, lambda name: self.chosen.pick(by_title[name]))
        return row(labelled("table", menu), self.button("Refresh files", self._refresh))

    def _shown_positions(self, suspects: set[Hashable]) -> list[int]:
        """The head, the foot, and every row that is in doubt, left out by request or asked for."""
        reading, rows = self.chosen.reading, self.chosen.reading.rows
        header = rows.get_loc(reading.header) + 1 if reading.header in rows else 0
        marked = rows.isin([*suspects, *list(reading.options.skip)[:MOST_MARKED]]).nonzero()[0]
        shown = {*range(min(header, 30)), *range(header - 1, header + FIRST_ROWS), *marked}
        shown |= {*range(len(rows) - LAST_ROWS, len(rows))}
        if self._wanted_row:
            for found in (rows.astype(str) == self._wanted_row).nonzero()[0]:
                shown |= {*range(found - 2, found + 8)}
        return sorted(position for position in shown if 0 <= position < len(rows))

    def _grid(self, suspects: set[Hashable]) -> str:
        reading, positions = self.chosen.reading, self._shown_positions(suspects)
        if self._first_column > max(reading.names, default=0):
            self._first_column = 0
        span = range(self._first_column, self._first_column + COLUMNS_ACROSS)
        numbers = reading.rows[positions].tolist()
        cells = [reading.cells(number, slice(span.start, span.stop)) for number in numbers]
        width = max([*map(len, cells), *(n - span.start + 1 for n in span if n in reading.names)])
        heads = ["row", "use", *["names"] * reading.has_header_row]
        heads += [self._column_head(n) for n in span[:width]]
        lines = []
        for position, number, values in zip(positions, numbers, cells, strict=True):
            looks = {
                "sr-suspect": number in suspects,
                "sr-header": number == reading.header,
                "sr-unused": bool(reading.left_out.get(number)),
                "sr-gap": position > 0 and position - 1 not in positions,
            }
            texts = [*map(as_text, values), *[""] * (width - len(values))]
            lines.append(
                f'<tr class="{" ".join(look for look in looks if looks[look])}">'
                f'<th scope="row">{"? " * (number in suspects)}{as_html(number)}</th>'
                + "".join(f'<td class="sr-tick">{tick}</td>' for tick in self._row_ticks(number))
                + "".join(f"<td>{as_html(text[:100])}</td>" for text in texts)
                + "</tr>"
            )
        top = "".join(f'<th scope="col">{head}</th>' if head else "<td></td>" for head in heads)
        table = f"<table><thead><tr>{top}</tr></thead><tbody>{''.join(lines)}</tbody></table>"
        return f'<div class="sr-grid">{table}</div>'

    def _column_head(self, position: int) -> str:
        reading, table = self.chosen.reading, self.chosen.table
        if (name := reading.names.get(position)) not in reading.kinds:
            return "" if name is None else as_html(name)
        kind = reading.kinds[name]
        menu = self.menu(
            f"{name} holds",
            dict.fromkeys([*KINDS, kind]),
            kind,
            lambda chosen: self.chosen.answer({"types": {str(name): chosen}}),
        )
        gaps = 0 if table is None else table[name].isna().sum()
        return f"{as_html(name)}<br>{menu}" + f"<br><small>{gaps:,} missing</small>" * bool(gaps)

    def _row_ticks(self, number: Any) -> list[str]:
        reading, answers = self.chosen.reading, self.chosen.answers
        others = {**answers, "skip": [each for each in answers.get("skip", []) if each != number]}

        def use(ticked: bool) -> None:
            if ticked:
                self.chosen.set_answers(others)
            else:
                self.chosen.answer({"skip": [number]})

        def mark_as_header(_: str) -> None:
            self.chosen.set_answers(others | {"header": number})

        is_used = number not in reading.left_out
        may_change = is_used or number in answers.get("skip", [])
        ticks = [self.tick(f"Use row {number}", is_used, use) if may_change else ""]
        if reading.has_header_row:
            words, is_header = f"Row {number} holds the names", number == reading.header
            ticks.append(self.tick(words, is_header, mark_as_header, kind="radio"))
        return ticks

    def _tools(self) -> str:
        reading = self.chosen.reading
        columns = menu_field("in column", [_EVERY_COLUMN, *map(str, reading.names.values())])
        fields = text_field("value") + labelled("in", columns)
        tools = [self.form(fields, "Treat as missing", self._declare_missing)]
        tools.append(self.form(text_field("row"), "Show", self._show_row))
        if reading.header:
            no_names = partial(self.chosen.answer, {"header": False})
            tools.append(self.button("No row holds names", no_names))
        if (width := max(reading.names, default=0) + 1) > COLUMNS_ACROSS:
            starts = range(0, width, COLUMNS_ACROSS)
            pages = {f"{n + 1} to {min(n + COLUMNS_ACROSS, width)}": n for n in starts}
            current = list(pages)[self._first_column // COLUMNS_ACROSS]
            menu = self.menu("columns", pages, current, lambda page: self._turn_to(pages[page]))
            tools.insert(0, labelled("columns", menu))
        return row(*tools)

    def _declare_missing(self, value: str, column: str) -> None:
        value = value.strip()
        code = [int(value) if re.fullmatch("0|-?[1-9][0-9]{0,14}", value) else value]
        self.chosen.answer({"missing": code if column == _EVERY_COLUMN else {column: code}})

    def _undo(self, keyword: str) -> None:
        self.chosen.set_answers({k: v for k, v in self.chosen.answers.items() if k != keyword})

    def _show_row(self, number: str) -> None:
        self._wanted_row = number.strip()
        self.follow()

    def _turn_to(self, column: int) -> None:
        self._first_column = column
        self.follow()

    def _refresh(self) -> None:
        self.chosen.refresh()
        self.follow()


def show_picker(chosen: ChosenTable, source: Any, options: dict[str, Any]) -> None:
    Options(**options)  # so that a wrong option fails its cell
    if source is None and options:
        raise TypeError("Options are for a table: put it, or its file's name, before them.")
    if isinstance(source, pd.DataFrame):
        # The grid needs a name of its own for each row.
        chosen.open(
            source.copy() if source.index.is_unique else source.reset_index(drop=True), options
        )
    elif source is not None:
        # An example goes by its name, unless a file has the same one.
        is_example = source in ABOUT and not Path(source).exists()
        chosen.open(source if is_example else Path(source), options)
    with chosen.lock:
        chosen.refresh()
        picker = TablePicker(chosen)
        show(picker, picker.still())
        picker.replace_still = still_replacer()
