"""Read one expression, and the others that it would be with a pair of brackets added."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from .expression import Expression
from .tokens import Piece, tidy, tokenise
from .unreadable import Misread, pointing_into
from .vocabulary import Symbol

_MOST_TOKENS = 40  # beyond this, a search for missing brackets would keep the student waiting


def read(text: str, symbols: tuple[Symbol, ...] = ()) -> Expression:
    """Mathematics alone, with no name and no `=`."""
    with pointing_into(text):
        return parsed(tidy(text), symbols)


@lru_cache(maxsize=256)  # a card reads each step as it is typed, checked and shown
def parsed(tidied: str, symbols: tuple[Symbol, ...] = ()) -> Expression:
    """Raises Misread."""
    if not (pieces := tokenise(tidied, symbols)):
        raise Misread("The answer is missing.", len(tidied), len(tidied))
    return _built(pieces)


def parsed_or_none(tidied: str, symbols: tuple[Symbol, ...] = ()) -> Expression | None:
    with suppress(Misread):
        return parsed(tidied, symbols)
    return None


def rebracketed(expression: Expression) -> Iterator[Expression]:
    """Such as a/(b+c) for a/b+c, and (a+b)/(c+d) for a+b/c+d."""
    pieces = list(expression.pieces)
    if len(pieces) > _MOST_TOKENS:
        return
    spans = [span for span in combinations(range(len(pieces) + 1), 2) if _matters(pieces, *span)]
    fractions = [
        (top, bottom)
        for top, bottom in combinations(spans, 2)
        if bottom[0] == top[1] + 1 and pieces[top[1]].kind == "OVER"
    ]
    for chosen in (*([span] for span in spans), *fractions):
        changed = pieces.copy()
        for first, last in reversed(chosen):
            start, end = pieces[first].start, pieces[last - 1].end
            changed.insert(last, Piece("CLOSE", ")", end, end))
            changed.insert(first, Piece("OPEN", "(", start, start))
        with suppress(Misread):
            yield _built(changed)


def _matters(pieces: list[Piece], first: int, last: int) -> bool:
    """Whether brackets round these tokens would be balanced, and could change the value."""
    depth, outermost = 0, set()
    for piece in pieces[first:last]:
        depth += (piece.kind == "OPEN") - (piece.kind == "CLOSE")
        if depth < 0:
            return False
        if depth == 0:
            outermost.add(piece.kind)
    is_under = first > 0 and pieces[first - 1].kind in ("OVER", "POWER")
    return depth == 0 and last - first > 1 and (is_under or bool(outermost & {"PLUS", "MINUS"}))


def _built(pieces: list[Piece]) -> Expression:
    from .grammar import parse  # lark takes longer to load than a notebook should wait

    return replace(parse(pieces), pieces=tuple(pieces))
