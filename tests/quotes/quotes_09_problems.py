import re

from lecture_utils import datasets, exercises
from tests.test_notebooks import cells


def minutes():
    """By title, as given under each problem's heading."""
    found = (
        re.fullmatch(r"## (.+?)\n.*About (\d+) minutes.\*", cell, re.DOTALL)
        for cell in cells("09_problems", "markdown")
    )
    return {match[1]: int(match[2]) for match in found if match}


def the_table_agrees():
    rows = re.findall(r"^\| \[(.+?)\].* (\d) \| (\d+) \|$", cells("09_problems")[0], re.MULTILINE)
    problems = [getattr(exercises, name) for name in exercises.__all__]
    return [(title, int(after), int(time)) for title, after, time in rows] == [
        (p.section, max(int(part.notebook[:2]) for part in p.parts), minutes()[p.section])
        for p in problems
        if p.notebook == "09_problems"
    ]


def mock_exam():
    return sum(minutes()[t] for t in ("Wet spells", "Coffee and sleep", "The same column twice"))


def sizes(name):
    return getattr(datasets, name)().X.shape


NUMBERS = {
    "mock_exam": lambda hours: mock_exam() < 60 * hours,
    "hours": lambda: sum(minutes().values()) / 60,
    "growths": lambda: sizes("biopsies")[0],
    "measurements": lambda: sizes("biopsies")[1],
}

CLAIMS = {"the table gives each problem's last lesson and its minutes": the_table_agrees}
