"""One question of a card: how each kind of exercise is shown, and what its buttons do."""

from contextlib import suppress
from typing import cast

import numpy as np

from ..marking import progress
from ..marking.derivations import Step
from ..marking.exercise import Exercise, Status, Verdict
from ..marking.explanations import Explain
from ..marking.functions import Function
from ..marking.kinds import Choice, Estimate, Numeric
from ..marking.maths import Unreadable
from .card import MAX_DRAFT
from .description import Description, lesson_link

_CHECKLIST = "/checklist"  # ends the key of an explanation's second half
BADGES: dict[progress.Standing | None, str] = {
    "solved": "✓ Solved alone",
    "solved with hints": "✓ Solved with hints",
    "solved after seeing the solution": "✓ Solved after seeing the solution",
}


def describe(exercise: Exercise, label: str = "") -> list[Description]:
    """The question with all that the record holds about it."""
    name, taken = exercise.name, exercise.hints_taken()
    helps = [
        f"**Hint {number} of {len(exercise.hints)}.** {hint}"
        for number, hint in enumerate(exercise.hints[:taken], 1)
    ]
    spent = ["Hint"] * (taken == len(exercise.hints))
    if progress.latest(name, "solution") and not isinstance(exercise, Explain):
        helps.append(f"**Solution.** {exercise.worked()}")
        spent.append("Solution")
    part: Description = {
        "key": name,
        "question": f"**{label}** {exercise.question}" if label else exercise.question,
        "field": field(exercise, _typed(exercise)),
        "actions": ["Check", "Hint", "Solution"],
        "spent": spent,
        "help": "\n\n".join(helps),
    }
    attempt = next((e for e in reversed(exercise.history()) if e.kind in progress.ATTEMPTS), None)
    if isinstance(exercise, Explain):
        part["actions"] = ["Compare", "Hint"]
    elif isinstance(exercise, Function):
        part["question"] += "\n\n*Write it in its code cell below, and run that cell to check it.*"
        part["actions"] = ["Hint", "Solution"]
        if attempt:  # the record holds the verdict, but not the function
            verdict = Verdict(
                cast(Status, attempt.kind), "That was the last check of your function."
            )
            part |= reply(verdict, exercise)
    elif attempt and attempt.answer:
        with suppress(Unreadable):  # the exercise may have changed since
            part |= reply(exercise.judge(attempt.answer), exercise) | {"judged": attempt.answer}
    if not exercise.hints:
        part["actions"].remove("Hint")
    return [part, *_checklist(exercise)] if isinstance(exercise, Explain) else [part]


def field(exercise: Exercise, value: str) -> Description | None:
    if isinstance(exercise, Choice):
        options = [[letter, option.text] for letter, option in exercise.lettered.items()]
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


def reply(verdict: Verdict, exercise: Exercise) -> Description:
    """A miss also links to the section that teaches it, if that is in another notebook."""
    text = verdict._repr_markdown_()
    section = (exercise.derivation if isinstance(exercise, Step) else exercise).reread
    if verdict.status == "incorrect" and section:
        text += f"\n\nReread {lesson_link(*section)}."
    return {"reply": text, "status": verdict.status}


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
        if isinstance(exercise, Estimate):  # a guess is made once, and then sees the truth
            progress.record_once(name, "solution")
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
    points = [[str(number), point] for number, point in enumerate(exercise.checklist, 1)]
    ask = "Tick each point that your own explanation made."
    part = {
        "key": exercise.name + _CHECKLIST,
        "question": f"**A model answer.** {exercise.answer}\n\n{ask}",
        "field": {
            "kind": "checkbox",
            "label": "Points that you made",
            "options": points,
            "value": marked.answer if marked else "",
        },
        "actions": ["Mark"],
    }
    if marked:
        part |= reply(exercise.marked(marked.answer.split()), exercise) | {"judged": marked.answer}
    return [part]
