"""The chosen table and the student's answers about it, which every picker and section follows."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeAlias
from zlib import crc32

import pandas as pd

from ..examples import ABOUT, example
from ..reading.checking import checked_frame
from ..reading.files import content_of
from ..reading.options import Options, as_arguments
from ..reading.record import Reading
from ..reading.tables import checksum_of, read_file
from .memory import recall, remember
from .suggestions import role_of

# An example's name, a file, or a table made in the notebook.
Source: TypeAlias = str | Path | pd.DataFrame
# These answers name no row, so they still hold after the file has been edited.
_LASTING = ("types", "missing", "sheet")


class Follower(Protocol):
    def follow(self) -> None: ...

    def working(self, step: str) -> None: ...


class ChosenTable:
    def __init__(self) -> None:
        self.source: Source | None = None
        self.given: dict[str, Any] = {}  # the options written in the cell
        self.answers: dict[str, Any] = {}  # those added in the form
        self.reading = Reading(Options())
        self.table: pd.DataFrame | None = None  # only when no question is open
        self.roles: dict[Hashable, str] = {}
        self.problem: Exception | None = None
        self.storage_problem = ""
        self.followers: list[Follower] = []
        # The form is served on one thread while cells run on another.
        self.lock = threading.RLock()
        self._edition = ""

    @property
    def is_private(self) -> bool:
        return not isinstance(self.source, str)

    def refresh(self) -> None:
        """Open the table that was last picked in this folder, and read a changed file again."""
        with self.lock:
            if self.source is None:
                kind, _, name = str(recall("picked")).partition(": ")
                self.open(Path(name) if kind == "file" else name if name in ABOUT else "diabetes")
            elif isinstance(self.source, Path) and self._edition != self._editions()[0]:
                self.open(self.source, self.given)

    def pick(self, source: Source) -> None:
        if not isinstance(source, pd.DataFrame):
            self.storage_problem = remember("picked", value=_key(source))
        self.open(source)

    def open(self, source: Source, given: dict[str, Any] | None = None) -> None:
        with self.lock:
            self.source, self.given, self.answers = source, given or {}, {}
            self._edition, *older = self._editions()
            with suppress(TypeError, ValueError):  # none are stored, or they are damaged
                self.answers = Options(**self.recall("answers")).given()
            if self.recall("edition") not in (self._edition, *older):
                self.answers = {k: v for k, v in self.answers.items() if k in _LASTING}
            self._load()

    def answer(self, keywords: dict[str, Any]) -> None:
        """Add these to the answers so far."""
        self.set_answers(Options(**self.answers).plus(keywords).given())

    def set_answers(self, answers: dict[str, Any]) -> None:
        with self.lock:
            if isinstance(self.source, Path) and self._edition != self._editions()[0]:
                self.refresh()  # they were given about rows that may have moved
                return
            self.answers = Options(**answers).given()
            self.remember("answers", self.answers)
            self.remember("edition", self._edition)
            self._load()

    def analyse(self, analysis: Callable[..., Any], arguments: dict[str, Any]) -> tuple[Any, str]:
        """The result, and the line of code that makes its table."""
        assert self.table is not None
        if isinstance(self.source, Path):
            keywords = dict(self.table.attrs["source"])
            del keywords["path"]
            line = f"table = read_table({self.source.as_posix()!r}, {as_arguments(keywords)})"
            return analysis(self.table, **arguments), line
        answers = self.reading.options.only(self.table.columns).given()
        line = f"table = your_data.example({self.source!r})"
        if self.is_private:
            line = "# `table` is the DataFrame that you passed to your_data.choose."
        return analysis(self._frame(), **arguments, **answers), line

    def recall(self, what: str) -> Any:
        return recall("tables", _key(self.source), what)

    def remember(self, what: str, value: Any) -> None:
        self.storage_problem = remember("tables", _key(self.source), what, value=value)

    def _editions(self) -> list[str]:
        """What tells this table's contents from any other's: ours, then the first release's."""
        if isinstance(self.source, pd.DataFrame):
            hashes = pd.util.hash_pandas_object(self.source.select_dtypes("number"))  # and index
            return [checksum_of(hashes.to_numpy().tobytes()), ""]
        with suppress(OSError, ValueError):  # reading it will say what is wrong
            if isinstance(self.source, Path):
                file, given = self.source.expanduser(), as_arguments(self.given)
                stamp = f"{file.stat().st_size} {file.stat().st_mtime_ns}"
                return [f"{checksum_of(content_of(file))} {given}", f"{stamp} {given}"]
        return [""]

    def _frame(self) -> pd.DataFrame:
        return example(self.source) if isinstance(self.source, str) else self.source

    def _load(self) -> None:
        self.table = self.problem = None
        self._tell("Reading")
        try:
            self.reading = Reading(Options(**self.given).plus(self.answers), self._tell)
            if isinstance(self.source, Path):
                table = read_file(self.source, self.reading)
            else:
                table = checked_frame(self._frame(), self.reading)
            Options(**self.given).check_columns(table.columns)
            bare = pd.DataFrame(table)  # without the attrs, which pandas copies for every column
            self.roles = {name: role_of(bare[name], self.reading.kinds[name]) for name in table}
            self.table = table
        except Exception as error:  # from the form, it would reach only the server's log
            self.problem = error
        for follower in self.followers:
            follower.follow()

    def _tell(self, step: str) -> None:
        for follower in self.followers:
            follower.working(step)


def title(source: Source | None) -> str:
    if isinstance(source, pd.DataFrame):
        return "your DataFrame"
    return f"example: {source}" if isinstance(source, str) else str(source)


def _key(source: Source | None) -> str:
    if isinstance(source, pd.DataFrame):
        return f"DataFrame: {crc32(repr(list(source)).encode()):08x}"
    return f"file: {source.as_posix()}" if isinstance(source, Path) else f"example: {source}"
