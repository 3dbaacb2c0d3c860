"""Which lessons this edition has, and how long each section takes."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from . import exercises
from .kit.marking.derivations import Derivation
from .kit.marking.progress import WORKING_FOLDER

WORDS_A_MINUTE = 100
DEMO_MINUTES, EXERCISE_MINUTES, DERIVATION_MINUTES = 4, 4, 10
DEEPER = "Going deeper"

Cell = Mapping[str, Any]
_HEADING = re.compile(r"^(#+) (.+)$", re.MULTILINE)
_PACKAGE = Path(__file__).parent


class Section(NamedTuple):
    level: int
    heading: str
    minutes: float  # up to the next heading of any level
    is_core: bool


def folder() -> Path:
    """That of the notebooks in use: the reader's own copies, or else the published ones."""
    places = WORKING_FOLDER, _PACKAGE / "notebooks", _PACKAGE.parent / "notebooks"
    return next((place for place in places if any(place.glob("[0-9][0-9]_*.ipynb"))), places[0])


def exists(notebook: str) -> bool:
    """A lecturer may have left a lesson out of their edition."""
    return (folder() / f"{notebook}.ipynb").exists()


def cells(notebook: str) -> list[Cell]:
    """None, if the file is missing or broken."""
    try:
        return json.loads((folder() / f"{notebook}.ipynb").read_bytes())["cells"]
    except (OSError, ValueError, KeyError):
        return []


def sections(cells: Iterable[Cell]) -> Iterator[Section]:
    """A cell counts towards its last heading. All that stands under "Going deeper" is not core."""
    section, deeper_at = Section(0, "", 0, True), None
    for cell in cells:
        source = "".join(cell["source"])
        for marks, heading in _HEADING.findall(source) if cell["cell_type"] == "markdown" else ():
            yield section
            if deeper_at is None or len(marks) <= deeper_at:
                deeper_at = len(marks) if heading.startswith(DEEPER) else None
            section = Section(len(marks), heading, 0, deeper_at is None)
        section = section._replace(minutes=section.minutes + _minutes(cell["cell_type"], source))
    yield section


def minutes(notebook: str, heading: str) -> int:
    """To read a section with its subsections, less any that go deeper. 0 if it is not there."""
    total, top = 0.0, None
    for section in sections(cells(notebook)):
        if top and section.level <= top.level:
            break
        top = top or (section if section.heading == heading else None)
        if top and section.is_core == top.is_core:
            total += section.minutes
    return max(1, round(total)) if top else 0


def _minutes(kind: str, source: str) -> float:
    if kind == "markdown":
        return len(source.split()) / WORDS_A_MINUTE
    if card := re.fullmatch(r"exercises\.(\w+)", source):
        derives = isinstance(getattr(exercises, card[1], None), Derivation)
        return DERIVATION_MINUTES if derives else EXERCISE_MINUTES
    return DEMO_MINUTES * source.startswith("explore(")
