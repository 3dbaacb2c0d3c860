"""What the student chose in the pickers, kept in a file beside the notebook."""

import json
from pathlib import Path
from typing import Any

from ...kit.files import write_atomically

FILE = ".your-data.json"
VERSION = 1


def recall(*keys: str) -> Any:
    """What is stored under these keys, or None."""
    found = _stored()
    if found.get("version") != VERSION:
        return None
    for key in keys:
        found = found.get(key) if isinstance(found, dict) else None
    return found


def remember(*keys: str, value: Any) -> str:
    """Store the value. If that fails, the result says so, for the student."""
    stored = _stored()
    if stored.setdefault("version", VERSION) != VERSION:
        return f"Your choices will not survive a restart: {FILE} is from another version."
    place = stored
    for key in keys[:-1]:
        if not isinstance(place.get(key), dict):
            place[key] = {}
        place = place[key]
    place[keys[-1]] = value
    try:
        write_atomically(
            Path(FILE), json.dumps(stored, indent=1, default=str, skipkeys=True).encode()
        )
    except OSError as error:
        return f"Your choices will not survive a restart. Cannot write {FILE}: {error.strerror}."
    return ""


def _stored() -> Any:
    try:
        stored = json.loads(Path(FILE).read_text("utf-8"))
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) else {}
