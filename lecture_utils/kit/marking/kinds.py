"""Exercises answered with a value: a number, a letter, or settings found in a demo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

import numpy as np

from ..text import format_value
from .exercise import Exercise, Mistake, Verdict
from .maths import Expression, Unreadable, read_list, read_number
from .numbers import agrees, needs_more_digits, read_answer
from .slips import UNRECOGNISED, common_slip


def _shown(answer: Any) -> str:
    if np.ndim(answer):
        return f"[{', '.join(map(_shown, answer))}]"
    return format_value(answer)


def typeset_number(number: Expression) -> str:
    """How it was read, with its value if that is not plain to see."""
    value = f"{number.at({}):.6g}"
    if number.latex.lstrip("-").replace(".", "").isdigit() or "e" in value:
        return number.latex
    exact = np.isclose(float(value), number.at({}), rtol=1e-12, atol=0)
    return f"{number.latex} {'=' if exact else '≈'} {value}"


@dataclass(kw_only=True, eq=False, repr=False)
class Numeric(Exercise):
    """Answered with a number or a list, shaped like `answer`."""

    answer: Any
    mistakes: Sequence[Mistake]

    def echo(self, text: str) -> str:
        if not np.ndim(self.answer):
            return typeset_number(read_number(text, near=float(self.answer)))
        entries = r",\; ".join(entry.latex for entry in read_list(text, len(self.answer)))
        return f"[{entries}]"

    def written(self, answer: Any) -> str:
        if isinstance(answer, str):
            return answer.strip()
        given = read_answer(answer, self.answer)
        entries = ", ".join(f"{entry:.12g}" for entry in given.flat)
        return f"[{entries}]" if given.ndim else entries

    def allow_several(self) -> None:
        if not np.ndim(self.answer):
            super().allow_several()


@dataclass(kw_only=True, eq=False, repr=False)
class Number(Numeric):
    """Work out a number, or a list of them.

    `also` holds what another sound method gives, such as looking z up in a printed table.
    """

    also: Sequence[Any] = ()

    def judge(self, answer: Any) -> Verdict:
        given = read_answer(answer, self.answer)
        matches = [mistake for mistake in self.mistakes if agrees(given, mistake.answer)]
        nearest = min(matches, key=lambda m: np.abs(given - m.answer).sum(), default=None)
        if any(agrees(given, right) for right in (self.answer, *self.also)):
            return Verdict("correct", self._caution(nearest) if nearest else "")
        if nearest:
            return Verdict("incorrect", nearest.message)
        if needs_more_digits(given, self.answer):
            raise Unreadable("Close, but too coarsely rounded to tell. Give three digits.")
        return Verdict("incorrect", common_slip(given, self.answer) or UNRECOGNISED)

    def _caution(self, slip: Mistake) -> str:
        """Two digits are enough to be right, but not always enough to rule out a slip."""
        return (
            f"More exactly it is {_shown(self.answer)}. If you had {_shown(slip.answer)}, which "
            f"rounds the same way, look again. {slip.message}"
        )

    def final_answer(self) -> str:
        return f"The answer is {_shown(self.answer)}."


@dataclass(kw_only=True, eq=False, repr=False)
class Mission(Numeric):
    """Find settings with a property. `answer` is one example; anything that `holds` passes.

    `holds` gets a float or an array shaped like `answer`, and may refuse it with a ValueError.
    `reached` gets the same, and says in a sentence what those settings achieve.
    """

    holds: Callable[[Any], bool]
    reached: Callable[[Any], str]

    def judge(self, answer: Any) -> Verdict:
        given = read_answer(answer, self.answer)
        found = given if given.ndim else given.item()
        with np.errstate(all="ignore"):
            try:
                holds = self.holds(found)
            except ValueError as refusal:
                raise Unreadable(str(refusal)) from None
            if holds:
                return Verdict("correct", self.reached(found))
            slips = (
                mistake.message
                for mistake in self.mistakes
                if (mistake.when(found) if mistake.when else agrees(given, mistake.answer))
            )
            advice = next(slips, "That does not meet the condition yet.")
            return Verdict("incorrect", f"{advice} {self.reached(found)}")

    def final_answer(self) -> str:
        return f"An answer that works: {_shown(self.answer)}."


@dataclass(kw_only=True, eq=False, repr=False)
class Estimate(Numeric):
    """Guess a number on a scale. The answer of each mistake is a range, `(low, high)`.

    A guess that fits no mistake is right within a twentieth of the scale.
    """

    scale: tuple[float, float]

    def judge(self, answer: Any) -> Verdict:
        guess, (low, high) = self.read(answer), self.scale
        if not low <= guess <= high:
            raise Unreadable(f"Guess a number from {format_value(low)} to {format_value(high)}.")
        for mistake in self.mistakes:
            if mistake.answer[0] <= guess <= mistake.answer[1]:
                return Verdict("incorrect", mistake.message)
        if abs(guess - self.answer) <= (high - low) / 20 * 1.000001:
            return Verdict("correct")
        return Verdict("incorrect", f"That is too {'low' if guess < self.answer else 'high'}.")

    def read(self, answer: Any) -> float:
        return read_answer(answer, max(self.scale, key=abs) / 3).item()

    def echo(self, text: str) -> str:
        return typeset_number(read_number(text, near=max(self.scale, key=abs) / 3))

    def final_answer(self) -> str:
        return f"The answer is {_shown(self.answer)}."


@dataclass(frozen=True)
class Option:
    """A statement, and why it is right or wrong."""

    text: str
    why: str
    right: bool = False


@dataclass(kw_only=True, eq=False, repr=False)
class Choice(Exercise):
    """Choose the one right statement, by its letter."""

    expects = "a letter in quotes"

    options: Sequence[Option]

    @property
    def lettered(self) -> dict[str, Option]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    @property
    def answer(self) -> str:
        (letter,) = (letter for letter, option in self.lettered.items() if option.right)
        return letter

    @property
    def mistakes(self) -> list[Mistake]:
        return [Mistake(letter, o.why) for letter, o in self.lettered.items() if not o.right]

    def judge(self, answer: Any) -> Verdict:
        if option := self.lettered.get(self.written(answer)):
            return Verdict("correct" if option.right else "incorrect", option.why)
        letters = ", ".join(f'"{letter}"' for letter in self.lettered)
        raise Unreadable(f"Answer with one letter in quotes: {letters}.")

    def written(self, answer: Any) -> str:
        return answer.strip(" \t\n().").upper() if isinstance(answer, str) else ""

    def allow_several(self) -> None:
        raise Unreadable("Only one statement is right. Give its letter alone.")

    def statement(self) -> str:
        lines = (f"- **{letter}.** {option.text}" for letter, option in self.lettered.items())
        return "\n".join([self.question, "", *lines])

    def final_answer(self) -> str:
        return f"The answer is {self.answer}."
