"""The drill, today's review and the diagnostic, as cards."""

from datetime import UTC, datetime
from math import ceil

from .. import drills
from ..kit.cards import parts
from ..kit.cards.card import MAX_DRAFT, Card, show_card
from ..kit.cards.description import Description
from ..kit.marking import progress
from ..kit.marking.maths import Unreadable
from . import Question, schedule, skills
from .diagnostic import Sitting, result
from .reading_list import reading_list

ANY_TOPIC = "a mixture"


class DrillView(Card):
    def __init__(self, topic: str) -> None:
        self.name = f"drill card/{topic}"
        self._topics = [ANY_TOPIC, *drills.topics()]
        # Recorded only once the student acts on it, so that Run All leaves no trace.
        self._opening = topic, _fresh(topic)
        super().__init__()

    @property
    def posed(self) -> tuple[str, Question]:
        """The menu's topic, and the problem."""
        last = progress.latest(self.name, "posed")
        topic, _, name = last.answer.partition("\n") if last else ("", "", "")
        problem = skills.named(name)
        # After an update a seed may give other numbers, which the recorded answer was not for.
        if problem and topic in self._topics and problem.history() == progress.history(name):
            return topic, problem
        return self._opening

    def describe(self) -> Description:
        return self._described(*self.posed)

    def saved(self) -> Description:
        if progress.latest(self.name, "posed"):
            return self.describe()
        topic = self._opening[0]
        example = drills.problem("Bayes' rule" if topic == ANY_TOPIC else topic, seed=0)
        return self._described(topic, example)

    def act(self, action: str, key: str, answer: str) -> None:
        topic, problem = self.posed
        if action in ("Topic", "New numbers"):
            topic = answer if action == "Topic" else topic
            progress.record(self.name, "posed", f"{topic}\n{_fresh(topic).name}")
        else:
            progress.record_once(self.name, "posed", f"{topic}\n{problem.name}")
            parts.act(problem, action, key, answer)

    def latex(self, key: str, text: str) -> str:
        return self.posed[1].echo(text)

    def concerns(self, name: str) -> bool:
        return name == self.name or name.startswith("drill/")

    def _described(self, topic: str, problem: Question) -> Description:
        (part,) = parts.describe(problem)
        part["actions"].append("New numbers")
        badge = parts.BADGES.get(problem.standing(), "")
        menu = {"topics": self._topics, "topic": topic}
        return {"title": "Drill", "badge": badge, "parts": [part]} | menu


def _fresh(topic: str) -> Question:
    return drills.problem(schedule.any_topic() if topic == ANY_TOPIC else topic)


class TodayView(Card):
    name = "review today"

    def __init__(self) -> None:
        last = progress.latest(self.name, "posed")
        begun = skills.named(last.answer) if last else None
        is_open = begun and progress.missed_at_first(begun.history()) is None
        self.problem = begun if is_open else self._next()
        super().__init__()

    def describe(self) -> Description:
        if not self.problem:
            notice = {"key": "nothing", "question": _nothing_due(), "actions": ["Look again"]}
            return {"title": "Review today", "parts": [notice]}
        (part,) = parts.describe(self.problem)
        if progress.missed_at_first(self.problem.history()) is not None:
            part["actions"].append("Next")
        return {"title": f"Review today: {len(schedule.due())} due", "parts": [part]}

    def act(self, action: str, key: str, answer: str) -> None:
        if action in ("Next", "Look again"):
            self.problem = self._next()
        elif self.problem:
            progress.record_once(self.name, "posed", self.problem.name)
            parts.act(self.problem, action, key, answer)

    def latex(self, key: str, text: str) -> str:
        return self.problem.echo(text) if self.problem else ""

    def notice(self, event: progress.Event) -> None:
        if not self.problem and event.kind != "draft":
            self.problem = self._next()
        super().notice(event)

    def concerns(self, name: str) -> bool:
        return bool(skills.skill_of(name))

    def _next(self) -> Question | None:
        return next(map(skills.pose, schedule.due()), None)


def _nothing_due() -> str:
    if not (memories := schedule.memories()):
        return "Nothing is due yet. What you answer here and in the lessons will come back."
    wait = min(memory.due for memory in memories.values()) - datetime.now(UTC)
    days = ceil(wait.total_seconds() / 86400)
    return f"Nothing is due. Come back {'tomorrow' if days <= 1 else f'in {days} days'}."


class DiagnosticView(Card):
    def __init__(self) -> None:
        self._opening = Sitting.fresh()
        self._answered: Question | None = None  # stays on screen with its reply, until Next
        super().__init__()

    @property
    def sitting(self) -> Sitting:
        return Sitting.latest() or self._opening

    def describe(self) -> Description:
        return self._described(self.sitting)

    def saved(self) -> Description:
        return self._described(Sitting.latest() or Sitting(0))

    def act(self, action: str, key: str, answer: str) -> None:
        sitting = self.sitting
        current = sitting.current
        if action == "Next":
            self._answered = None
        elif action == "Start again":
            Sitting.fresh().start()
        elif current is None or key != current.name:  # one try each
            return
        elif action == "draft":
            sitting.start()
            progress.record(key, "draft", answer.strip()[:MAX_DRAFT])
        else:
            if action == "Answer" and not answer.strip():
                raise Unreadable(parts.blank_objection(current))
            kind = current.judge(answer).status if action == "Answer" else "skipped"
            sitting.start()
            progress.record(key, kind, "" if kind == "skipped" else current.written(answer))
            self._answered = current

    def latex(self, key: str, text: str) -> str:
        shown = self._answered or self.sitting.current
        return shown.echo(text) if shown else ""

    def concerns(self, name: str) -> bool:
        return name.startswith("diagnostic")

    def _described(self, sitting: Sitting) -> Description:
        names = [question.name for question in sitting.questions]
        is_shown = self._answered and self._answered.name in names
        if not (shown := self._answered if is_shown else sitting.current):
            missed = sitting.missed()
            done = {
                "key": "done",
                "question": f"{len(names) - len(missed)} of {len(names)} right.",
                "help": reading_list(missed) or "Go straight to the mock quiz.",
                "actions": ["Start again"],
                "confirm": {"Start again": "That replaces this result and its list of sections."},
            }
            return {"title": "Done", "parts": [done]}
        given = result(shown)
        typed = given or progress.latest(shown.name, "draft")
        field = parts.field(shown, typed.answer if typed else "") or {}
        part = {
            "key": shown.name,
            "question": shown.question,
            "field": field | {"locked": bool(given)},
            "actions": ["Next"] if given else ["Answer", "I don't know"],
        }
        if given:
            part |= {"reply": explained(shown, given), "status": given.kind}
        return {"title": f"Question {names.index(shown.name) + 1} of {len(names)}", "parts": [part]}


def explained(question: Question, given: progress.Event) -> str:
    """The verdict on a question that allows one try, with its solution."""
    if given.kind == "correct":
        return f"**✓ Correct.** {question.reasoning}"
    try:
        why = f"**✗ No.** {question.judge(given.answer).message}"
    except Unreadable as query:
        why = f"**Not marked.** {query}" if given.answer else "**Skipped.**"
    return f"{why}\n\n{question.worked()}"


def drill(topic: str = ANY_TOPIC) -> None:
    """Show a problem, with fresh numbers on every request."""
    show_card(DrillView(topic))


def review_today() -> None:
    """Ask again what was missed, and what has not been seen for long."""
    show_card(TodayView())


def diagnostic() -> None:
    """Ask a few questions on each lesson, then link to the sections behind the wrong answers."""
    show_card(DiagnosticView())
