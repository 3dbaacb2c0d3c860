"""Copy each lesson's part of the formula sheet into its Recap.

The copy is plain Markdown, so that it reads with no kernel. `formulas.py` is the one to edit.
"""

import re
from pathlib import Path

from ..kit.files import write_atomically

SHEET = "formulas.py"
# The lines of a lesson's cell that has the tag "formulas".
_COPY = re.compile(r'(?m)^(# %% \[markdown\].*tags=\[[^\]]*"formulas".*\n)(?:#(?! %%).*\n)*')


def with_formulas(lesson: Path) -> str:
    """The lesson's source, with the items of the sheet that link to it in its tagged cell."""
    source, sheet = lesson.read_text("utf-8"), lesson.with_name(SHEET)
    if not sheet.exists():
        return source
    link = f"]({lesson.stem}.ipynb#"
    items = re.findall(r"(?m)^# - .*\n(?:#  +\S.*\n)*", sheet.read_text("utf-8") + "\n")
    own = "".join(item.replace(link, "](#") for item in items if link in item)
    heading = f"# From the [formula sheet]({sheet.stem}.ipynb):\n#\n"
    return _COPY.sub(lambda cell: cell[1] + (heading + own if own else ""), source)


def copy_formulas(folder: Path) -> list[Path]:
    """Bring every copy in the folder up to date, and return the sources that changed."""
    changed = []
    for lesson in sorted(folder.glob("*.py")):
        if (fresh := with_formulas(lesson)) != lesson.read_text("utf-8"):
            write_atomically(lesson, fresh.encode())
            changed.append(lesson)
    return changed
