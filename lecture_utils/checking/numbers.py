"""Read numbers as students give them, and decide when two are the same answer."""

import math
import re
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

_ROUNDING_SLACK = 5e-3  # three digits, worked out from rounded intermediate steps


class Unreadable(ValueError):
    """The answer is not a finite number or an array of them."""


def read_number(text: str) -> float:
    """A typed decimal, fraction or percentage."""
    cleaned = text.strip().replace("−", "-")
    if "," in cleaned:
        raise Unreadable("Write one number, with a point for decimals and no commas.")
    top, bar, bottom = cleaned.removesuffix("%").partition("/")
    try:
        number = float(top) / (float(bottom) if bar else 1)
    except (ValueError, ZeroDivisionError):
        number = math.nan
    if not math.isfinite(number):
        raise Unreadable("Give a number, such as 0.25 or 1/4.")
    return number / 100 if cleaned.endswith("%") else number


def read_array(answer: Any, shape: tuple[int, ...]) -> np.ndarray:
    """Finite floats of exactly this shape: one that would only broadcast is a different answer."""
    if isinstance(answer, str):
        answer = read_number(answer)
    wanted = _describe(shape)
    try:
        given = np.asarray(answer, dtype=object)
    except ValueError:
        raise Unreadable(f"The answer should be {wanted}.") from None
    entries = [x.item() if isinstance(x, np.ndarray) and not x.ndim else x for x in given.flat]
    if not all(isinstance(x, Real | Decimal) and not isinstance(x, bool) for x in entries):
        raise Unreadable(f"The answer should be {wanted}; this holds something else.")
    if given.shape != shape:
        raise Unreadable(f"The answer should be {wanted}; this is {_describe(given.shape)}.")
    try:
        values = np.array([float(x) for x in entries]).reshape(shape)
    except OverflowError:
        values = np.array(np.inf)
    if not np.isfinite(values).all():
        raise Unreadable(
            "That holds NaN or infinity. Look for a division by zero, "
            "or the log or root of a negative number."
        )
    return values


def agrees(given: np.ndarray, target: Any, *, exact_counts: bool = True) -> bool:
    """Equal up to sensible rounding: 2 digits rounded correctly, or 3 or more within 0.5%.

    A target of integer type is a count, and has to be hit exactly.
    """
    target = np.asarray(target)
    if given.shape != target.shape:
        return False
    if exact_counts and target.dtype.kind == "i":
        return bool(np.allclose(given, target, rtol=1e-9, atol=1e-9))
    return all(map(_rounds_sensibly, given.flat, target.astype(float).flat))


def is_too_coarse(given: np.ndarray, target: Any) -> bool:
    """Right as far as it goes, but cut off after one or two digits."""
    target = np.asarray(target)
    return target.dtype.kind != "i" and all(
        _rounds_sensibly(a, b) or _is_cut_from(a, b)
        for a, b in zip(given.flat, target.flat, strict=True)
    )


def _rounds_sensibly(given: float, target: float) -> bool:
    if math.isclose(given, _rounded(target, 3), rel_tol=1e-9, abs_tol=1e-9):
        return True
    digits = _significant_digits(given)
    if digits == 2:
        # Half a unit either way, so that a tie may be rounded up or down.
        return abs(given - target) <= 0.5000001 * _unit(target, 2)
    return digits > 2 and abs(given - target) <= _ROUNDING_SLACK * abs(target)


def _is_cut_from(given: float, target: float) -> bool:
    digits = _significant_digits(given)
    if not given or not target or digits > 2:
        return False
    unit = _unit(target, digits)
    truncated = digits == 2 and 0 < (target - given) * np.sign(target) < unit
    return bool(abs(given - target) <= 0.5000001 * unit or truncated)


def _significant_digits(number: float) -> int:
    return len(re.sub(r"\D", "", f"{number:.11e}".partition("e")[0]).rstrip("0"))


def _rounded(number: float, digits: int) -> float:
    return float(f"{number:.{digits}g}")


def _unit(number: float, digits: int) -> float:
    """The worth of the last of `digits` significant digits."""
    return 10.0 ** (math.floor(math.log10(abs(number))) - digits + 1) if number else 0.0


def _describe(shape: tuple[int, ...]) -> str:
    if len(shape) == 1:
        return f"a list of {shape[0]} number{'s' * (shape[0] != 1)}"
    return f"an array of shape {shape}" if shape else "a single number"
