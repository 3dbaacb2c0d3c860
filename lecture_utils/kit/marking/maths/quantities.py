"""Read a number, or a list of them, with how exact the typing claims to be."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from .expression import Expression
from .reader import parsed, parsed_or_none
from .statement import canonical, cut, is_a_name, names_and_forms, outermost, split
from .tokens import blanked, tidy
from .unreadable import Misread, Unreadable, as_code, pointing_into

# Significant digits of a decimal; arithmetic on decimals, which may be rounded; or on integers.
Precision = Literal["one", "two", "more", "worked", "exact"]
_SUREST_FIRST: tuple[Precision, ...] = ("exact", "more", "worked", "two", "one")

_DECIMAL = re.compile(r"[-+]?([0-9.]+(?:e[-+]?[0-9]+)?)(?:\*10\^[-+]?[0-9]+)?%?", re.I)
_IN_BRACKETS = re.compile(r"(?P<gap> *)\((?P<inside>(?:[^()]|\([^()]*\))*)\) *$")
_WHOLE_LIST = re.compile(r"\s*(?:array|c|list|tensor)?\s*[\[({](.*)[\])}]\s*")
_POINTS = re.compile(r"(?:\s*[\[(][-0-9./ ]+,[-0-9./ ]+[\])]\s*(?:[,;]|and|$))+")  # (1, 2), (3, 4)
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        ";",
        r",?\s+(?:and|or|then|&)\s+|,\s",
        r",?\s+(?:and|then)\s+|[,;]",
        r"(?<=\S)\s+",
    )
]
_LOOSE_SIGN = re.compile(r"[0-9]\s+[-+][0-9.]")  # "5 -2" may be two entries or a difference


@dataclass(frozen=True)
class Asked:
    """What a question allows round its number."""

    units: Sequence[str] = ()
    names: Sequence[str] = ()  # of a list's entries; | parts the spellings of one
    bound: str = ""  # the signs that may stand between a name and the number, besides =
    not_called: str = ""  # the spellings, with | between, of a quantity that is easily confused


class Given(NamedTuple):
    value: float
    precision: Precision
    expression: Expression | None = None


_ANYTHING = Asked()


def read_number(text: str, asked: Asked = _ANYTHING) -> Given:
    with pointing_into(text):
        return _number(_without_units(tidy(text), asked), asked)[1]


def read_list(text: str, count: int, asked: Asked = _ANYTHING) -> list[Given]:
    """`count` numbers, in the question's order unless their names say otherwise."""
    with pointing_into(text):
        names, whole = _list_and_its_names(_without_units(tidy(text), asked))
        readings, faults = {}, []
        for separator in _SEPARATORS:
            entries = cut(whole, list(outermost(separator, whole)))
            if len(entries) != count:
                continue
            if loose := next(filter(None, map(_LOOSE_SIGN.search, entries)), None):
                reason = "Is this one entry or two? Put `;` between the entries."
                raise Misread(reason, *loose.span())
            try:
                named = [_number(_with_equals(entry, asked), asked) for entry in entries]
            except Misread as fault:
                faults.append(fault)
            else:
                readings[tuple(given.value for _, given in named)] = named
        if faults and not readings:
            raise faults[0]
    if len(readings) != 1:
        example = ", ".join(f"{entry}.5" for entry in range(1, count + 1))
        raise Unreadable(f"Give {count} numbers with commas between them, such as `{example}`.")
    (named,) = readings.values()
    own = [labels[0] if labels else "" for labels, _ in named]
    return _in_order(names if len(names) == count else own, [given for _, given in named], asked)


def precision_of(digits: str) -> Precision:
    """That of a decimal. The zeros that end a whole number, as in 1200, may only hold places."""
    mantissa = digits.lower().partition("e")[0]
    figures = mantissa.replace(".", "").lstrip("0")
    count = len(figures) if "." in mantissa else max(len(figures.rstrip("0")), len(figures[:2]))
    return "more" if count > 2 else "two" if count == 2 else "one"


def _without_units(text: str, asked: Asked) -> str:
    if not asked.units:
        return text
    longest_first = sorted(asked.units, key=len, reverse=True)
    either = "|".join(map(re.escape, longest_first)).replace("²", r"\s*(?:²|\^2|\^\{2\}| squared)")
    after = r"(?=\s*(?:$|[=≈~,;()\]]|and\b|or\b))"
    return re.sub(rf"(?<=[\d)}}¼-¾⅐-⅞])\s*(?:{either}){after}", blanked, text, flags=re.I)


def _number(text: str, asked: Asked) -> tuple[list[str], Given]:
    """Its names, and the surest of the forms in which it was given."""
    names, sides = names_and_forms(split(text), bound=asked.bound)
    for name in names:
        head = re.split(r"[(\[_]", name)[0].replace("²", "2")
        if asked.not_called and canonical(head) in map(canonical, asked.not_called.split("|")):
            raise Unreadable(
                f"The question does not ask for {as_code(name.strip())}. Read it again."
            )
    forms = [form for side in sides for form in _restated(side)]
    surest = min(forms, key=lambda form: _SUREST_FIRST.index(form.precision))
    if not all(_is_same_value(form, surest) for form in forms):
        values = " and ".join(f"{form.value:.6g}" for form in forms)
        raise Unreadable(f"That gives different values: {values}. Type only the one that you mean.")
    return names, surest


def _restated(side: str) -> list[Given]:
    """Both forms of "3/8 (0.375)", but the one product in "8 (1 − 0.45)"."""
    found = _IN_BRACKETS.search(side)
    if not found or not parsed_or_none(before := side[: found.start()]):
        return [_given(side)]
    inside = split(" " * found.start("inside") + found["inside"]).sides
    with suppress(Misread):
        first, *others = forms = [_given(form) for form in (before, *inside)]
        is_repeated = before.split() == inside[0].split()  # 0.5 (0.5) is as likely to be a product
        has_decimal = any(_decimal(form.expression) for form in forms)
        if has_decimal and not is_repeated and all(_is_same_value(f, first) for f in others):
            return forms
        is_sum = re.search(r"[0-9)]\s*[-+]", found["inside"])
        if found["gap"] and before[-1] not in ")}" and not is_sum:
            raise Unreadable("Is that one value or a product? Give one value, or put in a `*`.")
    return [_given(side)]


def _given(side: str) -> Given:
    expression = parsed(side)
    if not math.isfinite(value := expression.at({})):
        raise Unreadable(
            "That has no finite value. Look for a division by zero, "
            "or the log or root of a negative number."
        )
    if [piece.kind for piece in expression.pieces] == ["NUMBER", "FACTORIAL"]:
        raise Misread("Is this a factorial? Give the number alone.", *expression.pieces[1][2:])
    precision: Precision = "exact"
    if digits := _decimal(expression):
        precision = precision_of(digits)
    elif any(piece.kind == "NUMBER" and "." in piece.text for piece in expression.pieces):
        precision = "worked"
    return Given(float(f"{value:.15g}"), precision, expression)  # or 99.9% would exceed 0.999


def _decimal(expression: Expression | None) -> str:
    """Its digits, if it is one decimal such as −0.25, 25% or 2.5 × 10⁻¹."""
    signs = {"OPEN": "", "CLOSE": "", "TIMES": "*", "POWER": "^", "PERCENT": "%"}
    pieces = expression.pieces if expression else ()
    text = "".join(signs.get(piece.kind, piece.text) for piece in pieces if piece.text != "float")
    found = _DECIMAL.fullmatch(text)
    is_one = found and sum(piece.kind == "NUMBER" for piece in pieces) == 1 + 2 * ("*" in text)
    return found[1] if found and is_one else ""


def _is_same_value(one: Given, other: Given) -> bool:
    """Give or take a last digit, and the rounding of any working."""
    slack = 1e-9 if one.precision == other.precision == "exact" else 5e-3
    allowed = max(slack * abs(one.value), _last_digit(one), _last_digit(other))
    return abs(one.value - other.value) <= allowed


def _last_digit(given: Given) -> float:
    """Just under the worth of a decimal's last digit. A small whole number is taken to be exact."""
    digits = _decimal(given.expression)
    if not digits or not float(digits) or (digits.isdecimal() and len(digits) < 2):
        return 0
    return 0.999 * abs(given.value) / float("".join(map(str, Decimal(digits).as_tuple().digits)))


def _list_and_its_names(text: str) -> tuple[list[str], str]:
    """The names in "[a, b] = [1, 8]", and the entries without their brackets."""
    statement, names = split(text), []
    if statement.relations == ["same"] and _WHOLE_LIST.fullmatch(statement.sides[1]):
        labels = _unwrapped(statement.sides[0]).split(",")
        if all(map(is_a_name, labels)):
            names, text = labels, statement.sides[1]
    if _POINTS.fullmatch(text := _unwrapped(text)):
        text = re.sub(r"[][()]", " ", text)
    return names, text.rstrip(" ,")


def _unwrapped(text: str) -> str:
    while found := _WHOLE_LIST.fullmatch(text):
        inner = " " * found.start(1) + found[1]
        if any(outermost(re.compile(r"[)\]}]"), inner)):  # as in (1/2), (1/4)
            break
        text = inner
    return text


def _with_equals(entry: str, asked: Asked) -> str:
    """Where the question names its entries, "sensitivity 0.9" says "sensitivity = 0.9"."""
    found = re.match(r"(\s*[^\W\d][\w.]*) (?=\s*-?[0-9.])", entry)
    return f"{found[1]}={entry[found.end() :]}" if found and _places(found[1], asked) else entry


def _places(name: str, asked: Asked) -> list[int]:
    spellings = (map(canonical, entry.split("|")) for entry in asked.names)
    return [place for place, known in enumerate(spellings) if canonical(name) in known]


def _in_order(names: list[str], entries: list[Given], asked: Asked) -> list[Given]:
    if all(not name or place in _places(name, asked) for place, name in enumerate(names)):
        return entries
    places = [_places(name, asked) for name in names]
    if sorted(places) == [[place] for place in range(len(entries))]:
        return [entries[places.index([place])] for place in range(len(entries))]
    known = ", ".join(as_code(entry.partition("|")[0]) for entry in asked.names)
    raise Unreadable(
        "We cannot tell from those names which number is which. Give the numbers alone, in the "
        f"question's order{f', or call them {known}' if known else ''}."
    )
