"""One small question of each kind, for the tests of cards."""

from lecture_utils.authoring import (
    Choice,
    Derivation,
    Explain,
    Function,
    Mistake,
    Number,
    Option,
    Prediction,
    Problem,
    Step,
    Symbol,
    demo,
    slider,
)


def doubled(x):
    return 2 * x


def enrolled(name, exercise):
    exercise.enrol(name)
    return exercise


def eighths():
    return Number(
        notebook="02_fractions",
        section="Equal parts",
        question=r"What is $\frac{3}{8}$ as a decimal?",
        answer=0.375,
        mistakes=[Mistake(8 / 3, "That is upside down.")],
        hints=["Find one eighth.", "Treble it."],
        reasoning=r"Three times $\frac{1}{8}$.",
    )


number = enrolled("number", eighths())
choice = enrolled(
    "choice",
    Choice(
        question="Which is prime?",
        options=[Option("Nine", "Three divides it."), Option("Seven", "Nothing does.", right=True)],
        reasoning="Try each divisor.",
    ),
)
derivation = enrolled(
    "derivation",
    Derivation(
        question="A square has side $θ$.",
        symbols=[Symbol("θ", 1, 2)],
        steps=[
            Step(
                question=question,
                answer=answer,
                uses="θ",
                mistakes=[Mistake("4θ", "That is the perimeter.")],
                hints=["Draw it."],
                reasoning="Count the unit squares.",
            )
            for question, answer in [("What is its area?", "θ^2"), ("And half of it?", "θ^2/2")]
        ],
    ),
)
explanation = enrolled(
    "explanation",
    Explain(
        question="Why is the sky blue?",
        answer="Air scatters short waves most.",
        checklist=["Scattering", "Wavelength"],
        hints=["Think of sunsets."],
    ),
)
function = Function(
    question="Write a function that doubles.",
    answer=doubled,
    cases=[(1,), (3,)],
    mistakes=[],
    reasoning="Multiply.",
)
problem = enrolled("problem", Problem(question="Some arithmetic.", parts=[eighths(), function]))


@demo(
    side=slider("side", 1, 9, 1, default=1),
    presets={"Six": {"side": 6}, "Nine": {"side": 9}},
    predictions=[
        Prediction(
            question="What is the area at side six?",
            preset="Six",
            truth="area",
            scale=(0, 100),
            reason="It is the side squared.",
            mistakes=[Mistake((22, 26), "That is the perimeter.")],
        ),
        Prediction(
            question="Is the area at side nine odd or even?",
            preset="Nine",
            truth=lambda readout: "odd" if readout["area"] % 2 else "even",
            options=("even", "odd"),
            reason="Odd times odd is odd.",
            mistakes=[Mistake("even", "Squaring is not doubling.")],
        ),
    ],
)
def square(fig):
    """The area of a square."""
    ax = fig.subplots()
    ax.set(xlim=(0, 10), ylim=(0, 10))

    def draw(side):
        ax.plot([0, side, side], [side, side, 0])
        return {"area": side**2}

    return draw
