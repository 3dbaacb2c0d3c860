"""Check the numbers in a notebook's prose, whatever the words around them.

In the prose, a mark that readers do not see follows each number that has to be right:

    So the median wait is $\\log 2 \\approx 0.693$.<!--=median_wait-->

`NUMBERS["median_wait"]`, in that notebook's `quotes_NOTEBOOK.py`, is a function of either kind:

- With no parameters, it computes the number. If it returns several, they are that many numbers
  before the mark, in order. Each must round to the digits that are written.
- With parameters, it is handed that many numbers as written, and returns whether they are right.

Every decimal and percentage needs a mark. One that the prose chooses rather than reports, as in
"set θ to 0.95", takes `<!--=given-->`. A mark stands outside `$...$`, and after `$$...$$` it
takes a paragraph of its own. A bare exponent or subscript, as in `x^2`, is not counted as a number.

The same file's `CLAIMS` hold what the prose says without numbers, such as "it never narrows".
Each is a description, which is not looked for in the prose, and a function that says if it holds.
"""

import re
from fractions import Fraction
from inspect import signature

import numpy as np

MARK = r"<!--=(?P<mark>\w+)-->"
NUMBER = r"(?<![\^_\d])(?P<number>[-−]?(?:\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)(?:/\d+|\\?%)?)"
LINK_ADDRESS = r"(?<=\])\((?:[^()\s]|\(\w*\))+\)"


def value_of(written):
    text = re.sub(r"[,\\]", "", written).replace("−", "-")
    return float(text[:-1]) / 100 if text.endswith("%") else float(Fraction(text))


def rounds_to(value, written):
    if "/" in written:
        return bool(np.isclose(value, value_of(written), rtol=1e-5))
    places = len(written.rstrip("\\%").partition(".")[2]) + 2 * written.endswith("%")
    return abs(value - value_of(written)) <= 0.500001 * 10.0**-places


def check_mark(function, before):
    """How many of the numbers `before` a mark it covers, and what is wrong with them, if any."""
    parameters = signature(function).parameters.values()
    count = sum(p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)
    computed = None if count else np.ravel(function())
    count = count or len(computed)
    if not 0 < count <= len(before):
        return count, f"it needs {count} numbers before it, and has {len(before)}"
    written = before[-count:]
    if computed is None:
        holds = function(*map(value_of, written))
        return count, None if is_true(holds) else f"the prose says {written}, which is not so"
    right = all(map(rounds_to, computed, written))
    return count, None if right else f"the prose says {written}, and the code {computed}"


def is_true(result):
    """A number is not a verdict, however truthy."""
    return np.asarray(result).dtype == bool and np.size(result) > 0 and bool(np.all(result))


def faults(prose, numbers):
    """What is wrong with the numbers in one cell's prose."""
    text, numbers = re.sub(LINK_ADDRESS, "", prose), {"given": lambda _: True} | numbers
    found, waiting, unmarked = [], [], []
    for token in re.finditer(f"{MARK}|{NUMBER}", text):
        if token["number"]:
            waiting.append(token)
            continue
        if token["mark"] not in numbers:
            count, fault = len(waiting), "NUMBERS has no such function"
        else:
            count, fault = check_mark(numbers[token["mark"]], [t["number"] for t in waiting])
        if fault:
            found.append(f"{token[0]}: {fault}")
        unmarked, waiting = unmarked + waiting[: max(len(waiting) - count, 0)], []
    return found + [
        f"{token[0]} needs a mark, in {text[max(token.start() - 40, 0) : token.end() + 20]!r}"
        for token in unmarked + waiting
        if re.search(r"[.%]", token[0])
    ]
