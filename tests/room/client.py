"""A room on loopback, with a lecturer and phones that speak its protocol."""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import closing, contextmanager
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import patch

import websocket

from lecture_utils import demos
from lecture_utils.kit.slides.room_client import FOLDER_SETTING, ask_room, poll
from lecture_utils.room.edition import EDITION
from lecture_utils.room.opening import KeptRoom

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@cache
def question(name):
    demo = getattr(demos, name)
    return poll(demo, demo.prediction())


def showing(name, phase):
    asked, answer = question(name)
    revealed = {"answer": answer, "settings": {}} if phase == "reveal" else {}
    return asked | {"title": name, "phase": phase} | revealed


def get(port, path, method="GET", body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", port, 120)) as line:
        line.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
        response = line.getresponse()
        response.body = response.read()
        return response


class Room(KeptRoom):
    def __init__(self, folder):
        super().__init__(folder, "127.0.0.1:0", None)
        self.folder, self.phones = folder, []
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])

    def ask(self, **request):
        with patch.dict(os.environ, {FOLDER_SETTING: str(self.folder)}):
            return ask_room(request)

    def show(self, name, phase="ask", **changes):
        return self.ask(show=showing(name, phase) | changes)

    def phone(self, name=None, **options):
        self.phones.append(Phone(options.pop("port", self.port), name, **options))
        return self.phones[-1]

    def dismiss(self):
        while self.phones:
            self.phones.pop().socket.shutdown()


class Phone:
    def __init__(self, port, name=None, **options):
        self.port, self.name = port, name or secrets.token_hex(16)
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/socket/{self.name}", 60, http_no_proxy=["127.0.0.1"], **options
        )
        self.heard = []
        self.hear()

    def hear(self):
        message = json.loads(self.socket.recv())
        self.heard.append(message)
        self.state, self.own = message.get("state") or self.state, message
        return message

    def say(self, **request):
        serial = secrets.randbelow(10**9)
        self.socket.send(json.dumps(request | {"serial": serial}))
        while self.hear().get("answers") != serial:
            pass
        return self.own

    def vote(self, answer, round_=1):
        return self.say(key=self.say()["key"], round=round_, answer=answer)

    def get(self, path):
        return get(self.port, f"/{EDITION}/demos/{path}", X_Phone=self.name)

    def is_cut_off(self):
        try:
            while self.socket.recv():
                pass
        except (websocket.WebSocketConnectionClosedException, ConnectionError):
            pass
        return True  # or else the read has timed out, and raised


@contextmanager
def nginx(room_port, scratch):
    """The documented set-up, moved to loopback. Yields its port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = (Path(__file__).parents[2] / "docs/nginx.conf").read_text("utf-8")
    for ours, here in {
        "listen 80;": f"listen 127.0.0.1:{port};",
        "127.0.0.1:8765": f"127.0.0.1:{room_port}",
        "/var/cache/nginx-room": f"{scratch}/cache",
    }.items():
        assert site.count(ours) == 1
        site = site.replace(ours, here)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {scratch}/{kind};" for kind in kinds)
    (scratch / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {scratch}/pid; "
        f"events {{ worker_connections 16384; }} http {{ access_log off; {temporary}\n{site} }}",
        "utf-8",
    )

    def listening():
        assert process.poll() is None, (scratch / "log").read_text("utf-8")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([NGINX, "-c", scratch / "nginx.conf", "-e", scratch / "log"]) as process:
        try:
            until(listening)
            yield port
        finally:
            process.terminate()
