"""The public port: it counts connections, and cuts off one that sends too much."""

from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application

from . import limits


class MeteredStream(IOStream):
    def __init__(self, socket: Any, server: "LimitedServer", host: str) -> None:
        super().__init__(socket, max_buffer_size=2 * limits.HEADER_BYTES)
        self._server, self._host = server, host
        self._allowance = limits.Allowance(*limits.REQUEST_BYTES)

    def read_from_fd(self, buf: bytearray | memoryview) -> int | None:
        count = super().read_from_fd(buf)
        return 0 if count and not self._allowance.covers(count) else count  # 0 closes it

    def close_fd(self) -> None:
        self._server.forget(self._host, self)
        super().close_fd()


class LimitedServer(HTTPServer):
    def initialize(self, application: Application, most: int) -> None:  # type: ignore[override]
        super().initialize(
            application,
            max_header_size=limits.HEADER_BYTES,
            max_body_size=limits.BODY_BYTES,
            body_timeout=limits.IDLE_SECONDS,
            idle_connection_timeout=limits.IDLE_SECONDS,
        )
        self._free = most
        self._streams: dict[str, dict[IOStream, None]] = {}  # by host, oldest first

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        host = address[0]
        # A whole class may share one host, so none has a quota. Once full, the greediest gives way.
        if not self._free:
            greediest = max(self._streams.values(), key=len)
            if len(greediest) <= len(self._streams.get(host, ())) + 1:
                stream.close()
                return
            next(reversed(greediest)).close()
        metered = MeteredStream(stream.socket, self, host)
        self._streams.setdefault(host, {})[metered] = None
        self._free -= 1
        super().handle_stream(metered, address)

    def forget(self, host: str, stream: IOStream) -> None:
        self._free += 1
        del self._streams[host][stream]
        if not self._streams[host]:
            del self._streams[host]
