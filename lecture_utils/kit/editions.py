"""Carry a student's work from their copy of a notebook into another edition of it.

A copy is stamped with the id and the digest of each cell as it was handed out. Jupyter keeps a
cell's id when it is edited or moved, so the copy alone shows what the student did.
"""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain, count, product
from math import fsum, prod, sqrt
from pathlib import Path
from typing import Any, NamedTuple

from .files import write_atomically

Cell = dict[str, Any]
Notebook = dict[str, Any]

STAMP = "stats_review_cells"  # in a copy's metadata
EARLIER = "earlier-runs"
KEPT = "**Kept from your copy.**"

_BOTH = "The cell above has changed since you edited it. Your version is below."
_GONE = "You edited the cell below, and the lesson no longer has it."
_ALIKE = 0.4  # the least score at which two cells count as one
_NEIGHBOUR = 0.2  # the weight of the cell on each side, which tells repeated cells apart


class Merged(NamedTuple):
    notebook: Notebook
    conflicts: int  # the cells that both sides changed, each marked with KEPT


def carry_over(mine: Notebook, edition: Notebook) -> Merged:
    """`edition` with the cells that `mine` added, edited, moved or deleted. No work is dropped."""
    base, cells = _base(mine), _cells(mine)
    deleted = {key: base[key] for key in base.keys() - {cell["id"] for cell in cells}}
    theirs = [cell for cell in edition["cells"] if deleted.get(cell["id"]) != digest(cell)]
    pairs, moved = _pairs(cells, base, theirs), _moved(cells, base)
    # Each of the edition's cells is a head, whose tail is whatever followed it in the copy.
    heads = [[cell] for cell in theirs]
    top: list[Cell] = []
    tails: dict[str, list[Cell]] = {cell["id"]: [] for cell in theirs}
    tail, conflicts = top, 0
    for i, cell in enumerate(cells):
        given = base.get(cell["id"])
        edited = digest(cell) != given
        if edited and base != _base(edition):
            cell = _allowed_to_fail(cell)
        if i not in pairs:
            if edited:
                tail += [cell] if given is None else [_note(cell["id"], _GONE), cell]
                conflicts += given is not None
            continue
        other = head = theirs[pairs[i]]
        if digest(other) == given and (edited or cell.get("outputs")):
            head = cell | {"id": other["id"]}
        if cell["id"] in moved:
            heads[pairs[i]] = []
            tail.append(head)
        else:
            heads[pairs[i]], tail = [head], tails[other["id"]]
        kept_id = f"{other['id'][:40]}-{digest(cell)}"
        if kept_id in tails:  # from an earlier merge
            tail = tails[kept_id]
        elif edited and digest(cell) != digest(head):
            tail += [_note(kept_id, _BOTH), cell | {"id": kept_id}]
            conflicts += 1
    merged = list(chain(top, *map(chain, heads, tails.values())))
    kernel = {key: value for key, value in mine["metadata"].items() if key == "kernelspec"}
    return Merged(edition | {"cells": merged, "metadata": edition["metadata"] | kernel}, conflicts)


def stamped(edition: Notebook) -> Notebook:
    cells = _cells(edition | {"metadata": {}})
    metadata = edition["metadata"] | {STAMP: [[cell["id"], digest(cell)] for cell in cells]}
    minor = max(edition["nbformat_minor"], 5)  # the first with ids
    return edition | {"cells": cells, "metadata": metadata, "nbformat_minor": minor}


def has_work(notebook: Notebook) -> bool:
    """Running and saving a notebook is not work."""
    return [(cell["id"], digest(cell)) for cell in _cells(notebook)] != [*_base(notebook).items()]


def _base(notebook: Notebook) -> dict[str, str]:
    return dict(notebook["metadata"].get(STAMP, ()))


def _cells(notebook: Notebook) -> list[Cell]:
    """Those with text, each under an id of its own. Some editors drop or renew a cell's id."""
    base, present = _base(notebook), {cell.get("id") for cell in notebook["cells"]}
    absent = [key for key in base if key not in present]
    cells: dict[str, Cell] = {}
    for position, cell in enumerate(notebook["cells"]):
        key, content = cell.get("id"), digest(cell)
        if key not in base or key in cells:
            key = next((old for old in absent if base[old] == content and old not in cells), key)
        if not key or key in cells:
            key = f"{position}-{content}"
        if text_of(cell):
            cells[key] = cell | {"id": key}
    return list(cells.values())


def _pairs(cells: list[Cell], base: dict[str, str], theirs: list[Cell]) -> dict[int, int]:
    """A student's own cell has a counterpart only where it has been carried over before."""
    pairs = counterparts(cells, theirs)
    return {
        i: j
        for i, j in pairs.items()
        if cells[i]["id"] in (*base, theirs[j]["id"]) or digest(cells[i]) == digest(theirs[j])
    }


def _moved(cells: list[Cell], base: dict[str, str]) -> set[str]:
    order = [cell["id"] for cell in cells if cell["id"] in base]
    blocks = SequenceMatcher(None, order, list(base)).get_matching_blocks()
    return set(order).difference(*(order[start : start + size] for start, _, size in blocks))


def _allowed_to_fail(cell: Cell) -> Cell:
    """It may use a name that the lesson has dropped, and must not stop the rest from running."""
    metadata = cell.get("metadata", {})
    tags = list(dict.fromkeys([*metadata.get("tags", ()), "raises-exception"]))
    return cell | {"metadata": metadata | {"tags": tags}} if cell["cell_type"] == "code" else cell


def _note(about: str, words: str) -> Cell:
    source = f"> {KEPT} {words} You can delete this note."
    return {"cell_type": "markdown", "id": f"note-{about[:59]}", "metadata": {}, "source": source}


def text_of(cell: Cell) -> str:
    return "".join(cell["source"]).rstrip()  # a file holds a list of lines


def digest(cell: Cell) -> str:
    return hashlib.sha256(json.dumps([cell["cell_type"], text_of(cell)]).encode()).hexdigest()[:12]


def first_ids(cell: Cell) -> Iterator[str]:
    """The ids that a cell may get when it is first published. Its repeats take the later ones."""
    text = text_of(cell).encode(errors="replace")
    return (hashlib.sha256(b"%d%b" % (n, text)).hexdigest()[:8] for n in count(1))


def counterparts(old: Sequence[Cell], new: Sequence[Cell]) -> dict[int, int]:
    """Where each old cell stands among the new: by its id, or else by its words and neighbours."""
    places = {cell["id"]: j for j, cell in enumerate(new)}
    pairs = {i: places.pop(cell["id"]) for i, cell in enumerate(old) if cell.get("id") in places}
    old_words, new_words = ([_words(cell) for cell in cells] for cells in (old, new))
    uses = Counter(word for words in old_words + new_words for word in words)

    def likeness(i: int, j: int) -> float:
        """The share of their words that two cells have in common. Rare words count for more."""
        if not (0 <= i < len(old) and 0 <= j < len(new)):
            return float(i == j == -1 or (i, j) == (len(old), len(new)))
        if old[i]["cell_type"] != new[j]["cell_type"]:
            return 0
        mine, theirs = old_words[i], new_words[j]
        shared, *sizes = (
            fsum(uses[word] ** -0.5 for word in words) for words in (mine & theirs, mine, theirs)
        )
        return shared / sqrt(prod(sizes)) if shared else 0

    scores = {
        (i, j): likeness(i, j) + _NEIGHBOUR * (likeness(i - 1, j - 1) + likeness(i + 1, j + 1))
        for i, j in product(range(len(old)), places.values())
        if i not in pairs and old[i]["cell_type"] == new[j]["cell_type"]
    }
    for (i, j), score in sorted(scores.items(), key=lambda entry: -entry[1]):
        if score >= _ALIKE and i not in pairs and j not in pairs.values():
            pairs[i] = j
    return pairs


def _words(cell: Cell) -> set[str]:
    return set(re.findall(r"\w+", text_of(cell).lower()))


def read(path: Path) -> Notebook | None:
    """None, if the file is empty or broken."""
    try:
        notebook = json.loads(path.read_bytes())
        return notebook if notebook["nbformat"] == 4 and _cells(notebook) else None
    except (ValueError, LookupError, TypeError, AttributeError):
        return None


def to_bytes(notebook: Notebook) -> bytes:
    text = json.dumps(notebook, indent=1, ensure_ascii=False)
    return f"{text}\n".encode(errors="backslashreplace")


def set_aside(path: Path) -> Path:
    """Back a file up, once, and over no earlier backup."""
    content, backup = path.read_bytes(), path.parent / EARLIER / path.name
    numbers = count(2)
    while backup.exists() and backup.read_bytes() != content:
        backup = backup.with_stem(f"{path.stem}_{next(numbers)}")
    backup.parent.mkdir(exist_ok=True)
    write_atomically(backup, content)
    return backup
