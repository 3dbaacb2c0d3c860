"""The notebook's end of the line to the room."""

import json
import os
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from zlib import crc32

FOLDER_SETTING = "STATS_REVIEW_ROOM"
_PATIENCE_SECONDS = 2


def key_file(folder: Path) -> Path:
    """Holds the lecturer's port and secret while a room is open. Jupyter serves no hidden file."""
    return folder / ".room" / "key.json"


def ask_room(request: dict[str, Any]) -> dict[str, Any] | None:
    """The room's report, or None if no room answers. lectern.py lists the requests."""
    try:
        key = json.loads(key_file(Path(os.environ.get(FOLDER_SETTING, ""))).read_bytes())
        with closing(HTTPConnection("127.0.0.1", key["port"], _PATIENCE_SECONDS)) as line:
            line.request("POST", "/", json.dumps(request).encode(), {"X-Secret": key["secret"]})
            return json.load(line.getresponse())
    except (OSError, ValueError, HTTPException):
        return None


def poll(demo: Any, prediction: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """What the room is told of a demo's prediction at once, and what only at the reveal."""
    asked = {"text": prediction.question, "options": prediction.options, "scale": prediction.scale}
    # A reworded question starts with no votes.
    asked["key"] = f"{crc32(json.dumps([demo.name, prediction.preset, asked]).encode()):08x}"
    # The room is another process, and can draw only a demo that it can import.
    asked["demo"] = demo.name if demo.build.__module__.endswith(f".{demo.name}") else None
    truth = demo.truth(prediction)
    answer = {
        "truth": truth if prediction.options else float(truth),
        "reason": prediction.reason,
        "replies": [(mistake.answer, mistake.message) for mistake in prediction.mistakes],
    }
    return asked, answer
