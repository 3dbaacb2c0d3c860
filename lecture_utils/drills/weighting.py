"""Which drills the student needs most."""

from collections.abc import Container

from ..kit.marking import progress
from . import DRILLS, problem, topic_of

# How often a mixture picks a topic, relative to one that was last solved at the first try.
MISSED, IN_A_SHAKY_SECTION, UNTRIED = 10, 6, 2


def last_results() -> dict[str, bool]:
    """By topic: whether its latest problem was right at the first try, without help."""
    try:
        events, _ = progress.read_events()
    except OSError:
        return {}
    first_moves: dict[str, str] = {}
    for name, kind, _ in events:
        if kind != "draft":
            first_moves.setdefault(name, kind)
    return {
        topic: kind == "correct" for name, kind in first_moves.items() if (topic := topic_of(name))
    }


def weights(shaky_sections: Container[tuple[str, str]]) -> dict[str, int]:
    results = last_results()

    def weight(topic: str) -> int:
        if topic in results:
            return 1 if results[topic] else MISSED
        example = problem(topic, 0)
        shaky = (example.notebook, example.section) in shaky_sections
        return IN_A_SHAKY_SECTION if shaky else UNTRIED

    return {topic: weight(topic) for topic in DRILLS}
