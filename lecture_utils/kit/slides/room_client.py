"""The notebook's end of the link to the room."""

import json
import os
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

FOLDER_SETTING = "STATS_REVIEW_ROOM"
_PATIENCE_SECONDS = 2


def key_file(folder: Path) -> Path:
    """Holds the lecturer's port and secret while a room is open. Jupyter serves no hidden file."""
    return folder / ".room" / "key.json"


def ask_room(request: dict[str, Any]) -> dict[str, Any] | None:
    """The room's report, or None if no room answers. room/presenter_api.py lists the requests."""
    try:
        key = json.loads(key_file(Path(os.environ.get(FOLDER_SETTING, ""))).read_bytes())
        with closing(HTTPConnection("127.0.0.1", key["port"], _PATIENCE_SECONDS)) as link:
            link.request("POST", "/", json.dumps(request).encode(), {"X-Secret": key["secret"]})
            return json.load(link.getresponse())
    except (OSError, ValueError, HTTPException):
        return None
