"""What the student has tried: one append-only file of JSON lines, which stays on this machine."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

FORMAT_VERSION = 1
SETTING = "STATS_REVIEW_PROGRESS"  # another file to use, or "off"

Standing = Literal["solved", "solved after seeing the solution", "to revisit"]

# A kernel starts in its notebook's folder; a later os.chdir must not split the record in two.
_WORKING_FOLDER = Path.cwd()


def progress_file() -> Path | None:
    setting = os.environ.get(SETTING) or "progress.jsonl"
    return None if setting == "off" else _WORKING_FOLDER / setting


def record(name: str, event: str) -> bool:
    """Append a verdict's status, or "solution". Returns False if the file could not be written."""
    path = progress_file()
    if path is None:
        return True
    time = datetime.now(UTC).isoformat(timespec="seconds")
    line = json.dumps({"version": FORMAT_VERSION, "time": time, "name": name, "event": event})
    try:
        with path.open("a+b") as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":  # a crash cut the last line short
                    line = f"\n{line}"
            file.write(f"{line}\n".encode())
    except OSError:
        return False
    return True


def read_events() -> tuple[list[tuple[str, str]], int]:
    """The (name, event) pairs in order, and the number of lines that could not be read."""
    path = progress_file()
    if path is None or not path.exists():
        return [], 0
    events, unreadable = [], 0
    for line in path.read_text("utf-8-sig", errors="replace").splitlines():
        try:
            entry = json.loads(line)
        except (ValueError, RecursionError):
            entry = None
        match entry:
            case {"version": 1, "name": str(name), "event": str(event)}:
                events.append((name, event))
            case _:
                unreadable += bool(line.strip())
    return events, unreadable


def standings(events: list[tuple[str, str]]) -> dict[str, Standing]:
    """The first right answer settles an exercise: reading its solution afterwards costs nothing."""
    result: dict[str, Standing] = {}
    seen_solution = set()
    for name, event in events:
        if result.setdefault(name, "to revisit") != "to revisit":
            continue
        if event == "solution":
            seen_solution.add(name)
        elif event == "correct":
            result[name] = "solved after seeing the solution" if name in seen_solution else "solved"
    return result
