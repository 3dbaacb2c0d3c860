import asyncio
import json
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from lecture_utils import demos, explore, predict, show_source, stats
from lecture_utils.kit.figures.formulas import FormulaError
from lecture_utils.kit.figures.packets import packets
from lecture_utils.kit.figures.runtime import Scene
from lecture_utils.kit.figures.widget import DemoView


def open_view(demo, **values):
    """A view that keeps what it sends, unpacked."""
    view = DemoView(Scene(demo, values))
    view.sent = []
    view.send = lambda message, buffers=(): view.sent.append((message, *map(unpack, buffers)))
    return view


def unpack(packet):
    return json.loads(zlib.decompress(packet))


def move(view, **settings):
    held = [message["backdrop"] for message, *_ in view.sent if "backdrop" in message]
    request = {"settings": settings, "serial": 1, "backdrops": held}
    view._handle_custom_msg(request, [])
    return view.sent[-1]


def drawing(demo, **values):
    return unpack(packets(Scene(demo, values)).frame)


def sent_ahead(view, changes, then=None):
    """The settings of the frames that the view sends, once it has no more to do."""

    async def run():
        view._handle_custom_msg({"settings": {}, "ahead": changes}, [])
        if then:
            then()
        await asyncio.gather(
            *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
        )

    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running on this one
        thread.submit(asyncio.run, run()).result()
    return [frame for message, *frames in view.sent if not message for frame in frames]


def test_a_broken_first_frame_fails_the_cell():
    with pytest.raises(FormulaError):
        explore(demos.gaussian, pdf=lambda x, mu, sigma: np.nan * x)


def test_a_later_error_is_shown_and_the_next_good_move_recovers():
    def fragile(x, mu, sigma):
        return stats.gaussian_pdf(x, mu, sigma) * ((float(mu) + 1) / (float(mu) + 1))

    view = open_view(demos.gaussian, pdf=fragile)
    assert "ZeroDivisionError" in move(view, mu=-1)[0]["error"]
    assert move(view, mu=1)[1] == drawing(demos.gaussian, mu=1)


def test_two_showings_of_one_demo_keep_their_own_settings():
    first, second = (open_view(demos.gaussian) for _ in range(2))
    move(first, mu=-2)
    assert move(second, k=2)[1] == drawing(demos.gaussian, k=2)
    assert move(first, k=3)[1]["code"] == "explore(demos.gaussian, mu=-2.0, k=3.0)"


def test_a_backdrop_is_sent_only_if_the_page_lacks_it():
    view = open_view(demos.clt)
    assert [len(move(view, n=n)) for n in (1, 2)] == [3, 2]
    message, frame, backdrop = move(view, source="uniform")
    assert message["backdrop"] == frame["backdrop"] and backdrop["pieces"]


def test_frames_sent_ahead_leave_the_demo_where_it_is_and_build_no_stage():
    view = open_view(demos.clt, n=1)
    frames = sent_ahead(view, [{"n": 2}, {"source": "uniform"}, {"n": 3}])
    assert frames == [drawing(demos.clt, n=2), drawing(demos.clt, n=3)]
    assert view.scene.settings["n"] == 1


def test_sending_ahead_gives_way_to_a_request_and_to_a_cell(monkeypatch):
    view = open_view(demos.gaussian)
    assert sent_ahead(view, [{"mu": 1}], then=lambda: move(view, mu=0)) == []
    monkeypatch.setattr("lecture_utils.kit.figures.ahead.cell_is_running", lambda: True)
    assert sent_ahead(view, [{"mu": 1}]) == []


@pytest.mark.parametrize("trouble", ["raises", "loops"])
def test_sending_ahead_stops_quietly_where_a_formula_goes_wrong(trouble):
    def pdf(x, mu, sigma):
        while mu < 0:
            assert trouble == "loops"
        return stats.gaussian_pdf(x, mu, sigma)

    view = open_view(demos.gaussian, pdf=pdf)
    frames = sent_ahead(view, [{"mu": mu} for mu in (1, -1, 3)])
    assert [frame["settings"]["mu"] for frame in frames] == [1] and len(view.sent) == 1


def test_a_value_between_steps_joins_the_slider():
    _, n, *_ = DemoView(Scene(demos.clt, {"n": 37})).spec["controls"]
    assert n["values"][n["values"].index(37) - 1 :][:3] == [35, 37, 40]


def test_source_is_shown_as_python(monkeypatch):
    shown = []
    monkeypatch.setattr("lecture_utils.kit.jupyter.source.display", shown.append)
    show_source(stats.ols)
    assert shown[0].data.startswith("```python\ndef ols(") and shown[0].data.endswith("\n```")


def test_something_that_is_not_a_demo_is_refused():
    for show in (explore, predict):
        with pytest.raises(TypeError, match="such as demos.clt"):
            show("clt")
