"""What to do next, and the student's progress by topic, as Markdown."""

from collections import Counter
from collections.abc import Iterator

from .. import exercises, lessons
from ..kit.marking.exercise import Exercise, Text
from ..kit.marking.progress import BEST_FIRST, Event, Standing, is_unsaved, read_events, standings
from . import DRILLS, schedule
from .diagnostic import Sitting
from .reading_list import reading_list
from .skills import skill_of

_HEADINGS = ("Solved alone", "With hints", "After the solution", "To revisit", "Not tried")

Standings = dict[Exercise, Standing | None]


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
    every = (getattr(exercises, name) for name in exercises.__all__)
    done = {
        exercise: exercise.standing() for exercise in every if lessons.exists(exercise.asked_in)
    }
    revisit = [f"- {_place(exercise)}" for exercise in done if done[exercise] == "to revisit"]
    parts = [
        f"**Next:** {next(_suggestions(done))}",
        _table(done, events),
        _diagnosis(),
        "\n".join(["**To revisit**", "", *revisit]) if revisit else "",
        *notes,
    ]
    return Text("\n\n".join(filter(None, parts)))


def _practice(words: str, heading: str) -> str:
    return f"[{words}](08_practice.ipynb#{heading.replace(' ', '-')})"


def _title(notebook: str) -> str:
    return notebook.lstrip("0123456789_").replace("_", " ").capitalize()


def _place(exercise: Exercise) -> str:
    """A link to its cell in the student's own copy, since a section can be many screens long."""
    code, notebook = f"exercises.{exercise.name}", exercise.asked_in
    cells = (cell for cell in lessons.cells(notebook) if "".join(cell["source"]).strip() == code)
    anchor = next((f"#cell-id={cell['id']}" for cell in cells if "id" in cell), "")
    return f"[`{code}`]({notebook}.ipynb{anchor}), in {_title(notebook)}"


def _suggestions(done: Standings) -> Iterator[str]:
    """Most pressing first."""
    sitting, due = Sitting.latest(), schedule.due()
    if sitting and sitting.current:
        yield f"finish the {_practice('diagnostic', 'Diagnostic')}."
    if not sitting and not any(done.values()) and not schedule.memories():
        yield f"take the {_practice('diagnostic', 'Diagnostic')}, to find what you need."
    for exercise, standing in done.items():
        if standing == "to revisit":
            yield f"finish {_place(exercise)}."
    if due:
        yield f"do {_practice('Review today', 'Review today')}, which has {len(due)} due."
    # Carry on from the furthest exercise reached, and come back for those skipped.
    every = list(done)
    furthest = max((place for place, exercise in enumerate(every) if done[exercise]), default=0)
    for exercise in (*every[furthest:], *every[:furthest]):
        if not done[exercise]:
            yield f"try {_place(exercise)}."
    yield f"nothing is left undone. Keep it fresh with a {_practice('mock quiz', 'Mock quiz')}."


def _table(done: Standings, events: list[Event]) -> str:
    drills_solved = Counter(
        DRILLS[topic].notebook
        for name, result in standings(events).items()
        if name.startswith("drill/") and result in BEST_FIRST[:2]
        if (topic := skill_of(name)) in DRILLS
    )
    rows = [["Topic", *_HEADINGS, "Drills solved"], [":--", *["--:"] * 6]]
    for notebook in dict.fromkeys(exercise.asked_in for exercise in done):
        tally = Counter(done[exercise] for exercise in done if exercise.asked_in == notebook)
        counts = [*(tally[column] for column in (*BEST_FIRST, None)), drills_solved[notebook]]
        rows.append([f"[{_title(notebook)}]({notebook}.ipynb)", *map(str, counts)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _diagnosis() -> str:
    sitting = Sitting.latest()
    if not sitting or sitting.current:
        return ""
    total, missed = len(sitting.questions), sitting.missed()
    return f"**Diagnostic:** {total - len(missed)} of {total} right. {reading_list(missed)}"
