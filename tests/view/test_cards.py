"""What cards show, and that a kernel which has only the file shows the same."""

from html import unescape

import pytest

from lecture_utils import demos, exercises
from lecture_utils.drills.cards import ANY_TOPIC, DiagnosticView, DrillView
from lecture_utils.kit.cards.exercise_card import ExerciseView
from lecture_utils.kit.cards.prediction_card import PredictionView
from lecture_utils.kit.marking import progress
from lecture_utils.kit.marking.explanations import Explain
from lecture_utils.kit.markup import html
from tests.test_notebooks import pieces

pytestmark = pytest.mark.usefixtures("record")


def part(view, position=0):
    return view.card["parts"][position]


def press(view, action, answer="", position=0):
    view.press(action, part(view, position)["key"], answer)
    return part(view, position)


def assert_comes_back(view, build):
    progress._record_at.cache_clear()
    assert build().card | {"serial": 0} == view.card | {"serial": 0}


def test_an_exercise_comes_back_as_it_was_left():
    def build():
        return ExerciseView(exercises.derive_geometric_mle)

    view = build()
    assert press(view, "Check", "n ln θ + S ln(1-θ)", 1)["status"] == "incorrect"
    assert "follows rightly" in press(view, "Check", "n/θ - S/(1-θ)", 2)["reply"]
    assert "Hint 1 of 2" in press(view, "Hint", "n/θ - S/(1-θ)", 2)["help"]
    assert "<mfrac>" in press(view, "draft", "n/S", 3)["field"]["echo"]
    assert_comes_back(view, build)


def test_a_card_records_each_try_once_and_no_slip_in_typing():
    view = ExerciseView(exercises.triangular_area)
    for typed in ("", "abc", "0.6", "0.6", "0,72"):
        press(view, "Check", typed)
    assert [event.kind for event in progress.read_events()[0]] == ["incorrect", "correct"]
    assert view.card["badge"] == "✓ Solved alone"


def test_a_card_follows_a_check_in_a_cell():
    exercise = exercises.first_head
    view = ExerciseView(exercise)
    press(view, "Hint")
    exercise.check(exercise.answer)
    assert view.card["badge"] == "✓ Solved with hints"


@pytest.mark.parametrize("name", exercises.__all__)
def test_every_text_is_typeset_and_none_is_shown_before_it_is_asked_for(name):
    view = ExerciseView(getattr(exercises, name))
    assert not any(each.get("help") or each.get("reply") for each in view.card["parts"])
    for piece in pieces(view.exercise):
        messages = [mistake.message for mistake in getattr(piece, "mistakes", ())]
        for text in (piece.question, piece.worked(), *piece.hints, *messages):
            assert not {"$", "\\"} & set(html(text).partition("<pre>")[0]), text


def test_an_explanation_is_written_before_the_model_answer_is_shown():
    exercise = Explain(question="Why?", answer="Because.", checklist=["a", "b"], hints=["1", "2"])
    exercise.enrol("why")
    view = ExerciseView(exercise)
    assert press(view, "Compare", "no")["status"] == "error" and "Because" not in str(view.card)
    press(view, "Compare", "It is so for this good reason.")
    assert "1 of the 2" in press(view, "Mark", "2", 1)["reply"]
    assert_comes_back(view, lambda: ExerciseView(exercise))
    press(view, "Mark", "1 2", 1)
    assert exercise.standing() == "solved after seeing the solution"


def test_showing_a_drill_or_the_diagnostic_records_nothing(record):
    DrillView(ANY_TOPIC), DiagnosticView(print)
    assert not record.exists()


def test_a_drill_comes_back_as_it_was_left():
    view = DrillView(ANY_TOPIC)
    view.press("Topic", "", "ridge")
    assert press(view, "Check", "1000")["status"] == "incorrect"
    assert_comes_back(view, lambda: DrillView(ANY_TOPIC))
    assert press(view, "New numbers")["field"]["value"] == "" and view.card["topic"] == "ridge"


def test_the_diagnostic_comes_back_as_it_was_left_and_allows_one_try():
    view = DiagnosticView(print)
    assert "Choose one first" in press(view, "Answer")["reply"]
    first = press(view, "Answer", "A")["key"]
    assert press(view, "Answer", "C")["status"] == "incorrect"
    assert_comes_back(view, lambda: DiagnosticView(print))
    press(view, "Next")
    view.press("I don't know", first)  # from a second window, which is a question behind
    assert press(view, "draft", "3/")["field"]["value"] == "3/"
    assert view.card["title"] == "Question 2 of 12" and "reply" not in part(view)
    assert_comes_back(view, lambda: DiagnosticView(print))


def test_the_truth_stays_in_the_kernel_until_a_guess_is_committed():
    def build():
        return PredictionView(demos.clt, demos.clt.prediction())

    view = build()
    for not_a_guess in ("", "abc", "nan", "7"):
        assert press(view, "Commit", not_a_guess)["status"] == "error"
        assert "0.2159" not in str(view.get_state()["card"])
    press(view, "draft", "0.3")
    assert part(build())["field"]["value"] == "0.3"
    line = press(view, "Commit", "5%")["line"]
    assert (line["guess"], line["truth"][1]) == ([0.1, "0.05"], "0.2159")
    assert_comes_back(view, build)
    assert press(view, "Guess again")["field"]["value"] == ""


@pytest.mark.parametrize("name", demos.__all__)
def test_exactly_one_option_of_each_prediction_is_confirmed(name):
    shown = getattr(demos, name)
    for prediction in shown.predictions:
        view, statuses = PredictionView(shown, prediction), []
        for guess in "ABCDE"[: len(prediction.options)] or [str(prediction.scale[0])]:
            statuses.append(press(view, "Commit", guess).get("status"))
            assert prediction.preset in unescape(part(view)["help"])
            press(view, "Guess again")
        assert statuses.count("correct") == bool(prediction.options)
