"""Fit column names, which may be anything, beside the ends of curves."""

from collections.abc import Iterable, Sequence

import numpy as np
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.textpath import text_to_path

WIDEST = 84  # points


def width(text: str) -> float:
    """In points, at 10 pt."""
    return text_to_path.get_text_width_height_descent(text, FontProperties(size=10), False)[0]


def fitted(names: Sequence[str], columns: Iterable[int], widest: float = WIDEST) -> list[str]:
    """These columns' names, each on one short line, and no two alike."""
    drawable = get_font(findfont(FontProperties())).get_charmap()
    labels = {}
    for column in columns:
        name = " ".join(str(names[column]).split())
        readable = name and all(ord(letter) in drawable for letter in name)
        labels[column] = _shortened(name, widest) if readable else f"column {column + 1}"
    taken = list(labels.values())
    return [
        label if taken.count(label) == 1 else f"{column + 1}: {_shortened(label, widest - 20)}"
        for column, label in labels.items()
    ]


def spread(wanted: np.ndarray, low: float, high: float, gap: float) -> np.ndarray:
    """The nearest heights to `wanted` that keep its order, stay in range and are `gap` apart."""
    from scipy.optimize import isotonic_regression

    order = np.argsort(wanted, stable=True)
    stack = gap * np.arange(len(wanted))
    heights = np.empty(len(wanted))
    bases = isotonic_regression(wanted[order] - stack).x
    heights[order] = np.minimum(np.maximum(bases, low), high - stack[-1]) + stack
    return heights


def _shortened(name: str, widest: float) -> str:
    """Cut from the middle, since long names often differ only at one end."""
    label, keep = name, min(len(name), 30)
    while len(label) > 30 or width(label) > widest:
        keep -= 1
        label = f"{name[: (keep + 1) // 2]}…{name[len(name) - keep // 2 :]}"
    return label
