"""A demo and questions of the tests' own."""

import numpy as np

from lecture_utils.authoring import (
    Choice,
    Mistake,
    Number,
    Option,
    Prediction,
    choice,
    demo,
    slider,
)

SLIP = "That is the diameter."


@demo(
    radius=slider("radius", 1, 9, 1, default=1),
    squash=slider("squash", 1, 3, 1, default=1),
    colour=choice("colour", ["black", "green"]),
    presets={"Three": {"radius": 3}},
    predictions=[
        Prediction(
            question="What is the area of a circle of radius 3?",
            preset="Three",
            truth="area",
            scale=(0, 40),
            reason="It is π times 9.",
            mistakes=[Mistake((5, 7), SLIP)],
        )
    ],
)
def circle(fig, colour):
    """A circle's area grows with the square of its radius."""
    ax, angles = fig.subplots(), np.linspace(0, 2 * np.pi, 60)
    ax.set(xlim=(-10, 10), ylim=(-10, 10))

    def draw(radius, squash):
        ax.plot(radius * np.cos(angles), radius * np.sin(angles) / squash, color=colour)
        return {"area": np.pi * radius**2 / squash}

    return draw


largest = Choice(
    question="Which is **largest**?",
    options=[
        Option(r"$\sqrt{2}$", "That is below 1.5."),
        Option(r"$\pi$", "It passes 3.", right=True),
        Option("<b>e</b>", "That is 2.718."),
    ],
    reasoning="Compare each with 3.",
)
heads = Number(
    question=r"What is $P(X = 1)$ in three flips?",
    answer=3 / 8,
    mistakes=[Mistake(1 / 8, "There are three orders.")],
    reasoning="Three of the eight outcomes.",
)
