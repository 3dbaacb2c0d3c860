"""The state of the class: what is being asked, who is here, and how they have voted."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

from ..kit.marking.maths import Unreadable, read_number
from ..kit.text import format_value
from . import limits
from .ballots import LOST, Ballots, Rounds, voter
from .edition import EDITION
from .frames import Frames
from .tally import tally
from .totals import Totals

_ROUND_OF = {"ask": 1, "again": 2}
_CLASS_ENDS_SECONDS = 3 * 3600


class Refused(Exception):
    """A vote that was not counted. The message is for the student."""


class Socket(Protocol):
    def send(self, text: str) -> None: ...


class Hall:
    def __init__(self, ballots: Ballots, frames: Frames, folder: Path) -> None:
        self.phones: dict[str, list[Any]] = {}  # each one's open sockets, oldest first
        self._ballots, self._frames, self._folder = ballots, frames, folder
        self._totals = Totals(ballots, folder)
        self._take_up(ballots.recall("showing"))
        self._end_stale_class()

    def show(self, showing: dict[str, Any]) -> None:
        """Move the class on.

        `showing` has the first half of remote.poll, a `title`, and a `phase`: "ask", "discuss",
        "again" or "reveal". A reveal adds the `answer` and the demo's `settings`. `handed` is the
        line of code for settings that the lecturer has handed out.
        """
        self._end_stale_class()
        self._ballots.note("showing", showing)
        self._ballots.note("moved", time.time())
        last = self._showing
        self._take_up(showing)
        if last and last["key"] != showing["key"]:
            self._totals.save(last)
        self._totals.save(showing)

    def new_class(self) -> None:
        self._totals.save(self._showing)
        self._ballots.clear()
        self._totals = Totals(self._ballots, self._folder)
        self._take_up(None)

    def report(self) -> dict[str, Any]:
        """For the projector. It holds no votes while a round is open."""
        return {
            "showing": bool(self._showing),
            "phones": len(self.phones),
            "voters": [len(votes) for votes in self._rounds[1:]],
            "lost": sum(self._rounds[LOST].values()),
            "tally": self._tally,
            "totals": self._totals.status,
        }

    def greet(self, phone: str, socket: Socket) -> None:
        """Send the whole state, so that it never matters what a phone has missed."""
        socket.send(f'{{"state":{self._public},{json.dumps(self.own(phone))[1:]}')

    def own(self, phone: str) -> dict[str, Any]:
        name = voter(self._key, phone)
        lost, *mine = (votes.get(name) for votes in self._rounds)
        return {"key": self._key, "lost": bool(lost), "mine": mine}

    def vote(self, phone: str, key: str, round_: int, answer: Any) -> None:
        showing = self._showing
        if not showing or key != self._key or round_ not in (LOST, _ROUND_OF.get(showing["phase"])):
            raise Refused("That arrived after the vote had closed, and was not counted.")
        value = int(answer is True) if round_ == LOST else _read(showing, answer)
        name, votes = voter(key, phone), self._rounds[round_]
        if name not in votes and len(votes) >= limits.VOTERS:
            raise Refused(f"This round already has {limits.VOTERS:,} votes, and takes no more.")
        self._ballots.cast(key, round_, name, value)
        votes[name] = value

    def close(self) -> None:
        self._totals.save(self._showing)

    def _end_stale_class(self) -> None:
        if time.time() - self._ballots.recall("moved", time.time()) > _CLASS_ENDS_SECONDS:
            self.new_class()

    def _take_up(self, showing: dict[str, Any] | None) -> None:
        self._showing, self._key = showing, showing["key"] if showing else ""
        self._rounds: Rounds = self._ballots.rounds(self._key)
        self._tally = None
        public: dict[str, Any] = {"edition": EDITION, "phase": "wait"}
        if showing:
            told = "title", "text", "options", "scale", "phase", "handed"
            public |= {name: showing.get(name) for name in told}
            if showing["phase"] not in _ROUND_OF:
                self._tally = tally(showing, [list(votes.values()) for votes in self._rounds[1:]])
            if showing["phase"] == "reveal":
                public |= {name: showing[name] for name in ("demo", "settings")}
                public["tally"] = self._tally
        self._frames.turn_to(showing["demo"] if showing else None, live="demo" in public)
        self._public = json.dumps(public)
        for phone, socket in list(self._sockets()):
            self.greet(phone, socket)

    def _sockets(self) -> Iterator[tuple[str, Socket]]:
        return ((phone, socket) for phone, sockets in self.phones.items() for socket in sockets)


def _read(question: dict[str, Any], answer: Any) -> float:
    """An option's position, or a number on the scale. Nothing else of a phone's is kept."""
    if question["options"]:
        if type(answer) is not int or not 0 <= answer < len(question["options"]):
            raise Refused("Choose one of the options.")
        return answer
    low, high = question["scale"]
    wanted = f"Give a number from {format_value(low)} to {format_value(high)}."
    if not isinstance(answer, str) or len(answer) > limits.ANSWER_LETTERS:
        raise Refused(wanted)
    try:
        value = float(read_number(answer, near=max(low, high, key=abs) / 3).at({}))
    except Unreadable:
        raise Refused(f"{wanted} Write it like 0.25, 1/4 or 25%.") from None
    if not low <= value <= high:
        raise Refused(wanted)
    return value + 0.0  # not −0.0
