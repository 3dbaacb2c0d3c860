"""Slips that can be made in any calculation, for answers that match none of its own."""

from collections.abc import Callable
from typing import Any

import numpy as np

UNRECOGNISED = "That is not a slip we recognise. Check each step."
BRACKETS = "Look for missing brackets. As it stands, that says ${}$."

_CHANGES: list[tuple[Callable[[Any], Any], str]] = [
    (lambda x: -x, "Look for a lost or extra minus sign."),
    (lambda x: 2 * x, "Look for a lost or extra factor of 2."),
    (lambda x: x / 2, "Look for a lost or extra factor of 2."),
    (lambda x: 1 / x, "Look for a fraction that is upside down."),
    (lambda x: x**2, "Look for a square too many, or a square root that was never taken."),
    (np.sqrt, "Look for a square that is missing, or a square root too many."),
]


def common_slips(right: Any) -> list[tuple[np.ndarray, str]]:
    """What each slip makes of the right values, which may not be finite, and its reply."""
    with np.errstate(all="ignore"):
        return [(change(np.asarray(right, dtype=float)), reply) for change, reply in _CHANGES]


def several(replies: list[str]) -> str:
    """One reply that is true whichever of these slips was made."""
    distinct = list(dict.fromkeys(replies))
    if len(distinct) == 1:
        return distinct[0]
    return "\n".join(["More than one slip gives that.", "", *(f"- {reply}" for reply in distinct)])
