import gc
import os

# Inherited by every kernel that the tests start, nbval's included.
# The workers already fill the cores, and threads that wait for one only spin.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["STATS_REVIEW_PROGRESS"] = "off"

import pytest
from hypothesis import settings
from nbval.plugin import IPyNbCell

from tests.grouping import arrange
from tests.stored_outputs import compare_in_nbval

collect_ignore_glob = ["tests/releases/*/folder"]  # test_releases.py runs those notebooks

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    arrange(items)


def pytest_collection_finish():
    gc.freeze()  # or each of the cycle collector's passes walks through every library and test


def pytest_make_parametrize_id(val, argname):
    """A packed file's bytes hold the time, and the workers must agree on every test's name."""
    return argname if isinstance(val, bytes) else None


def pytest_itemcollected(item):
    if isinstance(item, IPyNbCell):
        compare_in_nbval(item)


@pytest.fixture
def record(tmp_path, monkeypatch):
    """A progress file of this test's own, not yet created."""
    path = tmp_path / "progress.jsonl"
    monkeypatch.setenv("STATS_REVIEW_PROGRESS", str(path))
    return path
