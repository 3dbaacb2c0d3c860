"""Say in words what each coefficient of a regression means."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from ..wording import cell_text, listed
from .design import POWERS, Design, Factor
from .rows import Rows


class Scale(NamedTuple):
    """What Xβ measures, and how to word a value of it and a change in it."""

    quantity: str
    value: Callable[[float], str]
    change: Callable[[float], str]


def linear_scale(response: str) -> Scale:
    mean = f"the mean of “{response}”"
    return Scale(mean, lambda b: f"{mean} is {cell_text(b)}", lambda b: f"{mean} is {_more(b)}")


def odds_scale(response: str, outcome: str) -> Scale:
    odds = f"odds that “{response}” is “{outcome}”"
    return Scale(
        f"the log-{odds}",
        lambda b: f"the {odds} are {_exp(b)}",
        lambda b: f"the {odds} are multiplied by {_exp(b)}",
    )


def rate_scale(response: str) -> Scale:
    mean = f"the mean of “{response}”"
    return Scale(
        f"the log of {mean}",
        lambda b: f"{mean} is {_exp(b)}",
        lambda b: f"{mean} is multiplied by {_exp(b)}",
    )


def meanings(rows: Rows, design: Design, beta: np.ndarray, scale: Scale) -> pd.Series:
    wording = _Wording(rows, design, scale)
    sentences = [wording.sentence(term, b) for term, b in zip(design.terms, beta, strict=True)]
    return pd.Series([s[0].upper() + s[1:] for s in sentences], design.names, name="meaning")


class _Wording(NamedTuple):
    rows: Rows
    design: Design
    scale: Scale

    def sentence(self, term: tuple[Factor, ...], b: float) -> str:
        if not term:
            return self._intercept(b)
        if len(term) == 2:
            first, second = sorted(term, key=lambda factor: factor.level is not None)
            return self._interaction(first, second, b)
        (factor,) = term
        name = self._name(factor.column)
        if factor.power > 1:
            return (
                f"this bends the curve: it adds {cell_text(factor.power * b)} × {name}"
                f"{POWERS[factor.power - 1]} to the slope of {self.scale.quantity} against {name}."
            )
        terms = self.design.terms
        pairs = [pair for pair in terms if len(pair) == 2 and factor in pair]
        partners = sorted({f.column for pair in pairs for f in pair} - {factor.column})
        if Factor(factor.column, 2) in (term[0] for term in terms[1:]):
            where = listed(map(self._at_origin, [factor.column, *partners]))
            return (
                f"where {where}, the slope of {self.scale.quantity} against {name} is "
                f"{cell_text(b)}. Elsewhere the powers of {name} add to it."
            )
        where = f", if {listed(map(self._at_origin, partners))}" if partners else ""
        return f"{self._step(factor)}, {self.scale.change(b)}{where}."

    def _intercept(self, b: float) -> str:
        columns = sorted({factor.column for term in self.design.terms for factor in term})
        numeric = [column for column in columns if column not in self.design.references]
        where = listed(map(self._at_origin, columns))
        if len(columns) > 3:
            kinds = {"every numeric predictor is 0": numeric}
            kinds["every category is at its reference level"] = list(self.design.references)
            where = listed(phrase for phrase, members in kinds.items() if members)
        values = self.rows.values[:, numeric]
        outside = ((values.min(axis=0) > 0) | (values.max(axis=0) < 0)).any()
        caution = " That lies outside the data." if outside else ""
        return f"where {where}, {self.scale.value(b)}.{caution}"

    def _interaction(self, first: Factor, second: Factor, b: float) -> str:
        effect = f"the slope of {self.scale.quantity} against {self._name(first.column)}"
        if first.level is not None:
            reference = self.design.references[first.column]
            effect = f"the difference in {self.scale.quantity} between “{first.level}” and "
            effect += f"“{reference}” of {self._name(first.column)}"
        return f"{self._step(second)}, {effect} is {_more(b)}."

    def _step(self, factor: Factor) -> str:
        name = self._name(factor.column)
        if factor.level is None:
            return f"where {name} is higher by 1"
        reference = self.design.references[factor.column]
        return f"where {name} is “{factor.level}” rather than “{reference}”"

    def _at_origin(self, column: int) -> str:
        reference = self.design.references.get(column)
        return f"{self._name(column)} is " + ("0" if reference is None else f"“{reference}”")

    def _name(self, column: int) -> str:
        return f"“{self.rows.names[column]}”"


def _more(b: float) -> str:
    return f"{'lower' if b < 0 else 'higher'} by {cell_text(abs(b))}"


def _exp(b: float) -> str:
    """With enough digits that a ratio near 1 does not read as 1."""
    if abs(b) > 700:
        return f"exp({cell_text(b)})"
    if 1e-9 < abs(b) < 0.01:
        return f"{np.exp(b):.{2 - int(np.floor(np.log10(abs(b))))}f}"
    return cell_text(np.exp(b))
