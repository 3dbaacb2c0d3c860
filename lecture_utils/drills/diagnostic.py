"""Quick questions, one try each, that find the sections a student needs."""

from functools import lru_cache

from .. import lessons
from ..kit.marking import progress
from . import Question, fresh_seed, problem

# The record knows a question by its place here, so add new ones at the end.
TOPICS = (
    "density",
    "spread of a mean",
    "conditional probability",
    "zero correlation",
    "Bayes' rule",
    "confidence intervals",
    "exponential MLE",
    "Beta-prior MAP",
    "residuals",
    "sparse priors",
    "slope with an interaction",
    "convexity",
)


def question(seed: int, number: int) -> Question:
    posed = problem(TOPICS[number - 1], seed)
    posed.enrol(f"diagnostic/{seed}/{number}")
    return posed


def result(question: Question) -> progress.Event | None:
    """Its one try."""
    tries = progress.history(question.name)
    return next((e for e in tries if e.kind in ("correct", "incorrect", "skipped")), None)


class Sitting:
    """One pass through the questions. How far it has gone is read from the progress record."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    @staticmethod
    def fresh() -> "Sitting":
        return Sitting(fresh_seed())

    @staticmethod
    def latest() -> "Sitting | None":
        started = progress.latest("diagnostic", "started")
        return Sitting(int(started.answer)) if started and started.answer.isdecimal() else None

    def start(self) -> None:
        progress.record_once("diagnostic", "started", str(self.seed))

    @property
    def questions(self) -> list[Question]:
        return [posed for posed in _every_question(self.seed) if lessons.exists(posed.notebook)]

    @property
    def current(self) -> Question | None:
        return next((posed for posed in self.questions if not result(posed)), None)

    def missed(self) -> list[Question]:
        return [q for q in self.questions if (tried := result(q)) and tried.kind != "correct"]


@lru_cache(maxsize=4)
def _every_question(seed: int) -> list[Question]:
    return [question(seed, number) for number in range(1, len(TOPICS) + 1)]
