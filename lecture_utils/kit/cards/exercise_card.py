"""An exercise, of one question or several, as a card."""

from collections.abc import Iterator

from IPython.display import display

from ..jupyter.page import show
from ..marking.exercise import Exercise
from ..marking.parts import Composite, Problem
from ..markup import html
from ..text import section_link
from . import parts
from .card import Card, Description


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
                shown.append({"key": piece.name, "question": html(scene), "actions": []})
            else:
                shown += parts.describe(piece, label)
        badge = parts.BADGES.get(self.exercise.standing(), "")
        return {"title": self.exercise.title, "badge": badge, "parts": shown}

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


def lesson_link(notebook: str, section: str) -> str:
    return f"[{section}](<{section_link(notebook, section)}>) (notebook {int(notebook[:2])})"


def show_exercise(exercise: Exercise) -> None:
    quoted = f"{exercise._repr_markdown_()}\n>\n> *Run this cell to answer.*"
    show(ExerciseView(exercise), {"text/plain": repr(exercise), "text/markdown": quoted})
    if isinstance(exercise, Problem):
        # An output of its own, because JupyterLab follows no link inside a widget.
        links = "\n".join(
            f"- {label} {lesson_link(part.notebook, part.section)}"
            for label, part in exercise.labelled().items()
        )
        fold = f"<details><summary>What each part needs</summary>\n\n{links}\n\n</details>"
        display({"text/markdown": fold}, raw=True)
