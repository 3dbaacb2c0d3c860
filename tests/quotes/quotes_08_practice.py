from lecture_utils.authoring import Number
from lecture_utils.drills import quiz, schedule

NUMBERS = {
    "three_sevenths": lambda: [3 / 7, 3 / 7],
}

CLAIMS = {
    "Two significant digits are enough": lambda: (
        Number(question="", answer=3 / 7, reasoning="").judge("0.43").status == "correct"
    ),
    "a mixture favours what was missed or not tried": lambda: schedule.DUE > schedule.UNTRIED > 1,
    "most of the quiz is choices": lambda: quiz.CHOICES > quiz.NUMBERS,
}
