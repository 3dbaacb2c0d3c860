"""Numbers and names as the reader sees them."""

import math
from collections.abc import Iterable
from difflib import get_close_matches
from numbers import Integral


def format_value(value: float | str) -> str:
    """Four significant digits and a true minus sign; words pass through."""
    if isinstance(value, str):
        return value
    if isinstance(value, Integral) or 1e4 <= abs(value) < 1e7:
        digits = f"{value:,.0f}"
    elif math.isinf(value):
        digits = f"{value}".replace("inf", "∞")
    else:
        # Rounding error in a quantity that is zero on paper should read as zero.
        digits = f"{value:.4g}" if abs(value) >= 1e-12 else "0"
    return digits.replace("-", "−")


def list_allowed(wrong: object, allowed: Iterable[str]) -> str:
    """The second half of an error message: the likely intention, then every option."""
    names = list(allowed)
    close = get_close_matches(str(wrong), names, n=1)
    suggestion = f"Did you mean {close[0]!r}? " if close else ""
    return f"{suggestion}Choose from: {', '.join(map(repr, names))}."


def section_link(notebook: str, heading: str) -> str:
    """The address of a heading, with the anchor that JupyterLab gives it."""
    return f"{notebook}.ipynb#{heading.replace(' ', '-')}"
