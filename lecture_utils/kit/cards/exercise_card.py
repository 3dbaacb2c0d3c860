"""An exercise, of one question or several, as a card."""

from collections.abc import Iterator

from ..marking.exercise import Exercise
from ..marking.parts import Composite, Problem
from . import parts
from .card import Card, show_card
from .description import Description, lesson_link


class ExerciseView(Card):
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._pieces = {piece.name: (label, piece) for label, piece in _walk(exercise, "")}
        super().__init__()

    def describe(self) -> Description:
        shown = []
        for label, piece in self._pieces.values():
            if isinstance(piece, Composite):
                scene = f"**{label}** {piece.question}" if label else piece.question
                shown.append({"key": piece.name, "question": scene, "actions": []})
            else:
                shown += parts.describe(piece, label)
        badge = parts.BADGES.get(self.exercise.standing(), "")
        card = {"title": self.exercise.title, "badge": badge, "parts": shown}
        if isinstance(self.exercise, Problem) and (needs := _needs(self.exercise)):
            return card | {"fold": {"summary": "What each part needs", "text": needs}}
        return card

    def act(self, action: str, key: str, answer: str) -> None:
        parts.act(self._pieces[parts.owner(key)][1], action, key, answer)

    def asks(self, key: str) -> bool:
        return parts.owner(key) in self._pieces

    def latex(self, key: str, text: str) -> str:
        return self._pieces[key][1].echo(text)

    def concerns(self, name: str) -> bool:
        return name in self._pieces


def _walk(exercise: Exercise, label: str) -> Iterator[tuple[str, Exercise]]:
    yield label, exercise
    if isinstance(exercise, Composite):
        for inner, part in exercise.labelled().items():
            yield from _walk(part, f"{label} {inner}".strip())


def _needs(problem: Problem) -> str:
    return "\n".join(
        f"- {label} {lesson_link(part.notebook, part.section)}"
        for label, part in problem.labelled().items()
        if part.notebook
    )


def show_exercise(exercise: Exercise) -> None:
    show_card(ExerciseView(exercise))
