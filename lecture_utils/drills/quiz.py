"""A mock quiz, new each time, which gives no hint or verdict until it is handed in."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from math import ceil
from random import Random

from .. import drills
from ..kit.cards import parts
from ..kit.cards.card import MAX_DRAFT, Card, show_card
from ..kit.cards.description import Description
from ..kit.marking import progress
from ..kit.marking.replies import look_up
from . import Question, skills
from .cards import explained
from .diagnostic import result
from .reading_list import reading_list

MINUTES, CHOICES, NUMBERS = 20, 6, 4
_NAME = "mock quiz"
_TICK_SECONDS = 15


def paper() -> list[Question]:
    """Choices among formulas, then numbers from as many different lessons."""
    rng, topics = Random(), drills.topics()
    rng.shuffle(topics)
    choices = [topic for topic in topics if topic.startswith(drills.FORMULA)]
    by_lesson = {drills.DRILLS[t].notebook: t for t in topics if t not in choices}
    numbers = rng.sample(list(by_lesson.values()), min(NUMBERS, len(by_lesson)))
    return [skills.pose(topic) for topic in (*choices[:CHOICES], *numbers)]


class QuizView(Card):
    def __init__(self) -> None:
        self._is_ticking = False
        super().__init__()
        self._tick_later()

    @property
    def sitting(self) -> tuple[list[Question], datetime | None, datetime | None]:
        """The latest paper's questions, when it was started, and when it was handed in."""
        questions: list[Question] = []
        started = ended = None
        for time, (_, kind, answer) in progress.timed_history(_NAME):
            if kind == "started":
                questions = list(filter(None, map(skills.named, answer.split("\n"))))
                started, ended = time, None
            elif kind == "handed in":
                ended = ended or time
        return questions, started, ended

    def describe(self) -> Description:
        questions, started, ended = self.sitting
        if not started:
            text = (
                f"You have {MINUTES} minutes. There are no hints, and no verdicts until you hand "
                "it in. Have paper and a calculator ready."
            )
            return {"title": "Mock quiz", "parts": [_foot(text, "Start")]}
        shown = [_part(number, q, bool(ended)) for number, q in enumerate(questions, 1)]
        minutes = ((ended or datetime.now(UTC)) - started).total_seconds() / 60
        if ended:
            return {"title": "Mock quiz", "parts": [*shown, _outcome(questions, ceil(minutes))]}
        clock = f"{ceil(MINUTES - minutes)} min left" if minutes < MINUTES else "time is up"
        answered = sum(bool(_typed(question)) for question in questions)
        foot = _foot(f"You have answered {answered} of {len(questions)}: {clock}.", "Hand in")
        foot["confirm"] = {"Hand in": "You cannot change your answers afterwards."}
        return {"title": f"Mock quiz: {clock}", "parts": [*shown, foot]}

    def act(self, action: str, key: str, answer: str) -> None:
        questions, started, ended = self.sitting
        if not started or ended:
            if action in ("Start", "New quiz"):
                progress.record(_NAME, "started", "\n".join(q.name for q in paper()))
                self._tick_later()
        elif action == "draft":
            progress.record(key, "draft", answer.strip()[:MAX_DRAFT])
        elif action == "Hand in":
            for question in questions:
                typed = _typed(question)
                status = look_up(question.replies(), typed).status if typed else "skipped"
                if status != "error":  # a query is no miss
                    progress.record_once(question.name, status, typed)
            progress.record(_NAME, "handed in")

    def latex(self, key: str, text: str) -> str:
        question = skills.named(key)
        return question.echo(text) if question else ""

    def concerns(self, name: str) -> bool:
        return name == _NAME

    def _tick_later(self) -> None:
        _, started, ended = self.sitting
        if started and not ended and self.comm and not self._is_ticking:
            with suppress(RuntimeError):  # outside a kernel there is no loop, and no page
                asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)
                self._is_ticking = True

    def _tick(self) -> None:
        self._is_ticking = False
        if self.comm and self.describe()["title"] != self.card["title"]:
            self.refresh()
        self._tick_later()


def _typed(question: Question) -> str:
    draft = progress.latest(question.name, "draft")
    return draft.answer if draft else ""


def _foot(text: str, action: str) -> Description:
    return {"key": _NAME, "question": text, "actions": [action]}


def _part(number: int, question: Question, is_over: bool) -> Description:
    field = (parts.field(question, _typed(question)) or {}) | {"locked": is_over}
    text = f"**{number}.** {question.question}"
    part = {"key": question.name, "question": text, "field": field, "actions": []}
    if not is_over:
        return part
    given = result(question) or progress.Event(question.name, "error", _typed(question))
    return part | {"reply": explained(question, given), "status": given.kind}


def _outcome(questions: list[Question], minutes: int) -> Description:
    marked = [(question, given.kind) for question in questions if (given := result(question))]
    missed = [question for question, kind in marked if kind != "correct"]
    text = f"**{len(marked) - len(missed)} of {len(questions)} right,** in {minutes} min."
    if unmarked := len(questions) - len(marked):
        text += f" We could not mark {unmarked}: compare with the solutions."
    confirm = {"New quiz": "That replaces these questions and their solutions."}
    return _foot(text, "New quiz") | {"help": reading_list(missed), "confirm": confirm}


def mock_quiz() -> None:
    """A timed quiz on the whole lecture, marked at the end."""
    show_card(QuizView())
