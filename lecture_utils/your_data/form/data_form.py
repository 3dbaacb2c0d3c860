"""The pickers of one analysis: its columns and, for a regression, its terms."""

import inspect
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any

import pandas as pd
from ipywidgets import HTML, Box, Button, Checkbox, Dropdown, SelectMultiple, VBox, Widget

from ...kit.jupyter.page import release
from ..models import suggestions
from ..models.columns import Unsuitable, levels_in
from ..models.design import HIGHEST_DEGREE, POWERS
from ..models.markup import as_html

MOST_BOXES = 40  # more columns than this get one list in place of a box each
_NEXT_POWER = -1


class Form(VBox):
    """Columns are known here by position, since their names may be anything."""

    def __init__(
        self,
        analysis: Callable[..., Any],
        table: pd.DataFrame,
        kinds: dict[Hashable, str],
        stored: Any,
        changed: Callable[[], None],
    ) -> None:
        super().__init__()
        self._table, self._kinds, self._changed = table, kinds, changed
        self._names, self._words = list(kinds), [str(name) for name in kinds]
        parameters = inspect.signature(analysis).parameters
        self._one = next((name for name in ("response", "column") if name in parameters), "")
        self._several = next((name for name in ("predictors", "columns") if name in parameters), "")
        self._lack = ""
        self._chosen: int | None = None
        self._ticked: list[int] = []
        self._degrees: dict[int, int] = {}
        self._pairs: list[tuple[int, int]] = []
        self._references: dict[int, str] = {}
        try:
            self._restore(stored)
        except (AttributeError, LookupError, TypeError, ValueError):  # none, or other columns
            self._suggest(analysis.__name__)

        self.first, self.second = Dropdown(description="add a term"), Dropdown(description="times")
        self.add = Button(description="Add term")
        self.first.observe(self._offer_seconds, "index")
        self.add.on_click(self._added)
        self.terms, self.levels = row(), row()
        parts = [self._menu()] if self._one else []
        parts += [self._boxes()] if self._several else []
        extras = [row(self.first, self.second, self.add), self.terms, self.levels]
        if "degree" in parameters:
            parts += extras
            self._show_terms()
            self._show_predictors()
        else:
            release(VBox(extras))
        self.children = parts

    def arguments(self) -> dict[str, Any]:
        """For the analysis. A term counts only while its predictors are ticked."""
        if self._one and self._chosen is None:
            raise Unsuitable(self._lack)
        names, used = self._names, self._predictors()
        columns = {self._one: names[self._chosen or 0], self._several: [names[n] for n in used]}
        columns.pop("", None)
        terms = {
            "degree": {names[n]: degree for n, degree in self._degrees.items() if n in used},
            "interactions": [(names[a], names[b]) for a, b in self._pairs if {a, b} <= {*used}],
            "reference": {names[n]: level for n, level in self._references.items() if n in used},
        }
        return columns | {name: value for name, value in terms.items() if value}

    def stored(self) -> dict[str, Any]:
        """By name, so that it still fits after the file gains a column."""
        words = self._words
        return {
            "column": None if self._chosen is None else words[self._chosen],
            "ticked": [words[n] for n in self._ticked],
            "degree": {words[n]: degree for n, degree in self._degrees.items()},
            "interactions": [[words[a], words[b]] for a, b in self._pairs],
            "reference": {words[n]: level for n, level in self._references.items()},
        }

    def _restore(self, stored: Any) -> None:
        place = self._words.index
        self._chosen, self._ticked, self._degrees, self._pairs, self._references = (
            place(stored["column"]) if self._one else None,
            [place(name) for name in stored["ticked"]],
            {place(name): min(int(n), HIGHEST_DEGREE) for name, n in stored["degree"].items()},
            [(place(a), place(b)) for a, b in stored["interactions"]],
            {place(name): level for name, level in stored["reference"].items()},
        )

    def _suggest(self, analysis: str) -> None:
        response = None
        try:
            response = suggestions.suggest_response(analysis, self._kinds)
            self._chosen = self._names.index(response) if self._one else None
        except Unsuitable as error:
            self._lack = str(error)
        columns = []
        if self._several == "columns":
            columns = suggestions.suggest_columns(self._table, self._kinds)
            columns = columns[-suggestions.MOST_SUGGESTED - 1 :]
        elif self._several:
            columns = suggestions.suggest_predictors(self._table, self._kinds, response)
        self._ticked = sorted(map(self._names.index, columns))

    def _predictors(self) -> list[int]:
        """Never the response, so that changing it needs no second click."""
        return [n for n in self._ticked if n != self._chosen]

    def _is_category(self, column: int) -> bool:
        return self._kinds[self._names[column]] in (*suggestions.CATEGORICAL, "text")

    def _options(self, columns: Iterable[int]) -> list[tuple[str, int]]:
        return [(self._words[n], n) for n in columns]

    def _menu(self) -> Widget:
        menu = Dropdown(options=self._options(range(len(self._names))), description=self._one)
        menu.index = self._chosen
        menu.observe(lambda _: self._choose(menu.index, self._ticked), "index")
        return row(menu)

    def _boxes(self) -> Widget:
        if len(self._names) > MOST_BOXES:
            options = self._options(range(len(self._names)))
            menu = SelectMultiple(
                options=options, value=self._ticked, description=self._several, rows=8
            )
            menu.observe(lambda _: self._choose(self._chosen, sorted(menu.index)), "index")
            return row(menu)
        boxes = [_checkbox(word, n in self._ticked) for n, word in enumerate(self._words)]

        def ticked(_: Any) -> None:
            self._choose(self._chosen, [n for n, box in enumerate(boxes) if box.value])

        for box in boxes:
            box.observe(ticked, "value")
        return row(caption(self._several), *boxes)

    def _choose(self, chosen: int | None, ticked: list[int]) -> None:
        self._chosen, self._ticked = chosen, ticked
        if self._several == "predictors":
            self._show_terms()
            self._show_predictors()
        self._changed()

    def _show_predictors(self) -> None:
        self.first.options = self._options(self._predictors())
        self.first.index = 0 if self.first.options else None
        self._offer_seconds()
        menus = []
        for column in self._predictors():
            if self._kinds[self._names[column]] in ("two words", "categories"):
                levels = levels_in(self._table[self._names[column]])[1]
                if self._references.get(column) not in levels:
                    self._references.pop(column, None)
                menu = Dropdown(options=levels, value=self._references.get(column, levels[0]))
                menu.description_allow_html, menu.description = True, as_html(self._words[column])
                menu.observe(partial(self._compare_with, column), "value")
                menus.append(menu.add_class("sr-level"))
        replace_children(self.levels, [caption("reference"), *menus] if menus else [])

    def _offer_seconds(self, _change: Any = None) -> None:
        first, options = self.first.value, []
        if first is not None:
            options = self._options(n for n in self._predictors() if n != first)
            if not self._is_category(first):
                options.insert(0, ("itself (its next power)", _NEXT_POWER))
        self.second.options = options
        self.second.index = 0 if options else None
        self.add.disabled = not options

    def _compare_with(self, column: int, change: Any) -> None:
        self._references[column] = change.new
        self._changed()

    def _added(self, _: Button) -> None:
        first, second = self.first.value, self.second.value
        if second == _NEXT_POWER:
            self._degrees[first] = min(self._degrees.get(first, 1) + 1, HIGHEST_DEGREE)
        elif (
            second is not None
            and (pair := (min(first, second), max(first, second))) not in self._pairs
        ):
            self._pairs.append(pair)
        self._show_terms()
        self._changed()

    def _removed(self, term: int | tuple[int, int], _: Button) -> None:
        self.first.focus()  # the pressed button is about to go, and would take the focus with it
        if isinstance(term, tuple):
            self._pairs.remove(term)
        elif (degree := self._degrees.pop(term) - 1) > 1:
            self._degrees[term] = degree
        self._show_terms()
        self._changed()

    def _show_terms(self) -> None:
        words, used, buttons = self._words, set(self._predictors()), []
        terms: dict[Any, str] = {
            n: words[n] + POWERS[d] for n, d in self._degrees.items() if n in used
        }
        terms |= {(a, b): f"{words[a]} × {words[b]}" for a, b in self._pairs if {a, b} <= used}
        for term, name in terms.items():
            buttons.append(Button(description=f"Remove {name}"))
            buttons[-1].on_click(partial(self._removed, term))
        replace_children(self.terms, [caption("terms"), *buttons] if buttons else [])


def row(*children: Widget) -> Box:
    return Box(children, _dom_classes=["sr-pickers"])


def caption(words: str) -> HTML:
    return HTML(words, _dom_classes=["sr-caption"])


def replace_children(box: Box, children: Iterable[Widget]) -> None:
    old, box.children = box.children, tuple(children)
    for child in old:
        release(child)


def _checkbox(name: str, ticked: bool) -> Checkbox:
    return Checkbox(ticked, description=as_html(name), description_allow_html=True, indent=False)
