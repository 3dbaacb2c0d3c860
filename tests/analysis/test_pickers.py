"""The pickers without a browser: what they open on, what they follow and what they release."""

from pathlib import Path

import pandas as pd
import pytest
from ipywidgets.widgets.widget import _instances

from lecture_utils import your_data
from lecture_utils.analysis import suggestions
from lecture_utils.view.data_view import Desk, Picker, Section
from lecture_utils.view.page import release


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fresh = Desk()
    fresh.start()
    monkeypatch.setattr(your_data, "_desk", fresh)
    yield fresh
    for panel in fresh.panels:
        release(panel)


def test_suggestions_avoid_columns_that_would_only_raise_complaints():
    table = your_data.example("iris").assign(
        one=1, copy=lambda t: t.iloc[:, 0], y=lambda t: t.index % 7
    )
    table.insert(0, "id", range(1, 151))
    kinds = {name: suggestions.kind(column) for name, column in table.items()}
    assert suggestions.suggest_response("fit_ols", kinds) == "y"
    assert suggestions.suggest_predictors(table, kinds, "y") == list(table)[1:5]


@pytest.mark.parametrize(
    ("example", "analysis", "explanation"),
    [
        ("breast cancer", "fit_logistic", ""),
        ("fitness", "fit_poisson", ""),
        ("horse kicks", "fit_distributions", ""),
        ("horse kicks", "fit_ols", "Choose at least one predictor."),
        ("iris", "fit_penalized", ""),
        ("iris", "fit_logistic", "No column has exactly two values"),
    ],
)
def test_a_section_follows_the_table(example, analysis, explanation, desk):
    section = Section(desk, getattr(your_data, analysis))
    desk.open(example, {})
    assert explanation in section.explanation and bool(section.result) != bool(explanation)
    assert explanation or section.result.rows_used == len(your_data.example(example))


def test_an_unreadable_file_clears_the_results_until_a_fix_is_pressed(desk):
    picker, section = Picker(desk), Section(desk, your_data.fit_distributions)
    Path("a.csv").write_text("x;y\n1;1,250\n2;2,500\n4;3,750\n")
    picker.refresh.click()
    picker.menu.label = "a.csv"
    assert "1,250 in row 2" in picker.status.value and not section.report.value
    with pytest.raises(ValueError, match="decimal"):
        your_data.chosen()
    picker.fixes.children[1].click()
    assert section.result.numbers["mean"] == 2.5 and picker.menu.label == "a.csv"
    assert your_data.chosen()["y"].to_dict() == {2: 1.25, 3: 2.5, 4: 3.75}
    Path("a.csv").unlink()
    picker.refresh.click()
    assert "Cannot open “a.csv”" in picker.status.value


def test_an_argument_from_the_notebook_settles_a_file_and_each_step_shows(desk):
    Path("a.csv").write_text("x;y\n" + "1;1,250\n2;2,500\n4;3,750\n" * 2000)
    section, shown = Section(desk, your_data.fit_distributions), []
    section.status.observe(lambda change: shown.append(change.new), "value")
    your_data.choose("a.csv", decimal=",")
    assert section.result.numbers["mean"] == 2.5
    for step in ("Reading row 5,000", "Reading column 2 of 2", "Fitting"):
        assert any("<progress" in html and step in html for html in shown)
    assert shown[-1] == ""


def test_a_wide_dataframe_gets_a_list(desk):
    section = Section(desk, your_data.correlate)
    tumours = your_data.example("breast cancer")
    your_data.choose(pd.concat([tumours, tumours.add_prefix("again ")], axis=1))
    section.pickers.children[0].children[0].index = (0, 1)
    assert list(section.result.table) == ["mean radius", "mean texture"]


def test_replaced_widgets_are_released(desk):
    before = set(_instances)
    section = Section(desk, your_data.fit_ols)
    for name in ("iris", "horse kicks", "fitness"):
        desk.open(name, {})
    release(section.report)
    release(section)
    assert set(_instances) <= before and not desk.panels


def test_wrong_calls_say_what_to_pass(desk):
    with pytest.raises(TypeError, match="your_data.fit_ols"):
        your_data.show("ols")
    with pytest.raises(TypeError, match="delimiter"):
        your_data.choose("a.csv", delimiter=";")
