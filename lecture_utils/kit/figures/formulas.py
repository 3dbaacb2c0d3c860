"""Run a formula from the notebook, and explain in plain words when it goes wrong."""

import sys
import sysconfig
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np

# How NumPy complains when `math.log`, `if` or `max` meets an array.
_SCALAR_ONLY = ("converted to Python scalars", "truth value of an array")
_LIBRARIES = (*map(sysconfig.get_path, ("stdlib", "purelib")), str(Path(__file__).parents[2]))

# While this is set, a formula that runs for more seconds than it says is abandoned.
PATIENCE: ContextVar[float | None] = ContextVar("patience", default=None)


class FormulaError(ValueError):
    """The student's formula cannot be drawn."""

    def _render_traceback_(self) -> list[str]:
        """What IPython shows: the way here runs through our code, which is of no help."""
        return [str(self)]


class Formula:
    """The student's version of a function, checked on each call against our twin of it."""

    def __init__(self, name: str, theirs: Any, twin: Callable[..., Any]) -> None:
        if not callable(theirs):
            raise TypeError(f"{name} must be a function, not {theirs!r}. Pass it without (...).")
        self.name, self.theirs, self._twin = name, theirs, twin
        self.differs = False
        self._globals = getattr(theirs, "__globals__", {})
        used = getattr(getattr(theirs, "__code__", None), "co_names", ())
        self._first_meanings = {name: self._globals.get(name) for name in used}

    def rebinding(self) -> str:
        """A sentence on the names in the formula that have changed since it was passed in."""
        meanings = self._first_meanings.items()
        changed = [name for name, first in meanings if self._globals.get(name) is not first]
        if not changed:
            return ""
        return f" It uses {' and '.join(changed)}, which a later cell has changed."

    def __call__(self, *arguments: Any) -> Any:
        expected = np.asarray(self._twin(*arguments), dtype=float)
        result = self._call_theirs(arguments)
        if result.shape != expected.shape:
            raise FormulaError(
                f"Your {self.name} returned {_describe(result)} where the picture needs "
                f"{_describe(expected)}."
            )
        broken = ~np.isfinite(result) & np.isfinite(expected)
        if broken.any():
            raise FormulaError(
                f"Your {self.name} returned {result[broken][0]}, which cannot be drawn. "
                "Look for a division by zero, or the log or root of a negative number."
            )
        self.differs |= not np.allclose(result, expected, rtol=1e-6, atol=1e-8, equal_nan=True)
        return result[()]

    def _call_theirs(self, arguments: tuple[Any, ...]) -> np.ndarray:
        copies = deepcopy(arguments)
        try:
            with np.errstate(all="ignore"), _impatiently():
                result = self.theirs(*copies)
        except Exception as error:
            if any(sign in str(error) for sign in _SCALAR_ONLY):
                cause = (
                    "handles one number at a time, but the picture calls it on arrays. "
                    "Use np.log for math.log, np.where for if, and np.maximum for max."
                )
            else:
                cause = f"raised {type(error).__name__}: {str(error).rstrip('.')}."
            message = f"Your {self.name} {cause}{self.rebinding()}{_their_line(error)}"
            raise FormulaError(message) from error
        if result is None:
            raise FormulaError(f"Your {self.name} returned nothing. Is its return missing?")
        try:
            return np.asarray(result).astype(float, casting="same_kind")
        except (TypeError, ValueError):
            raise FormulaError(
                f"Your {self.name} must return real numbers, not {result!r:.60}."
            ) from None


@contextmanager
def _impatiently() -> Iterator[None]:
    if (seconds := PATIENCE.get()) is None:
        yield
        return
    deadline, before = time.monotonic() + seconds, sys.gettrace()

    def watch(frame: FrameType, _event: str, _argument: Any) -> Any:
        if frame.f_code.co_filename.startswith(_LIBRARIES):
            return None
        if time.monotonic() > deadline:
            raise TimeoutError("it is too slow")
        return watch

    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(before)


def _their_line(error: Exception) -> str:
    """The last line of the student's own that ran."""
    steps = traceback.extract_tb(error.__traceback__)
    theirs = [step for step in steps if step.line and not step.filename.startswith(_LIBRARIES)]
    return f"\nLine {theirs[-1].lineno}: {theirs[-1].line}" if theirs else ""


def _describe(array: np.ndarray) -> str:
    return f"an array of shape {array.shape}" if array.ndim else "a single number"
