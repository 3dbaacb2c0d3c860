"""Carry a student's work from their copy of a notebook into another edition of it.

A copy is stamped with the id and the digest of each cell as it was handed out. Jupyter keeps a
cell's id when it is edited or moved, so the copy alone shows what the student did.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, product
from math import fsum, prod, sqrt
from typing import Any

Cell = dict[str, Any]

_ALIKE = 0.4  # the least score at which two cells count as one
_NEIGHBOUR = 0.2  # the weight of the cell on each side, which tells repeated cells apart


def text_of(cell: Cell) -> str:
    return "".join(cell["source"])  # a file holds a list of lines


def first_ids(cell: Cell) -> Iterator[str]:
    """The ids that a cell may get when it is first published. Its repeats take the later ones."""
    return (hashlib.sha256(f"{n}{text_of(cell)}".encode()).hexdigest()[:8] for n in count(1))


def counterparts(old: list[Cell], new: list[Cell]) -> dict[int, int]:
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
