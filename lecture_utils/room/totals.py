"""The lecturer's CSV: how many gave each answer, for each question and round."""

import csv
import time
from collections import Counter
from pathlib import Path
from typing import Any

from ..kit.files import spreadsheet_safe
from .ballots import LOST, Ballots

COLUMNS = "stop", "question", "round", "answer", "votes", "truth"


class Totals:
    def __init__(self, ballots: Ballots, folder: Path) -> None:
        self._ballots, self._folder = ballots, folder
        self._asked: dict[str, dict[str, Any]] = ballots.recall("asked", {})
        self._rows = {key: self._count(key) for key in self._asked}
        self.status = ""

    def save(self, showing: dict[str, Any] | None) -> None:
        """Count one question again, and write the file."""
        if not showing:
            return
        key = showing["key"]
        asked = self._asked.setdefault(key, {"truth": ""})
        asked |= {name: showing[name] for name in ("title", "text", "options")}
        if answer := showing.get("answer"):
            asked["truth"] = answer["truth"]
        self._ballots.note("asked", self._asked)
        self._rows[key] = self._count(key)
        if any(self._rows.values()):
            self._write()

    def _count(self, key: str) -> list[list[Any]]:
        asked, rounds = self._asked[key], self._ballots.rounds(key)
        rows: list[tuple[Any, Any, float]] = []
        for round_ in (1, 2):
            counts = Counter(rounds[round_].values())
            if asked["options"] and counts:
                rows += [(round_, text, counts[at]) for at, text in enumerate(asked["options"])]
            else:
                rows += [(round_, number, counts[number]) for number in sorted(counts)]
        if lost := sum(rounds[LOST].values()):
            rows.append(("", "I'm lost", lost))
        return [
            [*map(_cell, (asked["title"], asked["text"], *row, asked["truth"]))] for row in rows
        ]

    def _write(self) -> None:
        file = self._folder / self._name()
        try:
            # Excel reads UTF-8 only with its signature.
            with file.open("w", encoding="utf-8-sig", newline="") as stream:
                every = (row for rows in self._rows.values() for row in rows)
                csv.writer(stream).writerows([COLUMNS, *every])
            self.status = f"The totals are in {file.name}, beside the notebooks."
        except OSError as error:  # as on Windows, while a spreadsheet has it open
            self.status = f"Cannot write {file.name} ({error.strerror}). The next step tries again."

    def _name(self) -> str:
        if not (name := self._ballots.recall("totals")):
            day, number = time.strftime("%Y-%m-%d"), 1
            while (self._folder / (name := f"votes-{day}-class-{number}.csv")).exists():
                number += 1
            self._ballots.note("totals", name)
        return name


def _cell(value: Any) -> Any:
    return spreadsheet_safe(value) if isinstance(value, str) else f"{value:.10g}"
