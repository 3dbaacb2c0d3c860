"""The one reader of everything that a student types: an expression, a number or a list."""

import math
import re
from functools import lru_cache

from .expression import Expression
from .tokens import UnclearComma, tidy, tokenise
from .unreadable import Misread, Unreadable
from .vocabulary import Symbol

MAX_LENGTH = 300

_EQUALS = re.compile(r":?=+|[≈∝]|\\(?:approx|propto|simeq)")
_LIST = re.compile(r"\s*(?:(?:np\.)?array\()?\s*[\[({](.*)[\])}]\s*")
_SEPARATORS = (";", r",?\s+and\s+", ",", r",\s", r"\s+")


@lru_cache(maxsize=256)  # a card reads each step as it is typed, checked and shown
def read(text: str, symbols: tuple[Symbol, ...] = (), comma: str | None = None) -> Expression:
    """The expression in `text`, less any name that leads it, as in "ℓ(θ) = …"."""
    try:
        return _read(text, symbols, comma)
    except Misread as fault:
        raise fault.shown_in(text) from None


def read_number(text: str, near: float | None = None) -> Expression:
    """An expression with a finite value. `near`, a likely size, settles what 1,234 means."""
    try:
        number = _read(text, (), None)
    except Misread as fault:
        if not (near and isinstance(fault, UnclearComma)):
            raise fault.shown_in(text) from None
        readings = (read(text, comma=mark) for mark in (".", ""))
        number = min(readings, key=lambda r: abs(math.log(abs(r.at({}) / near) or math.inf)))
    if not math.isfinite(number.at({})):
        raise Unreadable(
            "That has no finite value. Look for a division by zero, "
            "or the log or root of a negative number."
        )
    return number


def read_list(text: str, count: int) -> list[Expression]:
    """`count` numbers, in brackets or not, with commas, semicolons or spaces between them."""
    whole = _tidied(text)
    # A name for the whole list, as in "[a, b] = [1, 8]", and not one for each entry.
    if len(sides := _EQUALS.split(whole)) == 2 and _LIST.fullmatch(sides[1]):
        whole = sides[1]
    if found := _LIST.fullmatch(whole):
        inner = found[1].removesuffix("]") if "array(" in whole else found[1]
        if _is_balanced(inner):
            whole = inner
    for separator in _SEPARATORS:
        entries = re.split(separator, whole.strip(" ,"))
        if len(entries) == count and all(map(_is_balanced, entries)):
            return [read_number(entry) for entry in entries]
    example = ", ".join(str(entry) for entry in range(1, count + 1))
    raise Unreadable(f"Give {count} numbers with commas between them, such as `[{example}]`.")


def _is_balanced(text: str) -> bool:
    depth = 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            return False
    return depth == 0


def _tidied(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"That is longer than {MAX_LENGTH} characters. Simplify it first.")
    return tidy(text)


def _read(text: str, symbols: tuple[Symbol, ...], comma: str | None) -> Expression:
    text = _tidied(text)
    signs = list(_EQUALS.finditer(text))
    starts, ends = [0, *(s.end() for s in signs)], [*(s.start() for s in signs), len(text)]
    sides = [" " * start + text[start:end] for start, end in zip(starts, ends, strict=True)]
    while len(sides) > 1 and _is_a_name(sides[0], symbols):
        del sides[0]
    if symbols and len(sides) == 2 and sides[1].strip() == "0":
        del sides[1]  # a derivative, already set to zero
    # Arithmetic may show its working, as in "3/4 = 0.75", but an equation is not an answer.
    if len(sides) > 1 and (symbols or any(_parsed(side, ()) is None for side in sides[:-1])):
        reason = "Give one expression here, not an equation. Leave out any working."
        raise Misread(reason, *signs[-1].span())
    return _parse(sides[-1], symbols, comma)


def _is_a_name(side: str, symbols: tuple[Symbol, ...]) -> bool:
    """Such as θ, ℓ′(θ) or E[X], but not 2θ or n/θ, which would change what is claimed."""
    if re.match(r"\s*[-0-9]", side):
        return False
    parsed = _parsed(side, symbols)
    return parsed is None or parsed.kind == "symbol"


def _parsed(side: str, symbols: tuple[Symbol, ...]) -> Expression | None:
    try:
        return _parse(side, symbols, ".")
    except Misread:
        return None


def _parse(side: str, symbols: tuple[Symbol, ...], comma: str | None) -> Expression:
    from .grammar import parse  # lark takes longer to load than a notebook should wait

    if not (pieces := tokenise(side, symbols, comma)):
        raise Misread("The answer is missing.", len(side), len(side))
    return parse(pieces)
