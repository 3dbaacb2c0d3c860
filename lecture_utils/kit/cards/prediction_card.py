"""Commit to a guess, then see it beside the truth."""

from html import escape
from string import ascii_uppercase

from ..figures.runtime import Demo
from ..jupyter.page import show
from ..marking import progress
from ..marking.exercise import Verdict
from ..marking.kinds import Choice, Estimate
from ..marking.maths import Unreadable
from ..marking.prediction import Prediction
from ..markup import html
from ..text import format_value
from . import parts
from .card import MAX_DRAFT, Card, Description, quoted_still


def question_text(prediction: Prediction) -> str:
    """The question with its options, as one paragraph."""
    lettered = zip(ascii_uppercase, prediction.options, strict=False)
    options = (f"({letter})\N{NO-BREAK SPACE}{text}" for letter, text in lettered)
    return " ".join([prediction.question, *options])


class PredictionView(Card):
    def __init__(self, demo: Demo, prediction: Prediction) -> None:
        self._preset = prediction.preset
        self._question = demo.question(prediction.preset)
        self.name = self._question.name
        # The record holds an option's words, so that it outlives a change of their order.
        options = self._question.lettered if isinstance(self._question, Choice) else {}
        self._words = {letter: option.text for letter, option in options.items()}
        super().__init__()

    def describe(self) -> Description:
        question, guess = self._question, self._committed()
        last = progress.latest(self.name, "guess", "reset", "draft")
        draft = last.answer if last and last.kind == "draft" else ""
        field = parts.field(question, guess or draft) or {}
        field |= {"label": "Your guess", "placeholder": "", "locked": bool(guess)}
        if isinstance(question, Estimate):
            field["label"] += ", from {} to {}".format(*map(format_value, question.scale))
        part = {"key": self.name, "question": html(question.question), "field": field}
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
        return self._question.echo(text)

    def concerns(self, name: str) -> bool:
        return name == self.name

    def _judge(self, guess: str) -> Verdict:
        if not guess.strip():
            raise Unreadable(parts.blank_objection(self._question))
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
        shown: Description = {"actions": ["Guess again"]}
        shown["help"] = html(f"{question.reasoning}\n\n{see}")
        if isinstance(question, Estimate):
            (low, high), number = question.scale, question.read(guess)
            said, truth = format_value(number), format_value(question.answer)
            comparison = f"You said {said}. The demo computes {truth}."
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
            shown["status"] = verdict.status
        reply = f"<p><strong>{escape(comparison)}</strong></p>{html(verdict.message)}"
        return shown | {"reply": reply}


def predict(demo: Demo, preset: str | None = None, /) -> None:
    """Ask for a guess about one of a demo's presets, then show it beside the computed truth."""
    if not isinstance(demo, Demo):
        raise TypeError(f"Expected a demo, such as demos.clt, not {demo!r:.60}.")
    prediction = demo.prediction(preset)
    still = quoted_still(
        "Predict", question_text(prediction), "Run this cell to commit to a guess."
    )
    show(PredictionView(demo, prediction), still)
