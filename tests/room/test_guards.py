"""What a phone may have, and what it is refused."""

import asyncio
import json
import os
import re
import socket
import threading
import zlib
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil
import pytest
import websocket
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError

from lecture_utils import demos
from lecture_utils.kit.figures.packets import packets
from lecture_utils.kit.figures.runtime import Scene
from lecture_utils.kit.slides.room_client import key_file
from lecture_utils.room import frames, limits
from lecture_utils.room.connection_limits import Door
from lecture_utils.room.edition import EDITION
from tests.room.client import NGINX, get, nginx, showing


def test_frames_come_only_after_the_reveal_and_are_the_notebooks(room):
    room.show("gaussian")
    phone = room.phone()
    for path in ("gaussian/spec", "gaussian/frame@0.1.2", "clt/spec"):
        refused = phone.get(path)
        assert (refused.status, refused.headers["Cache-Control"]) == (404, "no-store")
    room.show("gaussian", "reveal")
    controls = json.loads(phone.get("gaussian/spec").body)["controls"]
    settings = {control["name"]: control["values"][at] for at, control in enumerate(controls)}
    drawn, frame = packets(Scene(demos.gaussian, settings)), phone.get("gaussian/frame@0.1.2")
    assert zlib.decompress(frame.body) == zlib.decompress(drawn.frame)
    assert phone.get("gaussian/backdrop@").body == drawn.backdrop
    assert "immutable" in frame.headers["Cache-Control"]
    for place in ("0.1", "0.1.2.3", "0.1.999", "0.01.2", "0..2", "-1.1.2", ""):
        assert phone.get(f"gaussian/frame@{place}").status == 404
    assert get(room.port, f"/{EDITION}/demos/gaussian/frame@1.1.1").status == 403

    for painter in psutil.Process(room.process.pid).children():
        painter.kill()
    assert 200 in [phone.get("gaussian/frame@2.2.2").status for _ in range(2)]


@pytest.mark.parametrize(
    "path",
    [
        "/api/kernels",
        "/lab",
        "/.room/key.json",
        f"/{EDITION}/room/class_state.py",
        f"/{EDITION}/room/page/../ballots.py",
        f"/{EDITION}/room/page/%2e%2e%2fhall.py",
        "/0123456789/room/page/phone.js",
    ],
)
def test_there_is_nothing_else_to_fetch(room, path):
    assert get(room.port, f"/{EDITION}/room/page/phone.js").status == 200
    assert get(room.port, path).status == 404


def test_the_lecturers_actions_need_the_private_port_and_its_secret(room):
    key = json.loads(key_file(room.folder).read_bytes())
    request = json.dumps({"show": showing("metrics", "ask")})
    assert get(key["port"], "/", "POST", request, X_Secret="wrong").status == 403
    with suppress(ConnectionError):
        assert get(room.port, "/", "POST", request, X_Secret=key["secret"]).status == 400
    phone = room.phone()
    phone.socket.send(json.dumps({"serial": 1, "new_class": True}))
    assert phone.is_cut_off() and not room.ask()["showing"]
    assert get(key["port"], "/", "POST", request, X_Secret=key["secret"]).status == 200
    listening = [c for c in psutil.Process(room.process.pid).net_connections() if not c.raddr]
    assert {c.laddr.ip for c in listening} == {"127.0.0.1"}


def test_another_sites_page_cannot_vote(room):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        room.phone(origin="http://elsewhere.invalid")


@pytest.mark.parametrize(
    "messages",
    [
        ["not JSON"],
        ["[" * 500],
        [json.dumps({"serial": 1, "key": "k" * 512, "round": 1, "answer": 0})],
        ['{"serial": 1}'] * 200,
        [None] * 200,
    ],
    ids=["garbled", "nested", "long", "fast", "pings"],
)
def test_a_noisy_phone_is_cut_off_and_its_neighbour_votes(room, messages):
    room.show("metrics")
    noisy, neighbour = room.phone(), room.phone()
    with suppress(ConnectionError):
        for message in messages:
            noisy.socket.send(message) if message else noisy.socket.ping("x" * 120)
    assert neighbour.vote(1)["mine"] == [1, None] and noisy.is_cut_off()


def test_a_phones_oldest_socket_gives_way(room):
    first = room.phone()
    *_, last = [room.phone(first.name) for _ in range(limits.SOCKETS_A_PHONE)]
    assert first.is_cut_off() and last.say()


def test_a_long_header_is_refused(room):
    with pytest.raises(ConnectionError):
        get(room.port, "/", Cookie="c" * limits.HEADER_BYTES)


def test_when_full_the_host_with_most_connections_gives_way():
    async def knock(hosts):
        door, ends = Door(Application(), 3), []
        with ExitStack() as stack:
            for host in hosts:
                ours, theirs = map(stack.enter_context, socket.socketpair())
                door.handle_stream(IOStream(theirs), (host, 1))
                ends.append(theirs)
                await asyncio.sleep(0)
            still_open = [end.fileno() != -1 for end in ends]
            await door.close_all_connections()
            return still_open

    assert in_thread(knock("aaaabb")) == [True, True, False, False, True, False]


def in_thread(coroutine):
    """Playwright may be running a loop on this one."""
    with frames.ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_the_queue_is_bounded_and_serves_the_least_served_phone_first(monkeypatch):
    gate, painted = threading.Event(), []
    spec = {"controls": [{"name": "n", "values": list(range(9))}], "fixed": [], "opening": {}}

    def paint(_, demo, settings):
        if not settings:
            return spec
        gate.wait(60)
        painted.append(settings["n"])
        return b"frame", b"backdrop"

    monkeypatch.setattr(frames.Painter, "paint", paint)
    monkeypatch.setattr(limits, "QUEUED_FRAMES", 3)
    monkeypatch.setattr(limits, "CACHE_BYTES", 20)

    async def ask():
        with closing(frames.Frames()) as source:
            source.turn_to("d", live=True)
            await source.spec("d")
            asks = zip("0123450", ["noisy"] * 3 + ["quiet", "late", "late", "late"], strict=True)
            tasks = [asyncio.ensure_future(source.packet(("d", "frame", n), p)) for n, p in asks]
            await asyncio.wait([tasks[2], tasks[4], tasks[5]])  # refused while the painter is busy
            gate.set()
            answers = await asyncio.gather(*tasks, return_exceptions=True)
            await source.packet(("d", "frame", "1"), None)
            with pytest.raises(HTTPError):  # the oldest has left the cache
                await source.packet(("d", "frame", "0"), None)
            return [getattr(answer, "status_code", 200) for answer in answers]

    assert in_thread(ask()) == [200, 200, 429, 200, 503, 503, 200]
    assert painted == [0, 3, 1]


def test_nginx_passes_votes_and_serves_a_repeated_frame_from_its_cache(room, tmp_path):
    if not NGINX:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    with nginx(room.port, tmp_path) as port:
        room.show("gaussian")
        phone = room.phone(port=port)
        assert phone.vote("0.4")["mine"] == [0.4, None]
        assert phone.get("gaussian/frame@3.3.3").status == 404
        room.show("gaussian", "reveal")
        first = phone.get("gaussian/frame@3.3.3")
        room.show("metrics")  # the room itself would now refuse it
        second = room.phone(port=port).get("gaussian/frame@3.3.3")
        assert (first.headers["X-Cache"], second.headers["X-Cache"]) == ("MISS", "HIT")
        assert first.status == 200 and first.body == second.body
        assert [get(port, "/").headers["X-Cache"] for _ in range(2)] == ["MISS", "MISS"]


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs/room.md").read_text("utf-8")
    table = manual.partition("## Limits")[2].partition("\n## ")[0]
    stated = {int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", table)}
    for name, limit in vars(limits).items():
        if name.isupper() and not name.startswith("_"):
            assert set(limit if isinstance(limit, tuple) else [limit]) <= stated, name
