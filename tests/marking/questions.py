"""Small questions of each kind, so that no test of the machinery depends on the lecture's."""

import numpy as np

from lecture_utils.authoring import (
    Choice,
    Derivation,
    Function,
    Mission,
    Mistake,
    Number,
    Option,
    Step,
    Symbol,
    derivative_of,
    root_of,
)

HELP = {"hints": ["One.", "Two.", "Three."], "reasoning": "Because."}


def number(answer, **more):
    return Number(**{"question": "Find it.", "answer": answer} | HELP | more)


def geometric(x, theta):
    return (1 - theta) ** (x - 1) * theta


def refuse_above_ten(found):
    if found > 10:
        raise ValueError("The slider ends at 10.")
    return found > 5


area = number(0.72, name="area")
tail = number(0.0912, name="tail")
pair = number([2.5, 1], name="pair")
letter = Choice(
    question="Which?",
    options=[Option("This.", "No."), Option("That.", "No."), Option("The other.", "Yes.", True)],
    **HELP,
)
mission = Mission(
    question="Pass 5.", answer=6, holds=refuse_above_ten, reached=lambda x: f"It is {x:g}.", **HELP
)
first_head = Function(
    name="first_head",
    question="Write the geometric PMF.",
    answer=geometric,
    cases=[(np.array([1, 2, 3]), 0.2), (np.array([1, 4]), 0.5), (np.array([2, 5, 6]), 0.9)],
    mistakes=[],
    **HELP,
)
waits = Derivation(
    question="$n$ exponential waits add to $S$.",
    symbols=[Symbol("θ"), Symbol("n", 2, 20, whole=True), Symbol("S")],
    steps=[
        Step(
            question=r"Find $\ell(\theta)$.",
            answer="n log(θ) - Sθ",
            uses="θ n S",
            up_to="constant",
            variable="θ",
            mistakes=[Mistake("log(θ) - Sθ", "There are $n$ of them.")],
            **HELP,
        ),
        Step(
            question="Differentiate it.",
            answer="n/θ - S",
            uses="θ n S",
            follows=derivative_of(1, "θ"),
            mistakes=[],
            **HELP,
        ),
        Step(
            question=r"Find $\hat\theta$.",
            answer="n/S",
            uses="n S",
            follows=root_of(2, "θ"),
            mistakes=[],
            **HELP,
        ),
    ],
)
