"""A card of questions, each with a place to answer, buttons and a reply.

A card keeps no state of its own: it describes what the progress record says, whenever that changes.
"""

from html import escape
from typing import Any

import traitlets

from ..jupyter.scripted import Scripted, styles
from ..marking import progress
from ..marking.exercise import UNSAVED
from ..marking.maths import Unreadable
from ..markup import html, mathml

Description = dict[str, Any]  # see card.js
MAX_DRAFT = 10_000  # characters kept of what was typed but not checked


class Card(Scripted):
    script = "kit/cards/card.js"
    _css = styles("kit/page/widgets.css", "kit/cards/card.css")
    card = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(card={"serial": 0})
        self._objection: tuple[str, Description] | None = None
        self._acting = False
        self.refresh()
        self.on_msg(Card._receive)
        progress.watchers.add(self)

    def describe(self) -> Description:
        raise NotImplementedError

    def act(self, action: str, key: str, answer: str) -> None:
        """Handle a button of the part with this key. Raises Unreadable to object to the answer."""
        raise NotImplementedError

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
            reply = {"reply": html(str(error)), "status": "error", "judged": answer.strip()}
            self._objection = key, reply
        finally:
            self._acting = False
        self.refresh()

    def echo(self, key: str, text: str) -> str:
        try:
            latex = self.latex(key, text) if text.strip() else ""
        except Unreadable as error:
            return html(str(error).partition("\n")[0])
        return latex and f"<p>We read {mathml(latex)}</p>"

    def notice(self, event: progress.Event) -> None:
        if self.comm and not self._acting and self.concerns(event.name):
            self.refresh()

    def refresh(self) -> None:
        card = self.describe()
        for part in card["parts"]:
            if (field := part.get("field")) and field["kind"] == "line":
                field["echo"] = self.echo(part["key"], field["value"])
            if self._objection and self._objection[0] == part["key"]:
                part.update(self._objection[1])
        note = UNSAVED if progress.is_unsaved() else ""
        self.card = card | {"note": note, "serial": self.card["serial"] + 1}

    def _receive(self, request: dict[str, str], _buffers: Any) -> None:
        action, key, answer = request["action"], request["key"], request["answer"]
        if action == "echo":
            self.send({"key": key, "answer": answer, "echo": self.echo(key, answer)})
        else:
            self.press(action, key, answer)


def quoted_still(title: str, question: str, invitation: str) -> dict[str, str]:
    """A question in plain text, for readers without a kernel."""
    return {
        "text/plain": f"{title}. {question} {invitation}",
        "text/html": f"<blockquote><p><b>{title}.</b> {escape(question, quote=False)}</p>"
        f"<p><i>{invitation}</i></p></blockquote>",
    }
