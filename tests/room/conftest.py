from contextlib import closing

import pytest

from tests.room.client import Room


@pytest.fixture(scope="session")
def shared_room(tmp_path_factory):
    with closing(Room(tmp_path_factory.mktemp("room"))) as running:
        yield running


@pytest.fixture
def room(shared_room):
    yield shared_room
    shared_room.ask(new_class=True)
    for results in shared_room.folder.glob("votes-*"):
        results.unlink()
