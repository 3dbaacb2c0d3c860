"""One question of a card: how each kind of exercise is shown, and what its buttons do."""

from contextlib import suppress

import numpy as np

from ..marking import progress
from ..marking.derivations import Step
from ..marking.exercise import Exercise, Verdict
from ..marking.explanations import Explain
from ..marking.functions import Function
from ..marking.kinds import Choice, Numeric
from ..marking.maths import Unreadable
from ..markup import html
from .card import MAX_DRAFT, Description

_CHECKLIST = "/checklist"  # ends the key of an explanation's second half
BADGES: dict[progress.Standing | None, str] = {
    "solved": "✓ Solved alone",
    "solved with hints": "✓ Solved with hints",
    "solved after seeing the solution": "✓ Solved after seeing the solution",
}


def describe(exercise: Exercise, label: str = "") -> list[Description]:
    """The question with all that the record holds about it."""
    name, taken = exercise.name, exercise.hints_taken()
    hints = (
        f"**Hint {number} of {len(exercise.hints)}.** {hint}"
        for number, hint in enumerate(exercise.hints[:taken], 1)
    )
    part: Description = {
        "key": name,
        "question": html(f"**{label}** {exercise.question}" if label else exercise.question),
        "field": field(exercise, _typed(exercise)),
        "actions": ["Check", "Hint", "Solution"],
        "spent": ["Hint"] * (taken == len(exercise.hints)),
        "help": html("\n\n".join(hints)),
    }
    if isinstance(exercise, Explain):
        return [part | {"actions": ["Compare", "Hint"]}, *_checklist(exercise)]
    if progress.latest(name, "solution"):
        part["help"] += html(f"**Solution.** {exercise.worked()}")
        part["spent"].append("Solution")
    if isinstance(exercise, Function):
        where = html("*Write it in its code cell below, and run that cell to check it.*")
        return [part | {"question": part["question"] + where, "actions": ["Hint", "Solution"]}]
    if (attempt := progress.latest(name, *progress.ATTEMPTS)) and attempt.answer:
        with suppress(Unreadable):  # the exercise may have changed since
            part |= reply(exercise.judge(attempt.answer)) | {"judged": attempt.answer}
    return [part]


def field(exercise: Exercise, value: str) -> Description | None:
    if isinstance(exercise, Choice):
        options = [[letter, html(option.text)] for letter, option in exercise.lettered.items()]
        return {"kind": "radio", "label": "Your answer", "options": options, "value": value}
    if isinstance(exercise, Explain):
        return {"kind": "text", "label": "Your explanation", "value": value}
    if isinstance(exercise, Step):
        example = f"in terms of {', '.join(exercise.uses.split()) or 'numbers'}"
        spelt = exercise.greek_spellings
        example += f" (type {' and '.join(spelt)})" if spelt else ""
    elif isinstance(exercise, Numeric):
        count = np.size(exercise.answer)
        example = "such as 0.25 or 1/4" if count == 1 else f"{count} numbers, with commas"
    else:
        return None
    return {"kind": "line", "label": "Your answer", "placeholder": example, "value": value}


def reply(verdict: Verdict) -> Description:
    return {"reply": html(verdict._repr_markdown_()), "status": verdict.status}


def act(exercise: Exercise, action: str, key: str, answer: str) -> None:
    name = exercise.name
    if isinstance(exercise, Explain) and key.endswith(_CHECKLIST):
        if action == "Mark":
            exercise.tick(*map(int, answer.split()))
    elif action in ("Check", "Compare"):
        if not answer.strip():
            raise Unreadable(blank_objection(exercise))
        verdict = exercise.submit(answer, _keep)
        if verdict.status in ("error", "not attempted"):
            raise Unreadable(verdict.message if verdict.status == "error" else "Answer first.")
    else:
        if answer.strip() != _typed(exercise):
            progress.record(name, "draft", answer.strip()[:MAX_DRAFT])
        if action == "Hint" and (taken := exercise.hints_taken()) < len(exercise.hints):
            progress.record(name, "hint", str(taken + 1))
        elif action == "Solution":
            progress.record_once(name, "solution")


def owner(key: str) -> str:
    """The name of the exercise to which a part belongs."""
    return key.removesuffix(_CHECKLIST)


def blank_objection(exercise: Exercise) -> str:
    return "Choose one first." if isinstance(exercise, Choice) else "Type your answer first."


def _keep(name: str, kind: str, answer: str) -> None:
    """Pressing Check twice is one try, but coming back to an earlier answer is another."""
    kinds = ("written",) if kind == "written" else progress.ATTEMPTS
    if progress.latest(name, *kinds) != (name, kind, answer):
        progress.record(name, kind, answer)
    elif progress.latest(name, "draft", *kinds) != (name, kind, answer):
        progress.record(name, "draft", answer)


def _typed(exercise: Exercise) -> str:
    if isinstance(exercise, Function):
        return ""
    kinds = ("written",) if isinstance(exercise, Explain) else progress.ATTEMPTS
    last = progress.latest(exercise.name, "draft", *kinds)
    return last.answer if last else ""


def _checklist(exercise: Explain) -> list[Description]:
    if not progress.latest(exercise.name, "written"):
        return []
    marked = progress.latest(exercise.name, *progress.ATTEMPTS)
    points = [[str(number), html(point)] for number, point in enumerate(exercise.checklist, 1)]
    ask = "Tick each point that your own explanation made."
    part = {
        "key": exercise.name + _CHECKLIST,
        "question": html(f"**A model answer.** {exercise.answer}\n\n{ask}"),
        "field": {
            "kind": "checkbox",
            "label": "Points that you made",
            "options": points,
            "value": marked.answer if marked else "",
        },
        "actions": ["Mark"],
    }
    if marked:
        part |= reply(exercise.marked(marked.answer.split())) | {"judged": marked.answer}
    return [part]
