"""Every route that a phone has: the page, its socket, and the live demo's frames."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from tornado.iostream import StreamBufferFullError
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from . import limits
from .class_state import Hall, Refused
from .edition import EDITION, PACKAGE
from .frames import Frames

_FOR_EVER = "public, max-age=31536000, immutable"
_TYPES = {".js": "text/javascript", ".css": "text/css"}
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Read once, so that no request ever names a file.
_PAGE = (PACKAGE / "room/page/index.html").read_text("utf-8").replace("EDITION", EDITION)
_SCRIPTS = {
    f"{folder}/{file.name}": (_TYPES[file.suffix], file.read_bytes())
    for folder in ("kit/page", "kit/figures/page", "kit/slides", "room/page")
    for file in (PACKAGE / folder).iterdir()
    if file.suffix in _TYPES
}


class _Route(RequestHandler):
    def initialize(self, hall: Hall, frames: Frames) -> None:
        self.hall, self.frames = hall, frames

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")

    def compute_etag(self) -> None:
        return None

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()

    def for_ever(self, media_type: str, content: bytes) -> None:
        self.set_header("Content-Type", media_type)
        self.set_header("Cache-Control", _FOR_EVER)
        self.finish(content)


class _Page(_Route):
    def get(self) -> None:
        self.finish(_PAGE)


class _Script(_Route):
    def get(self, path: str) -> None:
        if path not in _SCRIPTS:
            raise HTTPError(404)
        self.for_ever(*_SCRIPTS[path])


class _Spec(_Route):
    async def get(self, demo: str) -> None:
        self.for_ever("application/json", json.dumps(await self.frames.spec(demo)).encode())


class _Packet(_Route):
    async def get(self, demo: str, kind: str, place: str) -> None:
        phone = self.request.headers.get("X-Phone")
        joined = phone if phone in self.hall.phones else None
        packet = await self.frames.packet((demo, kind, place), joined)
        self.for_ever("application/octet-stream", packet)


class _Socket(_Route, WebSocketHandler):
    """A message is `{serial}`, or `{serial, key, round, answer}`. Each is answered."""

    phone = ""

    def open(self, *arguments: str, **_: str) -> None:
        assert self.ws_connection
        self.phone, self.stream = arguments[0], self.ws_connection.stream
        self.stream.allowance = limits.Allowance(*limits.SOCKET_BYTES)  # type: ignore[union-attr]
        self.stream.max_write_buffer_size = limits.UNREAD_BYTES  # type: ignore[union-attr]
        self.allowance = limits.Allowance(*limits.MESSAGES)
        self.set_nodelay(True)
        sockets = self.hall.phones.setdefault(self.phone, [])
        sockets.append(self)
        if len(sockets) > limits.SOCKETS_A_PHONE:
            sockets.pop(0).hang_up()  # most likely left from before the phone slept
        self.hall.greet(self.phone, self)

    async def on_message(self, message: str | bytes) -> None:
        if not (self.allowance.covers() and (request := _request(message))):
            self.hang_up()
            return
        reply = {"answers": request["serial"]}
        if "round" in request:
            try:
                self.hall.vote(self.phone, request["key"], request["round"], request["answer"])
            except Refused as refusal:
                reply["refusal"] = str(refusal)
        text = json.dumps(reply | self.hall.own(self.phone))
        for socket in list(self.hall.phones.get(self.phone, ())):
            socket.send(text)
        await asyncio.sleep(0)  # other phones' turn

    def on_close(self) -> None:
        sockets = self.hall.phones.get(self.phone, [])
        with suppress(ValueError):
            sockets.remove(self)
        if not sockets:
            self.hall.phones.pop(self.phone, None)

    def send(self, text: str) -> None:
        try:
            # A failed write closes the socket, which is all that we need to hear of it.
            self.write_message(text).add_done_callback(lambda t: t.cancelled() or t.exception())
        except (WebSocketClosedError, StreamBufferFullError):
            self.hang_up()

    def hang_up(self) -> None:
        """At once: a polite close would go on reading for five seconds."""
        assert self.stream
        self.stream.close()


def _request(message: str | bytes) -> dict[str, Any] | None:
    with suppress(ValueError):
        match request := json.loads(message):
            case {"serial": int(), "key": str(), "round": int(), "answer": _}:
                return request | {"round": int(request["round"])}
            case {"serial": int()} if len(request) == 1:
                return request
    return None


def phones(hall: Hall, frames: Frames) -> Application:
    routes = {
        "/": _Page,
        "/socket/([0-9a-f]{32})": _Socket,
        rf"/{EDITION}/(\w+/page/[\w.]+)": _Script,
        rf"/{EDITION}/demos/(\w+)/spec": _Spec,
        rf"/{EDITION}/demos/(\w+)/(frame|backdrop)@([0-9.]{{0,60}})": _Packet,
    }
    shared = {"hall": hall, "frames": frames}
    return Application(
        [(path, route, shared) for path, route in routes.items()],
        websocket_max_message_size=limits.MESSAGE_BYTES,
        websocket_ping_interval=20,
    )
