"""Problems with fresh numbers. A topic and a seed always give the same problem."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from ..kit.marking.exercise import Verdict
from ..kit.marking.kinds import Number
from ..kit.marking.numbers import rounded
from ..kit.marking.replies import look_up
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
    """However a student rounds a mistake, it is named as that mistake and no other."""
    return all(
        look_up(generated.replies(), typed) == Verdict("incorrect", mistake.message)
        for mistake in generated.mistakes
        for typed in _roundings(mistake.answer)
    ) and all(
        look_up(generated.replies(), typed).status == "correct"
        for typed in _roundings(generated.answer)
    )


def _roundings(value: float) -> list[float]:
    return [value] if abs(value - round(value)) < 1e-9 else [rounded(value, n) for n in (2, 3, 15)]
