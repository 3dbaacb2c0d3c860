from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lecture_utils import exercises
from lecture_utils.checking.kinds import Number


def number(answer):
    texts = {"section": "", "question": "", "reasoning": ""}
    return Number(**texts, level="core", hints=["one", "two"], answer=answer, mistakes=[])


@pytest.mark.parametrize(
    "answer",
    [
        *(10 / 109, Fraction(10, 109), np.float32(10 / 109), np.array(10 / 109), Decimal("0.0917")),
        *(0.0917, 0.092, 0.0918, "10/109", " 9.17% "),
    ],
)
def test_fair_forms_of_a_number_pass(answer):
    assert number(10 / 109).check(answer).status == "correct"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (9.17, "percentage"),
        (0.09, "coarsely"),
        (0.091, "coarsely"),
        (0.095, "not a slip"),
        (0, "not a slip"),
        (np.nan, "NaN"),
        (10**400, "infinity"),
        ([10 / 109], "a single number; this is a list of 1 number"),
        (True, "something else"),
        ("0,092", "no commas"),
    ],
)
def test_near_misses_are_told_why(answer, reason):
    verdict = number(10 / 109).check(answer)
    assert verdict.status == "incorrect" and reason in verdict.message


@given(st.floats(1e-6, 1e6), st.sampled_from([-1, 1]), st.integers(3, 15))
def test_three_digits_always_pass_and_ten_percent_off_never_does(size, sign, digits):
    exercise = number(sign * size)
    assert exercise.check(float(f"{sign * size:.{digits}g}")).status == "correct"
    assert exercise.check(sign * size * 1.1).status == "incorrect"


def test_a_count_must_be_exact():
    assert [number(1001).check(a).status for a in (1001.0, 1000)] == ["correct", "incorrect"]


def test_lists_pass_in_any_container_but_not_by_broadcasting():
    exercise = number([0.5, 0.5])
    for same in ((0.5, Fraction(1, 2)), np.full(2, 0.5), pd.Series([0.5, 0.5], index=["b", "a"])):
        assert exercise.check(same).status == "correct"
    for broadcasts in (0.5, [0.5], [[0.5, 0.5]], [[0.5], [0.5]]):
        assert exercise.check(broadcasts).status == "incorrect"
    assert exercise.check([..., ...]).status == "not attempted"


def test_a_choice_takes_its_letter_however_it_is_typed():
    exercise = exercises.reading_a_density
    assert {exercise.check(letter).status for letter in ("c", "C", " (c) ", "C.")} == {"correct"}
    assert "one letter" in exercise.check(2).message


def test_a_mission_refuses_settings_that_the_demo_cannot_reach():
    assert "from 1 to 1000" in exercises.rare_coin_catches_up.check(10**9).message


def test_hints_come_one_at_a_time():
    exercise = number(1.0)
    first, second, third = (exercise.hint() for _ in range(3))
    assert "one" in first and "two" not in first
    assert "two" in second and third == second


def untouched(x, theta):
    return ...


def empty(x, theta):
    """Nothing yet."""


def prints(x, theta):
    print((1 - theta) ** (x - 1) * theta)


def changes_its_input(x, theta):
    x -= 1
    return (1 - theta) ** x * theta


def exits(x, theta):
    raise SystemExit("``` <b>$x$</b>")


@pytest.mark.parametrize(
    ("function", "status", "words"),
    [
        (untouched, "not attempted", "Replace"),
        (empty, "not attempted", "Replace"),
        (prints, "incorrect", "returns nothing"),
        (changes_its_input, "correct", "agrees"),
        (exits, "error", "````text"),
        (lambda x: x, "error", "TypeError"),
        (lambda x, theta: x / 0, "incorrect", "infinity"),
        (lambda x, theta: [0.2, 0.1, 0.1], "incorrect", "same value"),
        (0.2, "incorrect", "without calling it"),
    ],
)
def test_functions_of_every_temper(function, status, words, capsys):
    for _ in range(2):
        verdict = exercises.first_head.check(function)
        assert verdict.status == status and words in verdict.message
    assert capsys.readouterr().out == ""


def test_a_failing_function_is_shown_input_result_and_expectation():
    message = exercises.first_head.check(lambda x, theta: x * theta).message
    assert "x=[1, 2, 3], theta=0.2" in message
    assert "returned: [0.2, 0.4, 0.6]" in message
    assert "expected: [0.2, 0.16, 0.128]" in message
