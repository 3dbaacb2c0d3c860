"""Find totals, subtotals, means and the like among a table's rows, by their arithmetic.

A row's score is about −log₁₀ of the chance that a row of data would match a statistic of its
neighbours so closely, in so many columns. An unusual label adds to it, but is never required.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd

SURE, DOUBTFUL = 3.6, 2.4
EDGE = 10  # rows at the top and at the bottom, in which summaries of the whole table are sought
LONGEST_GROUP = 4096  # rows that one subtotal may cover

_PLAIN_LABEL = re.compile(r"(?i)((grand )?totals?|sum|mean|average):?").fullmatch
_SUMMARY_WORD = re.compile(
    r"(?i)\b((sub|grand )?tota(ls?|le|al|lt|ux)|sum|summ[ae]|somm[ae]|s[ou]ma|(ins)?gesamt\w*|razem"
    r"|\w+summe|toplam|celkem|yhteensä|итого|всего|mean|average|avg|mittel\w*|durchschnitt|moyenne"
    r"|m[eé]dia|promedio|gemiddelde|среднее|median|s\.?[de]m?|st\.?de?v?|standard\w*|var(iance)?"
    r"|min(imum)?|max(imum)?|count|observations|anzahl|all|overall)\b|^(?-i:n)$|^n ?="
    r"|[合总總小][计計]|平均|[합소]계|평균|Σ"
).search
# The standard deviation comes twice: by n − 1, and by n.
_FROM_MOMENTS = ("sum", "mean", *["standard deviation"] * 2, "variance", "standard error")
# A row of data easily equals these, so they count only with a summary's label or after another.
_COMMONPLACE = ("median", "minimum", "maximum", "count")
_SUM, _MEAN = 0, 1
_WORD_SCORE = 2.5
_PLACES = 10.0 ** np.arange(-9, 13)

Run: TypeAlias = list[tuple[int, str, float]]  # rows, each with its statistic and its score


class Summary(NamedTuple):
    position: int
    statistic: str  # "" if only its label suggests that it is one
    rows: str  # which rows it summarises
    sure: bool
    labelled: bool = False  # simply Total, Sum, Mean or Average

    @property
    def reason(self) -> str:
        if not self.statistic:
            return "it is labelled as one"
        return f"it holds the {self.statistic} of {self.rows}"

    def sentence(self, table: pd.DataFrame) -> str:
        return f"Row {row_name(table, self.position)} looks like a summary: {self.reason}."


def row_name(table: pd.DataFrame, position: int) -> str:
    """Its index, with its first cell if that is a word."""
    name, label = table.index[position], table.iat[position, 0]
    return f"{name} (“{label:.30}”)" if isinstance(label, str) else str(name)


@np.errstate(all="ignore")
def find_summaries(numbers: np.ndarray, labels: Sequence[np.ndarray]) -> list[Summary]:
    """`numbers` has the table's numeric columns, and `labels` the cells of those with words."""
    table = _Table(numbers, labels, np.arange(len(numbers)))
    found: dict[int, Summary] = {}
    if numbers.shape[1]:
        ways = [(table, "above"), (table.reversed(), "below")]
        chains = [_subtotals(way, start, side) for way, side in ways for start in (0, 1)]
        found = {summary.position: summary for summary in max(chains, key=lambda c: c[0])[1]}
        # Doubtful subtotals are borne out by a grand total that adds up only without them.
        if not all(summary.sure for summary in found.values()) and any(
            total.sure for total in _footer(table.without(list(found)), "above")
        ):
            found = {position: s._replace(sure=True) for position, s in found.items()}
        for side in ("above", "below"):
            rest = table.without([position for position in found if found[position].sure])
            for summary in _footer(rest if side == "above" else rest.reversed(), side):
                found[summary.position] = summary
    for position, plain in _labelled(labels):
        summary = found.get(position, Summary(position, "", "", sure=False))
        found[position] = summary._replace(labelled=plain)
    return sorted(found.values())


def _labelled(labels: Sequence[np.ndarray]) -> Iterator[tuple[int, bool]]:
    """The last few rows that are called Total or the like, though no other row is."""
    for cells in labels[:1]:
        for position in range(max(len(cells) - 5, 1), len(cells)):
            label = cells[position]
            word = _PLAIN_LABEL(str(label).partition("(")[0].strip())
            if word and pd.Series(cells).eq(label).sum() == 1:
                yield position, word[0] == label


class _Table(NamedTuple):
    numbers: np.ndarray
    labels: Sequence[np.ndarray]  # always in the table's own order, unlike the numbers
    positions: np.ndarray

    def reversed(self) -> "_Table":
        return _Table(self.numbers[::-1], self.labels, self.positions[::-1])

    def without(self, positions: list[int]) -> "_Table":
        if not positions:
            return self
        kept = ~np.isin(self.positions, positions)
        return _Table(self.numbers[kept], self.labels, self.positions[kept])


class _Moments(NamedTuple):
    """For each column, about an origin near its values, so that squares keep their digits."""

    origin: np.ndarray
    filled: np.ndarray
    total: np.ndarray
    squares: np.ndarray

    @staticmethod
    def of(values: np.ndarray) -> "_Moments":
        zeros = np.zeros(values.shape[1])
        empty = _Moments(np.nan_to_num(values[len(values) // 2]), zeros, zeros, zeros)
        blocks = np.array_split(values, len(values) // 4096 + 1)  # which stay in the cache
        return reduce(_Moments.add, blocks, empty)

    def add(self, values: np.ndarray) -> "_Moments":
        shifted = values - self.origin
        gaps = np.isnan(shifted)
        shifted[gaps] = 0
        return _Moments(
            self.origin,
            self.filled + len(values) - np.count_nonzero(gaps, axis=0),
            self.total + shifted.sum(axis=0),
            self.squares + np.einsum("ij,ij->j", shifted, shifted),
        )


class _Block:
    """Rows that the rows after them may summarise."""

    def __init__(
        self, table: _Table, start: int, stop: int, moments: _Moments | None = None
    ) -> None:
        self.table, self.start, self.stop = table, start, stop
        self.values = table.numbers[start:stop]
        self.sample = self.values[:: len(self.values) // 100 + 1]
        origin, self.count, total, squares = moments or _Moments.of(self.values)
        self.mean = origin + total / self.count
        scatter = np.maximum(squares - total**2 / self.count, 0)
        self.sd = np.sqrt(scatter / (self.count - 1))
        self._from_moments = np.array(
            [
                *(self.count * origin + total, self.mean, self.sd, np.sqrt(scatter / self.count)),
                *(self.sd**2, self.sd / np.sqrt(self.count)),
            ]
        )

    @cached_property
    def unit(self) -> np.ndarray:
        return np.fmin.reduce(_last_digit(self.sample), axis=0)

    @cached_property
    def _every_statistic(self) -> np.ndarray:
        frame = pd.DataFrame(self.values)
        commonplace = [frame.median(), frame.min(), frame.max(), self.count]
        return np.vstack([self._from_moments, *commonplace])

    def run(self) -> Run:
        """The summaries that follow at once."""
        found: Run = []
        numbers = self.table.numbers
        for row in range(self.stop, min(self.stop + EDGE, len(numbers))):
            if np.isnan(numbers[row]).all():
                continue
            label = self._label_score(row)
            named = label == _WORD_SCORE
            expected = self._every_statistic if named or found else self._from_moments
            # What follows a subtotal is most often the next group, but what follows a total is not.
            suspected = bool(label or (found and self.start == 0 and row >= len(numbers) - EDGE))
            scores = (
                self._scores(row, expected, suspected, strict=bool(found) and not named) + label
            )
            names = (_FROM_MOMENTS + _COMMONPLACE)[: len(expected)]
            scores[[name in (taken for _, taken, _ in found) for name in names]] = 0
            if scores.max() <= 0:
                break
            found.append((row, names[scores.argmax()], scores.max()))
        return found

    def _scores(self, row: int, expected: np.ndarray, suspected: bool, strict: bool) -> np.ndarray:
        """For each statistic in `expected`, which is indexed [statistic, column].

        Half the columns must match, or all of them if `strict`.
        """
        values = self.table.numbers[row]
        gaps, unit = np.abs(values - expected), _last_digit(values)
        match = gaps <= _rounding(values)
        rounded_terms = np.minimum(0.7 * self.unit * np.sqrt(self.count), 0.01 * np.abs(values))
        match[_SUM] = gaps[_SUM] <= _rounding(values) + rounded_terms
        if not match.any():
            return np.full(len(expected), -np.inf)
        missed = ~match & ~np.isnan(values) & (self.count > 0)
        # A row of totals may average the columns that it makes no sense to add, or the reverse.
        missed[[_SUM, _MEAN]] &= ~(match[_SUM] | match[_MEAN])

        reach = np.fmax(3 * self.sd, np.abs(values - self.mean))
        chance = np.fmax(2 * gaps, np.fmin(unit, self.unit)) / reach
        # In doses of 1, 2, 3, 1, 2, 3, each 3 is a sum, and no surprise.
        nearby = self.table.numbers[max(row - 100, 0) : row + 100]
        repeats = (np.sum(nearby == values, axis=0) - 1) / (len(nearby) - 1)
        evidence = np.clip(-np.log10(np.fmax(chance, repeats)), 0, 4)
        evidence[_SUM] += 0.7 * (reach > 3 * self.sd) * (self.count > 2)
        if len(self.values) > 2:  # each term of 1, 2, 4, 8 is about the sum of those before it
            evidence[_SUM, (values == 2 * self.values[-1]) & (values == 4 * self.values[-2])] = 0

        matches, misses = match.sum(axis=1), missed.sum(axis=1)
        possible = (matches > 0) & (misses <= (0 if strict else matches))
        if not suspected:  # one value near the mean is what data look like, and so is a small one
            finer = (match & (unit < self.unit)).any(axis=1)
            possible[_MEAN] &= finer[_MEAN] | (matches[_MEAN] > 1)
            possible[_MEAN + 1 :] &= finer[_MEAN + 1 :]
        left_blank = (np.isnan(values) & (self.count == len(self.values))).any()
        scores = np.nansum(evidence * match, axis=1) + 0.5 * (left_blank - misses)
        return np.where(possible, scores, -np.inf)

    def _label_score(self, row: int) -> float:
        """Much for a word such as Total, and a little for a label unlike all of the block's."""
        positions, score = self.table.positions, 0.0
        block = positions[max(self.start, self.stop - 50) : self.stop]
        for cells in self.table.labels:
            label, others = cells[positions[row]], list(cells[block])
            shapes = set(map(_shape, others))
            if _SUMMARY_WORD(str(label)) and not any(_SUMMARY_WORD(str(cell)) for cell in others):
                return _WORD_SCORE
            starts_group = any(
                str(cell) == str(label) for cell in cells[positions[row + 1 : row + 2]]
            )
            is_odd = len(shapes) == 1 and not starts_group if _shape(label) else True
            if is_odd and _shape(label) not in shapes:
                score = 1
        return score


def _shape(label: object) -> str:
    """Alike for A and B, or for P9 and P10, and empty for an empty cell."""
    if not isinstance(label, str):
        return "" if pd.isna(label) else "9"
    return _text_shape(label.strip()[:40])


@lru_cache(maxsize=1024)
def _text_shape(label: str) -> str:
    return re.sub(r"[^\W\d]", "a", re.sub(r"\d+", "9", label))


def _last_digit(values: np.ndarray, coarsest: float = 1) -> np.ndarray:
    """The place of each value's last digit: 0.01 for 1.25, and 1 for a whole number."""
    scaled = np.abs(values)[..., None] * _PLACES
    exact = (np.abs(scaled - np.rint(scaled)) <= 1e-13 * scaled) & (scaled < 1e12)
    exact &= (_PLACES >= 1) | ((1 / coarsest <= _PLACES) & (scaled >= 10))
    return np.where(exact.any(axis=-1), 1 / _PLACES[exact.argmax(axis=-1)], 1e-12 * np.abs(values))


def _rounding(values: np.ndarray) -> np.ndarray:
    """How far each may have been moved. 1,200 may be in hundreds, but 70 is not in tens."""
    return 0.51 * _last_digit(values, coarsest=1e9) + 1e-9 * np.abs(values)


def _rounds_to(exact: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Whether each value has no digit finer than its distance from the exact one allows."""
    gaps = np.maximum(np.abs(values - exact), 1e-12 * np.abs(values) + 1e-300)
    place = 10 ** np.ceil(np.log10(gaps / 0.51))
    scaled = np.abs(values) / place
    return (place <= 1) & ((np.abs(scaled - np.rint(scaled)) <= 1e-13 * scaled) | (scaled > 1e10))


def _footer(table: _Table, side: str) -> list[Summary]:
    """The best run of summaries of all the rows before them."""
    count = len(table.numbers)
    best: Run = []
    if count < 3:
        return []
    first = max(2, count - EDGE)
    moments = _Moments.of(table.numbers[:first])
    for stop in range(first, count):
        run = _Block(table, 0, stop, moments).run()
        # Nothing but notes may follow a summary of the whole table.
        if run and run[-1][0] < count - 1:
            after = int((~np.isnan(table.numbers[run[-1][0] + 1 :]).all(axis=1)).sum())
            run = [(row, name, score - min(after, 2)) for row, name, score in run]
        best = max(best, run, key=_run_score)
        moments = moments.add(table.numbers[stop : stop + 1])
    return _summaries(table, best, _run_score(best), f"the rows {side} it")


def _run_score(run: Run) -> float:
    return sum(score - 1 for _, _, score in run) + 1 if run else 0


def _summaries(table: _Table, run: Run, score: float, rows: str) -> list[Summary]:
    if score < DOUBTFUL:
        return []
    sure = bool(score >= SURE)
    return [Summary(int(table.positions[row]), name, rows, sure) for row, name, _ in run]


def _subtotals(table: _Table, start: int, side: str) -> tuple[float, list[Summary]]:
    """Follow the table group by group, each ended by its sum or mean, as far as that pays."""
    runs: list[Run] = []
    score, best, length = 0.0, 0.0, 0
    while score > best - 3 and (link := _next_group(table, start)):
        stop, run = link
        runs.append(run)
        if stop - start > 1:  # among so many rows, one may match by chance
            score += _run_score(run) - np.log10(stop - start) - 1
        if score >= best:
            best, length = score, len(runs)
        start = run[-1][0] + 1
    found = [summary for run in runs[:length] for summary in run]
    if length < 2 and (not found or found[-1][0] >= len(table.numbers) - EDGE // 2):
        return 0, []  # a footer, if anything
    return best, _summaries(table, found, best, f"the group of rows {side} it")


def _next_group(table: _Table, start: int) -> tuple[int, Run] | None:
    """Where the group that begins at `start` stops, and the summaries that follow it."""
    for size in (32, 512, LONGEST_GROUP):
        window = table.numbers[start : start + size + 1, :8]
        if len(window) < 2:
            return None
        sums, values = np.nancumsum(window, axis=0)[:-1], window[1:]
        counts = np.cumsum(~np.isnan(window), axis=0)[:-1]
        unit = np.fmin.reduce(_last_digit(window[:32]), axis=0)
        loose = 0.02 * np.abs(values) + np.fmax(unit, 0.51)
        close = (np.abs(values - sums) <= loose).sum(axis=1)
        averaged = _rounds_to(sums / counts, values).sum(axis=1)
        filled = np.count_nonzero(~np.isnan(values), axis=1)
        candidates = np.flatnonzero((2 * np.maximum(close, averaged) >= filled) & (filled > 0))
        runs = [
            (stop, _Block(table, start, stop).run())
            for stop in start + 1 + candidates[candidates > 0][:4]
        ]
        if good := [link for link in runs if link[1] and link[1][0][1] in ("sum", "mean")]:
            return max(good, key=lambda link: _run_score(link[1]))
        if filled[0] and (values[0] == sums[0]).sum() == filled[0]:  # a group of one row
            return start + 1, [(start + 1, "sum", 0.0)]
        if len(window) <= size:
            break
    return None
