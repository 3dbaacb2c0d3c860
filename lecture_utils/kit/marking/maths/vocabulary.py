"""The words that may be typed: functions, constants and a question's own symbols."""

import unicodedata
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from scipy import special

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi "
    "psi omega Delta"
)
GREEK = dict(zip("αβγδεζηθκλμνξπρστφχψωΔ", _GREEK_NAMES.split(), strict=True))
_NICKNAMES = {"λ": ("lam", "lamda", "lmbda", "lambda_"), "ε": ("eps",), "σ": ("sig",)}

CONSTANTS = {"e": np.e, "π": np.pi}


class Function(NamedTuple):
    """In `latex`, @ and # stand for the first two arguments. `also` lists its other spellings."""

    compute: Callable[..., Any]
    latex: str
    also: str = ""
    counts: tuple[int, ...] = (1,)  # of arguments without a keyword


def _normal_cdf(x: Any, mean: Any = 0, sd: Any = 1, *, lower: Any = 1) -> Any:
    return special.ndtr((x - mean) / sd * (1 if lower else -1))


def _normal_tail(x: Any, mean: Any = 0, sd: Any = 1) -> Any:
    return _normal_cdf(x, mean, sd, lower=0)


def _comb(n: Any, k: Any) -> Any:
    return special.binom(np.real(n), np.real(k))


FUNCTIONS = {
    "log": Function(np.log, r"\log(@)", "ln log_e log_{e}"),
    "log2": Function(np.log2, r"\log_{2}(@)", "log_2 log_{2}"),
    "log10": Function(np.log10, r"\log_{10}(@)", "log_10 log_{10}"),
    "log1p": Function(np.log1p, r"\log(1 + @)"),
    "exp": Function(np.exp, r"\exp(@)"),
    "sqrt": Function(np.sqrt, r"\sqrt{@}", "√"),
    "square": Function(np.square, r"{(@)}^{2}"),
    "abs": Function(np.abs, r"\left|@\right|"),
    "sin": Function(np.sin, r"\sin(@)"),
    "cos": Function(np.cos, r"\cos(@)"),
    "tan": Function(np.tan, r"\tan(@)"),
    "sinh": Function(np.sinh, r"\sinh(@)"),
    "cosh": Function(np.cosh, r"\cosh(@)"),
    "tanh": Function(np.tanh, r"\tanh(@)"),
    "sech": Function(lambda x: 1 / np.cosh(x), r"\mathrm{sech}(@)"),
    "sigmoid": Function(lambda x: 1 / (1 + np.exp(-x)), r"\mathrm{sigmoid}(@)", "expit plogis"),
    "logit": Function(lambda p: np.log(p / (1 - p)), r"\mathrm{logit}(@)", "qlogis"),
    "factorial": Function(lambda n: special.gamma(n + 1), r"(@)!"),
    "float": Function(lambda x: x, "@", "float64 float32 int64"),
    "Φ": Function(special.ndtr, r"\Phi(@)", "Phi ndtr normsdist"),
    "norm.cdf": Function(_normal_cdf, r"\Phi(@)", "pnorm normcdf", (1, 3)),
    "norm.sf": Function(_normal_tail, r"\Phi(-(@))", "", (1, 3)),
    "qnorm": Function(lambda p: special.ndtri(np.real(p)), r"\Phi^{-1}(@)", "norm.ppf norminv"),
    "pow": Function(np.power, r"{(@)}^{#}", "power", (2,)),
    "max": Function(np.maximum, r"\max(@, #)", "maximum", (2,)),
    "min": Function(np.minimum, r"\min(@, #)", "minimum", (2,)),
    "comb": Function(_comb, r"\binom{@}{#}", "choose nchoosek combin", (2,)),
    "Fraction": Function(np.divide, r"\frac{@}{#}", "Rational", (2,)),
}
KEYWORDS = {"mean": "mean", "loc": "mean", "sd": "sd", "scale": "sd", "lower.tail": "lower"}

# What may stand between two sides of a line. The first that fits is taken.
RELATIONS = {
    "other": r"[!<>/]=|=<|<>|[≠≤≥⩽⩾≦≧≉]|\\(?:[lg]eq?|neq?)(?![a-z])",
    "same": r"[-=]+>|<-(?=\s)|:?=+|[:≈∝~≃≅→⇒]|\\(?:approx|propto|simeq?|sim|to)(?![a-z])"
    r"|\b(?:is|equals|or|so|gives|about|around|roughly|exactly|approx(?:imately)?)\b\.?"
    r"|\b(?:i\.e|e\.g|ca)\.|\b(?:ie|eg)\b",
    "below": r"<|\\lt(?![a-z])|\b(?:below|under|less than)\b",
    "above": r">|\\gt(?![a-z])|\b(?:above|greater than)\b",
}
# Never read as a product of a question's symbols, as "mean" would be of m, e, a and n.
NAME_WORDS = {"ans", "mean", "var", "std", "sum", "cov", "corr", "bias", "mse", "map", "mle"}

# Letters of other keyboards that look like ours.
_LOOK_ALIKES = str.maketrans(
    "аеорсухкѕАВЕКМНОРСТХΑΒΕΖΗΙΚΜΝΟΡΤΥΧοѲѳӨөɵΘßƞ",
    "aeopcyxksABEKMHOPCTXABEZHIKMNOPTYXoθθθθθθβη",
)
_GREEK_FOR_LATIN = {"a": "α", "k": "κ", "n": "η", "p": "ρ", "t": "τ", "v": "ν", "w": "ω", "x": "χ"}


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
    ends = (subscript, f"_{subscript}", f"_{{{subscript}}}", f" _{{{subscript}}}")
    return [f"{x}{end}" for x in letters for end in ends]


@cache
def words(symbols: tuple[Symbol, ...]) -> dict[str, tuple[str, str]]:
    """Each spelling's kind of token and standard name. Later entries win."""
    # Every Greek name is a word, so that "beta" is never read as b times eta.
    found = {name: ("UNKNOWN", letter) for letter, name in GREEK.items()}
    found |= {word: ("UNKNOWN", word) for word in NAME_WORDS}
    found |= {spelling: ("CONSTANT", name) for name in CONSTANTS for spelling in _spellings(name)}
    for name, function in FUNCTIONS.items():
        found |= dict.fromkeys((name, *function.also.split()), ("FUNCTION", name))
    # Unless it is a symbol itself, ρ will do for p.
    found |= {
        _GREEK_FOR_LATIN[s.name]: ("SYMBOL", s.name) for s in symbols if s.name in _GREEK_FOR_LATIN
    }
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
    plain = unicodedata.normalize("NFKC", character).translate(_LOOK_ALIKES)
    if plain.isspace() or unicodedata.category(character) == "Cf":
        return " "
    if plain in "−ー" or unicodedata.category(character) == "Pd":
        return "-"
    return plain if len(plain) == 1 else character
