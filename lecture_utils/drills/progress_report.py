"""What to do next, and the student's progress by topic, as Markdown."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from .. import drills, exercises
from ..kit.cards.exercise_card import lesson_link
from ..kit.marking.exercise import Exercise, Text
from ..kit.marking.progress import (
    BEST_FIRST,
    WORKING_FOLDER,
    Event,
    is_unsaved,
    read_events,
    standings,
)
from . import weighting
from .diagnostic import Sitting

_HEADINGS = ("Solved alone", "With hints", "After the solution", "To revisit", "Not tried")
_DIAGNOSTIC = "[diagnostic](08_practice.ipynb#Diagnostic)"
_DRILL = "[drill](08_practice.ipynb#Drills)"

Section = tuple[str, str]  # a notebook and a heading


def progress() -> Text:
    """What to do next, a table by topic, then links to whatever needs another try."""
    notes = []
    try:
        events, unreadable = read_events()
    except OSError as error:
        events, unreadable = [], 0
        notes.append(f"Your progress file could not be read: {error.strerror}.")
    if unreadable:
        notes.append(f"Skipped {unreadable} damaged or unknown line(s) of your progress file.")
    if is_unsaved():
        notes.append("Your latest answers are not saved: `progress.jsonl` cannot be written.")
    if "BINDER_LAUNCH_HOST" in os.environ:
        notes.append("**Binder will not keep this.** Download `progress.jsonl` before you leave.")
    parts = [
        f"**Next:** {next(_suggestions())}",
        _table(events),
        _diagnosis(),
        _to_revisit(),
        *notes,
    ]
    return Text("\n\n".join(filter(None, parts)))


def shaky_sections() -> set[Section]:
    """Those with a missed question of the diagnostic, or an exercise to revisit."""
    return {(e.notebook, e.section) for e in (*_missed_in_diagnostic(), *_standing("to revisit"))}


def _every() -> list[Exercise]:
    return [getattr(exercises, name) for name in exercises.__all__]


def _standing(*wanted: str | None) -> list[Exercise]:
    return [exercise for exercise in _every() if exercise.standing() in wanted]


def _missed_in_diagnostic() -> list[Exercise]:
    sitting = Sitting.latest()
    return list(sitting.missed()) if sitting else []


def _place(exercise: Exercise) -> str:
    return f"{_card_link(exercise)}, in {lesson_link(exercise.notebook, exercise.section)}"


def _card_link(exercise: Exercise) -> str:
    """A link to its cell in the student's own copy, since a section can be many screens long."""
    code, file = f"exercises.{exercise.name}", f"{exercise.notebook}.ipynb"
    with suppress(OSError, ValueError, KeyError):
        for cell in json.loads((WORKING_FOLDER / file).read_bytes())["cells"]:
            if "".join(cell["source"]).strip() == code:
                return f"[`{code}`]({file}#cell-id={cell['id']})"
    return f"`{code}`"


def _suggestions() -> Iterator[str]:
    """Most pressing first."""
    sitting, untried = Sitting.latest(), _standing(None)
    if sitting and sitting.current:
        yield f"finish the {_DIAGNOSTIC}, which you left at question {sitting.position + 1}."
    if not sitting and len(untried) == len(_every()) and not weighting.last_results():
        yield f"take the {_DIAGNOSTIC}, which finds the sections that you need."
    for exercise in _standing("to revisit"):
        yield f"finish {_place(exercise)}."
    for missed in _missed_in_diagnostic():
        place = missed.notebook, missed.section
        here = [e for e in _every() if (e.notebook, e.section) == place]
        if here and not any(exercise.standing() for exercise in here):
            yield (
                f"read {lesson_link(*place)}, which you missed in the diagnostic, "
                f"and try {_card_link(here[0])} there."
            )
    for topic, was_right in weighting.last_results().items():
        if not was_right:
            yield f"do the {_DRILL} “{topic}” with new numbers, until you get it at the first try."
    # Carry on from the furthest exercise reached, and come back for those skipped.
    furthest = max((n for n, e in enumerate(_every()) if e not in untried), default=0)
    for exercise in (*_every()[furthest:], *_every()[:furthest]):
        if exercise in untried:
            yield f"try {_place(exercise)}."
    yield f"nothing is left undone. Keep it fresh with a mixed {_DRILL}."


def _table(events: list[Event]) -> str:
    drills_solved = Counter(
        drills.DRILLS[topic].notebook
        for name, result in standings(events).items()
        if (topic := drills.topic_of(name)) and result in BEST_FIRST[:2]
    )
    rows = [["Topic", *_HEADINGS, "Drills solved"], [":--", *["--:"] * 6]]
    for notebook in dict.fromkeys(exercise.notebook for exercise in _every()):
        tally = Counter(e.standing() for e in _every() if e.notebook == notebook)
        title = f"[{notebook[3:].replace('_', ' ').capitalize()}]({notebook}.ipynb)"
        counts = [*(tally[column] for column in (*BEST_FIRST, None)), drills_solved[notebook]]
        rows.append([title, *map(str, counts)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _diagnosis() -> str:
    sitting = Sitting.latest()
    if not sitting or sitting.current:
        return ""
    total, missed = len(sitting.questions), sitting.missed()
    sections = dict.fromkeys((question.notebook, question.section) for question in missed)
    score = f"**Diagnostic:** {total - len(missed)} of {total} right."
    return "\n".join(
        [score + " It points to:" * bool(missed), ""] + [f"- {lesson_link(*s)}" for s in sections]
    )


def _to_revisit() -> str:
    lines = [f"- {_place(exercise)}" for exercise in _standing("to revisit")]
    results = weighting.last_results().items()
    lines += [f"- the {_DRILL} “{topic}”" for topic, was_right in results if not was_right]
    return "\n".join(["**To revisit**", "", *lines]) if lines else ""
