"""In a real kernel, since cells and their ids exist nowhere else."""

from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel

SETUP = """
import gc
from ipywidgets.widgets.widget import _instances
from matplotlib.figure import Figure
from lecture_utils import explore
from tests.small_demos import dot, ramp, straight
def move(count):
    view = next(w for w in _instances.values() if hasattr(w, "scene"))
    for i in range(count):
        view.scene.move({"slope": i % 600 / 100 - 3})
        view._send_frame(1, [])
def shown():
    return sum(hasattr(widget, 'script') for widget in _instances.values())
def usage():
    gc.collect()
    alive = gc.get_objects()
    return len(_instances), sum(type(thing) is Figure for thing in alive), len(alive)
"""


@pytest.fixture
def run():
    manager, client = start_new_kernel(cwd=Path(__file__).parents[2])

    def run_cell(code, show="None", **metadata):
        content = {"code": code, "silent": False, "user_expressions": {"show": show}}
        client.shell_channel.send(client.session.msg("execute_request", content, metadata=metadata))
        # Read the frames as a page would: unread, they queue up in the kernel's memory.
        while client.get_iopub_msg(timeout=600)["content"].get("execution_state") != "idle":
            pass
        while (message := client.get_shell_msg(timeout=600))["msg_type"] != "execute_reply":
            pass
        reply = message["content"]
        assert reply["status"] == "ok", reply
        return eval(reply["user_expressions"]["show"]["data"]["text/plain"])

    run_cell(SETUP)
    yield run_cell
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_cell_releases_its_own_widgets_and_no_others(run):
    def widgets_after(code, **metadata):
        return run(code, "shown()", **metadata)

    assert widgets_after("explore(ramp)", cellId="a") == 1
    assert widgets_after("explore(ramp); explore(dot)", cellId="b") == 3
    assert widgets_after("explore(dot)", cellId="b") == 2
    assert widgets_after("pass", cellId="b") == 1
    assert widgets_after("pass", cellId="c", deletedCells=["a"]) == 0
    for _ in range(2):  # a front end that sends no ids
        assert widgets_after("explore(ramp)") == 1


def test_reruns_and_moves_leave_nothing_behind(run):
    """Counts objects. tests/benchmarks/footprint.py measures the bytes, over a longer run."""
    rerun = "explore(ramp, height=lambda x, slope: straight(x, slope))"

    def usage_after(reruns, moves):
        for _ in range(reruns):
            run(rerun, cellId="a")
        return run(f"move({moves})", "usage()", cellId="b")

    widgets, figures, objects = usage_after(2, 100)
    widgets_later, figures_later, objects_later = usage_after(3, 100)
    assert (widgets_later, figures_later) == (widgets, figures)
    assert objects_later - objects < 1000  # far fewer than a hundred frames' artists
