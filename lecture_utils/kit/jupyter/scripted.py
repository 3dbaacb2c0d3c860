"""A widget whose page half is an ES module of this package."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

import traitlets
from anywidget import AnyWidget
from ipywidgets import Widget

from .page import asking_page, loader_address
from .private_api import answer_while_cells_run

_PACKAGE = Path(__file__).parents[2]
_PRIVATE_API = "kit/jupyter/private_api.js"
_IMPORT = re.compile(r'\bfrom "(\.[^"]+)";')  # as in loader.js


def _read(path: str) -> str:
    return (_PACKAGE / path).read_text("utf-8")


def styles(*paths: str) -> str:
    """Style sheets, by their paths in the package, as a widget's `_css`."""
    return "\n".join(map(_read, paths))


@cache
def _modules(path: str) -> dict[str, str]:
    """The source of a module and of all that it imports, by path."""
    sources = {path: _read(path)}
    for imported in _IMPORT.findall(sources[path]):
        sources |= _modules(posixpath.normpath(f"{path}/../{imported}"))
    return sources


class _Bundle(Widget):
    """The scripts and styles of one kind of widget. It is never shown: the widgets name it."""

    entries = traitlets.List[str]().tag(sync=True)
    sources = traitlets.Dict().tag(sync=True)
    sheets = traitlets.List[str]().tag(sync=True)


_bundles: dict[tuple[str, type], _Bundle] = {}


def _bundle_for(kind: type["Scripted"]) -> _Bundle:
    """Sent once to each page, however many widgets of this kind it shows."""
    key = asking_page(), kind
    if key not in _bundles or _bundles[key].comm is None:
        entries = [kind.script, _PRIVATE_API]
        sources = _modules(kind.script) | _modules(_PRIVATE_API)
        sheets = [_read(path) for path in kind.stylesheets]
        _bundles[key] = _Bundle(entries=entries, sources=sources, sheets=sheets)
    return _bundles[key]


class Scripted(AnyWidget):
    """`script` is a module that exports `render({ model, el })`. Paths are within the package."""

    script: ClassVar[str]
    stylesheets: ClassVar[tuple[str, ...]] = ()
    layout = traitlets.Any().tag(sync=True)  # or each would open a second widget, to hold nothing
    _esm = _read("kit/jupyter/loader.js")
    _bundle = traitlets.Unicode().tag(sync=True)
    _name = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._esm = loader_address() or self._esm  # by address, the page compiles it only once
        name, bundle = uuid4().hex, _bundle_for(type(self))
        super().__init__(model_id=name, _name=name, _bundle=bundle.model_id, **traits)
        answer_while_cells_run(self)
