"""Twelve quick questions that find the sections a student needs."""

from functools import lru_cache
from random import Random

from ..kit.marking import progress
from ..kit.marking.kinds import Choice, Number, Option
from . import problem


def _choice(notebook: str, section: str, question: str, *options: Option) -> Choice:
    return Choice(
        notebook=notebook,
        section=section,
        level="warm-up",
        question=question,
        options=options,
        hints=(),
        reasoning=next(option.why for option in options if option.right),
    )


def questions(seed: int | None = None) -> list[Choice | Number]:
    """In the lecture's order. The numbers are fresh, unless `seed` repeats earlier ones."""
    return [
        _choice(
            "01_distributions",
            "Probability Basics: Definitions",
            "X is uniform on the interval from 0 to 0.25. What is its density at 0.1?",
            Option("0", "That is P(X = 0.1). A density is a height, not a probability."),
            Option("1", "Over so short an interval, a height of 1 leaves the area below 1."),
            Option("4", "The area, height times 0.25, must be 1.", right=True),
        ),
        problem("spread of a mean", seed),
        problem("conditional probability", seed),
        _choice(
            "02_expectation",
            "Covariance and Correlation",
            "X and Y have correlation 0. What follows?",
            Option("They are independent.", "Y = X² can have correlation 0 with X."),
            Option(
                "Var(X + Y) = Var(X) + Var(Y).",
                "The cross term 2 Cov(X, Y) vanishes, though they may still be dependent.",
                right=True,
            ),
            Option("E[XY] = 0.", "Only E[XY] − E[X]E[Y] is zero."),
        ),
        problem("Bayes' rule", seed),
        _choice(
            "03_likelihood",
            "Introduction to Estimation",
            "A method gives 95% confidence intervals for θ. What happens 95% of the time?",
            Option(
                "A new sample's interval covers θ.",
                "The interval is random and θ is fixed.",
                right=True,
            ),
            Option(
                "A new observation lands in the interval.", "The interval is about θ, not data."
            ),
            Option("A new estimate lands in this interval.", "This interval is off-centre too."),
        ),
        problem("exponential MLE", seed),
        problem("Beta-prior MAP", seed),
        _choice(
            "05_regression",
            "Ordinary Least Squares (OLS)",
            "What is always true of the residuals of a least-squares fit?",
            Option("They are normally distributed.", "That is an assumption about the noise."),
            Option("Half are positive and half negative.", "That is nearer to what the MAE does."),
            Option(
                "They are orthogonal to every column of X.",
                "That is what the normal equations say.",
                right=True,
            ),
        ),
        _choice(
            "05_regression",
            "Regularization in Linear Regression (MAP)",
            "Which prior on the coefficients gives a MAP estimate with exact zeros?",
            Option("Gaussian", "That gives ridge, whose pull fades as a coefficient nears zero."),
            Option("Laplace", "That gives the lasso, whose pull stays constant.", right=True),
            Option("Flat", "That gives least squares, with no pull at all."),
        ),
        problem("slope with an interaction", seed),
        _choice(
            "07_optimization",
            "Convexity Aids Optimization",
            "A loss is convex. What does that alone guarantee?",
            Option("Any local minimum is global.", "A chord rules out a lower point.", right=True),
            Option("It has exactly one minimum.", "eˣ has none, and a flat valley has many."),
            Option("Gradient descent always converges.", "Too long a step diverges even on x²."),
        ),
    ]


class Sitting:
    """One pass through the questions. How far it has gone is read from the progress record."""

    def __init__(self, seed: int) -> None:
        self.seed, self.questions = seed, questions(seed)
        for number, question in enumerate(self.questions, 1):
            question.enrol(f"diagnostic/{seed}/{number}")

    @staticmethod
    def fresh() -> "Sitting":
        return _sitting(Random().randrange(10**9))

    @staticmethod
    def latest() -> "Sitting | None":
        started = progress.latest("diagnostic", "started")
        return _sitting(int(started.answer)) if started and started.answer.isdecimal() else None

    def start(self) -> None:
        progress.record_once("diagnostic", "started", str(self.seed))

    def move_on(self) -> None:
        progress.record(f"diagnostic/{self.seed}", "moved")

    @property
    def position(self) -> int:
        return len(progress.history(f"diagnostic/{self.seed}"))

    @property
    def current(self) -> Choice | Number | None:
        return next(iter(self.questions[self.position :]), None)

    def missed(self) -> list[Choice | Number]:
        return [question for question in self.questions if question.standing() == "to revisit"]


_sitting = lru_cache(maxsize=4)(Sitting)
