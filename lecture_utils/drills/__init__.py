"""Problems with fresh numbers. A topic and a seed always give the same problem."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isclose
from random import Random

from ..kit.marking.kinds import Number
from ..kit.marking.numbers import SLACK, agrees, is_shortened, rounded, rounds_to
from ..kit.marking.reruns import sent_at
from ..kit.text import list_allowed
from . import estimation, fitting, probability


@dataclass(frozen=True)
class Drill:
    notebook: str
    generate: Callable[[Random], Number]


DRILLS = {
    "standardising": Drill("01_distributions", probability.standardising),
    "spread of a mean": Drill("01_distributions", probability.spread_of_a_mean),
    "conditional probability": Drill("02_expectation", probability.conditional),
    "variance": Drill("02_expectation", probability.variance),
    "variance of a sum": Drill("02_expectation", probability.variance_of_a_sum),
    "Bayes' rule": Drill("02_expectation", probability.bayes),
    "exponential MLE": Drill("03_likelihood", estimation.exponential_mle),
    "Gaussian MLE": Drill("03_likelihood", estimation.gaussian_mle),
    "Beta-prior MAP": Drill("04_priors_and_moments", estimation.beta_map),
    "method of moments": Drill("04_priors_and_moments", estimation.moments),
    "R squared": Drill("05_regression", fitting.r_squared),
    "ridge": Drill("05_regression", fitting.ridge),
    "lasso": Drill("05_regression", fitting.lasso),
    "logistic prediction": Drill("06_interactions", fitting.logistic),
    "slope with an interaction": Drill("06_interactions", fitting.interaction),
    "gradient step": Drill("07_optimization", fitting.gradient_step),
}


def problem(topic: str, seed: int | None = None) -> Number:
    """A problem to `.check`, with fresh numbers unless `seed` repeats earlier ones."""
    if topic not in DRILLS:
        raise ValueError(f"There is no drill called {topic!r}. {list_allowed(topic, DRILLS)}")
    drawn_at = sent_at() if seed is None else None
    seed = Random().randrange(10**9) if seed is None else seed
    rng, drill = Random(seed), DRILLS[topic]
    while not _tells_answers_apart(generated := drill.generate(rng)):
        pass
    generated.name, generated.notebook = f"drill/{topic}/{seed}", drill.notebook
    generated.drawn_at = drawn_at
    return generated


def named(name: str) -> Number | None:
    """The problem that a name in the progress file stands for, if any."""
    topic, seed = topic_of(name), name.rpartition("/")[2]
    return problem(topic, int(seed)) if topic and seed.isdecimal() else None


def topic_of(name: str) -> str | None:
    """The drill that a name in the progress file belongs to, if any."""
    match name.split("/"):
        case ["drill", topic, _] if topic in DRILLS:
            return topic
    return None


def _tells_answers_apart(generated: Number) -> bool:
    """However a student rounds a mistake, it must be diagnosed as that mistake and no other.

    Saved notebooks repeat problems by their seeds, so this must go on refusing the same numbers.
    """
    earlier = [generated.answer]
    for slip in (mistake.answer for mistake in generated.mistakes):
        for typed in (rounded(slip, digits) for digits in (2, 3, 15)):
            if any(_could_mean(typed, other) for other in earlier) or not _could_mean(typed, slip):
                return False
        if not isinstance(slip, int) and _is_blurred(slip, generated.answer):
            return False
        if any(agrees(rounded(slip, digits), generated.answer) for digits in (2, 3, 15)):
            return False
        earlier.append(slip)
    return True


def _could_mean(typed: float, value: float) -> bool:
    if isinstance(value, int):
        return typed == value
    if isclose(typed, rounded(value, 3), abs_tol=1e-9):
        return True
    if typed != rounded(typed, 2):
        return abs(typed - value) <= SLACK * abs(value)
    return typed != rounded(typed, 1) and rounds_to(value, typed, 2)


def _is_blurred(slip: float, answer: float) -> bool:
    """Whether the slip looks like the answer, given too few digits."""
    slip = rounded(slip, 12)
    return slip == rounded(slip, 2) and is_shortened(slip, answer)
