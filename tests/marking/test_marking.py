"""The marking rule, and the forms in which a number may be given."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from lecture_utils import exercises, practice
from lecture_utils.kit.marking.kinds import Number


def number(answer):
    return Number(question="", reasoning="", hints=["one", "two"], answer=answer, mistakes=[])


@pytest.mark.parametrize(
    ("exercise", "typed"),
    [
        (number(0.8033), 0.80),
        (number(0.09975), "0.100"),
        (exercises.two_more_hours, "0.50"),
        (exercises.two_more_hours, 0.5),
        (practice.problem("conditional probability", 14), "0.70"),
        (exercises.bus_waits, 0.0918),
        (exercises.bus_waits, "1 - Φ(4/3)"),
        (exercises.triangular_area, "0,72"),
        (number(14 / 47), "14/(14+33)"),
        (exercises.symmetric_errors, "sqrt(22.5)"),
        (exercises.symmetric_errors, 3 * sympy.sqrt(10) / 2),
        (exercises.plus_minus_coding, "[2.5, 1.0]"),
        (exercises.plus_minus_coding, "(2,5; 1)"),
        (exercises.plus_minus_coding, ["5/2", sympy.Integer(1)]),
        (exercises.raffle_ticket, "36.0"),
        (number(1234), "1,234"),
        (number(1.234), "1,234"),
    ],
    ids=lambda value: "" if isinstance(value, Number) else str(value),
)
def test_right_answers_pass(exercise, typed):
    assert exercise.check(typed).status == "correct"


def test_the_drill_above_is_the_one_that_rounds_up():
    assert practice.problem("conditional probability", 14).answer == pytest.approx(0.69697, 1e-5)


@pytest.mark.parametrize(
    "answer",
    [
        *(10 / 109, Fraction(10, 109), np.float32(10 / 109), np.array(10 / 109), Decimal("0.0917")),
        *(0.0917, 0.092, 0.0918, "10/109", " 9.17% ", "9,2 %", "p ≈ 0.092", "about 0.0917…"),
        *(r"$\frac{10}{109}$", "9.17e-2", "9.17 × 10⁻²", "10/109 = 0.0917", "０．０９２"),
    ],
)
def test_fair_forms_of_a_number_pass(answer):
    assert number(10 / 109).check(answer).status == "correct"


@pytest.mark.parametrize(
    ("exact", "right", "too_coarse", "wrong"),
    [
        (0.5034, [0.50, 0.503, 0.504], [], [0.51]),
        (0.09174, [0.092, 0.0917, "9.2%"], [0.09, 0.091], [0.095, 0]),
        (0.375, [0.375, 0.38, "3/8"], [0.4], [0.376]),
        (36.0, [36], [], [36.1, 35.9, 40]),
        (1001, [1001.0], [], [1000]),
    ],
)
def test_the_rule(exact, right, too_coarse, wrong):
    for answers, status in ((right, "correct"), (too_coarse, "error"), (wrong, "incorrect")):
        assert [number(exact).check(a).status for a in answers] == [status] * len(answers)


@given(st.floats(1e-6, 1e4), st.sampled_from([-1, 1]), st.integers(2, 15))
def test_a_correct_rounding_always_passes_and_ten_percent_off_never_does(size, sign, digits):
    exercise = number(sign * size * np.pi)
    assert exercise.check(f"{exercise.answer:.{digits}g}").status == "correct"
    assert exercise.check(exercise.answer * 1.1).status != "correct"


def test_two_digits_that_a_slip_also_gives_are_right_but_draw_a_caution():
    verdict = exercises.symmetric_errors.check(4.7)
    assert verdict.status == "correct" and "4.664" in verdict.message
    assert exercises.symmetric_errors.check(4.66).status == "incorrect"
    assert exercises.symmetric_errors.check(4.74).message == ""


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (np.nan, "NaN"),
        (10**400, "infinity"),
        ("1/0", "division by zero"),
        ([10 / 109], "a single number; this is a list of 1 number"),
        (True, "something else"),
        ("abc", "`abc` has no meaning"),
    ],
    ids=lambda value: str(value)[:10],
)
def test_what_is_no_number_is_told_why(answer, reason):
    verdict = number(10 / 109).check(answer)
    assert verdict.status == "error" and reason in verdict.message


def test_lists_pass_in_any_container_but_not_by_broadcasting():
    exercise = number([0.5, 0.5])
    for same in ((0.5, Fraction(1, 2)), np.full(2, 0.5), pd.Series([0.5, 0.5], index=["b", "a"])):
        assert exercise.check(same).status == "correct"
    for broadcasts in (0.5, [0.5], [[0.5, 0.5]], [[0.5], [0.5]]):
        assert exercise.check(broadcasts).status == "error"
    assert exercise.check([..., ...]).status == "not attempted"
    assert exercise.check(0.5, 0.5).status == "correct"


def test_a_call_with_the_wrong_arguments_says_what_to_type():
    exercise = exercises.triangular_area
    assert "`.check(0.25)`" in exercise.check(0, 72).message
    assert "Type just `.hint()`" in exercise.hint(...)
    assert "Type just `.solution()`" in exercise.solution(...)
    assert exercise.check().status == "not attempted"


def test_a_choice_takes_its_letter_however_it_is_typed():
    exercise = exercises.reading_a_density
    assert {exercise.check(letter).status for letter in ("c", "C", " (c) ", "C.")} == {"correct"}
    assert "one letter" in exercise.check(2).message


def test_a_mission_says_what_was_reached_and_refuses_what_the_demo_cannot_reach():
    assert "distance is 0.2159" in exercises.rare_coin_catches_up.check(30).message
    assert "from 1 to 1000" in exercises.rare_coin_catches_up.check(10**9).message
