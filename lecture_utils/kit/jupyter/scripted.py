"""A widget whose page half is an ES module of this package."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

import traitlets
from anywidget import AnyWidget

from .page import answer_while_cells_run

_PACKAGE = Path(__file__).parents[2]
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


class Scripted(AnyWidget):
    """`script` is the path in the package of a module that exports `render({ model, el })`."""

    script: ClassVar[str]
    _esm = _read("kit/jupyter/loader.js")
    _sources = traitlets.Dict().tag(sync=True)
    _entry = traitlets.Unicode().tag(sync=True)
    _name = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        name, sources = uuid4().hex, _modules(self.script)
        super().__init__(model_id=name, _name=name, _sources=sources, _entry=self.script, **traits)
        answer_while_cells_run(self)
