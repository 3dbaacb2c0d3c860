import re
from collections import Counter
from random import Random

import numpy as np
import pytest
from pytest import approx
from scipy import stats as reference
from scipy.optimize import minimize_scalar
from scipy.special import expit

from lecture_utils import drills, exercises, practice
from lecture_utils.drills import weighting
from lecture_utils.drills.cards import ANY_TOPIC, DiagnosticView, DrillView
from lecture_utils.drills.diagnostic import questions
from lecture_utils.drills.progress_report import shaky_sections
from lecture_utils.kit.marking.explanations import Explain
from lecture_utils.kit.marking.parts import Composite
from tests.test_notebooks import headings, pieces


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
        for digits in (2, 3, 15) if problem.answer % 1 > 1e-9 else (15,):
            assert problem.judge(f"{problem.answer:.{digits}g}").status == "correct"
        for mistake in problem.mistakes:
            verdict = problem.judge(mistake.answer)
            assert (verdict.status, verdict.message) == ("incorrect", mistake.message)
            for digits in (2, 3, 4):
                assert problem.check(f"{mistake.answer:.{digits}g}").status != "correct"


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


def test_a_mixture_favours_what_was_missed(record):
    for topic in drills.DRILLS:
        problem = practice.problem(topic, 1)
        problem.check(problem.answer * (7 if topic == "ridge" else 1))
    view, posed = DrillView(ANY_TOPIC), Counter()
    for _ in range(200):
        view.act("New numbers", "", "")
        posed[drills.topic_of(view.posed[1].name)] += 1
    assert posed["ridge"] > 2 * max(count for topic, count in posed.items() if topic != "ridge")

    again = practice.problem("ridge", 2)
    again.check(again.answer)
    assert set(weighting.weights(set()).values()) == {1}


def test_a_mixture_favours_the_sections_of_missed_exercises(record):
    exercises.fraud_alert.check(0.8)
    weights = weighting.weights(shaky_sections())
    assert [topic for topic in weights if weights[topic] > min(weights.values())] == ["Bayes' rule"]


def take_diagnostic(missing):
    advice = []
    view = DiagnosticView(advice.append)
    for question in view.sitting.questions:
        if question.section in missing:
            view.press("Answer", question.name, str(question.mistakes[1].answer))
            assert "No." in view.card["parts"][0]["reply"]
        else:
            view.press("Answer", question.name, str(question.answer))
        view.press("Next", question.name)
    return view, advice


def test_diagnostic_sends_the_student_to_the_sections_missed(record):
    view, advice = take_diagnostic({"Bayes' Rule", "Convexity Aids Optimization"})
    assert "10 of 12 right." in view.card["parts"][0]["question"]
    assert re.findall("<(.*)>", advice[-1]) == [
        "02_expectation.ipynb#Bayes'-Rule",
        "07_optimization.ipynb#Convexity-Aids-Optimization",
    ]
    assert "**Diagnostic:** 10 of 12" in practice.progress()


def row(title):
    line = next(line for line in practice.progress().splitlines() if f"[{title}]" in line)
    return [int(cell) for cell in line.split("|")[2:-1]]


def test_progress_by_topic(record):
    first, second, third = exercises.bus_waits, exercises.gaussian_tail, exercises.triangular_area
    first.check(0), first.check(first.answer), first.solution(), first.check(0.5)
    second.solution(), second.check(second.answer)
    third.check(0)
    exercises.reading_a_density.hint(), exercises.reading_a_density.check("c")
    drill = practice.problem("standardising")
    drill.check(drill.answer)
    practice.problem("ridge").solution()
    assert row("Distributions") == [1, 1, 1, 1, 3, 1]
    revisit = practice.progress().partition("To revisit**")[2]
    assert "triangular_area" in revisit and "ridge" in revisit and "bus_waits" not in revisit


def next_step():
    return practice.progress().partition("\n")[0]


def solve(exercise):
    for piece in pieces(exercise):
        if isinstance(piece, Explain):
            piece.check(piece.answer), piece.tick(*range(1, len(piece.checklist) + 1))
        elif not isinstance(piece, Composite):
            piece.check(piece.answer)


def test_the_next_step_leads_through_everything(record):
    assert "take the [diagnostic](08_practice.ipynb#Diagnostic)" in next_step()
    take_diagnostic({"Bayes' Rule"})
    assert "read [Bayes' Rule](<02_expectation.ipynb#Bayes'-Rule>)" in next_step()
    exercises.derive_geometric_mle.steps[0].check("θ")
    assert "finish `exercises.derive_geometric_mle`" in next_step()
    for _ in exercises.__all__:
        exercise = getattr(exercises, re.search(r"exercises\.(\w+)", next_step())[1])
        assert f"<{exercise.notebook}.ipynb#" in next_step()
        solve(exercise)
    assert "nothing is left undone" in next_step()
    practice.problem("lasso").check(-5)
    assert "[drill](08_practice.ipynb#Drills) “lasso”" in next_step()


def test_binder_users_are_warned(monkeypatch):
    assert "Binder" not in practice.progress()
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "somewhere")
    assert "Binder will not keep" in practice.progress()
