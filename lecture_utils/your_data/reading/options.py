"""What a student can say about a file, and the error that asks them to."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from ..models.missing_codes import Missing, check_codes


class TableError(ValueError):
    """Why a file cannot be read. Each of `fixes` holds arguments that would settle it."""

    def __init__(self, cause: str, *fixes: dict[str, Any]) -> None:
        self.fixes = fixes
        super().__init__(cause + f" Pass {' or '.join(map(as_arguments, fixes))}." * bool(fixes))


def as_arguments(options: Mapping[str, Any]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in options.items())


@dataclass(frozen=True)
class Options:
    """The keywords of `read_table`."""

    sep: str | None = None
    decimal: str | Mapping[Hashable, str] | None = None
    encoding: str | None = None
    sheet: str | None = None
    header: int | Literal[False] | None = None
    skip: Collection[int] = ()
    keep_totals: bool = False
    missing: Missing = ()

    def __post_init__(self) -> None:
        if self.sep is not None and (len(self.sep) != 1 or self.sep in '"\r\n'):
            raise TableError(f"sep must be one character, such as ';', not {self.sep!r}.")
        marks = self.decimal.values() if isinstance(self.decimal, Mapping) else [self.decimal]
        if any(mark not in (None, ".", ",") for mark in marks):
            raise TableError(f"decimal must be '.' or ',', not {self.decimal!r}.")
        if not (self.header is None or self.header is False or _are_rows([self.header])):
            raise TableError(f"header must be False or a row number from 1, not {self.header!r}.")
        if not _are_rows(self.skip):
            raise TableError(f"skip must be a list of row numbers from 1, not {self.skip!r}.")
        check_codes(self.missing)

    def mark(self, column: Hashable) -> str | None:
        return self.decimal.get(column) if isinstance(self.decimal, Mapping) else self.decimal

    def skipping(self, rows: Iterable[int]) -> dict[str, Any]:
        """The fix that leaves out these rows as well."""
        return {"skip": sorted({*self.skip, *map(int, rows)})}


@dataclass
class Account:
    """What a reading assumed, and why it left out each row that it did."""

    notes: list[str] = field(default_factory=list)
    left_out: dict[int, str] = field(default_factory=dict)


def _are_rows(rows: Any) -> bool:
    return isinstance(rows, Collection) and all(type(row) is int and row > 0 for row in rows)
