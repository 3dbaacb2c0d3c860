"""Cut typed text into tokens, each of which remembers where it stood."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .unreadable import Misread, as_code
from .vocabulary import Symbol, latex_of, plain_character, words


class Piece(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class UnclearComma(Misread):
    """As in 1,234, which is a thousand times larger in Britain than in France."""


_DECORATION = re.compile(
    r"""\\(?:left|right|[bB]igg?[lr]?|displaystyle|boxed|q?quad)(?![a-zA-Z]) | \\[,;:!\ ()\[\]]
    | \\(?=[{}%]) | [$`"“”~] | [.,;…]+(?=[\s$]*$) | ^\s*(?:about|approx\w*|roughly)
    | (?:numpy|np|math|sympy|sp|(?:scipy\.)?(?:stats|special))\.(?=[a-zA-Z]{2}|[eE]\b)""",
    re.VERBOSE,
)
_FONT = re.compile(r"(\\(?:text|textrm|mathrm|mathit|operatorname)\s*\{)([^{}]*)\}")
_SUPERSCRIPTS = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱᵃᵇᵈᵏᵐᵖᵗˣˢᶿ]+")
_THOUSANDS = r"[1-9][0-9]{0,2}(?:@[0-9]{3})"
_NUMERALS = {  # tried in order; the first three hold a comma
    "grouped": _THOUSANDS.replace("@", ",") + r"(?:(?:,[0-9]{3})+(?:\.[0-9]+)?|\.[0-9]+)",
    "unclear": _THOUSANDS.replace("@", ","),
    "comma": "(?:" + _THOUSANDS.replace("@", r"\.") + r"+|[0-9]+)(?:,|\{,\})[0-9]+|0·[0-9]+",
    "spaced": _THOUSANDS.replace("@", "[ _']") + r"+(?:\.[0-9]+)?",
    "plain": r"[0-9]+\.?[0-9]*|\.[0-9]+",
}
_SIGNS = {
    "POWER": r"\*\*|\^|ˆ",
    "TIMES": r"[*×·⋅∙•∗]|\\(?:cdot|times|ast)",
    "OVER": r"[/÷⁄∕]|\\div",
    "PLUS": r"\+",
    "MINUS": "-",
    "ROOT": r"\\sqrt(?=\[)",
    "FRACTION": r"\\[dtc]?frac",
    "CHOOSE": r"\\[dt]?binom",
    "OPEN": r"[(\[{]|\\lvert",
    "CLOSE": r"[)\]}]|\\rvert",
    "BAR": r"\||\\vert",
    "PERCENT": r"%|per ?cent",
    "FACTORIAL": "!",
    "COMMA": ",",
}
_SIGN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _SIGNS.items()))
_PARTNERS = {"(": ")", "[": "]", "{": "}", "|": "|", r"\lvert": r"\rvert"}
_ENDS_A_VALUE = {"NUMBER", "SYMBOL", "CONSTANT", "CLOSE", "PERCENT", "FACTORIAL"}


def tidy(text: str) -> str:
    """Plain characters, with decoration blanked out. Every position stays where it was."""
    text = "".join(map(plain_character, text))
    text = _FONT.sub(lambda found: f"{' ' * len(found[1])}{found[2]} ", text)
    return _DECORATION.sub(lambda found: " " * len(found[0]), text)


def tokenise(text: str, symbols: tuple[Symbol, ...], comma: str | None) -> list[Piece]:
    """`comma` is what replaces the comma of a numeral such as 1,234, if that is known."""
    pieces = _pair_brackets(list(_scan(text, symbols, comma)))
    for position, (piece, following) in enumerate(zip(pieces, pieces[1:], strict=False)):
        if piece.kind == "FUNCTION" and following.kind == "OPEN":
            pieces[position] = piece._replace(kind="CALL")
    return pieces


@cache
def _numeral(with_commas: bool) -> re.Pattern[str]:
    forms = list(_NUMERALS.items())[0 if with_commas else 3 :]
    either = "|".join(f"(?P<{name}>{pattern})" for name, pattern in forms)
    return re.compile(rf"(?:{either})(?![0-9])(?P<exponent>[eE][-+]?[0-9]+)?")


@cache
def _word(symbols: tuple[Symbol, ...]) -> re.Pattern[str]:
    # The longest spelling wins. In "log2" and "log10x" the digits are the argument, not a base.
    spellings = [
        re.escape(spelling) + (r"(?=\()" if spelling.lower() in ("log2", "log10", "log1p") else "")
        for spelling in sorted(words(symbols), key=len, reverse=True)
    ]
    commands = [f"{s}(?![a-zA-Z])" if s[-1].isalpha() else s for s in spellings if len(s) > 1]
    return re.compile(rf"\\(?:{'|'.join(commands)})|{'|'.join(spellings)}")


def _scan(text: str, symbols: tuple[Symbol, ...], comma: str | None) -> Iterator[Piece]:
    numeral = _numeral(not re.search("pow|max|min|comb", text))
    at = 0
    while at < len(text):
        character, end = text[at], at + 1
        if character == " ":
            pass
        elif character in "0123456789" and re.search(r"(?:frac|binom) *[0-9]?$", text[:at]):
            yield Piece("NUMBER", character, at, end)  # as in \frac12
        elif found := numeral.match(text, at):
            yield Piece("NUMBER", _digits(found, comma), at, end := found.end())
        elif found := _SUPERSCRIPTS.match(text, at):
            yield Piece("POWER", "^", at, end := found.end())
            yield from _spelt_out(found[0], at, end, symbols)
        elif unicodedata.decomposition(character).startswith("<fraction>"):
            yield from _spelt_out(character, at, end, symbols)
        elif found := _SIGN.match(text, at):
            yield Piece(str(found.lastgroup), found[0], at, end := found.end())
        elif not symbols and re.match(r"[xX] *[0-9(.]", text[at:]):
            yield Piece("TIMES", character, at, end)
        elif found := _word(symbols).match(text, at):
            kind, name = words(symbols)[found[0].removeprefix("\\")]
            if kind == "UNKNOWN":
                raise _unknown(text, at, symbols)
            yield Piece(kind, name, at, end := found.end())
        else:
            raise _unknown(text, at, symbols)
        at = end


def _digits(numeral: re.Match[str], comma: str | None) -> str:
    """The numeral as Python writes it."""
    if numeral.groupdict().get("unclear"):
        if comma is None:
            readings = " or ".join(numeral[0].replace(",", mark) for mark in (".", ""))
            raise UnclearComma(f"That could be {readings}. Type the one you mean.", *numeral.span())
        return numeral[0].replace(",", comma)
    if numeral.groupdict().get("comma"):
        return re.sub(r"\{,\}|[,·]", ".", numeral[0].replace(".", ""))
    return re.sub("[, _']", "", numeral[0])


def _spelt_out(small: str, start: int, end: int, symbols: tuple[Symbol, ...]) -> list[Piece]:
    """A superscript or a fraction such as ½, as the tokens of a group in braces."""
    try:
        inside = list(_scan(tidy(f"{{{unicodedata.normalize('NFKC', small)}}}"), symbols, None))
    except Misread as fault:
        raise Misread(str(fault), start, end) from None
    return [piece._replace(start=start, end=end) for piece in inside]


def _unknown(text: str, at: int, symbols: tuple[Symbol, ...]) -> Misread:
    found = re.compile(r"\\?[^\W\d_]+|.").match(text, at)
    assert found
    start, end = found.span()
    if not symbols:
        while start and text[start - 1].isalpha():
            start -= 1
        advice = "Type a number alone, such as 0.25, 1/4 or sqrt(2)/3."
    else:
        names = ", ".join(f"${latex_of(s.name).strip()}$" for s in symbols if s.listed)
        advice = f"The symbols here are {names}."
        if re.match(r"\\?sum|[Σ∑∫]|\\int|\\prod|[Π∏]", found[0]):
            advice = f"Leave no sum, product or integral sign in the answer. {advice}"
    return Misread(f"{as_code(text[start:end])} has no meaning here. {advice}", start, end)


def _pair_brackets(pieces: list[Piece]) -> list[Piece]:
    """Check that brackets match, and settle which bars open an absolute value and which close."""
    paired: list[Piece] = []
    unclosed: list[Piece] = []
    for piece in pieces:
        if piece.kind == "BAR":
            closes = unclosed and unclosed[-1].text == "|" and paired[-1].kind in _ENDS_A_VALUE
            piece = piece._replace(kind="CLOSE" if closes else "OPEN", text="|")
        if piece.kind == "OPEN":
            unclosed.append(piece)
        elif piece.kind == "CLOSE":
            if not unclosed:
                raise Misread("This bracket closes nothing.", piece.start, piece.end)
            if piece.text != (wanted := _PARTNERS[unclosed.pop().text]):
                reason = f"The open bracket needs {as_code(wanted)} here."
                raise Misread(reason, piece.start, piece.end)
        paired.append(piece)
    if unclosed:
        raise Misread("This bracket is never closed.", unclosed[-1].start, unclosed[-1].end)
    return paired
