"""Tell a cell that is run again on purpose from one that Run All passes through."""

import sys
from datetime import datetime, timedelta
from typing import Any

_TOGETHER = timedelta(seconds=1)


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def sent_at() -> datetime | None:
    """When the page asked for the present cell to be run, by the page's clock."""
    return getattr(_shell(), "parent_header", {}).get("header", {}).get("date")


def was_sent_with(earlier: datetime | None) -> bool:
    """Whether the present cell was sent with that one, before its output could have been read."""
    now = sent_at()
    return bool(earlier and now and abs(now - earlier) < _TOGETHER)


def _moment() -> tuple[int, str]:
    """How many cells have run, and the present one's text. In a script, each call is a rerun."""
    if (shell := _shell()) is None:
        return -1, ""
    cells = shell.history_manager.input_hist_raw
    return len(cells), cells[-1]


class HintCounter:
    """Which hint a call of `.hint()` has earned."""

    def __init__(self) -> None:
        self._last: tuple[int, str] | None = None
        self._in_a_row = 0

    def earned(self, taken: int) -> int:
        """One more than `taken` if the same cell has just run. Otherwise, one for each call in a
        row, so that a notebook shows the same hints however often it is run from the top.
        """
        before, now = self._last, _moment()
        self._last = now
        if before is None or now[0] - before[0] > 1:
            self._in_a_row = 0
        elif now[0] < 0 or now == (before[0] + 1, before[1]):
            return taken + 1
        self._in_a_row += 1
        return max(taken, self._in_a_row)
