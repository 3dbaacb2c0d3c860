"""What the problem set promises beyond what every exercise does."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import logit

from lecture_utils import exercises
from lecture_utils.kit.marking.derivations import Derivation
from lecture_utils.kit.marking.explanations import Explain
from lecture_utils.kit.marking.parts import Problem
from lecture_utils.kit.marking.working import Working
from tests.quotes.quoting import check_quote
from tests.test_notebooks import cells

PROBLEMS = [e for name in exercises.__all__ if isinstance(e := getattr(exercises, name), Problem)]
METHODS = re.compile(
    r"likelihood|\bMLE\b|\bMAP\b|posterior|\bprior\b|moments|bayes|central limit|jensen|markov|"
    r"least.squares|ridge|lasso|regulari[sz]|cross.valid|logistic|\bGLM\b|newton|descent|convex\b|"
    r"hessian|shrink|confound|collider|identifiab",
    re.IGNORECASE,
)


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_a_problem_mixes_lessons_and_names_no_method(problem):
    assert len({part.notebook for part in problem.parts}) > 1
    assert any(isinstance(part, Explain) for part in problem.parts)
    assert not METHODS.findall(f"{problem.name} {problem.statement()}")


def test_the_notebook_names_no_method():
    assert len(PROBLEMS) >= 12
    assert not METHODS.findall("\n".join(cells("09_problems")))


def test_what_the_solutions_say_of_the_real_data():
    from tests.exercises import answers_09_problems as ours

    fit = sm.OLS(ours.WAIST, sm.add_constant(ours.SCORES)).fit()
    unseen, jumper = fit.get_influence().resid_press, ours.SCORES[:, 2].argmax()
    model = ours.BY_RADIUS
    height = model.decision_function([[16]])[0]
    sizes = [ours.NUCLEI[kind == ours.MALIGNANT][:, [0, 2, 3]] for kind in (0, 1)]
    claims = {
        "One man did {} jumps": ours.SCORES[jumper, 2],
        "seems to explain {} of the variance": fit.rsquared,
        "On unseen men it explains none": np.mean(unseen**2) > ours.WAIST.var(),
        "are {}, {}, {}, {}, {} and {}.": list(ours.CLUB_ERRORS.values()),
        "grows from {} inches to {},": np.abs([fit.resid[jumper], unseen[jumper]]),
        "a third of the total": np.isclose(unseen[jumper] ** 2 / (unseen @ unseen), 1 / 3, 0.05),
        "share that are malignant, {}.": model.priors_[1],
        "average, {} and {}.": model.means_,
        "own kind's mean, {}.": model.covariance_,
        "has height {},": height,
        "is still {},": np.exp(height - logit(model.priors_[1])),
        "a correlation above 0.98": min(np.corrcoef(size.T).min() for size in sizes) > 0.98,
    }
    text = "\n".join(
        p.statement() + p.worked() for p in (exercises.fitness_club, exercises.biopsies)
    )
    for phrase, value in claims.items():
        check_quote(text, phrase, lambda value=value: value)


def test_the_two_runs_of_the_amplifiers_end_as_the_model_answer_says():
    tune = exercises.two_amplifiers.parts[3].answer
    assert tune(1, -1, 4, 1, 0.1, 500) == pytest.approx([0, 0], abs=1e-9)
    assert tune(1, -0.999, 4, 1, 0.1, 500) == pytest.approx([3**0.5] * 2)


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_each_step_follows_from_ours_as_it_claims(problem):
    for part in problem.parts:
        steps = part.steps if isinstance(part, Derivation) else ()
        ours = [step.read(step.answer) for step in steps]
        for step, answer in zip(steps, ours, strict=True):
            working = Working(ours, answer, part.points, part.completed)
            assert step.follows is None or step.follows(working), step.name
