"""Saved results are whole, inert in a spreadsheet, and replace nothing."""

import csv

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from PIL import Image

from lecture_utils import your_data

TABLE = pd.DataFrame(
    {
        "=1+1": [1.0, 2, 3, 4, 5, 6, 7, np.nan],
        "@arm": ["+a", "-b", "\t=c;=d", "+a", "-b", "\t=c;=d", "+a", "-b"],
        "fitted": [-2.0, 1, 0, 7, 4, 9, 5, 3],
    },
    index=[f"=A{n}" for n in range(8)],
)


@pytest.fixture(scope="module")
def fit():
    return your_data.fit_ols(TABLE, "fitted", TABLE.columns[:2])


@pytest.fixture(scope="module")
def folder(fit, tmp_path_factory):
    return fit.save(tmp_path_factory.mktemp("saved") / "fit")


def test_numbers_and_picture_come_back(fit, folder):
    coefficients = pd.read_csv(folder / "coefficients.csv", index_col=0)
    assert_allclose(coefficients[fit.table.columns], fit.table, rtol=1e-14)
    rows = pd.read_csv(folder / "fitted.csv")
    assert_allclose(rows["fitted (from the fit)"] + rows["residual"], TABLE["fitted"][:7])
    assert_allclose(rows["fitted"], TABLE["fitted"][:7])
    with Image.open(folder / "picture.png") as picture:
        assert picture.width > 800


def test_no_text_can_be_taken_for_a_formula(folder):
    texts = []
    for name in ("coefficients", "fitted", "left_out"):
        with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            cells = (cell for row in csv.reader(file, quoting=csv.QUOTE_NONNUMERIC) for cell in row)
            texts += [cell for cell in cells if isinstance(cell, str)]
    assert {"'=1+1", "'@arm", "'+a", "'=A7", "'\t=c;=d"} <= set(texts)
    assert not any(text.lstrip().startswith(tuple("=+-@")) for text in texts)


def test_nothing_is_replaced(fit, tmp_path):
    (tmp_path / "data.csv").write_text("mine", "utf-8")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "fitted.csv").write_text("mine", "utf-8")
    assert fit.save(tmp_path / "data.csv").name == "data.csv 2"
    assert fit.save(tmp_path / "mine").name == "mine 2"
    for name in ("data.csv", "mine/fitted.csv"):
        assert (tmp_path / name).read_text("utf-8") == "mine"


def test_the_code_repeats_the_call(fit):
    namespace = {"table": TABLE}
    exec(fit.code, namespace)
    pd.testing.assert_frame_equal(namespace["fit"].table, fit.table)
