import io
import math
import threading
from concurrent.futures import ThreadPoolExecutor

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from lecture_utils import demos, stats
from lecture_utils.kit.figures.controls import log_slider, slider
from lecture_utils.kit.figures.formulas import FormulaError
from lecture_utils.kit.figures.runtime import Scene, cached_stage, demo
from lecture_utils.kit.figures.style import DATA
from lecture_utils.kit.text import format_value


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"sorce": "uniform"}, "no control called 'sorce'. Did you mean 'source'.*'n', 'seed'"),
        ({"source": "cauchy"}, "Did you mean 'Cauchy'.*'fair coin'"),
        ({"source": ["uniform"]}, "Choose from"),
        *(({"n": n}, "whole number from 1 to 1000") for n in (0, 1001, 2.5, "3", np.nan, True)),
        ({"standardize_mean": 3}, "must be a function"),
    ],
)
def test_a_wrong_setting_says_what_is_allowed(values, message):
    with pytest.raises((TypeError, ValueError), match=message):
        demos.clt.render(**values)


def test_a_value_between_steps_is_used_as_given():
    assert demos.gaussian.render(sigma=np.float32(1.125)).readout["variance σ²"] == 1.125**2
    assert demos.clt.render(n=37) == demos.clt.render(n=37.0) != demos.clt.render(n=35)


def test_sliders_land_on_round_values():
    assert slider("", -0.3, 0.3, 0.1, default=0).values == (-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3)
    assert log_slider("", 1, 20, default=1).values == (*range(1, 11), 12, 15, 20)


@pytest.mark.parametrize(
    ("value", "text"),
    [(-1 / 3, "−0.3333"), (12345.6, "12,346"), (-1e-17, "0"), (7, "7"), (2e-5, "2e−05")],
)
def test_format_value(value, text):
    assert format_value(value) == text


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        (lambda x, mu, sigma: 1 / 0, "Your pdf raised ZeroDivisionError"),
        (lambda x, mu, sigma: math.exp(-(x**2)), "one number at a time"),
        (lambda x, mu, sigma: 1 if x > 0 else 0, "one number at a time"),
        (lambda x, mu, sigma: np.log(x), "returned nan"),
        (lambda x, mu, sigma: None, "returned nothing"),
        (lambda x, mu, sigma: 0.5, "a single number where the picture needs an array"),
        (lambda x, mu, sigma: x * 1j, "real numbers"),
    ],
)
def test_a_broken_formula_is_explained(formula, message):
    with pytest.raises(FormulaError, match=message):
        demos.gaussian.render(pdf=formula)


def test_an_error_shows_the_students_line_and_a_name_that_a_later_cell_changed(monkeypatch):
    def pdf(x, mu, sigma):
        return stats.gaussian_pdf(x, mu, sigma)

    scene = Scene(demos.gaussian, {"pdf": pdf})
    monkeypatch.setitem(globals(), "stats", [1, 2])
    with pytest.raises(FormulaError) as caught:
        scene.frame()
    (shown,) = caught.value._render_traceback_()
    assert "AttributeError" in shown and "uses stats, which a later cell has changed" in shown
    assert shown.endswith(": return stats.gaussian_pdf(x, mu, sigma)")


def test_an_edited_formula_is_drawn_and_noted():
    def scaled(factor):
        return demos.gaussian.render(pdf=lambda *a: factor * stats.gaussian_pdf(*a))

    assert scaled(1) == demos.gaussian.render()
    assert "your pdf" in scaled(0.5).note and "off the axes" not in scaled(0.5).note
    assert "off the axes" in scaled(50).note


def test_a_formula_cannot_damage_the_demo_by_changing_its_arguments():
    def in_place(x, mu, sigma):
        x -= mu
        return stats.gaussian_pdf(x, 0, sigma)

    scene = Scene(demos.gaussian, {"pdf": in_place})
    assert scene.frame() == scene.frame() == demos.gaussian.render()


def test_data_is_copied_as_it_is_passed_in():
    @demo(x=slider("x", 0, 1, 1, default=0), presets={})
    def total(fig, numbers=(0,)):
        ax = fig.subplots()
        return lambda x: DATA.points(ax, x, 0) or {"total": sum(numbers)}

    numbers = [1, 2]
    scene = Scene(total, {"numbers": numbers})
    numbers.append(100)
    assert scene.frame().readout == {"total": 3}


def test_the_students_matplotlib_and_numpy_state_neither_leaks_in_nor_changes():
    ours = demos.bernoulli.render().image
    cached_stage.cache_clear()
    random_state = repr(np.random.get_state())  # noqa: NPY002
    with mpl.rc_context({"text.color": "white", "font.size": 30, "savefig.bbox": "tight"}):
        theirs = dict(dict.items(mpl.rcParams))
        assert demos.bernoulli.render().image == ours
        assert dict(dict.items(mpl.rcParams)) == theirs
    assert repr(np.random.get_state()) == random_state  # noqa: NPY002


def test_a_cell_that_plots_while_a_demo_is_drawn_keeps_its_own_style():
    with Scene(demos.gaussian, {}).drawn(), ThreadPoolExecutor() as cell:
        assert not mpl.rcParams["axes.spines.top"]
        assert cell.submit(lambda: Figure().subplots().spines["top"].get_visible()).result()


def test_two_threads_do_not_corrupt_each_others_frames():
    expected = {d: d.render().image for d in (demos.gaussian, demos.bernoulli)}
    results = []

    def paint(d):
        results.extend(d.render().image == expected[d] for _ in range(10))

    threads = [threading.Thread(target=paint, args=(d,)) for d in expected]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == [True] * 20


@pytest.mark.parametrize("name", demos.__all__)
def test_the_line_of_code_reproduces_each_preset(name):
    shown = getattr(demos, name)
    for preset in shown.presets.values():
        line = shown.code(**preset)
        scene = eval(line, {"demos": demos, "explore": lambda d, /, **v: Scene(d, v)})
        assert (scene.demo, scene.settings) == (shown, Scene(shown, preset).settings)


def test_saving_a_picture(tmp_path):
    before = demos.clt.render(n=2).image
    for suffix, start in {"png": b"\x89PNG", "svg": b"<?xml", "PDF": b"%PDF"}.items():
        demos.clt.save(tmp_path / f"clt.{suffix}", n=2)
        assert (tmp_path / f"clt.{suffix}").read_bytes().startswith(start)
    saved, shown = (
        np.asarray(Image.open(file).convert("L"), dtype=float)
        for file in (tmp_path / "clt.png", io.BytesIO(before))
    )
    top = 112  # two lines of words
    assert np.abs(saved[top : top + len(shown)] - shown).max() < 60  # only JPEG's rounding
    assert saved[:top].min() < 100 and saved[top + len(shown) :].min() < 100
    assert demos.clt.render(n=2).image == before
    with pytest.raises(ValueError, match="'png', 'svg', 'pdf'"):
        demos.clt.save(tmp_path / "clt.gif")
    assert not (tmp_path / "clt.gif").exists()


@pytest.mark.parametrize("obstacle", ["ticks", "twin", "offset"])
def test_a_title_rises_above_what_tops_its_panel(obstacle):
    @demo(x=slider("x", 0, 1, 0.5, default=0), presets={})
    def crowded(fig):
        ax = fig.subplots()
        ax.set(title="A title", ylim=(0, 1e9 if obstacle == "offset" else 1))
        if obstacle == "ticks":
            ax.xaxis.tick_top()
        if obstacle == "twin":
            ax.twiny()
        return lambda x: {"x": x}

    with Scene(crowded, {}).drawn() as (stage, _):
        stage.paint()
        ax = stage.figure.axes[-1]
        under = ax.yaxis.get_offset_text() if obstacle == "offset" else ax.get_xticklabels()[0]
        (title,) = stage.figure.findobj(lambda a: isinstance(a, Text) and a.get_text() == "A title")
        assert title.get_window_extent().y0 >= under.get_window_extent().y1 - 1
