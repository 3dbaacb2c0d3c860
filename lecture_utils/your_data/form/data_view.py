"""The pickers: one for the table, and one for each analysis, which follows it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd
from ipywidgets import HTML, Button, Dropdown, VBox

from ...kit.figures.runtime import Scene
from ...kit.figures.still import still
from ...kit.figures.widget import DemoView
from ...kit.jupyter.page import show, still_replacer
from ...kit.jupyter.scripted import Scripted, styles
from ..models.columns import Unsuitable, listed
from ..models.examples import ABOUT
from ..models.markup import as_html
from ..models.missing_codes import codes_for
from ..models.previews import Preview, preview
from ..models.result import Result
from ..reading.options import Options, TableError, as_arguments
from .data_desk import Desk, Source, title
from .data_form import Form, replace_children, row

SUFFIXES = {".csv", ".tsv", ".tab", ".txt", ".dat", ".xlsx", ".xlsm", ".xls", ".dta"}
SUFFIXES |= {".gz", ".bz2", ".xz", ".zip"}

Still: TypeAlias = tuple[dict[str, Any], dict[str, Any]]  # an output's data and metadata


class Trimmings(Scripted):
    """Shows nothing, but brings the pickers' style and keeps JupyterLab off their keys."""

    script = "your_data/form/form.js"
    _css = styles("your_data/form/form.css")


class Panel(VBox):
    """Follows the desk until it is closed."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.status = desk, HTML()
        self.replace_still: Callable[..., None] | None = None
        super().__init__(_dom_classes=["sr-data"])
        desk.panels.append(self)

    def follow(self) -> None:
        raise NotImplementedError

    def still(self) -> Still:
        """What a saved notebook shows in its place."""
        raise NotImplementedError

    def working(self, step: str) -> None:
        self.add_class("sr-working")
        self.status.value = f'<p role="status"><progress aria-hidden="true"></progress> {step}…</p>'

    def done(self, explanation: str = "") -> None:
        self.remove_class("sr-working")
        note = f'<p class="sr-explanation" role="alert">{as_html(explanation)}</p>'
        self.status.value = explanation and note

    def close(self) -> None:
        self.desk.panels = [panel for panel in self.desk.panels if panel is not self]
        super().close()


class Picker(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        desk.panels.insert(0, desk.panels.pop())  # answers before the slower sections do
        self.menu = Dropdown(description="table")
        self.menu.observe(self._picked, "index")
        self._sources: list[Source] = []
        self.refresh = Button(description="Refresh files")
        self.refresh.on_click(self._refreshed)
        self.fixes, self.preview = row(), _text()
        menus = row(self.menu, self.refresh)
        self.children = [Trimmings(), menus, self.status, self.fixes, self.preview]
        self.follow()

    def follow(self) -> None:
        desk = self.desk
        self._list_sources()
        fixes = list(desk.problem.fixes) if isinstance(desk.problem, TableError) else []
        self.preview.value = ""
        if desk.table is not None:
            seen = _preview(desk, desk.table)
            self.preview.value, fixes = seen._repr_html_(), _offers(desk, seen)
        buttons = [self._answer_button(_in_words(fix), desk.answers | fix) for fix in fixes]
        if desk.answers:
            buttons.append(self._answer_button(f"Undo {as_arguments(desk.answers):.70}", {}))
        replace_children(self.fixes, buttons)
        self.done(_explain(desk.problem) if desk.problem else desk.forgetful)
        if self.replace_still:
            self.replace_still(*self.still())

    def still(self) -> Still:
        invitation = "To pick a table, choose Run ▸ Run All Cells."
        words = f"{title(self.desk.source)}. {self.desk.problem or ''}".strip()
        page = f"<p><i>{invitation}</i></p>{self.status.value}{self.preview.value}"
        return {"text/plain": f"{words} {invitation}", "text/html": page}, {}

    def _list_sources(self) -> None:
        files = (f for f in Path().iterdir() if f.suffix.lower() in SUFFIXES and f.is_file())
        sources: list[Source] = [*sorted(f for f in files if not f.name.startswith((".", "~$")))]
        sources += ABOUT
        current = self.desk.source
        if isinstance(current, pd.DataFrame) or current not in sources:
            sources.insert(0, current)
            position = 0
        else:
            position = sources.index(current)
        self._sources = []  # so that these changes do not count as the student's
        self.menu.options = [(title(source), n) for n, source in enumerate(sources)]
        self.menu.index = position
        self._sources = sources

    def _picked(self, change: Any) -> None:
        if self._sources and change.new is not None:
            self.desk.pick(self._sources[change.new])

    def _refreshed(self, _: Button) -> None:
        if isinstance(self.desk.source, Path):  # it may have been corrected
            self.desk.open(self.desk.source, self.desk.given)
        else:
            self._list_sources()

    def _answer_button(self, words: str, answers: dict[str, Any]) -> Button:
        def pressed(_: Button) -> None:
            self.menu.focus()  # the button is about to go, and would take the focus with it
            self.desk.answer(answers)

        button = Button(description=words)
        button.on_click(pressed)
        return button


class Section(Panel):
    """Column pickers for one analysis, over its picture. The report is shown after it."""

    def __init__(self, desk: Desk, analysis: Callable[..., Result]) -> None:
        super().__init__(desk)
        self.analysis, self._picture_key = analysis, f"{analysis.__name__} picture"
        self.pickers, self.picture, self.report = VBox(), VBox(), _text()
        self.picture.add_class("sr-outcome")
        self.save, self.saved = Button(description="Save results"), HTML()
        self.save.on_click(self._save)
        saving = row(self.save, self.saved)
        self.children = [Trimmings(), self.pickers, self.status, self.picture, saving]
        self.form: Form | None = None
        self.explanation = ""
        self.result: Result | None = None
        self.replace_report: Callable[..., None] | None = None
        self.follow()

    @property
    def view(self) -> DemoView | None:
        return next(iter(self.picture.children), None)

    def still(self) -> Still:
        if self.view:
            return still(self.view.scene, self.view.still_title)
        return {"text/plain": self.explanation, "text/html": self.status.value}, {}

    def report_still(self) -> Still:
        words = repr(self.result) if self.result else ""
        return {"text/plain": words, "text/html": self.report.value}, {}

    def working(self, step: str) -> None:
        super().working(step)
        self.report.add_class("sr-working")

    def follow(self) -> None:
        desk, self.form = self.desk, None
        if desk.table is not None:
            stored = desk.recall(self.analysis.__name__)
            self.form = Form(self.analysis, desk.table, desk.kinds, stored, self._changed)
        replace_children(self.pickers, [self.form] if self.form else [])
        self._run()

    def _changed(self) -> None:
        with self.desk.lock:
            if self.form:
                self.desk.remember(self.analysis.__name__, self.form.stored())
            self._run()

    def _run(self) -> None:
        with self.desk.lock:
            self.working("Fitting")
            views, explanation, self.result = [], "", None
            try:
                result = self._analyse()
                views, self.result = [self._view_of(result)], result
            except Exception as error:  # from a picker, it would reach only the server's log
                explanation = _explain(error)
            replace_children(self.picture, views)
            self.report.value = _report(self.result) if self.result else ""
            self.report.remove_class("sr-working")
            self.save.disabled = self.result is None
            self._tell_saved("")
            self.explanation = explanation
            self.done(explanation or self.desk.forgetful)
            if self.replace_still and self.replace_report:
                self.replace_report(*self.report_still())
                if self.view:
                    self.view.keep_as_still(self.view.scene.settings)
                else:
                    self.replace_still(*self.still())

    def _view_of(self, result: Result) -> DemoView:
        """Open where the student left the picture, if it was of this very analysis."""
        scene = Scene(result.demo, {})
        with suppress(AttributeError, LookupError, TypeError, ValueError):  # none, or for others
            scene.move(self.desk.recall(self._picture_key)[result.call])
        view, self._settings = DemoView(scene), scene.settings
        view.still_title, view.replace_still = f"{result.title}.", partial(self._left, view)
        return view

    def _left(self, view: DemoView, *picture: Any) -> None:
        with self.desk.lock:
            if view is not self.view or self.result is None:  # replaced while it was being painted
                return
            if view.scene.settings != self._settings:
                self._settings = view.scene.settings
                self.desk.remember(self._picture_key, {self.result.call: self._settings})
            if self.replace_still:
                self.replace_still(*picture)

    def _analyse(self) -> Result:
        if self.form is None:
            raise Unsuitable("There is no table: the picker above says why.")
        result = self.analysis(self.desk.table, **self.form.arguments(), **self.desk.guards)
        return replace(result, table_code=self.desk.code)

    def _save(self, _: Button) -> None:
        with self.desk.lock:
            if self.result is None or self.view is None:
                return
            name, settings = f"{self.analysis.__name__} results", self.view.scene.settings
            try:
                folder = self.result.save(name, **settings)
            except OSError as error:
                self._tell_saved(f"Cannot save in “{error.filename}”: {error.strerror}.")
            else:
                self._tell_saved(f"Saved in the new folder “{folder}”, beside this notebook.")

    def _tell_saved(self, words: str) -> None:
        self.saved.value = f'<span aria-live="polite">{as_html(words)}</span>'


def show_picker(desk: Desk, source: Any, options: dict[str, Any]) -> None:
    Options(**options)  # so that a wrong option fails its cell
    if options and (source is None or isinstance(source, pd.DataFrame)):
        raise TypeError("Options are for a file: put its name before them.")
    if isinstance(source, pd.DataFrame):
        desk.open(source.copy(), {})
    elif source is not None:
        # An example goes by its name, unless a file has the same one.
        named = source in ABOUT and not Path(source).exists()
        desk.open(source if named else Path(source), options)
    desk.start()
    with desk.lock:
        picker = Picker(desk)
        show(picker, *picker.still())
        picker.replace_still = still_replacer()


def show_section(desk: Desk, analysis: Callable[..., Result]) -> None:
    desk.start()
    with desk.lock:
        section = Section(desk, analysis)
        show(section, *section.still())
        section.replace_still = still_replacer()
        show(section.report, *section.report_still())
        section.replace_report = still_replacer()


def _explain(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"Cannot open “{error.filename}”: {error.strerror}."
    return str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"


def _preview(desk: Desk, table: pd.DataFrame) -> Preview:
    seen = preview(table, **desk.guards)
    notes = [ABOUT[desk.source]] if isinstance(desk.source, str) else seen.notes
    return replace(seen, title=f"{title(desk.source)}: {seen.title}", notes=notes)


def _offers(desk: Desk, seen: Preview) -> list[dict[str, Any]]:
    """The answers to what the preview is in doubt about."""
    offers: list[dict[str, Any]] = []
    declared = {name: codes_for(name, desk.options.get("missing", ())) for name in desk.kinds}
    if codes := seen.findings.codes:
        merged = {name: known + codes.get(name, []) for name, known in declared.items()}
        offers.append({"missing": {name: each for name, each in merged.items() if each}})
    if summaries := seen.findings.summaries:
        if isinstance(desk.source, Path) and desk.table is not None:
            rows = desk.table.index[[summary.position for summary in summaries]]
            offers.append(Options(**desk.options).skipping(rows))
        offers.append({"keep_totals": True})
    return offers


def _in_words(fix: dict[str, Any]) -> str:
    """For a button."""
    match fix:
        case {"header": False}:
            return "It is data"
        case {"header": row}:
            return f"Row {row} holds the names"
        case {"skip": rows}:
            which = (
                listed(map(str, rows)) if len(rows) < 6 else f"{rows[0]} and {len(rows) - 1} more"
            )
            return f"Leave out row{'s' * (len(rows) > 1)} {which}"
        case {"keep_totals": True}:
            return "Use every row as data"
        case {"missing": codes}:
            every = dict.fromkeys(str(code) for each in codes.values() for code in each)
            return f"Treat {listed(every):.60} as missing"
        case {"decimal": marks}:
            mark = marks if isinstance(marks, str) else list(marks.values())[-1]
            return "Decimal point, as in 1,234.5" if mark == "." else "Decimal comma, as in 1.234,5"
        case {"sep": sep}:
            return "Spaces separate the columns" if sep == " " else "There is one column"
        case {"sheet": sheet}:
            return f"Read the sheet “{sheet}”"
    return f"Read with {as_arguments(fix)}"


def _report(result: Result) -> str:
    heading = '<p style="margin-bottom: 0"><b>To repeat this from code</b></p>'
    return f'{result._repr_html_()}{heading}<pre class="sr-code">{as_html(result.code)}</pre>'


def _text() -> HTML:
    return HTML(_dom_classes=["sr-report", "jp-RenderedHTMLCommon"])
