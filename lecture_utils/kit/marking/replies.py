"""Every verdict on a choice or a number, as plain data, and how one is looked up.

The notebook, the voting server and the site (in look_up.js) all mark by looking in this table.
For a choice it is `{"letters": {letter: [status, message]}}`. For numbers it holds `count`, which
is 0 for one number; what is `asked`; and `tiers`. The first tier with a row that fits gives the
status. A row is a message and, for each entry, the spans in which that entry must lie.
"""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from .exercise import Mistake, Status, Verdict
from .maths import Asked, Given, Unreadable
from .numbers import Span, accepted, fits, flat, in_both, itself, nearly, read_answer, roundings
from .slips import UNRECOGNISED, common_slips, several

Replies = dict[str, Any]
Row = tuple[str, list[list[Span]]]
Tier = tuple[Status, list[Row]]

_ANY = [Span(-1e308, 1e308)]  # JSON has no infinity
_ANOTHER_DIGIT = "So few digits cannot tell the right answer from a slip. Give another digit."
_TOO_COARSE = "Close, but too coarsely rounded to tell. Give it exactly, or to three digits."
_PERCENTAGE = "Is that a percentage? If so, add %."


def look_up(replies: Replies, typed: Any) -> Verdict:
    """The status is "error" for a query, which is no miss."""
    if "letters" in replies:
        choose = "error", f"Choose one of {', '.join(replies['letters'])}."
        return Verdict(*replies["letters"].get(str(typed).strip().upper(), choose))
    try:
        return verdict_on(replies, read_answer(typed, replies["count"], Asked(**replies["asked"])))
    except Unreadable as query:
        return Verdict("error", str(query))


def value_of(replies: Replies, typed: str) -> float:
    """One number as `look_up` reads it, with no hint of how near it is. Raises Unreadable."""
    return read_answer(typed, 0, Asked(**replies["asked"]))[0].value


def verdict_on(replies: Replies, given: list[Given]) -> Verdict:
    for status, rows in replies["tiers"]:
        if messages := [message for message, spans in rows if all(map(fits, given, spans))]:
            return Verdict(status, several(messages))
    return Verdict("incorrect", UNRECOGNISED)


def table(count: int, asked: Asked, tiers: list[Tier]) -> Replies:
    possible = ((status, [row for row in rows if all(row[1])]) for status, rows in tiers)
    tiers = [tier for tier in possible if tier[1]]
    return {"count": count, "asked": asdict(asked), "tiers": tiers}


def number_tiers(rights: Sequence[Any], mistakes: Sequence[Mistake]) -> list[Tier]:
    """`rights` holds the answer, and then what other sound methods give."""
    exact = np.asarray(rights[0], dtype=float)
    is_share = bool(np.all((exact > 0) & (exact < 1)))
    right = [_spans(accepted, value) for value in rights]
    blurred = [
        list(map(in_both, spans, _spans(roundings, mistake.answer)))
        for spans in right
        for mistake in mistakes
    ]
    common = [(exact[::-1], "Check the order that the question asks for.")] if exact.ndim else []
    common += common_slips(exact)
    common += [
        (1 - exact, "Look for a share that was confused with 1 minus that share.")
    ] * is_share
    shifted = [(exact * 10.0**k, "Check the place of the decimal point.") for k in (-2, -1, 1, 2)]
    return [
        ("correct", [("", _spans(lambda x: [itself(x)], value)) for value in rights]),
        ("error", [(_ANOTHER_DIGIT, spans) for spans in blurred]),
        ("correct", [("", spans) for spans in right]),
        ("incorrect", _rows([(m.answer, m.message) for m in mistakes], roundings)),
        ("incorrect", _rows([(m.answer, m.message) for m in mistakes], accepted)),
        ("error", _rows([(exact, _TOO_COARSE)], nearly)),
        ("error", _rows([(100 * exact, _PERCENTAGE)] * is_share, accepted)),
        ("incorrect", _rows(common, accepted)),
        ("incorrect", _rows(shifted, accepted)),
        *_partly_right(right[0]),
        ("incorrect", [(UNRECOGNISED, [_ANY] * exact.size)]),
    ]


def estimate_tiers(
    answer: float, scale: tuple[float, float], mistakes: Sequence[Mistake], off_scale: str
) -> list[Tier]:
    low, high = scale
    step = (high - low) / 20 * 1.000001
    near = Span(max(low, answer - step), min(high, answer + step))
    return [
        *(("incorrect", [(m.message, [[Span(*m.answer)]])]) for m in mistakes),
        ("correct", [("", [[near]])]),
        ("incorrect", [("That is too low.", [[Span(low, answer)]])]),
        ("incorrect", [("That is too high.", [[Span(answer, high)]])]),
        ("error", [(off_scale, [_ANY])]),
    ]


def _spans(rule: Any, value: Any) -> list[list[Span]]:
    return [rule(entry) if np.isfinite(entry) else [] for entry in flat(value)]


def _rows(cases: list[tuple[Any, str]], rule: Any) -> list[Row]:
    return [(message, _spans(rule, value)) for value, message in cases]


def _partly_right(right: list[list[Span]]) -> list[Tier]:
    """For a list with just one entry wrong, and then for one with any entry right."""
    if len(right) < 2:
        return []
    places = range(len(right))
    one_wrong = [
        (
            f"Part of that is right. Look again at entry {wrong + 1}.",
            [_ANY if place == wrong else right[place] for place in places],
        )
        for wrong in places
    ]
    one_right = [
        (
            "Part of that is right, but more than one entry is not.",
            [right[place] if place == good else _ANY for place in places],
        )
        for good in places
    ]
    return [("incorrect", one_wrong), ("incorrect", one_right)]
