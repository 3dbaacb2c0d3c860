"""Checks on every exercise. `answers_NOTEBOOK.py` holds right answers reached another way."""

from collections import Counter
from importlib import import_module

import numpy as np
import pytest

from lecture_utils import exercises
from lecture_utils.checking.functions import Function

EXERCISES = [getattr(exercises, name) for name in exercises.__all__]


@pytest.fixture(params=EXERCISES, ids=lambda exercise: f"{exercise.notebook}-{exercise.name}")
def exercise(request):
    return request.param


def test_reference_answer_passes(exercise):
    assert exercise.check(exercise.answer).status == "correct"


def test_an_independent_answer_passes(exercise):
    answers = import_module(f"tests.exercises.answers_{exercise.notebook}").ANSWERS
    verdict = exercise.check(answers[exercise.name])
    assert verdict.status == "correct", verdict


def test_each_mistake_gets_its_own_message(exercise):
    messages = [mistake.message for mistake in exercise.mistakes]
    assert len(set(messages)) == len(messages) > 0
    for mistake in exercise.mistakes:
        verdict = exercise.check(mistake.answer)
        assert verdict.status == "incorrect"
        assert verdict.message.startswith(mistake.message)


def test_blanks_are_not_attempted(exercise):
    assert {exercise.check(blank).status for blank in (..., None)} == {"not attempted"}


def test_nonsense_never_passes_or_raises(exercise):
    nonsense = [np.nan, np.inf, "?", object(), [], {}, [[1], [2, 3]], 1j, lambda *_: 1 / 0]
    if isinstance(exercise, Function):
        for case in exercise.cases:
            constant = exercise.answer(*case)
            nonsense.append(lambda *_, constant=constant: constant)
    for answer in nonsense:
        assert exercise.check(answer).status in ("incorrect", "error")


def test_has_hints_and_a_solution(exercise):
    assert len(exercise.hints) >= 2
    assert exercise.reasoning in exercise.solution()
    assert exercise.reasoning not in repr(exercise)


def test_every_notebook_has_enough():
    per_notebook = Counter(exercise.notebook for exercise in EXERCISES)
    assert len(per_notebook) == 7
    assert min(per_notebook.values()) >= 5
    assert len(EXERCISES) >= 45
