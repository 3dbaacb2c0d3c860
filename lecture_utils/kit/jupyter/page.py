"""Put a widget on the page with a still behind it, and release it when its cell runs again."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from threading import Event
from typing import Any

from IPython import get_ipython
from IPython.display import display
from ipywidgets import Widget

from .saving import HAS_STILL, LATER_STILL, WIDGET_VIEW

_widgets_by_cell: defaultdict[str, list[Widget]] = defaultdict(list)
_after_cell: set[Callable[[], None]] = set()
_running = Event()


def show(widget: Widget, still: dict[str, Any], metadata: dict[str, Any] | None = None) -> None:
    """Display `widget`. `still`, by MIME type, is what readers without a kernel see instead."""
    shell = get_ipython()
    if not hasattr(shell, "kernel"):
        print(still["text/plain"])
        release(widget)
        return
    _watch_cells(shell)
    _widgets_by_cell[_running_cell(shell)].append(widget)
    answer_while_cells_run(widget)
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    display({WIDGET_VIEW: view, **still}, raw=True, metadata={HAS_STILL: True, **(metadata or {})})


def still_replacer() -> Callable[..., None] | None:
    """A function like `show`, less the widget, that changes the last still when the file is saved.

    Updating the widget's own output would render the widget again, so an empty output after it
    carries the new still in its metadata.
    """
    if not hasattr(get_ipython(), "kernel"):
        return None
    slot = display({"text/html": ""}, raw=True, metadata={LATER_STILL: None}, display_id=True)

    def replace(still: dict[str, Any], metadata: dict[str, Any]) -> None:
        later = {"data": still, "metadata": {HAS_STILL: True, **metadata}}
        slot.update({"text/html": ""}, raw=True, metadata={LATER_STILL: later})

    return replace


def answer_while_cells_run(widget: Widget) -> None:
    # ipykernel would queue the widget's messages behind running cells. This private hook sends
    # them to the subshell that the page names; a kernel without the hook ignores it.
    widget.comm._reply_subshell_for = lambda _message, subshell: subshell


def cell_is_running() -> bool:
    return _running.is_set()


def after_next_cell(action: Callable[[], None]) -> None:
    _after_cell.add(action)


def release(widget: Widget) -> None:
    """Close a widget with its children, layout and style, which `close` alone leaves behind."""
    for part in list(_parts(widget)):
        part.close()


def _parts(widget: Widget) -> Iterator[Widget]:
    yield widget
    owned = (getattr(widget, name, None) for name in ("layout", "style"))
    for part in (*getattr(widget, "children", ()), *owned):
        if isinstance(part, Widget):
            yield from _parts(part)


def _running_cell(shell: Any) -> str:
    request = shell.get_parent()
    # Front ends that send no cell id are matched on the cell's text.
    return request["metadata"].get("cellId") or request["content"].get("code", "")


@cache
def _watch_cells(shell: Any) -> None:
    def before_cell(_: Any) -> None:
        _running.set()
        deleted = shell.get_parent()["metadata"].get("deletedCells", ())
        for cell in (_running_cell(shell), *deleted):
            for widget in _widgets_by_cell.pop(cell, ()):
                release(widget)

    def after_cell(_: Any) -> None:
        _running.clear()
        while _after_cell:
            _after_cell.pop()()

    _running.set()  # the cell that shows the first widget
    shell.events.register("pre_run_cell", before_cell)
    shell.events.register("post_run_cell", after_cell)
