"""Every use that Python makes of another library's private parts. private_api.js has the page's.

Each has its reason here, and a test in tests/jupyter/test_private_api.py that fails when the
library changes. The Jupyter server loads this module, so libraries are imported where used.
"""

from collections.abc import Awaitable, Callable, Mapping
from contextvars import ContextVar
from functools import wraps
from inspect import isawaitable
from typing import IO, Any

FileModel = dict[str, Any]


def override_matplotlib_settings(look: Mapping[str, Any], when: ContextVar[bool]) -> None:
    """Make matplotlib read `look` in place of its settings, on a thread where `when` is true.

    `rc_context` would change them for every thread, and sliders are served while cells plot.
    """
    import matplotlib as mpl

    class Overridden(mpl.RcParams):
        def __getitem__(self, key: Any) -> Any:
            if when.get() and key in look and self is mpl.rcParams:
                return look[key]
            return super().__getitem__(key)

    mpl.rcParams.__class__ = Overridden


def pin_titles(ax: Any) -> None:
    """Stop matplotlib from measuring a panel's tick labels, at every pass, to place its titles.

    `set_title(y=1)` would do it, but also undoes the font and padding that the demo chose.
    """
    ax._autotitlepos = False


def answer_while_cells_run(widget: Any) -> None:
    """Have a widget's messages handled on the subshell (a kernel thread) that the page names.

    ipykernel would queue them behind running cells. A kernel without subshells ignores this.
    """
    widget.comm._reply_subshell_for = lambda _message, subshell: subshell


def after_opening(contents_manager: Any, change: Callable[[FileModel], FileModel]) -> None:
    """Change each file that the server reads. Jupyter has a hook for saving, but not for this."""
    get = contents_manager.get

    async def later(pending: Awaitable[FileModel]) -> FileModel:
        return change(await pending)

    @wraps(get)
    def get_and_change(*arguments: Any, **options: Any) -> Any:
        model = get(*arguments, **options)  # a contents manager may or may not be asynchronous
        return later(model) if isawaitable(model) else change(model)

    contents_manager.get = get_and_change


def open_workbook(file: IO[bytes]) -> tuple[Any, str, dict[str, str]]:
    """A read-only openpyxl workbook, with the paths in its archive of its settings and sheets.

    `load_workbook` hides those paths, and reports merged cells, hidden rows and formulas only when
    it holds every cell and its style in memory.
    """
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(file, read_only=True, data_only=True)
    reader.read()
    sheets = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    return reader.wb, reader.parser.workbook_part_name, sheets
