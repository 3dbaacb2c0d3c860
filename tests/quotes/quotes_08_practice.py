from lecture_utils.drills import weighting
from lecture_utils.kit.marking.numbers import agrees

NUMBERS = {
    "three_sevenths": lambda: [3 / 7, 3 / 7],
}

CLAIMS = {
    "Two significant digits are enough": lambda: agrees(0.43, 3 / 7),
    "most often the types that you last missed, and then those from sections": lambda: (
        weighting.MISSED > weighting.IN_A_SHAKY_SECTION > weighting.UNTRIED
    ),
}
