"""One plain test for each kind of row or value that may not be data. Each only raises a question.

A false alarm costs one click, and a miss costs a wrong result, so the tests lean towards asking.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

LONGEST_GROUP = 1000  # rows that one subtotal may cover
_TOTAL = re.compile(
    r"(?i)\b((sub|grand)?tota(ls?|le|al|lt|ux)|sum|somm[ae]|s[ou]ma|(ins)?gesamt|\w*summe|razem"
    r"|toplam|celkem|yhteensä|итого|всего)\b|[合总總小][计計]|[합소]계"
).search
# These may well be names or answers, so they count only near the end of a table.
_FOOTER = re.compile(
    r"(?i)(all|overall|mean|average|avg|median|count|std|mittel(wert)?|durchschnitt|moyenne"
    r"|m[eé]dia|promedio|gemiddelde|среднее|平均|평균)\b|(?-i:n)\s*(=|$)|(source|notes?):"
).match
_CODE = re.compile(
    r"-?(9+(\.9+)?|9+[678]|([678])\3+|999\.25|3276[78]|65535|2147483647|1e\+[23]\d)|-([178]|1{3,})"
).fullmatch
GROUP_NAME = re.compile(
    r"(?i)(?<![a-z])(arm|groupe?|grp|grup(pe|o)|treat\w*|trt|condition|site|cent(er|re)|region"
    r"|type|class|category|block|batch|race|species|code)s?(?![a-z])"
).search


def summary_rows(numbers: np.ndarray, labels: Sequence[np.ndarray]) -> dict[int, str]:
    """Why each row may be a total or the like, by position. `labels` are the leftmost columns."""
    filled = np.isfinite(numbers)
    numbers, last = np.where(filled, numbers, 0), len(numbers) - 1
    down, up = _subtotals(numbers, filled), _subtotals(numbers[::-1], filled[::-1])
    if not (down or up):
        down, up = _footer(numbers, filled, depth=3), _footer(numbers[::-1], filled[::-1], depth=1)
    found = {last - position: why for position, why in up.items()} | down
    for cells in labels:
        found = _labelled(cells) | found
    return dict(sorted(found.items()))


def _labelled(cells: np.ndarray) -> dict[int, str]:
    labels = [cell.strip() if isinstance(cell, str) else "" for cell in cells]
    totals = {label for label in set(labels) if len(label) <= 40 and _TOTAL(label)}
    found = [n for n, label in enumerate(labels) if label in totals]
    if len(found) > 0.6 * len(labels):  # then it is what the whole table is about
        found = []
    for n in range(max(len(labels) - 8, 2), len(labels)):
        if _FOOTER(labels[n]) and not any(map(_FOOTER, labels[max(n - 200, 0) : n])):
            found += range(n, len(labels))
            break
    return {n: f"it is labelled “{labels[n]:.40}”" for n in found}


def _footer(numbers: np.ndarray, filled: np.ndarray, depth: int) -> dict[int, str]:
    """One of the last rows that is about the sum or the mean of those before it."""
    rows = np.flatnonzero(filled.any(axis=1))
    for row in rows[max(len(rows) - depth, 3) :].tolist():
        values, others, counts = numbers[row], numbers[:row], filled[:row].sum(axis=0)
        usable = filled[row] & (counts > 2)
        sums, largest = others.sum(axis=0), np.maximum(others.max(axis=0), -others.min(axis=0))
        # A total may be out of date, but it still towers over every other row.
        near = (np.abs(values - sums) <= 0.25 * np.abs(sums)) & (np.abs(values) > 2 * largest)
        exact = np.isclose(values, sums, rtol=1e-4, atol=0) & (np.abs(values) > 1.001 * largest)
        is_sum = usable & (near | exact) & (np.count_nonzero(others, axis=0) > 2)

        means, sample = sums / np.maximum(counts, 1), slice(0, row, row // 1000 + 1)
        spread = (np.abs(numbers[sample] - means) * filled[sample]).mean(axis=0)
        varied = usable & (spread > 1e-9 * largest)
        is_mean = varied & (np.abs(values - means) <= spread * (0.03 if varied.sum() > 1 else 1e-3))
        # In a short table, or before its last row, one column may match by chance.
        needed = 1 if row == rows[-1] and row > 3 else 2
        if is_sum.sum() >= max(needed, usable.sum() / 4):
            return {row: "it holds about the sum of the other rows"}
        if is_mean.sum() >= needed and 2 * is_mean.sum() > varied.sum():  # an SD may follow it
            return dict.fromkeys(rows[rows >= row].tolist(), "it holds the mean of the other rows")
    return {}


def _subtotals(numbers: np.ndarray, filled: np.ndarray) -> dict[int, str]:
    """If the whole table falls into groups, each followed by its sum in most columns."""
    found, start = [], 0
    while start < len(numbers) - 2:
        window = np.s_[start : start + LONGEST_GROUP + 1, :8]
        sums, values = numbers[window].cumsum(axis=0)[1:-1], numbers[window][2:]
        matches = np.isclose(values, sums, rtol=0.01, atol=0) & (sums != 0)
        hits = np.flatnonzero(2 * matches.sum(axis=1) > filled[window][2:].sum(axis=1))
        if not len(hits):
            return {}
        found.append(start + 2 + int(hits[0]))
        start = found[-1] + 1
    # Doses of 1, 2, 3, 1, 2, 3 have "subtotals" that are all alike.
    if start < len(numbers) - 1 or len(np.unique(numbers[found], axis=0)) < 2:
        return {}
    return dict.fromkeys([*found, *range(start, len(numbers))], "it holds the sum of a group")


def likely_codes(values: np.ndarray) -> list[float]:
    """The customary codes, such as −999, that stand apart at either end of a column."""
    values = values[np.isfinite(values)]
    if len(values) < 4 or not (_is_code(values.min()) or _is_code(values.max())):
        return []
    distinct = np.unique(values)
    # Surveys have several, as in 7, 8 and 9, or 97, 98 and 99.
    low = list(takewhile(lambda value: value < 0 and _is_code(value), distinct))
    high = list(takewhile(lambda value: _is_code(value) or value in (7, 8), distinct[::-1]))
    rest = distinct[len(low) : len(distinct) - len(high)]
    found = _apart(low, distinct[: len(distinct) - len(high)] if len(rest) > 1 else distinct)
    if _is_code(distinct[-1]):
        found += _apart(high, distinct[len(found) :][::-1])
    codes = [float(str(code)) for code in sorted(found)]  # a float32 prints as it was typed
    return [int(code) if code.is_integer() and abs(code) < 1e15 else code for code in codes]


def _apart(codes: list[float], distinct: np.ndarray) -> list[float]:
    """As many of the codes as a wide gap separates from the rest. `distinct` begins with them."""
    for count in range(min(len(codes), len(distinct) - 2), 0, -1):
        code, (gap, *steps) = codes[count - 1], np.abs(np.diff(distinct[count - 1 :].astype(float)))
        only_negative = code < 0 <= distinct[count] and gap > 1
        if only_negative or gap >= 3 * (np.median(steps) if abs(code) > 900 else max(steps)):
            return codes[:count]
    return []


def _is_code(value: float) -> bool:
    return bool(_CODE(str(value).removesuffix(".0")))


def is_code_among_words(word: str) -> bool:
    return bool(re.fullmatch(r"[:?]|\.\.?|(-[1789]|-?99+|-9+[78])(\.0)?", word))
