"""The marking rule for numbers, and numbers as Python hands them over."""

import math
from typing import Any

import numpy as np

from .maths import Unreadable, read_list, read_number

SLACK = 5e-3  # what rounding the intermediate steps to three digits can cost
_NOISE = 1e-5  # what single precision, or a numerical optimiser, can cost


def read_answer(answer: Any, like: Any) -> np.ndarray:
    """A student's number or list, typed or from Python, in the shape of `like`."""
    shape = np.shape(like)
    if isinstance(answer, str) and shape:
        answer = [entry.at({}) for entry in read_list(answer, shape[0])]
    elif isinstance(answer, str):
        answer = read_number(answer, near=float(like)).at({})
    elif isinstance(answer, list | tuple):
        answer = [read_number(x).at({}) if isinstance(x, str) else x for x in answer]
    return read_array(answer, shape)


def read_array(answer: Any, shape: tuple[int, ...]) -> np.ndarray:
    """Finite floats of exactly this shape: one that would only broadcast is a different answer."""
    wanted = _describe(shape)
    try:
        given = np.asarray(answer, dtype=None if isinstance(answer, np.ndarray) else object)
        # A wrong shape may be a huge one, so its first entry stands for the rest.
        entries = given.flat if given.shape == shape else given.flat[:1]
        values = np.array([_as_float(entry) for entry in entries])
    except (TypeError, ValueError):
        raise Unreadable(f"The answer should be {wanted}; this holds something else.") from None
    if given.shape != shape:
        raise Unreadable(f"The answer should be {wanted}; this is {_describe(given.shape)}.")
    if not np.isfinite(values).all():
        raise Unreadable(
            "That holds NaN or infinity. Look for a division by zero, "
            "or the log or root of a negative number."
        )
    return values.reshape(shape)


def agrees(given: Any, exact: Any) -> bool:
    """The marking rule, for each entry.

    A number is right if it is the exact one, correctly rounded to two or more significant digits.
    A whole number is not rounded. Only a number that runs past three digits, whose working may
    have been rounded on the way, is also allowed an error of 0.5%.
    """
    return np.shape(given) == np.shape(exact) and all(map(_agrees, _flat(given), _flat(exact)))


def is_near(given: Any, exact: Any) -> bool:
    """The widest that the rule ever is, which is how computed results are compared."""
    return np.shape(given) == np.shape(exact) and all(map(_is_near, _flat(given), _flat(exact)))


def needs_more_digits(given: Any, exact: Any) -> bool:
    """Right as far as it goes, but rounded to one digit, or cut off rather than rounded."""
    return all(
        _agrees(a, b) or (not _is_whole(b) and is_shortened(a, b))
        for a, b in zip(_flat(given), _flat(exact), strict=True)
    )


def is_shortened(given: float, exact: float) -> bool:
    if not given or not exact:
        return False
    cut = (math.trunc(exact / _unit(exact, digits)) * _unit(exact, digits) for digits in (2, 3))
    return rounds_to(exact, given, 1) or any(_same(given, short) for short in cut)


def rounded(number: float, digits: int) -> float:
    return float(f"{number:.{digits}g}")


def _agrees(given: float, exact: float) -> bool:
    if _is_whole(exact):
        return abs(given - exact) < 0.5 and _same(given, exact)
    if math.isclose(exact, rounded(exact, 3), rel_tol=1e-9):
        return _same(given, exact) or rounds_to(exact, given, 2)
    return _is_near(given, exact)


def _is_near(given: float, exact: float) -> bool:
    close = abs(given - exact) <= SLACK * abs(exact)
    return close or _same(given, exact) or rounds_to(exact, given, 2)


def rounds_to(exact: float, given: float, digits: int) -> bool:
    # Half a unit either way, so that a tie may be rounded up or down.
    short = math.isclose(given, rounded(given, digits), rel_tol=1e-7)
    return short and abs(given - exact) <= 0.5000001 * _unit(exact, digits)


def _same(given: float, exact: float) -> bool:
    return math.isclose(given, exact, rel_tol=_NOISE, abs_tol=1e-9)


def _is_whole(number: float) -> bool:
    return abs(number - round(number)) < 1e-9


def _unit(number: float, digits: int) -> float:
    """The worth of the last of `digits` significant digits."""
    return 10.0 ** (math.floor(math.log10(abs(number))) - digits + 1) if number else 0.0


def _flat(numbers: Any) -> list[float]:
    return np.asarray(numbers, dtype=float).ravel().tolist()


def _as_float(entry: Any) -> float:
    if isinstance(entry, str | bytes | bool | np.bool_ | complex) or np.ndim(entry):
        raise TypeError
    try:
        return float(entry)  # fractions, decimals and sympy's numbers too
    except OverflowError:
        return math.inf


def _describe(shape: tuple[int, ...]) -> str:
    if len(shape) == 1:
        return f"a list of {shape[0]} number{'s' * (shape[0] != 1)}"
    return f"an array of shape {shape}" if shape else "a single number"
