"""The words that may be typed: functions, constants and a question's own symbols."""

import unicodedata
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any

import numpy as np
from scipy import special

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi "
    "psi omega Delta"
)
GREEK = dict(zip("αβγδεζηθκλμνξπρστφχψωΔ", _GREEK_NAMES.split(), strict=True))
_NICKNAMES = {"λ": ("lam", "lamda", "lmbda", "lambda_"), "ε": ("eps",), "σ": ("sig",)}

CONSTANTS = {"e": np.e, "π": np.pi}

# By name: what it computes, and its LaTeX round the bare argument.
FUNCTIONS: dict[str, tuple[Callable[..., Any], str]] = {
    "log": (np.log, r"\log(@)"),
    "log2": (np.log2, r"\log_{2}(@)"),
    "log10": (np.log10, r"\log_{10}(@)"),
    "log1p": (np.log1p, r"\log(1 + @)"),
    "exp": (np.exp, r"\exp(@)"),
    "sqrt": (np.sqrt, r"\sqrt{@}"),
    "square": (np.square, r"{(@)}^{2}"),
    "abs": (np.abs, r"\left|@\right|"),
    "sin": (np.sin, r"\sin(@)"),
    "cos": (np.cos, r"\cos(@)"),
    "tan": (np.tan, r"\tan(@)"),
    "sinh": (np.sinh, r"\sinh(@)"),
    "cosh": (np.cosh, r"\cosh(@)"),
    "tanh": (np.tanh, r"\tanh(@)"),
    "sech": (lambda x: 1 / np.cosh(x), r"\mathrm{sech}(@)"),
    "sigmoid": (lambda x: 1 / (1 + np.exp(-x)), r"\mathrm{sigmoid}(@)"),
    "logit": (lambda p: np.log(p / (1 - p)), r"\mathrm{logit}(@)"),
    "Φ": (special.ndtr, r"\Phi(@)"),
    "norm.sf": (lambda z: special.ndtr(-z), r"\Phi(-(@))"),
}
FUNCTIONS_OF_TWO: dict[str, tuple[Callable[..., Any], str]] = {
    "pow": (np.power, r"{(@)}^{#}"),
    "max": (np.maximum, r"\max(@, #)"),
    "min": (np.minimum, r"\min(@, #)"),
    "comb": (lambda n, k: special.binom(np.real(n), np.real(k)), r"\binom{@}{#}"),
}
_SYNONYMS = {
    "log": ("ln", "log_e", "log_{e}"),
    "log2": ("log_2", "log_{2}"),
    "log10": ("log_10", "log_{10}"),
    "sqrt": ("√",),
    "sigmoid": ("expit",),
    "Φ": ("Phi", "norm.cdf", "ndtr"),
    "pow": ("power",),
    "max": ("maximum",),
    "min": ("minimum",),
}


@dataclass(frozen=True)
class Symbol:
    """A letter, perhaps with a subscript as in "x_0", and the range of values that it can take.

    `equals` defines it from earlier symbols instead. `also` lists other ways to type it.
    """

    name: str
    low: float = 0.3
    high: float = 3.0
    _: KW_ONLY
    whole: bool = False
    equals: str = ""
    also: tuple[str, ...] = ()
    listed: bool = True  # in the message about an unknown symbol


def latex_of(name: str) -> str:
    letter, _, subscript = name.partition("_")
    if letter.endswith("\N{COMBINING MACRON}"):
        letter = rf"\bar{{{letter[:-1]}}}"
    written = f"\\{GREEK[letter]} " if letter in GREEK else letter
    return f"{written}_{{{subscript}}}" if subscript else written


def _spellings(name: str) -> list[str]:
    letter, _, subscript = name.partition("_")
    letters = [letter, *_NICKNAMES.get(letter, ())]
    if letter in GREEK:
        letters += [GREEK[letter], f"var{GREEK[letter]}"]
    if letter in GREEK:  # at the peak, a parameter is often written as its estimate
        hats = ("@\N{COMBINING CIRCUMFLEX ACCENT}", "@hat", "@_hat", "hat{@}", "hat@")
        letters += [h.replace("@", x) for h in hats for x in (letter, GREEK[letter])]
        letters += [h.replace("@", f"\\{GREEK[letter]}") for h in hats[3:]]
    if letter.endswith("\N{COMBINING MACRON}"):
        forms = ("@bar", "@_bar", "bar{@}", "bar @", "overline{@}")
        letters += [form.replace("@", letter[0]) for form in forms]
    if not subscript:
        return letters
    return [
        f"{x}{end}" for x in letters for end in (f"_{subscript}", subscript, f"_{{{subscript}}}")
    ]


@cache
def words(symbols: tuple[Symbol, ...]) -> dict[str, tuple[str, str]]:
    """Each spelling's kind of token and standard name. Later entries win."""
    # Every Greek name is a word, so that "beta" is never read as b times eta.
    found = {name: ("UNKNOWN", letter) for letter, name in GREEK.items()}
    found |= {spelling: ("CONSTANT", name) for name in CONSTANTS for spelling in _spellings(name)}
    for kind, table in (("FUNCTION", FUNCTIONS), ("FUNCTION_OF_TWO", FUNCTIONS_OF_TWO)):
        for name in table:
            found |= dict.fromkeys((name, *_SYNONYMS.get(name, ())), (kind, name))
    own = {
        spelling: ("SYMBOL", symbol.name)
        for symbol in symbols
        for spelling in (*_spellings(symbol.name), *symbol.also)
    }
    # The other case will do, unless it could stand for a Greek symbol, as b might for β.
    initials = {GREEK[s.name[0]][0] for s in symbols if s.name[0] in GREEK}
    recased = {
        variant: meaning
        for spelling, meaning in (found | own).items()
        for variant in (spelling.lower(), spelling.capitalize(), spelling.upper())
        if spelling.isascii() and variant not in initials and variant != "E"
    }
    return recased | found | own


def plain_character(character: str) -> str:
    """The ordinary form of a character pasted from a PDF or typed on a phone: 𝜃, µ, − or ．"""
    if unicodedata.decomposition(character).startswith(("<super>", "<fraction>")):
        return character
    plain = unicodedata.normalize("NFKC", character)
    if plain.isspace() or unicodedata.category(character) == "Cf":
        return " "
    if plain == "−" or unicodedata.category(character) == "Pd":
        return "-"
    return plain if len(plain) == 1 else character
