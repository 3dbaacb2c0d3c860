import socket
from types import SimpleNamespace

import psutil
import pytest

from lecture_utils.delivery import launcher
from lecture_utils.kit.slides.room_client import FOLDER_SETTING, ask_room, key_file
from lecture_utils.room.addresses import CannotOpen, join_address, split_address


@pytest.fixture
def interfaces(monkeypatch):
    def have(down=(), **addresses):
        entries = {
            name: [
                SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)
            ]
            for name, ip in addresses.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return have


def test_the_default_address_is_the_real_networks(interfaces):
    others = {"lo": "127.0.0.1", "eth0": "192.0.2.1", "en5": "169.254.1.1", "en6": "fe80::1"}
    interfaces(["eth0"], **others, docker0="192.0.2.2", utun3="192.0.2.3", wlan0="192.0.2.4")
    assert split_address(None) == ("192.0.2.4", 8765)
    assert split_address(":9000") == ("192.0.2.4", 9000)
    assert join_address("0.0.0.0", 9000, None) == "http://192.0.2.4:9000/"
    interfaces(["eth0"], **others)
    with pytest.raises(CannotOpen, match="on no network"):
        split_address(None)


def test_a_given_address():
    assert split_address("[::1]:80") == ("::1", 80)
    assert split_address("localhost") == ("localhost", 8765)
    assert join_address("::1", 80, None) == "http://[::1]:80/"
    assert join_address("::1", 80, "https://example.edu/room") == "https://example.edu/room/"
    for wrong in ("9000", "localhost:70000", "localhost:x", "http://localhost:80"):
        with pytest.raises(CannotOpen, match="HOST:PORT"):
            split_address(wrong)
    with pytest.raises(CannotOpen, match="http://"):
        join_address("::1", 80, "example.edu")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command with `lab` in place of JupyterLab."""
    monkeypatch.setenv(FOLDER_SETTING, str(tmp_path))

    def run(lab, *options, folder=tmp_path):
        monkeypatch.setattr(launcher, "deliver", lambda *_: [])
        monkeypatch.setattr(launcher, "open_jupyterlab", lambda _, rest, *__: lab(rest))
        launcher.main([*options, str(folder)])

    return run


def test_the_room_lasts_as_long_as_jupyterlab(run, tmp_path, capsys):
    seen, before = [], psutil.Process().children()
    run(lambda rest: seen.append((rest, ask_room({}))), "--port=1")
    run(lambda rest: seen.append((rest, ask_room({}))), "--room", "--room-address", "127.0.0.1:0")
    assert seen[0] == (["--port=1"], None) and seen[1][0] == []
    assert f"join at {seen[1][1]['join']} " in capsys.readouterr().out
    assert psutil.Process().children() == before and not key_file(tmp_path).exists()


def test_a_busy_port_and_a_second_room_get_one_line(run, room):
    with pytest.raises(SystemExit, match=rf"^stats-review: port {room.port} is busy[^\n]*$"):
        run(pytest.fail, f"--room-address=127.0.0.1:{room.port}")
    with pytest.raises(SystemExit, match=r"^stats-review: a room is already open[^\n]*$"):
        run(pytest.fail, "--room-address=127.0.0.1:0", folder=room.folder)
    assert room.ask()
