import re
from random import Random

import numpy as np
import pytest
from pytest import approx
from scipy import stats as reference
from scipy.optimize import minimize_scalar
from scipy.special import expit

from lecture_utils import drills, exercises, practice
from lecture_utils.checking import progress
from lecture_utils.checking.kinds import Choice
from lecture_utils.drills.diagnostic import questions
from lecture_utils.view.practice_view import DiagnosticView, DrillView
from tests.test_notebooks import headings


def argmin(f, high=50):
    return minimize_scalar(f, bounds=(1e-6, high), options={"xatol": 1e-10}).x


def conditional(_, both, only_a, only_b, neither):
    emails = np.repeat(
        [[1, 1], [1, 0], [0, 1], [0, 0]], np.int_([both, only_a, only_b, neither]), 0
    )
    return emails[emails[:, 1] == 1, 0].mean()


# Each solves the problem another way, from the numbers in the question's text.
SOLVERS = {
    "standardising": lambda mu, v, x: reference.norm.ppf(reference.norm.sf(x, mu, v**0.5)) * -1,
    "spread of a mean": lambda n, v: np.sqrt(np.full(int(n), 1 / n**2).sum() * v),
    "conditional probability": conditional,
    "variance": lambda high, p, low: reference.bernoulli(p).var() * (high - low) ** 2,
    "variance of a sum": lambda x, y, c, a: np.array([a, -1]) @ [[x, c], [c, y]] @ [a, -1],
    "Bayes' rule": lambda p, hit, false: 1 / (1 + (100 - p) / p * false / hit),
    "exponential MLE": lambda *x: 1 / reference.expon.fit(x, floc=0)[1],
    "Gaussian MLE": lambda *x: reference.norm.fit(x)[1] ** 2,
    "Beta-prior MAP": lambda a, b, n, k: argmin(
        lambda t: -reference.beta.logpdf(t, a, b) - reference.binom.logpmf(k, n, t), high=1
    ),
    "method of moments": lambda *x: np.mean(x[:-1]) / reference.uniform.mean(),
    "R squared": lambda n, mse, total: (total - n * mse) / total,
    "ridge": lambda xx, xy, lam: argmin(lambda b: xx * b**2 - 2 * xy * b + lam * b**2),
    "lasso": lambda xx, xy, lam: argmin(lambda b: xx * b**2 - 2 * xy * b + lam * abs(b)),
    "logistic prediction": lambda slope, offset, _, x: expit(slope * x - offset),
    "slope with an interaction": lambda b0, b1, b2, b3, z, _: np.diff(
        [b0 + b1 * x + b2 * z + b3 * x * z for x in (7, 8)]
    )[0],
    "gradient step": lambda a, c, x, size: x - size * (a * np.poly1d([1, -c]) ** 2).deriv()(x),
}


@pytest.mark.parametrize("topic", drills.DRILLS)
def test_drill_is_right_and_tells_its_mistakes_apart(topic):
    problems = [practice.problem(topic, seed) for seed in range(150)]
    assert len({problem.question for problem in problems}) > 40
    assert problems[0].section in headings(problems[0].notebook)
    for problem in problems:
        numbers = map(float, re.findall(r"[0-9]+(?:\.[0-9]+)?", problem.question))
        assert problem.answer == approx(SOLVERS[topic](*numbers), rel=1e-5, abs=1e-9)
        assert problem.check(f"{problem.answer:.3g}").status == "correct"
        for mistake in problem.mistakes:
            verdict = problem.check(mistake.answer)
            assert (verdict.status, verdict.message) == ("incorrect", mistake.message)


def test_numbers_that_hide_a_mistake_do_occur_and_are_refused():
    raw = [drills.DRILLS["Beta-prior MAP"].generate(Random(seed)) for seed in range(100)]
    assert any(p.judge(p.mistakes[0].answer).status == "correct" for p in raw)


def test_every_request_gets_fresh_numbers():
    assert len({practice.problem("Bayes' rule").question for _ in range(10)}) > 5


def test_unknown_topic_lists_the_drills():
    with pytest.raises(ValueError, match="Did you mean 'ridge'"):
        practice.drill("rigde")


def test_diagnostic_covers_every_lesson_with_real_sections():
    assert len({question.notebook for question in questions()}) == 7
    for question in questions():
        assert question.section in headings(question.notebook)


def test_diagnostic_sends_the_student_to_the_sections_missed():
    advice = []
    view = DiagnosticView(advice.append)
    view.act("Answer", "", "")
    assert view.card["reply"] == ("Choose one first.",)
    for question in view.questions:
        if question.section == "Bayes' Rule":
            view.act("Answer", str(question.mistakes[1].answer), "")
            assert "base rate" in view.card["reply"][0]
        elif isinstance(question, Choice) and question.notebook.startswith("07"):
            view.act("I don't know", "", "")
        else:
            view.act("Answer", str(question.answer), "")
        view.act("Next", "", "")
    assert view.card["question"] == "10 of 12 right."
    assert re.findall("<(.*)>", advice[-1]) == [
        "02_expectation.ipynb#Bayes'-Rule",
        "07_optimization.ipynb#Convexity-Aids-Optimization",
    ]


@pytest.fixture
def record(tmp_path, monkeypatch):
    path = tmp_path / "progress.jsonl"
    monkeypatch.setenv(progress.SETTING, str(path))
    return path


def distributions_row():
    row = next(line for line in practice.progress().splitlines() if "[Distributions]" in line)
    return [int(cell) for cell in row.split("|")[2:-1]]


def test_progress_by_topic(record):
    first, second, third = exercises.bus_waits, exercises.gaussian_tail, exercises.triangular_area
    exercises.first_head.check(...)
    assert not record.exists()
    first.check(0), first.check(first.answer), first.solution(), first.check(0)
    second.solution(), second.check(second.answer)
    third.check(0)
    view = DrillView(practice.problem("standardising"), "standardising")
    view.act("Check", str(view.problem.answer), "standardising")
    view.act("New numbers", "", "ridge")
    view.act("Solution", "", "ridge")
    assert distributions_row() == [1, 1, 1, 4, 1]
    revisit = practice.progress().partition("To revisit**")[2]
    assert "triangular_area" in revisit and "ridge" in revisit and "bus_waits" not in revisit


def test_version_1_file_opens_and_damage_is_skipped_and_kept(record):
    before = (
        b'{"version": 1, "time": "2026-12-25T10:00:00+00:00", "name": "bus_waits", '
        b'"event": "correct"}\r\n\xff\xfe\n[1]\n{"version": 2, "name": "x", "event": "y"}\n'
        b'{"version": 1, "name": "gauss'
    )
    record.write_bytes(before)
    assert exercises.triangular_area.check(0.72).status == "correct"
    assert record.read_bytes().startswith(before)
    assert distributions_row()[0] == 2
    assert "Skipped 4" in practice.progress()


def test_an_unwritable_record_does_not_block_checking(record):
    record.mkdir()
    verdict = exercises.triangular_area.check(0.72)
    assert verdict.status == "correct" and "cannot be written" in verdict.message
    assert "could not be read" in practice.progress()


def test_binder_users_are_warned(monkeypatch):
    assert "Binder" not in practice.progress()
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "somewhere")
    assert "Binder will not keep" in practice.progress()
