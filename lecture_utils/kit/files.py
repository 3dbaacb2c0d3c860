"""Writing the user's files."""

import os
from pathlib import Path
from typing import Any
from uuid import uuid4


def write_atomically(path: Path, content: bytes) -> None:
    """All or nothing, so that a crash or a full disk cannot leave half a file."""
    partial = path.with_name(f".{uuid4().hex}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def spreadsheet_safe(cell: Any) -> Any:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if isinstance(cell, str) and (cell[:1].isspace() or cell.startswith(tuple("=+-@＝＋－＠"))):
        return f"'{cell}"
    return cell
