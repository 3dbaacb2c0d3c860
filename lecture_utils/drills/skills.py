"""What the record's names stand for. A skill is a drill's topic, or an exercise to ask again."""

from copy import copy
from functools import lru_cache

from .. import exercises, lessons
from ..kit.marking.kinds import Choice, Number
from . import DRILLS, Question, diagnostic, fresh_seed, problem
from .concepts import CONCEPTS


def skill_of(name: str) -> str | None:
    match name.split("/"):
        case ["drill", topic, seed] if topic in DRILLS | CONCEPTS and seed.isdecimal():
            return topic
        case ["diagnostic", seed, number] if seed.isdecimal():
            return {str(n): topic for n, topic in enumerate(diagnostic.TOPICS, 1)}.get(number)
        case [own] | ["again", own, _] if own in exercises.__all__:
            return own if isinstance(getattr(exercises, own), Choice | Number) else None
    return None


def is_taught(skill: str) -> bool:
    """Whether its lesson is in this edition."""
    known = (DRILLS | CONCEPTS).get(skill) or getattr(exercises, skill)
    return lessons.exists(known.notebook)


def pose(skill: str) -> Question:
    """A new problem, or an exercise under a new name, so that its old answer does not show."""
    if skill in DRILLS | CONCEPTS:
        return problem(skill, fresh_seed())
    return _again(skill, f"again/{skill}/{fresh_seed()}")


@lru_cache(maxsize=256)
def named(name: str) -> Question | None:
    """The question that a name in the record stands for, if it is a skill's."""
    if not (skill := skill_of(name)):
        return None
    match name.split("/"):
        case ["drill", _, seed]:
            return problem(skill, int(seed))
        case ["diagnostic", seed, number]:
            return diagnostic.question(int(seed), int(number))
    return _again(skill, name)


def _again(exercise: str, name: str) -> Question:
    twin = copy(getattr(exercises, exercise))
    twin.name, twin.asked_in = name, ""
    return twin
