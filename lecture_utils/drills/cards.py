"""The drill and the diagnostic, as cards."""

from collections.abc import Callable
from random import Random

from IPython.display import DisplayHandle

from .. import drills
from ..kit.cards import parts as card_parts
from ..kit.cards.card import MAX_DRAFT, Card, Description, quoted_still
from ..kit.cards.exercise_card import lesson_link
from ..kit.jupyter.page import show
from ..kit.marking import progress
from ..kit.marking.kinds import Choice, Number
from ..kit.marking.maths import Unreadable
from ..kit.markup import html
from . import weighting
from .diagnostic import Sitting
from .progress_report import shaky_sections

ANY_TOPIC = "a mixture"


class DrillView(Card):
    def __init__(self, topic: str) -> None:
        self.name = f"drill card/{topic}"
        # Recorded only once the student acts on it, so that Run All leaves no trace.
        self._opening = topic, _fresh(topic)
        super().__init__()

    @property
    def posed(self) -> tuple[str, Number]:
        """The menu's topic, and the problem."""
        last = progress.latest(self.name, "posed")
        topic, _, name = last.answer.partition("\n") if last else ("", "", "")
        problem = drills.named(name)
        return (topic, problem) if problem and topic in _TOPICS else self._opening

    def describe(self) -> Description:
        topic, problem = self.posed
        (part,) = card_parts.describe(problem)
        part["actions"].append("New numbers")
        badge = card_parts.BADGES.get(problem.standing(), "")
        return {
            "title": "Drill",
            "badge": badge,
            "topics": _TOPICS,
            "topic": topic,
            "parts": [part],
        }

    def act(self, action: str, key: str, answer: str) -> None:
        topic, problem = self.posed
        if action in ("Topic", "New numbers"):
            topic = answer if action == "Topic" else topic
            progress.record(self.name, "posed", f"{topic}\n{_fresh(topic).name}")
        else:
            progress.record_once(self.name, "posed", f"{topic}\n{problem.name}")
            card_parts.act(problem, action, key, answer)

    def latex(self, key: str, text: str) -> str:
        return self.posed[1].echo(text)

    def concerns(self, name: str) -> bool:
        return name == self.name or name.startswith("drill/")


_TOPICS = [ANY_TOPIC, *drills.DRILLS]


def _fresh(topic: str) -> Number:
    if topic == ANY_TOPIC:
        weights = weighting.weights(shaky_sections())
        (topic,) = Random().choices(list(weights), list(weights.values()))
    return drills.problem(topic)


class DiagnosticView(Card):
    def __init__(self, advise: Callable[[str], None]) -> None:
        self._advise = advise
        self._opening = Sitting.fresh()
        super().__init__()

    @property
    def sitting(self) -> Sitting:
        return Sitting.latest() or self._opening

    def describe(self) -> Description:
        sitting = self.sitting
        total, current = len(sitting.questions), sitting.current
        if current is None:
            score = html(f"{total - len(sitting.missed())} of {total} right.")
            done = {"key": "done", "question": score, "actions": ["Start again"]}
            return {"title": "Done", "parts": [done]}
        given = progress.latest(current.name, "correct", "incorrect", "skipped")
        typed = given or progress.latest(current.name, "draft")
        field = card_parts.field(current, typed.answer if typed else "") or {}
        part = {
            "key": current.name,
            "question": html(current.question),
            "field": field | {"locked": bool(given)},
            "actions": ["Next"] if given else ["Answer", "I don't know"],
        }
        if given:
            part |= {"reply": html(_explained(current, given)), "status": given.kind}
        return {"title": f"Question {sitting.position + 1} of {total}", "parts": [part]}

    def act(self, action: str, key: str, answer: str) -> None:
        sitting = self.sitting
        current = sitting.current
        if action == "Start again":
            Sitting.fresh().start()
        elif current is None:
            return
        elif current.standing():  # one try each
            if action == "Next":
                sitting.move_on()
        elif action == "draft":
            sitting.start()
            progress.record(current.name, "draft", answer.strip()[:MAX_DRAFT])
        elif action == "I don't know":
            sitting.start()
            progress.record(current.name, "skipped")
        elif action == "Answer":
            if not answer.strip():
                raise Unreadable(card_parts.blank_objection(current))
            verdict = current.judge(answer)
            sitting.start()
            progress.record(current.name, verdict.status, current.written(answer))
        if action == "Start again" or self.sitting.current is None:
            self._advise(self.advice())

    def latex(self, key: str, text: str) -> str:
        current = self.sitting.current
        return current.echo(text) if current else ""

    def concerns(self, name: str) -> bool:
        return name.startswith("diagnostic")

    def advice(self) -> str:
        if self.sitting.current:
            return "*The sections to read will be listed here.*"
        sections = dict.fromkeys((q.notebook, q.section) for q in self.sitting.missed())
        links = [f"- {lesson_link(*section)}" for section in sections]
        advice = "Read these sections." if links else "Go straight to the challenge exercises."
        return "\n".join([f"**{advice}**", "", *links])


def _explained(question: Choice | Number, given: progress.Event) -> str:
    if given.kind == "correct":
        return f"**✓ Correct.** {question.reasoning}"
    try:
        why = f"**✗ No.** {question.judge(given.answer).message.replace(', or take a hint', '')}"
    except Unreadable:
        why = "**Skipped.**"
    return f"{why}\n\n{question.final_answer()} {question.reasoning}"


def drill(topic: str = ANY_TOPIC) -> None:
    """Show a problem, with fresh numbers on every request."""
    # Seeded, so that the stored notebook is the same each time it is published.
    example = drills.problem("Bayes' rule" if topic == ANY_TOPIC else topic, seed=0).question
    still = quoted_still("Drill", example, "Run this cell for fresh numbers and a check.")
    show(DrillView(topic), still)


def diagnostic() -> None:
    """Ask twelve questions, then link to the sections behind the wrong answers."""
    # The advice is an output of its own: JupyterLab follows links there, and saves it.
    advice = DisplayHandle("diagnostic-advice")
    view = DiagnosticView(lambda text: advice.update({"text/markdown": text}, raw=True))
    questions = view.sitting.questions
    first = f"Question 1 of {len(questions)}", questions[0].question
    show(view, quoted_still(*first, "Run this cell to take the diagnostic."))
    advice.display({"text/markdown": view.advice()}, raw=True)
