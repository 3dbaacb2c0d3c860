"""What the student has done: one append-only file of JSON lines, which stays on this machine."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Literal, NamedTuple, Protocol
from weakref import WeakSet

FORMAT_VERSION = 2
SETTING = "STATS_REVIEW_PROGRESS"  # another file to use, or "off"

Standing = Literal["solved", "solved with hints", "solved after seeing the solution", "to revisit"]
BEST_FIRST: tuple[Standing, ...] = (
    "solved",
    "solved with hints",
    "solved after seeing the solution",
    "to revisit",
)
ATTEMPTS = ("correct", "incorrect", "error")

# A kernel starts in its notebook's folder; a later os.chdir must not split the record in two.
WORKING_FOLDER = Path.cwd()
# A line that a crash cut short must not spoil an entry that was written straight after it.
_BETWEEN_ENTRIES = re.compile(r'[\r\n]+|(?=\{"version")')


class Event(NamedTuple):
    name: str
    kind: str
    answer: str = ""


class Watcher(Protocol):
    def notice(self, event: Event) -> None: ...


watchers: WeakSet[Watcher] = WeakSet()  # told of each event that this process records


class _Record:
    """The file's events, then any that could not be written, which last until the kernel stops."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.unsaved: list[Event] = []
        self.lock = RLock()  # cards are served on another thread than cells
        self.stamp: tuple[int, int] | None = None
        self._forget()

    def _forget(self) -> None:
        self.content, self.damaged = b"", 0
        self.events: list[Event] = []
        self.by_name: defaultdict[str, list[Event]] = defaultdict(list)

    def refresh(self) -> None:
        """Read what any notebook has added since the last time. May raise OSError."""
        status = self.path.stat() if self.path and self.path.exists() else None
        stamp = status and (status.st_size, status.st_mtime_ns)
        if stamp == self.stamp:
            return
        content = self.path.read_bytes() if self.path and status else b""
        self.stamp = stamp
        if not (self.content.endswith(b"\n") and content.startswith(self.content)):
            self._forget()
        added = content[len(self.content) :].decode("utf-8-sig", errors="replace")
        self.content = content
        for entry in filter(str.strip, _BETWEEN_ENTRIES.split(added)):
            if event := _parse(entry):
                self.add(event)
            else:
                self.damaged += 1

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.by_name[event.name].append(event)


@cache
def _record_at(path: Path | None) -> _Record:
    return _Record(path)


def progress_file() -> Path | None:
    return _file_for(os.environ.get(SETTING) or "progress.jsonl")


@cache
def _file_for(setting: str) -> Path | None:
    return None if setting == "off" else WORKING_FOLDER / setting


def record(name: str, kind: str, answer: str = "") -> None:
    event, kept = Event(name, kind, answer), _record_at(progress_file())
    with kept.lock:
        if kept.path is None:
            kept.add(event)
        else:
            kept.unsaved.append(event)
            if _append(kept.path, kept.unsaved):
                kept.unsaved.clear()
    for watcher in list(watchers):
        watcher.notice(event)


def record_once(name: str, kind: str, answer: str = "") -> None:
    """For what a cell does, since Run All does it all again."""
    if Event(name, kind, answer) not in history(name):
        record(name, kind, answer)


def is_unsaved() -> bool:
    return bool(_record_at(progress_file()).unsaved)


def history(name: str) -> list[Event]:
    kept = _record_at(progress_file())
    with kept.lock:
        try:
            kept.refresh()
            saved = kept.by_name.get(name, [])
        except OSError:
            saved = []
        return saved + [event for event in kept.unsaved if event.name == name]


def latest(name: str, *kinds: str) -> Event | None:
    return next((event for event in reversed(history(name)) if event.kind in kinds), None)


def read_events() -> tuple[list[Event], int]:
    """Every event in order, and the number of lines that could not be read. May raise OSError."""
    kept = _record_at(progress_file())
    with kept.lock:
        kept.refresh()
        return kept.events + kept.unsaved, kept.damaged


def standings(events: Iterable[Event]) -> dict[str, Standing]:
    """The first right answer settles an exercise: help taken afterwards costs nothing."""
    result: dict[str, Standing] = {}
    helped: defaultdict[str, set[str]] = defaultdict(set)
    for name, kind, _ in events:
        if kind not in (*ATTEMPTS, "hint", "solution", "written", "skipped"):
            continue
        if result.setdefault(name, "to revisit") != "to revisit":
            continue
        if kind != "correct":
            helped[name].add(kind)
        elif "solution" in helped[name]:
            result[name] = "solved after seeing the solution"
        else:
            result[name] = "solved with hints" if "hint" in helped[name] else "solved"
    return result


def _append(path: Path, events: list[Event]) -> bool:
    time = datetime.now(UTC).isoformat(timespec="seconds")
    lines = ""
    for name, kind, answer in events:
        entry = {"version": FORMAT_VERSION, "time": time, "name": name, "event": kind}
        lines += json.dumps(entry | ({"answer": answer} if answer else {})) + "\n"
    try:
        # One write in append mode, so that two notebooks' entries cannot mix.
        with path.open("a+b") as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":  # a crash cut the last line short
                    lines = f"\n{lines}"
            file.write(lines.encode())
    except OSError:
        return False
    return True


def _parse(entry: str) -> Event | None:
    try:
        fields = json.loads(entry)
    except (ValueError, RecursionError):
        return None
    match fields:
        case {"version": 1 | 2, "name": str(name), "event": str(kind)}:
            return Event(name, kind, str(fields.get("answer", "")))
    return None
