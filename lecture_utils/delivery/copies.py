"""Give a student copies of the notebooks, and keep them current without touching their work."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from typing import Any

from ..kit.files import write_atomically
from ..kit.jupyter.saving import describe_stills

RECORD = ".stats-review.json"  # the edition of each notebook that this folder was last given
RECORD_VERSION = 1
EARLIER = "earlier-runs"

_ADDED = "Added {}."
_REFRESHED = "Refreshed {}. What you answered in cards is kept, and shows when you run them."
_SET_ASIDE = f"Your last runs of {{}} are in the folder {EARLIER}."
_BESIDE = "The notebooks that you edited keep their names. Their new lessons are beside them: {}."


def shipped_notebooks() -> Path:
    package = Path(__file__).parents[1]
    in_wheel = package / "notebooks"
    return in_wheel if in_wheel.is_dir() else package.parent / "notebooks"


def deliver(source: Path, folder: Path) -> Iterator[str]:
    """Bring `folder` up to date with `source`, yielding a line for each kind of change."""
    folder.mkdir(parents=True, exist_ok=True)
    record = _read_record(folder / RECORD)
    returning = bool(record)
    changes: defaultdict[str, list[str]] = defaultdict(list)
    try:
        for original in sorted(source.glob("*.ipynb")):
            edition, copy = _student_edition(original), folder / original.name
            last, current = record.get(original.name, {}), _digests(edition)
            if not copy.exists():
                write_atomically(copy, edition)
                if returning and not last:
                    changes[_ADDED].append(copy.name)
            elif last != current:
                for news, name in _update(copy, edition, last):
                    changes[news].append(name)
            record[original.name] = current
            _write_record(folder / RECORD, record)  # even if unchanged: the folder must be writable
    finally:  # what was done before a failure is not done again, so it is told now
        for news in (_ADDED, _REFRESHED, _SET_ASIDE, _BESIDE):
            if changes[news]:
                yield news.format(", ".join(changes[news]))


def _update(copy: Path, edition: bytes, last: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The new edition takes the first of NAME, NAME_new, NAME_new2, … that holds no edits."""
    current = _digests(edition)
    reworded = last.get("cells") != current["cells"]
    for place in chain([copy], _numbered(copy.with_stem(f"{copy.stem}_new"))):
        if not place.exists():
            if not reworded:
                return
            break
        found = _digests(place.read_bytes())
        if found["file"] == last.get("file"):
            break
        if found["cells"] == current["cells"]:
            return
        if found["cells"] == last.get("cells"):
            # Its outputs may be the only record of a result, such as a fit to an uploaded file.
            (copy.parent / EARLIER).mkdir(exist_ok=True)
            names = _numbered(copy.parent / EARLIER / place.name, "_")
            write_atomically(next(name for name in names if not name.exists()), place.read_bytes())
            yield _SET_ASIDE, place.name
            break
    write_atomically(place, edition)
    if reworded:
        yield _REFRESHED if place == copy else _BESIDE, place.name


def _numbered(path: Path, separator: str = "") -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}{separator}{n}") for n in count(2))


def _student_edition(original: Path) -> bytes:
    notebook = json.loads(original.read_bytes())
    # Unpaired, or Jupyter would take the cells from a text twin and drop the student's answers.
    notebook["metadata"].pop("jupytext", None)
    describe_stills(notebook)
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def _digests(file: bytes) -> dict[str, str]:
    return {"file": _digest(file), "cells": _cells_digest(file)}


def _cells_digest(file: bytes) -> str:
    """Covers what a student can type or paste. Running and saving a notebook is not an edit."""
    try:
        cells = [
            (cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or None)
            for cell in json.loads(file)["cells"]
        ]
    except (ValueError, LookupError, TypeError):
        return _digest(file)  # damaged, so it matches no edition and is not ours to replace
    return _digest(json.dumps([cell for cell in cells if cell[1] or cell[2]]).encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_record(path: Path) -> dict[str, Any]:
    try:
        notebooks = json.loads(path.read_bytes())["notebooks"]
        return {name: dict(edition) for name, edition in notebooks.items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}  # every copy that differs from ours then counts as edited, which loses nothing


def _write_record(path: Path, record: dict[str, Any]) -> None:
    write_atomically(
        path, json.dumps({"version": RECORD_VERSION, "notebooks": record}, indent=1).encode()
    )
