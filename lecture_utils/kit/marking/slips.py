"""Slips that can be made in any calculation, for answers that match none of its own."""

from typing import Any

import numpy as np

from .numbers import agrees

UNRECOGNISED = "That is not a slip we recognise. Check each step, or take a hint."
SIGN = "Look for a lost or extra minus sign."
FACTOR_OF_TWO = "Look for a lost or extra factor of 2."
UPSIDE_DOWN = "Look for a fraction that is upside down."


def common_slip(given: np.ndarray, answer: Any) -> str:
    exact = np.asarray(answer, dtype=float)
    with np.errstate(all="ignore"):
        suspects = [
            (-exact, SIGN),
            (2 * exact, FACTOR_OF_TWO),
            (exact / 2, FACTOR_OF_TWO),
            (1 / exact, UPSIDE_DOWN),
            (exact**2, "Look for a square too many, or a square root that was never taken."),
            (np.sqrt(exact), "Look for a square that is missing, or a square root too many."),
        ]
    if np.all((exact > 0) & (exact < 1)):
        suspects.insert(0, (100 * exact, "That looks like a percentage. Add %, or divide by 100."))
        suspects.append((1 - exact, "Look for a share that was confused with 1 minus that share."))
    if exact.ndim:
        suspects.insert(0, (exact[::-1], "Check the order that the question asks for."))
    suspects += [(exact * 10.0**k, "Check the place of the decimal point.") for k in (-2, -1, 1, 2)]
    for suspect, message in suspects:
        if np.isfinite(suspect).all() and agrees(given, suspect):
            return message
    right = [agrees(a, b) for a, b in zip(given.flat, exact.flat, strict=True)]
    if any(right):
        wrong = " and ".join(str(place) for place, ok in enumerate(right, 1) if not ok)
        return f"Part of that is right. Look again at entry {wrong}."
    return ""
