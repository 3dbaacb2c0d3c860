"""What the student has done: one append-only file of JSON lines, which stays on this machine."""

import json
import os
import re
from bisect import insort
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from operator import attrgetter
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
MOVES = (*ATTEMPTS, "hint", "solution", "skipped")  # all that shows whether the student knew

# A kernel starts in its notebook's folder; a later os.chdir must not split the record in two.
WORKING_FOLDER = Path.cwd()
# A line that a crash cut short must not spoil an entry that was written straight after it.
_BETWEEN_ENTRIES = re.compile(r'[\r\n]+|(?=\{"version")')
_TICK = timedelta(microseconds=1)


class Event(NamedTuple):
    name: str
    kind: str
    answer: str = ""


class Timed(NamedTuple):
    time: datetime
    event: Event


class Watcher(Protocol):
    def notice(self, event: Event) -> None: ...


watchers: WeakSet[Watcher] = WeakSet()  # told of each event that this process records


class _Record:
    """The file's events, and any that could not be written, which last until the kernel stops."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.unsaved: list[Timed] = []
        self.lock = RLock()  # cards are served on another thread than cells
        self.stamp: tuple[int, int] | None = None
        self._forget()

    def _forget(self) -> None:
        self.content, self.damaged = b"", 0
        self.seen: set[Timed] = set()
        self.events: list[Timed] = []
        self.by_name: defaultdict[str, list[Timed]] = defaultdict(list)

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
        added, damaged = parse(content[len(self.content) :])
        self.content, self.damaged = content, self.damaged + damaged
        for timed in added:
            self.add(timed)

    def add(self, timed: Timed) -> None:
        """Files may have been joined in any order, and may share lines."""
        if timed not in self.seen:
            self.seen.add(timed)
            for events in (self.events, self.by_name[timed.event.name]):
                insort(events, timed, key=attrgetter("time"))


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
        # Another machine's clock may have been ahead, and this must still come after its events.
        after = (earlier.time + _TICK for earlier in timed_history(name)[-1:])
        timed = Timed(max([datetime.now(UTC), *after]), event)
        if kept.path is None:
            kept.add(timed)
        else:
            kept.unsaved.append(timed)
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
    return [timed.event for timed in timed_history(name)]


def timed_history(name: str) -> list[Timed]:
    kept = _record_at(progress_file())
    with kept.lock:
        try:
            kept.refresh()
            saved = kept.by_name.get(name, [])
        except OSError:
            saved = []
        return saved + [timed for timed in kept.unsaved if timed.event.name == name]


def latest(name: str, *kinds: str) -> Event | None:
    return next((event for event in reversed(history(name)) if event.kind in kinds), None)


def read_events() -> tuple[list[Event], int]:
    """Every event in time, and the number of lines that could not be read. May raise OSError."""
    events, damaged = read_timed_events()
    return [timed.event for timed in events], damaged


def read_timed_events() -> tuple[list[Timed], int]:
    kept = _record_at(progress_file())
    with kept.lock:
        kept.refresh()
        return kept.events + kept.unsaved, kept.damaged


def parse(content: bytes) -> tuple[list[Timed], int]:
    """A file's events in time, each once, and the number of lines that could not be read."""
    text = content.decode("utf-8", errors="replace").replace("\ufeff", "")
    entries = [_parse(entry) for entry in _BETWEEN_ENTRIES.split(text) if entry.strip()]
    distinct = dict.fromkeys(timed for timed in entries if timed)
    return sorted(distinct, key=attrgetter("time")), entries.count(None)


def first_moves(events: Iterable[Timed]) -> list[Timed]:
    """The first try or call for help on each question."""
    firsts: dict[str, Timed] = {}
    for timed in events:
        if timed.event.kind in MOVES:
            firsts.setdefault(timed.event.name, timed)
    return list(firsts.values())


def missed_at_first(events: Iterable[Event]) -> bool | None:
    """Of one question's events. None if it has not been tried."""
    return next((event.kind != "correct" for event in events if event.kind in MOVES), None)


def standings(events: Iterable[Event]) -> dict[str, Standing]:
    """The first right answer settles an exercise: help taken afterwards costs nothing."""
    result: dict[str, Standing] = {}
    helped: defaultdict[str, set[str]] = defaultdict(set)
    for name, kind, _ in events:
        if kind not in (*MOVES, "written"):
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


def _append(path: Path, events: list[Timed]) -> bool:
    lines = ""
    for time, (name, kind, answer) in events:
        entry = {"version": FORMAT_VERSION, "time": time.isoformat(), "name": name, "event": kind}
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


def _parse(entry: str) -> Timed | None:
    try:
        match fields := json.loads(entry):
            case {"version": 1 | 2, "time": str(time), "name": str(name), "event": str(kind)}:
                moment = datetime.fromisoformat(time)
                moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
                return Timed(moment, Event(name, kind, str(fields.get("answer", ""))))
    except (ValueError, OverflowError, RecursionError):
        pass
    return None
