"""Three ways to type a sympy expression."""

import re

import sympy

from lecture_utils.kit.marking.maths.vocabulary import GREEK


def on_paper(expression):
    """Greek letters, ^ for a power, and factors side by side where that leaves no doubt."""
    text = str(expression).replace("**", "^").replace("log", "ln").replace("-", "−")
    for letter, name in GREEK.items():
        text = re.sub(rf"\b{name}\b", letter, text)
    return re.sub(r"\*(?![0-9])", " ", text)


TYPISTS = (str, sympy.latex, on_paper)
