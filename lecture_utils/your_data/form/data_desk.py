"""The chosen table, which every picker and section follows."""

import threading
from collections.abc import Hashable
from pathlib import Path
from typing import Any, Protocol, TypeAlias
from zlib import crc32

import pandas as pd

from ..models.columns import Unsuitable
from ..models.examples import ABOUT, example
from ..models.suggestions import kinds_of
from ..models.tables import read_rows
from ..reading.options import as_arguments
from .data_memory import recall, remember

# An example's name, a file, or a table made in the notebook.
Source: TypeAlias = str | Path | pd.DataFrame


class Follower(Protocol):
    def follow(self) -> None: ...

    def working(self, step: str) -> None: ...


class Desk:
    def __init__(self) -> None:
        self.source: Source | None = None
        self.given: dict[str, Any] = {}  # the options written in the cell
        self.answers: dict[str, Any] = {}  # those added with buttons
        self.table: pd.DataFrame | None = None
        self.kinds: dict[Hashable, str] = {}
        self.problem: Exception | None = None
        self.forgetful = ""  # why choices cannot be stored, if they cannot
        self.panels: list[Follower] = []
        # Pickers are served on one thread while cells run on another.
        self.lock = threading.RLock()

    @property
    def options(self) -> dict[str, Any]:
        return self.given | self.answers

    @property
    def guards(self) -> dict[str, Any]:
        """Keywords for an analysis. A file's answers have already gone to its reader."""
        return {} if isinstance(self.source, Path) else self.answers

    @property
    def code(self) -> str:
        """The line that makes the table."""
        if isinstance(self.source, Path):
            arguments = filter(None, [repr(self.source.as_posix()), as_arguments(self.options)])
            return f"table = read_table({', '.join(arguments)})"
        if isinstance(self.source, str):
            return f"table = your_data.example({self.source!r})"
        return "# `table` is the DataFrame that you passed to your_data.choose."

    def start(self) -> None:
        """Open the table that was last picked in this folder, or else an example."""
        if self.source is None:
            kind, _, name = str(recall("picked")).partition(": ")
            self.open(Path(name) if kind == "file" else name if name in ABOUT else "diabetes", {})

    def pick(self, source: Source) -> None:
        if not isinstance(source, pd.DataFrame):
            self.forgetful = remember("picked", value=_key(source))
        self.open(source, {})

    def open(self, source: Source, given: dict[str, Any]) -> None:
        with self.lock:
            self.source, self.given, self.answers = source, given, {}
            stored = self.recall("answers")
            # Row numbers and marks chosen for one edition of a file may be wrong for the next.
            if isinstance(stored, dict) and self.recall("edition") == self._edition():
                self.answers = stored
            self._load()

    def answer(self, answers: dict[str, Any]) -> None:
        with self.lock:
            self.answers = answers
            self.remember("answers", answers)
            self.remember("edition", self._edition())
            self._load()

    def recall(self, what: str) -> Any:
        return recall("tables", _key(self.source), what)

    def remember(self, what: str, value: Any) -> None:
        self.forgetful = remember("tables", _key(self.source), what, value=value)

    def _edition(self) -> str:
        if isinstance(self.source, Path) and (file := self.source.expanduser()).is_file():
            return f"{file.stat().st_size} {file.stat().st_mtime_ns} {as_arguments(self.given)}"
        return ""

    def _load(self) -> None:
        self.table = self.problem = None
        self._tell("Reading")
        try:
            table = self._read(self.source)
            self.kinds, self.table = kinds_of(table), table
        except Exception as error:  # from a picker, it would reach only the server's log
            self.problem = error
        for panel in self.panels:
            panel.follow()

    def _read(self, source: Source) -> pd.DataFrame:
        if isinstance(source, Path):
            return read_rows(source, self._tell, **self.options)
        if isinstance(source, str):
            return example(source)
        if source.columns.has_duplicates:
            raise Unsuitable("Two of the DataFrame's columns have the same name. Rename one.")
        if isinstance(codes := self.answers.get("missing"), dict):  # JSON makes every name text
            codes = {str(name): listed for name, listed in codes.items()}
            self.answers["missing"] = {n: codes[str(n)] for n in source if str(n) in codes}
        return source

    def _tell(self, step: str) -> None:
        for panel in self.panels:
            panel.working(step)


def title(source: Source | None) -> str:
    if isinstance(source, pd.DataFrame):
        return "your DataFrame"
    return f"example: {source}" if isinstance(source, str) else str(source)


def _key(source: Source | None) -> str:
    if isinstance(source, pd.DataFrame):
        return f"DataFrame: {crc32(repr(list(source)).encode()):08x}"
    return f"file: {source.as_posix()}" if isinstance(source, Path) else f"example: {source}"
