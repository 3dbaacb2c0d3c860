"""Commit to a guess, then see it beside the truth."""

from dataclasses import replace
from functools import cached_property
from math import nan

from ..figures.runtime import Demo
from ..marking import progress
from ..marking.exercise import Verdict
from ..marking.kinds import Choice, Estimate
from ..marking.maths import Unreadable
from ..marking.prediction import Prediction
from ..text import format_value
from . import parts
from .card import MAX_DRAFT, Card, show_card
from .description import Description


class PredictionView(Card):
    def __init__(self, demo: Demo, prediction: Prediction) -> None:
        self._demo, self._preset = demo, prediction.preset
        self.name = f"prediction/{demo.name}/{prediction.preset}"
        # The truth costs a run of the demo, so until there is a guess we ask without it.
        self._asked = replace(prediction, truth=lambda _: nan).posed(self.name, {})
        # The record holds an option's words, so that it outlives a change of their order.
        options = self._asked.lettered if isinstance(self._asked, Choice) else {}
        self._words = {letter: option.text for letter, option in options.items()}
        super().__init__()

    @cached_property
    def _question(self) -> Choice | Estimate:
        return self._demo.question(self._preset)

    def describe(self) -> Description:
        question, guess = self._asked, self._committed()
        last = progress.latest(self.name, "guess", "reset", "draft")
        draft = last.answer if last and last.kind == "draft" else ""
        field = parts.field(question, guess or draft) or {}
        field |= {"label": "Your guess", "placeholder": "", "locked": bool(guess)}
        if isinstance(question, Estimate):
            field["label"] += ", from {} to {}".format(*map(format_value, question.scale))
        part = {"key": self.name, "question": question.question, "field": field}
        more = self._revealed(guess) if guess else {"actions": ["Commit"]}
        return {"title": "Predict", "parts": [part | more]}

    def act(self, action: str, key: str, answer: str) -> None:
        if action == "Guess again":
            progress.record(self.name, "reset")
        elif action == "draft" and not self._committed():
            progress.record(self.name, "draft", answer.strip()[:MAX_DRAFT])
        elif action == "Commit" and not self._committed():
            self._judge(answer)
            progress.record(self.name, "guess", self._words.get(answer, answer.strip()))

    def latex(self, key: str, text: str) -> str:
        return self._asked.echo(text)

    def concerns(self, name: str) -> bool:
        return name == self.name

    def _judge(self, guess: str) -> Verdict:
        if not guess.strip():
            raise Unreadable(parts.blank_objection(self._asked))
        return self._question.judge(guess)

    def _committed(self) -> str:
        """The recorded guess, unless the question has changed so that it no longer fits."""
        last = progress.latest(self.name, "guess", "reset")
        guess = last.answer if last else ""
        if self._words:
            guess = "".join(letter for letter, words in self._words.items() if words == guess)
        try:
            self._judge(guess)
        except Unreadable:
            return ""
        return guess

    def _revealed(self, guess: str) -> Description:
        question, verdict = self._question, self._judge(guess)
        see = f"See it in the demo below: press “{self._preset}”."
        shown: Description = {"actions": ["Guess again"], "status": verdict.status}
        shown["help"] = f"{question.reasoning}\n\n{see}"
        if isinstance(question, Estimate):
            (low, high), number = question.scale, question.read(guess)
            said, truth = format_value(number), format_value(question.answer)
            close = "✓ Close. " if verdict.status == "correct" else ""
            comparison = f"{close}You said {said}. The demo computes {truth}."
            shown["line"] = {
                "ends": [format_value(low), format_value(high)],
                "guess": [(number - low) / (high - low), said],
                "truth": [(question.answer - low) / (high - low), truth],
            }
        else:
            said, truth = self._words[guess], self._words[question.answer]
            comparison = f"✗ You said “{said}”. The demo says “{truth}”."
            if verdict.status == "correct":
                comparison = f"✓ You said “{said}”, and so does the demo."
        return shown | {"reply": f"**{comparison}**\n\n{verdict.message}"}


def predict(demo: Demo, preset: str | None = None, /) -> None:
    """Ask for a guess about one of a demo's presets, then show it beside the computed truth."""
    if not isinstance(demo, Demo):
        raise TypeError(f"Expected a demo, such as demos.clt, not {demo!r:.60}.")
    show_card(PredictionView(demo, demo.prediction(preset)))
