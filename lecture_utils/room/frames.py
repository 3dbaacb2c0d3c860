"""One demo's frames: drawn while the class votes, or else on request, behind a bounded queue.

A frame's place is the position of each control among its listed values.
"""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import Any

from tornado.web import HTTPError

from . import limits
from .painter import Painter

Place = tuple[int, ...]
_NEARBY = 7  # how many stops either way are drawn ahead for two sliders that move at once


@dataclass
class _Request:
    phone: str
    done: asyncio.Event = field(default_factory=asyncio.Event)


class Frames:
    def __init__(self, demo: dict[str, Any]) -> None:
        self.demo = demo
        self._spec: dict[str, Any] | None = None
        self._described, self._asked = asyncio.Event(), asyncio.Event()
        # Frames by place and backdrops by name. The last used comes last.
        self._kept: dict[Place | str, bytes] = {}
        self._backdrop_names: dict[Place | str, str] = {}
        self._kept_bytes = 0
        self._requests: dict[Place, _Request] = {}
        self._waiting: Counter[str] = Counter()
        self._spent: defaultdict[str, float] = defaultdict(float)  # the painter's seconds
        self._working = asyncio.create_task(self._work(Painter(demo)))

    async def spec(self) -> dict[str, Any]:
        await self._described.wait()
        if not self._spec:
            raise HTTPError(500)
        return self._spec

    async def frames(self, places: list[Place], phone: str) -> list[bytes]:
        """The frame at the first place, and those at the others that are already drawn."""
        sizes, wanted = [len(c["values"]) for c in (await self.spec())["controls"]], places[0]
        if len(wanted) != len(sizes) or any(map(int.__ge__, wanted, sizes)):
            raise HTTPError(404)
        if not self._frame(wanted):
            await self._request(wanted, phone)
        if not self._frame(wanted):
            raise HTTPError(500)
        return [frame for place in places if (frame := self._frame(place))]

    def backdrop(self, name: str) -> bytes:
        if name not in self._kept:
            raise HTTPError(404)
        return self._kept[name]

    def close(self) -> asyncio.Task[None]:
        """Returns the task that ends when the painter has."""
        self._working.cancel()
        return self._working

    async def _request(self, place: Place, phone: str) -> None:
        if self._waiting[phone] >= limits.QUEUED_A_PHONE:
            raise HTTPError(429)
        if place not in self._requests and len(self._requests) >= limits.QUEUED_FRAMES:
            raise HTTPError(503)
        self._waiting[phone] += 1
        self._asked.set()
        await self._requests.setdefault(place, _Request(phone)).done.wait()
        self._waiting -= Counter([phone])

    async def _work(self, painter: Painter) -> None:
        try:
            self._spec = await painter.paint(None)
            self._described.set()
            ahead = _likely_places(self._spec) if self._spec else iter(())
            while True:
                self._asked.clear()
                if self._requests:
                    await self._serve_request(painter)
                elif self._kept_bytes < limits.CACHE_BYTES / 2 and (place := next(ahead, ())):
                    await self._draw(painter, place)
                else:
                    await self._asked.wait()
        finally:
            for done in (self._described, *(request.done for request in self._requests.values())):
                done.set()
            await painter.close()

    async def _serve_request(self, painter: Painter) -> None:
        """Whoever has had the least of the painter's time goes next."""
        place, request = min(self._requests.items(), key=lambda item: self._spent[item[1].phone])
        began = time.monotonic()
        await self._draw(painter, place)
        self._spent[request.phone] += time.monotonic() - began
        self._requests.pop(place).done.set()

    async def _draw(self, painter: Painter, place: Place) -> None:
        if self._frame(place):
            return
        controls = zip((await self.spec())["controls"], place, strict=True)
        if drawn := await painter.paint({c["name"]: c["values"][at] for c, at in controls}):
            frame, backdrop, name = drawn
            self._backdrop_names[place] = name
            self._keep(place, frame)
            self._keep(name, backdrop)

    def _frame(self, place: Place) -> bytes | None:
        """If it is kept. Its backdrop counts as used after it, and so always outlasts it."""
        if place in self._kept:
            for address in (place, self._backdrop_names[place]):
                self._kept[address] = self._kept.pop(address)
        return self._kept.get(place)

    def _keep(self, address: Place | str, packet: bytes) -> None:
        self._kept_bytes += len(packet) - len(self._kept.pop(address, b""))
        self._kept[address] = packet
        while self._kept_bytes > limits.CACHE_BYTES:
            oldest = next(iter(self._kept))
            self._kept_bytes -= len(self._kept.pop(oldest))
            self._backdrop_names.pop(oldest, None)


def _likely_places(spec: dict[str, Any]) -> Iterator[Place]:
    """Each slider's stops, from the opening, each preset and each menu item; then nearby pairs."""
    controls = spec["controls"]
    sliders = [n for n, control in enumerate(controls) if control["kind"] == "slider"]
    menus = [n for n, control in enumerate(controls) if control["kind"] == "choice"]

    def place(settings: dict[str, Any]) -> Place:
        return tuple(control["values"].index(settings[control["name"]]) for control in controls)

    def moved(start: Place, changes: dict[int, int]) -> Place:
        return tuple(changes.get(n, at) for n, at in enumerate(start))

    def stops(n: int, start: Place) -> list[int]:
        return sorted(range(len(controls[n]["values"])), key=lambda at: abs(at - start[n]))

    opening = place(spec["opening"])
    chosen = [moved(opening, {n: at}) for n in menus for at in stops(n, opening)]
    for start in (opening, *chosen, *(place(settings) for _, settings in spec["presets"])):
        yield start
        yield from (moved(start, {n: at}) for n in sliders for at in stops(n, start))
    for pair in combinations(sliders, 2):
        for positions in product(*(stops(n, opening)[: 2 * _NEARBY + 1] for n in pair)):
            yield moved(opening, dict(zip(pair, positions, strict=True)))
