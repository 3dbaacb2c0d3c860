"""A card of questions, each with a place to answer, buttons and a reply.

A card keeps no state of its own: it describes what the progress record says, whenever that changes.
"""

from collections.abc import Callable
from threading import RLock
from typing import Any

import traitlets

from ..jupyter.page import INVITATION, show, still_replacer
from ..jupyter.scripted import Scripted
from ..marking import progress
from ..marking.exercise import UNSAVED
from ..marking.maths import Unreadable
from ..markup import html
from .description import Description, as_html, as_markdown, quoted

MAX_DRAFT = 10_000  # characters kept of what was typed but not checked


class Card(Scripted):
    """A subclass sets what `describe` needs before it calls `__init__`."""

    script = "kit/cards/card.js"
    stylesheets = ("kit/page/widgets.css", "kit/cards/card.css")
    card = traitlets.Dict().tag(sync=True)
    record = traitlets.Unicode().tag(sync=True)  # the file, under whose name the page keeps drafts

    def __init__(self) -> None:
        self.replace_still: Callable[..., None] | None = None
        self._objection: tuple[str, Description] | None = None
        self._acting = False
        self._refreshing = RLock()  # so that a cell's thread cannot send an older card last
        super().__init__(card=self._shown(serial=0), record=str(progress.progress_file() or ""))
        self.on_msg(Card._receive)
        progress.watchers.add(self)

    def describe(self) -> Description:
        raise NotImplementedError

    def act(self, action: str, key: str, answer: str) -> None:
        """Handle a button of the part with this key. Raises Unreadable to object to the answer.

        The action "draft" brings what has been typed but not yet submitted.
        """
        raise NotImplementedError

    def saved(self) -> Description:
        """What a saved notebook shows. With an empty record it must be the same in every run."""
        return self.describe()

    def asks(self, key: str) -> bool:
        return key in (part["key"] for part in self.describe()["parts"])

    def latex(self, key: str, text: str) -> str:
        """How a part reads what is being typed. May raise Unreadable."""
        return ""

    def concerns(self, name: str) -> bool:
        """Whether an event of this name, from a cell or another card, changes this one."""
        return False

    def press(self, action: str, key: str = "", answer: str = "") -> None:
        if action != "draft":
            self._objection = None
        self._acting = True
        try:
            # A page that is out of date must not answer a question that it has not shown.
            if not key or self.asks(key):
                self.act(action, key, answer)
        except Unreadable as error:
            reply = {"reply": str(error), "status": "error", "judged": answer.strip()}
            self._objection = key, reply
        finally:
            self._acting = False
        self.refresh()

    def echo(self, key: str, text: str) -> str:
        try:
            latex = self.latex(key, text).strip() if text.strip() else ""
        except Unreadable as error:
            return str(error).partition("\n")[0]
        return latex and f"We read ${latex}$"

    def notice(self, event: progress.Event) -> None:
        if self.comm and not self._acting and self.concerns(event.name):
            self.refresh()

    def refresh(self) -> None:
        with self._refreshing:
            if self.replace_still:  # first, so that whatever the page shows, a save holds
                self.replace_still(self.still(), {})
            self.card = self._shown(self.card["serial"] + 1)

    def still(self) -> dict[str, str]:
        text = as_markdown(self._with_echoes(self.saved()))
        return {"text/plain": text, "text/markdown": quoted(f"{text}\n\n*{INVITATION}*")}

    def _shown(self, serial: int) -> Description:
        card = self._with_echoes(self.describe())
        for part in card["parts"]:
            if self._objection and self._objection[0] == part["key"]:
                part.update(self._objection[1])
        return as_html(card) | {"note": UNSAVED if progress.is_unsaved() else "", "serial": serial}

    def _with_echoes(self, card: Description) -> Description:
        for part in card["parts"]:
            if (field := part.get("field")) and field["kind"] == "line":
                field["echo"] = self.echo(part["key"], field["value"])
        return card

    def _receive(self, request: dict[str, str], _buffers: Any) -> None:
        action, key, answer = request["action"], request["key"], request["answer"]
        if action == "echo":
            self.send({"key": key, "answer": answer, "echo": html(self.echo(key, answer))})
        elif action == "catch up":
            self.send({"caughtUp": True})
        else:
            self.press(action, key, answer)


def show_card(card: Card) -> None:
    """Display a card, and keep its saved form up to date."""
    show(card, card.still())
    card.replace_still = still_replacer()
