"""Take a typed line apart at its `=` and `<` signs, and tell names from mathematics."""

import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass

from .expression import Expression
from .reader import parsed, parsed_or_none
from .unreadable import Misread
from .vocabulary import GREEK, NAME_WORDS, RELATIONS, Symbol, words

_RELATION = re.compile("|".join(f"(?P<{name}>{signs})" for name, signs in RELATIONS.items()), re.I)
_INTERVAL = re.compile(r"(∈|\\in\b|\bin\b)(\s*)\((\s*0\s*),(.*)\)\s*$")
_D = r"[\s{(]*(?:d|∂|\\partial)[^-+/]*"
_DERIVATIVE = re.compile(rf"(?:\\d?frac)?{_D}(?:/|\}}\s*\{{){_D}")
_ARGUMENTS = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_MARKS = re.compile(
    r"""(?:(?<=[σsRrτ\u0302])|(?<=sigma)|(?<=hat))\s*(?:²|(?:\^|\*\*)2?)  # σ², R^2
    | \^?\*$ | \^$ | ['′’\u0300-\u036f\\∇] | (?<=\w\w)-(?=\w\w)""",
    re.VERBOSE,
)
_WORDS = re.compile(r"(?:[^\W\d][\w.]*+[\s,]*+)+")
_CHANGES_THE_CLAIM = re.compile(
    r"\b(?:not|no|never|twice|half|double|minus|plus|times|frac)\b", re.I
)


@dataclass(frozen=True)
class Statement:
    """Sides, each padded so that its characters keep their positions, and the signs between."""

    sides: list[str]
    signs: list[re.Match[str]]

    @property
    def relations(self) -> list[str]:
        return [str(sign.lastgroup) for sign in self.signs]


def outermost(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """The matches that stand inside no bracket."""
    for found in pattern.finditer(text):
        before = text[: found.start()]
        if sum(map(before.count, "([{")) <= sum(map(before.count, ")]}")):
            yield found


def cut(text: str, marks: list[re.Match[str]]) -> list[str]:
    """What stands between the marks, padded."""
    starts, ends = [0, *(m.end() for m in marks)], [*(m.start() for m in marks), len(text)]
    return [" " * start + text[start:end] for start, end in zip(starts, ends, strict=True)]


def split(tidied: str) -> Statement:
    # η ∈ (0, 2/a) says 0 < η < 2/a.
    text = _INTERVAL.sub(lambda m: "<".ljust(m.start(4) - m.start()) + m[4], tidied)
    marks = list(outermost(_RELATION, text))
    sides: list[str] = []
    signs: list[re.Match[str]] = []
    pending = None  # the sign after the last side
    for side, sign in zip(cut(text, marks), [*marks, None], strict=True):
        if side.strip():
            signs += [pending] if sides and pending else []
            if not sides and pending and pending.lastgroup != "same":  # "< 1/8", with no name
                sides, signs = ["it"], [pending]
            sides.append(side.rstrip(" ,"))
            pending = sign
        elif sign and (pending is None or sign.lastgroup != "same"):  # as in "is about"
            pending = sign
    return Statement(sides or [text], signs)


def names_and_forms(
    statement: Statement,
    symbols: tuple[Symbol, ...] = (),
    others: Container[str] = (),
    bound: str = "",
) -> tuple[list[str], list[str]]:
    """The sides that name what was asked, and those that each claim to be the answer.

    `others` are the symbols that stand for something else than what was asked.
    `bound` holds "<", ">" or both if the answer is a limit, and may follow its name and that sign.
    """
    sides, signs, relations = statement.sides, statement.signs, statement.relations
    if bound and relations[:2] == ["below", "below"] and sides[0].strip() == "0":
        sides, signs, relations = sides[1:], signs[1:], relations[1:]
    if bound and relations == ["above"] and is_a_name(sides[1], symbols, others):
        sides, relations = sides[::-1], ["below"]
    for place, (relation, sign) in enumerate(zip(relations, signs, strict=True)):
        allowed = {"below": "<", "above": ">"}.get(relation, "?") in bound
        is_limit = allowed and place == 0 and is_a_name(sides[0], symbols, others)
        if relation != "same" and not is_limit:
            wanted = "the limit alone" if bound else "the value itself"
            raise Misread(f"Give {wanted}, without this sign.", *sign.span())
    names = [side for side in sides[:-1] if is_a_name(side, symbols, others)]
    return names, [side for side in sides if side not in names]


def is_a_name(side: str, symbols: tuple[Symbol, ...] = (), others: Container[str] = ()) -> bool:
    """Such as θ, ℓ′(θ), x(t) or E[X], but not 2θ, aη or 1 − p, which change what is claimed."""
    text = side.strip()
    head = re.split(r"[\W_]", text.lstrip("\\"))[0]
    if _DERIVATIVE.fullmatch(text):
        return True
    if head.casefold() not in NAME_WORDS and (expression := parsed_or_none(side, symbols)):
        return _is_only_a_symbol(text, expression, others)
    is_function = words(()).get(head, ("", ""))[0] == "FUNCTION" and head not in ("max", "min")
    if is_function and not (symbols and head in ("log", "ln")):  # "log L" names a log-likelihood
        return False
    while (shorter := _ARGUMENTS.sub(" ", text)) != text:
        text = shorter
    text = _MARKS.sub("", text.strip())
    return bool(_WORDS.fullmatch(text)) and not _CHANGES_THE_CLAIM.search(text)


def canonical(name: str) -> str:
    """One spelling for θ̂, theta_hat and \\hat{\\theta}."""
    text = unicodedata.normalize("NFD", name).replace("\u0302", "hat").replace("\u0303", "tilde")
    text = "".join(GREEK.get(letter, letter) for letter in text).casefold()
    accents = re.findall("hat|tilde", text)
    return re.sub(r"hat|tilde|[\W_]", "", text) + "".join(accents)


def compared(statement: Statement, symbols: tuple[Symbol, ...]) -> list[Expression] | None:
    """The sides of a chain of strict inequalities, smallest first, if that is what this is."""
    kinds = set(statement.relations)
    if kinds not in ({"below"}, {"above"}):
        return None
    sides = statement.sides if kinds == {"below"} else statement.sides[::-1]
    return [parsed(side, symbols) for side in sides]


def _is_only_a_symbol(text: str, expression: Expression, others: Container[str]) -> bool:
    if expression.kind == "symbol":
        (name,) = expression.symbols
        # P or β̂ is a new name, though it would be read as p or β within an expression.
        is_itself = canonical(text) == canonical(name) and text.isupper() == name.isupper()
        return not (is_itself and name in others)
    kinds = [piece.kind for piece in expression.pieces]
    return kinds in (["SYMBOL", "OPEN", inner, "CLOSE"] for inner in ("SYMBOL", "NUMBER"))
