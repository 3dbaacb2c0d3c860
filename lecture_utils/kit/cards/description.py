"""What a card shows, as plain data, and its two forms: HTML for view.js, and Markdown to save.

A card has a `title` and `parts`, and perhaps a `badge`, a menu of `topics` with its `topic`, and
a `fold` with a `summary` and a `text`. A part has a `key`, a `question` and `actions`, of which
Enter presses the first. It may also have:

    field    kind (line, text, radio or checkbox), label, value; options, placeholder, echo, locked
    spent    the actions with nothing more to give
    confirm  by action, a question to ask before it is taken
    reply    with its `status`, and `judged`, the answer that it is about
    help     hints and the solution
    line     a number line with the guess and the truth

Questions, options, echoes, replies, help and the fold's text are Markdown. The rest is plain text.
"""

import re
import textwrap
from collections.abc import Iterator
from html import escape
from typing import Any

from ..markup import html
from ..text import section_link

Description = dict[str, Any]
_SAVED_WIDTH = 80  # of an explanation's lines, since some viewers never wrap a code block


def lesson_link(notebook: str, section: str) -> str:
    number = notebook.partition("_")[0]
    place = f"lesson {int(number)}" if number.isdecimal() else notebook
    return f"[{section}](<{section_link(notebook, section)}>) ({place})"


def as_html(card: Description) -> Description:
    """The same description, with HTML in place of Markdown."""
    shown = card | {
        "parts": [_typeset(part, "question", "reply", "help") for part in card["parts"]]
    }
    for part in shown["parts"]:
        if field := part.get("field"):
            part["field"] = _typeset(field, "echo")
            if "options" in field:
                part["field"]["options"] = [[value, html(text)] for value, text in field["options"]]
    if "fold" in card:
        shown["fold"] = _typeset(card["fold"], "text")
    return shown


def _typeset(fields: Description, *names: str) -> Description:
    return fields | {name: html(fields[name]) for name in names if name in fields}


def as_markdown(card: Description) -> str:
    """The questions and the student's work, for a reader with no kernel.

    It is not HTML, because JupyterLab strips MathML from a notebook that it does not trust.
    """
    paragraphs = [text for part in card["parts"] for text in _paragraphs(part) if text]
    if badge := card.get("badge"):
        paragraphs.append(f"**{badge}**")
    if fold := card.get("fold"):
        summary = f"<details><summary>{escape(fold['summary'])}</summary>"
        paragraphs += [summary, fold["text"], "</details>"]
    return f"**{card['title']}.** " + "\n\n".join(paragraphs)


def quoted(markdown: str) -> str:
    return textwrap.indent(markdown, "> ", lambda _: True)


def _paragraphs(part: Description) -> Iterator[str]:
    yield part["question"]
    if field := part.get("field"):
        yield from _answer(field)
    if part.get("reply"):
        if field and part.get("judged", field["value"]) != field["value"]:
            yield f"*About the answer last checked, {_code(part['judged'] or 'nothing')}:*"
        yield part["reply"]
    yield part.get("help", "")


def _answer(field: Description) -> Iterator[str]:
    label, value, options = f"**{field['label']}:**", field["value"], field.get("options", ())
    if field["kind"] == "checkbox":
        ticked = value.split()
        yield "\n".join(f"- {'☑' if name in ticked else '☐'} {text}" for name, text in options)
        return
    yield "\n".join(f"- **{letter}.** {text}" for letter, text in options)
    if value and field["kind"] == "text":
        lines = "\n".join(textwrap.fill(line, _SAVED_WIDTH) for line in value.splitlines())
        fence = _backticks(value, 3)
        yield label
        yield quoted(f"{fence}\n{lines}\n{fence}")
    elif value:
        echo = field.get("echo", "")
        is_plain = echo.endswith(f"${value}$")  # it reads just as it was typed
        yield f"{label} {_code(value)}\N{EM SPACE}{'' if is_plain else echo}".strip()


def _code(typed: str) -> str:
    """Markdown that shows what was typed, and gives it no meaning."""
    ticks = _backticks(typed, 1)
    return f"{ticks} {' '.join(typed.split())} {ticks}"


def _backticks(typed: str, fewest: int) -> str:
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", typed))])
