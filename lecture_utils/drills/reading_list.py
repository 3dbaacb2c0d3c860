"""The sections behind some missed questions, and the card that ends the review with them."""

from collections.abc import Iterable

from .. import exercises, lessons
from ..kit.cards.card import Card, show_card
from ..kit.cards.description import Description, lesson_link
from ..kit.marking import progress
from ..kit.marking.exercise import Exercise


def reading_list(missed: Iterable[Exercise]) -> str:
    """Markdown: each section once, in the lessons' order, with its minutes."""
    sections = dict.fromkeys((question.notebook, question.section) for question in missed)
    present = sorted((s for s in sections if lessons.exists(s[0])), key=lambda section: section[0])
    minutes = {section: lessons.minutes(*section) for section in present}
    lines = [
        f"- {lesson_link(*section)}" + f", about {count} min" * bool(count)
        for section, count in minutes.items()
    ]
    return "\n".join(["**Reread these sections.**", "", *lines]) if lines else ""


class ToReread(Card):
    def __init__(self) -> None:
        every = (getattr(exercises, name) for name in exercises.__all__)
        self._checks = {check.name: check for check in every if check.reread}
        super().__init__()

    def describe(self) -> Description:
        checks = self._checks.values()
        results = [(check, progress.missed_at_first(check.history())) for check in checks]
        tried = sum(was_missed is not None for _, was_missed in results)
        missed = [check for check, was_missed in results if was_missed]
        text = "The sections behind the checks that you miss will be listed here."
        if tried:
            text = (
                f"You have tried {tried} of the {len(checks)} checks, and had "
                f"{tried - len(missed)} right at the first try, without help."
            )
        part = {"key": "list", "question": text, "help": reading_list(missed), "actions": []}
        return {"title": "What to reread", "parts": [part]}

    def act(self, action: str, key: str, answer: str) -> None:
        """It has no buttons."""

    def concerns(self, name: str) -> bool:
        return name in self._checks


def to_reread() -> None:
    """List the lesson sections behind the review's checks that were missed at the first try."""
    show_card(ToReread())
