"""When each skill is due again, by FSRS, worked out afresh from the progress record."""

from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

import fsrs

from ..kit.marking import progress
from . import topics
from .skills import is_taught, skill_of

# How often a mixture picks a topic, relative to one that is known and not yet due.
DUE, UNTRIED = 10, 2

# No learning steps, which would bring back within minutes what was just answered rightly.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Memory(NamedTuple):
    due: datetime  # for a miss, the moment of the miss
    was_missed: bool


def memories() -> dict[str, Memory]:
    """By skill. Only the first move on each question counts: right, or else missed."""
    reviews: defaultdict[str, list[progress.Timed]] = defaultdict(list)
    with suppress(OSError):
        for move in progress.first_moves(progress.read_timed_events()[0]):
            if skill := skill_of(move.event.name):
                reviews[skill].append(move)
    return {skill: _memory(moves) for skill, moves in reviews.items() if is_taught(skill)}


def due(now: datetime | None = None) -> list[str]:
    """What was missed, and then what has not been seen for long, the oldest of each first."""
    now, known = now or datetime.now(UTC), memories()
    skills = [skill for skill, memory in known.items() if memory.was_missed or memory.due <= now]
    return sorted(skills, key=lambda skill: (not known[skill].was_missed, known[skill].due))


def weights() -> dict[str, int]:
    known, pressing = memories(), due()
    return {t: DUE if t in pressing else 1 if t in known else UNTRIED for t in topics()}


def any_topic() -> str:
    chances = weights()
    return Random().choices(list(chances), list(chances.values()))[0]


def _memory(moves: list[progress.Timed]) -> Memory:
    card = fsrs.Card(card_id=0)
    for time, event in moves:
        rating = fsrs.Rating.Good if event.kind == "correct" else fsrs.Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, time)
    was_missed = event.kind != "correct"
    return Memory(time if was_missed else card.due, was_missed)
