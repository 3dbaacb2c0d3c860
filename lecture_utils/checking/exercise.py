"""What every kind of exercise shares: the question, hints, the solution and the verdict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from textwrap import indent
from typing import Any, ClassVar, Literal

from . import progress
from .numbers import Unreadable

Status = Literal["not attempted", "correct", "incorrect", "error"]

_HEADLINES: dict[Status, str] = {
    "not attempted": "Not attempted.",
    "correct": "✓ Correct.",
    "incorrect": "✗ Not yet.",
    "error": "⚠ That could not be checked.",
}


class Text(str):
    """Markdown that shows itself when it ends a cell."""

    def _repr_markdown_(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str = ""

    @property
    def headline(self) -> str:
        return _HEADLINES[self.status]

    def __repr__(self) -> str:
        return f"{self.headline} {self.message}".strip()

    def _repr_markdown_(self) -> str:
        return f"**{self.headline}** {self.message}"


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that students really give, and why it is wrong, short of the right one.

    In a mission, `when` recognises the whole family of which `answer` is one example.
    """

    answer: Any
    message: str
    when: Callable[[Any], bool] | None = None


@dataclass(kw_only=True, eq=False, repr=False)
class Exercise:
    """Texts are Markdown with LaTeX. `section` is the heading that it stands under."""

    expects: ClassVar[str] = "your answer"

    section: str
    level: Literal["warm-up", "core", "challenge"]
    question: str
    hints: Sequence[str]
    reasoning: str
    name: str = ""
    notebook: str = ""
    _hints_given: int = field(default=0, init=False)

    def check(self, answer: Any = ...) -> Verdict:
        """Judge an answer. Never raises, so Run All carries on."""
        try:
            verdict = self._blank() if _is_blank(answer) else self.judge(answer)
        except Unreadable as error:
            verdict = Verdict("incorrect", str(error))
        except Exception as error:
            verdict = Verdict("error", f"Reading your answer raised {type(error).__name__}.")
        if verdict.status == "not attempted" or progress.record(self.name, verdict.status):
            return verdict
        unsaved = "(Not added to your progress: progress.jsonl cannot be written.)"
        return Verdict(verdict.status, f"{verdict.message}\n\n{unsaved}")

    def hint(self) -> Text:
        """The next hint."""
        number, count = self.advance_hint(), len(self.hints)
        more = "Run this again for the next." if number < count else "That is the last hint."
        return Text(f"**Hint {number} of {count}.** {self.hints[number - 1]} *{more}*")

    def solution(self) -> Text:
        """The worked solution."""
        progress.record(self.name, "solution")
        return Text(f"**Solution.** {self.reasoning}\n\n{self.final_answer()}")

    def advance_hint(self) -> int:
        self._hints_given = min(self._hints_given + 1, len(self.hints))
        return self._hints_given

    def judge(self, answer: Any) -> Verdict:
        raise NotImplementedError

    def final_answer(self) -> str:
        raise NotImplementedError

    def statement(self) -> str:
        return self.question

    def _blank(self) -> Verdict:
        advice = "Stuck? Use `.hint()` in place of `.check`, or `.solution()`."
        return Verdict("not attempted", f"Replace `...` with {self.expects}. {advice}")

    def __repr__(self) -> str:
        return f"Exercise ({self.level}). {self.statement()}"

    def _repr_markdown_(self) -> str:
        return indent(f"**Exercise ({self.level}).** {self.statement()}", "> ", lambda _: True)


def _is_blank(answer: Any) -> bool:
    if isinstance(answer, list | tuple):
        return bool(answer) and all(map(_is_blank, answer))
    if isinstance(answer, str):
        return answer.strip() in ("", "...")
    return answer is None or answer is ...
