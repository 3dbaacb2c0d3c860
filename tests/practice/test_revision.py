"""The diagnostic, the drill, today's review, the mock quiz and the reports on them."""

import json
import re
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from lecture_utils import drills, exercises, lessons, practice
from lecture_utils.drills import quiz, schedule, skills
from lecture_utils.drills.cards import ANY_TOPIC, DiagnosticView, DrillView, TodayView
from lecture_utils.drills.reading_list import ToReread
from lecture_utils.kit.marking import progress
from lecture_utils.kit.marking.explanations import Explain
from lecture_utils.kit.marking.parts import Composite
from tests.test_notebooks import pieces

pytestmark = pytest.mark.usefixtures("record")


def part(view, position=0):
    return view.card["parts"][position]


def press(view, action, answer="", position=0):
    view.press(action, part(view, position)["key"], answer)
    return part(view, position)


def right(question):
    return str(question.answer)


def wrong(question):
    return str(question.mistakes[0].answer)


def linked(text):
    return re.findall(r"\(<(\w+)\.ipynb#", text)


def test_showing_a_card_records_nothing_and_saves_the_same_each_time(record):
    for build in (lambda: DrillView(ANY_TOPIC), DiagnosticView, TodayView, quiz.QuizView, ToReread):
        assert build().still() == build().still()
    assert not record.exists()


def test_a_drill_comes_back_as_it_was_left():
    view = DrillView(ANY_TOPIC)
    view.press("Topic", "", "ridge")
    assert press(view, "Check", "1000")["status"] == "incorrect"
    assert part(DrillView(ANY_TOPIC)) == part(view)
    assert press(view, "New numbers")["field"]["value"] == "" and view.card["topic"] == "ridge"


def test_a_mixture_favours_what_was_missed():
    for topic in drills.DRILLS:
        problem = practice.problem(topic, 1)
        problem.check(wrong(problem) if topic == "ridge" else right(problem))
    picked = Counter(schedule.any_topic() for _ in range(150))
    assert picked.most_common(1)[0][0] == "ridge"
    again = practice.problem("ridge", 2)
    again.check(again.answer)
    assert set(schedule.weights().values()) == {1}


def take_diagnostic(missing=(), stop=None):
    view = DiagnosticView()
    for question in view.sitting.questions[:stop]:
        is_missed = question.notebook in missing
        shown = press(view, "Answer", wrong(question) if is_missed else right(question))
        assert shown["status"] == ("incorrect" if is_missed else "correct")
        press(view, "Next")
    return view


def test_the_diagnostic_allows_one_try_and_keeps_its_place():
    view = DiagnosticView()
    assert press(view, "Answer")["status"] == "error"
    first = press(view, "Answer", "A")["key"]
    assert press(view, "Answer", "C")["status"] == "incorrect"
    press(view, "Next")
    view.press("I don't know", first)  # from a second window, which is a question behind
    assert press(view, "draft", "3/")["field"]["value"] == "3/" and "reply" not in part(view)
    assert DiagnosticView().card["parts"] == view.card["parts"]


def test_the_diagnostic_lists_the_sections_missed_and_asks_before_starting_again():
    view = take_diagnostic({"04_priors_and_moments", "07_optimization"})
    (done,) = view.describe()["parts"]
    count = len(view.sitting.questions)
    assert re.findall(r"\d+", done["question"]) == [str(count - 2), str(count)]
    assert linked(done["help"]) == linked(practice.progress())
    assert linked(done["help"]) == ["04_priors_and_moments", "07_optimization"]
    assert set(done["actions"]) == set(done["confirm"])


def test_two_records_joined_in_any_order_mean_what_happened(record):
    take_diagnostic(stop=3)
    earlier = record.read_bytes()
    view = DiagnosticView()
    for question in view.sitting.questions[3:6]:
        press(view, "Answer", right(question)), press(view, "Next")
    later, events = record.read_bytes(), progress.read_events()
    backwards = b"".join(reversed(later.splitlines(keepends=True)))
    for joined in (earlier + later, later + earlier, later + later, backwards):
        record.write_bytes(joined)
        assert progress.read_events() == events
        title = DiagnosticView().card["title"]
        assert re.findall(r"\d+", title) == ["7", str(len(view.sitting.questions))]


def test_a_lesson_that_is_left_out_is_not_asked_about(monkeypatch, tmp_path):
    for notebook in ("01_distributions", "02_expectation", "08_practice"):
        (tmp_path / f"{notebook}.ipynb").write_text("{}")
    monkeypatch.setattr(lessons, "WORKING_FOLDER", tmp_path)
    practice.problem("ridge", 1).check(1000)
    asked = [*take_diagnostic().sitting.questions, *quiz.paper()]
    assert {question.notebook[:2] for question in asked} == {"01", "02"}
    assert schedule.due() == [] and "05_" not in practice.progress()


def write_history(record, *moves):
    """Each move is how many days ago, a name and an event."""
    with record.open("a") as file:
        for days, name, kind in moves:
            time = (datetime.now(UTC) - timedelta(days)).isoformat()
            print(json.dumps({"version": 2, "time": time, "name": name, "event": kind}), file=file)


def test_what_is_due_is_what_was_missed_and_then_what_was_not_seen_for_long(record):
    write_history(
        record,
        (9, "drill/ridge/1", "correct"),
        (0.1, "drill/lasso/1", "correct"),
        *((days, f"drill/variance/{days}", "correct") for days in (40, 30, 9)),
        (0.2, "bus_waits", "hint"),
        (0.1, "bus_waits", "correct"),
        (0.3, "diagnostic/5/5", "skipped"),
        (1, "derive_ridge_slope/1", "incorrect"),
    )
    assert schedule.due() == ["Bayes' rule", "bus_waits", "ridge"]
    assert "variance" in schedule.due(datetime.now(UTC) + timedelta(365))


def test_todays_review_asks_again_until_each_is_right_at_the_first_try():
    view = TodayView()
    exercises.bus_waits.check(0.5), exercises.bus_waits.check(exercises.bus_waits.answer)
    practice.problem("ridge", 1).solution()
    asked = []
    for answer in (wrong, right, right):
        assert part(view)["field"]["value"] == "" and "Next" not in part(view)["actions"]
        asked.append(skills.skill_of(view.problem.name))
        press(view, "Check", answer(view.problem)), press(view, "Next")
    assert asked == ["bus_waits", "ridge", "bus_waits"] and view.problem is None


def test_the_mock_quiz_tells_nothing_until_it_is_handed_in():
    view = quiz.QuizView()
    press(view, "Start")
    questions = view.sitting[0]
    assert len(questions) == quiz.CHOICES + quiz.NUMBERS
    typed = [wrong(questions[0]), "", *map(right, questions[2:-1]), "2 +"]
    for position, answer in enumerate(typed):
        press(view, "draft", answer, position)
    view = quiz.QuizView()  # as after a restart
    assert [shown["field"]["value"] for shown in view.card["parts"][:-1]] == typed
    assert not any({"reply", "help", "status"} & set(shown) for shown in view.card["parts"])
    assert not schedule.memories()

    press(view, "Hand in", position=-1), press(view, "draft", right(questions[0]))
    *marked, outcome = view.describe()["parts"]
    assert [p["status"] for p in marked] == ["incorrect", "skipped", *["correct"] * 7, "error"]
    assert all(q.reasoning in p["reply"] for q, p in zip(questions, marked, strict=True))
    assert set(linked(outcome["help"])) == {question.notebook for question in questions[:2]}
    assert set(schedule.due()) == {skills.skill_of(question.name) for question in questions[:2]}
    press(view, "New quiz", position=-1)
    assert [q.statement() for q in view.sitting[0]] != [q.statement() for q in questions]


def test_the_review_ends_with_the_sections_of_its_missed_checks():
    every = (getattr(exercises, name) for name in exercises.__all__)
    checks = [check for check in every if check.asked_in == "review"]
    view, missed = ToReread(), checks[-1]
    checks[0].check(checks[0].answer)
    missed.check(wrong(missed)), missed.check(missed.answer)
    listed = view.describe()["parts"][0]["help"]
    assert linked(listed) == [missed.notebook] and missed.section in listed
    assert f" {lessons.minutes(*missed.reread)} min" in listed and lessons.minutes(*missed.reread)


def test_a_sections_minutes_take_in_its_subsections_but_not_those_that_go_deeper(monkeypatch):
    words = " word" * 198
    texts = [f"## A\n{words}", f"### Going deeper\n{words}", f"### B\n{words}", f"## C\n{words}"]
    cells = [{"cell_type": "markdown", "source": text} for text in texts]
    cells.insert(3, {"cell_type": "code", "source": "explore(demos.clt)"})
    monkeypatch.setattr(lessons, "cells", lambda _: cells)
    headings = ("A", "Going deeper", "B", "C", "D")
    assert [lessons.minutes("any", heading) for heading in headings] == [8, 2, 6, 2, 0]


def test_progress_by_topic():
    def row():
        line = next(line for line in practice.progress().splitlines() if "[Distributions]" in line)
        return [int(cell) for cell in line.split("|")[2:-1]]

    untried = row()[4]
    first, second, third = exercises.bus_waits, exercises.gaussian_tail, exercises.triangular_area
    first.check(0), first.check(first.answer), first.solution(), first.check(0.5)
    second.solution(), second.check(second.answer)
    third.check(0)
    exercises.reading_a_density.hint(), exercises.reading_a_density.check("c")
    drill = practice.problem("standardising")
    drill.check(drill.answer)
    assert row() == [1, 1, 1, 1, untried - 4, 1]
    assert re.findall(r"^- \[`exercises\.(\w+)", practice.progress(), re.M) == ["triangular_area"]


def test_the_next_step_leads_through_a_lesson(monkeypatch, tmp_path):
    def next_step():
        return practice.progress().partition("\n")[0]

    (tmp_path / "03_likelihood.ipynb").write_text("{}")
    monkeypatch.setattr(lessons, "WORKING_FOLDER", tmp_path)
    assert "#Diagnostic" in next_step()
    exercises.derive_geometric_mle.steps[0].check("θ")
    assert "exercises.derive_geometric_mle" in next_step()
    every = [getattr(exercises, name) for name in exercises.__all__]
    for _ in (exercise for exercise in every if exercise.asked_in == "03_likelihood"):
        for piece in pieces(getattr(exercises, re.search(r"exercises\.(\w+)", next_step())[1])):
            if isinstance(piece, Explain):
                piece.check(piece.answer), piece.tick(*range(1, len(piece.checklist) + 1))
            elif not isinstance(piece, Composite):
                piece.check(piece.answer)
    assert "#Mock-quiz" in next_step()
    practice.problem("Poisson MLE").check(-5)
    assert "#Review-today" in next_step()
