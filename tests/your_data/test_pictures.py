"""The demos' contract, on a bundled table and on one with awkward names, units and shapes."""

import numpy as np
import pandas as pd
import pytest

from lecture_utils import your_data
from lecture_utils.kit.figures.runtime import Scene
from tests.demos.contract import PICTURE_CHECKS, check_picture

NAMES = ["<b>x</b>", "$a$ or $\\frac", "_hidden", "身長", "a very long name " * 9]


def awkward(n=3000):
    rng = np.random.default_rng(0)
    x, z = rng.normal(size=(2, n))
    columns = [x, 1e6 * rng.lognormal(0, 1.5, n), rng.random(n) < 0.01, 1.7e9 + z, 1e-9 * x * z]
    responses = {"$y$": x**2 + z, "yes": rng.random(n) < 0.3, "k": rng.poisson(np.exp(x))}
    return pd.DataFrame(dict(zip(NAMES, columns, strict=True)) | responses)


SOME = ["bmi", "s3", "s5"]
CASES = {  # the arguments for the diabetes table, and for the awkward one
    "fit_distributions": (["progression"], [NAMES[1]]),
    "resample": (["bmi"], [NAMES[2]]),
    "correlate": ([SOME], [NAMES]),
    "fit_ols": (["progression", SOME], ["$y$", NAMES]),
    "fit_penalized": (["progression", [*SOME, "s1", "s2", "s4", "age"]], ["$y$", NAMES]),
    "fit_logistic": (["sex", SOME], ["yes", NAMES]),
    "fit_poisson": (["progression", SOME], ["k", NAMES]),
}


@pytest.mark.parametrize("name", CASES)
def test_contract(name):
    demo = getattr(your_data, name)(your_data.example(), *CASES[name][0]).demo
    for check in PICTURE_CHECKS:
        check(demo)


@pytest.mark.parametrize("name", CASES)
def test_awkward_columns_keep_the_layout(name):
    demo = getattr(your_data, name)(awkward(), *CASES[name][1]).demo
    for control_name, control in demo.controls.items():
        for value in control.values if control.kind == "choice" else control.values[::8]:
            check_picture(demo, {control_name: value})


def test_a_long_name_keeps_both_its_ends_and_its_title_fits():
    names = [
        f"How satisfied were you with the {thing} you received? (Q{n})"
        for n, thing in ((1, "food"), (2, "help"))
    ]
    result = your_data.correlate(awkward(50).iloc[1:, :2].set_axis(names, axis=1), names)
    check_picture(result.demo, {})
    assert "“How satisfied" in result.notes[1].partition("(Q2)” ")[2]
    assert result.notes[1].endswith("(Q2)”.")


def test_a_short_table_s_means_do_not_hide_its_rows():
    demo = your_data.fit_ols(your_data.example().head(9), "progression", "bmi").demo
    with Scene(demo, {}).drawn() as (stage, _):
        (means,) = (line for line in stage.figure.axes[1].lines if line.get_marker() == "X")
    assert len(means.get_xdata()) == 2


@pytest.mark.parametrize("name", ["correlate", "fit_penalized"])
def test_names_are_drawn_as_typed_or_explained(name):
    result = getattr(your_data, name)(awkward(), *CASES[name][1])
    with Scene(result.demo, {}).drawn() as (stage, _):
        texts = stage.figure.findobj(lambda artist: hasattr(artist, "get_parse_math"))
        plain = " ".join(text.get_text() for text in texts if not text.get_parse_math())
    assert all(name in plain for name in NAMES[:3])
    assert "The picture calls “身長” “column 4”." in result.notes and "column 4" in plain
